"""Run a command in the project's pinned environment, setting that up first if need be.

python3 run.py snakemake --cores all
python3 run.py pytest
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
LOCK = ROOT / "requirements.lock"
NEWEST = (3, 13)


def call(*words: object) -> None:
    subprocess.run([*map(str, words), "--quiet"], check=True, cwd=ROOT)


def set_up() -> None:
    """Install the pins and the package, unless exactly these are installed at this path."""
    pins = LOCK.read_text(encoding="utf-8")
    wanted = f"{ROOT}\n{pins}{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}"
    installed = ENVIRONMENT / "installed.txt"
    if installed.exists() and installed.read_text(encoding="utf-8") == wanted:
        return
    print(f"Setting up {ENVIRONMENT}", file=sys.stderr)
    # Some pins have no wheels for later Pythons, so there uv finds or fetches one that suits.
    python = (
        os.path.realpath(sys.executable)
        if sys.version_info[:2] <= NEWEST
        else "{}.{}".format(*NEWEST)
    )
    with tempfile.TemporaryDirectory() as scratch:
        venv.create(scratch, with_pip=True, symlinks=os.name != "nt")
        tools = Path(scratch) / PROGRAMS.name
        call(tools / "pip", "install", *re.findall(r"^uv==\S+", pins, flags=re.MULTILINE))
        call(tools / "uv", "venv", "--clear", "--seed", "--python", python, ENVIRONMENT)
        install = [
            "--python",
            ENVIRONMENT,
            "--compile-bytecode",
            "-r",
            LOCK.name,
            "--editable",
            ".",
        ]
        call(tools / "uv", "pip", "install", *install)
    installed.write_text(wanted, encoding="utf-8")


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything is checked)
        sys.exit("misfit needs Python 3.11 or newer.")
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    try:
        set_up()
    except subprocess.CalledProcessError:
        sys.exit("Setting up failed; the installer's message is above.")
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"
    program = shutil.which(sys.argv[1]) or sys.exit(f"No such command: {sys.argv[1]}")
    if os.name == "nt":
        return subprocess.run([program, *sys.argv[2:]]).returncode
    os.execv(program, [program, *sys.argv[2:]])


if __name__ == "__main__":
    sys.exit(main())
