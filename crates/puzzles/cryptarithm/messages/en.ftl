title = Cryptarithm
how-to-play =
    Give each letter a digit so that the calculation is right.
    Equal letters have equal digits, and different letters have different ones. An empty box may hold any digit.
    No number of several digits starts with 0.

## Sizes and solutions

letters = { $count } { $count ->
    [one] letter
   *[other] letters
}
unknowns = { $count } { $count ->
    [one] unknown
   *[other] unknowns
}
too-many-letters = there are { $letters } different letters, but base { $base } has only { $base } digits
no-letter-for-zero = one of the { $base } letters must be 0, but each starts a word
two-differ = These two differ in { $names }.

## Reading

option-base-read = The base of cryptarithms, where the input states none [default: 10]
base-range = the base must be from 2 to 36
too-long = a cryptarithm has at most { $most } signs and operators
too-many-wildcards = a cryptarithm has at most { $most } wildcards
too-deep = brackets, exponents and minus signs nest at most { $most } deep
fractional-exponent = this exponent can be a fraction; raise both sides to a power instead of taking a root
powers-too-large = these powers are too large to compare exactly; those that can pass about 100,000 digits must all be added on one side, with no minus or division within them
unknown-sign = { $sign } is not a letter, a digit, a wildcard or an operator
not-a-digit = { $digit } is not a digit in base { $base }
empty-equation = the equation is empty
expected-here = expected { $what } here
expected-after = expected { $what } after this
a-word = a word
an-operator = an operator
an-operator-or = an operator or "{ $sign }"
word-starts-with-zero = a word of two or more signs cannot start with 0
stray-bracket = this bracket closes nothing
one-word-a-row = expected one word in this row
no-factors = partial products need two factors above them
partial-products = expected { $wanted } partial { $wanted ->
    [one] product
   *[other] products
}, found { $found }; only a 0 in the multiplier may go without one
no-result = expected the result below this rule
too-few-operands = expected two or more words above this rule
stray-progress = the progress must follow its puzzle

## Reading answers

an-object-of-digits = an object of letters and digits
no-answer-key = the record has no "solution" or "progress"
unknown-name = { $name } is not in the puzzle
second-digit = { $name } is already { $digit }
no-digit-after = expected a digit after { $name }
number-count = expected pairs such as A=1, or the equation in digits, which has { $count } { $count ->
    [one] number
   *[other] numbers
}

## Faults

between-names = { " and " }
between-pairs = { " and " }
shared-digit = { $names } cannot share the digit { $digit }
leading-zero = { $name } starts a word, so it cannot be 0
division-by-zero = { $side } divides by zero
unequal = { $left } is not { $right }
unequal-from-column = { $left } is not { $right }; the first wrong column is number { $column } from the right
missing = there is no digit for { $names }
length = { $word } has { $wanted } { $wanted ->
    [one] digit
   *[other] digits
}, but { $number } has { $found }
given-changed = { $number } changes the { $given } of { $word }
two-digits = { $name } is { $first }, but { $digit } in { $number }
no-solution-has = no solution has { $pairs }

## Hints and grades

digit-range = from { $first } to { $last }
digit-choice = { $others } or { $last }
carry = carry { $digits }
open-carry = carry ({ $digits })
unknown-is = { $name } is { $digits }
carry-in-is = the carry in is { $digits }
carry-out-is = the carry out is { $digits }
between-facts = { " and " }
by-taken = letters differ and { $holders }, so { $news }
by-column = column { $column } from the right says { $left } = { $right }, so { $news }
by-column-of = column { $column } from the right of { $equation } says { $left } = { $right }, so { $news }
by-size = the sides of { $equation } must be equally large, so { $news }
by-last-digits = the sides of { $equation } must end in the same digits, so { $news }
by-only-place = every digit that is left is needed, and one fits no other letter, so { $news }
by-leading = { $name } starts a word, so it is not 0
by-cases = if { $name } is { $others }, every case ends in a contradiction, so it is { $digit }
by-choice = no digit is forced, since several solutions are left; one of them has this { $digit }
all-right = every digit is right
effort = { $steps } { $steps ->
    [one] deduction
   *[other] deductions
} and { $cases ->
    [0] no cases to try
    [one] 1 case to try, { $depth } deep
   *[other] { $cases } cases to try, { $depth } deep
}

## The stages of a hint

look-at = Look at { $what }.
named-column = { $place ->
    [0] the units column
    [1] the tens column
    [2] the hundreds column
   *[3] the thousands column
}
numbered-column = column { $number } from the right
column-of = { $name } of { $equation }
read-as-addition = { $name } (read as an addition)
digits-in-use = the digits that are taken
digits-left = the digits that are still free
size-of = how large the two sides of { $equation } can be
last-digits-of = the last digits in { $equation }
known-term = { $name } ({ $digit })
plus = { " plus " }
a-carry-of = a carry of { $digits }
idea-only-carry = Nothing is added in { $name }, so { $target } is just the carry that comes in, {
    "" }which is { $carry }.
idea-column-exact = In { $name }, { $sum } must make exactly { $target }, with nothing carried on.
idea-column-ends = In { $name }, { $sum } must end in the same digit as { $target }.
idea-column-carries = In { $name }, { $sum } must give { $target }, with { $carry } to carry.
idea-and-leading = { $idea } No word starts with 0, which rules that out for { $names }.
idea-taken = Different letters have different digits, and these are known: { $holders }.
idea-size = Both sides of { $equation } must be equally large. A digit is out if it makes one {
    "" }side too large or too small, whatever the rest are.
idea-last-digits = Both sides of { $equation } must end in the same digits, and those depend only {
    "" }on the last digits of the words.
idea-only-place = There are just enough digits for the letters, so every one is needed, and one {
    "" }of them fits only one letter.
idea-after-others = { $idea } That settles a digit, once you have narrowed down what it depends on.
idea-leading = No word starts with 0, and that leaves { $name } only one digit.
idea-cases = No single deduction settles a digit now. But { $name } can only be { $digits }, so {
    "" }try each in turn.
idea-choice = No digit is forced, since several solutions are left. You may choose a digit that {
    "" }one of them has.
link = { $idea } So { $news }.
link-taken = { $idea } So no other letter can be { $digits }.
link-cases = If { $name } is { $others }, every way to fill in the rest ends in a contradiction.
between-results = { ", and " }
column-carry-is = { $is_in ->
    [true] the carry into this column is { $digits }
   *[false] the carry out of this column is { $digits }
}
write = Write { $digit } for { $name }.

## Generating

option-words = The words for cryptarithms [default: a built-in English list]
option-base = The base of cryptarithms [default: 10]
option-terms = The number of words that a cryptarithm adds [default: 2]
no-words = the word list has no word that is made only of letters
terms-range = a sum has from 2 to { $most } terms
no-sum = no sum of { $terms } of these words has exactly one solution in base { $base }
no-sum-at-level = no sum of { $terms } of these words has exactly one solution in base { $base } and is { $level }
none-tried = of those tried, { $lack }; try other words, or another level, base or number of terms

## Playing by hand

example-missing-digits = Missing digits
press = { $device ->
    [touch] Tap
   *[mouse] Click
}
help = { press } a letter or an empty box, then give it a digit. Different letters have different digits, and no word starts with 0.
edit-help = Type an equation in letters of any script, with + - * / ^ and brackets. A ? hides a digit, and a ; begins another equation.
edit-place = Look at character { $column }.
choose-first = Choose a letter or a box first.
too-many-lines = a puzzle for the hand has at most { $most } lines
