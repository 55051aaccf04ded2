title = Sudoku

## The grid and its rules

row = row { $number }
column = column { $number }
box = box { $number }
no-such-boxes = there are no boxes of { $width } × { $height }; they run from 2 × 2 up to 25 cells
no-such-side = there is no Sudoku of { $side } × { $side }; the side is from 4 to 25 and not a prime
wrong-cell-count = { $side } × { $side } needs { $needed } cells, not { $found }
cell-too-high = { $cell } holds { $digit }, but the digits end at { $side }
marks-too-high = { $cell } has a mark above { $side }, where the digits end
progress-changes-given = the progress changes the given at { $cell }
repeat = { $first } and { $second } both hold { $digit } in { $house }
given-changed = { $cell } is given as { $digit }
cell-empty = { $cell } is empty
not-a-candidate = { $digit } is no candidate of { $cell }
no-candidate = { $cell } has no candidate
candidates-lack-given = the candidates of { $cell } leave out its given
givens-clash = the givens { $repeat }
another-differs = Another differs in the shaded cells: { $other }

## Reading and writing

option-box-read = The width and height of Sudoku's boxes, where the input states none [default: as square as can be]
no-cell-sign = { $sign } is neither a digit nor '.'
digit-too-high = { $digit } is no digit of a { $side } × { $side } Sudoku, which has 1 to { $highest }
word-length = this grid has { $found } cells, but { $side } × { $side } needs { $needed }
row-length = this row has { $found } cells, but the grid has { $side } columns
too-few-rows = this grid has { $found } rows, but { $side } columns
state-size = the state's size is not the puzzle's
marks-unreadable = the pencil marks at line { $line } cannot be read, and are left out
a-list-of-marks = a list with a string of digits for each cell
boxes-unstated = { $format } cannot state the shape of these boxes; use jsonl
expected-one-grid = expected one grid of { $side } × { $side }
not-xml = this is not well-formed XML: { $cause }
game-without-data = this game has no data
link-not-square = a Sudoku is square
link-number-too-high = { $number } is too high for a grid of side { $side }
option-zero = What 0 is in a Sudoku: an empty cell, or a digit as in a grid from 0 to F [default: as the grid suggests]
zero-is-digit = 0 is read as a digit, and is written { $highest } from here on; --zero blank reads it as an empty cell
zero-is-blank = 0 is read as an empty cell, though this grid has another sign for one; --zero digit reads it as a digit
zero-unstated = 0 looks like a digit in this grid; set "zero" to "digit" or "blank"
not-candidates = { $word } is not a list of this grid's digits in rising order
candidate-misplaced = { $found } stands in the place of the candidate { $digit }
size-line-misfit = this line says { $first } × { $second }, but the grid is { $side } × { $side }
boxes-assumed = the boxes are taken as { $width } wide and { $height } tall; --box chooses others
hodoku-deleted = { $word } is no deleted candidate, which is a digit, a row and a column
hodoku-emptied = every candidate of { $cell } is deleted, so it is read as having no marks
hodoku-size = HoDoKu has only grids of 9 × 9
variant = this is the variant { $name }, whose rules Tokeru does not have
solo-seed = this is a random seed of Solo; use the game's id, which has a colon
solo-unreadable = an id of Solo is a size, a colon and the cells
solo-stray = { $rest } does not belong in the cells of Solo's id
packed-cell = { $code } is no cell of SudokuWiki's packed board
packed-otherwise = of SudokuWiki's packed boards, only those that start with S9B are read; export the 81 cells instead
pzprv3-no-size = a pzprv3 file has the side of the grid on its third line
unknown-given = this given is a question mark, which Tokeru's Sudoku does not have
game-version = OpenSudoku's games are read from version 1 to 4, not { $version }
game-cell = this game's data for { $cell } cannot be read
link-other-side = puzz.link has no Sudoku of { $side } × { $side } with these boxes; use sdk or jsonl
link-other-boxes = puzz.link draws other boxes at this size; they are taken as { $width } wide and { $height } tall
only-candidates = { $format } cannot state candidates, which are this puzzle's only clues; use sukaku, pencilmarks or jsonl
empty-list-unstated = { $format } cannot state a cell without candidates; use jsonl
lost-candidates = the candidates to which the cells are held
lost-candidates-as-rules = the candidates, except as pencil marks
lost-single-candidates = the difference between a given and a cell with one candidate
lost-progress = the digits and pencil marks that were entered

## Generating

