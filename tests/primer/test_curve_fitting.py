import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose

from misfit.primer.curve_fitting import TARGETS, cross_validate_polynomial, draw_points
from misfit.primer.polynomials import fit_polynomial


@pytest.mark.parametrize("shape", TARGETS)
def test_risk_matches_adaptive_integration(shape):
    points = draw_points(np.random.default_rng(1), shape, 0.3, 30)
    fit = fit_polynomial(points.x, points.y, 20)
    area = mpmath.fp.quad(lambda x: float(fit(x) - points.target(x)) ** 2, [-1, 0, 1])
    assert points.risk(fit) == pytest.approx(area / 2 + 0.09, rel=1e-9)


def test_points_fill_every_cell_and_carry_the_stated_noise():
    size = 4000
    points = draw_points(np.random.default_rng(2), "smooth", 0.5, size)
    assert (np.floor((points.x + 1) / 2 * size) == np.arange(size)).all()
    assert points.error(points.target) == pytest.approx(0.25, rel=4 * np.sqrt(2 / size))


def test_leave_one_out_matches_the_hat_matrix_identity():
    points = draw_points(np.random.default_rng(3), "smooth", 0.3, 12)
    degrees, ridges, expected = [0, 2, 5], [0, 0.01], np.empty((2, 3))
    for row, column in np.ndindex(expected.shape):
        design = np.vander(points.x, degrees[column] + 1)
        normal = design.T @ design + 11 * ridges[row] * np.eye(degrees[column] + 1)
        hat = design @ np.linalg.solve(normal, design.T)
        expected[row, column] = np.mean(((points.y - hat @ points.y) / (1 - hat.diagonal())) ** 2)
    assert_allclose(cross_validate_polynomial(points.x, points.y, degrees, ridges, 12), expected)


@pytest.mark.parametrize(
    "change", [{"folds": 1}, {"folds": 7}, {"degrees": [-1]}, {"degrees": [0.5]}, {"ridges": -1}]
)
def test_bad_arguments_are_named(change):
    with pytest.raises(ValueError, match=next(iter(change))):
        cross_validate_polynomial(range(6), range(6), **{"degrees": [1]} | change)
