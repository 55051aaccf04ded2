title = Slitherlink

## Boards

a-clue = a clue from 0 to 4, or '.' for none
a-layout-sign = '#' for a clue, a digit from 0 to 4 for a fixed clue, or '.' for none
an-edge-sign = '-' or '|' for a line, 'x' for a cross, or '.'
a-shade = '#' for inside the loop or '.' for outside
off-the-board = { $cell } is off the board
not-a-clue = { $clue } is not a clue from 0 to 4
no-layout = there is no layout in this text
expected-one-layout = expected one layout, found { $found }
layout-of-other-size = the layout is { $layout }, but the draft is { $draft }
answer-of-other-size = the answer is { $answer }, but the puzzle is { $puzzle }

## Records, grids and answers

progress-shape = an object with the rows "horizontal" and "vertical"
rows-of-edges = { $rows } rows of { $columns } edges
edges-of-other-width = these edges have { $found } columns, not { $width }
layout-is-no-puzzle = '#' is not a clue; a layout is for `generate --layout` and `slitherlink {
    "" }assist`
links-and-grid = this file has links and also a grid; put the grids in a file of their own
not-an-answer = an answer is one grid of '#' and '.', a record, or a pzprv3 or .slk file
the-progress = the lines and crosses drawn so far
no-answer-key = the record has no "solution" or "progress"
answer-to-other-puzzle = this answer is to another puzzle: the clues differ at { $cell }

## Links

code-too-long = the code goes on past the last cell of a { $width } × { $height } board
code-too-short = the code ends after { $filled } of { $all } cells; was it cut short?
unknown-clue = a '?' clue allows any number, so it is read as no clue
full-loop = flag 'f' asks for a loop through every dot ("full Slitherlink"), which is another rule
stray-in-link = { $sign } has no meaning in a Slitherlink link
not-loopy = this is not a Loopy game ID
loopy-tiling = Loopy's tiling t{ $tiling } is not the square grid, t0
loopy-seed = this is Loopy's random seed; copy its game ID, which has a ':'
loopy-stray = { $sign } is not a clue from 0 to 4 or a letter
loopy-too-long = the ID has more than { $width } × { $height } cells
penpa-cut = the link's data stops short; was it cut?
penpa-damaged = the link's data is damaged
penpa-too-large = the link unpacks to more than { $most } MiB
penpa-unreadable = the { $part ->
    [size] size
    [margins] margins
   *[clues] clues
} in this Penpa+ link cannot be read
penpa-not-square = this Penpa+ grid is { $grid }, not "square"
penpa-slanted = this Penpa+ board is turned by { $angle } degrees, which is no right angle
penpa-other-link = this Penpa+ link holds a link to another site, whose puzzles are not read
penpa-answer = the answer that is drawn in this Penpa+ link is not read
penpa-not-rectangle = this Penpa+ board is not a full rectangle
penpa-other-genre = this Penpa+ puzzle is tagged { $genre }, not Slitherlink
penpa-outside = { $text } stands outside the cells
penpa-not-a-clue = { $text } at { $cell } is not a clue from 0 to 4
penpa-extras = this Penpa+ puzzle has lines, shading or symbols of its own; only its numbers are {
    "" }read

## pzprv3 files

pzprv3-part = { $part ->
    [type] puzzle type
    [rows] number of rows
    [columns] number of columns
    [clues] clues
    [colours] cell colours
    [vertical] vertical edges
   *[horizontal] horizontal edges
}
pzprv3-ends = the file ends before its { pzprv3-part }
pzprv3-not-a-side = { $word } is not a { pzprv3-part }
pzprv3-stray = { $word } has no meaning among the { pzprv3-part }
pzprv3-row = this row of { pzprv3-part } has { $found } { $found ->
    [one] value
   *[other] values
}, not { $columns }
pzprv3-colours = the cells' background colours are not read

## Solutions and faults

two-differ = Two of them differ in { $cells } (shaded), first at { $first }: one takes the heavy {
    "" }lines, the other the dashed ones.
correct = Correct: one loop that meets every clue.
dot = the dot in row { $row }, column { $column }
lines = { $lines } { $lines ->
    [one] line
   *[other] lines
}
fault-clue = the { $clue } at { $cell } has { lines }
fault-branch = the line branches at { $dot }
fault-loose-end = the line ends at { $dot }
fault-extra-loop = an extra loop of { lines }
fault-extra-loop-at = an extra loop of { lines } passes { $dot }
fault-no-loop = no loop is drawn

## Steps and hints

