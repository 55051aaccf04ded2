"""Follows docs/adding-a-puzzle.md in the current folder: writes its files, and adds its lines after their anchors."""

import re
from pathlib import Path

page = Path("docs/adding-a-puzzle.md").read_text(encoding="utf-8")
for name, text in re.findall(r"^```\w+ file=(\S+)\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
for name, anchor, added in re.findall(r"^--- (\S+)\n (.*\n)((?:\+.*\n)+)", page, re.MULTILINE):
    before, after = Path(name).read_text(encoding="utf-8").split(anchor)
    Path(name).write_text(before + anchor + re.sub(r"(?m)^\+", "", added) + after, encoding="utf-8")
