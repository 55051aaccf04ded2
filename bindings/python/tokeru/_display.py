"""Records as `repr` shows them."""

from __future__ import annotations

import reprlib
from typing import Any

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = 90
_BRIEF.maxlist = 10
_BRIEF.maxdict = 10
_BRIEF.maxlevel = 3


def described(value: object, record: dict[str, Any]) -> str:
    """The class of a value with the keys of its record. Long values are cut short."""
    keys = (f"{key}={_BRIEF.repr(held)}" for key, held in record.items() if held is not None)
    return f"{type(value).__name__}({', '.join(keys)})"
