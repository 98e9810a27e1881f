"""cerb as it is installed: from a wheel, and on a machine without Pango."""

import os
import subprocess
import sys
import zipfile

from conftest import ROOT


def run(folder, path, *args):
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, path))}
    command = [sys.executable, *map(str, args)]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def test_the_wheel_carries_the_book_and_builds_in_an_empty_folder(tmp_path):
    made = run(ROOT, [], "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path)
    assert made.returncode == 0, made.stderr
    site, empty = tmp_path / "site", tmp_path / "empty"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    empty.mkdir()
    where = run(empty, [site], "-c", "from cerb.resources import BUNDLED; print(BUNDLED)")
    assert where.stdout.strip() == str(site / "cerb" / "bundled")
    for folder in ("rules-data", "source", "templates"):
        for path in (ROOT / folder).rglob("*"):
            if path.is_file() and "__pycache__" not in path.parts:
                assert (site / "cerb" / "bundled" / path.relative_to(ROOT)).is_file()
    built = run(empty, [site], "-m", "cerb", "build", "--format", "html", "--preset", "first-game")
    assert built.returncode == 0, built.stderr
    assert "HeroQuest" in (empty / "build" / "html" / "index.html").read_text("utf-8")


def test_without_pango_the_site_is_built_and_the_fix_is_named(lantern, tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('noise')\nraise OSError('no libpango')")
    built = run(
        tmp_path, [tmp_path, ROOT], "-m", "cerb", "build", "--no-cache", "--project", lantern
    )
    assert (built.returncode, built.stdout) == (1, "")
    assert "cannot-print" in built.stderr
    assert "Traceback" not in built.stderr
    assert (tmp_path / "build" / "html" / "index.html").is_file()
