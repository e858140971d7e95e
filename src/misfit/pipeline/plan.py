"""The jobs of a build, derived from the settings, the ledger and the source."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from misfit.audit.ledger import Ledger
from misfit.pipeline.files import sha256
from misfit.pipeline.locations import ARTICLE, AUDIT, MANIFEST, NUMBERS, PACKAGE, SCRIPTS, SETTINGS
from misfit.pipeline.orders import Order
from misfit.pipeline.settings import BuildSettings
from misfit.pipeline.sources import arguments, code_digest, dotted, modules_in
from misfit.pipeline.tasks import Task, digest, task_for

RULES = {"datasets": "dataset", "experiments": "experiment", "checks": "check"}


@dataclass(frozen=True)
class Plan:
    """Orders by (rule, name), and the recipe behind each file."""

    settings: BuildSettings
    orders: dict[tuple[str, str], Order] = field(default_factory=dict)
    recipes: dict[str, str] = field(default_factory=dict)


def plan_build(settings: BuildSettings, ledger: Ledger) -> Plan:
    plan = Plan(settings)
    names = modules_in("datasets", "experiments")
    results = {name: _add_task(plan, task_for(name, settings)) for name in names}
    _add(plan, "numbers", "", results, [NUMBERS, "results/numbers.tex"])
    record = settings.model_dump(exclude={"shards"}) | {"claims": digest(ledger.model_dump())}
    _add(plan, "settings", "", {}, [SETTINGS], record=record)
    evidence = {task.key: _add_task(plan, task) for task in ledger.tasks()}
    reports = [f"results/audit.{suffix}" for suffix in ("json", "md", "txt", "nc")]
    _add(plan, "audit", "", evidence, reports, content=ledger.model_dump_json())
    _add_figures(plan, results | {"audit": "results/audit.nc"})
    _add_article(plan, results)
    made = {path: path for path in plan.recipes if not path.startswith("results/shards/")}
    _add(plan, "manifest", "", made, [MANIFEST])
    return plan


def figure_sources() -> dict[str, Path]:
    """The module that draws each figure, by the figure's name."""
    return {name.replace("_", "-"): path for name, path in modules_in("plots").items()}


def _add(
    plan: Plan,
    rule: str,
    name: str,
    inputs: dict[str, str],
    outputs: list[str],
    content: Any = None,
    **details: Any,
) -> None:
    """Add the job that the script `rule` does. `content` is whatever else decides its outputs."""
    upstream = {path: plan.recipes[path] for path in inputs.values()}
    recipe = digest(code_digest(SCRIPTS / f"write_{rule}.py"), upstream, content, details)
    _register(plan, rule, name, Order(inputs, outputs, details, recipe))


def _register(plan: Plan, rule: str, name: str, order: Order) -> None:
    plan.orders[rule, name] = order
    plan.recipes.update(dict.fromkeys(order.outputs, order.recipe))


def _add_task(plan: Plan, task: Task) -> str:
    """Add a simulation and all that it needs, and return the path of its result."""
    if task.setting == task_for(task.name, plan.settings).setting:
        rule, name, path = RULES[task.source.parent.name], task.name, task.path
    else:
        rule, name, path = "evidence", task.key, task.evidence_path
    if path not in plan.recipes:
        inputs = {key: _add_task(plan, needed) for key, needed in task.inputs.items()}
        details = {"module": dotted(task.source), "setting": task.setting}
        shards = _add_shards(plan, task, name, details) if task.sharded else {}
        order = Order(inputs | shards, [path], details | {"shards": list(shards)}, task.recipe)
        _register(plan, rule, name, order)
    return path


def _add_shards(plan: Plan, task: Task, name: str, details: dict[str, Any]) -> dict[str, str]:
    datasets = task.setting["datasets"]
    parts, paths = min(plan.settings.shards, datasets), {}
    for part in range(parts):
        span = [datasets * part // parts, datasets * (part + 1) // parts]
        label = f"{name}.{part}"
        paths[label] = f"results/shards/{label}.nc"
        order = Order({}, [paths[label]], details | {"span": span}, digest(task.recipe, span))
        _register(plan, "shard", label, order)
    return paths


def _add_figures(plan: Plan, results: dict[str, str]) -> None:
    for name, source in figure_sources().items():
        inputs = {key: results[key] for key in arguments(source, "draw") or ()}
        images = [f"figures/{name}.{suffix}" for suffix in ("svg", "pdf", "png")]
        outputs = [*images, f"results/plotted/{name}.json"]
        _add(plan, "figure", name, inputs, outputs, code_digest(source), module=dotted(source))


def _add_article(plan: Plan, results: dict[str, str]) -> None:
    """The article, with a copy of the code that it links to, so that the links work anywhere."""
    inputs = {"numbers": NUMBERS, "audit": AUDIT, "settings": SETTINGS}
    for source in modules_in("explorers").values():
        inputs |= {key: results[key] for key in arguments(source, "explore") or ()}
    figures, code = {}, modules_in("datasets", "experiments")
    for name, source in figure_sources().items():
        drawing = plan.orders["figure", name]
        inputs[f"figure {name}"] = drawing.outputs[0]
        sources = [source, *(code[key] for key in drawing.inputs if key in code)]
        figures[name] = {
            "code": [f"source/{path.relative_to(PACKAGE).as_posix()}" for path in sources],
            "results": [path.removeprefix("results/") for path in drawing.inputs.values()],
        }
    copies = sorted({f"results/{path}" for links in figures.values() for path in links["code"]})
    texts = sorted(path for path in ARTICLE.rglob("[!.]*") if path.is_file())
    content = [*map(sha256, texts), *map(code_digest, modules_in("explorers").values())]
    outputs = ["results/article.html", "results/article.pdf", *copies]
    _add(plan, "article", "", inputs, outputs, content, figures=figures)
