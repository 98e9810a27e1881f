"""Work that is done side by side."""

import threading

import pytest

from cerb import api
from cerb.build import pipeline
from cerb.build.cache import Cache
from cerb.build.job import Job
from cerb.build.settings import Settings
from cerb.build.threads import in_threads, spare_threads
from cerb.diagnostics import fault
from cerb.language import Language, speaking, spoken


def side_by_side(works):
    with in_threads(2) as start:
        return [result() for result in [start(work) for work in works]]


def test_work_overlaps_and_keeps_the_books_language():
    meeting = threading.Barrier(2, timeout=60)

    def work():
        meeting.wait()
        return spoken().code

    with speaking(Language("de")):
        assert side_by_side([work, work]) == ["de", "de"]


def test_the_first_error_in_order_is_raised_whichever_came_sooner():
    has_failed = threading.Event()

    def first():
        has_failed.wait(60)
        raise KeyError

    def second():
        has_failed.set()
        raise ValueError

    with pytest.raises(KeyError):
        side_by_side([first, second])


def test_without_threads_each_is_done_once_and_in_order(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    done = []
    assert side_by_side(lambda n=n: done.append(n) or n for n in range(3)) == done == [0, 1, 2]


@pytest.mark.parametrize(("cores", "threads"), [(None, 1), (2, 2), (16, 4)])
def test_there_is_a_thread_to_a_core_up_to_a_limit(monkeypatch, cores, threads):
    monkeypatch.setattr("os.cpu_count", lambda: cores)
    assert spare_threads() == threads


def build_with(project, tmp_path, last_step, check=None):
    def cards(job, folder):
        job.finish_with(last_step)

    def pdf(job, folder):
        (folder / "rulebook.pdf").write_bytes(b"new")

    selection = api.select(api.load(project("sections: [{id: main, title: Main}]")))
    job = Job(selection, Settings(), Cache(None), lambda _: None, check)
    return pipeline.run(job, {"pdf": pdf, "cards": cards}, tmp_path / "out", {})


def refusal(code):
    def refuse():
        raise fault(code, f"It is {code}.")

    return refuse


@pytest.mark.parametrize(
    ("code", "check", "said", "is_published"),
    [
        ("bad-print", None, "bad-print", False),
        ("bad-print", refusal("bad-expression"), "bad-expression", False),
        ("cannot-print", None, "cannot-print", True),
    ],
)
def test_a_fault_in_a_step_set_aside_is_the_builds(
    project, tmp_path, code, check, said, is_published
):
    with pytest.raises(api.CerbError, match=said):
        build_with(project, tmp_path, refusal(code), check)
    assert (tmp_path / "out" / "rulebook.pdf").exists() == is_published
