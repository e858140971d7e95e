"""A training set in Gram space: all that a predictor in the training span can depend on."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from misfit.arguments import Array, array, whole

if TYPE_CHECKING:
    from misfit.model import SpikeModel

MOST_EXAMPLES = 20_000  # one n × n matrix then takes 3.2 GB


@dataclass(frozen=True, eq=False)
class Sample:
    """Signals s, labels y, and a lower-trapezoidal `factor` C with CCᵀ = ZZᵀ = W.

    C holds the nuisance Z in rotated coordinates, of which n examples need at most n. Make one
    with `SpikeModel.sample`, `SpikeModel.stylized` or `Sample.from_arrays`.
    """

    model: "SpikeModel"
    signal: Array
    label: Array
    factor: Array

    @classmethod
    def from_arrays(cls, X: ArrayLike, y: ArrayLike, model: "SpikeModel") -> "Sample":
        """Explicit data: each row of `X` is an example, and column 0 is the spike."""
        inputs, label = array("X", X, ndim=2), array("y", y).copy()
        examples, features = inputs.shape
        whole("the number of rows of X", examples, most=MOST_EXAMPLES)
        if features != model.nuisance + 1:
            raise ValueError(
                f"X has {features} columns, but the model has {model.nuisance + 1} features: "
                f"the spike and {model.nuisance} nuisance coordinates"
            )
        if len(label) != examples:
            raise ValueError(f"X has {examples} rows, but y has {len(label)} labels")
        factor = np.transpose(np.linalg.qr(inputs[:, 1:].T, mode="r")).copy()
        signal = inputs[:, 0] / np.sqrt(model.gamma)
        if not model.noise and np.allclose(signal, label, rtol=1e-15, atol=0):
            signal = label  # rounding in the division is not label noise
        return cls(model, signal, label, factor)

    def __len__(self) -> int:
        return len(self.label)

    def prefix(self, examples: int) -> "Sample":
        """The first `examples` examples, which are a dataset in their own right."""
        n = whole("examples", examples, most=len(self))
        return Sample(self.model, self.signal[:n], self.label[:n], self.factor[:n, :n])

    @property
    def label_energy(self) -> float:
        """Mean y², the training error of predicting zero."""
        return float(np.mean(self.label**2))

    @property
    def label_energies(self) -> Array:
        """Mean y² of every prefix."""
        return np.cumsum(self.label**2) / np.arange(1, len(self) + 1)

    @cached_property
    def whitened(self) -> Array:
        """F = [s, C]: the inputs, rotated and scaled so that a fresh one has covariance I."""
        return np.column_stack([self.signal, self.factor])

    @cached_property
    def nuisance_gram(self) -> Array:
        """W = ZZᵀ."""
        return self.factor @ self.factor.T

    @cached_property
    def kernel(self) -> Array:
        """K = XXᵀ = W + γssᵀ."""
        inputs = np.column_stack([np.sqrt(self.model.gamma) * self.signal, self.factor])
        return inputs @ inputs.T
