title = Klondike
how-to-play =
    Move every card to the foundations, which go up from the ace in one suit each.
    The piles go down in alternating colours, and a sequence may move as one. Only the highest rank may fill an empty pile.
    A face-down card turns up when it is uncovered. Draw from the stock for more cards.

## Rules and sizes

rule-draw = draw { $cards }
redeals = { $redeals } { $redeals ->
    [one] redeal
   *[other] redeals
}
rule-no-worry-back = no worrying back
rule-no-partial-runs = no partial runs
size = { $cards } { $cards ->
    [one] card
   *[other] cards
}, { $rules }

## Positions that are not valid

bad-draw = the draw must be 1, 2 or 3, not { $draw }
suit-without-colour = the suit of { $card } has no colour; give it one under "suits"
too-many-suits = a colour has more than { $most } suits
no-pile = the tableau has no pile
too-many-piles = the tableau has { $piles } piles; the limit is { $most }
no-cards = there are no cards
not-a-deck = the cards are not a deck; { $faults }
cards-doubled = doubled: { $cards }
cards-missing = missing: { $cards }
not-a-full-deck = a full deck has 52 cards, not { $cards }
semicolon = { "; " }
deck-of-unknown-size = with those marked ??, there are { $cards } cards; that is not the 52 of a full deck, nor plainly a smaller one
unknown-card-face-up = a card that is face up cannot be ??; write which it is
top-card-face-down = the top card of pile { $pile } must be face up
broken-sequence = in pile { $pile }, { $card } cannot lie face up on { $base }
out-of-range = { $what ->
    [black] a game has { $least } to { $most } black suits
    [red] a game has { $least } to { $most } red suits
    [ranks] a game has { $least } to { $most } ranks
   *[piles] a game has { $least } to { $most } piles
}
deck-too-small = the piles need { $dealt } cards, but the deck has { $cards }

## Reading and writing

not-a-card = { $text } is not a card such as AS, 10h or T♥
not-a-move = { $text } is not a move such as 8C:6>4, 7H:W>F or @
not-a-solver-move = { $text } is not a move of Klondike-Solver, such as DR2, NEW, W6, 5D or 67-2
impossible-move = { $text } cannot be played there with { $rules }
moves-left-out = the solution in line { $line } is left out: { $why }
not-a-game-number = { $text } is not a game number from { $least } to { $most }
not-a-numbered-deal =
    expected pysolfc:N, greenfelt:N or 156 digits, but this line has { $length } characters
not-a-deck-in-digits = a deal is 52 cards in 156 digits, but this line has { $length } digits
not-a-green-felt-deal = expected greenfelt.net/klondike?game=N or greenfelt.net/klondike3?game=N
expected-row = expected row { $row } of Klondike-Solver's board
beside-the-board = the text from line { $line } is not part of a board, and is left out
not-a-card-in-digits = { $text } is not a rank from 01 to 13 and a suit from 1 to 4
bad-value = { $expected ->
    [draw] { $text } is not 1, 2 or 3
    [redeals] { $text } is not a number up to 255, or "unlimited"
    [suits] { $text } is not like "B=black R=red"
   *[switch] { $text } is not yes or no
}
second-line = this is the second { $name } line; a blank line must separate deals
pile-out-of-order = pile { $pile } is out of order; write an empty pile as "-"
unknown-line = { $name } is not { line-names } or Moves
line-names = Stock, Waste, Foundations, Draw, Redeals, Worry back, Partial runs, Suits
no-card-in-brackets =
    no card is in brackets, so only top cards are face up; "Face down: none" turns up all
format-cannot-hold = { $only ->
    [suits] this format holds only the four usual suits; jsonl and text hold any position
    [known] this format holds no card marked ??; jsonl and text hold any position
    [legal] this format holds only legal moves; jsonl holds any
    [fresh] this format holds only fresh deals; jsonl and text hold any position
   *[standard] this format holds only the standard game; jsonl and text hold any position
}
the-draw = the draw of { $cards }
the-redeals = the limit of { redeals }
the-ban-on-worrying-back = the rule against worrying back
the-ban-on-partial-runs = the rule against partial runs
the-moves-played = the moves that have been played
a-string-of-cards = a string of cards
a-small-number = a whole number up to 255
a-number-for-each-pile = a list with a number for each pile
an-object-of-suits = an object such as { "{" }"B": "black", "R": "red"{ "}" }
a-list-of-piles = a list of lists of cards

## Options, generating and surveys

