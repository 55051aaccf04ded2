"""The command, Ctrl-C, the examples and the guide."""

import doctest
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import tokeru

COMMANDS = {"script": [str(Path(sys.executable).with_name("tokeru"))], "module": [sys.executable, "-m", "tokeru"]}
FIFTEEN = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1"
needs_signals = pytest.mark.skipif(os.name != "posix", reason="it sends SIGINT")


def run(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", check=False, **options)


def interrupted(command, given=""):
    """Sends Ctrl-C once a process has printed a line and gone on, and returns its status and its errors."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A shell starts a background job with SIGINT ignored, which a child inherits unless it has a handler here.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            process.stdin.write(given)
            process.stdin.flush()
            assert process.stdout.readline()
            time.sleep(0.2)
            process.send_signal(signal.SIGINT)
            return process.wait(timeout=3), process.stderr.read()
        finally:
            process.kill()


@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
def test_the_command(command):
    solved = run(*command, "solve", "SEND+MORE=MONEY", "--json")
    assert (solved.returncode, json.loads(solved.stdout)["solution"]["M"]) == (0, 1)
    assert run(*command, "solve", "A+A=BCD").returncode == 1
    assert run(*command, "--version").stdout == f"tokeru {tokeru.__version__}\n"
    misused = run(*command, "solve")
    assert misused.returncode == 2 and "tokeru solve" in misused.stderr


def test_the_command_starts_itself_again(tmp_path):
    (tmp_path / "tokeru.py").write_text("raise SystemExit(9)")
    (tmp_path / "queens.jsonl").write_text('{"kind": "queens", "n": 6, "expect": {"status": "solved"}}\n')
    measured = run(*COMMANDS["script"], "bench", "queens.jsonl", "--json", cwd=tmp_path)
    assert measured.returncode == 0, measured.stderr
    assert json.loads(measured.stdout.splitlines()[0])


@needs_signals
@pytest.mark.parametrize(
    "call",
    [
        "count(queens)",
        "list(count_many([queens] * 9))",
        "list(solve_many(iter(lambda: '.' * 81, None), kind='sudoku'))",
        "generate('sudoku', level='expert', count=10**6)",
        "survey('klondike', deals=10**6)",
        f"solve('{FIFTEEN}', optimal='moves')",
    ],
)
def test_ctrl_c_interrupts(call):
    code = f"from tokeru import *; queens = dict(kind='queens', n=25); print(flush=True); {call}"
    status, errors = interrupted([sys.executable, "-c", code])
    assert status == -signal.SIGINT and errors.endswith("KeyboardInterrupt\n")


@needs_signals
def test_ctrl_c_ends_the_command():
    given = '{"kind": "queens", "n": 4}\n{"kind": "queens", "n": 25}\n'
    status, errors = interrupted([*COMMANDS["script"], "count", "-", "--json"], given)
    assert status in (3, 130) and "Traceback" not in errors


def test_tables_go_to_the_command_lines_cache(tmp_path):
    environment = {**os.environ, "TOKERU_CACHE": str(tmp_path)}
    board = "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12"
    code = f"import tokeru; assert tokeru.solve('{FIFTEEN}', optimal='moves', node_limit=3_000_000).lower_bound"
    assert run(sys.executable, "-c", code, env=environment).returncode == 0
    built = {path: path.stat().st_mtime_ns for path in tmp_path.iterdir()}
    assert built
    assert run(*COMMANDS["script"], "solve", board, "--optimal", "moves", env=environment).returncode == 0
    assert {path: path.stat().st_mtime_ns for path in tmp_path.iterdir()} == built


def test_the_data_set_example(root, tmp_path):
    path = tmp_path / "sudoku.jsonl"
    printed = run(sys.executable, root / "examples/python/data_set.py", path, 4).stdout
    assert re.search(r"^hard +4 +[\d.]+ +0\.0+$", printed, re.MULTILINE), printed
    puzzles = tokeru.read_file(path)
    assert len({puzzle.id for puzzle in puzzles}) == len({puzzle.solution for puzzle in puzzles}) == 12
    grades = tokeru.grade_many(puzzles)
    assert [(grade.level, grade.score) for grade in grades] == [(puzzle.level, puzzle.score) for puzzle in puzzles]


def test_the_win_rate_example(root, tmp_path):
    path = tmp_path / "rates.png"
    printed = run(sys.executable, root / "examples/python/win_rate.py", path, 20, 9).stdout
    rows = re.findall(r"(\d+) won, (\d+) lost, (\d+) undecided", printed)
    assert [sum(map(int, row)) for row in rows] == [20] * 4
    assert path.read_bytes().startswith(b"\x89PNG")


def test_the_guide_runs(root, tmp_path, monkeypatch):
    guide = root / "docs/python.md"
    blocks = re.findall(r"```pycon\n(.*?)```", guide.read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "examples").symlink_to(root / "examples")
    monkeypatch.chdir(tmp_path)
    test = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, guide.name, str(guide), 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert failed == 0 and tried > 20
    assert doctest.testmod(tokeru).failed == 0
