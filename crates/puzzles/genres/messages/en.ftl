## Shared by several genres

latin-filled = each cell holds a digit from 1 to the size of the grid
latin-kept = the given digits stay as they are
latin-row = each row has each digit once
latin-column = each column has each digit once
latin-layout-of-clues = this genre has no regions, so its layout must have # for each cell with a clue and . for the others
latin-layout-of-cages = this genre's layout must show its cages, with a label in each cell, and not # and .
shaded-apart = shaded cells share no side
unshaded-connected = the unshaded cells are all connected
needs-a-larger-board = the level { $level } needs a board of at least { $least } × { $least }, since a smaller one has no room for its deductions
too-many-edges = the cages have more edges than the grid

## Akari

akari = Akari
akari-how-to-play =
    Place lamps in white cells until all of them are lit. A lamp lights its row and column as far as the next black cell.
    No lamp may shine on another.
    A number says how many lamps share a side with its cell.
akari-empty = lamps stand only in white cells
akari-number = a number counts the lamps on its four sides
akari-apart = no two lamps see each other
akari-lit = every white cell is lit
akari-corner = a lamp diagonal to a number shines on two of its sides, and leaves it only the other two
akari-diagonal = two diagonal numbers share two sides, so their other sides make up the difference between them
akari-glare = no lamp may shine on both of the last two places from which a dark cell can be lit
akari-layout = a layout for Akari has # for each wall and . for each white cell, not regions

## Fillomino

fillomino = Fillomino
fillomino-how-to-play =
    Divide the grid into blocks, and write each block's number of cells in all of its cells.
    Two blocks of the same size never share a side.
    A block may hold several given numbers, or none.
fillomino-given = a given number stays as it is
fillomino-size = each cell holds the number of cells in its region
fillomino-apart = regions of the same size never share a side
fillomino-alike = the cells of a region hold the same number
fillomino-corner = a border never ends inside a region
fillomino-room = a region needs room for all its cells
fillomino-single = a cell is a 1 just if it has borders all around it
fillomino-full = no region grows larger than its number
fillomino-way-out = an unfinished region needs a way out, and takes it if there is only one
fillomino-neighbour = every number but 1 has the same number beside it
fillomino-shapes = a region takes each cell that all of its possible shapes have
fillomino-pocket = a small enclosed area must be filled with whole regions
fillomino-layout = a layout for Fillomino has # for each given number and . for each empty cell, not regions
fillomino-given-borders = this link gives borders beside its numbers, which is not supported

## Futoshiki

futoshiki = Futoshiki
futoshiki-how-to-play =
    Fill the grid with the numbers from 1 to its size, so that each row and each column holds each of them once.
    A sign between two cells points at the smaller number.
futoshiki-sign = a sign points to the smaller of its two digits
futoshiki-two-signs = there are two signs between { $one } and { $other }
futoshiki-adjacent = this is Unequal's Adjacent mode, whose rule Tokeru does not have

## Hashi

hashi = Hashi
hashi-how-to-play =
    Connect all the islands into one group with straight bridges, across or down.
    A number says how many bridges end at its island.
    At most two bridges join a pair of islands, and none crosses a bridge or an island.
hashi-straight = a bridge runs straight from one island to another
hashi-double = at most two bridges join two islands
hashi-crossing = bridges do not cross
hashi-number = a number counts the bridges of its island
hashi-all = an island that can only just reach its number takes every bridge that it can
hashi-each = a 3 with two neighbours left, a 5 with three and a 7 with four have a bridge to each
hashi-rest = the bridges that an island's other neighbours have no room for go to the remaining one
hashi-joined = the bridges connect all islands
hashi-last = an island with one way left builds there the bridges that it lacks
hashi-room = an island has room only for the bridges that its number still lacks
hashi-cut-off = islands that give each other all their bridges are cut off from the rest
hashi-cut-off-pair = two 1s or two 2s that give each other all their bridges are cut off from the rest
hashi-layout = a layout for Hashi has # for each island and . for the water, with at least two islands
hashi-layout-lonely = the layout's island at { $cell } has no other in its row or column, so no bridge can reach it
hashi-no-loops = the parameter L forbids loops of bridges, a variant that Tokeru does not have
hashi-other-most = the parameter m{ $most } changes the limit of two bridges, a variant that Tokeru does not have

## Heyawake

heyawake = Heyawake
heyawake-how-to-play =
    Shade some cells. A number says how many are shaded in its room.
    Shaded cells never share a side, and all the unshaded cells are connected.
    No straight run of unshaded cells crosses two borders between rooms.
heyawake-number = a number counts the shaded cells in its room
heyawake-span = no straight run of unshaded cells crosses two borders
heyawake-crowded = a room with a high number has few ways to keep its shaded cells apart
heyawake-full = a room this full has at most two ways to keep its shaded cells apart without cutting off an unshaded one
heyawake-layout-rooms = a layout for Heyawake gives its rooms, with a label for each cell, and not # and . for clues

