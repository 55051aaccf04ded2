"""The service's calls that answer in JSON, and the keys that its records may have."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from . import _native
from ._errors import InputError, warn

# The keys of each of the schema's definitions, once one has been asked for.
_KEYS: dict[str, set[str]] = {}


def call(name: str, keywords: Mapping[str, object], *puzzle: object, searches: bool = True) -> dict[str, Any]:
    """The answer of a call, whose error is raised and whose warnings are given."""
    answer: dict[str, Any] = json.loads(_native.call(name, puzzle, keywords, searches))
    if answer.get("status") == "error":
        raise InputError(answer["error"], answer["cause"], answer.get("line"), answer.get("column"))
    for warning in answer.pop("warnings", ()):
        warn(warning)
    return answer


def _keys(definition: dict[str, Any]) -> set[str]:
    by_kind = [rule["then"] for rule in definition.get("allOf", ())]
    parts = [definition, *by_kind, *definition.get("oneOf", ())]
    return {key for part in parts for key in part.get("properties", ())}


def _definitions() -> dict[str, set[str]]:
    if not _KEYS:
        definitions = json.loads(_native.schema())["$defs"]
        _KEYS.update({name: _keys(definition) for name, definition in definitions.items()})
    return _KEYS


def is_puzzle_key(key: str) -> bool:
    """Whether a puzzle of some kind may have the key."""
    return key == "answer" or key in _definitions()["puzzle"]


def is_result_key(key: str) -> bool:
    """Whether some result may have the key."""
    return any(key in keys for name, keys in _definitions().items() if name != "puzzle")
