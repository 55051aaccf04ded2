//! Verdicts on a draft: the full one of `slitherlink assist`, and the editor's on each keystroke.

use crate::assist::sketch::Sketch;
use crate::draw::Picture;
use crate::format::record::EdgeRows;
use crate::{Analysis, Cell, Change, Layout, Repair, Slitherlink, assist, solve};
use std::mem::take;
use std::time::Duration;
use tokeru_core::prelude::*;

/// The time that the editor's verdict may spend on details. Beyond it they are coarser, and still
/// true.
const TIME_FOR_DETAILS: Duration = Duration::from_millis(60);
/// The nodes that it may spend on one question about an edge, or about a part of the clues.
const NODES_A_TRIAL: u64 = 1_000;

/// A finding on a draft, which is one key of the record.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(transform = common::describe_keys)]
pub(super) enum Finding {
    /// Clues that no loop meets together.
    Conflict(Vec<Cell>),
    /// The marks that every solution has.
    Forced(EdgeRows),
    /// The groups of cells in which the solutions differ.
    OpenRegions(Vec<Vec<Cell>>),
    /// The digits that empty cells can take.
    Candidates(Vec<CellDigits>),
    /// The clues that can each be erased.
    Redundant(Vec<Cell>),
    /// How to make the draft unique, or null if no way was found.
    Repair(Option<ClueRepair>),
}

#[derive(Serialize, JsonSchema)]
pub(super) struct CellDigits {
    /// The cell.
    cell: Cell,
    /// The digits that leave the draft a solution.
    digits: Vec<u8>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct ClueRepair {
    /// What to change.
    changes: Vec<Change>,
    /// Whether it is proved that no fewer changes will do.
    fewest: bool,
    /// The clues with the changes made.
    clues: Vec<String>,
}

fn repair_keys(repair: Repair) -> ClueRepair {
    ClueRepair {
        changes: repair.changes,
        fewest: repair.fewest,
        clues: repair.puzzle.rows(),
    }
}

pub(super) fn repair_text(repair: Option<&Repair>) -> Message {
    let Some(repair) = repair else {
        return message!("no-repair");
    };
    let changes = words::changes(repair.changes.len());
    let list = words::indented(repair.changes.iter().map(Change::message));
    message!("repaired", changes, is_fewest = repair.fewest).and_line(list)
}

fn named(cells: &[Cell]) -> Message {
    match cells {
        [] => message!("no-cells"),
        _ => Message::join(cells.iter().map(Cell::to_string), " "),
    }
}

/// The verdict on a draft that has solutions, with its forced edges.
fn verdict(analysis: &Analysis, picture: &mut Picture) -> Report {
    picture.analysis(analysis);
    let regions = analysis.open_regions.len();
    let forced = analysis.forced.marks().count();
    let edges = analysis.forced.edges().count();
    let (word, text) = match regions {
        0 => ("unique", message!("draft-unique")),
        _ => (
            "ambiguous",
            message!("draft-ambiguous", forced, edges, regions),
        ),
    };
    Report::done(word, text).with(Finding::Forced(EdgeRows::of(&analysis.forced)))
}

/// A report under construction. If a limit runs out, the parts that were finished stay.
struct Adviser<'a> {
    picture: Picture<'a>,
    report: Report,
}

