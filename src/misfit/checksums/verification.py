"""`misfit verify`: what differs between a build, its manifest and the references."""

from pathlib import Path

from misfit.checksums import references
from misfit.checksums.manifest import changed_files, read_manifest
from misfit.pipeline.errors import InputError
from misfit.pipeline.files import read_json
from misfit.pipeline.locations import SETTINGS


def verify_build(folder: Path) -> tuple[bool, str]:
    """Whether all is well, and a report."""
    changed = changed_files(folder)
    lines = [f"{path} {problem}" for path, problem in changed.items()]
    if changed:
        lines.append("Run the build again: it remakes exactly these files and what uses them.")
    else:
        lines.append(f"All {len(read_manifest(folder))} files match the manifest.")
    if SETTINGS in changed:
        return False, "\n".join(lines)
    if other := references.other_settings(read_json(folder / SETTINGS)):
        lines.append(f"The references do not apply, as this build has its own {', '.join(other)}.")
        return not changed, "\n".join(lines)
    moved = references.moved(folder, unreadable=changed)
    lines += moved or ["The results, numbers, verdicts and plotted data match the references."] * (
        not changed
    )
    return not (changed or moved), "\n".join(lines)


def refresh_references(folder: Path) -> None:
    if changed := changed_files(folder):
        raise InputError(f"{next(iter(changed))} no longer matches the manifest; build again first")
    references.refresh(folder)