## Hitori

hitori = Hitori
hitori-how-to-play =
    Shade cells until no number appears twice unshaded in a row or column.
    Shaded cells never share a side, and all the unshaded cells are connected.
hitori-once = no number is left unshaded twice in a row or a column
hitori-sandwich = a cell between two equal numbers stays unshaded, since one of them is shaded
hitori-pair = one of two equal neighbours stays unshaded, so that number is shaded elsewhere in their line

## Jigsaw Sudoku

jigsaw-sudoku = Jigsaw Sudoku
jigsaw-sudoku-how-to-play =
    Fill the grid with the numbers from 1 to its size, so that each row and each column holds each of them once.
    Each outlined region also holds each number once.

## Kakuro

kakuro = Kakuro
kakuro-how-to-play =
    Write a digit from 1 to 9 in every white cell.
    A clue is the sum of the run of white cells to its right, or below it.
    No digit appears twice in a run.
kakuro-filled = each white cell, and no other, holds a digit from 1 to 9
kakuro-different = the digits of a run differ
kakuro-sum = the digits of a run differ and add up to its clue
kakuro-one-way = this sum has only one combination of digits
kakuro-no-run = the sum { $sum } at { $cell } has no white cell after it
kakuro-layout-black = the layout has no white cell; write . for those and # for the blocks
kakuro-layout-run = a run has 2 to 9 cells, but the layout's run from { $cell } has { $length }

## KenKen

kenken = KenKen
kenken-how-to-play =
    Fill the grid with the numbers from 1 to its size, so that each row and each column holds each of them once.
    The numbers in an outlined cage give its clue when they are combined by its operation.
    A number may appear twice in a cage.
kenken-cage = a cage's digits give its result by its operation
kenken-single = a cage of one cell holds its number
kenken-one-way = this cage has only one combination of digits
kenken-needed = a digit that a cage must have in one row or column is nowhere else in that line
kenken-no-operation = the cage at { $cell } has several cells, so its clue needs +, -, * or /
kenken-not-two-cells = the cage at { $cell } subtracts or divides, so it must have two cells
kenken-too-large = this result is too large

## Killer Sudoku

killer-sudoku = Killer Sudoku
killer-sudoku-how-to-play =
    Write a digit in every cell, so that each row, column and box holds every digit once.
    The digits in a dashed cage add up to its number, and none appears twice in it.
killer-cage-too-large = the layout's cage at { $cell } has more than { $side } cells, so a digit would repeat in it

## LITS

lits = LITS
lits-how-to-play =
    Shade four connected cells in every region, in the shape of an L, I, T or S.
    All the shaded cells are connected, and no 2 × 2 square is wholly shaded.
    Two pieces of the same shape, even turned or mirrored, never share a side.
lits-tetromino = each region has four shaded cells, in one piece
lits-no-block = no 2 × 2 block is wholly shaded
lits-unlike = pieces that share a side differ in shape, however they are turned or flipped
lits-connected = the shaded cells are all connected
lits-no-block-made = a region's piece cannot lie where it would complete a 2 × 2 block
lits-touching = a region's piece must touch the piece of another region

## Masyu

masyu = Masyu
masyu-how-to-play =
    Draw one loop through the centres of cells. It passes every pearl, and never branches or crosses itself.
    At a white pearl it goes straight, and it turns in the cell before or after.
    At a black pearl it turns, and it goes straight in the cells before and after.
masyu-layout = a layout for Masyu has # for each pearl and . for each other cell, with at least one pearl
masyu-passed = the loop passes every pearl
masyu-straight = the loop goes straight through a white pearl
masyu-beside = the loop turns just before or just after a white pearl
masyu-turn = the loop turns on a black pearl
masyu-legs = the loop goes straight just before and just after a black pearl
masyu-black-by-edge = a black pearl by the edge has no room for a leg that way, so one leads two cells inwards
masyu-white-on-edge = the loop runs along the edge through a white pearl that lies on it
masyu-black-pair = two black pearls side by side lead away from each other
masyu-white-row = a line through two white pearls in a row turns at both ends, and so never takes three
masyu-flanked = a black pearl leads away from two white pearls at its corners on one side

## Numberlink

numberlink = Numberlink
numberlink-how-to-play =
    Join each pair of equal numbers with a line through the centres of cells.
    Lines never branch, cross or share a cell.
    Some puzzles also ask that every cell is used.
