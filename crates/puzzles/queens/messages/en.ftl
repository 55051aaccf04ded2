title = Queens
how-to-play =
    Place one queen in every row, and keep those that are given.
    No two queens may share a row, a column or a diagonal.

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

dead-end = after the queen at { $cell }, the board cannot be completed
every-row-has-its-queen = every row has its queen
taken-back = { $wasted } queens or more are taken back on average

## The stages of a hint

row = row { $number }
column = column { $number }
at-cell = at { $cell }
look-at = Look at { $line }.
idea-one-square = The board has only one square.
idea-last-square = { $count ->
    [1] One safe square is left: { $line } needs a queen, and the queen { $places } attacks all {
    "" }its other squares.
   *[other] One safe square is left: { $line } needs a queen, and the queens { $places } attack {
    "" }all its other squares.
}
idea-last-square-of-many = One safe square is left: { $line } needs a queen, and { $count } {
    "" }queens between them attack all its other squares.
idea-all-others-fail = No line is down to one safe square, but { $line } has only { $count }. {
    "" }Suppose a queen on each, and place the queens that it forces: all but one end in a line without a safe square.
idea-some-fail = No line is down to one safe square. Of the { $count } in { $line }, you can rule {
    "" }some out by supposing a queen there and placing the queens that it forces.
idea-choose = No line is down to one safe square, and { $line } has { $count }. This takes trial {
    "" }and error, so the hint is a square that a solution has.
idea-fits = The board is too large for a short argument, so the hint is the square that a {
    "" }solution has in { $line }.
link-suppose = Suppose that a queen stands at { $cell }.
link-forced = Then { $line } has one safe square, so a queen goes to { $cell }.
link-dead = But then every square of { $line } is attacked.
link-undecided = That leaves { $left } squares, and a search finds a solution with this one.
place-a-queen = Place a queen at { $cell }.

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
press = { $device ->
    [touch] Tap
   *[mouse] Click
}
help-play = { press } a square to place or lift a queen. Every row needs one, and no two may share a {
    "" }row, a column or a diagonal.
help-edit = { press } a square to place or lift a given queen.
button-attacks = Mark attacked squares
given-stays = A given queen stays where it is.
all-are-placed = Every queen is on the board. Lift one first.
queens-placed = Queens placed: { $placed } of { $n }
