import numpy as np
from numpy.testing import assert_allclose

from misfit.primer.patients import RECOVERED, error_rates


def test_the_table_wins_on_its_own_patients_and_ties_on_new_ones():
    assert_allclose(error_rates(RECOVERED), [[2 / 6, 2 / 6], [0, 2 / 6]])


def test_the_table_gives_strangers_its_commonest_answer():
    recovered = np.array([[1, 0, 0], [0, 0, 0]], dtype=bool)
    assert_allclose(error_rates(recovered), [[2 / 3, 1], [0, 0]])
