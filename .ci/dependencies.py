"""Fails if one puzzle depends on another, however indirectly, if a dependency's licence is not permissive, or if
the verifier uses more than it says."""

import json
import re
import subprocess
import sys
from pathlib import Path

PERMISSIVE = {
    *("0BSD", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "Bitstream-Vera", "BSL-1.0", "CC0-1.0", "ISC", "MIT"),
    *("MIT-0", "Unicode-3.0", "Unlicense", "Zlib"),
}


VERIFIER_MAY_USE = {"flate2", "serde_json"}


def is_permissive(expression: str) -> bool:
    """Whether an SPDX expression can be met with the licences above. An exception only ever grants more."""
    expression = re.sub(r" WITH [\w.-]+", "", expression).replace("/", " OR ")
    while inner := re.search(r"\(([^()]*)\)", expression):
        expression = expression.replace(inner[0], "MIT" if is_permissive(inner[1]) else "other")
    return any(all(name.strip() in PERMISSIVE for name in way.split(" AND ")) for way in expression.split(" OR "))


def verifier_faults(manifest: Path, dependencies: set[str]) -> list[str]:
    found = [f"the verifier depends on {name}" for name in dependencies - VERIFIER_MAY_USE]
    source = manifest.parent / "src"
    if "#![forbid(unsafe_code)]" not in (source / "lib.rs").read_text():
        found.append("the verifier does not forbid unsafe code")
    for path in source.rglob("*.rs"):
        if re.search(r"::arch\b|::simd\b|target_feature|include!|#\[path", path.read_text()):
            found.append(f"{path} has vector code, or code from elsewhere")
    return found


def faults() -> list[str]:
    command = ["cargo", "metadata", "--format-version", "1", "--all-features", "--locked"]
    metadata = json.loads(subprocess.check_output(command))
    packages = {package["id"]: package for package in metadata["packages"]}
    needs = {node["id"]: node["dependencies"] for node in metadata["resolve"]["nodes"]}
    puzzles = {key for key, package in packages.items() if Path(package["manifest_path"]).parts[-3] == "puzzles"}
    found = [] if puzzles else ["no puzzle crate was found"]
    for puzzle in puzzles:
        reached = list(needs[puzzle])
        for key in reached:
            reached += [other for other in needs[key] if other not in reached]
        found += [f"{packages[puzzle]['name']} depends on {packages[key]['name']}" for key in puzzles & set(reached)]
    [verifier] = [key for key, package in packages.items() if package["name"] == "tokeru-verify"]
    names = {packages[key]["name"] for key in needs[verifier]}
    found += verifier_faults(Path(packages[verifier]["manifest_path"]), names)
    for package in packages.values():
        if not is_permissive(package["license"] or ""):
            found.append(f"{package['name']} has the licence {package['license']}")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
