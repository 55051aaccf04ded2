title = Sliding
how-to-play =
    Slide the tiles until they stand in the order of the goal.
    A tile moves only into the blank beside it.

## Boards

goal = { $goal ->
    [blank-first] blank-first
    [spiral] spiral
   *[blank-last] blank-last
}
goal-note = goal: { $goal }
goal-heading = goal:
option-read-goal = The goal of sliding tiles, where the input states none: blank-last, {""
    }blank-first, spiral, or a board such as "1 2 3/8 0 4/7 6 5" [default: blank-last]
no-goal-of-its-own = this position states no goal, though another does, so blank-last is {""
    }taken; --goal chooses another
    .flagless = this position states no goal, though another does, so the blank is taken to come last
last-goal-is-taken = the position has several goals, and that of line { $line } is taken
the-progress = the moves played so far

## Input errors

unknown-layout = the goal { $found } is neither blank-last nor blank-first
unknown-goal = the goal { $found } is not blank-last, blank-first, spiral or a board
in-goal = in the goal, { $problem }
goal-of-other-size = the goal is { $goal }, but the board is { $board }
goal-without-position = this goal has no position beside it
two-goals = the position has two goals
not-of-stated-size = there are { $tiles } tiles for a board of { $size }
link-without-tiles = this link to Fifteen holds no tiles; use its link "by game ID"
counts-leave-board = the counts stand for more moves than could stay on the board
no-cells = the board has no cells
board-too-large = the board is { $size }; the limit is { $most } × { $most }
unfilled-rows = { $tiles } tiles do not fill rows of { $width }
tile = { $tile ->
    [0] the blank, 0,
   *[other] tile { $tile }
}
tile-past-last = { $tile } in { $cell } is past the last, { $last }, and { $missing } is missing
tile-twice = { $tile } in { $cell } comes twice, and { $missing } is missing
no-tiles = there are no tiles
ragged-row = this row has { $cells }, but the first has { $width }
ragged-record = row { $row } has { $tiles } { $tiles ->
    [one] tile
   *[other] tiles
}, but row 1 has { $width }
not-a-tile = { $found } is not a tile; expected a number, with 0 for the blank
not-a-square = { $tiles } tiles on one line make no square; part the rows with /
not-beside-blank = { $found } is not a tile beside the blank
not-a-direction = { $found } is not one of U, D, L and R
count-too-large = a count may be at most { $most }
too-many-moves = there are more than { $most } moves
a-list-of-rows = a list of rows of numbers
one-row-as-text = a board of one row would be read as a square; write it as jsonl
slidy-goal = slidy has only the goal blank-last; write it as text
no-tables = there are tables only for boards from 2 × 2 to { $most } cells
census-too-large =
    a census holds every state, so it takes at most { $most } cells; { $size } has { $cells }
survey-size = a survey solves every position, so it takes boards from 2 × 2 to { $most } cells

## Solving and checking

single-line = tiles cannot pass each other on a board of one row or column
parity-of-goal = the tiles have the wrong parity for the goal { $own }, {""
    }but it can be solved with the goal { $other }
parity = the tiles have the wrong parity for either goal; swapping any two of them would mend that
parity-of-spiral = { $parity }, and so would the goal spiral
parity-of-own-goal = the tiles have the wrong parity for this goal; {""
    }swapping any two of them would mend that
no-moves = 0 moves of the blank.
moves-of-blank = { $moves } of the blank:
off-the-board = move { $number } takes the blank off the board
expected-one-move = expected one move, such as U; found { $found }
wrong-solution = the record's solution is wrong: { $fault }
misplaced = { $tiles ->
    [one] 1 tile is out of place after the last move
   *[other] { $tiles } tiles are out of place after the last move
}
opposite-directions = { $fault }; these are the tiles' directions, but the blank's are wanted

## Hints and grades

# A letter names the blank's direction, and the tile goes the other way.
look-at-tile = Look at tile { $tile }, which belongs in { $home }.
look-at-blank = Look at the tiles around the blank.
lesson-aim = { $finishes_row ->
    [true] tile { $tile } is the next to go home for good, in { $moves }, which finishes row { $row }
   *[false] tile { $tile } is the next to go home for good, in { $moves }
}
lesson-shortest = In a shortest solution, of { $total }, { $aim }. { $is_nearer ->
    [true] The next slide brings a tile nearer to its place.
   *[false] The next slide takes a tile away from its place, to make room.
}
lesson-by-lines = Finish one line at a time, and then leave it alone: { $aim }.
lesson-prepares = Finish one line at a time. The next { $moves } set a tile beside its place, where the blank's last moves will bring it home.
slide = Slide tile { $tile } { $letter ->
    [U] down
    [D] up
    [L] right
   *[R] left
}.
slide-on = { $first } Then slide { $listed }{ $is_whole ->
    [true] { "" }
   *[false] , and so on
}.
all-at-home = every tile is at home
grounds = { $is_proved ->
    [true] { $moves }
   *[false] an estimated { $moves }
} at best, for a Manhattan distance of { $manhattan }

## Generating

option-size = The board's width and height [default: 4x4]
option-goal = blank-last, blank-first, spiral, or a board such as "1 2 3/8 0 4/7 6 5" {""
    }[default: blank-last]
option-length = The exact number of moves in an optimal solution
length-too-large = the length is at most { $most } moves
past-diameter = no position of { $size } needs more than { $most } moves
try-drawing = a walk takes too long on more than { $most } cells; draw instead
try-walking = nearly all drawn positions are hard or expert; walk instead
try-fewer-moves = ask for another level, or fewer moves

## Playing and editing

example-six-moves = Six moves
example-hardest = The hardest 8-puzzle
example-stirred = A stirred 15-puzzle
example-shuffled = A shuffled 15-puzzle
help-play = { $device ->
    [touch] Put the tiles in order. Tap or slide a tile that is in line with the blank. Coloured tiles are at home.
   *[mouse] Put the tiles in order. Click or slide a tile that is in line with the blank, or use the arrow keys. Coloured tiles are at home.
    }
help-edit = { $device ->
    [touch] Tap two tiles, or drag one to the other, to swap them.
   *[mouse] Click two tiles, or drag one to the other, to swap them.
    }
not-in-line = That tile is not in line with the blank.
cannot-slide = No tile can slide that way.
