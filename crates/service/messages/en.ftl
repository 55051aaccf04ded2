## Reading

unknown-kind = there is no kind { $name }; the kinds are { $known }
foreign-type = this is not Tokeru's own type for { $kind }
not-recognised = this is not recognised as a puzzle; --kind ({ $known }) reads it as one and names the fault
    .flagless = this is not recognised as a puzzle; choose its kind to learn where the fault is
unknown-genre = this is a { $name } puzzle, which Tokeru does not have
other-reading = this is read as { $taken }; --kind { $other } reads it as that instead
    .flagless = this is read as { $taken_title }; choose the kind { $other_title } to read it as that instead
link-is-joined = the word below a link is read as the rest of it; put a blank line between if it is not
link-is-not-joined = a digit below a link is not read as its last; join the lines if it is
not-a-whole-line = on a pipe that began with a whole puzzle, each line must be one: a record, a link, an id or an equation. The puzzle above was read without this line. Put a goal or a base above its puzzle, and a blank line above a puzzle of several lines
left-out = the format { $format } cannot hold { $part }; jsonl can
malformed-answer = the answer cannot be read: { $error }
cannot-read = cannot read: { $cause }
piece-too-large = more than { $most } MiB in one piece; JSON Lines may be any length
no-puzzle = there is no puzzle in this input
expected-one = expected one puzzle, found { $found }

## Verbs that a kind lacks

no-such-verb = { $kind } has no `{ $name }`
endlessly-many = { no-such-verb }: its moves can be undone, so one solution makes endlessly many
not-deduced = { no-such-verb }: it is solved by search and not by deduction; `solve` prints the moves
unknown-engine = { $kind } has no engine "{ $name }"; it has { $known }
nothing-to-shorten = a solution of { $kind } cannot be shortened
no-such-measure = a solution of { $kind } is not measured in { metric }
no-solution-to-shorten = it comes with no solution to shorten; give its moves as the record's "solution", or below its board
no-optimum = { $kind } has no `--optimal { $metric }`
    .flagless = { $kind } has no optimum in { $metric }
cannot-be-played = { $kind } cannot be played
no-editor = { $kind } has no editor

## Results

solved = Solved.
solved-unique = Solved. The solution is unique.
solved-ambiguous = Solved, but there is more than one solution.
solved-optimal = Solved, with the fewest { metric } possible.
solved-unproved = Solved, but this engine cannot prove it optimal.
solved-before-optimum = Solved, but { $limit } before an optimum was proved.
solved-before-uniqueness = Solved, but { $limit } before uniqueness was settled.
engine-cannot-settle = Unknown: this engine cannot settle it.
lower-bound = { " " }At least { $bound } { metric } are needed.
metric = { $metric ->
    [pushes] pushes
   *[moves] moves
}
listed-all = { $found } in all.
listed-some = { $found } before { $limit }.
counted = { $found }.
counted-some = { " " }At least { $found }.
no-grade = No grade: { $why }.
no-steps = No steps: { $limit }.
steps = { $count } { $count ->
    [one] step
   *[other] steps
}:
shortfall = made { $made } of { $wanted }; { $cause }
of-layout = layout { $layout }: { $shortfall }
move-notation = { $kind ->
    [sokoban] The letters are the player's steps: up, down, left and right. A capital is a step that pushes a box.
    [sliding] The letters say where the blank goes: up, down, left or right.
   *[klondike] A move is a card, the place that it leaves and the place that it goes to. @ draws from the stock, or turns the waste over.
}
no-level-printed = No level is printed. { $why }
a-stage = 1, 2 or 3
draft-unique = It has exactly one solution.
draft-ambiguous = It has more than one solution.
draft-solvable = It can be solved.

## Comparing engines

engine-column = { $column ->
    [engine] engine
    [result] result
    [nodes] nodes
    [seconds] seconds
    [bytes] bytes
   *[length] length
}
engine-result = { $result ->
    [optimal] optimal
    [solved] solved
    [unsolvable] unsolvable
   *[unknown] unknown
}
engine-stopped = unknown ({ $limit ->
    [time] time
    [memory] memory
    [nodes] nodes
   *[cancelled] cancelled
})

## Requests

request-not-json = the request is not JSON: { $cause } at line { $line } column { $column }
request-not-an-object = the request must be a JSON object
request-has-several = expected one puzzle; /api/open lists those of a collection
unknown-language = the languages are en and ja
too-large-for-the-studio = this puzzle is too large for the studio; use the command line
too-many-gestures = there are too many gestures: { $limit }
nothing-ordered = the order asks for nothing
in-base64 = base64
a-sitting = an object with a "record"
a-device = "mouse" or "touch"
some-gestures = a list of taps, strokes and buttons

## Limits on reading

reading-stopped = the rest is not read: { $limit }
too-many-ids = the ids stand for more than { $most } puzzles
record-has-no-answer = there is no answer to judge: give an ANSWER, or a record with the key "answer"

