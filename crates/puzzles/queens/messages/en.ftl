title = Queens

## Boards and their formats

no-rows = a board needs at least one row
too-many-queens = a board has at most { $most } queens
square-off-the-board = [{ $row }, { $column }] is off the board; rows and columns run from 0 to {
    "" }{ $last }
a-queen-or-a-dot = Q or .
a-seed = a whole number
a-list-of-squares = a list of [row, column]
not-an-id = { $word } is not an id such as queens:8 or queens:1-19
range-too-long = a range has at most { $most } boards
ranges-too-long = the ranges of a file have at most { $most } boards
board-not-square = the board is { $width } × { $height }, but must be square
too-large-to-draw = a drawn board has at most { $most } rows; use jsonl
no-answer-key = the record has no "solution" or "progress"
not-a-column = { $word } is not a column's number
answer-of-other-size = the answer has { $rows } rows, but the puzzle has { $n }
expected-one-board = expected one board, found { $found }
the-progress = the queens played so far
option-seed = The seed of the local search, where the input states none [default: 0]

## Solutions and faults

columns = Each row's column, from 0:{ $list }
other-columns = Another, at the shaded squares:{ $list }
some-are-drawn = one queen in { $stride } is drawn
attack = the queens at { $one } and at { $other } share a { $line ->
    [row] row
    [column] column
   *[diagonal] diagonal
}
given-is-missing = the given queen at { $cell } is missing
empty-row = row { $row } has no queen
off-the-board = row { $row }, column { $column } is off the board

## Hints and grades

place-a-queen = a queen at { $cell }
only-in-row = every other square of its row is attacked
only-in-column = every other square of its column is attacked
fits = no line is down to one safe square, but a solution has a queen there
dead-end = after the queen at { $cell }, the board cannot be completed
every-row-has-its-queen = every row has its queen
taken-back = { $wasted } queens or more are taken back on average

## Generating

option-size = The board's side, from 4 to 100 [default: 10x10, or 8 to 30 by the level]
size-not-square = a board of queens is square
size-not-generated = generated boards have 4 to 100 rows
try-a-larger-board = a larger board has harder puzzles

## Playing and editing

example-four = Four queens
example-six = Six queens, one given
example-eight = Eight queens
example-twelve = Twelve queens, three given
help-play = Tap a square to place or lift a queen. Every row needs one, and no two may share a {
    "" }row, a column or a diagonal.
help-edit = Tap a square to place or lift a given queen.
button-attacks = Mark attacked squares
given-stays = A given queen stays where it is.
all-are-placed = Every queen is on the board. Lift one first.
queens-placed = Queens placed: { $placed } of { $n }
