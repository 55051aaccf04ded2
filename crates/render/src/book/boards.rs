//! Places boards: in a grid of equal slots that fills a page, or in rows that run on.

use super::Unfit;
use super::galley::{Galley, LEADING, Piece, Setting};
use super::item::Item;
use super::item::Place;
use super::legibility::Demand;
use crate::error::Error;
use crate::page::Text;
use crate::paper::MM;
use tokeru_core::message;
use tokeru_core::scene::Point;

const GAP: f32 = 7.0 * MM;
/// Between columns there is more room if it can be spared, or two boards of dots look like one.
const WIDEST_GAP: f32 = 13.0 * MM;
const ROW_GAP: f32 = 5.0 * MM;
/// The largest cell in a grid and in a row, in ems of the body.
const LARGEST_IN_GRID: f32 = 3.7;
const LARGEST_IN_ROW: f32 = 1.9;
/// The narrowest slot of a row, in ems of the body.
const NARROWEST: f32 = 10.0;

fn share(length: f32, parts: usize, gap: f32) -> f32 {
    (length + gap) / parts as f32 - gap
}

fn drawn<'i, 'a>(items: &'i [Item<'a>]) -> impl Iterator<Item = &'i Item<'a>> {
    items.iter().filter(|item| item.in_words.is_none())
}

fn all_fit(items: &[Item], slot: Point, demand: Demand) -> bool {
    drawn(items).all(|item| item.scale(slot) >= demand.shared.scale(item.clue))
}

/// Refuses a board that is too small in the largest slot that it can have.
fn check(item: &Item, slot: Point, demand: Demand) -> Result<(), Unfit> {
    let Some(why) = demand.least.shortfall(item.clue, item.scale(slot).max(0.0)) else {
        return Ok(());
    };
    let (puzzle, board) = match item.place {
        Some(Place::Puzzle(number)) => (Some(number), message!("puzzle-numbered", number)),
        Some(Place::Solution(number)) => (Some(number), message!("solution-numbered", number)),
        _ => (None, message!("the-example")),
    };
    let error = Error::Layout(message!("board-too-large", board, why));
    Err(Unfit {
        puzzle,
        ..error.into()
    })
}

/// A page cut into equal slots.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    columns: usize,
    column_gap: f32,
    pub slot: Point,
}

impl Grid {
    /// Of all the ways to cut an area into slots, the one that prints the smallest board largest.
    pub(super) fn best(items: &[Item], slots: usize, area: Point) -> Self {
        let cut = |columns: usize| {
            let column_gap = (0.22 * area.0 / columns as f32).clamp(GAP, WIDEST_GAP);
            let slot = (
                share(area.0, columns, column_gap),
                share(area.1, slots.div_ceil(columns), GAP),
            );
            Self {
                columns,
                column_gap,
                slot,
            }
        };
        let grids = (1..=slots).rev().map(cut);
        let best = grids.max_by(|a, b| a.least_scale(items).total_cmp(&b.least_scale(items)));
        best.unwrap_or_else(|| cut(1))
    }

    pub(super) fn least_scale(self, items: &[Item]) -> f32 {
        let scales = drawn(items).map(|item| item.scale(self.slot));
        scales.fold(f32::INFINITY, f32::min)
    }
}

/// The next items that stand side by side. An answer in words stands alone.
fn next_row<'i, 'a>(items: &'i [Item<'a>], columns: usize) -> &'i [Item<'a>] {
    let boards = items.iter().take(columns);
    let count = boards.take_while(|item| item.in_words.is_none()).count();
    &items[..count.max(1)]
}

/// Items that stand side by side at one scale.
struct Row<'i, 'a> {
    items: &'i [Item<'a>],
    slot: Point,
    scale: f32,
}

impl Row<'_, '_> {
    fn height(&self) -> f32 {
        let heights = drawn(self.items).map(|item| item.height(self.scale));
        heights.fold(0.0, f32::max)
    }
}

