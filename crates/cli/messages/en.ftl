## Errors and warnings

error-label = error
error = { error-label }: { $problem }
warning = warning: { $problem }
about = { $subject }: { $problem }
semicolon = { "; " }
interrupted = interrupted: the results so far are complete
wait-interrupted = interrupted

## Values of flags

expected-selection = expected numbers, ranges or titles, such as 3,10-12,Lantern
expected-command = expected a command after run:, with its quotes closed
expected-bot = { $error }, and run:COMMAND for another program
too-many-bot-nodes = a bot may have at most { $most } nodes for a move
no-such-engine = there is no engine { $name }; { $known }
no-such-format = there is no format { $name }; { $known }
kind-has = for { $kind }: { $known }

## Inputs and files

standard-input = standard input
given-text = the given text
no-such-file = there is no such file, and it is not a link or id that holds a puzzle
cannot-read = cannot read: { $cause }
cannot-write = cannot write: { $cause }
cannot-write-output = cannot write the output: { $cause }
cannot-make-folder = cannot make this folder: { $cause }
not-a-file = this is not a regular file
file-exists = the file exists; --force replaces it
file-too-large = the file is larger than { $most } MiB
both-from-standard-input = the puzzle and the answer cannot both come from standard input
nothing-selected = this selects no puzzle
check-takes-one = { $source } holds several puzzles; with an ANSWER, check takes one, which --select can pick
option-takes-one = { $source } holds several puzzles; --{ $key } takes one
not-written = { $path } is not written
not-written-for-bad-input = not written, because some input is bad
pages-written = { $count } pages are in { $folder }

## Headings and new puzzles

heading = { $name } ({ $kind }, { $size })
puzzle-of = { $source }, puzzle { $number }
by-author = { $name } by { $author }
partial = { $what } (partial)
generated = { $level }, from seed { $seed }
shortfall = made { $made } of { $wanted }; { $error }
of-layout = layout { $layout }: { $why }

## Progress. In Japanese, each noun is the counter that follows a number.

noun-puzzles = puzzles
noun-units = units
noun-games = games
noun-runs = runs
bar-with-total = { $done }/{ $total } { $noun }, { $left } left
bar-without-total = { $done } { $noun } in { $time }
working-with-news = working for { $time }; { $news }
working = working for { $time }
or = { " or " }
advice-to-limit = Limit the work with { $flags }. Ctrl-C stops it.
advice-to-stop = Ctrl-C stops the work.
advice-for-tables = Tables are built once, outside --time-limit. Ctrl-C stops it.
building = building { $name }
progress = { $done } { $noun }, { $rate } a second
progress-of = { $done } of { $total } { $noun }, { $rate } a second
progress-with-time = { $line }, { $left } left
seconds = { $count } { $count ->
    [one] second
   *[other] seconds
}
minutes = { $count } minutes
hours = { $count } hours
days = { $count } days

## Long jobs

resuming = resuming from { $path }, which has { $count } { $count ->
    [one] result
   *[other] results
}
damaged-lines = { $count } of its lines are damaged, and their units count as unfinished
other-version = it was begun by Tokeru { $version }, whose engines may spend nodes differently
input-read-once = a long job must be able to read its input again; save it in a file
unreadable-job = the job in this checkpoint cannot be read
unreadable-unit = a stored unit cannot be read
ranks-differ = the ranks run different versions of Tokeru
other-job = this checkpoint is of another job, and is left as it is: { $why }
other-command = it is of `tokeru { $command }`
other-flag = it has { $found }, not { $wanted }
no-flag = no --{ $flag }
no-arguments = no arguments
file-changed = { $path } has changed, or is not here
other-shard = it is shard { $found }, not { $wanted }
other-split = it is shard { $shard }, not one of { $of }
foreign-shard = { $path } is of another job than { $model }: { $why }
doubled-shard = shard { $shard } is doubled, in { $twin } and { $path }
missing-shard = shard { $shard } is missing
missing-shards = in all, { $missing } shards are missing
unfinished-shard = shard { $shard } is unfinished, so the result is partial; run its command again
cannot-merge = the job cannot be merged here: { $why }
command-has-no-shards = its command has no shards
counted = { $found }.
counted-in-part = Partial: at least { $found }, from { $done } of { $total } units.
counted-in-part-with-limit = Partial: at least { $found }, from { $done } of { $total } units, some cut short by the limit on { limit-name }.
limit-name = { $limit ->
    [time] time
    [memory] memory
   *[nodes] nodes
}

## The studio

