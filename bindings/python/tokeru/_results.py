"""The results of the verbs. Each holds its record as the service made it, and converts a key when it is asked for."""

from __future__ import annotations

import base64
import copy
from typing import Any, Generic, Literal, TypeVar, overload

from . import _native, _service
from ._display import described
from ._types import Cell, Fault, Level

T = TypeVar("T")
R = TypeVar("R", bound="Result")


class _Stored:
    """A record that is made of Python's values already."""

    def __init__(self, record: dict[str, Any], text: str) -> None:
        self._record = record
        self._text = text

    def get(self, key: str) -> Any:
        return copy.deepcopy(self._record.get(key))

    def to_dict(self) -> dict[str, Any]:
        return copy.deepcopy(self._record)

    def text(self) -> str:
        return self._text


def from_record(cls: type[R], record: dict[str, Any]) -> R:
    """The result of a record, whose `text` is the verdict for people."""
    text = record.pop("text", "")
    return cls(_Stored(record, text))


class Key(Generic[T]):
    """The attribute for a key of the record."""

    def __init__(self, meaning: str) -> None:
        self.__doc__ = meaning

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, result: None, owner: type) -> Key[T]: ...
    @overload
    def __get__(self, result: Result, owner: type) -> T: ...
    def __get__(self, result: Result | None, owner: type) -> Any:
        return self if result is None else result._report.get(self._name)


class Integer(Key[T]):
    """The attribute for a whole number, which a record holds as a decimal string above 2**53."""

    def __get__(self, result: Result | None, owner: type) -> Any:
        value = super().__get__(result, owner)
        if not isinstance(value, str):
            return value
        # `int` refuses a text of more than 4,300 digits, which a count may have.
        from decimal import Decimal

        return int(Decimal(value))


class Result:
    """A result record, with its keys as attributes. A key that does not apply is None.

    The keys that only some kinds have are attributes too, such as a Sudoku grade's `techniques`. `to_dict()` gives the
    record as the command line writes it, and `str()` the verdict for people.
    """

    __slots__ = ("_report",)

    id: Key[Any] = Key("The puzzle's id.")
    kind: Key[str | None] = Key("The puzzle's kind.")
    status: Key[str] = Key('The verdict. It is "unknown" if a limit ran out, and "error" for a bad puzzle in a batch.')
    limit: Key[Literal["time", "memory", "nodes", "cancelled", "unseen"] | None] = Key(
        "The limit that left something open."
    )
    reason: Key[str | None] = Key("The reason for the verdict or the hint, where there is a plain one.")
    error: Key[str | None] = Key("What is wrong with a bad puzzle in a batch, and where.")
    line: Key[int | None] = Key("The line of the error, from 1.")
    column: Key[int | None] = Key("The column of the error, from 1.")

    def __init__(self, report: _native.Report | _Stored) -> None:
        self._report = report

    def to_dict(self) -> dict[str, Any]:
        """The record, as the command line writes it."""
        return self._report.to_dict()

    @property
    def text(self) -> str:
        """The verdict for people."""
        return self._report.text() or self.error or ""

    def __getattr__(self, key: str) -> Any:
        if not key.startswith("_"):
            value = self._report.get(key)
            if value is not None or _service.is_result_key(key) or key in self.to_dict():
                return value
        raise AttributeError(f"no result has the key {key!r}")

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self.to_dict()})

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result):
            return NotImplemented
        return self.to_dict() == other.to_dict()

    def __reduce__(self) -> tuple[Any, ...]:
        return from_record, (type(self), {**self.to_dict(), "text": self._report.text()})

    def __repr__(self) -> str:
        return described(self, self.to_dict())

    def __str__(self) -> str:
        return self.text or repr(self)


