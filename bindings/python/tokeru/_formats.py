"""Puzzles from and to texts, files, pictures and tables."""

from __future__ import annotations

import base64
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _native, _service
from ._errors import InputError
from ._puzzle import Puzzle, PuzzleLike
from ._results import Result
from ._types import Metric, Options

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _read(text: str | bytes, source: str | None, keep_errors: bool, options: Options) -> list[Any]:
    items: list[Puzzle | InputError] = []
    for item in _native.read(text, options):
        if isinstance(item, InputError):
            item.source = source
            if not keep_errors:
                raise item
            items.append(item)
        else:
            items.append(Puzzle(item))
    return items


@overload
def read(text: str | bytes, *, keep_errors: Literal[False] = False, **options: Unpack[Options]) -> list[Puzzle]: ...
@overload
def read(text: str | bytes, *, keep_errors: bool, **options: Unpack[Options]) -> list[Puzzle | InputError]: ...
def read(text: str | bytes, *, keep_errors: bool = False, **options: Unpack[Options]) -> list[Any]:
    """Reads every puzzle in a text or in a file's bytes, of any kinds and formats.

    The first bad puzzle raises its `InputError`. With `keep_errors`, each stands in its puzzle's place in the list
    instead, and a batch gives it a result with the `status` "error".
    """
    return _read(text, None, keep_errors, options)


@overload
def read_file(
    path: str | os.PathLike[str], *, keep_errors: Literal[False] = False, **options: Unpack[Options]
) -> list[Puzzle]: ...
@overload
def read_file(
    path: str | os.PathLike[str], *, keep_errors: bool, **options: Unpack[Options]
) -> list[Puzzle | InputError]: ...
def read_file(path: str | os.PathLike[str], *, keep_errors: bool = False, **options: Unpack[Options]) -> list[Any]:
    """Reads every puzzle in a file, as `read` does. No other function opens a file that it is given."""
    source = os.fsdecode(path)
    with open(source, "rb") as file:
        content = file.read()
    options.setdefault("name", source)
    return _read(content, source, keep_errors, options)


def convert(
    puzzle: PuzzleLike,
    to: str = "jsonl",
    *,
    solve: bool = False,
    optimal: Metric | None = None,
    **options: Unpack[Options],
) -> str:
    """Writes a puzzle in `jsonl`, or in one of the `formats` that `kinds` lists for its kind.

    `solve` and `optimal` add a solution, where the format holds one. What it cannot hold gives an `InputWarning`.
    """
    keywords = dict(options, to=to, solve=solve, optimal=optimal)
    return str(_service.call("convert", keywords, puzzle, searches=solve or optimal is not None)["text"])


def render(
    puzzle: PuzzleLike,
    format: Literal["svg", "png", "pdf"] = "svg",
    *,
    solution: bool = False,
    **options: Unpack[Options],
) -> bytes:
    """Draws a puzzle or its `solution`, and returns the bytes of the file. A PDF has both."""
    keywords = dict(options, format=format, solution=solution)
    return base64.b64decode(_service.call("render", keywords, puzzle)["file"])


def to_pandas(items: Iterable[Puzzle | Result | InputError]) -> Any:
    """Makes a `pandas.DataFrame` with a row for each record. It needs pandas, which nothing else here does.

    Texts stay texts and whole numbers stay whole, even where some rows lack a key. Each row of a table of puzzles is
    that puzzle again for any verb, and so is the table for a batch.
    """
    import importlib

    pandas = importlib.import_module("pandas")
    types = {bool: "boolean", int: "Int64", float: "float64", str: "string"}
    records = [item.to_dict() for item in items]
    columns = {}
    for key in dict.fromkeys(key for record in records for key in record):
        values = [record.get(key) for record in records]
        found = {type(value) for value in values if value is not None}
        dtype = types.get(found.pop(), "object") if len(found) == 1 else "object"
        try:
            columns[key] = pandas.Series(values, dtype=dtype)
        except (OverflowError, TypeError):
            # A user's id may be past the range of Int64.
            columns[key] = pandas.Series(values, dtype="object")
    return pandas.DataFrame(columns)
