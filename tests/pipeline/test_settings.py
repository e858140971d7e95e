import pytest

from misfit.pipeline.errors import InputError
from misfit.pipeline.settings import load_settings


@pytest.fixture
def typed(tmp_path):
    def load(text):
        (tmp_path / "mine.yaml").write_bytes(text.encode())
        return load_settings([tmp_path / "mine.yaml"])

    return load


@pytest.mark.parametrize(
    "text",
    [
        "nuisance: 5e4",
        "nuisance: 50_000",
        "nuisance: '50000'",
        "target: 1e-1",
        "target: .10",
        "examples: 100.0",
        "examples: 0100",
        "\ufeffgamma: 100.0\r\nexamples: 100  # as published\r\n",
    ],
)
def test_spelling_does_not_change_a_setting(typed, text):
    assert typed(text).model_dump_json() == load_settings().model_dump_json()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gama: 3", "unknown key 'gama'; did you mean 'gamma'"),
        ("gamma:", "gamma: is empty"),
        ("gamma: -3", "gamma: should be greater than or equal to 1"),
        ("gamma: .inf", "gamma: '.inf' is not a finite number"),
        ("gamma: 1e999", "gamma: should be a finite number"),
        ("gamma: yes", "gamma: 'yes' is not a finite number"),
        ("gamma: [1, 10]", "gamma: .* is not a finite number"),
        ("gamma: 1\ngamma: 2", 'duplicate key "gamma"'),
        ("nuisance: 50,000", "nuisance: '50,000' is ambiguous"),
        ("nuisance: 50.000", "nuisance: '50.000' is ambiguous"),
        ("target: 0,1", "target: '0,1' is ambiguous"),
        ("target: 1", "target: should be less than 1"),
        ("examples: 2.5", "examples: 2.5 is not a whole number"),
        ("examples: 1e9", "examples: should be less than or equal to 5000"),
        ("gamma = 3", "key: value"),
    ],
)
def test_a_bad_setting_is_named(typed, text, message):
    with pytest.raises(InputError, match=message):
        typed(text)


@pytest.mark.parametrize("key", ["seed", "gamma", "examples", "nuisance"])
def test_the_matched_dataset_belongs_to_one_setting(key):
    assert load_settings(overrides={"target": 0.2}).matched_blocks
    assert not load_settings(overrides={key: 7}).matched_blocks
