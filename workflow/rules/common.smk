"""Validates the settings and the ledger, and connects the rules to the plan of the build."""

import json
import re
import shlex
import sys
from pathlib import Path

# A checkout builds with its own source, even where another copy of misfit is installed.
SOURCE = Path(workflow.main_snakefile).resolve().parent / "src"
if SOURCE.is_dir():
    sys.path.insert(0, str(SOURCE))

from misfit.audit.ledger import load_ledger
from misfit.pipeline import receipts
from misfit.pipeline.errors import InputError
from misfit.pipeline.locations import CLAIMS, PROJECT, SCRIPTS
from misfit.pipeline.plan import figure_sources, plan_build
from misfit.pipeline.settings import load_settings
from misfit.pipeline.sources import docstring

try:
    # The files are read again as text, because Snakemake lets a repeated key win silently.
    settings = load_settings(
        map(Path, workflow.config_settings.configfiles), workflow.config_settings.config
    )
    ledger_path = Path(settings.claims or CLAIMS).absolute()
    plan = plan_build(settings, load_ledger(ledger_path))
except InputError as error:
    print(f"Error: {error}", file=sys.stderr)
    sys.exit(2)

ENVIRONMENT = str(PROJECT / "environment.yml")


def names(rule):
    """A pattern for exactly the names that the plan has for a rule."""
    return "|".join(re.escape(name) for kind, name in plan.orders if kind == rule) or "(?!)"


def inputs(rule):
    """The files that a job reads, and the trigger that fires when its outputs are not trusted."""

    def resolve(wildcards):
        job = planned(rule, wildcards)
        if workflow.is_main_process:
            rerun = not receipts.trusted(job.outputs, job.recipe)
            for path in receipts.damaged(job.outputs) if rerun else ():
                logger.warning(f"{path} has changed since it was built, and will be rebuilt.")
            receipts.set_trigger(job.outputs, rerun=rerun)
        return [*dict.fromkeys(job.inputs.values()), receipts.trigger(job.outputs)]

    return resolve


def order(rule):
    """A job's settings, files and recipe, as the one argument of its script."""
    return lambda wildcards: json.dumps(vars(planned(rule, wildcards)))


def planned(rule, wildcards):
    return plan.orders[rule, wildcards.get("name", "")]


def python(script, *arguments):
    """The shell command that runs a script with the interpreter that runs Snakemake."""
    start = ["env", f"PYTHONPATH={SOURCE}", "PYTHONUTF8=1", sys.executable, "-P"]
    words = shlex.join(map(str, [*start, SCRIPTS / script, *arguments]))
    return words.replace("{", "{{").replace("}", "}}") + " {params.order:q} > {log:q} 2>&1"


def memory_mb(wildcards):
    """Room for the interpreter, eight square matrices, and three copies of every SGD curve."""
    rows = max(settings.examples, settings.longest_opening)
    return 388 + 8 * (8 * rows**2 + 3 * settings.longest * settings.datasets) // 10**6


def caption(wildcards):
    return docstring(figure_sources()[wildcards.name])


def remove_partial_files():
    """Clear away what a killed build was writing. It never had a name that anything reads."""
    for folder in ("figures", "results"):
        for path in Path(folder).rglob(".*.partial"):
            path.unlink(missing_ok=True)


def show_audit():
    audit = plan.orders["audit", ""]
    if receipts.trusted(audit.outputs, audit.recipe):
        logger.info("\n" + Path("results/audit.txt").read_text(encoding="utf-8"))
