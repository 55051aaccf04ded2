//! What the tests of every generator ask of it.

use tokeru_core::{Budget, Generate, Grading, Level, Solve, Spec, Verdict};
use tokeru_pencil::make::{Layout, Make};
use tokeru_pencil::{Board, Field, Pencil, Site};

/// Makes a puzzle, and checks that it has one solution and the ordered level, that `field` keeps
/// the symmetry and the layout, and that hints finish it.
pub(super) fn assert_makes<G: Make>(spec: &Spec, level: Level, field: &Field) -> Board {
    let budget = Budget::unlimited();
    let spec = spec.clone().with_level(level);
    let order = Pencil::<G>::plans(&spec).unwrap().remove(0);
    let made = Pencil::<G>::generate(&order, 1, 0, &budget).unwrap();
    let verdict = made.puzzle.solve(&budget).unwrap().verdict;
    assert_eq!(verdict, Verdict::Unique(made.solution.clone()));
    assert_eq!(made.puzzle.grade(&budget).unwrap().level, level);
    made.puzzle.audit_hints(&made.solution, true);

    let board = made.puzzle.board();
    let pattern = || Vec::from_iter(board.clues(field).iter().map(Option::is_some));
    match &order.layout {
        Some(Layout::Regions(regions)) => assert_eq!(board.regions(field), regions),
        Some(Layout::Clues(clues)) => assert_eq!(&pattern(), clues),
        _ if field.site == Site::Cells => {
            let has_clue = pattern();
            for orbit in &order.orbits {
                assert!(
                    orbit
                        .iter()
                        .all(|&cell| has_clue[cell] == has_clue[orbit[0]])
                );
            }
        }
        _ => {}
    }
    board.clone()
}

/// The spec of a square board.
pub(super) fn of_side(side: usize) -> Spec {
    Spec::default().with_size(side, side)
}

/// The spec of a layout, with spaces between its rows.
pub(super) fn of_layout(rows: &str) -> Spec {
    let mut spec = Spec::default();
    spec.layout = Some(rows.replace(' ', "\n"));
    spec
}

/// Checks that a spec is refused, with some words in the reason.
pub(super) fn assert_refuses<G: Make>(spec: &Spec, words: &str) {
    let reason = Pencil::<G>::plans(spec).unwrap_err().to_string();
    assert!(reason.contains(words), "{reason}");
}
