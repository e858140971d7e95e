"""The audit as text: a screenful, a full table, a Markdown report and one claim's trace."""

import re
import textwrap
from typing import Any

from tabulate import tabulate

Entry = dict[str, Any]

MEANINGS = {
    "confirmed": "deterministic and right to the printed digits, or true on many varied problems",
    "consistent": "depends on the draw, and lies inside the central 95% of independent datasets",
    "conditional": "true only under a condition, which is given with a computed case that fails",
    "refuted": "contradicted by the evidence",
    "not checked": "not something that can be computed, such as a citation",
}


def evidence_text(entry: Entry) -> str:
    """The evidence for one claim, with its condition and a failing case if it has them."""
    if "holds_for" not in entry:
        return entry["evidence"]
    condition = f" Condition: {entry['condition'].rstrip('.')}." if entry["condition"] else ""
    return (
        f"{entry['evidence']}.{condition} Holds for {entry['holds_for']}. "
        f"It does not hold for {entry['fails_for']}"
    )


def totals(audit: Entry) -> str:
    counts = ", ".join(f"{count} {verdict}" for verdict, count in audit["counts"].items())
    return f"{len(audit['claims'])} claims: {counts}."


def together(audit: Entry) -> str:
    """Whether the quoted values can hold together, which is a separate matter from any verdict."""
    agrees = audit["matched"]["agrees"]
    if not agrees:
        return ""
    if missed := [key for key, same in agrees.items() if not same]:
        found = f"The matched dataset does not give the quoted {', '.join(missed)}."
    else:
        found = f"The {len(agrees)} values quoted from one dataset can hold together."
    return f"{found} {audit['matched']['meaning']}"


def short_table(audit: Entry) -> str:
    """One screen: values quoted from one dataset, refutations, and what needs a condition."""
    claims = audit["claims"]
    shown = [c for c in claims if "matched" in c or c["verdict"] == "refuted"] or claims[:12]
    rows = [(c["id"], c["quoted"] or "", c["verdict"], _brief(c)) for c in shown]
    others = [c["id"] for c in claims if c["verdict"] == "conditional" and c not in shown]
    notes = [totals(audit), "Also conditional: " + ", ".join(others) + "." if others else ""]
    return _terminal(rows, [*notes, together(audit)])


def full_table(audit: Entry) -> str:
    rows = [(c["id"], c["quoted"] or "", c["verdict"], _brief(c)) for c in audit["claims"]]
    return _terminal(rows, [totals(audit), together(audit)])


def explanation(entry: Entry) -> str:
    """Everything from the statement down to the checksum of its evidence."""
    rows = {key: entry[key] for key in ("id", "statement", "source", "quoted", "verdict")}
    rows["evidence"] = evidence_text(entry)
    if "quantity" in entry:
        at = "".join(f", {dim} = {label}" for dim, label in entry["at"].items())
        setting = [f"{key} = {value:g}" for key, value in entry["setting"].items() if key != "seed"]
        rows |= {key: entry[key] for key in ("measures", "formula", "function", "file")}
        rows |= {
            "variable": entry["quantity"].split(".")[1] + at,
            "setting": ", ".join(setting) or "none applies",
            "seed": str(entry["setting"].get("seed", "none: nothing is drawn")),
            "sha256": entry["sha256"],
        }
    return "\n".join(
        textwrap.fill(
            _printable(value), 100, initial_indent=f"{key:11}", subsequent_indent=" " * 11
        )
        for key, value in rows.items()
        if value
    )


def markdown(audit: Entry) -> str:
    lines = ["# Audit", "", totals(audit), ""]
    lines += [f"- **{verdict}**: {meaning}." for verdict, meaning in MEANINGS.items()]
    if note := together(audit):
        lines += ["", "## Can the numbers hold together?", "", _literal(note)]
    for verdict in ("refuted", "consistent", "conditional", "confirmed", "not checked"):
        rows = [
            [
                _literal(text or "")
                for text in (c["id"], c["statement"], c["quoted"], evidence_text(c))
            ]
            for c in audit["claims"]
            if c["verdict"] == verdict
        ]
        if rows:
            lines += [
                "",
                f"## {verdict.capitalize()}",
                "",
                "| claim | statement | quoted | evidence |",
            ]
            lines += ["|---|---|---|---|", *(f"| {' | '.join(row)} |" for row in rows)]
    return "\n".join(lines) + "\n"


def _brief(entry: Entry) -> str:
    brief = entry["evidence"].split(", central")[0]
    return f"{brief}; holds for {entry['holds_for']}" if "holds_for" in entry else brief


def _terminal(rows: list[tuple[str, str, str, str]], notes: list[str]) -> str:
    headers = ("claim", "quoted", "verdict", "evidence")
    table = tabulate(rows, headers, maxcolwidths=[None, None, None, 56], disable_numparse=True)
    return "\n\n".join([table, *(textwrap.fill(note, 100) for note in notes if note)]) + "\n"


def _literal(text: str) -> str:
    """Text that Markdown shows as it is."""
    return re.sub(r"[\\`*_{}\[\]<>|&$~#!@]|:(?=//)", r"\\\g<0>", text)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
