import copy
import io
import json
import pickle
import random
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

import tokeru

EXAMPLES = [kind["examples"][0] for kind in tokeru.kinds().values() if kind["engines"]]


def test_an_error_has_its_place_and_pickles():
    with pytest.raises(ValueError, match="line 3, column 2") as caught:
        tokeru.solve("123\n...\n.9.", kind="slitherlink")
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert isinstance(error, tokeru.InputError)
        assert (error.line, error.column, error.cause, str(error)) == (3, 2, "malformed", str(caught.value))


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"time_limt": 1}, "time_limt"),
        ({"time_limit": -1}, "time_limit"),
        ({"time_limit": float("nan")}, "time_limit"),
        ({"jobs": 0}, "jobs"),
        ({"engine": "magic"}, "magic"),
        ({"lang": "fr"}, "languages"),
    ],
)
def test_a_bad_option_is_named(grid, options, named):
    with pytest.raises(tokeru.InputError, match=named):
        tokeru.solve(grid, **options)


def test_what_is_no_puzzle_is_refused(grid):
    endless = []
    endless.append(endless)
    for bad in ("", "\0", "\ud800", f"{grid}\n{grid}", {}, {"kind": "sudoku", "grid": endless}):
        with pytest.raises(tokeru.InputError):
            tokeru.solve(bad)
    for bad in (None, 5, [grid], {"kind": "sudoku", "grid": object()}):
        with pytest.raises(TypeError):
            tokeru.solve(bad)
    with pytest.raises(tokeru.InputError) as caught:
        tokeru.solve({"kind": "sudoku", "grid": "12"})
    assert caught.value.line is None


def test_only_read_file_opens_a_file(root, tmp_path, grid):
    path = root / "examples/sudoku/four.sdm"
    assert len(tokeru.read_file(path)) == 4
    with pytest.raises(tokeru.InputError):
        tokeru.solve(str(path))
    with pytest.raises(TypeError, match="read_file"):
        tokeru.solve(path)
    with pytest.raises(FileNotFoundError):
        tokeru.read_file(tmp_path / "none")
    answer = tmp_path / "answer.txt"
    answer.write_text(tokeru.solve(grid).solution)
    assert not tokeru.check(grid, str(answer))


def test_a_file_may_keep_its_errors(tmp_path):
    path = tmp_path / "mixed.jsonl"
    path.write_text('{"kind": "queens", "n": 4}\n{"kind": "queens", "n": "x"}\n{"kind": "queens", "n": 5}\n')
    with pytest.raises(tokeru.InputError, match=r"mixed\.jsonl: line 2"):
        tokeru.read_file(path)
    results = tokeru.count_many(tokeru.read_file(path, keep_errors=True))
    assert [(each.status, each.line) for each in results] == [("counted", None), ("error", 2), ("counted", None)]


def test_an_unknown_key_warns_at_the_callers_line():
    with pytest.warns(tokeru.InputWarning, match="colour") as caught:
        tokeru.solve({"kind": "queens", "n": 4, "colour": "red"})
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize("puzzle", EXAMPLES, ids=lambda puzzle: puzzle.kind)
def test_any_text_is_a_safe_answer(puzzle):
    for text in ("", "\0", "\ud800", "-", "{", "[" * 100_000, "9" * 200_000, "I do not know.", None, b"\xff"):
        assert tokeru.check(puzzle, text).status == "wrong"
    solution = tokeru.solve(puzzle).solution
    written = solution if isinstance(solution, str) else json.dumps(solution)
    chance = random.Random(1)
    for _ in range(50):
        place = chance.randrange(len(written))
        text = written[:place] + chance.choice(["", "\0", "é", "\n", "-1", "9" * 30, "]"]) + written[place + 1 :]
        result = tokeru.check(puzzle, text)
        assert result.status == ("wrong" if result.faults else "correct")


def test_a_records_own_answer_is_judged(grid):
    record = {"kind": "sudoku", "grid": grid}
    assert tokeru.check({**record, "answer": tokeru.solve(grid).solution})
    assert not tokeru.check({**record, "answer": None})
    with pytest.raises(tokeru.InputError, match="answer"):
        tokeru.check(record)


def test_puzzles_are_values(grid):
    puzzle = tokeru.Puzzle(grid)
    same = [tokeru.Puzzle(puzzle.to_dict()), copy.deepcopy(puzzle), pickle.loads(pickle.dumps(puzzle))]
    assert {puzzle, *same} == {puzzle}
    assert puzzle != tokeru.Puzzle({**puzzle.to_dict(), "id": 1})
    assert (puzzle.grid, puzzle.title, puzzle.tiles) == (grid, None, None)
    assert repr(puzzle) == f"Puzzle(kind='sudoku', grid='{grid}')"
    assert str(puzzle).count("\n") > 9
    for key in ("grid", "kind"):
        with pytest.raises(AttributeError):
            setattr(puzzle, key, "")
    assert tokeru.Puzzle("pysolfc:24", draw=3).draw == 3


def test_a_users_text_stays_text_in_jupyter(grid):
    title = '</text><script>alert("x")</script> & \0'
    picture = tokeru.Puzzle({"kind": "sudoku", "grid": grid, "title": title, "author": title})._repr_svg_()
    tags = {element.tag.split("}")[1] for element in ElementTree.fromstring(picture).iter()}
    assert "svg" in tags and "script" not in tags


def test_numpy_values_are_taken():
    tiles = np.array([[1, 2], [0, 3]])
    solved = tokeru.solve({"kind": np.str_("sliding"), "tiles": tiles, "id": np.int64(7)}, time_limit=np.float32(5))
    assert (solved.id, solved.solution) == (7, "R")
    assert tokeru.check({"kind": "queens", "n": np.uint8(4)}, np.array([1, 3, 0, 2]))


@pytest.mark.filterwarnings("error")
def test_a_data_set_comes_back_from_pandas_unharmed():
    made = tokeru.generate("sudoku", count=2, seed=1) + tokeru.generate("queens", seed=2**63)
    puzzles = [*made, *EXAMPLES, tokeru.Puzzle({"kind": "queens", "n": 4, "id": "007"})]
    lines = "".join(map(tokeru.convert, puzzles))
    tables = [
        tokeru.to_pandas(puzzles),
        pd.DataFrame([puzzle.to_dict() for puzzle in puzzles]),
        pd.read_json(io.StringIO(lines), lines=True, dtype=False, precise_float=True),
    ]
    for table in tables:
        assert [tokeru.Puzzle(row) for _, row in table.iterrows()] == puzzles
        assert all(tokeru.check_many(table[:3], table["solution"][:3]))
    assert tokeru.read(tokeru.to_pandas(made[:2]).to_json(orient="records", lines=True)) == made[:2]
    assert list(tokeru.to_pandas(tokeru.solve_many(tables[0][:2]))["unique"]) == [True, True]