impl<'a> Galley<'a> {
    /// Sets items in a grid, from where the page is filled to.
    pub(super) fn grid(&mut self, mut items: &[Item<'a>], grid: Grid) {
        let largest = LARGEST_IN_GRID * self.font;
        let scale = |item: &Item| item.scale(grid.slot).min(largest);
        let heights = drawn(items).map(|item| item.height(scale(item)));
        let spare = grid.slot.1 - heights.fold(0.0, f32::max);
        while !items.is_empty() {
            let row = next_row(items, grid.columns);
            items = &items[row.len()..];
            if row[0].in_words.is_some() {
                self.words(&row[0]);
                continue;
            }
            self.need(grid.slot.1);
            for (column, item) in row.iter().enumerate() {
                // A board looks centred when it stands a little above the middle.
                let corner = (
                    column as f32 * (grid.slot.0 + grid.column_gap),
                    self.depth + spare / 3.0,
                );
                self.board(item, corner, grid.slot.0, scale(item));
            }
            self.depth += grid.slot.1 + GAP;
        }
    }

    /// Fills pages with grids. Each has the first of `counts` slots at which its boards keep their
    /// sizes, or else one.
    pub(super) fn grids(
        &mut self,
        mut items: &[Item<'a>],
        counts: &[usize],
        demand: Demand,
    ) -> Result<(), Unfit> {
        while let Some(first) = items.first() {
            if first.in_words.is_none() {
                check(first, self.size, demand)?;
                let scale = demand.shared.scale(first.clue);
                self.need(first.height(scale));
            }
            let area = (self.size.0, self.room());
            let page = |slots: usize| {
                let page = &items[..slots.min(items.len())];
                (page, Grid::best(page, slots, area))
            };
            let mut pages = counts.iter().map(|&slots| page(slots));
            let fitting = pages.find(|(page, grid)| all_fit(page, grid.slot, demand));
            let (page, grid) = fitting.unwrap_or_else(|| page(1));
            self.grid(page, grid);
            items = &items[page.len()..];
            if !items.is_empty() {
                self.turn();
            }
        }
        Ok(())
    }

    fn row<'i>(&self, items: &'i [Item<'a>], most: usize, demand: Demand) -> Row<'i, 'a> {
        let slot = |columns| (share(self.size.0, columns, ROW_GAP), self.size.1);
        let fits = |&columns: &usize| {
            let is_wide_enough = slot(columns).0 >= NARROWEST * self.font;
            is_wide_enough && all_fit(next_row(items, columns), slot(columns), demand)
        };
        let columns = (2..=most).rev().find(fits).unwrap_or(1);
        let items = next_row(items, columns);
        let slot = slot(columns);
        let wanted = items.iter().map(|item| demand.shared.scale(item.clue));
        let wanted = wanted.fold(0.0, f32::max);
        let scales = items.iter().map(|item| item.scale(slot));
        let scale = scales.fold(wanted.max(LARGEST_IN_ROW * self.font), f32::min);
        Row { items, slot, scale }
    }

    /// The height that the first row of [`Self::rows`] takes.
    pub(super) fn first_row_height(&self, items: &[Item<'a>], most: usize, demand: Demand) -> f32 {
        let lines = 4.0 * LEADING * self.font;
        self.row(items, most, demand).height().max(lines)
    }

    /// Sets items in rows of at most `most`, and fewer where they would be too small.
    pub(super) fn rows(
        &mut self,
        mut items: &[Item<'a>],
        most: usize,
        demand: Demand,
    ) -> Result<(), Unfit> {
        while let Some(first) = items.first() {
            if first.in_words.is_some() {
                self.words(first);
                items = &items[1..];
                continue;
            }
            check(first, self.size, demand)?;
            let row = self.row(items, most, demand);
            self.need(row.height());
            for (column, item) in row.items.iter().enumerate() {
                let corner = (column as f32 * (row.slot.0 + ROW_GAP), self.depth);
                self.board(item, corner, row.slot.0, row.scale);
            }
            self.depth += row.height() + ROW_GAP;
            items = &items[row.items.len()..];
        }
        Ok(())
    }

    fn board(&mut self, item: &Item<'a>, corner: Point, width: f32, scale: f32) {
        if let Some(place) = item.place {
            self.put(Piece::Target(place));
        }
        self.put(Piece::Board {
            item: item.clone(),
            corner,
            width,
            scale,
        });
    }

    /// Sets an answer in words. Its notation is explained once on a page.
    fn words(&mut self, item: &Item<'a>) {
        let Some(answer) = item.in_words.and_then(|figure| figure.answer.as_deref()) else {
            return;
        };
        let body = Setting::new(self.font);
        let small = Setting::new(item.font);
        let notation = item.in_words.and_then(|figure| figure.notation.clone());
        let notation = notation.map(|notation| self.say(notation));
        let notation = notation.unwrap_or_default();
        let start = 4.0 * LEADING * self.font;
        if self.explained != (self.leaves.len(), notation.clone()) || self.room() < start {
            self.need(self.height(&notation, small) + start);
            self.write(&notation, small);
            self.explained = (self.leaves.len(), notation);
        }
        if let Some(place) = item.place {
            self.put(Piece::Target(place));
        }
        let caption = small.bold().indented(0.0, 6.0 * item.font);
        let (_, baseline) = self.labelled("", &item.caption, caption);
        if let Some(place) = item.cites {
            let end = Text::new("", (self.size.0, baseline), 0.85 * item.font);
            self.put(Piece::Citation(end, place));
        }
        self.write(answer, body);
        self.skip(0.5 * self.font);
    }
}
