"""A game in another language: it keeps one Tokeru process open for each verb, and trades a line of JSON for a line.

python3 examples/embed.py [PATH TO TOKERU]
"""

import json
import subprocess
import sys
from typing import Any

Record = dict[str, Any]


class Tokeru:
    """One verb, such as solve, hint or grade."""

    def __init__(self, program: str, verb: str) -> None:
        command = [program, verb, "-", "--json", "--time-limit", "10"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def ask(self, puzzle: Record) -> Record:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(puzzle), file=self.process.stdin, flush=True)
        answer: Record = json.loads(self.process.stdout.readline())
        if answer["status"] == "error":
            raise ValueError(answer["error"])
        return answer

    def close(self) -> None:
        self.process.communicate()


def main(program: str = "tokeru") -> None:
    solve, hint, grade = (Tokeru(program, verb) for verb in ("solve", "hint", "grade"))

    tiles: Record = {"kind": "sliding", "tiles": [[1, 2, 3], [0, 4, 6], [7, 5, 8]], "progress": ""}
    print("level:", grade.ask(tiles)["level"])
    while (step := hint.ask(tiles))["status"] == "hint":
        tiles["progress"] += step["move"]
    print("by hints:", tiles["progress"], step["status"])
    print("money:", solve.ask({"kind": "cryptarithm", "equation": "SEND+MORE=MONEY"})["solution"]["Y"])

    # A Puyo field without a goal gets the bot's move.
    column, rotation = hint.ask({"kind": "puyo", "field": ["RG....", "RRG..B"], "pairs": ["RY", "BB"]})["move"]
    print(f"bot: column {column}, rotation {rotation}")

    for verb in (solve, hint, grade):
        verb.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
