//! Verdicts on a draft: the full one of `slitherlink assist`, and the editor's on each keystroke.

use crate::assist::sketch::Sketch;
use crate::draw::Picture;
use crate::format::record::{self, EdgeRows, Pair};
use crate::{Analysis, Cell, Change, Layout, Repair, Slitherlink, assist, solve};
use std::time::Duration;
use tokeru_core::prelude::*;

/// The time that the editor's verdict may spend on details. Beyond it they are coarser, and still
/// true.
const TIME_FOR_DETAILS: Duration = Duration::from_millis(60);
/// The nodes that it may spend on one question about an edge, or about a part of the clues.
const NODES_A_TRIAL: u64 = 1_000;

/// The findings on a draft, as far as they go. Cells are `[row, column]`, from 1.
#[derive(Default, Serialize, JsonSchema)]
pub(super) struct SlitherlinkAdvice {
    /// Clues that no loop meets together.
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<Pair>>,
    /// The marks that every solution has.
    #[serde(skip_serializing_if = "Option::is_none")]
    forced: Option<EdgeRows>,
    /// The groups of cells in which the solutions differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    open_regions: Option<Vec<Vec<Pair>>>,
    /// The digits that empty cells can take.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<CellDigits>>,
    /// The clues that can each be erased.
    #[serde(skip_serializing_if = "Option::is_none")]
    redundant: Option<Vec<Pair>>,
    /// How to make the draft unique, or null if no way was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    repair: Option<Option<ClueRepair>>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct CellDigits {
    /// The cell.
    cell: Pair,
    /// The digits that leave the draft a solution.
    digits: Vec<u8>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct ClueRepair {
    /// What to change.
    changes: Vec<ClueChange>,
    /// Whether it is proved that no fewer changes will do.
    fewest: bool,
    /// The clues with the changes made.
    clues: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct ClueChange {
    /// The cell.
    cell: Pair,
    /// The clue that was there.
    from: Option<u8>,
    /// The clue to write.
    to: u8,
}

fn repair_keys(repair: Repair) -> ClueRepair {
    let keys = |&Change { cell, from, to }: &Change| ClueChange {
        cell: record::cell(cell),
        from,
        to,
    };
    ClueRepair {
        changes: repair.changes.iter().map(keys).collect(),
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

/// A report under construction. If a limit runs out, the parts that were finished stay.
struct Adviser<'a> {
    puzzle: &'a Slitherlink,
    picture: Picture<'a>,
    report: Report,
    keys: SlitherlinkAdvice,
}

impl<'a> Adviser<'a> {
    fn new(puzzle: &'a Slitherlink) -> Self {
        Self {
            puzzle,
            picture: Picture::of(puzzle),
            report: Report::undecided(Message::default()),
            keys: SlitherlinkAdvice::default(),
        }
    }

    fn say(&mut self, text: Message) {
        self.report.text = self.report.text.clone().and_line(text);
    }

    fn conflict(&mut self, cells: &[Cell]) {
        self.picture.conflict(cells);
        self.keys.conflict = Some(record::cells(cells));
    }

    fn verdict(&mut self, analysis: &Analysis) {
        let regions = analysis.open_regions.len();
        let forced = analysis.forced.marks().count();
        let edges = analysis.forced.edges().count();
        self.report = match regions {
            0 => Report::done("unique", message!("draft-unique")),
            _ => Report::done(
                "ambiguous",
                message!("draft-ambiguous", forced, edges, regions),
            ),
        };
        self.keys.forced = Some(EdgeRows::of(&analysis.forced));
        self.picture.analysis(analysis);
    }

    fn candidates(&mut self, candidates: Vec<(Cell, Vec<u8>)>) {
        let mut keys = Vec::new();
        let mut entries = Vec::new();
        for (cell, digits) in candidates {
            let text = String::from_iter(digits.iter().map(u8::to_string));
            self.picture.candidates(cell, &text);
            entries.push(format!("{cell}: {text}"));
            let cell = record::cell(cell);
            keys.push(CellDigits { cell, digits });
        }
        self.keys.candidates = Some(keys);
        if !entries.is_empty() {
            let row = |entries: &[String]| format!("  {}", entries.join("   "));
            let rows = Message::lines(entries.chunks(8).map(row));
            self.say(message!("candidates").and_line(rows));
        }
    }

    fn advise(&mut self, layout: Option<&Layout>, meter: &mut Meter) -> Result<(), Limit> {
        let puzzle = self.puzzle;
        let Some(analysis) = assist::analyse(puzzle, meter)? else {
            self.report = Report::unsolvable(None);
            let cells = solve::conflict(puzzle, meter)?;
            self.conflict(&cells);
            self.say(message!("conflict", cells = named(&cells)));
            return Ok(());
        };
        self.verdict(&analysis);
        let regions = analysis.open_regions.iter();
        self.say(words::indented(regions.clone().map(|region| {
            let cells = words::cells(region.len());
            message!("open-region", cells, first = region[0].to_string())
        })));
        self.keys.open_regions = Some(regions.map(|region| record::cells(region)).collect());

        // Without a layout, any cell of an open region is a place for a clue.
        let wanted = |cell| match layout {
            Some(layout) => layout.has_clue(cell),
            None => analysis.is_open(cell),
        };
        self.candidates(assist::candidates(puzzle, &analysis.forced, wanted, meter)?);
        let redundant = assist::redundant(puzzle, meter)?;
        self.say(message!("redundant", cells = named(&redundant)));
        self.keys.redundant = Some(record::cells(&redundant));
        if !analysis.open_regions.is_empty() {
            let repair = assist::repair(puzzle, layout, meter)?;
            self.say(repair_text(repair.as_ref()));
            self.keys.repair = Some(repair.map(repair_keys));
        }
        Ok(())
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
        let mut adviser = Adviser::new(self);
        let ended = adviser.advise(layout, &mut Meter::start(budget));
        let mut report = adviser.report.with(adviser.keys);
        if let Err(limit) = ended {
            let rest = message!("rest-is-unknown", limit);
            report = report.cut_short(limit).adding(rest);
        }
        Ok(report.showing(adviser.picture.finish()))
    }
}

/// The editor's verdict: the forced edges and the open regions, or the clues that conflict.
pub(super) fn review(sketch: &Sketch, budget: &Budget) -> Report {
    let puzzle = &sketch.puzzle;
    let mut adviser = Adviser::new(puzzle);
    let found = solve::solutions(puzzle, 2, &mut Meter::start(budget));
    let meter = &mut Meter::start(&budget.clone().with_time(TIME_FOR_DETAILS));
    match found.as_deref() {
        Err(&limit) => adviser.report = Report::unknown(limit),
        Ok([]) => {
            adviser.report = Report::unsolvable(Some(message!("ringed-clues-conflict")));
            adviser.conflict(&solve::impatient_conflict(puzzle, NODES_A_TRIAL, meter));
        }
        Ok([only]) => {
            adviser.report = Report::done("unique", message!("draft-unique"));
            adviser.picture.solution(only);
        }
        Ok([first, second, ..]) => match solve::impatient_backbone(puzzle, NODES_A_TRIAL, meter) {
            Ok(Some(forced)) => adviser.verdict(&assist::with_regions(puzzle, forced)),
            _ => {
                let differing = first.differences(second);
                adviser.report = Report::done("ambiguous", message!("draft-ambiguous-briefly"));
                adviser.picture.tints(differing, Ink::Accent);
            }
        },
    }
    let scene = adviser.picture.finish_sketch(sketch);
    adviser.report.with(adviser.keys).showing(scene)
}
