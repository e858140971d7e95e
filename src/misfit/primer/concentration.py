"""How far a mean of bounded losses can flatter: Hoeffding's bound, and the exact binomial law."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import bdtr

from misfit.arguments import Array, array, counts


def hoeffding_margin(rows: ArrayLike, delta: ArrayLike, candidates: ArrayLike = 1) -> Array:
    """√(ln(M/δ)/2n), for n independent losses in [0, 1] and M = `candidates` fixed in advance.

    With probability at least 1 − δ, no candidate's risk exceeds its mean loss by more than this.
    """
    delta = array("delta", delta, least=1e-290, most=1)
    return np.sqrt(np.log(counts("candidates", candidates) / delta) / (2 * counts("rows", rows)))


def coverage(rows: ArrayLike, risk: ArrayLike, margin: Array, candidates: ArrayLike = 1) -> Array:
    """The exact chance that the best of some rules flatters itself by no more than `margin`.

    Each rule errs on each row independently, with probability `risk`.
    """
    too_few = np.ceil(np.multiply(rows, risk - margin)) - 1
    failure = np.where(too_few < 0, 0, bdtr(np.maximum(too_few, 0), rows, risk))
    return (1 - failure) ** candidates


def gap_quantile(rows: int, risk: float, share: float) -> float:
    """The least margin that covers one rule's risk with probability `share`."""
    mistakes = np.searchsorted(bdtr(np.arange(rows + 1), rows, risk), 1 - share, side="right")
    return float(risk - mistakes / rows)
