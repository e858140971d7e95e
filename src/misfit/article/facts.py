"""Everything that the article's text may quote. It reaches Typst as data, so text stays text."""

from collections.abc import Mapping
from typing import Any

from misfit.audit.reports import MEANINGS, evidence_text, together, totals
from misfit.printing import significant


def gather_facts(
    numbers: Mapping[str, Any],
    audit: dict[str, Any],
    settings: Mapping[str, Any],
    figures: Mapping[str, Any],
    text: str,
) -> dict[str, Any]:
    """The facts for a source `text`. Only the numbers that it names are offered and listed."""
    claims = {claim["id"]: _claim(claim) for claim in audit["claims"]}
    about = {claim.get("quantity"): claim["id"] for claim in audit["claims"] if not claim.get("at")}
    named = {}
    for key, entry in numbers.items():
        base = key.removesuffix("_typical")
        if f'"{key}"' in text or f'"{base}"' in text:
            quantity = f"{entry['function'].split('.')[-2]}.{key}"
            claim = base if base in claims else about.get(quantity)
            named[key] = entry | {"claim": claim, "file": _beside(entry["file"])}
    values = {key: value for key, value in settings.items() if key != "claims"}
    return {
        "numbers": named,
        "settings": {key: {"value": v, "text": _setting(v)} for key, v in values.items()},
        "matched": numbers["scale"]["dataset"] == "matched",
        "figures": figures,
        "claims": claims,
        "counts": audit["counts"],
        "meanings": MEANINGS,
        "totals": totals(audit),
        "together": together(audit),
    }


def _claim(entry: dict[str, Any]) -> dict[str, Any]:
    shown = {key: entry[key] for key in ("statement", "quoted", "verdict", "source")}
    path = _beside(entry["file"]) if "file" in entry else None
    return shown | {"evidence": evidence_text(entry), "file": path, "drawn": "matched" in entry}


def _setting(value: float) -> str:
    return significant(value, 0) if value == int(value) else f"{value:g}"


def _beside(path: str) -> str:
    """A result's path as seen from the article, which is in the same folder."""
    return path.removeprefix("results/")
