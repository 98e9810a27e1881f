"""Make .venv from the pinned versions, and install the system packages where that is allowed.

Usage: python3 -m scripts.prepare [--dev]
"""

import ctypes.util
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from cerb.system import install_command, install_hint

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts" if os.name == "nt" else "bin") / "python"


def make_environment(pins: Path) -> None:
    made_from = pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    stamp = VENV / f"made-from-{hashlib.sha256(made_from).hexdigest()[:16]}"
    if stamp.exists():
        return
    print(f"Installing {pins.name} into .venv", file=sys.stderr)
    if subprocess.run([sys.executable, "-m", "venv", VENV]).returncode:
        sys.exit("Python can't make an environment. On Debian or Ubuntu, install python3-venv.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for what in (["-r", str(pins)], ["--no-build-isolation", "--editable", str(ROOT)]):
        if subprocess.run([*pip, "--no-deps", *what]).returncode:
            sys.exit("pip failed; its message is above. Run this again once that is mended.")
    stamp.touch()


def has_pango() -> bool:
    if sys.platform == "linux" and shutil.which("ldconfig", path="/sbin:/usr/sbin"):
        return all(map(ctypes.util.find_library, ("pangoft2-1.0", "harfbuzz-subset")))
    return not subprocess.run([PYTHON, "-c", "import weasyprint"], capture_output=True).returncode


def has_chromium() -> bool:
    names = ("chromium", "chromium-browser", "google-chrome", os.environ.get("CERB_CHROMIUM", ""))
    return any(map(shutil.which, names))


def install(package: str) -> None:
    """Install it if that needs no password; else say how."""
    if command := install_command(package):
        needs_sudo = command[0] != "brew" and os.name == "posix" and os.geteuid() != 0
        sudo = ["sudo", "-n"] if needs_sudo else []
        steps = [["apt-get", "update"], command] if command[0] == "apt-get" else [command]
        if shutil.which([*sudo, *command][0]):
            print(f"Installing {package}", file=sys.stderr)
            quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            runs = [subprocess.run(sudo + step, capture_output=True, env=quiet) for step in steps]
            if not runs[-1].returncode:
                return
    print(f"{package.capitalize()} is missing. {install_hint(package)}", file=sys.stderr)


def main(dev: bool) -> None:
    make_environment(ROOT / ("requirements-dev.txt" if dev else "requirements.txt"))
    # As pip does for a wheel. Where Python may not write bytecode, every command would recompile.
    subprocess.run([PYTHON, "-m", "compileall", "-q", ROOT / "cerb"])
    if not has_pango():
        install("pango")
    if dev and not has_chromium():
        install("chromium")


if __name__ == "__main__":
    main("--dev" in sys.argv)
