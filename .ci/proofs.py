"""Has an outside checker, Matt Fredrikson's drup, accept the exported proof of every fill-in kind."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import drup  # type: ignore[import-untyped]

SIZES = {"nonogram": "10x10", "slitherlink": "7x7"}
MOVES = {"klondike", "puyo", "puyo-replay", "sliding", "sokoban"}


def is_accepted(formula: Path, proof: Path) -> bool:
    return bool(drup.check_proof_from_files(str(formula), str(proof)).outcome == drup.Outcome.VALID)


def main(tokeru: str, folder: Path) -> None:
    schema = json.loads(subprocess.check_output([tokeru, "schema"]))
    kinds = [one["properties"]["kind"]["const"] for one in schema["$defs"]["puzzle"]["oneOf"]]
    kinds = [kind for kind in kinds if kind not in MOVES]
    records = b'{"kind": "queens", "n": 3}\n'
    for kind in kinds:
        size = ["--size", SIZES[kind]] if kind in SIZES else []
        records += subprocess.check_output([tokeru, "generate", kind, "--level", "medium", "--seed", "1", "--json", *size])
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
