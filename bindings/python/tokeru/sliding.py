"""What only sliding tiles have."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._results import Result, from_record
from ._service import call
from ._types import Limits, Size

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["census"]


def census(size: Size, **limits: Unpack[Limits]) -> Result:
    """Counts a board's positions as `states_by_depth`, from a goal with the blank in a corner."""
    return from_record(Result, call("sliding census", dict(limits, size=size)))
