expected-one = expected one puzzle, found { $found }; tokeru.read gives them all
not-a-puzzle = a puzzle is a Puzzle, a dict or a text, not { $found }
path-is-no-puzzle = a path is not a puzzle; tokeru.read_file reads the puzzles of a file
not-json = a record or an option cannot hold { $found }
too-deep = lists and dicts are nested more than { $most } deep
unknown-language = the languages are en and ja
