//! Grids as people save them.

use tokeru_core::{Cause, Entry};
use tokeru_sudoku::Sudoku;

const GRID: &str =
    "..6........4..65...3...1.7.96.51..8.8...7...9.5..39.16.8.4...3...71..8........7..";

fn grid(format: &str) -> String {
    Entry::<Sudoku>::read_one(GRID)
        .unwrap()
        .write(format)
        .unwrap()
}

#[test]
fn titles_spacing_and_empty_rows_change_nothing() {
    let csv = grid("csv");
    let ss = grid("ss");
    for text in [
        format!("第３問\n{ss}"),
        format!("問1\n{GRID}"),
        format!("No. 12\n{ss}"),
        ss.replace('\n', "\n\n"),
        ss.replace('+', "＋"),
        csv.replace('\n', "\n\n"),
        csv.replace('0', "").replace('\n', "\n\n"),
        format!(
            "Monday,,,,,,,,\n,,,,,,,,\n{}\n,,,,,,,,\n,,,,,,,,\n",
            csv.trim()
        ),
        format!("{csv},,,,,,,,\n"),
        format!("Monday,\n,\n{GRID},easy\n"),
        format!("Monday,\n,\nPuzzle,Level\n{GRID},easy\n"),
    ] {
        assert_eq!(text.parse::<Sudoku>(), GRID.parse(), "{text}");
    }
}

#[test]
fn a_row_of_empty_cells_is_kept_where_no_sign_stands_for_them() {
    assert_eq!(
        ",,,\n1,2,,\n,,,\n,,3,4"
            .parse::<Sudoku>()
            .unwrap()
            .to_string(),
        "....12........34"
    );
}

#[test]
fn many_grids_without_blank_lines_are_read_in_one_pass() {
    let entries = Entry::<Sudoku>::read_all(&"12..\n34..\n....\n....\n".repeat(50_000));
    assert_eq!(entries.iter().flatten().count(), 50_000);
}

#[test]
fn xml_faults_are_placed_and_nesting_is_limited() {
    let games = format!(
        "\n<opensudoku>\n<game data=\"{GRID}\"/>\n{}</opensudoku>",
        " <game/>\n".repeat(30_000)
    );
    let entries = Entry::<Sudoku>::read_all(&games);
    assert_eq!(entries[0].as_ref().unwrap().puzzle.to_string(), GRID);
    assert_eq!(
        entries[30_000].as_ref().unwrap_err().to_string(),
        "line 30003, column 2: this game has no data"
    );
    let deep = format!("<opensudoku>{}", "<a>".repeat(100_000));
    assert_eq!(deep.parse::<Sudoku>().unwrap_err().cause(), Cause::TooLarge);
}

#[test]
fn a_large_grid_with_only_small_digits_is_one_puzzle() {
    let entry = Entry::<Sudoku>::read_one(&format!("1{}", ".".repeat(255))).unwrap();
    assert_eq!(Entry::read_all(&entry.write("sdk").unwrap()), [Ok(entry)]);
}
