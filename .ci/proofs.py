"""Has an outside checker, Carlo Perassi's dratify, accept the exported proof of every fill-in kind."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import dratify

MOVES = {"klondike", "puyo", "puyo-replay", "sliding", "sokoban"}


def is_accepted(formula: Path, proof: Path) -> bool:
    return bool(dratify.check_proof(dratify.parse_dimacs(formula.read_text()), proof.read_text()).ok)


def main(tokeru: str, folder: Path) -> None:
    schema = json.loads(subprocess.check_output([tokeru, "schema"]))
    kinds = [one["properties"]["kind"]["const"] for one in schema["$defs"]["puzzle"]["oneOf"]]
    kinds = [kind for kind in kinds if kind not in MOVES]
    records = b'{"kind": "queens", "n": 3}\n'
    for kind in kinds:
        records += subprocess.check_output([tokeru, "generate", kind, "--seed", "1", "--json"])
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
    print(f"dratify accepts {len(kinds) + 1} proofs")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
