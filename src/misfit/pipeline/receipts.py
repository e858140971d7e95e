"""Receipts: a file is trusted only if it has the bytes that the current recipe wrote.

Snakemake judges by times and by its own records, so it misses a damaged or hand-edited output and
trusts the figures of a fresh clone. Each job therefore has one more input, its trigger, which is
made newer than the outputs exactly when they are not trusted.
"""

import os
import time
from collections.abc import Sequence
from pathlib import Path

from misfit.pipeline.files import sha256, write_text
from misfit.pipeline.locations import RECEIPTS


def sign(outputs: Sequence[str], recipe: str, folder: Path = Path()) -> None:
    """Record that `recipe` has just written `outputs`."""
    write_text(_record(outputs, "receipt", folder), _receipt(outputs, recipe, folder))


def trusted(outputs: Sequence[str], recipe: str, folder: Path = Path()) -> bool:
    try:
        signed = _record(outputs, "receipt", folder).read_bytes()
        return signed == _receipt(outputs, recipe, folder).encode()
    except FileNotFoundError:
        return False


def damaged(outputs: Sequence[str]) -> list[str]:
    """The outputs that have changed since they were signed."""
    receipt = _record(outputs, "receipt", Path())
    signed = receipt.read_bytes() if receipt.exists() else b""
    return [
        path
        for path in outputs
        if signed and Path(path).exists() and sha256(path).encode() not in signed
    ]


def trigger(outputs: Sequence[str]) -> str:
    return str(_record(outputs, "trigger", Path()))


def set_trigger(outputs: Sequence[str], *, rerun: bool) -> None:
    """Date the trigger now, or long before the outputs."""
    path = trigger(outputs)
    if rerun or not Path(path).exists():
        write_text(path, f"{time.time_ns()}\n")
    if not rerun:
        os.utime(path, (0, 0))


def _record(outputs: Sequence[str], kind: str, folder: Path) -> Path:
    return folder / RECEIPTS / f"{outputs[0].replace('/', '+')}.{kind}"


def _receipt(outputs: Sequence[str], recipe: str, folder: Path) -> str:
    return "".join([f"{recipe}\n", *(f"{sha256(folder / path)}  {path}\n" for path in outputs)])
