//! The forms in which programs and sites give a puzzle.

use tokeru_core::json::Record;
use tokeru_core::{Budget, Check, Entry, Fit, Formats, Goal, Solve, Verdict};
use tokeru_sudoku::{Boxes, Fault, Hint, Sudoku};

const GRID: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn read(text: &str) -> Entry<Sudoku> {
    Entry::read_one(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn error(text: &str) -> String {
    text.parse::<Sudoku>().unwrap_err().to_string()
}

/// The rows of the grid, with `blank` for an empty cell and `gap` between cells.
fn rows(blank: &str, gap: &str) -> Vec<String> {
    let cells = Vec::from_iter(
        GRID.chars()
            .map(|sign| sign.to_string().replace('.', blank)),
    );
    cells.chunks(9).map(|row| row.join(gap)).collect()
}

fn boxed(frame: &str) -> String {
    let rule = "+-------+-------+-------+\n";
    let row = |row: &String| {
        let row = format!("{frame}{} | {} | {}", &row[..5], &row[6..11], &row[12..]);
        format!("{row} {frame}").trim_end().to_owned() + "\n"
    };
    let all = Vec::from_iter(rows(" ", " ").iter().map(row));
    Vec::from_iter(all.chunks(3).map(<[String]>::concat)).join(rule)
}

fn solo_id() -> String {
    let run = |run: &[u8]| match run[0] {
        b'.' => char::from(b'a' + run.len() as u8 - 1).to_string(),
        _ => Vec::from_iter(run.iter().map(|&sign| char::from(sign).to_string())).join("_"),
    };
    let runs = GRID
        .as_bytes()
        .chunk_by(|&one, &next| (one == b'.') == (next == b'.'));
    format!("3x3:{}", String::from_iter(runs.map(run)))
}

#[test]
fn grids_of_every_shape_are_recognised_and_read() {
    for text in [
        format!("[[{}]]", rows("0", ",").join("],[")),
        format!("[[{}]]", rows("-1", ", ").join("],\n [")),
        format!("[[{}]]", rows("null", ",").join("],\n[")),
        format!(
            "board = [\n['{}'],\n]",
            rows("", "','").join("'], # a row\n['")
        ),
        format!("[[\"{}\"]]", rows(".", "\",\"").join("\"],[\"")),
        format!(
            "int[][] g = {{\n{{{}}}\n}};",
            rows("0", ",").join("},\nnew int[] {")
        ),
        format!("np.array([[{}]], dtype=int)", rows("0", " ").join("]\n [")),
        format!("(({}))", rows("None", ", ").join("),\n(")),
        format!("[{}]", rows("0", " ").join("; ")),
        format!("[\"{}\"]", rows(".", "").join("\", \"")),
        format!("[{}]", rows("0", ",").join(",\n")),
        rows("0", ",").join(","),
        rows("-1", " ").join("\n"),
        boxed("| "),
        boxed(""),
        format!("9 9\n{}", rows("-", " ").join("\n")),
        format!("9\n{}", rows(".", " ").join("\n")),
        format!("3x3\n{}", rows(".", "").join("\n")),
        format!("49151\n{GRID}"),
        format!("{GRID}:1:easy"),
        format!(":0000:x:{GRID}:::"),
        format!("{}{}", "# A note.\n".repeat(9000), rows(".", "").join("\n")),
        read(GRID).write("hodoku").unwrap(),
    ] {
        assert_eq!(Ok(read(&text).puzzle), GRID.parse(), "{text}");
        assert_eq!((Sudoku::SIGNS.shape)(&text), Fit::Sure, "{text}");
    }
}

#[test]
fn other_text_has_no_fit_and_a_slip_is_a_flaw() {
    for text in [
        "I like Sudoku.\nIt has 81 cells (9 rows).",
        "[puzzle]\nname = true",
        "fn main() { f([1, 2, 3, 4]); }",
        "[[1,2,3,4],[5,6,7,8],[9,10,11,12],[13,14,15,0]]",
        "3.2.\n.22.\n0..3\n.1.3",
        "da39a3ee5e6b4b0d3255bfef95601890afd80709",
    ] {
        assert_eq!((Sudoku::SIGNS.shape)(text), Fit::No, "{text}");
        assert!(!(Sudoku::SIGNS.header)(text), "{text}");
    }
    assert_eq!(
        (Sudoku::SIGNS.shape)("12..\n...1\n.1..\n3..2"),
        Fit::Possible
    );
    let slip = format!("[[{}]]", rows("0", ",").join("],\n[")).replacen('9', "q", 1);
    assert_eq!((Sudoku::SIGNS.shape)(&slip), Fit::Flawed);
    assert!(error(&slip).starts_with("line 2, column 10"));
    assert!(error(&format!("6 6\n{GRID}")).contains("says 6 × 6"));
}

#[test]
fn ids_and_links_are_read_and_variants_refused() {
    let zeros = GRID.replace('.', "0");
    let packed = String::from_iter(zeros.chars().flat_map(|sign| ['0', sign]));
    for link in [
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{packed}"),
        format!("https://example.org/play/{GRID}"),
        format!("https://example.org/puzzles/js/solo.html#{}", solo_id()),
    ] {
        assert!((Sudoku::SIGNS.link)(&link), "{link}");
        assert_eq!(Ok(read(&link).puzzle), GRID.parse());
    }
    assert!((Sudoku::SIGNS.id)(&solo_id()));
    assert!(!(Sudoku::SIGNS.id)("3x3:1,2,3,4,5,6,7,8,0") && !(Sudoku::SIGNS.id)("3x3:a2b31c"));
    assert_eq!(read("2x3:1zi").puzzle.boxes(), Boxes::new(3, 2).unwrap());
    assert!(!(Sudoku::SIGNS.id)(&solo_id().replace(':', "x:")));
    assert!(!(Sudoku::SIGNS.link)(
        "https://example.org/solo.html#2x2x:b2c1b3c4b"
    ));
    assert!(error(&solo_id().replace(':', "k:")).contains("Killer"));
    assert!(error(&format!("https://sudokuwiki.org/SudokuX.htm?bd={zeros}")).contains("variant X"));
    let played = read(&format!("S9B05030d0w{}", &packed[8..]))
        .puzzle
        .progress();
    assert_eq!((played.digits[2], played.marks[3]), (4, 0b1110));
    let mixed = format!(
        "{GRID}\n{}{}",
        read(GRID).write("puzzlink").unwrap(),
        solo_id()
    );
    assert_eq!(tokeru_sudoku::read(&mixed).iter().flatten().count(), 3);
}

#[test]
fn saved_games_keep_their_digits_and_marks() {
    let game = |version: u32, empty: &str, marks: &str| {
        let cell = |(cell, sign): (usize, char)| match (cell, sign) {
            (2, _) => format!("4|{empty}|1|"),
            (3, _) => format!("0|{marks}|1|"),
            (_, '.') => format!("0|{empty}|1|"),
            _ => format!("{sign}|{empty}|0|"),
        };
        let data = String::from_iter(GRID.chars().enumerate().map(cell));
        format!("<opensudoku><game data='version: {version}&#10;{data}'/></opensudoku>")
    };
    let work = rows(".", " ").join("\n").replacen(". .", "4 .[2,6,,]", 1);
    for text in [
        game(1, "-", "2,6,"),
        game(3, "0", "34"),
        game(4, "0|0", "2|32"),
        format!("pzprv3\nsudoku\n9\n{}\n{work}\n", rows(".", " ").join("\n")),
    ] {
        let puzzle = read(&text).puzzle;
        let progress = puzzle.progress();
        assert_eq!(puzzle.to_string(), GRID);
        assert_eq!((progress.digits[2], progress.marks[3]), (4, 34), "{text}");
    }
    let line = format!(":0000:x:53+4{}:214::\n", &GRID[3..]);
    let entry = read(&line);
    assert_eq!(entry.puzzle.to_string(), GRID);
    assert_eq!(entry.puzzle.progress().marks[3], 32);
    assert_eq!(entry.write("hodoku").unwrap(), line);
}

#[test]
fn zero_is_a_digit_in_a_grid_from_0_to_f() {
    let sign = |cell: usize| format!("{:X}", (cell / 16 * 4 + cell / 64 + cell) % 16);
    let full = String::from_iter((0..256).map(sign));
    let text = format!("{}{}", ".".repeat(16), &full[16..]);
    let in_rows = Vec::from_iter((0..16).map(|row| &text[16 * row..][..16])).join("\n");
    for text in [&text, &in_rows] {
        let entry = read(text);
        assert_eq!(
            entry
                .puzzle
                .cells()
                .iter()
                .filter(|&&digit| digit == 16)
                .count(),
            15
        );
        assert!(entry.label.warnings()[0].contains("--zero blank"));
        let puzzle = read(&entry.write("jsonl").unwrap()).puzzle;
        for answer in [full.clone(), full.replace('0', "G")] {
            let judgement = Check::check(&puzzle, &answer, &Budget::unlimited()).unwrap();
            assert!(judgement.faults.is_empty());
        }
    }
    let options = Record::from_iter([("zero".to_owned(), "blank".into())]);
    let entry = Sudoku::read_text(&text, &options).remove(0).unwrap();
    assert!(!entry.puzzle.cells().contains(&16));
}

#[test]
fn candidates_hold_for_every_verb() {
    let budget = Budget::unlimited();
    let Verdict::Unique(solution) = read(GRID).puzzle.solve(&budget).verdict else {
        panic!("the grid has one solution");
    };
    // Each cell has its digit and one more, which is 1 or, for a 1, depends on the row.
    let cell = |(&digit, cell): (&u8, u8)| {
        let other = if digit == 1 { 2 + cell / 9 % 8 } else { 1 };
        let is_listed = move |own: u8| own == digit || own == other;
        (1..=9).map(move |own| {
            if is_listed(own) {
                char::from(b'0' + own)
            } else {
                '.'
            }
        })
    };
    let word = String::from_iter(solution.iter().zip(0..).flat_map(cell));
    let entry = read(&word);
    let puzzle = &entry.puzzle;
    for &(name, engine) in Sudoku::ENGINES.iter().take(3) {
        let verdict = puzzle.solve_with(engine, Goal::Uniqueness, &budget).verdict;
        assert_eq!(verdict, Verdict::Unique(solution.clone()), "{name}");
    }
    let batch = Sudoku::solve_all([puzzle; 20], &budget);
    assert_eq!(batch[19].verdict, Verdict::Unique(solution.clone()));
    assert!(puzzle.grade(&budget).is_ok());
    assert!(matches!(puzzle.hint(&budget), Hint::Steps(_)));
    let relabelled = Vec::from_iter(solution.iter().map(|digit| 10 - digit));
    assert!(matches!(puzzle.check(&relabelled)[0], Fault::Excluded(_)));
    for format in ["jsonl", "sukaku", "pencilmarks"] {
        assert_eq!(read(&entry.write(format).unwrap()), entry);
    }
    assert!(entry.write("sdm").is_err());
    let emptied = read(&format!(".........{}", &word[9..])).puzzle;
    for &(name, engine) in Sudoku::ENGINES {
        let budget = Budget::unlimited().with_nodes(10_000);
        let verdict = emptied.solve_with(engine, Goal::First, &budget).verdict;
        assert_eq!(verdict, Verdict::Unsolvable, "{name}");
    }
}
