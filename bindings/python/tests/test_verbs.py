import inspect
import json
import math
import pickle

import pytest

import tokeru

KINDS = {name: kind for name, kind in tokeru.kinds().items() if kind["engines"]}
MOVERS = ["sliding", "sokoban", "klondike", "puyo"]
OPEN_GRID = {"kind": "sudoku", "grid": "1" + "." * 15}


def timeless(record):
    return {key: value for key, value in record.items() if key != "seconds"}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_has_the_verbs(kind):
    puzzle = KINDS[kind]["examples"][0]
    solved = tokeru.solve(puzzle)
    assert (solved.kind, solved.status) == (kind, "solved")
    assert tokeru.check(puzzle, solved.solution).status == "correct"
    assert tokeru.check(puzzle.to_dict(), solved).correct
    assert tokeru.hint(puzzle).status in ("hint", "ambiguous")
    assert tokeru.grade(puzzle).status in ("graded", "ambiguous")
    assert tokeru.Puzzle(tokeru.convert(puzzle)) == puzzle == pickle.loads(pickle.dumps(puzzle))
    assert b"<svg" in tokeru.render(puzzle)
    if kind not in MOVERS:
        assert tokeru.count(puzzle).count >= 1


@pytest.mark.parametrize("verb", ["solve", "count", "hint", "grade"])
def test_records_are_the_command_lines(verb, records_of):
    puzzles = [KINDS[kind]["examples"][0] for kind in ("sudoku", "slitherlink", "cryptarithm", "akari", "puyo")]
    expected = records_of(f"{verb} - --jobs 1", given="".join(map(tokeru.convert, puzzles)))
    results = [getattr(tokeru, verb)(puzzle, jobs=1) for puzzle in puzzles]
    assert [timeless(result.to_dict()) for result in results] == list(map(timeless, expected))
    for result, record in zip(results, expected):
        assert all(getattr(result, key) == value for key, value in timeless(record).items())


def test_a_seed_gives_the_command_lines_puzzles(records_of):
    made = tokeru.generate("sudoku", level="easy", count=3, seed=2**60, symmetry="none")
    expected = records_of(f"generate sudoku --level easy --count 3 --symmetry none --seed {2**60}")
    assert [puzzle.to_dict() for puzzle in made] == expected
    assert tokeru.generate("sudoku", level="easy", seed=2**60, symmetry="none", exclude=made[0]) == made[1:2]
    assert tokeru.generate("sudoku", size=6) != tokeru.generate("sudoku", size=(6, 6))


def test_generate_takes_a_picture_and_says_when_it_falls_short(root):
    [kite] = tokeru.generate("nonogram", picture=(root / "examples/nonogram/kite.png").read_bytes())
    assert tokeru.solve(kite).unique
    with pytest.raises(tokeru.GenerateError) as caught:
        tokeru.generate("queens", size=4, count=500, seed=1)
    assert 0 < len(pickle.loads(pickle.dumps(caught.value)).puzzles) < 500


def test_the_flags_of_solve(grid):
    assert tokeru.solve(OPEN_GRID).unique is False
    assert tokeru.solve(OPEN_GRID, first=True).unique is None
    assert len(tokeru.solve(OPEN_GRID, all=True).solutions) == tokeru.count(OPEN_GRID).count == 72
    assert tokeru.solve(grid, explain=True).steps
    best = tokeru.solve("8 6 7/2 5 4/3 0 1", optimal="moves", engine="idastar")
    assert (best.length, best.optimal) == (31, True)


def test_limits_give_unknown():
    queens = {"kind": "queens", "n": 25}
    assert tokeru.count(queens, node_limit=100).limit == "nodes"
    for seconds in (0, 0.05):
        stopped = tokeru.count(queens, time_limit=seconds)
        assert (stopped.status, stopped.limit, stopped.count) == ("unknown", "time", None)


def test_results_are_plain_values(grid):
    solved = tokeru.solve(grid)
    assert (solved.length, solved.error, solved.level) == (None, None, None)
    assert repr(solved).startswith(f"SolveResult(kind='sudoku', status='solved', solution='{solved.solution}'")
    assert json.loads(json.dumps(solved.to_dict())) == solved.to_dict()
    with pytest.raises(AttributeError, match="solutoin"):
        _ = solved.solutoin
    again = pickle.loads(pickle.dumps(solved))
    assert (type(again), again, str(again), again.unique) == (tokeru.SolveResult, solved, str(solved), True)


