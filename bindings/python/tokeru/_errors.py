"""What Tokeru raises and warns of. The native module finds these by their names."""

from __future__ import annotations

import sys
import warnings
from types import FrameType
from typing import Any


class InputError(ValueError):
    """A bad puzzle or a bad option. Its text names the place and the cause.

    `cause` is "malformed", "too-large" or "unsupported". `line` and `column` count from 1, and are None where there is
    no text to point into, as for a dict or an option. `source` is the file, if the puzzle came from one.
    """

    __module__ = "tokeru"

    def __init__(
        self, message: str, cause: str = "malformed", line: int | None = None, column: int | None = None
    ) -> None:
        super().__init__(message)
        self.cause = cause
        self.line = line
        self.column = column
        self.source: str | None = None

    def __str__(self) -> str:
        return f"{self.source}: {self.args[0]}" if self.source else str(self.args[0])

    def to_dict(self) -> dict[str, Any]:
        """Its record, as the command line writes it."""
        place = {"line": self.line, "column": self.column, "source": self.source}
        known = {key: value for key, value in place.items() if value is not None}
        return {"status": "error", "error": self.args[0], "cause": self.cause, **known}


class GenerateError(RuntimeError):
    """Not all the puzzles could be made: the order is impossible, or a limit ran out.

    `puzzles` holds those that `generate` had made by then.
    """

    __module__ = "tokeru"

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.puzzles: list[Any] = []


class InputWarning(UserWarning):
    """Something that was accepted but may not be meant, such as an unknown key in a record."""

    __module__ = "tokeru"


def warn(message: str) -> None:
    """Warns at the line that called into the package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
        level += 1
    warnings.warn(message, InputWarning, stacklevel=level)
