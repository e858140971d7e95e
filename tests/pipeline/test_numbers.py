import numpy as np
import pytest
import xarray as xr

from misfit.labels import number
from misfit.pipeline.files import replacing
from misfit.pipeline.numbers import collect_numbers, latex_macros
from misfit.pipeline.store import load, save
from misfit.printing import significant


@pytest.mark.parametrize(
    ("value", "digits", "text"),
    [
        (0.8, 2, "0.80"),
        (9.996, 3, "10.0"),
        (531.4, 2, "531"),
        (-2.14638e-4, 5, "−2.1464e-4"),
        (50_000, 0, "50,000"),
        (3.2e9, 2, "3.2e9"),
        (-0.0, 3, "0"),
    ],
)
def test_printing(value, digits, text):
    assert significant(value, digits) == text


def test_numbers_become_json_and_macros():
    scalars = {
        "cost": number(13.97, "a cost", digits=2, unit="×"),
        "cost_typical": number(11.8, "its median"),
        "rate_2": number(2e-4, "a rate", digits=1),
        "budget": number(np.nan, "a budget", digits=0),
    }
    result = xr.Dataset(scalars, attrs={"source": "f", "opening_dataset": "matched"})
    entries = collect_numbers({"a.nc": result})
    assert (entries["cost"]["text"], entries["cost"]["typical"]) == ("14×", 11.8)
    assert (entries["budget"]["value"], entries["budget"]["text"]) == (None, "not reached")
    assert ("dataset" in entries["cost"], "dataset" in entries["cost_typical"]) == (True, False)
    macros = latex_macros(entries)
    assert (
        r"\newcommand{\misfitCost}{\ensuremath{14{\times}}} % a cost (opening dataset: matched)"
        in macros
    )
    assert r"\newcommand{\misfitRateTwo}{\ensuremath{2\times10^{-4}}}" in macros
    with pytest.raises(ValueError, match="both define cost"):
        collect_numbers({"a.nc": result, "b.nc": result})


def test_a_reader_keeps_its_file_while_a_new_one_is_saved(tmp_path):
    path = tmp_path / "result.nc"
    save(xr.Dataset({"x": number(1, "one")}), path)
    with xr.open_dataset(path) as reader:
        save(xr.Dataset({"x": number(2, "two")}), path)
        assert reader["x"] == 1
    assert load(path)["x"] == 2


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "kept"
    path.write_text("old")
    with pytest.raises(ZeroDivisionError), replacing(path) as scratch:
        scratch.write_text("half") / 0
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])
