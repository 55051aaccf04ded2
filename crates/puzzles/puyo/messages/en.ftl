title = Puyo
how-to-play =
    Drop the given pairs in their order, and reach the goal, such as a chain of three links.
    Four or more connected puyos of one colour pop, and take the garbage beside them along.
    The puyos above then fall. If they pop in turn, the chain grows by one link.

## Fields, pairs and goals

row = row { $row }
this-row = this row
row-does-not-fit = { $row } does not fit the Tsu field of 6 columns and 13 rows; is the board "unbounded"?
not-a-tsu-puyo = { $row } has { $sign } in column { $column }; expected one of RGBYP, O or '.', up to column { $most }
not-a-puyo = { $row } has { $sign } in column { $column }; expected a colour, O or '.', up to column { $most }
field-too-large = the field is { $width } × { $height }; the limit is { $most } cells
not-a-pair = { $text } is not a pair of two colours
too-many-pairs = a puzzle has at most { $most } pairs
width-out-of-range = the width must be from 1 to { $most }
goal-names-no-colour = the goal names { $sign }, which is no colour of this board
no-goal = this field has no goal; `hint`, `puyo fire` and `puyo longest` need none
    .flagless = this field has no goal
no-width = on an unbounded board a spare pair can land anywhere, so this needs a "width"
no-width-without-lemmas = on an unbounded board a pair can land anywhere, so a proof without lemmas needs a "width"
unknown-measure = { $name } is not one of { $known }
empty-goal = a goal needs colours to clear, or a measure and its number
not-a-goal = { $word } does not fit a goal such as chain=5, chain>=5 or clear:R

## Records and text

unknown-goal-key = a goal has no key { $key }; it has { $known }
measure-and-number = given both a "measure" and its "n", or neither
a-list-of-placements = a list of [column, rotation], with rotations from 0 to 3
width-of-tsu = only an unbounded board has a width
unknown-board = the board { $name } is neither "tsu" nor "unbounded"
not-a-placement = expected a column and a rotation from 0 to 3, such as 3,1
line-twice = this line comes twice; a blank line must separate puzzles
not-a-width = { $text } is not a width
text-loses-colours = text cannot hold the signs of these colours; use letters, or jsonl

## Links

link-needs-tsu = a link holds only the Tsu field
not-a-link = this is not a Puyo link
link-joined = the word below a link is read as the rest of it; put a blank line between if it is not
digit-below-link = a digit below a link is not read as its last; join the lines if it is
unmodelled = this link has { $what }, which Tokeru does not model
feature = { $feature ->
    [hard] a hard puyo
    [point] a point puyo
    [sun] a sun puyo
    [iron] an iron puyo
    [block] a block
    [hard-or-block] a hard puyo or a block
    [hard-iron-or-block] a hard puyo, an iron puyo or a block
    [special] a special puyo or a block
    [nuisance] a drop of nuisance
    [nuisance-or-piece] a drop of nuisance or a piece that is no pair
    [size] a field of another size than 6 × 12 with one hidden row
    [rule] the spinner or the water rule
    [goal-colour] a goal about another colour
   *[goal] another kind of goal
}
stray-sign = { $part ->
    [pairs] { $sign } has no meaning in this link's pairs
    [steps] { $sign } has no meaning in this link's steps
    [goal] { $sign } has no meaning in this link's goal
   *[field] { $sign } has no meaning in this link's field
}
pair-cut-short = the link ends in the middle of a pair; was it cut short?
goal-cut-short = a goal has three digits; was the link cut short?
database-link = this is a database link, which holds no field; use the site's long link
link-without-field = this { $site } link has no field
not-a-pon2-goal = this link's goal is not KIND_COLOUR_N_OP_CLEAR
too-many-cells = this link has more than the { $cells } cells of a field
too-few-cells = this link has { $found } of the { $cells } cells of a field; was it cut short?
placements-after-gap = the placements after a pair that is not placed are left out
the-goal = the goal { $goal }
the-pairs = the pairs
the-placements = the placements from move { $first } on
site-lacks-goal = { $site } has no goal { $goal }

## Solutions, answers, hints and grades