option-size = The grid's width and height, which are equal [default: 9x9]
option-box = The width and height of the boxes [default: as square as can be]
not-square = a Sudoku is square, not { $width } × { $height }
boxes-misfit = boxes of { $width } × { $height } do not make a grid of { $side } × { $side }
too-many-clues = { $clues } clues do not fit in { $cells } cells
layout-signs = '#' for a clue, a digit for a fixed clue, or '.' for none
layout-not-square = the layout is { $width } × { $height }, not square
no-layout = there is no layout in this text
needs-seventeen = a 9 × 9 puzzle needs 17 clues, as McGuire, Tugemann and Civario proved
digits-can-swap = with fewer than { $least } clues, two digits are missing and can swap
lines-can-swap = { $first } and { $second } have no clues and cross the same boxes, so they can swap
no-symmetric-pattern = no pattern of { $clues } clues has this symmetry
fixed-unsolvable = the fixed clues have no solution
fixed-other-level = the fixed clues allow one puzzle, and it has another level
fixed-ambiguous = every clue is fixed, and there are several solutions
try-again = try { $has_level ->
    [true] another level, another seed
   *[false] another seed
}, or { $change }
other-clues = another number of clues
other-size = another size
other-layout = a layout with more clues, or more evenly spread

## Grades and hints

grid-full = the grid is full
grid-complete = the grid is complete
no-technique = No technique places a digit: several solutions fit this grid.
wrong-digit = { $cell } is not { $digit }
wrong-marks = the marks of { $cell } leave out its digit
step = { $facts } [{ $technique } { $rating }: { $reason }]
first-step = Next: { $step }
later-step = Then: { $step }

## The reasons for steps

last-digit = { $house } lacks only { $digit }
hidden-single = { $digit } has no other place in { $house }
naked-single = { $cell } has no other candidate
locked = in { $house }, { $digit } lies in { $cover }
locked-direct = in { $house }, { $digit } lies in { $cover }, which leaves it one place in { $next }
naked-subset = { $cells } use up { $digits } in { $house }
hidden-subset = in { $house }, { $digits } fit only { $cells }
hidden-subset-direct = in { $house }, { $digits } fit only { $cells }, which leaves { $digit } one place
fish = in { $bases }, { $digit } lies only in { $covers }
strong-link = not at { $near }, so at { $far } ({ $house })
between-links = { ", so " }
strong-links = suppose { $digit } is { $links }; thus it is in one of { $ends }
small-wing = whichever digit { $pivot } takes, one of { $cells } is { $digit }
wing = { $body } have only { $digits }, and need all the rest if { $tip } takes { $linked }; so one of these cells is { $needed }
double-wing = { $body } have only { $digits }, and need all the rest if { $tip } takes either of its digits; so these cells hold every one
deadly-loop = only { $digits } in { $cells }
deadly-grave = two candidates in every cell, each twice in every house,
or = { " or " }
guarded = { $pattern } would allow a second solution, so { $options }
guarded-locked = { $guarded }; and in { $house } one of the two is { $digit }
guarded-subset = { $guarded }; with { $cells } that uses up { $digits }
contradiction = supposing { $start } leads to a contradiction:
cycle = this cycle holds either as written or wholly reversed:
cell-cases = every candidate of { $cell } gives { $result }:
house-cases = every place of { $digit } in { $house } gives { $result }:
hasty-trial = a search finds no solution with any other digit in { $cell }
trial = with { $cell }={ $digit }, every way fails, in a search of { $is_cut_short ->
    [true] { $suppositions } or more
   *[false] { $suppositions }
} suppositions

## Playing by hand

example-first = First grid
example-easy = Easy { $side } × { $side }
example-medium = Medium 9 × 9
example-hard = Hard 9 × 9
help-play = Choose a cell and type a digit; each row, column and box holds every digit once.
help-edit = Choose a cell and type its given.
button-pencil = Pencil marks
given-is-fixed = A given cannot be changed.
marks-need-empty-cell = Pencil marks go in empty cells.
clash = Clash: { $repeat }.

## Techniques

technique = { $name ->
    [last-digit] last-digit
    [hidden-single] hidden-single
    [direct-pointing] direct-pointing
    [direct-claiming] direct-claiming
    [direct-hidden-pair] direct-hidden-pair
    [naked-single] naked-single
    [direct-hidden-triple] direct-hidden-triple
    [pointing] pointing
    [claiming] claiming
    [naked-pair] naked-pair
    [x-wing] x-wing
    [hidden-pair] hidden-pair
    [naked-triple] naked-triple
    [swordfish] swordfish
    [hidden-triple] hidden-triple
    [turbot-fish] turbot-fish
    [xy-wing] xy-wing
    [xyz-wing] xyz-wing
    [unique-rectangle] unique-rectangle
    [unique-loop] unique-loop
    [naked-quad] naked-quad
    [jellyfish] jellyfish
    [hidden-quad] hidden-quad
    [three-strong-links] three-strong-links
    [wxyz-wing] wxyz-wing
    [bug] bug
    [vwxyz-wing] vwxyz-wing
    [cycle] cycle
    [uvwxyz-wing] uvwxyz-wing
    [x-chain] x-chain
    [forcing-chain] forcing-chain
    [nishio] nishio
    [cell-forcing-chains] cell-forcing-chains
    [region-forcing-chains] region-forcing-chains
    [dynamic-chain] dynamic-chain
    [dynamic-chain-plus] dynamic-chain-plus
   *[trial] trial
}
