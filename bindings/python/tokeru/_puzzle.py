"""A puzzle that has been read and found well formed."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import Any, Protocol, Union

from . import _native, _service
from ._display import described
from ._errors import InputError


def _frozen(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((key, _frozen(held)) for key, held in value.items())
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    plain: Hashable = value
    return plain


class Puzzle(_native.Puzzle):
    """A puzzle of any kind, which never changes. `Puzzle(text_or_dict, **options)` reads exactly one.

    The keys of its record are its attributes, such as `id`, `grid`, `solution`, `level` and `score`, and one that it
    lacks is None. `to_dict()` gives the record, and `str()` draws the board. Two puzzles are equal if their records
    are. In Jupyter, a puzzle shows as a picture.
    """

    __module__ = "tokeru"
    __slots__ = ()

    def __getattr__(self, key: str) -> Any:
        if not key.startswith("_"):
            record = self.to_dict()
            if key in record or _service.is_puzzle_key(key):
                return record.get(key)
        raise AttributeError(f"no puzzle has the key {key!r}")

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self.to_dict()})

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(_frozen(self.to_dict()))

    def __reduce__(self) -> tuple[type[Puzzle], tuple[dict[str, Any]]]:
        return type(self), (self.to_dict(),)

    def __repr__(self) -> str:
        return described(self, self.to_dict())

    def _repr_svg_(self) -> str | None:
        try:
            return str(_service.call("render", {}, self)["text"])
        except InputError:
            # It is too large to be drawn, so Jupyter shows its `repr`.
            return None


class Row(Protocol):
    """Whatever can give a record, as a row of a pandas table can."""

    def to_dict(self) -> Mapping[Any, Any]:
        """The record."""


PuzzleLike = Union[Puzzle, str, bytes, Mapping[str, Any], Row]
"""A `Puzzle`, a text in any format, the bytes of a file, a record, or a row of a table of records."""
