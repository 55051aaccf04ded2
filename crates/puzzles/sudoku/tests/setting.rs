//! Grading and generating, through the public API.

use serde_json::json;
use tokeru_core::common::Unanswered;
use tokeru_core::{
    Budget, Explain, Generate, Grading, Hinting, Level, Limit, NotGenerated, Spec, Symmetry,
};
use tokeru_sudoku::{Boxes, Sudoku, Ungraded};

const SPARSE: &str = "\
    ..#...#..\n.#..#..#.\n#..#....#\n\
    ...#.##..\n.#.....#.\n..##.#...\n\
    #....#..#\n.#..#..#.\n..#...#..\n";

fn make(spec: &Spec, unit: u64) -> Result<Sudoku, NotGenerated> {
    let made = Sudoku::generate(
        &Sudoku::plans(spec).unwrap()[0],
        3,
        unit,
        &Budget::unlimited(),
    )?;
    assert_eq!(
        made.puzzle
            .grade(&Budget::unlimited())
            .map(|grade| grade.level),
        Ok(made.level)
    );
    assert!(spec.level.is_none_or(|level| level == made.level));
    Ok(made.puzzle)
}

fn pattern(puzzle: &Sudoku) -> String {
    puzzle
        .cells()
        .iter()
        .map(|&digit| if digit == 0 { '.' } else { '#' })
        .collect()
}

fn laid_out(layout: &str, level: Option<Level>) -> Spec {
    let mut spec = Spec::default();
    spec.layout = Some(layout.to_owned());
    spec.level = level;
    spec
}

#[test]
fn puzzles_are_unique_symmetric_repeatable_and_of_their_level() {
    for (level, unit) in Level::ALL
        .into_iter()
        .flat_map(|level| (0..5).map(move |unit| (level, unit)))
    {
        let spec = Spec::default().with_level(level);
        let puzzle = make(&spec, unit).unwrap();
        assert!(pattern(&puzzle).chars().eq(pattern(&puzzle).chars().rev()));
        assert_eq!(make(&spec, unit), Ok(puzzle));
    }
}

#[test]
fn every_size_can_be_made() {
    for side in (4..=25).filter(|&side| Boxes::usual(side).is_ok()) {
        let puzzle = make(&Spec::default().with_size(side, side), 0).unwrap();
        assert_eq!(puzzle.boxes().side(), side);
    }
    let spec = Spec::default()
        .with_level(Level::Hard)
        .with_option("box", json!([2, 6]));
    assert_eq!(make(&spec, 0).unwrap().boxes(), Boxes::new(2, 6).unwrap());
    assert!(Sudoku::plans(&spec.with_size(9, 9)).is_err());
}

#[test]
fn the_number_of_clues_is_kept() {
    let spec = |clues, symmetry| {
        let mut spec = Spec::default();
        spec.clues = Some(clues);
        spec.symmetry = Some(symmetry);
        spec
    };
    for (clues, symmetry) in [
        (23, Symmetry::None),
        (29, Symmetry::Rotate90),
        (50, Symmetry::Mirror),
    ] {
        assert_eq!(
            pattern(&make(&spec(clues, symmetry), 0).unwrap())
                .matches('#')
                .count(),
            clues
        );
    }
    for impossible in [spec(16, Symmetry::None), spec(30, Symmetry::Rotate90)] {
        assert!(matches!(
            make(&impossible, 0),
            Err(NotGenerated::Impossible(_))
        ));
    }
}

#[test]
fn a_layout_is_kept_at_every_level() {
    let layout = SPARSE.replacen('#', "7", 1);
    for level in Level::ALL {
        let puzzle = make(&laid_out(&layout, Some(level)), 0).unwrap();
        assert_eq!(
            (pattern(&puzzle), puzzle.cells()[2]),
            (SPARSE.replace('\n', ""), 7)
        );
    }
    assert_eq!(
        Sudoku::plans(&laid_out(
            &format!("{SPARSE}\n#..#\n.#..\n..#.\n#..#\n"),
            None
        ))
        .unwrap()
        .len(),
        2
    );
}

#[test]
fn only_a_proof_makes_a_layout_impossible() {
    for layout in [
        "....\n....\n####\n####",
        "11##\n####\n####\n####",
        "1...\n..2.\n.3..\n....",
    ] {
        assert!(
            matches!(
                make(&laid_out(layout, None), 0),
                Err(NotGenerated::Impossible(_))
            ),
            "{layout}"
        );
    }
    assert!(matches!(
        make(&laid_out("#...\n..#.\n.#..\n....", None), 0),
        Err(NotGenerated::NotFound(_))
    ));
}

#[test]
fn identity_ignores_turns_and_labels() {
    let [puzzle, other] = [0, 1].map(|unit| make(&Spec::default(), unit).unwrap());
    let turned = (0..81)
        .map(|cell| puzzle.cells()[(8 - cell % 9) * 9 + cell / 9])
        .map(|digit| (10 - digit) % 10);
    assert_eq!(
        Sudoku::new(Boxes::CLASSIC, &Vec::from_iter(turned))
            .unwrap()
            .identity(),
        puzzle.identity()
    );
    assert_ne!(other.identity(), puzzle.identity());
}

#[test]
fn no_nodes_give_unknown() {
    let puzzle = make(&Spec::default(), 0).unwrap();
    let none = Budget::unlimited().with_nodes(0);
    let stopped = Some(Unanswered::Stopped(Limit::Nodes));
    assert_eq!(Grading::grade(&puzzle, &none).err(), stopped);
    assert_eq!(puzzle.fair_hint(&none).err(), stopped);
    assert_eq!(Explain::explain(&puzzle, &none).err(), Some(Limit::Nodes));
    let plan = &Sudoku::plans(&Spec::default()).unwrap()[0];
    assert_eq!(
        Sudoku::generate(plan, 0, 0, &none).err(),
        Some(NotGenerated::Stopped(Limit::Nodes))
    );
}

#[test]
fn improper_puzzles_have_no_grade() {
    let grade = |cells: &[u8]| {
        Sudoku::new(Boxes::CLASSIC, cells)
            .unwrap()
            .grade(&Budget::unlimited())
            .err()
    };
    assert_eq!(
        [grade(&[0; 81]), grade(&[1; 81])],
        [Some(Ungraded::Ambiguous), Some(Ungraded::Unsolvable)]
    );
}
