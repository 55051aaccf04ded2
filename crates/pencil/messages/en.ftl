## Faults

rule-broken = the rule that { $text } is broken
rule-broken-at = the rule that { $text } is broken at { $places }
rule-broken-in-area = the rule that { $text } is broken by { $count } cells, the first at { $first }
and-at = { " and at " }
loop-unbroken = a line never ends, branches or crosses
loop-single = the lines form a single loop
loop-pocket = the loop cannot enter an area with fewer than two ways in
other-board = the answer is for a board of another size
another-differs = Another solution differs in { $cells }, which are marked; the first is at { $first }.

## Boards

no-cells = the board has no cells
board-too-large = the board is { $width } × { $height }; the limit is { $most } × { $most }
board-not-square = the board is { $width } × { $height }, but must be square
other-fields = this board has not the fields of { $kind }
not-a-clue = { $found } cannot stand in "{ $key }", which takes { $expected }
a-number-between = a number from { $least } to { $most }
a-number-or-sign = { $number } or { $sign }
one-of-signs = one of { $signs }
a-word-such-as = a clue such as { $examples }
needs-values = "{ $key }" needs { $count ->
    [one] a value
   *[other] { $count } values
}
in-no-region = { $cell } is in no region
region-in-pieces = { $cell } is in the same region as { $first }, but is not connected to it
not-a-pair = a pair in "{ $key }" has 2 cells, not { $found }
path-too-short = a line in "{ $key }" needs 2 cells or more
off-the-board = { $cell } is not on the board
pair-apart = in "{ $key }", { $one } shares no side with { $other }
path-apart = in "{ $key }", { $one } does not touch { $other }

## Records and the text form

a-list = a list
a-list-of-rows = a list of rows
a-list-of-paths = a list of lists such as [row, column, row, column], counted from 0
a-side-or-size = a number or [width, height]
wrong-rows = the board is { $height } high, but "{ $key }" is { $found }
wrong-row = the board is { $width } wide, but row { $row } of "{ $key }" is { $found }
wrong-count = the number of values in "{ $key }" is { $found }, but must be { $count }
problem-in-cell = at { $cell }, { $problem }
not-a-region = { $found } is not the number of a region
no-entry-for-region = "{ $key }" has no entry for region { $number }; its length is { $found }, and regions count from 0
no-region-for-entry = "{ $key }" has an entry for region { $number }, which is not in "{ $rooms }"
differs-from-url = "{ $key }" does not agree with "url"
not-a-cell = { $found } is not a cell such as r1c2
clue-outside-regions = this clue stands in a cell that is in none of the "{ $rooms }"
second-clue-in-region = this region already has a clue in "{ $key }"
not-yes-or-no = "{ $key }" is yes or no
unknown-label = { $kind } has no { $found }; it has { $known }
field-twice = "{ $key }" is given twice
missing-field = the puzzle has no "{ $key }"
no-size = nothing shows the size of the board; start with a line such as "{ $kind } 6x6"

## Answers

answer-not-json = the answer is not JSON: { $cause }
not-an-answer = { $found } at { $cell } is not { $expected }
a-sign-or-dot = { $sign }, a dot or the cell's clue
a-piece-of-line = a piece of line: either all are drawn, as ┌ is, or all are digits in base 16
a-list-of-bridges = a list of [row, column, row, column, bridges], with rows and columns from 0
not-a-bridge = a bridge is two cells and a count, such as r1c1 r1c4 2
lines-stay = lines stay on the board
lines-meet = a line that leaves a cell goes on in the next
regions-cover = every cell is in a region
regions-connect = each region is connected
bridges-join = a bridge joins two islands
bridges-straight = a bridge runs along a row or a column
bridges-stop = no bridge passes over an island

## Progress

the-progress = the marks made so far
some-marks = an object with rows of marks, or a list in the shape of "solution"
a-list-of-strings = a list of strings, one for each row
no-such-progress = the progress of { $kind } has no { $found }; it has { $known }
progress-shape = "{ $key }" of the progress must be { $width } wide and { $height } high
progress-ill-drawn = the progress cannot be read, since { $fault }
not-a-mark = the mark { $found } at { $cell } is not { $expected }
not-a-mark-between = the mark { $found } between { $one } and { $other } is not { $expected }

## Playing

