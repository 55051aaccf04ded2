title = Puyo replay

## Bots and hints

unknown-bot = there is no bot { $name }; there are { $known }
unknown-timing = the timing { $name } is neither puyoai nor paper
needs-tsu = the bots play only on the Tsu field
illegal-progress = pair { $number } cannot be placed at { $placement }
no-pair-left = there is no pair left to place
no-placement-left = no placement is left
about-to-pop = this field is about to pop; `puyo fire` shows what it leaves
    .flagless = this field is about to pop
game-over = The third column is full, so the game is over.
leads-to-chain = The bot expects that to lead to a chain of about { $points } points.
best-moves = The best moves, as column and rotation, with their values:
placed-out-of-reach = it placed a pair at { $placement }, which cannot be reached

## Weights

weights-version = these weights have version { $found }; this Tokeru reads version { $known }
unknown-weight = there is no weight { $name }
a-weight = a whole number from -{ $most } to { $most }

## The duel protocol

not-a-number = { $key } is { $word }, which is not a number that fits
no-id = the message { $text } has no ID
not-digits = { $key } is { $digits }; expected up to { $most } of the digits 0, 1 and 4 to 7

## Replays

replay-is-json = a replay is a JSON record
move-out-of-reach = move { $number } of player { $player }, { $placement }, cannot be reached
two-lists-of-moves = two lists of [column, rotation, delay, value]
a-small-number = a whole number below 2³²
a-text-of-pairs = pairs such as "RG BB"
two-names = two names
a-winner = 1, 2 or null
example = Medium beats easy

## Pictures

moment = { $seconds } s: { $what }
moment-chain = { $name } fires { $links } links, { $score } points
moment-nuisance = { $count } nuisance on { $name }
moment-left-wins = { $name } wins on the left
moment-right-wins = { $name } wins on the right
moment-draw = a draw
waiting = { $count } waiting
next = NEXT
nuisance = Nuisance: { $count }
link = Link { $number }
plot = Expected points over time

## Watching a replay

watch-help = { $device ->
    [touch] Step with the buttons, or slide a finger along the plot of the points that each bot expects from its chain.
   *[mouse] Step with the arrow keys, or drag along the plot of the points that each bot expects from its chain.
}
watch-button = { $id ->
    [first] First
    [back] Back
    [last] Last
    [back-chain] Previous chain
    [next-chain] Next chain
   *[next] Next
}
begins = The match begins.
places = { $name } places pair { $number }.
pops = { $name } pops link { $number }.
is-buried = { $count } nuisance fall on { $name }.
wins = { $name } wins.
is-draw = It is a draw.

## Playing against a bot

you = You
bot = { $level ->
    [easy] easy
    [medium] medium
    [hard] hard
   *[best] best
}
a-level = easy, medium, hard or best
a-list-of-keys = up to { $most } of { $known }
moves-do-not-fit = these moves do not fit the game: { $why }
out-of-reach = a placement cannot be reached
too-many-moves = there are more than its frames allow