impl Adviser<'_> {
    fn found(&mut self, text: Message, finding: Finding) {
        self.report = take(&mut self.report).adding(text).with(finding);
    }

    fn candidates(&mut self, candidates: Vec<(Cell, Vec<u8>)>) {
        let mut keys = Vec::new();
        let mut entries = Vec::new();
        for (cell, digits) in candidates {
            let text = String::from_iter(digits.iter().map(u8::to_string));
            self.picture.candidates(cell, &text);
            entries.push(format!("{cell}: {text}"));
            keys.push(CellDigits { cell, digits });
        }
        let row = |entries: &[String]| format!("  {}", entries.join("   "));
        let rows = Message::lines(entries.chunks(8).map(row));
        let text = (!entries.is_empty()).then(|| message!("candidates").and_line(rows));
        self.found(text.into(), Finding::Candidates(keys));
    }

    fn advise(
        &mut self,
        puzzle: &Slitherlink,
        layout: Option<&Layout>,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let Some(analysis) = assist::analyse(puzzle, meter)? else {
            self.report = Report::unsolvable(None);
            let cells = solve::conflict(puzzle, meter)?;
            self.picture.conflict(&cells);
            let text = message!("conflict", cells = named(&cells));
            self.found(text, Finding::Conflict(cells));
            return Ok(());
        };
        self.report = verdict(&analysis, &mut self.picture);
        let regions = words::indented(analysis.open_regions.iter().map(|region| {
            let cells = words::cells(region.len());
            message!("open-region", cells, first = region[0].to_string())
        }));
        self.found(regions, Finding::OpenRegions(analysis.open_regions.clone()));

        // Without a layout, any cell of an open region is a place for a clue.
        let wanted = |cell| match layout {
            Some(layout) => layout.has_clue(cell),
            None => analysis.is_open(cell),
        };
        self.candidates(assist::candidates(puzzle, &analysis.forced, wanted, meter)?);
        let redundant = assist::redundant(puzzle, meter)?;
        let text = message!("redundant", cells = named(&redundant));
        self.found(text, Finding::Redundant(redundant));
        if !analysis.open_regions.is_empty() {
            let repair = assist::repair(puzzle, layout, meter)?;
            let text = repair_text(repair.as_ref());
            self.found(text, Finding::Repair(repair.map(repair_keys)));
        }
        Ok(())
    }
}

impl tokeru_core::Assist for Slitherlink {
    fn assist(&self, budget: &Budget) -> Result<Report, InputError> {
        self.assist_report(None, budget)
    }
}

impl Slitherlink {
    /// All that helps with a draft. If a limit runs out, the parts that were finished are kept.
    #[doc(hidden)]
    pub fn assist_report(
        &self,
        layout: Option<&Layout>,
        budget: &Budget,
    ) -> Result<Report, InputError> {
        if let Some(layout) = layout {
            layout.require_fit(self)?;
        }
        let mut adviser = Adviser {
            picture: Picture::of(self),
            report: Report::undecided(Message::default()),
        };
        if let Err(limit) = adviser.advise(self, layout, &mut Meter::start(budget)) {
            let rest = message!("rest-is-unknown", limit);
            adviser.report = adviser.report.cut_short(limit).adding(rest);
        }
        Ok(adviser.report.showing(adviser.picture.finish()))
    }
}

/// The editor's verdict: the forced edges and the open regions, or the clues that conflict.
pub(super) fn review(sketch: &Sketch, budget: &Budget) -> Report {
    let puzzle = &sketch.puzzle;
    let mut picture = Picture::of(puzzle);
    let found = solve::solutions(puzzle, 2, &mut Meter::start(budget));
    let meter = &mut Meter::start(&budget.clone().with_time(TIME_FOR_DETAILS));
    let report = match found.as_deref() {
        Err(&limit) => Report::unknown(limit),
        Ok([]) => {
            let cells = solve::impatient_conflict(puzzle, NODES_A_TRIAL, meter);
            picture.conflict(&cells);
            let reason = message!("ringed-clues-conflict");
            Report::unsolvable(Some(reason)).with(Finding::Conflict(cells))
        }
        Ok([only]) => {
            picture.solution(only);
            Report::done("unique", message!("draft-unique"))
        }
        Ok([first, second, ..]) => match solve::impatient_backbone(puzzle, NODES_A_TRIAL, meter) {
            Ok(Some(forced)) => verdict(&assist::with_regions(puzzle, forced), &mut picture),
            _ => {
                picture.tints(first.differences(second), Ink::Accent);
                Report::done("ambiguous", message!("draft-ambiguous-briefly"))
            }
        },
    };
    report.showing(picture.finish_sketch(sketch))
}
