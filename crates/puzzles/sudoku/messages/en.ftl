title = Sudoku
how-to-play =
    Write a digit in every empty cell.
    Each row, each column and each box holds every digit exactly once.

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
    .flagless = 0 is read as a digit, and is written { $highest } from here on
zero-is-blank = 0 is read as an empty cell, though this grid has another sign for one; --zero digit reads it as a digit
    .flagless = 0 is read as an empty cell, though this grid has another sign for one
zero-unstated = 0 looks like a digit in this grid; set "zero" to "digit" or "blank"
not-candidates = { $word } is not a list of this grid's digits in rising order
candidate-misplaced = { $found } stands in the place of the candidate { $digit }
size-line-misfit = this line says { $first } × { $second }, but the grid is { $side } × { $side }
boxes-assumed = the boxes are taken as { $width } wide and { $height } tall; --box chooses others
    .flagless = the boxes are taken as { $width } wide and { $height } tall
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

## The reasons for steps

named-idea = { $name }: { $idea }
last-digit = { $house } has one empty cell, which takes the one digit that is missing.
hidden-single = { $count ->
    [one] { $house } needs its { $digit }, and the { $digit } at { $cells } rules out every empty {
    "" }cell but one.
   *[other] { $house } needs its { $digit }, and the { $digit }s at { $cells } rule out every {
    "" }empty cell but one.
}
hidden-by-marks = { $house } needs its { $digit }, and only one of its cells still has that {
    "" }candidate.
hidden-by-both = { $house } needs its { $digit }. With each { $digit } at { $cells }, and the {
    "" }candidates that are already ruled out, only one cell can take it.
naked-single = this cell's row, column and box already hold { $digits }, which leaves it one digit.
naked-by-marks = after the digits that it sees and the candidates that are already ruled out, {
    "" }this cell has one digit left.
locked = every place for { $digit } in { $house } lies in { $cover }, so the rest of { $cover } {
    "" }cannot have it.
locked-direct = every place for { $digit } in { $house } lies in { $cover }, so the rest of {
    "" }{ $cover } cannot have it. That leaves it one place in { $next }.
naked-subset = the { $size } cells at { $cells } can hold only { $digits }. They use these digits {
    "" }up, so no other cell of { $house } can have them.
hidden-subset = in { $house }, the digits { $digits } fit only the { $size } cells at { $cells }, {
    "" }which leaves no room there for any other digit.
hidden-subset-direct = in { $house }, the digits { $digits } fit only at { $cells }, and fill {
    "" }those cells. That leaves one place for { $digit }.
fish = in { $bases }, the digit { $digit } fits only in { $covers }. Each of the first lines {
    "" }needs it once, which uses it up in the second.
strong-links = in each of { $houses }, the digit { $digit } is at one of two ends. These links {
    "" }form a chain, and one of its outer ends must hold the digit.
small-wing = { $pivot } has only the candidates { $digits }. It sees { $tips }, which have two {
    "" }candidates each and share { $digit }. Try each digit in the first cell.
wing = the { $size } cells at { $body } have only { $digits }, so they can spare one digit. The {
    "" }cell at { $tip } has only { $pair }, and sees every { $linked } among them.
deadly-loop = if these cells held only { $digits }, the two digits could swap
deadly-grave = if every empty cell kept two candidates, each twice in every row, column and box, {
    "" }all could swap
or = { " or " }
option = { $cell } is { $digits }
between-options = { ", or " }
guarded = { $pattern }. The puzzle has only one solution, so { $options }.
guarded-extra = { $guarded } No cell that sees all of those can be { $digit }.
guarded-locked = { $guarded } One of the two must also be the { $digit } of { $house }, so {
    "" }neither has room for anything else.
guarded-subset = { $guarded } Together with { $cells }, that uses up { $digits } in { $house }.
contradiction = suppose that { $start }, and follow what that forces until it contradicts itself.
cycle = suppose that { $start }, and follow what that forces. It comes back round to its start, {
    "" }so the loop can be filled in only two ways.
cell-cases = this cell has only the candidates { $digits }. Follow each in turn: they all lead to {
    "" }the same result.
house-cases = here { $digit } fits only at { $cells }. Follow each place in turn: they all lead {
    "" }to the same result.
hasty-trial = no short argument was found. A search shows that every digit but one fails in this {
    "" }cell.
trial = { $is_cut_short ->
    [true] no chain decides anything. With { $digit } in this cell every way fails, but it takes {
    "" }{ $suppositions } or more suppositions to see that.
   *[false] no chain decides anything. With { $digit } in this cell every way fails, in a search {
    "" }of { $suppositions } suppositions.
}

