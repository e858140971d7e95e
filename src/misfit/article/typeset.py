"""Compile the article's source, offline and with the same bytes every time."""

import json
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst

from misfit.pipeline.errors import InputError
from misfit.pipeline.locations import ARTICLE


def source_text(source: Path = ARTICLE) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(source.rglob("*.typ")))


def typeset(
    facts: Mapping[str, Any], images: Iterable[str | Path], source: Path = ARTICLE
) -> tuple[bytes, str]:
    """The PDF, and the page without its explorers. Only the fonts that ship with Typst are used."""
    with TemporaryDirectory() as scratch:
        root = Path(shutil.copytree(source, Path(scratch) / "article"))
        for image in images:
            shutil.copy(image, root)
        options: dict[str, Any] = {"sys_inputs": {"facts": json.dumps(facts)}}
        try:
            compiler = typst.Compiler(root / "main.typ", ignore_system_fonts=True, **options)
            pdf, page = compiler.compile(format="pdf"), compiler.compile(format="html")
        except typst.TypstError as error:
            raise InputError(f"the article does not compile:\n{error.diagnostic}") from None
    assert isinstance(pdf, bytes)
    assert isinstance(page, bytes)
    return pdf, page.decode()
