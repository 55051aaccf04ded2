//! Setting by hand: a picture is painted, and the clues follow. The picture is the record's
//! `solution`.

use super::repair::OpenCells;
use super::tools;
use crate::draw::Board;
use crate::format::marks;
use crate::loss::Loss;
use crate::puzzle::differences;
use crate::{Cell, Nonogram, Picture, Solution, puzzle, solve};
use tokeru_core::prelude::*;

/// The colours on offer beside the puzzle's own.
const OFFERED: &str = "#abcd";
/// The nodes that may go into finding every open cell. Beyond them, those in which two solutions
/// differ are shown.
const NODES_FOR_DETAILS: u64 = 30_000;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Desk {
    tool: Tool,
    /// Whether the last tap painted, and did not erase. A drag repeats it.
    stroke: Option<bool>,
    /// The cells that a repair changed.
    changed: Vec<Cell>,
    /// Whether the picture stays out of sight until the first change, for a game is under way.
    veiled: bool,
    /// What a repair came to.
    #[serde(skip)]
    note: Message,
}

/// The clues, and their picture if one is known.
#[derive(Clone, PartialEq)]
pub(super) struct Canvas {
    puzzle: Nonogram,
    solution: Option<Solution>,
    /// Whether the clues replace the record's.
    is_edited: bool,
}

fn buttons(picture: &Picture) -> Vec<Button> {
    let erase = Button::new("erase", message!("button-erase"), "e");
    tools::buttons(&picture.palette, erase)
}

impl Canvas {
    fn picture(&self) -> Picture {
        let blank = Solution::blank(self.puzzle.width(), self.puzzle.height());
        Picture::of(&self.puzzle, self.solution.as_ref().unwrap_or(&blank))
    }

    fn replace(&mut self, puzzle: Nonogram, solution: Solution) {
        self.puzzle = puzzle;
        self.solution = Some(solution);
        self.is_edited = true;
    }

    fn repair(&mut self, desk: &mut Desk, budget: &Budget) -> Message {
        match self.picture().repaired(false, budget) {
            Err(why) => message!("no-repair", why),
            Ok(repair) if repair.changes.is_empty() => message!("sound", line_solvable = false),
            Ok(repair) => {
                let is_spoilt = repair.puzzle.losses.contains(&Loss::Shape);
                self.replace(repair.puzzle, repair.solution);
                desk.changed = repair.changes.iter().map(|change| change.0).collect();
                let changes = words::changes(desk.changed.len());
                if is_spoilt {
                    message!("unique-but-spoilt", changes)
                } else {
                    message!("unique-after", changes)
                }
            }
        }
    }

    fn board(&self, desk: &Desk, picture: &Solution) -> Board<'_> {
        let puzzle = &self.puzzle;
        let is_inside = |&(row, column): &Cell| row < puzzle.height() && column < puzzle.width();
        Board::drafted(puzzle, picture)
            .lettering(&picture.cells)
            .ringing(desk.changed.iter().copied().filter(is_inside), Ink::Accent)
    }
}

impl Draft for Canvas {
    type Desk = Desk;

    fn blank(size: Option<(usize, usize)>) -> Result<Self, InputError> {
        let (width, height) = size.unwrap_or((10, 10));
        require_few_cells(width, height)?;
        puzzle::check_size(width, height)?;
        let puzzle = Nonogram::of(&Solution::blank(width, height));
        Ok(Self {
            puzzle,
            solution: None,
            is_edited: true,
        })
    }

    /// Clues that cannot be read give an empty board of their size.
    fn open(record: &Record, _: &Budget) -> Result<Self, InputError> {
        let mut bare = record.clone();
        bare.remove("progress");
        let lines = |key| Some(record.get(key)?.as_array()?.len()).filter(|&lines| lines > 0);
        let puzzle = match Nonogram::from_record(&bare) {
            Ok(puzzle) => puzzle,
            Err(_) => Self::blank(lines("columns").zip(lines("rows")))?.puzzle,
        };
        require_few_cells(puzzle.width(), puzzle.height())?;
        let solution = marks::stated_solution(&puzzle, record.get("solution"));
        Ok(Self {
            puzzle,
            solution,
            is_edited: false,
        })
    }

    fn save(&self, sitting: &mut Sitting) {
        if self.is_edited {
            sitting.store(&self.puzzle);
        }
        if let Some(solution) = &self.solution {
            let rows = self.puzzle.signs(solution);
            sitting.record.insert("solution".into(), rows.into());
        }
    }

    fn edit(&mut self, desk: &mut Desk, gesture: &Gesture, budget: &Budget) -> Reply {
        if self.solution.is_none() {
            let found = solve::solutions(&self.puzzle, None, 1, &mut Meter::start(budget));
            self.solution = found.unwrap_or_default().pop();
        }
        let mut picture = self.picture().offering(OFFERED);
        let colour = tools::colour(&mut desk.tool, gesture, &buttons(&picture));
        let cells = &mut picture.cells.cells;
        desk.veiled &= gesture.touched(cells.len()).is_none() && !gesture.presses("repair");
        if let Some(target) = gesture.touched(cells.len()) {
            let is_new = colour != 0 && cells[target] != colour;
            let is_erasing = gesture.dragging(&mut desk.stroke, is_new) == Some(false);
            cells[target] = if is_erasing { 0 } else { colour };
            let (puzzle, solution) = picture.puzzle();
            self.replace(puzzle, solution);
            desk.changed.clear();
        } else if self.solution.is_none() {
            desk.note = message!("no-picture");
        } else if gesture.presses("repair") {
            desk.note = self.repair(desk, budget);
        }
        Ok(())
    }

    fn editor_view(&self, desk: &Desk) -> Result<View, InputError> {
        let picture = self.picture();
        let blank = Solution::blank(self.puzzle.width(), self.puzzle.height());
        let board = self.board(desk, if desk.veiled { &blank } else { &picture.cells });
        let targets = board.targets();
        Ok(View::new(board.finish(), message!("help-edit"))
            .targets([targets])
            .drag(Drag::Paint)
            .row(desk.tool.row(buttons(&picture.offering(OFFERED))))
            .row([Button::new("repair", message!("button-repair"), "r").slow()])
            .saying(&desk.note))
    }

    fn review(&self, desk: &Desk, budget: &Budget) -> Option<Report> {
        let meter = &mut Meter::start(budget);
        let found = match solve::solutions(&self.puzzle, None, 2, meter) {
            Ok(found) => found,
            Err(limit) => return Some(Report::unknown(limit)),
        };
        let Some(solution) = self.solution.as_ref().or(found.first()) else {
            return Some(Report::unsolvable(self.puzzle.why_miscounted()));
        };
        let board = self.board(desk, solution);
        let Some(other) = found.iter().find(|&other| other != solution) else {
            let report = Report::done("unique", message!("only-picture"));
            return Some(report.showing(board.finish()));
        };
        let picture = Picture::of(&self.puzzle, solution);
        let open = match meter.capped(NODES_FOR_DETAILS, |meter| picture.open_cells(meter)) {
            Ok(Some(open)) => open,
            _ => differences(solution, other),
        };
        let open = Vec::from_iter(open.into_iter().map(|index| self.puzzle.cell(index)));
        let text = message!("ambiguous-picture", cells = words::cells(open.len()));
        let scene = board.ringing(open.clone(), Ink::Alert).finish();
        let report = Report::done("ambiguous", text);
        Some(report.with(OpenCells::new(open)).showing(scene))
    }
}
