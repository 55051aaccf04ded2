"""Measures the Python package on Sudoku: a batch beside the command line, and `check` in a plain loop.

Usage: python sudoku.py PROGRAM [FILE]

PROGRAM is a release build of the command line. The puzzles of FILE are repeated to 100,000; without it, 2,000 are
generated. Every time is CPU time, user and system together, and the least of three runs.
"""

from __future__ import annotations

import itertools
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import tokeru

PUZZLES = 100_000
CHECKS = 50_000
RUNS = 3

# Each is a whole process, so starting Python and reading the file count. The results are looked at.
PROGRAMS = {
    "lines, .solution": "for result in tokeru.solve_many(open(path)): result.solution",
    "read_file, .solution": "for result in tokeru.solve_many(tokeru.read_file(path)): result.solution",
    "lines, .to_dict()": "for result in tokeru.solve_many(open(path)): result.to_dict()",
}


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def process_seconds(command: list[str]) -> float:
    start = children_seconds()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return children_seconds() - start


def measure_batches(program: str, grids: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "puzzles.sdm")
        path.write_text("".join(f"{grid}\n" for grid in itertools.islice(itertools.cycle(grids), PUZZLES)))
        commands = {flag: [program, "solve", str(path), flag] for flag in ("--json", "-q")}
        for name, code in PROGRAMS.items():
            commands[name] = [sys.executable, "-c", f"import sys, tokeru\npath = sys.argv[1]\n{code}", str(path)]
        times = {name: min(process_seconds(command) for _ in range(RUNS)) for name, command in commands.items()}
    print(f"{PUZZLES:,} Sudoku            seconds  to --json  to -q")
    for name, seconds in times.items():
        print(f"  {name:<22}{seconds:9.3f}{seconds / times['--json']:11.2f}{seconds / times['-q']:7.2f}")


def checks_a_second(pairs: list[tuple[tokeru.PuzzleLike, str]], status: str) -> float:
    start = time.process_time()
    for puzzle, answer in itertools.islice(itertools.cycle(pairs), CHECKS):
        assert tokeru.check(puzzle, answer).status == status
    return CHECKS / (time.process_time() - start)


def with_a_mistake(grid: str, solution: str) -> str:
    cell = grid.index(".")
    return solution[:cell] + str(int(solution[cell]) % 9 + 1) + solution[cell + 1 :]


def measure_checks(grids: list[str]) -> None:
    solutions = [result.solution for result in tokeru.solve_many(grids)]
    answers = {"correct": solutions, "wrong": list(map(with_a_mistake, grids, solutions))}
    forms: dict[str, list[tokeru.PuzzleLike]] = {
        "text": list(grids),
        "dict": [{"kind": "sudoku", "grid": grid} for grid in grids],
        "Puzzle": [tokeru.Puzzle(grid) for grid in grids],
    }
    print("Checks a second           correct      wrong")
    for name, puzzles in forms.items():
        rates = [
            max(checks_a_second(list(zip(puzzles, given)), status) for _ in range(RUNS))
            for status, given in answers.items()
        ]
        print(f"  {name:<22}{rates[0]:9,.0f}{rates[1]:11,.0f}")


def main(program: str, file: str | None = None) -> None:
    puzzles = tokeru.read_file(file) if file else tokeru.generate("sudoku", count=2000, seed=1)
    grids = [puzzle.grid for puzzle in puzzles]
    measure_batches(program, grids)
    measure_checks(grids)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
