//! Generated puzzles look like published ones.

use crate::run;
use serde_json::{Value, json};
use std::collections::HashSet;

const PICTURES: &str = "crates/tokeru/tests/cli/pictures";

fn generated(order: &str) -> Vec<Value> {
    let ran = run(&format!("generate {order} --seed 5 --json"), "");
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.records()
}

/// How many of a key's characters are among `signs`, in the mean.
fn mean(puzzles: &[Value], key: &str, signs: &str) -> f64 {
    let all = String::from_iter(puzzles.iter().map(|puzzle| puzzle[key].to_string()));
    all.matches(|sign| signs.contains(sign)).count() as f64 / puzzles.len() as f64
}

fn rows(grid: &Value) -> Vec<&str> {
    let rows = grid.as_array().unwrap().iter();
    rows.map(|row| row.as_str().unwrap()).collect()
}

#[test]
fn easy_puzzles_have_about_as_many_clues_as_in_books() {
    let sudoku = generated("sudoku --level easy --count 30");
    let clues = mean(&sudoku, "grid", "123456789");
    assert!((34.0..38.0).contains(&clues), "{clues}");

    let loops = generated("slitherlink --size 10x10 --level easy --count 20");
    let clues = mean(&loops, "clues", "0123");
    assert!((37.0..44.0).contains(&clues), "{clues}");
    let twos = mean(&loops, "clues", "2");
    assert!((9.0..15.0).contains(&twos), "{twos}");
}

#[test]
fn a_drawing_is_cropped_and_keeps_its_proportions_and_thin_lines() {
    let frame = "####################";
    let pane = "#.........#........#";
    let window = json!([
        frame, pane, pane, pane, pane, frame, pane, pane, pane, frame
    ]);
    // The JPEG is stored on its side, and its Exif data says so.
    for file in ["window.png", "window.jpg"] {
        let order = format!("nonogram --picture {PICTURES}/{file} --size 20x20");
        let puzzle = &generated(&order)[0];
        assert_eq!(puzzle["solution"], window, "{file}");
        assert_eq!(puzzle.get("lost"), None, "{file}");
    }
    let order = format!("nonogram --picture {PICTURES}/window.png --size 20x20 --stretch");
    assert_eq!(rows(&generated(&order)[0]["solution"]).len(), 20);
}

#[test]
fn a_picture_that_does_not_survive_is_warned_of() {
    let order = format!("generate nonogram --picture {PICTURES}/rings.png --size 20x20 --json");
    let ran = run(&order, "");
    assert_eq!(ran.column("lost"), json!([["detail"]]));
    assert!(ran.err.contains("detail is lost"), "{}", ran.err);
}

#[test]
fn random_nonograms_are_shapes_and_not_noise() {
    // Noise has a quarter as many runs as cells.
    for puzzle in generated("nonogram --size 20x20 --level easy --count 10") {
        let clues = puzzle["rows"].as_array().unwrap().iter();
        let runs: usize = clues.map(|clue| clue.as_array().unwrap().len()).sum();
        assert!(runs < 400 / 6, "{}", puzzle["solution"]);
    }
}

#[test]
fn sokoban_rooms_fill_their_frame_and_take_more_than_a_push_a_box() {
    for level in generated("sokoban --size 9x8 --boxes 3 --level easy --count 10") {
        let board = rows(&level["board"]);
        let is_floor = |x: usize, y: usize| board[y].as_bytes()[x] != b'#';
        assert!((1..8).all(|x| (1..7).any(|y| is_floor(x, y))), "{level}");
        assert!((1..7).all(|y| (1..8).any(|x| is_floor(x, y))), "{level}");
        assert!(mean(&[level], "solution", "LURD") > 3.0);
    }
}

#[test]
fn easy_nazo_puyo_are_short_and_vary_their_goals() {
    let puzzles = generated("puyo --level easy --count 10");
    let goals = puzzles.iter().map(|puzzle| puzzle["goal"].to_string());
    assert!(HashSet::<String>::from_iter(goals).len() >= 6);
    for puzzle in &puzzles {
        assert!(rows(&puzzle["pairs"]).len() <= 2, "{puzzle}");
    }
}
