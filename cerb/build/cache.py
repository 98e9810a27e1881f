"""A size-capped store of work already done. Losing or damaging it only costs time."""

from __future__ import annotations

import hashlib
import os
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from cerb import limits
from cerb.resources import PACKAGE, files_under

DEFAULT_MEGABYTES = 500
_TEXT_LIBRARIES = ("usr/lib*", "usr/lib/*-linux-*", "usr/local/lib", "opt/homebrew/lib")


def digest(*parts: str | bytes) -> str:
    total = hashlib.sha256()
    for part in parts:
        data = part.encode("utf-8", "surrogateescape") if isinstance(part, str) else part
        total.update(b"%d:" % len(data))
        total.update(data)
    return total.hexdigest()


def digest_files(*roots: Path) -> str:
    """The names and content of these files, and of all files in these folders."""
    parts: list[str | bytes] = []
    for root in roots:
        for path in files_under(root) if root.is_dir() else [root]:
            if path.is_file():
                with suppress(OSError), path.open("rb") as file:
                    # `read` allocates all that it is asked. cerb refuses any larger file.
                    size = min(os.fstat(file.fileno()).st_size, limits.PICTURE_BYTES + 1)
                    parts += [*path.parts[len(root.parts) :], digest(file.read(size))]
        parts.append("")
    return digest(*parts)


@cache
def software_digest() -> str:
    """cerb's code and phrases, and the versions of Python, its packages and the text libraries."""
    files = files_under(PACKAGE, (".py", ".toml"))
    code = (path for path in files if path.parts[len(PACKAGE.parts)] != "bundled")
    packages = sorted({p.name for folder in sys.path for p in Path(folder).glob("*.dist-info")})
    libraries = sorted(
        f"{entry.name} {entry.stat().st_size}"
        for pattern in _TEXT_LIBRARIES
        for folder in Path("/").glob(pattern)
        if folder.is_dir()
        for entry in os.scandir(folder)
        if entry.name.startswith(("libpango", "libharfbuzz", "libfreetype")) and entry.is_file()
    )
    return digest(sys.version, *packages, *libraries, *(path.read_bytes() for path in code))


class Cache:
    """Bytes by key. A key must cover all that the bytes depend on; `key` makes one."""

    def __init__(self, folder: Path | None, megabytes: float = DEFAULT_MEGABYTES) -> None:
        self.folder, self.cap = folder, int(megabytes * 1_000_000)

    @classmethod
    def for_user(cls, enabled: bool = True) -> Cache:
        """The user's cache, in CERB_CACHE_DIR and capped at CERB_CACHE_MB if those are set."""
        if not enabled:
            return cls(None)
        folder = os.environ.get("CERB_CACHE_DIR")
        if not folder:
            import platformdirs

            folder = platformdirs.user_cache_dir("cerb")
        size = os.environ.get("CERB_CACHE_MB", "")
        return cls(Path(folder), int(size) if size.isdecimal() else DEFAULT_MEGABYTES)

    def key(self, *parts: str | bytes) -> str:
        """A key for what this very software makes of these parts."""
        return digest(software_digest(), *parts)

    def get(self, key: str) -> bytes | None:
        if not self.folder:
            return None
        path = self.folder / f"{key}.cerb"
        try:
            stored = path.read_bytes()
            os.utime(path)
        except OSError:
            return None
        checksum, data = stored[:64], stored[64:]
        return data if checksum == digest(key, data).encode() else None

    def put(self, key: str, data: bytes) -> None:
        if not self.folder:
            return
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            handle, name = tempfile.mkstemp(".cerb", "partial-", self.folder)
            with os.fdopen(handle, "wb") as file:
                file.write(digest(key, data).encode() + data)
            Path(name).replace(self.folder / f"{key}.cerb")

    def trim(self) -> None:
        """Drop what was used longest ago, until the rest fits under the cap."""
        entries = []
        for path in self.folder.glob("*.cerb") if self.folder else ():
            with suppress(OSError):
                entries.append((path.stat().st_mtime, path.stat().st_size, path))
        total = 0
        for _, size, path in sorted(entries, reverse=True):
            total += size
            if total > self.cap:
                with suppress(OSError):
                    path.unlink()
