"""Makes the example book, and reads it back with poppler and qpdf as a printer's checks would."""

import json
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

EXAMPLES = Path(__file__).parent.parent / "examples"
# The operators that set a colour in RGB, in CMYK or in a named space, and the names of such spaces.
COLOUR = re.compile(rb"(?:[\d.]+ ){3,4}(?:rg|RG|k|K|scn|SCN)\s|/DeviceRGB|/DeviceCMYK|/ICCBased")


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def require(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"the book is wrong: {fault}")


def check_fonts(book: Path) -> None:
    fonts = output("pdffonts", book).splitlines()[2:]
    require(fonts and all(font.split()[-5] == "yes" for font in fonts), f"a font is not embedded: {fonts}")


def has_colour(book: Path) -> bool:
    plain = subprocess.check_output(["qpdf", "--qdf", "--object-streams=disable", book, "-"])
    return COLOUR.search(plain) is not None


def check_contents(book: Path, pages: dict[int, str], sections: int) -> int:
    """Holds the contents and the bookmarks to the real pages. Returns the first page of the solutions."""
    contents = next(text for text in pages.values() if text.split()[:1] == ["Contents"])
    entries = {title: int(page) for title, page in re.findall(r"^ *(\S.*?) +(\d+)$", contents, re.MULTILINE)}
    require(len(entries) == sections + 2, f"the contents are {entries}")
    outlines = json.loads(output("qpdf", "--json", "--json-key=outlines", book))["outlines"]
    bookmarks = {outline["title"]: outline["destpageposfrom1"] for outline in outlines}
    for title, page in entries.items():
        require(pages[page].strip().startswith(title + "\n"), f"page {page} does not open {title}")
        require(page % 2 == 1, f"{title} opens on a left-hand page")
        require(bookmarks.get(title) == page, f"no bookmark leads to {title}")
    return entries["Solutions"]


def check_citations(pages: dict[int, str], first_of_solutions: int, count: int) -> None:
    """Each puzzle cites the page of its solution, and each solution the page of its puzzle."""
    puzzles: dict[int, tuple[int, int]] = {}
    solutions: dict[int, tuple[int, int]] = {}
    for page, text in pages.items():
        cited = re.findall(r"\bpage (\d+)", text)
        if not cited:
            continue
        require(text.split()[-1] == str(page), f"page {page} has another number")
        numbers = re.findall(r"(?<!\S)(\d+)\.(?!\S)", text)
        for number, other in zip(numbers, cited, strict=True):
            if page < first_of_solutions:
                puzzles[int(number)] = (page, int(other))
            else:
                solutions[int(number)] = (int(other), page)
    require(list(puzzles) == list(range(1, count + 1)), "a puzzle is missing or out of order")
    require(puzzles == solutions, f"these cite wrong pages: {sorted(puzzles.items() ^ solutions.items())}")


def main(tokeru: str, folder: Path) -> None:
    plan = EXAMPLES / "book.toml"
    book = folder / "book.pdf"
    made = json.loads(output(tokeru, "book", plan, "-o", book, "--json"))
    output("qpdf", "--check", book)
    check_fonts(book)

    require(not has_colour(book), "it has colour")
    coloured = folder / "coloured.pdf"
    output(tokeru, "render", EXAMPLES / "nonogram/sailboat.non", "-o", coloured)
    require(has_colour(coloured), "the colour of a colour nonogram goes unnoticed")

    pages = dict(enumerate(output("pdftotext", "-layout", book, "-").split("\f")[:-1], start=1))
    require(len(pages) == made["pages"], f"it has {len(pages)} pages")
    first_of_solutions = check_contents(book, pages, len(tomllib.loads(plan.read_text())["section"]))
    check_citations(pages, first_of_solutions, made["count"])
    print(f"the {len(pages)} pages of the example book hold")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
