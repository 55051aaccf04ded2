"""A whole book from a plan."""

from __future__ import annotations

import base64
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from . import _service
from ._puzzle import Puzzle
from ._types import Limits

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Book:
    """The bytes of a PDF, its puzzles in their order, and the number of its pages."""

    file: bytes = field(repr=False)
    puzzles: list[Puzzle] = field(repr=False)
    pages: int


def book(
    plan: str,
    files: Mapping[str, str | bytes] | None = None,
    *,
    seed: int | None = None,
    **limits: Unpack[Limits],
) -> Book:
    """Makes a book from the TOML text of a plan. `files` has the content of each file that the plan names.

    Whatever keeps the book from being made raises an `InputError` with the plan's line. The limits are for each puzzle.
    """
    contents = {name: file.encode() if isinstance(file, str) else file for name, file in (files or {}).items()}
    encoded = {name: base64.b64encode(content).decode() for name, content in contents.items()}
    answer = _service.call("book", dict(limits, plan=plan, files=encoded, seed=seed))
    return Book(base64.b64decode(answer["file"]), [Puzzle(record) for record in answer["puzzles"]], answer["pages"])
