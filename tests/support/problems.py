"""Problems and tolerances that the library's tests share."""

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

from misfit import SpikeModel
from misfit.explicit import Explicit, draw_explicit

ACCURACY = 1e-8
STANDARD_ERRORS = 4

quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)
seeds = st.integers(0, 2**32)
models = st.builds(
    SpikeModel,
    gamma=st.floats(0, 6).map(lambda power: 10**power),
    nuisance=st.floats(0, 5).map(lambda power: int(10**power)),
    noise=st.sampled_from([0, 1e-6, 0.05, 0.7]),
)


def explicit(gamma, nuisance, noise, examples, seed=0):
    return draw_explicit(SpikeModel(gamma, nuisance, noise), examples, np.random.default_rng(seed))


def head(problem, examples):
    return Explicit(problem.model, problem.X[:examples], problem.y[:examples])


def stacked(result):
    return np.stack([result["train"], result["test"]], axis=-1)


def assert_close(found, expected, floor=1e-28):
    np.testing.assert_allclose(found, expected, rtol=ACCURACY, atol=floor)


def stepped_sgd(inputs, labels, rate, updates):
    """SGD from zero, one update at a time, cycling through the examples."""
    fit = np.zeros(inputs.shape[1])
    for row in np.arange(updates) % len(labels):
        fit += rate * (labels[row] - inputs[row] @ fit) * inputs[row]
    return fit
