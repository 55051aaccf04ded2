"""The types of keyword arguments, and of the values within results."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypedDict, Union

# stubtest takes a Literal of several values for a Union, and then misses that at run time.
Level = Union[Literal["easy"], Literal["medium"], Literal["hard"], Literal["expert"]]  # noqa: PYI030
Metric = Union[Literal["moves"], Literal["pushes"]]  # noqa: PYI030
Size = Union[str, int, Sequence[int]]


class Limits(TypedDict, total=False):
    """The keyword arguments of every function that searches. None stands for the default.

    time_limit: the seconds for each puzzle. When a limit runs out, the status is "unknown".
    node_limit: the nodes for each puzzle. Unlike time, this gives the same result on every machine.
    memory_limit: the memory for all of a call's searches, as bytes or a text such as "500M". The default is "4G".
    jobs: the number of threads. The default is all cores.
    lang: the language of sentences, "en" or "ja". The default is "en".
    """

    time_limit: float | None
    node_limit: int | None
    memory_limit: int | str | None
    jobs: int | None
    lang: str | None


class Options(Limits, total=False):
    """The keyword arguments of every function that takes a puzzle: the `Limits`, and how to read a text or a dict.

    kind: the kind of puzzle, where the content leaves a doubt.
    name: the name of the file that a text came from, whose extension may name the format.

    The others are the kinds' own flags, for what the input does not state: Sudoku's `box` and `zero`, a cryptarithm's
    `base`, Klondike's `draw`, `redeals`, `worry_back` and `partial_runs`, a nonogram's `clue_order`, the `seed` of the
    queens' local search, and the `goal` of sliding tiles. A `Puzzle` is read already, so they do not change it.
    """

    kind: str | None
    name: str | None
    box: Size | None
    zero: str | None
    base: int | None
    draw: int | None
    redeals: int | None
    worry_back: bool | None
    partial_runs: bool | None
    clue_order: str | None
    seed: int | None
    goal: str | None


class Cell(TypedDict):
    """A cell of a board. Both numbers count from 1."""

    row: int
    column: int


class Fault(TypedDict):
    """One way in which an answer breaks the rules. A kind may add keys of its own."""

    rule: str
    at: list[Cell]
    message: str