numberlink-end = exactly one line leaves each number
numberlink-onward = lines do not branch or cross, and end only at numbers
numberlink-match = each line joins two equal numbers
numberlink-filled = where every cell must be filled, a line passes through each
numberlink-apart = the lines of different numbers share no cell
numberlink-way = each number must keep a way to its partner
numberlink-odd-layout = the ends of lines come in pairs, so a layout needs an even number of them, not { $ends }
numberlink-option-fill = Add the rule that every cell must be filled, as in Flow Free
numberlink-fill = Every cell must be filled.
numberlink-alone = the number { $number } at { $cell } has no partner
numberlink-third = the number { $number } appears a third time at { $cell }

## Nurikabe

nurikabe = Nurikabe
nurikabe-how-to-play =
    Shade a sea that leaves islands of unshaded cells.
    Each island holds one number, which is its number of cells. Islands never share a side.
    The sea is connected, and no 2 × 2 square is wholly shaded.
nurikabe-unshaded = cells with a number stay white
nurikabe-numbered = every island of white cells has a number
nurikabe-apart = no island has two numbers
nurikabe-size = a number counts the cells of its island
nurikabe-sea = the shaded cells are all connected
nurikabe-pool = no 2 × 2 block is all shaded
nurikabe-exits = a cell beside every exit of an unfinished island belongs to no other island
nurikabe-reach = an island needs room for its size, and reaches no further than that allows
nurikabe-layout-clues = a layout for Nurikabe marks the cells of its numbers with #, at least one, and the others with .
nurikabe-layout-crowded = in a layout for Nurikabe, numbers may neither share a side nor cut the other cells apart

## Shikaku

shikaku = Shikaku
shikaku-how-to-play =
    Divide the grid into rectangles.
    Each rectangle holds one number, which is its number of cells.
shikaku-shape = every region is a rectangle
shikaku-one-clue = every cell is in a region with exactly one clue
shikaku-area = a number counts the cells of its rectangle
shikaku-border = borders run just between different rectangles
shikaku-total = the areas add up to that of the board
shikaku-fits = a number's rectangle has that many cells, with no other number and no border inside
shikaku-common = what all the rectangles that fit a number have in common is certain
shikaku-reach = a cell that only one number can reach lies in that number's rectangle
shikaku-layout-empty = a layout for Shikaku needs at least one # for a number
shikaku-layout-shape = the layout's region at { $cell } is not a rectangle

## Skyscrapers

skyscrapers = Skyscrapers
skyscrapers-how-to-play =
    Fill the grid with the numbers from 1 to its size, so that each row and each column holds each of them once.
    Each number is the height of a building, which hides the lower ones behind it.
    A clue outside the grid says how many buildings are seen from there.
skyscrapers-seen = a number counts the buildings seen from there, where a taller one hides those behind it
skyscrapers-tall = a tall building near a clue would hide too many of the others
skyscrapers-one = a 1 has the tallest building right in front of it
skyscrapers-orders = a height can stand in a cell only if some order of the whole line then fits the number

## Star Battle

star-battle = Star Battle
star-battle-how-to-play =
    Place stars so that every row, column and region has the stated number of them.
    No two stars touch, not even at a corner.
star-battle-row = each row has the stated number of stars
star-battle-column = each column has the stated number of stars
star-battle-region = each region has the stated number of stars
star-battle-apart = stars do not touch, even at a corner
star-battle-room = a row or column needs room to keep its stars apart
star-battle-two-lines = two lines side by side need room to keep all their stars apart
star-battle-crowd-line = no star may leave a row or column too little room for its own
star-battle-crowd-region = no star may leave a region too little room for its own
star-battle-needed = a cell has a star if its region has too little room without it
star-battle-one-line = if a region's stars must lie in one line, or a line's in one region, the two have no others
star-battle-lines = if the stars of some regions must lie in as many lines, or the other way round, they have no others
star-battle-option-stars = The stars in each row, column and region [default: 1 up to 8x8, 2 up to 13x13, and then 3]
star-battle-no-stars = a Star Battle needs at least one star in each row
star-battle-too-many-stars = a Star Battle with { $stars } ★ in each row needs a board of at least { $least } × { $least }
star-battle-band = lines and regions hold equally many stars, which fixes the count where they do not overlap
star-battle-stars = { $stars } ★ in each row, column and region
star-battle-regions = a Star Battle has as many regions as rows, but this has { $regions } and { $rows }

## Tents

tents = Tents
tents-how-to-play =
    Give every tree a tent of its own, in a cell that shares a side with it.
    No two tents touch, not even at a corner.
    A number says how many tents are in its row or column.
tents-empty = tents stand only in empty cells
tents-tree = each tree has a tent of its own beside it
tents-tent = each tent belongs to one tree beside it
tents-number = a number counts the tents in its row or column
tents-apart = tents do not touch, even at a corner
tents-room = a row or column needs room to keep its tents apart
tents-band = two lines side by side need room to keep all their tents apart
tents-crowd = no tent may touch all the places that a tree has left
tents-layout = a layout for Tents has # for each tree and . for each other cell, not regions
tents-past-the-end = the trees run past the last cell