option-draw = The cards that a draw turns up, from 1 to 3 [default: 1]
option-redeals = How often the waste may be turned over [default: no limit]
option-worry-back = No card may leave its foundation
option-partial-runs = Only whole sequences move between piles
option-size = The piles and the ranks [default: 7x13]
option-black = The number of black suits [default: 2]
option-red = The number of red suits [default: 2]
none-winnable = none of { $deals } deals was winnable
none-of-the-level = none of { $deals } deals was winnable and { $level }
too-many-deals = a deck of { $cards } cards has too many deals for an exact survey

## Moves, and why one is illegal

move-draw = draw (@)
move-card = { $card } from { $from } to { $to } ({ $notation })
spot-waste = the waste
spot-foundation = its foundation
spot-pile = pile { $pile }
nothing-to-draw = the stock and the waste are empty
no-redeal-left = no redeal is left
not-there = that card cannot be taken from there
no-such-target = a card moves only to its foundation or to another pile of the tableau
no-worry-back = these rules let no card leave its foundation
no-partial-runs = these rules move only whole sequences
covered = other cards lie on it
out-of-order = its foundation needs a lower card first
does-not-fit = it is not one rank below { $top } in the other colour
not-highest = an empty pile takes only the highest rank

## Solutions, checks, hints and grades

solution = { $length }; @ draws, W is the waste and F a foundation:
shortest-between = the shortest win has { $least } to { $most } moves
wrong-solution = the solution does not win: { $fault }
no-certificate-of-length = Klondike has no certificate of the shortest win; solving optimally proves it without one
numbered-move = move { $number }, { $step },
illegal = { $step } is illegal: { $why }
expected-one-move = expected one move, such as @; found { $found }
losing = { $step } loses: the game could be won before it, and not after
unwinnable = the game could not be won from the start
legal-moves = { $count } legal { $count ->
    [one] move
   *[other] moves
}
won = Correct: won in { $played }.
not-over = after { $played } the game is not over
still-winnable = after { $played } the game is not over, but it can still be won
unfinished = Unfinished: { $state }.
look-at-pile = Look at pile { $pile }.
look-at-waste = Look at the top of the waste.
look-at-stock = Look through the stock.
look-at-foundations = Look at the foundations.
aim-turns-up = Moving { $card } away turns up { $hidden }.
aim-turns-up-unseen = Moving { $card } away turns up { $hidden ->
    [one] the last hidden card
   *[other] one of the { $hidden } hidden cards
} under it.
aim-empties = Moving { $card } away empties its pile.
aim-frees = Playing { $card } frees { $freed }, which has no move before that.
aim-home = { $card } is the next card that its foundation needs.
aim-builds = { $card } can go on a pile, where other cards can be built on it.
aim-sees-more = Nothing that you can see is worth playing yet, so see more cards.
aim-after = { $moves ->
    [0] { $aim }
    [one] { $aim } That needs one other move first.
   *[other] { $aim } That needs { $moves } other moves first.
}
aim-with-chance = { $aim } Your chance of winning is then about { $percent }%.
write-the-card-in = A card marked ?? has come to the top. Write which it is, and ask again.
do-draw = { $is_first ->
    [true] Draw
   *[false] Then draw
} { $times ->
    [one] once
   *[other] { $times } times
}.
do-play = { $is_first ->
    [true] Move
   *[false] Then move
} { $card } from { $from } to { $to }.
all-home = every card is home
stuck = No way on was found with the cards that can be seen.
grounds = it can be won, and a player who does not peek won { $wins } of { $tries } tries

## The table

heading-stock = Stock ({ $rules })
heading-stock-in-order = Stock, in the order of drawing
heading-waste = Waste, top card last
heading-foundations = Foundations
help-play = { $device ->
    [touch] Drag a card, or tap it and then where it goes. A second tap sends it to its foundation. Tap the stock to draw.
   *[mouse] Drag a card, or click it and then where it goes. A second click or a right click sends it to its foundation. Click the stock to draw.
    }
help-edit = { $device ->
    [touch] Tap two cards, or drag one to the other, to swap them. Shaded cards are face down.
   *[mouse] Click two cards, or drag one to the other, to swap them. Shaded cards are face down.
    }
unknown-cards-in-editor = a deal with cards marked ?? is edited in its text
button-draw = Draw a card
button-home = Send cards home
button-draw-at-a-time = Draw { $cards } at a time
redeals-left = { $moves }, { redeals } left
example-twelve-cards = Twelve cards
example-full-deck = A full deck, draw { $draw }
example-another-deal = Another deal, draw 1
