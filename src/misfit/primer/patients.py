"""The six-patient example: a constant rule and a lookup table, on old patients and on new ones."""

from statistics import mode

import numpy as np

from misfit.arguments import Array

RULES = ("always yes", "lookup table")
GROUPS = ("training", "new")
RECOVERED = np.array([[1, 0, 1, 1, 0, 1], [1, 1, 0, 1, 0, 1]], dtype=bool)  # by group


def answers(recovered: Array) -> Array:
    """Each rule's answers over (rule, group, patient), having seen the training group alone.

    The table answers for a stranger with its commonest entry.
    """
    patients = np.arange(recovered.size).reshape(recovered.shape)
    table = dict(zip(patients[0], recovered[0], strict=True))
    looked_up = [[table.get(who, mode(table.values())) for who in group] for group in patients]
    return np.array([np.ones_like(recovered), looked_up])


def error_rates(recovered: Array) -> Array:
    """The share of wrong answers, over (rule, group)."""
    return np.mean(answers(recovered) != recovered, axis=-1)
