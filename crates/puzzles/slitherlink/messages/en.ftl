title = Slitherlink
how-to-play =
    Join neighbouring dots to draw one loop, which never branches or crosses itself.
    A number says how many of its cell's four sides are on the loop.

## Boards

a-clue = a clue from 0 to 4, or '.' for none
a-layout-sign = '#' for a clue, a digit from 0 to 4 for a fixed clue, or '.' for none
an-edge-sign = '-' or '|' for a line, 'x' for a cross, or '.'
a-shade = '#' for inside the loop or '.' for outside
off-the-board = { $cell } is off the board
not-a-clue = { $clue } is not a clue from 0 to 4
rows-of-layout = { $rows } rows of { $columns } signs, each '#', '?' or '.'
layout-left-out = this format cannot hold the painted layout; a record and a layout file can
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
    .flagless = '#' is not a clue; this is a layout, whose clues are still to be filled in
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
wrong-marks = no solution has { $count ->
    [one] this mark
   *[other] these marks
}
loop-is-complete = the loop is complete
nothing-is-forced = Nothing more is forced: several solutions fit these marks.

## Places and facts

side = { $side ->
    [top] top
    [bottom] bottom
    [left] left
   *[right] right
}
sides-of = the { $sides } of { $cell }
corner = { $number ->
    [0] top left
    [1] top right
    [2] bottom left
   *[3] bottom right
}
corner-of = the dot at the { $corner } of { $cell }
clue-at = the { $clue } at { $cell }
between-places = { ", and " }
between-sentences = { " " }
mark-at = { $is_line ->
    [true] the line along { $side }
   *[false] the cross at { $side }
}
fact-lines = the loop runs along { $sides }
fact-crosses = the loop avoids { $sides }
fact-colour = { $is_inside ->
    [true] { $cell } is inside the loop
   *[false] { $cell } is outside the loop
}
beyond-the-border = everything beyond the border is outside
both-facts = { $one }, while { $other }

## The stages of a hint

look-at = Look at { $what }.
look-around = Look around { $cell }.
look-along = Follow the line from { $dot }.
idea-has-all-lines = { $clue ->
    [0] A 0 has no line on any of its sides.
    [1] This 1 already has its line, so it can take no other.
   *[other] This { $clue } already has its { $clue } lines, so it can take no more.
}
idea-needs-all-sides = { $clue ->
    [1] This 1 needs a line, and three of its sides are crossed out.
   *[other] This { $clue } needs { $clue } lines, and only { $clue } of its sides can have one.
}
idea-three-beside-zero = A 3 beside a 0 cannot use the side that they share, so it needs all {
    "" }three of the others.
idea-one-way-on = A line cannot stop, and the one at this dot has only one way to go on.
idea-no-branch = Two lines already meet at this dot, and the loop never branches.
idea-no-way-on = This dot is a dead end: a line that came in would have no way out.
idea-leaves-lines-out = No small loop: joining the two ends of this line would close a loop that {
    "" }leaves other lines out.
idea-leaves-clues-out = No small loop: joining the two ends of this line would close the loop {
    "" }before every number is met.
idea-pattern = The pattern is { $name }. { $argument }
idea-together = { $has_chain ->
    [true] The marks around these numbers leave little room. Try an open edge there both ways: one {
    "" }of them soon breaks a rule.
   *[false] Take these numbers together with the marks around. List the ways to draw these cells {
    "" }without a branch, a loose end or a small loop, and keep what all of them share.
}
idea-sides = Inside and outside: a line runs exactly where the inside of the loop meets the {
    "" }outside. By the marks so far, { $colours }.
idea-wall = { $is_inside ->
    [true] The outside of the loop is all in one piece, and { $cell } is walled off from it. So {
    "" }{ $colours }. A line runs exactly where inside meets outside.
   *[false] The inside of the loop is all in one piece, and { $cell } is walled off from it. So {
    "" }{ $colours }. A line runs exactly where inside meets outside.
}
idea-suppose = { $is_deep ->
    [true] No pattern or single supposition helps here. Suppose that { $fact }, and try further {
    "" }edges within that supposition until a rule breaks.
   *[false] No pattern applies, so look ahead: suppose that { $fact }, and see which rule breaks.
}
idea-cases = No short argument decides { $edge }. One choice there fails, but only after guesses {
    "" }within guesses.
