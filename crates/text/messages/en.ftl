## Bytes

utf-32 = this file is UTF-32; save it as UTF-8
binary-file = this is a binary file, not text
damaged-bytes = these bytes are not valid { $encoding }
xml-entity = entities cannot be declared here
xml-too-deep = elements nest at most { $most } deep

## Links

link-without-size = the link ends before its size
link-is-variant = the link is marked as a variant (v:) but states no other rule, so the standard rules are used
not-a-row-count = { $found } is not a number of rows
link-too-short = the link ends after { $read } of its { $count } cells
link-too-long = the link has more than its { $count } cells
not-hexadecimal = { $found } is not a number in base 16
link-has-unknown-clue = this is a clue of unknown value, which Tokeru does not read here
link-has-stray-sign = { $sign } has no meaning in this link
link-to-other-puzzle = this is a { $found } puzzle, which Tokeru does not read as "{ $wanted }"
link-has-unknown-flag = unknown flag { $flags }

## Grids

no-cells = the board has no cells
board-too-large = the board is { $width } × { $height }; the limit is { $max } × { $max }
stray-in-key = row { $row } of "{ $key }" has { $sign } in column { $column }; expected { $expected }
uneven-key = row { $row } of "{ $key }" has { $cells }, but row 1 has { $width }
no-grid = no grid follows this line
wrong-size-line = this line says { $rows } rows of { $columns }, but the grid has { $height } rows of { $width }
maybe-one-grid = line { $line } starts a new puzzle; remove the blank line above it if it should not
maybe-other-size = the grid at line { $line } is read as { $width } × { $height }; a spreadsheet may add or drop empty rows and columns, so state the size in a line such as "{ $width }x{ $height }" above it
not-a-cell = { $found } is not { $expected }
uneven-row = this row has { $cells }, but the grid is { $width } wide{ $has_spaces ->
    [true] { " " }(here a space is a blank cell; '.' is safer)
   *[false] { "" }
}
