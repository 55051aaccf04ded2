## Limits and levels

limit = { $limit ->
    [time] the time limit ran out
    [memory] the memory limit was reached
    [nodes] the node limit ran out
    [unseen] the answer depends on the cards marked ??, which have not been seen; a hint needs only the others
   *[cancelled] the search was interrupted
}
level = { $level ->
    [easy] easy
    [medium] medium
    [hard] hard
   *[expert] expert
}
has-no-solution = the puzzle has no solution
has-several-solutions = the puzzle has more than one solution

## Results

unknown = Unknown: { $limit }.
unsolvable = Unsolvable: it is proved that there is no solution.
unsolvable-because = Unsolvable: { $reason }.
graded = { $level }, score { $score }: { $grounds }
correct = Correct.
correct-in = Correct, in { $length }.
wrong = Wrong: { $fault }.
wrong-in-many-ways = Wrong: { $faults } faults.
first-faults-only = Only the first { $count } faults are listed.
unsettled = Unfinished: { $unfinished }. Whether a win is left is unknown: { $limit }.
step = { $action }; { $reason }
two-sentences = { $first } { $second }
next = Next: { $step }.
already-solved = Solved: { $how }.

## Small phrases

cell = row { $row }, column { $column }
comma = { ", " }
and = { $first } and { $last }
and-more = and { $more } more
moves = { $count } { $count ->
    [one] move
   *[other] moves
}
cells = { $count } { $count ->
    [one] cell
   *[other] cells
}
changes = { $count } { $count ->
    [one] change
   *[other] changes
}
solutions = { $count } { $count ->
    [one] solution
   *[other] solutions
}

## Input errors

error-at = line { $line }, column { $column }: { $problem }
unknown-level = the levels are easy, medium, hard and expert
unknown-metric = expected moves or pushes
unknown-symmetry = the symmetries are { $known }
symmetry-needs-square = this symmetry needs a square board, not { $width } × { $height }
unknown-format = { $kind } has no format "{ $format }"; it writes { $known }
other-kind = this record is a "{ $found }", not a "{ $kind }"
other-version = this record has version { $found }; this Tokeru reads version { $known }
unknown-key = unknown key { $key } is ignored; { $kind } has { $known }
expected-one = expected one { $kind } puzzle, found { $found }

## JSON. The words of a syntax error are the parser's own.

not-json = this is not a JSON record: { $cause }
json-too-deep = it nests more than 127 deep
json-cut-short = { $words }
json-syntax = { $words }
no-record = there is no record
second-record = expected one record, but here is another
no-answer-key = the record has no "solution" or "progress"
missing-key = the record has no "{ $key }"
mistyped-key = "{ $key }" must be { $expected }
a-string = a string
a-whole-number = a whole number
a-number = a number
true-or-false = true or false
a-size = [width, height]
an-object = an object
a-list-of-strings = a list of strings

## Generating

option-symmetry = The symmetry of the clues [default: rotate180]
option-clues = The exact number of clues [default: as few as the level allows]
option-layout = Where the clues go: # for a clue, a digit for a fixed one, . for none
option-method = Walk backwards from the goal, or draw at random and keep what can be solved
unknown-option = { $kind } has no option "{ $key }"
unknown-choice = "{ $key }" must be one of { $known }
common-option = "{ $key }" stands beside the level, not among the kind's own options
layout-fixes-all = a layout already fixes the size, the symmetry and the clues
no-puzzle-fits = no puzzle fits: { $reason }
no-puzzle-found = no puzzle was found: { $advice }
only-repeats = the last { $repeats } were all repeats, so there may be no more

## Playing by hand

too-many-cells-for-the-hand = a board of more than { $most } cells is too large for the studio
too-many-rows-for-the-hand = a board for the hand has 1 to { $most } rows and columns
choose-a-cell = First choose a cell.
not-allowed = Not allowed: { $why }.
button-erase = Erase
button-shuffle = Shuffle
button-arrow = { $arrow ->
    [left] ← Left
    [up] ↑ Up
    [down] ↓ Down
   *[right] → Right
}