draw-lines = Draw a line along { $sides }.
draw-crosses = Cross out { $sides }.

## Patterns

adjacent-threes = two 3s side by side
why-adjacent-threes = Unless the loop is only a ring round the two, it must snake between them {
    "" }like an S. That takes all three parallel sides, and turns at both ends of the middle one.
diagonal-threes = two diagonal 3s
why-diagonal-threes = Only two lines can meet at the dot that they share, so each 3 gets one line {
    "" }there and needs both sides at its far corner.
one-and-one = two 1s against a cross or the border
why-one-and-one = A line between the two 1s could not run straight on at that end. It would turn {
    "" }along one of them and give it a second line.
one-and-three = a 1 and a 3 against a cross or the border
why-one-and-three = The 3 needs its side along that end, or else the line between them would turn {
    "" }and give the 1 two lines. From there the line must go on along the 1, which uses it up.
in-board-corner = a number in a corner of the board
diagonal-to-zero = a number diagonal to a 0
in-closed-corner = a number in a corner that crosses have closed
why-closed-corner = No line can come into its { $corner } corner from outside, so it has both {
    "" }sides there or neither. { $consequence }
closed-one = Both would be too many for a 1.
closed-two = Either way, exactly one line leaves each of the two corners next to it, and the {
    "" }opposite corner also has both sides or neither.
closed-three = A 3 cannot do without two sides.
closed-three-and-on = A 3 needs both, so its third line ends at the opposite corner and must {
    "" }leave from there.
line-enters = a line entering a corner of a { $clue }
why-enters-one = It can only go on along one of the two sides at that corner, and that uses up {
    "" }the 1.
why-enters-three = With a line coming in, the 3 can have only one of the two sides at that {
    "" }corner. So it needs both far sides, and the line must turn into the 3.
line-leaves = a line leaving a corner of a 1
why-leaves-one = The two sides that the 1 has left meet at one corner. Whichever it takes, {
    "" }exactly one line must leave that corner.
line-passes = a line passing diagonally through a 2
why-passes-two = The marks leave the 2 exactly one side at each of two opposite corners, so one {
    "" }line enters at the first and one leaves at the second.

## The links of a chain

link-suppose = { $is_inner ->
    [true] Within that, suppose that { $fact }.
   *[false] Suppose that { $fact }.
}
link-clue = { $is_line ->
    [true] Then { $clues } needs every side that it has left, so { $facts }.
   *[false] Then { $clues } has all its lines, so { $facts }.
}
link-goes-on = The line has one way on from { $dot }, so { $facts }.
link-dot = { $has_lines ->
    [true] Two lines meet at { $dot }, so { $facts }.
   *[false] There is a dead end at { $dot }, so { $facts }.
}
link-pattern = With { $clues }, the pattern is { $name }, so { $facts }.
link-together = To meet { $clues } among the marks around, { $facts }.
link-sides = Since { $one } and { $other }, it follows that { $facts }.
link-closed = The loop is now closed, so { $facts }.
link-small-loop = No small loop may close, so { $facts }.
link-proved = So that supposition is wrong, and { $fact }.
link-rest = The other marks then follow from the plain rules.
breach-clues = But that leaves no way to meet { $clues }.
breach-dot = But then the line branches or stops at { $dot }.
breach-sides = But then { $cell } is both inside and outside the loop.
breach-loop = But then a loop closes too early.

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
press = { $device ->
    [touch] Tap
   *[mouse] Click
}
second-press = { $device ->
    [touch] long press
   *[mouse] right click
}
help-lines = { press } between two dots, or drag from dot to dot, to draw one loop. {
    "" }A clue counts its cell's lines, and a { second-press } makes a cross.
help-shades = { press } or drag to shade cells: a square marks the inside of the loop, and a dash the {
    "" }outside.
help-layout = { press } or drag to paint where the clues go, then fill the layout; digits that you {
    "" }typed stay.
help-clues = { $device ->
    [touch] Tap a cell and then a clue
   *[mouse] Choose a cell and type a clue
} from 0 to 4.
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
