//! The setter's report. It keeps whatever was found before a limit ran out.

use super::edits::Edit;
use super::{backbone, conflict, repair, spare};
use crate::board::Board;
use crate::draw;
use crate::format::record;
use crate::genre::Declaration;
use crate::grid::Grid;
use crate::layer::{Place, Solution};
use crate::marks::Marks;
use crate::solve::{self, Engine};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeSet;
use tokeru_core::common::Cell;
use tokeru_core::json::Record;
use tokeru_core::scene::Ink;
use tokeru_core::{Budget, Goal, Limit, Message, Meter, Report, Status, Verdict, message, words};

/// What `assist` finds in a pencil puzzle.
#[derive(Default, Serialize, JsonSchema)]
pub(crate) struct AssistKeys {
    /// What all solutions have on the board, in the form of `progress`.
    #[serde(skip_serializing_if = "Option::is_none")]
    forced: Option<serde_json::Value>,
    /// The groups of cells at which solutions differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    open_regions: Option<Vec<Vec<Cell>>>,
    /// The clues that can each be erased without changing the solution or letting in another.
    #[serde(skip_serializing_if = "Option::is_none")]
    redundant: Option<Vec<Change>>,
    /// Rules that cannot all hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<Broken>>,
    /// Changes after which there is just one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    repair: Option<Repaired>,
}

#[derive(Serialize, JsonSchema)]
struct Change {
    /// The key of the record that it changes.
    key: &'static str,
    /// The cells that it concerns.
    at: Vec<Cell>,
    /// What to do.
    text: Message,
}

#[derive(Serialize, JsonSchema)]
struct Broken {
    /// The rule's name.
    rule: &'static str,
    /// The cells to which it is applied, unless it is about the whole board.
    at: Vec<Cell>,
}

#[derive(Serialize, JsonSchema)]
struct Repaired {
    /// The changes, in order. They need not be the fewest.
    changes: Vec<Change>,
    /// The record of the puzzle after them.
    puzzle: Record,
}

struct Assistant<'a> {
    genre: &'a Declaration,
    board: &'a Board,
    meter: Meter,
    keys: AssistKeys,
    report: Report,
}

fn names(board: &Board, cells: &[usize]) -> Vec<Cell> {
    cells.iter().map(|&cell| board.grid().name(cell)).collect()
}

fn change(edit: &Edit, board: &Board) -> Change {
    Change {
        key: edit.key(),
        at: names(board, &edit.cells(board)),
        text: edit.told(board),
    }
}

/// Some cells in groups that touch, if only at corners.
fn touching_groups(grid: Grid, cells: &[usize]) -> Vec<Vec<usize>> {
    let mut left = BTreeSet::from_iter(cells.iter().copied());
    let mut groups = Vec::new();
    while let Some(first) = left.pop_first() {
        let mut group = vec![first];
        let mut visited = 0;
        while let Some(&cell) = group.get(visited) {
            visited += 1;
            group.extend(grid.around(cell).filter(|other| left.remove(other)));
        }
        group.sort_unstable();
        groups.push(group);
    }
    groups
}

fn inked(cells: impl IntoIterator<Item = usize>, ink: Ink) -> Vec<(Place, Ink)> {
    cells
        .into_iter()
        .map(|cell| (Place::Cell(cell), ink))
        .collect()
}

