"""Time whole commands, and keep the figures as rows of a table."""

import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from cerb.resources import BUNDLED

SAMPLE_SECONDS = 0.1


class Timing(NamedTuple):
    seconds: float
    megabytes: float  # the peak, of the process and its children together


class Bench:
    def __init__(self, folder: Path, repeats: int) -> None:
        self.folder, self.repeats = folder, repeats
        self.environment = {**os.environ, "CERB_CACHE_DIR": str(folder / "cache")}
        self.rows: list[str] = []

    def python(self, *arguments: object) -> Timing:
        command = [sys.executable, *map(str, arguments)]
        peak, start = 0, time.perf_counter()
        with tempfile.TemporaryFile() as log:
            process = subprocess.Popen(
                command, cwd=BUNDLED, env=self.environment, stdout=subprocess.PIPE, stderr=log
            )
            while True:
                try:
                    process.communicate(timeout=SAMPLE_SECONDS)
                    break
                except subprocess.TimeoutExpired:
                    peak = max(peak, _memory(process.pid))
            seconds = time.perf_counter() - start
            if process.returncode:
                log.seek(0)
                sys.exit(f"{' '.join(command)} failed:\n{log.read().decode()}")
        return Timing(seconds, peak / 1e6)

    def cerb(self, *arguments: object) -> Timing:
        return self.python("-m", "cerb", *arguments)

    def median(self, work: Callable[[], float]) -> float:
        return statistics.median(work() for _ in range(self.repeats))

    def row(self, work: str, measured: str, target: str = "", met: bool | None = None) -> None:
        verdict = "" if met is None else "met" if met else "**missed**"
        self.rows.append(f"| {work} | {measured} | {target} | {verdict} |")
        print(self.rows[-1], file=sys.stderr)

    def under(self, work: str, seconds: float, limit: float) -> None:
        self.row(work, f"{seconds:.2f} s", f"under {limit:g} s", seconds < limit)

    def faster(self, work: str, seconds: float, baseline: float, times: float) -> None:
        measured = f"{seconds:.1f} s, {baseline / seconds:.1f} times faster"
        self.row(work, measured, f"{times:g} times", baseline / seconds >= times)

    def table(self) -> str:
        head = ["| Work | Measured | Target | |", "|---|---|---|---|"]
        return "\n".join([*head, *self.rows, "", _hardware()])


def _memory(pid: int) -> int:
    total = 0
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        for member in [process, *process.children(recursive=True)]:
            total += member.memory_info().rss
    return total


def _hardware() -> str:
    from importlib.metadata import version

    processor = platform.processor() or platform.machine()
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text().splitlines()
        processor = next(line.partition(": ")[2] for line in lines if line.startswith("model name"))
    return (
        f"Measured on {os.cpu_count()} cores of {processor}, under {platform.system()}, "
        f"with Python {platform.python_version()}, WeasyPrint {version('weasyprint')} "
        f"and Typst {version('typst')}."
    )
