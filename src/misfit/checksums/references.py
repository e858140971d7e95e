"""The committed references: what a default build must contain on any machine."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from misfit.checksums.manifest import read_manifest
from misfit.checksums.sketch import differences, sketch_result
from misfit.pipeline.files import read_json, write_text
from misfit.pipeline.locations import AUDIT, NUMBERS, REFERENCES, SETTINGS
from misfit.pipeline.store import load


def portable(folder: Path, path: str) -> dict[str, Any]:
    """What is portable in one covered file of a build."""
    if path.endswith(".nc"):
        return sketch_result(load(folder / path))
    content = read_json(folder / path)
    if path == NUMBERS:
        return {key: entry["text"] for key, entry in content.items()}
    if path == AUDIT:
        return {claim["id"]: claim["verdict"] for claim in content["claims"]}
    return content


def covered(folder: Path) -> list[str]:
    """The files that have references: results, numbers, verdicts and plotted data."""
    return [path for path in read_manifest(folder) if path.endswith((".nc", ".json"))]


def other_settings(built: dict[str, Any]) -> list[str]:
    """The keys in which a build's settings differ from those that the references were made at."""
    return [key for key, value in read_json(_reference(SETTINGS)).items() if built[key] != value]


def moved(folder: Path, unreadable: Iterable[str] = ()) -> list[str]:
    """One line for each way in which the build differs from the references."""
    expected = {_reference(path).name: path for path in covered(folder)}
    present = {path.name for path in REFERENCES.glob("*.json")}
    lines = [f"{name}: this reference has no file in the build" for name in present - {*expected}]
    for name, path in expected.items():
        if name not in present:
            lines.append(f"{path}: has no reference")
        elif path not in unreadable:
            changes = differences(portable(folder, path), read_json(REFERENCES / name))
            lines += [f"{path}: {change}" for change in changes]
    return sorted(lines)


def refresh(folder: Path) -> None:
    """Make the references describe this build. Those that still hold are left as they are."""
    wanted = {_reference(path): portable(folder, path) for path in covered(folder)}
    for stale in set(REFERENCES.glob("*.json")) - set(wanted):
        stale.unlink()
    for reference, content in wanted.items():
        if not reference.exists() or differences(content, read_json(reference)):
            lines = [json.dumps({k: v}, ensure_ascii=False)[1:-1] for k, v in content.items()]
            write_text(reference, "{\n" + ",\n".join(lines) + "\n}\n")


def _reference(path: str) -> Path:
    name = Path(path.removeprefix("results/").replace("/", "."))
    return REFERENCES / f"{name.name.removesuffix('.json')}.json"