studio-at = The studio is at { $link } until Ctrl-C.
no-browser = No browser could be started; open that address yourself.
port-busy = port { $port } is busy, perhaps with another studio; choose one with --port, or --port 0 for any
cannot-listen = cannot listen on port { $port } of { $host }: { $cause }

## Benchmarks

bench-heading = { $puzzles } puzzles; median of { $runs }; the ratio is to the first row
column-command = command
column-cpu = CPU s
column-ratio = ratio
column-results = results
column-undecided = undecided
column-wrong = wrong
column-nodes = nodes
no-such-id = the corpus has no puzzle with the id { $id }
no-cpu-time = bench reads CPU time through getrusage, which this system lacks
bad-command = { $command } is empty or has an open quote
cannot-run = cannot run { $command }: { $cause }
command-failed = { $command } failed ({ $status }): { $errors }
needs-json = { $command } needs --json, so that it can be checked

## Nonograms and Slitherlink

not-a-nonogram = this is not a nonogram
flags-for-pictures = --size and --colours are for pictures, and no input's name ends in .png, .jpg or .jpeg
not-slitherlink = this is not a Slitherlink puzzle
rules-introduction = Each rule holds in every rotation and reflection, for loops larger than 2 × 2 cells. × is no line.
rules-of-size = { $size }: { $count } rules

## Sliding tiles

sliding-board = Sliding tiles, { $size }
sliding-survey = { sliding-board }, from seed { $seed }
states-in-all = { $states } in all.
tables-cached = The tables have { $megabytes } MB. Their cache is { $folder }.
tables-not-cached = The tables have { $megabytes } MB. Their cache is not known; set TOKERU_CACHE.
column-moves = moves
column-positions = positions
column-way = way
column-mean-moves = mean moves
column-distance = distance from exact

## Klondike's survey

game-with-piles = { $name } piles { $sizes },
column-game = game
column-deals = deals
column-won = won
column-lost = lost
column-won-of-all = won/all
column-won-of-decided = won/decided
column-interval = interval
interval = { $low } to { $high }
interval-has-undecided = The interval counts undecided deals both ways.
losses-verified = Of { $lost } losses, { $verified } are certified and verified.

## Certificates

verify-needs-two = give the puzzle and then its certificate: tokeru verify INPUT FILE
nothing-to-export = nothing is exported, since only a fill-in puzzle that is unique or unsolvable has a formula to refute
not-exported = nothing is exported. { $why }
certificates-left-over = the file holds more certificates than there are puzzles; they go with the puzzles in their order

## Puyo

no-field-to-draw = there is no field small enough to draw
no-games = --games must be at least 1
needs-built-in-bot = this needs a built-in bot
thresholds-without-harasser = the thresholds are for `harasser`, which is not playing
games = { $count } { $count ->
    [one] game
   *[other] games
}
series = { $players }: { $games } from seed { $seed }
alone = { $bot } alone
against = { $first } against { $second }
solo-mean = The best chain in { $moves } moves has { $mean } points on average.
solo-shares = { $good }% reach 80,000, and { $great }% reach 100,000.
tuning-round = round { $round } of { $rounds }: { $points } points a game
match-result = { $wins } won, { $losses } lost, { $draws } drawn: { $rate }%, with a 95% interval of { $low } to { $high }%.
short-chains = { $name } fired { $fired } short chains in { $games } games, of which it won { $wins }. It held one in vain in { $in_vain }.
column-nuisance = nuisance
column-chains = chains
column-options-before = options before
column-options-after = after
column-fewer-in = fewer in

## Other programs as bots

cannot-start = cannot start { $program }: { $cause }
forfeit = game { $game }: { $bot } loses, because { $why }
message-too-long = a message claims { $length } bytes; the duel protocol allows { $most }
bot-closed-input = it ended, or closed its input
bot-closed-output = it ended, or closed its output
bot-answered-early = it answered frame { $answered } in frame { $asked }
bot-not-restarted = it could not be started again: { $cause }
bot-silent = it gave no answer within { $seconds } s
bot-ended = it ended

## Books
noun-pages = pages
book-not-pdf = a book is a PDF, so its name must end in .pdf
book-replaces-input = the book would replace this file, which it is made from; choose another name with -o or --records
book-one-file = the book and its records need a file each
book-written = { $path } has { $count } { $count ->
    [one] puzzle
   *[other] puzzles
} on { $pages } pages. The records are in { $records }.
book-all-unique = Every puzzle is proved to have exactly one solution.
book-some-solvable = Proved to have exactly one solution: { $unique }. Puzzles of moves, proved solvable: { $solvable }.
