//! The editor's verdict on each keystroke: the forced edges and the open regions, or the clues that conflict.

use super::edit::Draft;
use crate::draw::{Picture, centre};
use crate::format::record;
use crate::{Cell, Slitherlink, Solution, assist, solve};
use serde_json::Value;
use std::time::Duration;
use tokeru_core::play::Sitting;
use tokeru_core::scene::Ink;
use tokeru_core::{Budget, Limit, Meter, Report, Status, counted};

/// The time that may go into details once the verdict is known. Beyond it the details are coarser, and still true.
const TIME_FOR_DETAILS: Duration = Duration::from_millis(60);
/// The nodes that may go into one question about an edge, or about a part of the clues.
const NODES_A_TRIAL: u64 = 1_000;

pub(super) fn review(sitting: &Sitting, budget: &Budget) -> Option<Report> {
    sitting.puzzle::<Slitherlink>().ok()?;
    let draft = Draft::of(sitting).ok()?;
    let (puzzle, meter) = (&draft.puzzle, &mut Meter::start(budget));
    let details = || Meter::start(&budget.clone().with_time(TIME_FOR_DETAILS));
    let mut picture = Picture::of(puzzle);
    let report = match solve::solutions(puzzle, 2, meter).as_deref() {
        Err(&limit) => Report::unknown(limit),
        Ok([]) => unsolvable(puzzle, &mut picture, &mut details()),
        Ok([only]) => {
            puzzle
                .cells()
                .filter(|&cell| only.is_inside(cell))
                .for_each(|cell| picture.tint(cell, Ink::Faint));
            picture.drawing(&only.drawing());
            Report::new(
                Status::Done,
                "unique",
                "The draft has exactly one solution.",
            )
        }
        Ok([first, second, ..]) => ambiguous(puzzle, [first, second], &mut picture, &mut details()),
    };
    Some(report.showing(draft.scene(picture)))
}

fn ambiguous(
    puzzle: &Slitherlink,
    two: [&Solution; 2],
    picture: &mut Picture,
    meter: &mut Meter,
) -> Report {
    let Ok(Some(forced)) = solve::impatient_backbone(puzzle, NODES_A_TRIAL, meter) else {
        let differing = puzzle
            .cells()
            .filter(|&cell| two[0].is_inside(cell) != two[1].is_inside(cell));
        differing.for_each(|cell| picture.tint(cell, Ink::Accent));
        let text = "The draft is ambiguous: two solutions differ in the shaded cells. The forced edges take too long to find.";
        return Report::new(Status::Done, "ambiguous", text);
    };
    let analysis = assist::with_regions(puzzle, forced);
    analysis
        .open_regions
        .iter()
        .flatten()
        .for_each(|&cell| picture.tint(cell, Ink::Accent));
    picture.drawing(&analysis.forced);
    let (forced, edges) = (
        analysis.forced.marks().count(),
        analysis.forced.edges().count(),
    );
    let regions = counted(analysis.open_regions.len(), "open region");
    let text = format!(
        "The draft is ambiguous: {forced} of {edges} edges are forced, with {regions} (shaded)."
    );
    Report::new(Status::Done, "ambiguous", text).with("forced", record::drawing(&analysis.forced))
}

fn unsolvable(puzzle: &Slitherlink, picture: &mut Picture, meter: &mut Meter) -> Report {
    // Clues are dropped only when the rest are proved to conflict, so a trial that is cut short keeps them.
    let conflicts = |clues: &[(Cell, u8)]| -> Result<bool, Limit> {
        let mut part = Slitherlink {
            clues: vec![None; puzzle.clues.len()],
            progress: None,
            ..*puzzle
        };
        clues.iter().for_each(|&(cell, clue)| {
            part.clues[cell.row * puzzle.width + cell.column] = Some(clue)
        });
        let found = meter.capped(NODES_A_TRIAL, |meter| solve::solutions(&part, 1, meter));
        Ok(matches!(found, Ok(Some(found)) if found.is_empty()))
    };
    let clues = assist::minimal(puzzle.clue_cells().collect(), conflicts).unwrap_or_default();
    clues
        .iter()
        .for_each(|&(cell, _)| picture.ring(centre(cell), Ink::Alert));
    let cells = Value::from_iter(clues.iter().map(|&(cell, _)| record::cell(cell)));
    Report::unsolvable()
        .because(Some("no loop meets the ringed clues".into()))
        .with("conflict", cells)
}