button-tool = { $tool ->
   *[shade] Shade
    [lamp] Lamp
    [star] Star
    [tent] Tent
    [dot] Dot
    [number] Number
    [line] Line
    [bridge] Bridge
    [cross] Cross
    [rectangle] Rectangle
    [border] Border
    [no-border] No border
}
button-pencil = Pencil marks
press = { $device ->
    [touch] Tap
   *[mouse] Click
}
second-press = { $device ->
    [touch] long press
   *[mouse] right click
}
help-shade = { press } or drag to shade cells; a { second-press } marks one that stays unshaded.
help-object = { press } a cell to place { $tool ->
   *[lamp] a lamp
    [star] a star
    [tent] a tent
}; a { second-press } marks one that stays empty.
help-dot = { press } or drag to mark the cells that stay empty.
help-digits = { $device ->
    [touch] Tap a cell and then its number
   *[mouse] Choose a cell and type its number
}, or switch to pencil marks to note several.
help-sizes = Choose a cell and type the size of its region, or drag a number on to its neighbours.
help-line = { press } between two cells, or drag from cell to cell, to draw a line; a { second-press } makes a cross.
help-bridge = { press } between two islands, or drag from one towards the other, for one bridge, two or none.
help-cross = { press } between two cells to mark that nothing runs there.
help-rectangle = { press } two opposite corners of a rectangle in turn, or drag from one to the other.
help-border = { press } or drag along the sides of cells to draw borders; a { second-press } makes a cross.
help-no-border = { press } the side between two cells to mark that they are in one region.
clue-is-fixed = Nothing can be written in a cell with this clue.
number-out-of-range = The numbers run from 1 to { $most }.
bridge-in-the-way = Another bridge is in the way.
full-but-wrong = Every cell is filled, but { $fault }.
clash = Clash: { $fault }.

## Setting

field-name = { $key ->
    [all_black_dots] All black dots are shown
    [all_white_dots] All white dots are shown
    [anti_king] Anti-king
    [anti_knight] Anti-knight
    [areas] Areas
    [arrows] Arrows
    [black_dots] Black dots
    [box] Box height and width
    [cages] Cages
    [clues] Clues
    [diagonal_down] Diagonal ╲
    [diagonal_up] Diagonal ╱
    [fill] Every cell is used
    [givens] Givens
    [islands] Islands
    [less] Signs
    [numbers] Numbers
    [pearls] Pearls
    [regions] Regions
    [rooms] Rooms
    [stars] Stars
    [sums] Sums
    [thermometers] Thermometers
    [walls] Walls
    [white_dots] White dots
   *[other] { $key }
}
button-clues = Clues
button-clear = Clear all
button-unset = Not set
help-numbers = { $device ->
    [touch] Tap a cell and then its number
   *[mouse] Choose a cell and type its number
}.
help-numbers-or-blank = Choose a cell and type its number, or { $sign } for a clue without one.
help-signs = { press } a cell to change its clue; a { second-press } erases.
help-words = Choose a cell and type its clue (examples: { $examples }).
help-margins = The clues beside the grid are chosen and typed.
help-regions = Drag over cells to make a region of them; { $device ->
    [touch] after a long press
   *[mouse] with the right button
}, a drag extends the region where it starts.
help-region-borders = { press } or drag along the sides of cells to draw or erase borders; one is grey until it parts two regions.
help-cages = Drag from a free cell to make a cage, or from a cage to extend it; a { second-press } frees a cell.
help-pairs = { press } between two cells to add, turn or remove a sign.
help-paths = Drag from the round end along the cells; a { second-press } removes a line.
help-values = Raise or lower the value with the buttons; pressing the value resets it.
choose-a-place = First choose a place for the clue.
draw-a-cage-first = This cell is in no cage; draw the cage first.
place-takes = This place takes { $expected }.
typed-so-far = { $text } is not a whole clue yet; type the rest.
draft-unique = It has exactly one solution, which is shown.
draft-ambiguous = It has more than one solution. Two of them differ in { $cells }, which are marked; the first is at { $first }.

## Links and ids

code-cut-short = the code ends too soon
code-ends-after = the code ends after { $read } of its { $count } places
code-too-long = the code goes on past the end of the board
code-stray-sign = { $sign } has no meaning here
code-number-too-long = this number has too many digits
border-within-region = the border between { $one } and { $other } has one region on both sides
link-is-variant = the link is marked as a variant (v:), whose rules it does not state
link-has-flags = the flag { $flags } asks for a variant that Tokeru does not have
link-cannot-hold = a puzz.link address cannot hold the clues of this puzzle
the-field = "{ $key }"
unknown-link = this is no link that Tokeru reads as { $kind }
pzprv3-file = Tokeru does not read pzprv3 files of { $kind }; export the puzzle's URL instead
tatham-seed = this is a random seed, which only that program can turn into a puzzle; copy the game ID instead
tatham-other-genre = the parameters { $params } are not those of { $kind }

## Hints