size = { $pairs } { $pairs ->
    [one] pair
   *[other] pairs
}
too-many-solutions = there are too many solutions to count: at least 2^128 − 1
size-unbounded = { size }, unbounded
placements = Column and rotation (the second puyo 0 above, 1 right, 2 below, 3 left): { $solution }
another-solution = Another: { $solution }
solution-group = Move { $number } at { $placement }: { $solutions }
unreachable = pair { $number } cannot be placed there
expected-one-move = expected one move, such as [3,0]; found { $found }
too-wide-for-moves = moves are listed only on a board of up to { $most } columns
too-many-placements = there are more placements than pairs
goal-not-met = the goal is not met after the last placement
losing-move = no solution is left after move { $number } ({ $placement })
correct = Correct: the goal is met.
solved = the goal is met
puyo-colour = { $letter ->
    [R] red
    [G] green
    [B] blue
    [Y] yellow
    [P] purple
   *[O] nuisance
}
look-at-pairs = Look at the colours of the pairs to come.
look-at-columns = Look at the puyos in { $count ->
    [one] column
   *[other] columns
} { $columns }.
pops-in-link = The pair's { $colour } { $pairs ->
    [0] pops at once, in link { $link } of the chain that it sets off.
    [one] prepares link { $link } of the chain that the next pair sets off.
   *[other] prepares link { $link } of the chain that comes { $pairs } pairs later.
}
never-pops = The pair's { $colour } never pops, and only has to stay out of the way or raise a column.
joins-group = The pair's { $colour } { $count ->
    [0] starts a new group.
   *[other] joins { $count } of its colour.
}
between-sentences = { " " }
leads-to-goal = { $pairs ->
    [0] That meets the goal.
    [one] The goal then takes one more pair.
   *[other] The goal then takes { $pairs } more pairs.
}
place = Drop { $pivot } in column { $column }, with { $other } { $rotation ->
    [1] to its right
    [2] below it
    [3] to its left
   *[0] above it
}.
grounds = one way in 10^{ $rarity } solves it, with { $quiet } quiet { $quiet ->
    [one] move
   *[other] moves
} and { $early } early { $early ->
    [one] pop
   *[other] pops
}

## Firing, the longest chain and repairs

links = { $links } { $links ->
    [one] link
   *[other] links
}
fired = { links }, { $score } points.
fired-by-move = The best chain is that of move { $number } of { $moves }: { $fired }
group = { $size } { $colour }
link = link { $number }: { $groups }, { $score } points
link-with-nuisance = link { $number }: { $groups } and { $nuisance } nuisance, { $score } points
longest = The longest chain has { links }
longest-so-far = { links } before { $limit }
no-intended = give the intended solution with --intended, or as the puzzle's moves
    .flagless = give the intended solution as the puzzle's moves
intended-is-wrong = the intended placements do not solve the draft, or solve it before their end
already-unique = The intended solution is already the only one.
repaired = Each of these leaves only the intended solution (the first is drawn):
no-repair = No repair of up to three changes was found.
then = , then{" "}
ask-exactly = ask for exactly that number
insert-puyo = insert { $colour } at column { $column }, row { $row }
change-puyo = change column { $column }, row { $row } to { $colour }
remove-puyo = remove column { $column }, row { $row }
change-pair = change puyo { $half } of pair { $pair } to { $colour }

## Generating

option-pairs = The number of pairs [default: 3, or 1 to 5 by the level]
option-colours = The number of colours [default: 4, or 3 for easy puzzles without a given goal]
option-goal = The goal, such as chain=5, 'colours_at_once>=3' or clear [default: a mixture that suits the level]
option-field = A field for which to find pairs
generator-range = puzzles are generated with 1 to 12 pairs and 1 to 5 colours
field-not-at-rest = the field must be a Tsu field on which nothing pops yet
no-draft-fitted = none of { $drafts } drafts fitted; try another goal, level, or number of pairs or colours

## The reduction from 3-PARTITION