technique = { $name ->
    [clue] clue
    [dot] dot
    [early-loop] early-loop
    [classic-pair] classic-pair
    [corner] corner
    [corner-pair] corner-pair
    [neighbours] neighbours
    [square] square
    [inside-outside] inside-outside
    [wall] wall
    [look-ahead] look-ahead
    [deep-look-ahead] deep-look-ahead
   *[cases] cases
}
side = { $side ->
    [top] top of { $cell }
    [bottom] bottom of { $cell }
    [left] left of { $cell }
   *[right] right of { $cell }
}
marks-line = line: { $sides }
marks-cross = no line: { $sides }
between-marks = { "; " }
step = { $marks } [{ $technique }: { $reason }]
clue-at = the { $clue } at { $cell }
between-clues = { " and " }
needs-all-sides = { $clues } needs all its open sides
has-all-lines = { $clues } has all its lines
one-way-on = the line at { $dot } has only one way to go on
no-branch = two lines meet at { $dot }, and the loop cannot branch
no-way-on = a line to { $dot } would have no way to go on
leaves-lines-out = a line here would close a loop that leaves other lines out
leaves-clues-out = a line here would close the loop before every clue is met
pattern = every way to draw { $clues } agrees on this
pattern-with-marks = every way to draw { $clues } with the marks around agrees on this
sides-differ = counting lines from the border shows one side to be inside the loop and the other {
    "" }outside
sides-agree = counting lines from the border shows both sides to be inside the loop, or both outside
walled-in = these cells are walled in, and neither the inside nor the outside of the loop can be {
    "" }in two parts
every-case = every case with the opposite ends in a contradiction
refuted = { $is_line ->
    [true] with a line here, { $course }, { $breach }
   *[false] without a line here, { $course }, { $breach }
}
after-marks = after { $count } forced { $count ->
    [one] mark
   *[other] marks
}
after-look-aheads = after { $count } further { $count ->
    [one] look-ahead
   *[other] look-aheads
}
breach-clues = { $clues } could not be met
breach-dot = the line would branch or end at { $dot }
breach-sides = { $cell } would be both inside and outside the loop
breach-loop = a loop would close too early
supposing = Supposing the opposite (dashed):
wrong-marks = no solution has { $count ->
    [one] this mark
   *[other] these marks
}
loop-is-complete = the loop is complete
nothing-is-forced = Nothing more is forced: several solutions fit these marks.

## Drafts

draft-unique = The draft has exactly one solution.
draft-ambiguous = The draft is ambiguous: { $forced } of { $edges } edges are forced, with {
    "" }{ $regions } open { $regions ->
    [one] region
   *[other] regions
} (shaded).
draft-ambiguous-briefly = The draft is ambiguous: two solutions differ in the shaded cells. The {
    "" }forced edges take too long to find.
ringed-clues-conflict = no loop meets the ringed clues
conflict = These clues conflict, and no fewer of them do: { $cells }
open-region = { $cells } from { $first }
candidates = Digits that still fit (* is four or more):
redundant = Redundant clues, each on its own: { $cells }
no-cells = none
rest-is-unknown = The rest is unknown: { $limit }.
repaired = { $is_fewest ->
    [true] Unique after { $changes }, the fewest possible:
   *[false] Unique after { $changes }, the fewest found:
}
no-repair = No repair was found; the layout may need more cells.
change-clue = change the { $from } at { $cell } to { $to }
write-clue = write { $to } at { $cell }

## Generating

option-size = The board's width and height [default: 10x10]
clues-do-not-fit = a { $width } × { $height } board with this symmetry cannot have exactly {
    "" }{ $clues } clues
drafts-were-ambiguous = the best drafts had a second solution, the last at { $cell }; more clues {
    "" }would help
no-draft-of-level = no draft was { $level }; try another level, size or number of clues
no-draft-fills = no draft had one solution that fills the board; more clues would help
fixed-digits-conflict = no loop meets the fixed digits at { $cells }
fixed-digits-of-other-level = every digit is fixed, and they make a puzzle that is { $level }
fixed-digits-ambiguous = there is no digit to choose, and the board as it is has several solutions

## Playing and editing

example-first = First loop
example-easy = Easy 7 × 7
example-medium = Medium 10 × 10
example-hard = Hard 15 × 15
button-line = Line
button-cross = Cross
button-inside = Inside
button-outside = Outside
button-clues = Clues
button-layout = Layout
button-fill = Fill the layout
button-repair = Propose a repair
button-apply = Apply the repair
help-lines = Tap or drag between the dots to draw one loop; a clue counts its cell's lines, and a {
    "" }right click crosses.
help-shades = Tap or drag to shade cells: a square marks the inside of the loop, and a dash the {
    "" }outside.
help-layout = Tap or drag to paint where the clues go, then fill the layout; digits that you {
    "" }typed stay.
help-clues = Choose a cell and type a clue from 0 to 4.
against-the-rules = Against the rules: { $fault }.
paint-first = First paint where the clues go, with the Layout tool.
filled = The layout is filled. Fill it again for other digits.
fill-stopped = Not filled: { $limit }. More clues would help.
not-filled = Not filled: { $why }.
mend-conflict-first = The clues conflict. First change or erase one of those that are ringed.
unique-already = The draft is unique as it is.
repair-stopped = No repair was found: { $limit }.
repair-applied = The repair is applied.
ask-for-repair = First ask for a repair.
