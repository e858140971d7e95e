import numpy as np
import pytest

from misfit.drawing.render import drawn
from misfit.pipeline.plan import figure_sources
from misfit.pipeline.sources import arguments, dotted
from misfit.pipeline.store import load


def draw(name, build):
    source = figure_sources()[name]
    results = {key: load(build / f"results/{key}.nc") for key in arguments(source, "draw")}
    return drawn(dotted(source), results)


@pytest.mark.parametrize("name", figure_sources())
def test_nothing_is_cut_off_at_the_edge(name, build):
    with draw(name, build) as figure:
        left, bottom, right, top = figure.get_tightbbox().extents
        assert (
            min(left, bottom, figure.get_figwidth() - right, figure.get_figheight() - top) > -0.02
        )


def test_the_quadrants_show_the_stored_ray_and_say_that_it_is_matched(build):
    stored = load(build / "results/tradeoff.nc")
    with draw("quadrants", build) as figure:
        (ray,) = (line for line in figure.axes[0].lines if "scaled" in line.get_label())
        np.testing.assert_array_equal(ray.get_data(), (stored["ray_ratio"], stored["ray_test"]))
        assert "matched" in figure.texts[-1].get_text()
