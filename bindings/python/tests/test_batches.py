import itertools
import os
import subprocess
import sys
import threading
import time

import pytest

import tokeru

ENDLESS = {"kind": "queens", "n": 25}
needs_proc = pytest.mark.skipif(not os.path.isdir("/proc/self/task"), reason="it counts threads in /proc")


def threads():
    return set(os.listdir("/proc/self/task"))


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("jobs", [1, 3])
def test_results_keep_their_order_past_bad_puzzles(grid, jobs):
    forms = [{"kind": "sudoku", "grid": grid}] * 40 + [{"kind": "queens", "n": 3}, {"kind": "sudoku", "grid": "1"}]
    statuses = ["solved"] * 40 + ["unsolvable", "error"]
    puzzles = [{**form, "id": index} for index, form in enumerate(forms * 50)]
    results = list(tokeru.solve_many([*puzzles, None, "?"], jobs=jobs))
    assert [result.id for result in results] == [*range(len(puzzles)), None, None]
    assert [result.status for result in results] == statuses * 50 + ["error"] * 2
    assert {result.solution for result in results} == {tokeru.solve(grid).solution, None}
    assert "NoneType" in results[-2].error


def test_every_batch_agrees_with_its_verb(grid):
    puzzles = [grid, "SEND+MORE=MONEY"]
    assert [result.count for result in tokeru.count_many(puzzles)] == [1, 1]
    assert list(tokeru.grade_many(puzzles)) == list(map(tokeru.grade, puzzles))
    assert list(tokeru.hint_many(puzzles, stage=2)) == [tokeru.hint(puzzle, stage=2) for puzzle in puzzles]
    answers = [tokeru.solve(grid).solution, None]
    assert list(tokeru.check_many(puzzles, answers)) == list(map(tokeru.check, puzzles, answers))
    assert list(tokeru.solve_many([])) == []


def test_a_batch_is_lazy_and_reads_on_the_callers_thread(grid):
    readers = []

    def source():
        while True:
            readers.append(threading.get_ident())
            yield grid

    results = tokeru.solve_many(source(), jobs=2)
    assert not readers
    assert next(results).unique
    assert len(readers) < 100
    assert sum(result.unique for result in itertools.islice(results, 10_000)) == 10_000
    assert len(readers) < 15_000
    assert set(readers) == {threading.get_ident()}


def test_an_error_of_the_source_comes_after_the_results_before_it(grid):
    results = tokeru.solve_many(grid if number < 5 else 1 / 0 for number in range(9))
    assert len(list(itertools.islice(results, 5))) == 5
    with pytest.raises(ZeroDivisionError):
        next(results)
    with pytest.raises(ValueError, match="as many"):
        list(tokeru.check_many([grid, grid], [""]))


def test_a_bad_call_fails_at_once(grid):
    with pytest.raises(tokeru.InputError, match="jobs"):
        tokeru.solve_many([grid], jobs=0)
    with pytest.raises(TypeError):
        tokeru.solve_many(grid)


def test_puzzles_run_side_by_side():
    start = time.monotonic()
    results = list(tokeru.count_many([ENDLESS] * 6, jobs=6, time_limit=0.25))
    assert [result.limit for result in results] == ["time"] * 6
    assert time.monotonic() - start < 1.4


@needs_proc
def test_dropping_a_batch_stops_its_threads():
    before = threads()
    counts = tokeru.count_many(itertools.chain([{"kind": "queens", "n": 4}], itertools.repeat(ENDLESS)), jobs=2)
    made = tokeru.generate_many("sudoku", size=6, seed=1)
    assert next(counts).count == 2
    assert next(made) == tokeru.generate("sudoku", size=6, seed=1)[0]
    assert threads() - before
    del counts, made
    wait_until(lambda: threads() <= before)


def test_a_search_releases_the_gil():
    search = threading.Thread(target=lambda: tokeru.count(ENDLESS, time_limit=0.5, jobs=1))
    search.start()
    turns = 0
    while search.is_alive():
        turns += 1
        time.sleep(0.005)
    assert turns > 10


def test_a_quick_call_stays_on_the_callers_thread(grid):
    # In a process of its own, no other test's threads take any time.
    code = f"""
import time, tokeru
in_all = time.process_time()
here = time.thread_time()
for _ in range(2000):
    assert tokeru.check("{grid}", tokeru.solve("{grid}").solution)
print((time.thread_time() - here) / (time.process_time() - in_all))
"""
    assert float(subprocess.check_output([sys.executable, "-c", code])) > 0.9