impl Assistant<'_> {
    fn say(&mut self, text: Message) {
        self.report.text = std::mem::take(&mut self.report.text).and_line(text);
    }

    fn show(&mut self, marks: &Marks, marked: &[(Place, Ink)]) {
        self.report.scenes = vec![draw::work(self.genre, self.board, marks, marked)];
    }

    fn unique(&mut self, solution: &Solution) -> Result<(), Limit> {
        let marks = Marks::printed(solution);
        self.show(&marks, &[]);
        let spare = spare::spare_clues(self.genre, self.board, solution, &mut self.meter)?;
        let redundant = Vec::from_iter(spare.iter().map(|edit| change(edit, self.board)));
        // The cells of a whole line or region would hide the picture.
        let cells = spare.iter().map(|edit| edit.cells(self.board));
        let cells = Vec::from_iter(cells.filter(|own| own.len() <= 2).flatten());
        self.show(&marks, &inked(cells, Ink::Accent));
        self.say(message!("assist-redundant", count = redundant.len()));
        self.say(words::indented(redundant.iter().map(|change| &change.text)));
        self.keys.redundant = Some(redundant);
        Ok(())
    }

    fn ambiguous(&mut self, solution: &Solution) -> Result<(), Limit> {
        let grid = self.board.grid();
        let open = backbone::open_places(self.genre, self.board, &mut self.meter)?;
        let forced = backbone::forced(self.genre, self.board, solution, &open);
        let cells = grid.cells_of(&open);
        let regions = touching_groups(grid, &cells);
        self.show(
            &forced,
            &Vec::from_iter(open.iter().map(|&place| (place, Ink::Alert))),
        );
        self.say(message!("assist-open", count = regions.len()));
        let told = |region: &Vec<usize>| {
            message!(
                "assist-region",
                cells = words::cells(region.len()),
                first = grid.name(region[0])
            )
        };
        self.say(words::indented(regions.iter().map(told)));
        let mut marked = self.board.clone();
        marked.set_progress(forced);
        let progress = record::write(self.genre, &marked).remove("progress");
        self.keys.forced = Some(progress.unwrap_or_else(|| Record::new().into()));
        self.keys.open_regions = Some(
            regions
                .iter()
                .map(|region| names(self.board, region))
                .collect(),
        );
        self.repair(&[])
    }

    fn unsolvable(&mut self) -> Result<(), Limit> {
        let instances = conflict::conflict(self.genre, self.board, &mut self.meter)?;
        let cells = Vec::from_iter(
            instances
                .iter()
                .flat_map(|instance| &instance.cells)
                .copied(),
        );
        self.show(
            &Marks::empty(self.board.grid()),
            &inked(cells.iter().copied(), Ink::Alert),
        );
        let mut lines = Vec::new();
        let mut conflict = Vec::new();
        for instance in instances {
            let at = names(self.board, &instance.cells);
            let rule = (instance.rule.text)();
            lines.push(match at.first() {
                Some(&first) => message!("assist-rule-at", rule, first),
                None => rule,
            });
            conflict.push(Broken {
                rule: instance.rule.name,
                at,
            });
        }
        lines.dedup();
        self.say(message!("assist-conflict").and_line(words::indented(lines)));
        self.keys.conflict = Some(conflict);
        self.repair(&cells)
    }

    fn repair(&mut self, trouble: &[usize]) -> Result<(), Limit> {
        let Some(repair) = repair::repair(self.genre, self.board, trouble, &mut self.meter)? else {
            self.say(message!("assist-no-repair"));
            return Ok(());
        };
        let changes = Vec::from_iter(
            repair
                .edits
                .iter()
                .map(|(edit, before)| change(edit, before)),
        );
        self.say(message!(
            "assist-repair",
            changes = words::changes(changes.len())
        ));
        self.say(Message::lines(
            changes
                .iter()
                .map(|change| Message::from("  ").and(&change.text)),
        ));
        let mut puzzle = Record::from_iter([("kind".to_owned(), self.genre.kind.into())]);
        puzzle.extend(record::write(self.genre, &repair.board));
        self.keys.repair = Some(Repaired { changes, puzzle });
        Ok(())
    }
}

pub(crate) fn assist(genre: &Declaration, board: &Board, budget: &Budget) -> Report {
    let mut draft = board.clone();
    draft.set_progress(Marks::empty(board.grid()));
    let meter = Meter::start(budget);
    let outcome = solve::search(genre, &draft, Engine::Learning, Goal::Uniqueness, budget);
    let report = match (&outcome.verdict, outcome.limit) {
        (_, Some(limit)) => return Report::unknown(limit),
        (Verdict::Unique(_), _) => Report::done("unique", message!("assist-unique")),
        (Verdict::Ambiguous(..), _) => Report::done("ambiguous", message!("assist-ambiguous")),
        _ => Report::new(Status::Refuted, "unsolvable", message!("assist-unsolvable")),
    };
    let mut assistant = Assistant {
        genre,
        board: &draft,
        meter,
        keys: AssistKeys::default(),
        report,
    };
    let ended = match &outcome.verdict {
        Verdict::Unique(solution) => assistant.unique(solution),
        Verdict::Ambiguous(solution, _) => assistant.ambiguous(solution),
        _ => assistant.unsolvable(),
    };
    let report = assistant.report.with(assistant.keys);
    match ended {
        Ok(()) => report,
        Err(limit) => report.cut_short(limit),
    }
}
