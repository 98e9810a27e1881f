"""Work that is done side by side."""

import threading

import pytest

from cerb.build.threads import in_threads, spare_threads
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


@pytest.mark.parametrize(
    ("cores", "beside_a_book", "alone"), [(None, 1, 2), (1, 1, 2), (2, 1, 3), (16, 4, 4)]
)
def test_a_book_is_left_a_core_of_its_own(monkeypatch, cores, beside_a_book, alone):
    monkeypatch.setattr("os.cpu_count", lambda: cores)
    assert (spare_threads(True), spare_threads(False)) == (beside_a_book, alone)
