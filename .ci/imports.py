#!/usr/bin/env python3
"""Fails if modules of a crate import each other in a circle, or if a line of Rust is too long.

Usage: imports.py [CRATE-FOLDER]...    Without a folder, it looks at every crate of the repository.

A name counts as imported from the module that defines it, whichever re-export it came through.
Siblings are compared at each level, each with all that is inside it. So a parent and its own
children make no circle. Code under `#[cfg(test)]` is ignored.
"""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

WIDTH = 100
TOKEN = re.compile(
    r"""
      (?P<skipped> //[^\n]* | /\*.*?\*/ | '(?:\\.[^']*|[^\\'])' )
    | \b[bc]?r(?P<hashes>\#*)".*?"(?P=hashes)
    | "(?:\\.|[^"\\])*"
    | \$?\w+ | :: | \S
    """,
    re.VERBOSE | re.DOTALL,
)
DEFINERS = {"const", "enum", "fn", "static", "struct", "trait", "type", "union"}

Names = tuple[str, ...]
Asked = frozenset[tuple["Module", str]]


@dataclass(eq=False)
class Module:
    """A module, with the names that it defines, imports and mentions."""

    name: str
    parent: "Module | None"
    children: dict[str, "Module"] = field(default_factory=dict)
    defined: set[str] = field(default_factory=set)
    imported: dict[str, Names] = field(default_factory=dict)
    globs: list[Names] = field(default_factory=list)
    mentioned: set[Names] = field(default_factory=set)

    def lineage(self) -> list["Module"]:
        """The modules from the crate's root down to this one."""
        return [*self.parent.lineage(), self] if self.parent else [self]

    def descendants(self) -> Iterator["Module"]:
        """This module and all those inside it."""
        yield self
        for child in self.children.values():
            yield from child.descendants()

    def __str__(self) -> str:
        return "::".join(module.name for module in self.lineage()[1:])


def tokens_of(file: Path) -> list[str]:
    matches = TOKEN.finditer(file.read_text(encoding="utf-8"))
    return [match[0] for match in matches if not match["skipped"]]


def end_of_group(tokens: list[str], start: int) -> int:
    """The place after the bracket that closes the one at `start`."""
    depth = 0
    for at in range(start, len(tokens)):
        depth += (tokens[at] in ("(", "[", "{")) - (tokens[at] in (")", "]", "}"))
        if depth == 0:
            return at + 1
    return len(tokens)


def end_of_item(tokens: list[str], at: int) -> int:
    """The place after the item, field or statement that starts at `at`."""
    is_item = False
    while at < len(tokens) and tokens[at] not in (")", "]", "}"):
        token = tokens[at]
        is_item |= token in DEFINERS or token == "impl"
        at = end_of_group(tokens, at)
        if token in (";", "{") or (token == "," and not is_item):
            break
    return at


def read_use(module: Module, tokens: list[str]) -> None:
    """Records what the tree of one `use` declaration imports."""
    prefixes: list[Names] = [()]
    path: Names = ()
    alias = None
    words = iter([*tokens, ","])
    for token in words:
        if token == "{":
            prefixes.append(path)
        elif token == "as":
            alias = next(words)
        elif token in (",", "}"):
            if path != prefixes[-1]:
                record_import(module, path, alias)
            if token == "}":
                prefixes.pop()
            path = prefixes[-1]
            alias = None
        elif token != "::":
            path += (token,)


def record_import(module: Module, path: Names, alias: str | None) -> None:
    if path[-1] == "*":
        module.globs.append(path[:-1])
        module.mentioned.add(path[:-1])
        return
    if path[-1] == "self" and len(path) > 1:
        path = path[:-1]
    module.imported[alias or path[-1]] = path
    module.mentioned.add(path)


def read_module(module: Module, tokens: list[str], folder: Path) -> None:
    """Fills in `module` from its source. The files of its children are in `folder`."""
    at = 0
    depth = 0
    while at < len(tokens):
        token = tokens[at]
        following = tokens[at + 1] if at + 1 < len(tokens) else ""
        if "".join(tokens[at : at + 10]).startswith(("#[cfg(test)]", "#[cfg(all(test,")):
            at = end_of_item(tokens, end_of_group(tokens, at + 1))
        elif token == "use" and following != "<":
            end = tokens.index(";", at)
            read_use(module, tokens[at + 1 : end])
            at = end
        elif token == "mod" and following.isidentifier():
            end = end_of_group(tokens, at + 2)
            read_child(module, following, tokens[at + 2 : end], folder)
            at = end
        elif token.isidentifier():
            if token in DEFINERS and depth == 0:
                module.defined.add(following)
            end = at + 1
            while tokens[end : end + 1] == ["::"] and tokens[end + 1].isidentifier():
                end += 2
            is_member = at > 0 and tokens[at - 1] in (".", "::")
            if not is_member:
                module.mentioned.add(tuple(tokens[at:end:2]))
            at = end
        else:
            depth += (token == "{") - (token == "}")
            at += 1


