"""Run a command in the project's pinned environment, setting that up first if need be.

python3 run.py snakemake --cores all
python3 run.py pytest
"""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
LOCK = ROOT / "requirements.lock"


def set_up() -> None:
    """Install the pins and the package, unless exactly these are installed at this path."""
    pins = LOCK.read_text(encoding="utf-8")
    wanted = f"{ROOT}\n{pins}{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}"
    installed = ENVIRONMENT / "installed.txt"
    if installed.exists() and installed.read_text(encoding="utf-8") == wanted:
        return
    print(f"Setting up {ENVIRONMENT}", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
    python = str(PROGRAMS / "python")
    (uv,) = re.findall(r"^uv==\S+", pins, flags=re.MULTILINE)
    subprocess.run([python, "-m", "pip", "install", "--quiet", uv], check=True)
    install = [python, "-m", "uv", "pip", "install", "--quiet", "--compile-bytecode"]
    subprocess.run([*install, "-r", LOCK.name, "--editable", "."], check=True, cwd=ROOT)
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