## Variant Sudoku

variant-sudoku = Variant Sudoku
variant-sudoku-how-to-play =
    Write a digit in every cell, so that each row, column and box holds every digit once.
    Digits rise along a thermometer from its bulb. Those on an arrow add up to its circle, and those in a cage to its number.
    A white dot joins digits that differ by 1, and a black dot a digit and its double.
    No digit repeats in a cage or on a marked diagonal, nor a knight's or a king's move away if the puzzle says so.
variant-box = each box has each digit once
variant-region = each region has each digit once
variant-cage = no digit repeats in a cage
variant-sum = the digits of a cage add up to its sum
variant-diagonal = a marked diagonal has each digit once
variant-knight = with anti-knight, cells a knight's move apart differ
variant-king = with anti-king, cells that touch at a corner differ
variant-thermometer = digits rise along a thermometer from its bulb
variant-arrow = the digits along an arrow add up to the digit in its circle
variant-white = a white dot joins consecutive digits
variant-black = a black dot joins a digit and its double
variant-no-white = where all white dots are given, neighbours without a dot are not consecutive
variant-no-black = where all black dots are given, neighbours without a dot are not a digit and its double
variant-pointing = a digit that a box or region can hold only in one line is nowhere else in that line
variant-claiming = a digit that a line can hold only in one box or region is nowhere else in it
variant-needed = a digit that a cage needs is in the cage, and not in a cell that sees all its places there
variant-innies = whole rows, columns and boxes have a known total, which leaves a sum for the cells that stick in or out
variant-knight-remark = Anti-knight
variant-king-remark = Anti-king
variant-no-white-remark = No dot: not consecutive
variant-no-black-remark = No dot: not double
variant-region-size = each region has { $side } cells, but the one at { $cell } has { $found }
variant-box-and-regions = "regions" take the place of the boxes, so leave out "box"
variant-box-size = a box has { $side } cells, so it cannot be { $rows } by { $columns }
variant-no-usual-box = a grid of side { $side } has no usual boxes; give "regions", or a "box" of one row for none
variant-cell-twice = a line in "{ $key }" passes { $cell } twice
variant-two-dots = there are two dots between { $one } and { $other }
variant-second-sum = the cage at { $cell } has two sums
variant-option = The variants to combine, with commas between them: { $known } [default: thermo]
variant-unknown = "{ $name }" is no variant; the variants are { $known }
variant-needs-boxes = a grid of side { $side } has no boxes; choose a side such as 6, 8 or 9
fpuzzles-other-link = this link holds no puzzle in the form of f-puzzles; use one that has "?load=" or "fpuzzles"
fpuzzles-damaged = the puzzle that is packed in this link is damaged
fpuzzles-cut-short = the link ends before its puzzle does
fpuzzles-too-large = this link unpacks to more than { $most } characters
fpuzzles-unknown-rule = this puzzle has { $rule }, for which Tokeru has no rule
fpuzzles-with-value = "{ $key }" with the value { $value }
fpuzzles-no-region = a cell outside all regions
fpuzzles-colours = coloured cells
fpuzzles-overlap = cages that overlap at { $cell }
fpuzzles-pill = an arrow from a pill of several cells
fpuzzles-bare-circle = an arrow's circle without a line
fpuzzles-misshapen = "{ $key }" is not as f-puzzles writes it
fpuzzles-not-a-cell = in "{ $key }", { $found } is not a cell of the grid
fpuzzles-grid-size = "grid" must have { $side } rows of { $side } cells, as "size" says
fpuzzles-bad-cell = the "{ $key }" of { $cell } is not one that this grid can have
fpuzzles-ruleset = the setter's text of the rules was not read; any rule that only it states is missing
fpuzzles-notes = the digits and marks that a solver entered were not read

## Yajilin

yajilin = Yajilin
yajilin-how-to-play =
    Shade some cells, and draw one loop through all the others that have no clue. It never branches or crosses itself.
    Shaded cells never share a side, and clues are never shaded.
    A clue counts the shaded cells in the direction of its arrow.
yajilin-clear = a cell with a clue is neither shaded nor on the loop
yajilin-filled = a cell without a clue is either shaded or on the loop
yajilin-apart = shaded cells do not share a side
yajilin-number = a number counts the shaded cells in the direction of its arrow
yajilin-room = the shaded cells of an arrow fit in every other cell at most
yajilin-between = two arrows that point the same way differ by the shaded cells between them
yajilin-exits = a cell beside a shaded one needs two other ways out
yajilin-layout = a layout for Yajilin has # for each clue and . for each other cell, not regions
yajilin-no-arrow = the number { $number } has no arrow
