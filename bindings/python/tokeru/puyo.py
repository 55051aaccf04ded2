"""What only Puyo Puyo has. The results have the keys of the commands' records."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ._puzzle import PuzzleLike
from ._results import Result, from_record
from ._service import call
from ._types import Limits, Options

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["fire", "longest", "reduce", "repair", "sequence"]


def fire(puzzle: PuzzleLike, **options: Unpack[Options]) -> Result:
    """Pops a field. The result has its `chains`, `score` and `links`, and the field that remains `after` them."""
    return from_record(Result, call("puyo fire", options, puzzle, searches=False))


def longest(puzzle: PuzzleLike, **options: Unpack[Options]) -> Result:
    """Finds the longest chain that the pairs can make: its `chains`, its `solution`, and whether it is `optimal`."""
    return from_record(Result, call("puyo longest", options, puzzle))


def repair(puzzle: PuzzleLike, *, intended: Any = None, **options: Unpack[Options]) -> Result:
    """Proposes `repairs`, each of which leaves a draft only its `intended` solution, by default the one it holds."""
    return from_record(Result, call("puyo repair", dict(options, intended=intended), puzzle))


def reduce(
    numbers: Sequence[int], *, partition: Sequence[Sequence[int]] | None = None, **limits: Unpack[Limits]
) -> Result:
    """Writes an instance of 3-PARTITION as a puzzle, which has a `solution` if a partition is given or found.

    The result's record is that of the puzzle, so any verb takes it. Its `text` tells what the search for a partition
    found.
    """
    return from_record(Result, call("puyo reduce", dict(limits, numbers=numbers, partition=partition)))


def sequence(seed: int) -> str:
    """Gives the 256 letters of the real game's 128 pairs, for a seed from 0 to 65,535."""
    return str(call("puyo sequence", {"seed": seed}, searches=False)["puyos"])
