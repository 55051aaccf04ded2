title = Nonogram
how-to-play =
    Fill cells to reveal a picture.
    The numbers of a row or column are the lengths of its runs of filled cells, in order.
    Two runs of the same colour have at least one empty cell between them.

## Lines and colours

row = row { $row }
column = column { $column }
empty = empty
filled = filled
colour = colour { $sign }

## Input errors

no-cells = a nonogram needs at least one row and one column
too-many-lines = a nonogram has at most { $most } rows and { $most } columns
zero-in-run = a run's length and colour count from 1
clue-too-large = a clue has at most { $most } runs of { $most } cells
too-many-colours = a nonogram has at most { $most } colours beside the background
not-a-colour = { $found } is not a colour such as ff8800
run-too-long = a run has at most { $most } cells, not { $found }
not-a-length = { $found } is not the length of a run
zero-between-runs = this clue has a 0 between its runs
clues = { $count } { $count ->
    [one] clue
   *[other] clues
}
too-few-clues = expected { clues } under { $heading }, but found { $found }
too-many-clues = expected { clues } under { $heading }, but here is another; {""
    }a blank line is an empty clue
undeclared-colour = no colour named { $name } is declared
background-run = a run cannot have the background's colour, { $name }
colour-twice = the colour { $name } is declared twice
wrong-goal = the goal does not meet the clues, and is ignored
expected-size = expected a nonogram's width and height
expected-number = expected $ and the puzzle's number
missing-line = this puzzle has no "{ $key }" line
not-a-side = { $found } is not a { $key ->
    [width] width
   *[height] height
}
expected-colour = expected a name, a colour such as ff8800, and perhaps a character
clues-on-next-line = the clues start on the next line
name-after-runs = a colour's name goes before its runs
not-xml = this is not well-formed XML: { $cause }
expected-element = expected <{ $name }>
other-type = this puzzle's type is { $found }; Tokeru reads "grid"
blotted-clue = a count of 0 is a blotted clue, which is another rule
expected-sides = expected "rows" and "columns" once each as type
no-clues = a puzzle needs clues for its rows and its columns, or a goal
ragged-goal = the goal is not a rectangle of the colours' characters
link-without-colours = puzzlink cannot hold colours; non, xml and jsonl can
link-without-room = puzzlink cannot hold { $line }, which has more runs than fit
not-a-run = a run is a length or [length, "letter"], not { $found }
a-list-of-clues = a list of lists of runs
a-palette = an object such as { $example }
in-clue = clue { $number } of "{ $key }": { $problem }
other-height = expected { $height } { $height ->
    [one] row
   *[other] rows
}, but found { $found }
other-width = row { $row } has { $cells }, not { $width }
unknown-sign = { $found } is not one of this puzzle's signs: { $known }

## Other programs' files

option-clue-order = Which clues come first in a nonogram of bare numbers [default: rows-first]
rows-taken-first = this is read as { $size } with the rows' clues first; {""
    }--clue-order columns-first reads the columns' first, and rows-first drops this warning
    .flagless = this is read as { $size } with the rows' clues first
other-size-adds-up = the clues would add up on a board of { $size }; {""
    }are the two numbers of the size swapped?
doubtful-title = the title or author above this puzzle is read as its own; {""
    }put a line of ==== between the puzzles if it belongs to the one before
blank-is-empty-clue = a blank line among the clues is read as an empty clue; {""
    }state the width and height if it is not one
saved-game = the saved game is not read
the-progress = the marks made so far
columns-twice = give "columns" or "cols", not both
expected-olsak-colour = expected a colour such as a:X #ff8800
expected-two-colons = expected one puzzle, with ": rows" and ": columns" above its clues
triddler = this is a triddler, whose cells are triangles; Tokeru reads square grids
second-array = "{ $key }" is given twice; a data file holds one puzzle
not-an-array = expected a whole array with a clue in each row
not-toml = this is not nonogrid's TOML: { $cause }
not-a-pattern-id = this is not a game ID of Pattern; copy the ID with a ':', not the random seed
pattern-with-givens = this ID gives some cells beside the clues, which is another rule
pattern-of-other-length = the ID needs { clues }, but has { $found }
file-ends-early = the file ends before its board does
other-word-count = expected { $count } values in this row, but found { $found }
a-bit = 1 for a filled cell or 0 for an empty one
a-pixel = '#' for a filled cell or '.' for an empty one

## Solving and checking

clue-too-long = the clue of { $line } ({ $clue }) needs { $span } cells, but there are { $room }
totals-differ = the rows fill { $across }, but the columns fill { $down }
totals-of-colour-differ =
    the rows fill { $across } of colour { $sign }, but the columns fill { $down }
semicolon = { "; " }
another-solution = Another solution differs in the { $count } ringed { $count ->
    [one] cell
   *[other] cells
}.
unfinished-line = { $line } is unfinished: it has { $found } so far, and its clue is { $clue }
wrong-line = { $line } has { $found }, but its clue is { $clue }

## Hints

cell-is-not = { $cell } is not { $colour }
marks-conflict = no solution has these marks together with the others
clues-are-met = every clue is met
nothing-is-forced = No line or supposition decides a cell: several solutions fit these marks.

## The stages of a hint

look-at-line = Look at { $line }, whose clue is { $clue }.
look-at-cell = Look at { $cell }.
no-runs = A clue of 0 means that nothing in { $line } is filled.
full-line = An exact fit: the runs of { $line }, with the gaps that they need, take all of its {
    "" }{ $cells }.
complete-line = Every run of { $line } is already there, so nothing more can be filled.
overlap = Overlap: the clue needs { $span } of the { $room } cells, so no run can shift by more {
    "" }than { $slack }. A run that is longer than that covers some cells wherever it lies.
