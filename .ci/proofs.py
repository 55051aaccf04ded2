"""Has an outside checker, Matt Fredrikson's drup, accept the exported proof of every fill-in kind."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import drup  # type: ignore[import-untyped]

# The checker is verified rather than fast, so the boards are small.
SIZES = {"cryptarithm": "", "futoshiki": "5x5", "kenken": "5x5", "queens": "8x8", "skyscrapers": "5x5"}
MOVES = {"klondike", "puyo", "puyo-replay", "sliding", "sokoban"}


def is_accepted(formula: Path, proof: Path) -> bool:
    return bool(drup.check_proof_from_files(str(formula), str(proof)).outcome == drup.Outcome.VALID)


def main(tokeru: str, folder: Path) -> None:
    schema = json.loads(subprocess.check_output([tokeru, "schema"]))
    kinds = [one["properties"]["kind"]["const"] for one in schema["$defs"]["puzzle"]["oneOf"]]
    kinds = [kind for kind in kinds if kind not in MOVES]
    records = b'{"kind": "queens", "n": 3}\n'
    for kind in kinds:
        size = SIZES.get(kind, "6x6")
        order = ["generate", kind, "--seed", "1", "--json", *(["--size", size] if size else [])]
        records += subprocess.check_output([tokeru, *order])
    command = [tokeru, "certify", "-", "-o", str(folder / "all.cert"), "--export", str(folder), "--json"]
    subprocess.run(command, input=records, stdout=subprocess.DEVNULL, check=False)

    (folder / "empty.drat").write_text("0\n")
    needs_proof = 0
    for number, kind in enumerate(["unsolvable queens", *kinds], start=1):
        formula = folder / f"{number}.cnf"
        if not is_accepted(formula, folder / f"{number}.drat"):
            sys.exit(f"the proof of {kind} is not accepted")
        needs_proof += not is_accepted(formula, folder / "empty.drat")
    if needs_proof < len(kinds) // 2:
        sys.exit("the checker accepts most formulas without their proofs")
    print(f"drup accepts {len(kinds) + 1} proofs")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
