"""From a build's files to the two documents."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from misfit.article.explorer import as_data
from misfit.article.facts import gather_facts
from misfit.article.page import assemble_page
from misfit.article.typeset import source_text, typeset
from misfit.pipeline.files import read_json
from misfit.pipeline.sources import arguments, dotted, modules_in
from misfit.pipeline.store import load


def compose(inputs: Mapping[str, str], figures: Mapping[str, Any]) -> tuple[str, bytes]:
    """The page and the PDF, from paths by name and each figure's links."""
    numbers, audit, settings = (read_json(inputs[key]) for key in ("numbers", "audit", "settings"))
    facts = gather_facts(numbers, audit, settings, figures, source_text())
    pdf, html = typeset(facts, [inputs[f"figure {name}"] for name in figures])
    explorers = {name: _explorer(path, inputs) for name, path in modules_in("explorers").items()}
    return assemble_page(html, explorers), pdf


def _explorer(source: Path, inputs: Mapping[str, str]) -> dict[str, Any]:
    results = {name: load(inputs[name]) for name in arguments(source, "explore") or ()}
    return as_data(import_module(dotted(source)).explore(**results))