def test_a_large_count_is_an_int():
    side = 20
    counted = tokeru._results.from_record(tokeru.CountResult, {"count": str(math.factorial(side))})
    assert counted.count == math.factorial(side) > 2**53


def test_sentences_follow_the_language(grid):
    assert tokeru.hint(grid).reason.isascii()
    japanese = tokeru.hint(grid, lang="ja")
    assert not japanese.reason.isascii() and not japanese.text.isascii()
    assert "move" not in tokeru.hint(grid, stage=1).stages


def test_certificates(grid):
    certified = tokeru.certify(grid)
    assert certified.claim == tokeru.verify(grid, certified.certificate).claim == "unique"
    assert not tokeru.verify("." + grid[1:].replace("2", ".", 1), certified.certificate)


def test_a_solution_is_shortened():
    level = {"kind": "sokoban", "board": ["######", "#@ $.#", "######"], "solution": "rlrR"}
    assert tokeru.optimise(level, by="moves").solution == "rR"


def test_a_book_is_made_from_a_plan_and_its_files():
    plan = 'title = "Sums"\n[[section]]\nfile = "sum.txt"\nrules = false'
    book = tokeru.book(plan, {"sum.txt": "SEND+MORE=MONEY"})
    assert book.file.startswith(b"%PDF")
    assert book.puzzles[0].solution["M"] == 1
    with pytest.raises(tokeru.InputError) as refused:
        tokeru.book(plan)
    assert refused.value.line == 3


def test_compare_assist_and_render(root, grid):
    compared = tokeru.compare("1 2 3/4 0 6/7 5 8", engines=["bfs", "astar"])
    assert [(each["engine"], each["length"]) for each in compared.engines] == [("bfs", 2), ("astar", 2)]
    [draft] = tokeru.read_file(root / "examples/pencil/draft.txt")
    assert tokeru.solve(tokeru.assist(draft).repair["puzzle"]).unique
    assert tokeru.render(grid, "png").startswith(b"\x89PNG")
    assert tokeru.render(grid, "pdf").startswith(b"%PDF")
    assert tokeru.render(grid, solution=True) != tokeru.render(grid)


def test_surveys_are_the_command_lines(records_of):
    rows = tokeru.survey("klondike", piles=3, ranks=range(3, 5), deals=20, seed=1)
    expected = records_of("survey klondike --piles 3 --ranks 3-4 --deals 20 --seed 1")
    assert [timeless(row.to_dict()) for row in rows] == list(map(timeless, expected))
    assert tokeru.survey("sliding", size="2x3", samples=10, seed=1)[0].positions == 360


def test_what_only_one_kind_has(root):
    [stairs] = tokeru.read_file(root / "examples/puyo/stairs.txt")
    [draft] = tokeru.read_file(root / "examples/puyo/draft.txt")
    assert tokeru.puyo.fire(stairs).chains == 3
    assert tokeru.puyo.longest(draft).chains == 2
    assert tokeru.solve(tokeru.puyo.repair(draft).repairs[0]["puzzle"]).unique
    assert len(tokeru.puyo.sequence(1)) == 256
    reduced = tokeru.puyo.reduce([4, 5, 6, 4, 5, 6])
    assert tokeru.check(reduced, reduced.solution)
    assert sum(tokeru.sliding.census("2x3").states_by_depth) == 360


@pytest.mark.parametrize("kind", MOVERS)
def test_a_solution_is_played_move_by_move(kind):
    start = KINDS[kind]["examples"][0]
    solution = tokeru.solve(start).solution
    position = start
    for move in solution.split() if kind == "klondike" else solution:
        assert not tokeru.is_finished(position)
        assert tokeru.play(position, tokeru.moves(position)[0]) != position
        position = tokeru.play(position, move)
    assert tokeru.is_finished(position) and tokeru.moves(position) == []
    with pytest.raises(tokeru.InputError):
        tokeru.play(start, "no move")


def test_everything_public_has_a_docstring():
    for module in (tokeru, tokeru.puyo, tokeru.sliding):
        for name in module.__all__:
            value = getattr(module, name)
            if inspect.isfunction(value) or inspect.isclass(value):
                assert value.__doc__, name
