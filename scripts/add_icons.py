"""Copy icons from the game-icons.net set into templates/icons/. Needs npm.

Usage: python scripts/add_icons.py NAME...
"""

import json
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

PACKAGE = "@iconify-json/game-icons"
ICONS = Path(__file__).resolve().parent.parent / "templates" / "icons"


def fetch_icon_set() -> dict[str, dict[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", PACKAGE], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            listing = archive.extractfile("package/icons.json")
            assert listing is not None
            icons: dict[str, dict[str, str]] = json.load(listing)["icons"]
    return icons


def main(names: list[str]) -> None:
    icons = fetch_icon_set()
    if unknown := [name for name in names if name not in icons]:
        sys.exit(f"Not in the icon set: {', '.join(unknown)}")
    opening = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">'
    for name in names:
        (ICONS / f"{name}.svg").write_text(f"{opening}{icons[name]['body']}</svg>\n")


if __name__ == "__main__":
    main(sys.argv[1:])
