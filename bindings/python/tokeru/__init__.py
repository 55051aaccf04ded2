"""Solves, proves, grades, generates and measures puzzles.

    >>> import tokeru
    >>> tokeru.solve("SEND+MORE=MONEY").solution["M"]
    1

A puzzle is a `Puzzle`, a record as a dict, or a text in any format. A text is never taken for the name of a file, and
`read_file` reads those. The command line's flags are keyword arguments: `Options` lists those that every verb takes.
"""

from . import _native, puyo, sliding
from ._batches import check_many, count_many, grade_many, hint_many, solve_many
from ._books import Book, book
from ._errors import GenerateError, InputError, InputWarning
from ._formats import convert, read, read_file, render, to_pandas
from ._populations import generate, generate_many, kinds, survey
from ._puzzle import Puzzle, PuzzleLike
from ._results import (
    CertifyResult,
    CheckResult,
    CompareResult,
    CountResult,
    GradeResult,
    HintResult,
    Result,
    SolveResult,
    SurveyResult,
    VerifyResult,
)
from ._types import Cell, Fault, Level, Limits, Options
from ._verbs import (
    assist,
    certify,
    check,
    compare,
    count,
    grade,
    hint,
    is_finished,
    moves,
    optimise,
    play,
    solve,
    verify,
)

__version__: str = _native.VERSION

__all__ = [
    "Book",
    "Cell",
    "CertifyResult",
    "CheckResult",
    "CompareResult",
    "CountResult",
    "Fault",
    "GenerateError",
    "GradeResult",
    "HintResult",
    "InputError",
    "InputWarning",
    "Level",
    "Limits",
    "Options",
    "Puzzle",
    "PuzzleLike",
    "Result",
    "SolveResult",
    "SurveyResult",
    "VerifyResult",
    "assist",
    "book",
    "certify",
    "check",
    "check_many",
    "compare",
    "convert",
    "count",
    "count_many",
    "generate",
    "generate_many",
    "grade",
    "grade_many",
    "hint",
    "hint_many",
    "is_finished",
    "kinds",
    "moves",
    "optimise",
    "play",
    "puyo",
    "read",
    "read_file",
    "render",
    "sliding",
    "solve",
    "solve_many",
    "survey",
    "to_pandas",
    "verify",
]
