"""What the source says about itself: stages, arguments and imports, read without importing it."""

import ast
import hashlib
import re
import sys
from collections.abc import Iterator
from functools import cache
from importlib import metadata
from pathlib import Path

from misfit.pipeline.locations import PACKAGE


@cache
def modules_in(*folders: str) -> dict[str, Path]:
    """By name, the modules in every subpackage that is called one of `folders`."""
    found: dict[str, Path] = {}
    for folder in folders:
        for path in sorted(PACKAGE.glob(f"**/{folder}/[a-z]*.py")):
            if found.setdefault(path.stem, path) != path:
                raise RuntimeError(f"{path} and {found[path.stem]} need different names")
    return found


def dotted(path: Path) -> str:
    """The name under which a file of the package is imported."""
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)


def arguments(path: Path, function: str) -> list[str] | None:
    """The argument names of a top-level function; None if the module has no such function."""
    for node in _syntax(path).body:
        if isinstance(node, ast.FunctionDef) and node.name == function:
            return [argument.arg for argument in node.args.args]
    return None


def docstring(path: Path) -> str:
    return ast.get_docstring(_syntax(path)) or ""


@cache
def code_digest(path: Path) -> str:
    """A digest of a file, of all the package's code that it imports, and of library versions."""
    digests = sorted(hashlib.sha256(_source(file)).hexdigest() for file in code_files(path))
    return hashlib.sha256(" ".join([*digests, _library_versions()]).encode()).hexdigest()


def code_files(path: Path) -> set[Path]:
    """A file, and those of the package that it imports, directly or not."""
    reached, waiting = set(), [path]
    while waiting:
        if (current := waiting.pop()) not in reached:
            reached.add(current)
            waiting += _imports(current)
    return reached


@cache
def _source(path: Path) -> bytes:
    return path.read_bytes()


@cache
def _syntax(path: Path) -> ast.Module:
    return ast.parse(_source(path), path)


@cache
def _imports(path: Path) -> list[Path]:
    """The package's files that importing `path` runs directly, or may run later."""
    files = []
    for name in _imported_names(path):
        parts = name.split(".")
        if parts[0] != PACKAGE.name:
            continue
        bases = [PACKAGE.joinpath(*parts[1:end]) for end in range(1, len(parts) + 1)]
        files += [file for base in bases if (file := _module_file(base))]
        if len(parts) == 1 or not _module_file(bases[1]):  # a public name, loaded through the stub
            files.append(PACKAGE / "__init__.pyi")
    return files


@cache
def _module_file(base: Path) -> Path | None:
    return next((f for f in (base / "__init__.py", base.with_suffix(".py")) if f.is_file()), None)


def _imported_names(path: Path) -> Iterator[str]:
    for node in ast.walk(_syntax(path)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            parent = dotted(path).split(".")[: -node.level] if node.level else []
            for alias in node.names:
                yield ".".join(filter(None, [*parent, node.module, alias.name]))


@cache
def _library_versions() -> str:
    required = [line for line in metadata.requires(PACKAGE.name) or () if "extra ==" not in line]
    versions = [metadata.version(re.split(r"[<>=]", line)[0]) for line in required]
    return " ".join([sys.version, *versions])