the-run = the run of { $length }
numbered-run = run number { $number } (length { $length })
why-one-way = The marks so far leave only one way to fit the runs in their order.
why-pinned = The marks fix the place of { $runs }.
why-overlap = { $middle ->
    [1] Overlap: { $run } has only { $room } cells to move in, so it always covers the middle one.
   *[other] Overlap: { $run } has only { $room } cells to move in, so it always covers the middle {
    "" }{ $middle }.
}
why-capped = A run whose place is fixed needs an empty cell at each end.
why-gap = { $size ->
    [1] A gap of one cell is too small for any run that could go there.
   *[other] A gap of { $size } cells is too small for any run that could go there.
}
why-out-of-reach = Slide each run as far as the marks allow: part of the line stays out of reach.
why-covered = It is not yet clear which run is which, but every choice covers one of the open cells.
why-parted = There is an open cell which, if filled, would make a run that the clue does not {
    "" }allow there.
supposition = No single line decides a cell. Suppose that this one is { $colour }, and solve on {
    "" }line by line: { $line } runs into trouble.
search = No line or single supposition decides a cell. Only a search, with guesses within {
    "" }guesses, settles this one.
after-crossing-lines = First note which colours the crossing lines rule out. { $reason }
after-suppositions = First note which colours other lines and suppositions rule out. { $reason }
in-columns = { $count ->
    [1] column { $places }
   *[other] columns { $places }
}
in-rows = { $count ->
    [1] row { $places }
   *[other] rows { $places }
}
row-numbers = { $range }
column-numbers = { $range }
of-line = { $places } of { $line }
or = { " or " }
between-facts = { ", and " }
between-sentences = { " " }
must-be = { $colour } in { $places }
link-suppose = Suppose that { $cell } is { $colour }.
link-line = Then { $line } (clue { $clue }) must be { $facts }.
link-fails = But then the runs of { $line } (clue { $clue }) no longer fit.
fill = Fill { $cells }.
paint = Paint { $cells } in { $colour }.
cross-out = Mark { $cells } as empty.

## Grades

passes = { $count } { $count ->
    [one] pass
   *[other] passes
} of line solving
suppositions = { $count } { $count ->
    [one] supposition
   *[other] suppositions
}
searched = search for { $cells }

## Generating and repairing

option-size = The board's width and height [default: 10x10; at the level expert, 20x20]
option-picture = A PNG or JPEG file to make a nonogram of, cropped and scaled down to fit --size; {""
    }pixels are changed where it is ambiguous
    .flagless = A PNG or JPEG file to make a nonogram of, cropped and scaled down to fit the size; {""
    }pixels are changed where it is ambiguous
option-stretch = Scale the whole picture to exactly the size, whatever its borders and proportions
option-colours = The number of colours beside the background [default: 1]
option-density = The share of a random picture's cells that are filled, such as 0.5 {""
    }[default: what suits the level]
option-line-solvable = Only nonograms that can be solved one line at a time
no-colours = a nonogram needs one colour beside the background
picture-has-level = a picture has its own level
picture-has-density = a picture has its own density
density-out-of-range = the density is a share from 0.05 to 0.95
picture-needs-size = the picture has { $size } pixels; give a size to scale it down to
picture-too-small = the picture has { $size } pixels, and is not scaled up
blank-picture = the picture is blank: every cell would have the background's colour
not-png = this is not a whole PNG file: { $cause }
not-jpeg = this is not a whole JPEG file: { $cause }
not-png-or-jpeg = this is neither a PNG file nor a JPEG file
stretch-needs-picture = only a given picture can be stretched
a-list-of-losses = a list of "detail", "shades" or "shape"
lost-detail = much of the picture's detail is lost in { $size } cells; {""
    }try a larger size or a simpler picture
lost-shades = the picture has shades that so few colours cannot show; {""
    }try more colours or a picture with more contrast
lost-shape = more than an eighth of the picture was changed to make it unique; {""
    }try another size or bolder shapes
too-many-pixels = a picture has at most { $most } pixels
lines-are-easy = what can be solved line by line is easy or medium
try-other-density = larger and sparser pictures are harder, and denser ones easier
try-smaller-picture = a smaller picture or fewer colours are easier to repair
sound = { $line_solvable ->
    [true] The picture is solvable line by line as it is.
   *[false] The picture is unique as it is.
}
repaired = { $line_solvable ->
    [true] Line solving leaves { $cells } open, ringed in the first picture. {""
        }The second is solvable line by line after { $changes }:
   *[false] The clues may leave { $cells } open, ringed in the first picture. {""
        }The second is unique after { $changes }:
}
repair-spoils = That alters much of the picture. Try another size or bolder shapes.
cell-becomes = { $cell } becomes '{ $sign }'
repair-unknown = Unknown: { $why }.

## Playing and editing

example-heart = Heart
example-boat = Sailing boat
example-tulip = Tulip
example-cat = Cat
button-fill = Fill
button-colour = Colour { $sign }
button-cross = Cross
button-erase = Erase
button-repair = Repair the picture
press = { $device ->
    [touch] Tap
   *[mouse] Click
}
second-press = { $device ->
    [touch] long press
   *[mouse] right click
}
help-play = { press } or drag to fill the runs that the clues give, in their order; {""
    }a { second-press } crosses a cell out.
help-edit = { press } or drag to paint a picture, and the clues follow; a { second-press } erases.
unique-after = The picture is unique after { $changes } (ringed).
unique-but-spoilt = The picture is unique after { $changes } (ringed), but that has altered much of it.
no-repair = No repair was found: { $why }.
no-picture = No picture was found for these clues. Painting replaces them.
only-picture = The clues allow only this picture.
ambiguous-picture = The picture is ambiguous: the clues may leave { $cells } open (ringed).