class SolveResult(Result):
    """What `solve` found. Its `status` is "solved", "unsolvable" or "unknown"."""

    __slots__ = ()

    solution: Key[Any] = Key("A solution, in the form of its kind.")
    unique: Key[bool | None] = Key("Whether it is the only one, or None if that is not settled.")
    other_solution: Key[Any] = Key("A second solution.")
    length: Key[int | None] = Key("The solution's moves or pushes.")
    optimal: Key[bool | None] = Key("True if no solution is shorter, or None if that is not proved.")
    lower_bound: Key[int | None] = Key("No solution is shorter than this.")
    solutions: Key[list[Any] | None] = Key("With `all`, the solutions that were found.")
    complete: Key[bool | None] = Key("With `all`, whether those are all.")
    steps: Key[list[dict[str, Any]] | None] = Key("With `explain`, the steps as a person would take them.")
    memory: Key[int | None] = Key("The most bytes that the search held.")
    nodes: Key[int | None] = Integer("The nodes searched.")
    seconds: Key[float | None] = Key("The time of the search, without building or loading tables.")


class CountResult(Result):
    """What `count` found. Its `status` is "counted" or "unknown"."""

    __slots__ = ()

    count: Key[int | None] = Integer("The number of solutions.")
    at_least: Key[int | None] = Integer("The solutions that were counted before a limit ran out.")
    nodes: Key[int | None] = Integer("The nodes searched.")
    seconds: Key[float | None] = Key("The time of the search.")


class CheckResult(Result):
    """The verdict on an answer. Its `status` is "correct" or "wrong", and it is true exactly if that is "correct"."""

    __slots__ = ()

    faults: Key[list[Fault] | None] = Key('What is wrong. An answer that cannot be read breaks the rule "malformed".')

    @property
    def correct(self) -> bool:
        """Whether the answer solves the puzzle."""
        return bool(self._report.get("status") == "correct")

    def __bool__(self) -> bool:
        return self.correct


class HintResult(Result):
    """The next step. Its `status` is "hint", "mistake", "solved", "ambiguous", "stuck", "unsolvable" or "unknown"."""

    __slots__ = ()

    at: Key[list[Cell] | None] = Key("The cells that it is about.")
    stages: Key[dict[str, Any] | None] = Key("Where to `look`, which `idea` applies, and the `move`.")
    faults: Key[list[Fault] | None] = Key("The mistakes.")


class GradeResult(Result):
    """A puzzle's difficulty. Its `status` is "graded", "ambiguous", "unsolvable" or "unknown"."""

    __slots__ = ()

    level: Key[Level | None] = Key("The level.")
    score: Key[float | None] = Key("A number that orders the puzzles of one kind. Higher is harder.")


class CompareResult(Result):
    """Several engines' results on one puzzle."""

    __slots__ = ()

    engines: Key[list[dict[str, Any]]] = Key("The result of each `engine`, without its solution.")


class CertifyResult(SolveResult):
    """What `solve` would give, with a certificate of the verdict."""

    __slots__ = ()

    claim: Key[str | None] = Key("What the certificate shows, or None if there is none.")

    @property
    def certificate(self) -> bytes | None:
        """The file that `verify` and `tokeru verify` read. The record holds it in base64."""
        encoded = self._report.get("certificate")
        return None if encoded is None else base64.b64decode(encoded)


class VerifyResult(Result):
    """The verdict on a certificate: "verified", "rejected" or "unknown". It is true exactly if that is "verified"."""

    __slots__ = ()

    claim: Key[str | None] = Key("What the certificate proves.")
    flaw: Key[str | None] = Key("The name of what is wrong with it.")

    def __bool__(self) -> bool:
        return self.status == "verified"


class SurveyResult(Result):
    """One row of a survey. The options that define the population are attributes too, such as `draw` and `ranks`."""

    __slots__ = ()

    seed: Key[int | None] = Integer("The seed of the sample.")
    deals: Key[int | None] = Integer("Klondike: the deals that were played.")
    won: Key[int | None] = Integer("Klondike: those that can be won.")
    lost: Key[int | None] = Integer("Klondike: those that are proved lost.")
    undecided: Key[int | None] = Integer("Klondike: those that a limit left open.")
    interval: Key[list[float] | None] = Key("Klondike: the 95% interval of the win rate, as `[low, high]`.")
    states_by_depth: Key[list[int] | None] = Key("Sliding tiles: the positions by their fewest moves.")