look-at-cell = Look at { $cell }.
look-around = Look around { $cell }.
look-at-pair = Look at { $one } and at { $other }.
look-at-row = Look at row { $row }.
look-at-column = Look at column { $column }.
look-at-group = Look at the group of { $count } cells that starts at { $first }.
look-at-cells = Look at the { $count } cells from { $first } to { $last }.
idea-rule = Remember that { $rules }.
idea-rules = Put these together: { $rules }.
idea-last-digit = The digits and pencil marks so far leave only one digit for this cell.
idea-last-place = There must be a { $digit } here, and only one place is left for it, since { $rules }.
idea-marks = What is already marked there leaves only one way.
naked-pair = two cells here that can hold only the same two digits keep those from the other cells
hidden-pair = two digits that fit only in the same two cells here leave no room in those for other digits
naked-triple = three cells here that can hold only three digits between them keep those from the other cells
hidden-triple = three digits that fit only in three cells here leave no room in those for other digits
idea-suppose = Suppose that { $supposed }, and see which rule breaks.
idea-search = No short argument decides this. Every other way fails, but only after guesses within guesses.
between-rules = { "; and " }
between-places = { "; " }
between-facts = { ", and " }
between-sentences = { " " }
between = between { $one } and { $other }
fact = { $thing ->
   *[number] { $place } holds { $value }
    [not-number] { $place } does not hold { $value }
    [shaded] { $place } is shaded
    [unshaded] { $place } is not shaded
    [lamp] { $place } has a lamp
    [no-lamp] { $place } has no lamp
    [star] { $place } has a star
    [no-star] { $place } has no star
    [tent] { $place } has a tent
    [no-tent] { $place } has no tent
    [line] a line runs { $place }
    [no-line] no line runs { $place }
    [border] there is a border { $place }
    [no-border] there is no border { $place }
    [bridge] there is a bridge { $place }
    [no-bridge] there is no bridge { $place }
    [bridges] there are two bridges { $place }
    [not-bridges] there is no second bridge { $place }
}
move = { $thing ->
   *[number] Write { $value } in { $places }.
    [shaded] Shade { $places }.
    [unshaded] Mark as unshaded: { $places }.
    [lamp] Put a lamp in { $places }.
    [no-lamp] Rule out a lamp in { $places }.
    [star] Put a star in { $places }.
    [no-star] Rule out a star in { $places }.
    [tent] Pitch a tent in { $places }.
    [no-tent] Rule out a tent in { $places }.
    [line] Draw a line { $places }.
    [no-line] Rule out a line { $places }.
    [border] Draw a border { $places }.
    [no-border] Rule out a border { $places }.
    [bridge] Build at least one bridge { $places }.
    [no-bridge] Rule out a bridge { $places }.
    [bridges] Build two bridges { $places }.
}
move-notes = Pencil in only { $digits } at { $cells }.
chain-because = Then { $facts }, since { $rule }.
chain-last-digit = Then { $facts }, its last digit.
chain-then = Then { $facts }.
chain-no-digit = But then no digit is left for { $cell }.
chain-broken = But near { $cell } that breaks the rule that { $rule }.
chain-impossible = But that contradicts what is already marked.
mistake-at = the mark in { $cell } leads to no solution
mistake-between = the mark between { $one } and { $other } leads to no solution
all-rules-hold = every rule holds
nothing-forced = Nothing more is forced: the puzzle has several solutions from here.

## Grades

effort = { $effort ->
   *[glance] one rule at a glance
    [reckoning] one rule with some reckoning
    [insight] a known pattern
    [together] a few rules together
    [short-supposition] a short supposition
    [long-supposition] a long supposition
    [search] search
}
nothing-to-deduce = nothing is left to deduce

## Assisting a setter

assist-unique = The draft has just one solution.
assist-ambiguous = The draft has several solutions. The picture shows what they all share.
assist-unsolvable = The draft has no solution.
assist-redundant = { $count ->
    [0] Every clue is needed.
    [one] One clue is not needed. You may:
   *[other] { $count } clues are each not needed as long as the others stay. You may do any one of these:
}
assist-open = { $count ->
    [one] They differ in one area:
   *[other] They differ in { $count } areas:
}
assist-region = { $cells }, the first at { $first }
assist-conflict = These rules cannot all hold:
assist-rule-at = { $rule } (at { $first })
assist-repair = With { $changes } it has just one solution:
assist-no-repair = No small repair was found, though there may be one.
button-repair = Repair
button-spare = Spare clues
spare-needs-unique = Only a puzzle with one solution has clues to spare.
repaired = It now has one solution, after these changes: { $changes }.
draft-open = It has more than one solution. What they all share is shown, and the { $cells } where they differ are marked.
beside-row = in "{ $key }" for row { $row }
beside-column = in "{ $key }" for column { $column }
in-region = in the region at { $first }
in-cell = at { $first }
edit-write = write { $new } { $place }
edit-erase = erase the { $old } { $place }
edit-change = change the { $old } { $place } to { $new }
edit-move = move the clue at { $first } to { $last }
edit-add-pair = add to "{ $key }" the pair from { $first } to { $last }
edit-erase-path = erase from "{ $key }" the clue from { $first } to { $last }
edit-annex = give { $first } to the region of { $last }

## Making

option-size = The board's width and height [default: the genre's usual size, such as 10x10]
option-symmetry = The symmetry of the clues or rooms [default: rotate180 where that is the genre's custom]
option-layout = Where the clues go, with # for a clue and . for none; or the regions, with a label for each cell
level-out-of-reach = no { $size } puzzle came out at the level { $level }; try another size or level
layout-out-of-reach = this layout gave no puzzle with one solution at the level { $level }; try another layout or level
layout-empty = the layout has no rows
layout-ragged = this row of the layout has { $found } cells, but its first has { $width }
layout-mixed = at { $cell } the layout mixes # and . for clues with labels for regions
layout-split-region = the layout's region at { $cell } is in more than one piece
