"""The spiked model: x = (√γ·s, z) and y = β·s + ε, with Var ε = v and β = √(1 − v)."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from misfit.arguments import Seed, positive, real, whole
from misfit.sample import MOST_EXAMPLES, Sample

LOUDEST = 1e12


@dataclass(frozen=True)
class SpikeModel:
    """One signal coordinate of variance `gamma`, `nuisance` of variance 1, label noise `noise`."""

    gamma: float
    nuisance: int
    noise: float = 0.0

    def __post_init__(self) -> None:
        object.__setattr__(self, "gamma", real("gamma", self.gamma, least=1, most=LOUDEST))
        object.__setattr__(self, "nuisance", whole("nuisance", self.nuisance, most=1e15))
        object.__setattr__(self, "noise", real("noise", self.noise, least=0, most=1))

    @classmethod
    def from_sensors(cls, sensors: int, sigma: float) -> "SpikeModel":
        """p `sensors` that read one quantity with noise `sigma`: γ = 1 + p/σ², v = 1/γ."""
        sensors = whole("sensors", sensors, least=2)
        gamma = 1 + sensors / positive("sigma", sigma) ** 2
        return cls(gamma, sensors - 1, 1 / gamma)

    @property
    def beta(self) -> float:
        """β, the weight of the signal in a label of variance 1."""
        return float(np.sqrt(1 - self.noise))

    def sample(self, examples: int, *, rng: Seed = None) -> Sample:
        """Gaussian examples, at a cost that does not depend on the number of features.

        With the same seed, a smaller sample is a prefix of a larger one.
        """
        return self.sample_blocks([(whole("examples", examples, most=MOST_EXAMPLES), rng)])

    def sample_blocks(self, blocks: Iterable[tuple[int, Seed]]) -> Sample:
        """Gaussian examples from consecutive blocks, each given as (last example, seed).

        Row i of the factor has a χ(m − i) diagonal entry with standard normals to its left
        (Bartlett's decomposition). Rows are independent, so blocks can be drawn apart.
        """
        ends, seeds = zip(*blocks, strict=True)
        columns = min(ends[-1], self.nuisance)
        signal, error = np.empty((2, ends[-1]))
        factor = np.zeros((ends[-1], columns))
        for start, end, seed in zip((0, *ends), ends, seeds, strict=False):
            signals, errors, lengths, overlaps = np.random.default_rng(seed).spawn(4)
            signal[start:end] = signals.standard_normal(end - start)
            error[start:end] = errors.standard_normal(end - start)
            rows = np.arange(start, min(end, columns))
            factor[rows, rows] = np.sqrt(lengths.chisquare(self.nuisance - rows))
            below = np.tri(end - start, columns, start - 1, dtype=bool)
            factor[start:end][below] = overlaps.standard_normal(np.count_nonzero(below))
        return Sample(self, signal, self.beta * signal + np.sqrt(self.noise) * error, factor)

    def stylized(self, examples: int) -> Sample:
        """Examples with signal 1 and orthogonal nuisance of squared length m.

        Label errors alternate in sign, so an even number of them is orthogonal to the signal.
        """
        examples = whole("examples", examples, most=MOST_EXAMPLES)
        if examples > self.nuisance:
            raise ValueError(
                f"{examples} stylized examples need as many orthogonal nuisance directions, "
                f"but the model has {self.nuisance}"
            )
        label = self.beta + np.sqrt(self.noise) * (-1.0) ** np.arange(examples)
        return Sample(self, np.ones(examples), label, np.sqrt(self.nuisance) * np.eye(examples))
