import json
import subprocess
import sys

from misfit.audit.ledger import load_ledger
from misfit.pipeline import sources
from misfit.pipeline.locations import CLAIMS, PACKAGE
from misfit.pipeline.plan import plan_build
from misfit.pipeline.settings import load_settings

IMPORTS = """
import importlib, json, sys
loaded = {}
for name in sys.argv[1:]:
    for ours in [key for key in sys.modules if key.split(".")[0] == "misfit"]:
        del sys.modules[ours]
    importlib.import_module(name)
    loaded[name] = [m.__file__ for key, m in sys.modules.items() if key.split(".")[0] == "misfit"]
print(json.dumps(loaded))
"""


def recipes(**settings):
    return plan_build(load_settings(overrides=settings), load_ledger(CLAIMS)).recipes


def test_derived_dependencies_cover_all_that_python_imports():
    stages = map(sources.modules_in, ("datasets", "experiments", "checks", "plots", "explorers"))
    modules = {sources.dotted(path): path for stage in stages for path in stage.values()}
    printed = subprocess.check_output([sys.executable, "-c", IMPORTS, *modules], text=True)
    for name, files in json.loads(printed).items():
        packages = {str(path) for path in PACKAGE.rglob("__init__.py")}
        assert set(files) - packages <= set(map(str, sources.code_files(modules[name]))), name


def test_a_setting_reaches_only_the_results_that_use_it():
    before, after = recipes(), recipes(target=0.2)
    assert before["results/law.nc"] == after["results/law.nc"]
    assert before["results/curves.nc"] != after["results/curves.nc"]
    assert before["figures/quadrants.svg"] != after["figures/quadrants.svg"]
    assert before["figures/optimism.svg"] == after["figures/optimism.svg"]


def test_claims_keep_their_evidence_under_other_settings():
    published, own = recipes(), recipes(gamma=50)
    evidence = {recipe for path, recipe in own.items() if path.startswith("results/evidence/")}
    assert {published["results/law.nc"], published["results/independent.nc"]} <= evidence


def test_planning_does_not_load_numpy():
    script = "import sys, misfit.cli, misfit.pipeline.plan; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
