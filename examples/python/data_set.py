"""Makes a graded data set of Sudoku, loads it again with pandas, and scores a player on it.

Usage: python data_set.py FILE.jsonl [PUZZLES_A_LEVEL]
"""

import json
import sys
from pathlib import Path

import pandas as pd

import tokeru

LEVELS: list[tokeru.Level] = ["easy", "medium", "hard"]
SEED = 1


def write(path: Path, count: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        for level in LEVELS:
            for puzzle in tokeru.generate_many("sudoku", level=level, count=count, seed=SEED):
                print(json.dumps(puzzle.to_dict()), file=file)


def load(path: Path) -> pd.DataFrame:
    # Left to guess, pandas takes a solution's 81 digits for a number.
    return pd.read_json(path, lines=True, dtype=False, precise_float=True)


def are_peers(one: int, other: int) -> bool:
    same_box = one // 27 == other // 27 and one % 9 // 3 == other % 9 // 3
    return one // 9 == other // 9 or one % 9 == other % 9 or same_box


def naive_answer(grid: str) -> str:
    """The player to be scored, where a model would stand. It fills each cell that has only one digit left."""
    cells = list(grid)
    is_stuck = False
    while not is_stuck:
        is_stuck = True
        for cell in (cell for cell in range(81) if cells[cell] == "."):
            left = set("123456789") - {cells[other] for other in range(81) if are_peers(cell, other)}
            if len(left) == 1:
                cells[cell] = left.pop()
                is_stuck = False
    return "".join(cells)


def main(path: Path, count: int) -> None:
    write(path, count)
    table = load(path)
    answers = table["grid"].map(naive_answer)
    table["reward"] = [float(result.correct) for result in tokeru.check_many(table, answers)]
    by_level = table.groupby("level", sort=False)
    print(by_level.agg(puzzles=("id", "nunique"), score=("score", "mean"), reward=("reward", "mean")))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 100)