needs-whole-numbers = 3-PARTITION needs positive whole numbers, but one is { $word }
needs-triples = 3-PARTITION needs 3s numbers for some s of at least 1, but there are { $count }
needs-positive = 3-PARTITION needs positive numbers, but number { $place } is 0
needs-multiple = 3-PARTITION needs the sum to be s·T, but { $sum } is not a multiple of s = { $parts }
number-too-small = 3-PARTITION needs T/4 < a < T/2 for every number a, but number { $place }, { $number }, is not above T/4 with T = { $target }
number-too-large = 3-PARTITION needs T/4 < a < T/2 for every number a, but number { $place }, { $number }, is not below T/2 with T = { $target }
instance-too-large = s is { $parts } and T is { $target }; the limits are s ≤ { $most_parts }, T ≤ { $most_target } and s·T ≤ { $most_sum }
spare-number = part { $part } has a { $value } that is not among the numbers left
number-in-no-part = a { $number } is in no part
not-a-partition = a partition puts each of the { $numbers } numbers into one of { $parts } parts
buckets-hold = The buckets hold the 3-partition { $parts }.
reduced = T = { $target }: { $pairs } pairs, and a goal of { $links } links. { $verdict }
partition-fires = The 3-partition { $parts } fires all { $links }.
parts-fall-short = The parts { $parts } fall short: the last pair fires { $links }.
goal-out-of-reach = The numbers have no 3-partition, so no placements reach it.
partition-unknown = Whether there is a 3-partition is unknown: { $limit }.
reduction-title = 3-PARTITION with T = { $target }: { $wanted } links wanted
reduction-fired = { reduction-title }; { $links } fire, in the order of the numbers
rows-alike = ⋮ { $rows } rows go on alike
part = part { $number }
gadget = { $gadget ->
    [shaft] shaft
    [tray] tray
    [relay] relay
    [reader] reader
    [bucket] bucket
   *[wall] wall
}
pairs-of-numbers = Pairs: for each number a, an initiator RB, 2a − 1 fillers GB, YR, GB … and a terminator YG;
pairs-of-keys = then a key RG for each bucket, and YB, which fires in the shaft.
numbers = Numbers
bucket = Bucket { $number }
into-bucket = Into bucket { $number }
fire = Fire
buckets-help = Share out the numbers so that every bucket holds { $target }, and then fire the chain.
why-numbers = Why it works: a number a comes as a run of pairs whose colours fit only if they all go into one bucket, where they stack 4a puyos. A bucket has room for { $target }, which is { $puyos } puyos, and one more pair as its key.
why-chain = The last pair starts the chain in the shaft. The column on a bucket's left then pops its puyos one by one, but only if it is exactly full, and passes the chain on. So all { $links } links fire exactly if the numbers split into threes that add up to { $target }. That question is 3-PARTITION, which is NP-complete.
number-in-hand = The next number is { $number }.
number-begun = This number has been begun in bucket { $bucket }, and cannot be split.
numbers-left = Put all the numbers into buckets first.
numbers-all-in = All the numbers are in. Fire adds the keys and starts the chain.
bucket-overfull = Bucket { $bucket } holds { $sum }, which is more than { $target }, so the chain cannot reach the goal.
pair-astray = Pair { $pair } does not fit a bucket's colours, so the chain cannot reach the goal. Undo it.

## Pictures

caption-goal = goal: { $goal }
caption-link = link { $number }: { $score }
caption-after = after
stage-link = Link { $number }
stage-no-goal = No goal
stage-pairs-left = Pairs left: { $pairs }
stage-measure = { $measure ->
    [colours_at_once] Colours at once { $bound }
    [puyos_at_once] Puyos at once { $bound }
    [groups_at_once] Groups at once { $bound }
    [group_size] Group size { $bound }
    [colours_total] Colours in all { $bound }
    [puyos_total] Puyos in all { $bound }
   *[chain] Chain { $bound }
}
clear-everything = Clear everything
clear-every = { $colours ->
    [R] Clear all red ●
    [G] Clear all green ■
    [B] Clear all blue ◆
    [Y] Clear all yellow ▲
    [P] Clear all purple ★
    [O] Clear all nuisance ○
    [RGBYP] Clear all colours
   *[other] Clear every { $colours }
}
after-last-pair = After the last pair
too-large-for-the-hand = a board for playing by hand has at most { $columns } columns, { $rows } rows and { $pairs } pairs

## Playing

play-help = { $device ->
    [touch] Tap the pair to turn it. Slide a finger over the columns to aim, and lift it to drop.
   *[mouse] Click the pair or press Z or X to turn it. Click a column to drop it there, or steer it with the arrow keys.
    }
play-button = { $id ->
    [left] Move left
    [right] Move right
    [anticlockwise] Turn left
    [clockwise] Turn right
    [witness] Play the 3-partition
   *[drop] Drop
}
chain-made = A chain of { $links }, for { $points } points.
goal-met = The goal is met.
goal-missed = No pair is left, and the goal is not met.
no-pair-left = No pair is left.
game-over = The third column is full, so the game is over.
cannot-get-there = The pair cannot get there.
no-partition = The numbers have no 3-partition.

## Editing

edit-help = { $device ->
    [touch] Choose a colour, then tap the field or a pair; a long press erases.
   *[mouse] Choose a colour, then click the field or a pair; a right click erases.
    }
edit-button = { $id ->
    [R] ● Red
    [G] ■ Green
    [B] ◆ Blue
    [Y] ▲ Yellow
    [P] ★ Purple
    [O] ○ Nuisance
    [add-pair] Add a pair
    [remove-pair] Remove a pair
    [measure] Next kind of goal
    [fewer] Goal − 1
    [more] Goal + 1
    [at-least] Or more
    [clear-all] { clear-everything }
    [clear-colour] Clear this colour
    [count-colour] Count this colour
    [at-end] { after-last-pair }
   *[erase] Erase
}
nuisance-in-pair = A pair holds no nuisance.
no-room-for-pairs = The editor has no room for more pairs.
choose-a-colour = Choose a colour first.
counts-every-colour = This goal counts every colour.
too-large-to-show = That would make the board too large to show.
pops-at-once = The ringed puyos pop as soon as the first pair lands.

## Examples

example-first = A first chain
example-three-links = Three links from two pairs
example-clear = Clear the field
example-five-links = Five links from three pairs
example-reduction = 3-PARTITION of 2 3 2 2 3 2
