"""The verbs on many puzzles: lazily, in order, and on all cores."""

from __future__ import annotations

import itertools
from collections.abc import Generator, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeVar, Union

from . import _native
from ._errors import InputError
from ._puzzle import PuzzleLike
from ._results import CheckResult, CountResult, GradeResult, HintResult, Result, SolveResult
from ._types import Metric, Options

if TYPE_CHECKING:
    from typing_extensions import Unpack

R = TypeVar("R", bound=Result)
Puzzles = Iterable[Union[PuzzleLike, InputError]]


def _items(many: Any) -> Iterator[object]:
    """The items of an iterable, or the rows of a pandas table."""
    if isinstance(many, (str, bytes, Mapping)):
        raise TypeError(f"a batch takes an iterable such as a list, not one {type(many).__name__}")
    if hasattr(many, "itertuples"):
        keys = list(many.columns)
        return (dict(zip(keys, row)) for row in many.itertuples(index=False, name=None))
    items: Iterator[object] = iter(many)
    return items


def _pairs(puzzles: Iterator[object], answers: Iterator[object]) -> Iterator[tuple[object, object]]:
    nothing = object()
    for puzzle, answer in itertools.zip_longest(puzzles, answers, fillvalue=nothing):
        if puzzle is nothing or answer is nothing:
            raise ValueError("there must be as many answers as puzzles")
        yield puzzle, answer


def _results(cls: type[R], batch: _native.Batch) -> Generator[R, None, None]:
    try:
        while (reports := batch.take()) is not None:
            yield from map(cls, reports)
    finally:
        batch.close()


def solve_many(
    puzzles: Puzzles,
    *,
    first: bool = False,
    all: bool = False,
    explain: bool = False,
    optimal: Metric | None = None,
    engine: str | None = None,
    **options: Unpack[Options],
) -> Generator[SolveResult, None, None]:
    """Yields the result of `solve` for each puzzle, in order.

    `puzzles` is any iterable, even an endless one, or a pandas table. It is read a little ahead of the results, on the
    thread that takes them. A bad puzzle has the `status` "error", and the batch goes on. Closing or dropping the
    generator stops the work.
    """
    keywords = dict(options, first=first, all=all, explain=explain, optimal=optimal, engine=engine)
    return _results(SolveResult, _native.Batch("solve", _items(puzzles), False, keywords))


def count_many(puzzles: Puzzles, **options: Unpack[Options]) -> Generator[CountResult, None, None]:
    """Yields the result of `count` for each puzzle, in the manner of `solve_many`."""
    return _results(CountResult, _native.Batch("count", _items(puzzles), False, options))


def grade_many(puzzles: Puzzles, **options: Unpack[Options]) -> Generator[GradeResult, None, None]:
    """Yields the result of `grade` for each puzzle, in the manner of `solve_many`."""
    return _results(GradeResult, _native.Batch("grade", _items(puzzles), False, options))


def hint_many(
    puzzles: Puzzles, *, stage: int | None = None, fair: bool = False, **options: Unpack[Options]
) -> Generator[HintResult, None, None]:
    """Yields the result of `hint` for each puzzle, in the manner of `solve_many`."""
    keywords = dict(options, stage=stage, fair=fair)
    return _results(HintResult, _native.Batch("hint", _items(puzzles), False, keywords))


def check_many(
    puzzles: Puzzles, answers: Iterable[Any] | None = None, **options: Unpack[Options]
) -> Generator[CheckResult, None, None]:
    """Yields the result of `check` for each puzzle and its answer, in the manner of `solve_many`.

    Without `answers`, each record's own `answer` is judged.
    """
    items = _items(puzzles) if answers is None else _pairs(_items(puzzles), _items(answers))
    return _results(CheckResult, _native.Batch("check", items, answers is not None, options))
