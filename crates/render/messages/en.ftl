unknown-file-type = the file name must end in .svg, .png or .pdf
missing-font = no font has the characters { $sample }; install { $japanese ->
    [true] a Japanese font such as Noto Sans CJK JP or IPAexGothic
   *[false] a font that has them
}, or name its file with --font
    .flagless = no font at hand has the characters { $sample }
not-a-font = this is not a TrueType or OpenType font
not-drawn = the picture could not be drawn: { $reason }
no-size = it has no size
wrong-page-count = { $pages } pages do not fit this kind of file
not-a-length = expected a length up to 200in, in mm, cm, in or pt, such as 12mm
not-a-paper = expected a4, a5, b5, b6, letter, or a size such as 6x9in or 150x200mm
no-room = page { $page } has no room for its boards; use larger paper, smaller margins or fewer on a page

## Books

book-contents = Contents
book-hints = First hints
book-solutions = Solutions
book-puzzles = { $count ->
    [one] Puzzle { $first }
   *[other] Puzzles { $first }–{ $last }
}
book-rules = Rules
book-rules-of = { $kind }: the rules
book-and-so-on = Go on in this way to reach the solution.
book-example = Example
book-puzzle = Puzzle
book-solution = Solution
book-page = page { $page }
book-solution-on-page = Solution on page { $page }
puzzle-numbered = puzzle { $number }
solution-numbered = the solution of puzzle { $number }
the-example = the worked example
clues-too-small = its clues come to { $size } pt, and the least is { $least } pt
cells-too-small = its cells come to { $size } mm, and the least is { $least } mm
board-too-large = { $board } is too large even for a page of its own: { $why }; use larger paper, smaller margins or a smaller puzzle, or lower least_cell and least_clue
board-cramped = It is printed too small: { $why }. Use larger paper, smaller margins or fewer on a page.
