"""The evidence holds where it should, and finds each counterexample, at a seed of its own."""

import pytest

import misfit

# The case in which a lesson overstates, for each variable that has one.
COUNTEREXAMPLES = {
    "interpolation": {"inputs": "two labels at one input"},
    "ridge_growth": {"size_of": "each coefficient"},
    "u_missing": {"data": "a smooth target without noise"},
    "fixed_gap": {"taken": "the gap on one dataset"},
    "test_rule": {"new_rows": "fresh inputs"},
    "gap_distance": {"target": "a curved target"},
    "large_worse": {"signal": "strongest first"},
}
IN_STANDARD_ERRORS = ("train_rule", "test_rule", "beats_noise", "split")


@pytest.mark.parametrize("name", ["polynomial_claims", "risk_claims", "expectation_claims"])
def test_only_the_counterexamples_fail(name):
    evidence = misfit.compute(name, seed=1)
    trials = {key: item for key, item in evidence.items() if "trial" in item.dims}
    assert len(trials) > 5
    for key, item in trials.items():
        holds = (item <= (4 if key in IN_STANDARD_ERRORS else 1e-6)).all("trial")
        if key in COUNTEREXAMPLES:
            assert not holds.sel(COUNTEREXAMPLES[key]), key
            holds = holds.drop_sel(COUNTEREXAMPLES[key])
        assert holds.all(), key
