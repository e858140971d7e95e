"""An audit whose every verdict names the file behind it."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from misfit.audit.ledger import Ledger
from misfit.audit.verdicts import VERDICTS, Evidence, judge_all
from misfit.pipeline.files import sha256
from misfit.pipeline.store import FORMAT_VERSION, load

MATCHED_MEANS = (
    "The matched dataset is a real draw from the model whose seeds were searched until it gave the "
    "quoted values. It can show that they are possible together. It is not the authors' dataset, "
    "it does not show that they are typical, and no verdict rests on it."
)


def stored_evidence(files: Mapping[str, str], folder: Path) -> Evidence:
    """Evidence read from `files`, which are paths in `folder` by task key."""
    read = cache(load)
    return lambda task: read(folder / files[task.key])


def audit(ledger: Ledger, files: Mapping[str, str], folder: Path = Path()) -> dict[str, Any]:
    """The content of `audit.json`."""
    entries, digest = judge_all(ledger, stored_evidence(files, folder)), cache(sha256)
    for claim, entry in zip(ledger.claims, entries, strict=True):
        if claim.quantity:
            path = files[claim.task(claim.quantity).key]
            entry |= {"file": path, "sha256": digest(folder / path)}
    matched = {entry["id"]: entry["matched"]["agrees"] for entry in entries if "matched" in entry}
    return {
        "format_version": FORMAT_VERSION,
        "counts": {v: sum(entry["verdict"] == v for entry in entries) for v in VERDICTS},
        "matched": {
            "hold_together": all(matched.values()) if matched else None,
            "agrees": matched,
            "meaning": MATCHED_MEANS,
        },
        "claims": entries,
    }
