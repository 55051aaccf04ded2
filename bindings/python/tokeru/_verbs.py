"""The verbs on one puzzle. Each raises `InputError` for a bad puzzle or option, and takes the `Options`."""

from __future__ import annotations

import base64
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

from . import _native, _service
from ._puzzle import Puzzle, PuzzleLike
from ._results import (
    CertifyResult,
    CheckResult,
    CompareResult,
    CountResult,
    GradeResult,
    HintResult,
    Result,
    SolveResult,
    VerifyResult,
    from_record,
)
from ._types import Metric, Options

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(
    puzzle: PuzzleLike,
    *,
    first: bool = False,
    all: bool = False,
    explain: bool = False,
    optimal: Metric | None = None,
    engine: str | None = None,
    **options: Unpack[Options],
) -> SolveResult:
    """Solves a puzzle, and proves the solution unique or shows a second where its kind has such a thing.

    `first` stops at the first solution, `all` lists them in `solutions`, and `explain` adds the `steps`. `optimal` asks
    for the proved fewest "moves" or "pushes". `engine` picks one of the algorithms that `kinds` lists.
    """
    keywords = dict(options, first=first, all=all, explain=explain, optimal=optimal, engine=engine)
    return SolveResult(_native.apply("solve", puzzle, keywords))


def optimise(puzzle: PuzzleLike, *, by: Metric | None = None, **options: Unpack[Options]) -> SolveResult:
    """Shortens the `solution` that a puzzle of moves comes with, `by` "moves" or "pushes". The other breaks ties.

    It goes on until `time_limit`, or without one until gains have become rare. The result is never longer.
    """
    return SolveResult(_native.apply("optimise", puzzle, dict(options, by=by)))


def count(puzzle: PuzzleLike, **options: Unpack[Options]) -> CountResult:
    """Counts all solutions."""
    return CountResult(_native.apply("count", puzzle, options))


def check(puzzle: PuzzleLike, answer: Any = ..., **options: Unpack[Options]) -> CheckResult:
    """Judges an answer as "correct" or "wrong", and points at what breaks which rule.

    The answer is a text, or a value in the form of `solution`. Any text is safe: one that cannot be read is wrong, as
    is an unfinished game, and none is taken for the name of a file. Without an answer, the record's own is judged.
    """
    keywords = options if answer is ... else dict(options, answer=answer)
    return CheckResult(_native.apply("check", puzzle, keywords))


def hint(puzzle: PuzzleLike, *, stage: int | None = None, fair: bool = False, **options: Unpack[Options]) -> HintResult:
    """Gives the next step from the puzzle's `progress` with its reason, or points at the mistake.

    `stage` 1 says only where to look, and 2 adds the idea. A `fair` hint uses only what a player can see.
    """
    return HintResult(_native.apply("hint", puzzle, dict(options, stage=stage, fair=fair)))


def grade(puzzle: PuzzleLike, **options: Unpack[Options]) -> GradeResult:
    """Measures difficulty: a `level`, a `score`, and what they rest on."""
    return GradeResult(_native.apply("grade", puzzle, options))


def assist(puzzle: PuzzleLike, **options: Unpack[Options]) -> Result:
    """Helps with a draft of Slitherlink or of a pencil genre.

    The result has what is `forced`, the `open_regions`, the `redundant` clues, a `conflict` or a `repair`.
    """
    return Result(_native.apply("assist", puzzle, options))


def compare(
    puzzle: PuzzleLike,
    *,
    engines: Sequence[str] | None = None,
    optimal: Metric | None = None,
    **options: Unpack[Options],
) -> CompareResult:
    """Runs several engines on a puzzle, by default all that its kind has. Without a limit, each gets 2 seconds."""
    keywords = dict(options, engines=engines, optimal=optimal)
    return from_record(CompareResult, _service.call("compare", keywords, puzzle))


def certify(
    puzzle: PuzzleLike,
    *,
    optimal: Metric | None = None,
    lemmas: Literal["all", "none"] = "all",
    **options: Unpack[Options],
) -> CertifyResult:
    """Solves a puzzle, and writes a `certificate` of the verdict that a stranger can check.

    With `lemmas="none"`, the proof rests on the rules alone.
    """
    keywords = dict(options, optimal=optimal, lemmas=lemmas)
    return from_record(CertifyResult, _service.call("certify", keywords, puzzle))


def verify(puzzle: PuzzleLike, certificate: bytes, **options: Unpack[Options]) -> VerifyResult:
    """Checks a certificate against its puzzle, by the plain rules and without any solver."""
    keywords = dict(options, certificate=base64.b64encode(certificate).decode())
    return from_record(VerifyResult, _service.call("verify", keywords, puzzle))


def moves(puzzle: PuzzleLike, **options: Unpack[Options]) -> list[str]:
    """Lists the legal moves of sliding tiles, Sokoban, Klondike or Puyo, after those in the puzzle's `progress`.

    There are none once the puzzle `is_finished`, or at a dead end.
    """
    return list(_native.moves(puzzle, options)["moves"])


def is_finished(puzzle: PuzzleLike, **options: Unpack[Options]) -> bool:
    """Tells whether the moves in the puzzle's `progress` solve it."""
    return bool(_native.moves(puzzle, options)["finished"])


def play(puzzle: PuzzleLike, move: str | Sequence[int], **options: Unpack[Options]) -> Puzzle:
    """Returns the puzzle with one more move in its `progress`. An illegal move raises an `InputError` that says why."""
    return Puzzle(_native.play(puzzle, move, options))