def read_child(parent: Module, name: str, body: list[str], folder: Path) -> None:
    child = parent.children.setdefault(name, Module(name, parent))
    if body[0] == "{":
        read_module(child, body[1:-1], folder / name)
        return
    for file in (folder / f"{name}.rs", folder / name / "mod.rs"):
        if file.exists():
            read_module(child, tokens_of(file), folder / name)


def resolve(module: Module, path: Names, asked: Asked) -> Module | None:
    """The module that `path` names, or that defines what it names. None if it is not in the crate.

    `asked` holds the look-ups under way, because globs may import each other.
    """
    for name in path:
        found = look_up(module, name, asked)
        if found is None:
            return None
        module, is_module = found
        if not is_module:
            break
    return module


def look_up(module: Module, name: str, asked: Asked) -> tuple[Module, bool] | None:
    """Where `name` leads from `module`, and whether it names that module itself."""
    if name == "crate":
        return module.lineage()[0], True
    if name == "self":
        return module, True
    if name == "super":
        return (module.parent, True) if module.parent else None
    if name in module.children:
        return module.children[name], True
    if name in module.defined:
        return module, False
    if (module, name) in asked:
        return None
    asked |= {(module, name)}
    if name in module.imported:
        path = module.imported[name]
        home = resolve(module, path, asked)
        return (home, home.name == path[-1]) if home else None
    for glob in module.globs:
        source = resolve(module, glob, asked)
        if source and (found := look_up(source, name, asked)):
            return found
    return None


def sibling_imports(root: Module) -> dict[Module, dict[Module, str]]:
    """For each module, the siblings that it imports from, each with an example."""
    imports: dict[Module, dict[Module, str]] = {module: {} for module in root.descendants()}
    for module in root.descendants():
        for path in sorted(module.mentioned):
            # A lone word is a local variable or already imported, unless a glob brought it in.
            if len(path) == 1 and not (module.globs and path[0][0].isupper()):
                continue
            home = resolve(module, path, frozenset())
            pairs = zip(module.lineage(), home.lineage() if home else [], strict=False)
            for user, used in pairs:
                if user is not used:
                    imports[user].setdefault(used, f"{module} uses {'::'.join(path)}")
                    break
    return imports


def circles(root: Module) -> Iterator[str]:
    imports = sibling_imports(root)
    reach = {}
    for module in imports:
        reached = list(imports[module])
        for other in reached:
            reached += [further for further in imports[other] if further not in reached]
        reach[module] = reached
    reported: set[Module] = set()
    for module in imports:
        circle = [other for other in imports if other in reach[module] and module in reach[other]]
        if circle and module not in reported:
            reported.update(circle)
            lines = [f"a circle of {', '.join(map(str, circle))}"]
            for user in circle:
                for used, example in imports[user].items():
                    if used in circle:
                        lines.append(f"    {user} -> {used}: {example}")
            yield "\n".join(lines)


def files_under(top: Path) -> Iterator[Path]:
    for folder, folders, files in os.walk(top):
        folders[:] = sorted(set(folders) - {".git", "node_modules", "target"})
        yield from (Path(folder, name) for name in sorted(files))


def columns(line: str) -> int:
    """The width of a line on the screen, as rustfmt counts it."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in line)


def faults(top: Path) -> Iterator[str]:
    if not top.is_dir():
        yield f"{top} is not a folder"
    for file in files_under(top):
        if file.suffix != ".rs":
            continue
        for number, line in enumerate(file.read_text(encoding="utf-8").split("\n"), 1):
            if columns(line) > WIDTH:
                yield f"{file}:{number}: {columns(line)} columns"
        if file.name in ("lib.rs", "main.rs"):
            root = Module("crate", None)
            read_module(root, tokens_of(file), file.parent)
            yield from (f"{file}: {circle}" for circle in circles(root))


if __name__ == "__main__":
    repository = os.path.relpath(Path(__file__).resolve().parent.parent)
    found = [fault for top in sys.argv[1:] or [repository] for fault in faults(Path(top))]
    for fault in found:
        print(fault)
    sys.exit(1 if found else 0)
