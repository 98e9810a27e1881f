"""The system packages that pip can't install, and the command for each kind of system.

It uses only the standard library, since setup needs it before there is an environment.
"""

import shutil
import sys

_MANAGERS = {
    "apt-get": ("install -y", "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"),
    "dnf": ("install -y", "pango harfbuzz"),
    "pacman": ("-S --needed --noconfirm", "pango harfbuzz"),
    "zypper": ("install -y", "libpango-1_0-0 libharfbuzz-subset0"),
    "apk": ("add", "pango harfbuzz-subset"),
    "brew": ("install", "pango"),
}


def install_command(package: str) -> list[str] | None:
    """What installs "pango" or "chromium" here, without `sudo`; None on an unknown system."""
    for manager, (verb, pango) in _MANAGERS.items():
        if shutil.which(manager) or (manager == "brew" and sys.platform == "darwin"):
            return [manager, *verb.split(), *(pango.split() if package == "pango" else [package])]
    return None


def install_hint(package: str = "pango") -> str:
    if command := install_command(package):
        return f"Install it with: {'sudo ' * (command[0] != 'brew')}{' '.join(command)}"
    if sys.platform == "win32" and package == "pango":
        return "Install MSYS2, and in its shell run: pacman -S mingw-w64-ucrt-x86_64-pango"
    return f"Install {package} with your system's package manager."