## Where to look, and the move

cells-of-row = { $count ->
    [one] row { $row }, column { $columns }
   *[other] row { $row }, columns { $columns }
}
cells-of-column = column { $column }, rows { $rows }
row-number = { $number }
column-number = { $number }
between-places = { "; " }
places-and = { $first }; and { $last }
between-sentences = { " " }
look-at = Look at { $what }.
look-at-both = Look at { $one } and at { $other }.
look-for-digit-in = Look at the places for { $digit } in { $houses }.
write = Write { $digit } in { $cell }.
rule-out = Rule out { $digits } in { $cells }.
next-step = { $look } { $idea }

## The links of a chain

fact = { $is_true ->
    [true] { $cell } is { $digit }
   *[false] { $cell } is not { $digit }
}
link-suppose = Suppose that { $fact }.
link-case = Case { $number }: suppose that { $fact }.
link-cell-taken = As { $cell } is { $own }, it is not { $digit }.
link-digit-taken = Then { $house } has its { $digit }, so { $cell } is not { $digit }.
link-last-in-cell = That leaves only { $digit } for { $cell }.
link-last-in-house = So the { $digit } of { $house } must be at { $cell }.
link-locked = Without { $digit } at { $others }, its places there line up, and rule it out at {
    "" }{ $cell }.
link-pair = The candidates lost at { $others } leave a pair, which rules out { $digit } at {
    "" }{ $cell }.
link-clash = But { $cell } cannot both be { $digit } and not be { $digit }, so the supposition is {
    "" }wrong.
link-every-case = In every case, { $fact }.
link-cycle = The loop is closed, and holds either as told or wholly reversed. So wherever one of {
    "" }its candidates rules out the next, one of the two is true, and any rival of both is false.
link-first-end = Suppose that { $digit } is not at { $near }.
link-next-end = That rules out { $digit } at { $near }.
link-far-end = { $is_group ->
    [true] Then the { $digit } of { $house } is in one of { $far }.
   *[false] Then the { $digit } of { $house } is at { $far }.
}
link-one-of = Either way { $digit } is in one of { $cells }, so no cell that sees them all can be {
    "" }{ $digit }.
link-pivot = If { $pivot } is { $own }, then { $tip } cannot be, and must be { $digit }.
link-pivot-itself = Otherwise { $pivot } is itself { $digit }.
link-tip = If { $tip } is { $digit }, the other cells lose that digit and need all of { $rest }.
link-tip-itself = If { $tip } is { $digit }, it holds that digit itself.
link-wing = Either way these cells hold { $digits }, so a cell that sees all of a digit's places {
    "" }among them cannot have it.
pattern = { $name ->
    [last-digit] Last digit
    [hidden-single] Hidden single
    [direct-pointing] Pointing
    [direct-claiming] Claiming
    [direct-hidden-pair] Hidden pair
    [naked-single] Naked single
    [direct-hidden-triple] Hidden triple
    [pointing] Pointing
    [claiming] Claiming
    [naked-pair] Naked pair
    [x-wing] X-wing
    [hidden-pair] Hidden pair
    [naked-triple] Naked triple
    [swordfish] Swordfish
    [hidden-triple] Hidden triple
    [turbot-fish] Turbot fish
    [skyscraper] Skyscraper
    [kite] Two-string kite
    [xy-wing] XY-wing
    [xyz-wing] XYZ-wing
    [unique-rectangle] Unique rectangle
    [unique-loop] Unique loop
    [naked-quad] Naked quad
    [jellyfish] Jellyfish
    [hidden-quad] Hidden quad
    [three-strong-links] Three strong links
    [wxyz-wing] WXYZ-wing
    [bug] Bivalue universal grave
    [vwxyz-wing] VWXYZ-wing
    [cycle] Cycle
    [uvwxyz-wing] UVWXYZ-wing
    [x-chain] X-chain
    [forcing-chain] Forcing chain
    [nishio] Nishio
    [cell-forcing-chains] Cell forcing chains
    [region-forcing-chains] Region forcing chains
    [dynamic-chain] Dynamic chain
    [dynamic-chain-plus] Dynamic chain with patterns
   *[trial] Trial and error
}

## Playing by hand

example-first = First grid
example-easy = Easy { $side } × { $side }
example-medium = Medium 9 × 9
example-hard = Hard 9 × 9
help-play = { $device ->
    [touch] Tap a cell and then a digit
   *[mouse] Choose a cell and type a digit
}; each row, column and box holds every digit once.
help-edit = { $device ->
    [touch] Tap a cell and then its given
   *[mouse] Choose a cell and type its given
}.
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
