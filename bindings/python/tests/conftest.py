"""The tests run against an installed wheel, and read the examples and the guide from the checkout."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
CACHE = tempfile.TemporaryDirectory()
os.environ["TOKERU_CACHE"] = CACHE.name


def pytest_unconfigure():
    CACHE.cleanup()


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def grid():
    return ".2..6.....7.14....3498..1....478....5.......3....314....8..6537....15.6.....7..2."


@pytest.fixture
def records_of():
    """The records that the command line prints: the program in TOKERU, or else the wheel's."""
    program = [os.environ["TOKERU"]] if "TOKERU" in os.environ else [sys.executable, "-m", "tokeru"]

    def run(line, given=""):
        command = [*program, *line.split(), "--json", "--lang", "en"]
        output = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", check=False).stdout
        return [json.loads(line) for line in output.splitlines()]

    return run
