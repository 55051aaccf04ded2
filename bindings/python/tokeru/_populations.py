"""The functions that take a kind and no puzzle: they make puzzles, or measure many."""

from __future__ import annotations

import base64
import os
from collections.abc import Generator, Iterable, Mapping
from typing import Any, Literal

from . import _native, _service
from ._errors import GenerateError
from ._puzzle import Puzzle, PuzzleLike
from ._results import SurveyResult, from_record
from ._types import Level, Size

_LARGEST_ORDER = 2**32 - 1


def kinds(*, lang: str | None = None) -> dict[str, dict[str, Any]]:
    """Describes each kind by name: `title`, `engines`, `formats`, `examples`, and the `options` of `generate`."""
    described = _service.call("kinds", {"lang": lang}, searches=False)["kinds"]
    return {kind["kind"]: {**kind, "examples": list(map(Puzzle, kind["examples"]))} for kind in described}


def _seed(given: int | None) -> int:
    return int.from_bytes(os.urandom(4), "big") if given is None else given


def _puzzles(order: _native.Order) -> Generator[Puzzle, None, None]:
    try:
        while (puzzle := order.take()) is not None:
            yield Puzzle(puzzle)
    finally:
        order.close()


def generate_many(
    kind: str,
    *,
    count: int | None = None,
    seed: int | None = None,
    level: Level | None = None,
    size: Size | None = None,
    exclude: Iterable[PuzzleLike] = (),
    **options: Any,
) -> Generator[Puzzle, None, None]:
    """Yields the puzzles of `generate` as they are made. Without a `count`, it goes on for as long as it is asked.

    Closing or dropping the generator stops the work.
    """
    excluded = [exclude] if isinstance(exclude, (str, bytes, Mapping, Puzzle)) else exclude
    if isinstance(options.get("picture"), bytes):
        options["picture"] = base64.b64encode(options["picture"]).decode()
    keywords = {
        "kind": kind,
        "count": _LARGEST_ORDER if count is None else count,
        "seed": _seed(seed),
        "level": level,
        "size": size,
        "exclude": [each if isinstance(each, (str, bytes)) else Puzzle(each) for each in excluded],
    }
    return _puzzles(_native.Order({**keywords, **options}))


def generate(
    kind: str,
    *,
    count: int = 1,
    seed: int | None = None,
    level: Level | None = None,
    size: Size | None = None,
    exclude: Iterable[PuzzleLike] = (),
    **options: Any,
) -> list[Puzzle]:
    """Makes new puzzles on all cores, each with its `id`, `solution`, `level`, `score` and `seed`.

    A seed gives the same puzzles as it does on the command line, and the default is a random one. `size` is "WxH", a
    side, or `(width, height)`. None of `exclude` comes again, even turned or mirrored. The other options are the
    `Limits`, and the kind's own, such as `symmetry` and `clues`, which `kinds` lists. Where a flag takes a file, the
    option takes its text, or its bytes for a `picture`.

    It raises `GenerateError` if the order is impossible or a limit runs out.
    """
    made: list[Puzzle] = []
    try:
        made.extend(generate_many(kind, count=count, seed=seed, level=level, size=size, exclude=exclude, **options))
    except GenerateError as error:
        error.puzzles = made
        raise
    return made


def survey(kind: Literal["klondike", "sliding"], *, seed: int | None = None, **options: Any) -> list[SurveyResult]:
    """Measures a population of random puzzles on all cores, with the options and the records of `tokeru survey`.

    For "klondike", it gives the win rate of `deals` random deals, or of all with `exact`. Each of `draw`, `black`,
    `red`, `piles`, `ranks` and `redeals` is a number or several, and there is a result for each game that they span.
    For "sliding", there is a result for each way of generating. The default seed is a random one.
    """
    # The records state the limit, so the default is named.
    options.setdefault("memory_limit", "4G")
    records = _service.call("survey", dict(options, kind=kind, seed=_seed(seed)))["records"]
    return [from_record(SurveyResult, record) for record in records]
