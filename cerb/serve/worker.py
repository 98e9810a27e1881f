"""A long-lived process that renders, so that its imports and caches stay warm."""

from __future__ import annotations

import asyncio
import gc
import multiprocessing
import os
import signal
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from cerb.diagnostics import CerbError
from cerb.report import as_text

Progress = Callable[[str], None]
Task = Callable[[Progress], Any]
_IDLE_SECONDS = 0.2


@dataclass
class Refusal(Exception):
    """Why a request can't be met, with its HTTP status."""

    status: int
    text: str


class Worker:
    """Runs one task at a time, in order of arrival. If it dies, the next task starts another."""

    def __init__(self, scratch: Path | None = None) -> None:
        self._scratch = scratch  # for its temporary files, which it can't remove if it is killed
        self._turn = asyncio.Lock()
        self._process: multiprocessing.process.BaseProcess | None = None
        self._templates = ""

    async def run(self, task: Task, templates: str, progress: Progress = lambda _: None) -> Any:
        """`task` must pickle. New `templates` get a new process, which has cached none of them."""
        async with self._turn:
            if not (self._process and self._process.is_alive() and templates == self._templates):
                self._start()
                self._templates = templates
            try:
                self._pipe.send(task)
                while (reply := await asyncio.to_thread(self._pipe.recv))[0] == "progress":
                    progress(reply[1])
            except (EOFError, OSError):
                self.stop()
                raise Refusal(500, "The typesetter stopped. Try again.") from None
            except asyncio.CancelledError:
                self.stop()  # or its reply would go to the next task
                raise
        if reply[0] == "refused":
            raise Refusal(*reply[1])
        return reply[1]

    def _start(self) -> None:
        self.stop()
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(
            target=_work, args=(theirs, gc.get_threshold(), self._scratch)
        )
        self._process.start()
        theirs.close()

    def stop(self) -> None:
        process, self._process = self._process, None
        if process and process.pid:
            if hasattr(os, "killpg"):
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)  # with the processes that it started
            process.kill()
            process.join()


def _work(pipe: Any, thresholds: tuple[int, int, int], scratch: Path | None) -> None:
    tempfile.tempdir = str(scratch) if scratch else None
    gc.set_threshold(*thresholds)  # as the command line tuned them
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if hasattr(os, "setsid"):
        os.setsid()
    with suppress(EOFError, OSError):  # the server has gone
        while True:
            pipe.send(_attempt(pipe.recv(), partial(_report, pipe)))
            if not pipe.poll(_IDLE_SECONDS):
                gc.collect()  # now, and not in the middle of a task that somebody waits for


def _report(pipe: Any, message: str) -> None:
    pipe.send(("progress", str(message)))


def _attempt(task: Task, progress: Progress) -> tuple[str, Any]:
    try:
        return "done", task(progress)
    except Refusal as refusal:
        return "refused", (refusal.status, refusal.text)
    except CerbError as error:
        status = 501 if error.diagnostics[0].code == "cannot-print" else 422
        return "refused", (status, describe_failure(error))
    except Exception as error:
        return "refused", (500, describe_failure(error))


def describe_failure(error: BaseException) -> str:
    if isinstance(error, CerbError):
        return as_text(error.diagnostics)
    return f"cerb itself failed: {type(error).__name__}: {error}"