## Certificates

claim = { $claim ->
    [unique] the puzzle has exactly one solution
    [unsolvable] the puzzle has no solution
    [ambiguous] the puzzle has more than one solution
    [optimal] no solution is shorter
   *[solvable] the puzzle has a solution
}
certified = A certificate of { $bytes } bytes shows that { claim }.
not-certified = The puzzle was decided, but its proof was not finished.
verified = Verified: { claim }.
verified-optimum = Verified: the fewest { metric } that solve the puzzle are { $length }.
by-the-rules = The proof uses only the rules.
by-lemmas = The proof uses the rules and these lemmas: { $lemmas }.
rejected = Rejected at line { $line } of the uncompressed file: { $reason }.
flaw = { $flaw ->
    [damaged] the file is cut short or damaged, or is not a certificate
    [missing] there is no certificate for this puzzle
    [other-version] the certificate's format has a version that this Tokeru does not know
    [other-kind] the certificate is about another kind of puzzle
    [no-claim] this puzzle was not decided when the file was written
    [unknown-lemma] a lemma is listed that is not proved for this puzzle
    [unlisted-lemma] a lemma is used that is not listed
    [wrong-solution] a solution breaks this puzzle's rules, or is given twice
    [not-implied] a clause does not follow from those before it
    [bad-witness] a witness does not show what it should
    [start-missing] the set of positions lacks this puzzle's start
    [holds-win] the set of positions holds a win
    [can-be-left] a move leads out of the set of positions
    [bound-fails] a lower bound does not hold, or is too low
    [other-claim] the steps do not prove the claim
   *[malformed] the line is not of the format, or does not fit this puzzle
}
beyond-the-verifier = the verifier cannot take this { $kind } puzzle, because of its "{ $key }"
proof-disagrees = the solver's verdict and the proof disagree, which is a fault in Tokeru; the proof says that { claim }
all-or-none = "all" or "none"

## Options and calls

expected-seconds = expected seconds, such as 10 or 0.5
expected-size = expected a width and a height, such as 10x10
expected-whole = expected a whole number, such as 5000 or 1e6
expected-share = expected a number from 0 to 1
expected-bytes = expected a size, such as 500M or 2G
solution-replaced = the solution that it came with is not correct, and is replaced
not-puyo = this is not a Puyo field
bad-option = option "{ $key }": { $problem }
unknown-call = there is no verb "{ $name }"; the verbs are { $known }
no-such-option = `{ $name }` has no option "{ $key }"; it has { $known }
options-conflict = the options "{ $one }" and "{ $other }" cannot be given together
missing-option = the option "{ $key }" is needed
out-of-range = expected a number from { $least } to { $most }
a-picture-format = "svg", "png" or "pdf"
already-finished = the puzzle is solved already, so no move can follow

## Surveys

expected-numbers = expected numbers up to 255, such as 3, 1,3 or 8-13
too-many-games = these ranges make { $total } games; the limit is { $most }
games-skipped = { $count } games are skipped; in the first, { $error }
way-exact = exact
way-walk = walk, { $steps } steps
way-draw = draw, { $nodes } nodes
way-cut-short = { $way } is cut short: { $why }
solver-solves-nothing = the solver solves nothing
survey-nodes = "node_limit" must be from 1 to { $most }
no-survey = { $kind } has no survey; klondike and sliding have one
losses-refuted = the certificates of { $count } losses do not verify, which is a fault in Tokeru

## Books
book-not-toml = this is not TOML: { $cause }
book-other-version = the plan has version { $found }, and this Tokeru reads version { $known }
book-unknown-key = there is no key "{ $key }" here; the keys are { $known }
book-not-text = "{ $key }" takes text in quotes
book-not-tables = "{ $key }" takes tables, each under a header in double brackets
book-not-design = "design" is one table, under the header [design]
book-no-title = the book needs a "title"
book-no-section = the book needs a [[section]]
book-no-source = puzzles need a "kind" or a "file"
book-no-count = an order needs a "count"
book-count-twice = "level" gives the counts already
book-count-too-low = the count is lower than the number of levels
book-level-twice = the level { $level } is given twice
book-inks = the inks are "black" and "colour"
book-hint-stages = true, false, 1, 2 or 3
book-not-given = it is not among the "files"
book-about = { $subject }: { $problem }
book-puzzle-of = { $file }, puzzle { $number }
book-of-level = { $kind } ({ $level })
book-unproved = its solution is not proved to be the only one
book-ambiguous = it has more than one solution
book-too-few = too few puzzles fit: { $found } found, { $wanted } wanted, and { $repeats } left out as repeats
book-repeats = { $count ->
    [one] { $first } is left out, since it is
   *[other] { $count } puzzles, from { $first } on, are left out, since they are
} already in this book or an earlier one
