//! A plain run of puzzles, so many on each page, with the solutions at the back.

use super::boards::Grid;
use super::galley::{Galley, Piece};
use super::item::Item;
use super::legibility::LEAST_PUZZLE;
use super::{Design, Figure};
use crate::error::Error;
use crate::fonts::Fonts;
use crate::page::Page;
use crate::paper::{Length, MM, Paper};
use tokeru_core::{Language, Message, Meter, message};

/// Below this scale a board is no picture at all.
const SMALLEST_UNIT: f32 = 1.0 * MM;

/// The design of a book without sections.
#[derive(Clone, Debug)]
pub struct Book {
    /// The title, which gets a page of its own.
    pub title: Option<String>,
    /// The trim size.
    pub paper: Paper,
    /// The margin on every side.
    pub margin: Length,
    /// The extra margin at the binding: on the left of odd pages, and on the right of even ones.
    pub gutter: Length,
    /// The puzzles on a page.
    pub per_page: usize,
    /// The solutions on a page; 0 for none.
    pub solutions_per_page: usize,
}

/// A book's pages.
pub struct Run {
    /// The pages.
    pub pages: Vec<Page>,
    /// The index of each figure that is too small to solve on paper, with a warning.
    pub cramped: Vec<(usize, Message)>,
}

impl Book {
    /// The pages for these figures, in their order.
    pub fn pages(&self, figures: &[Figure], fonts: &Fonts, meter: &Meter) -> Result<Run, Error> {
        let design = Design {
            paper: self.paper,
            margin: self.margin,
            gutter: self.gutter,
            ..Design::default()
        };
        let mut galley = Galley::new(&design, Language::English, fonts)?;
        if let Some(title) = &self.title {
            galley.title_page(title);
            galley.finish_sheet();
        }
        let has_solutions = self.solutions_per_page > 0;
        let font = galley.font;
        let numbered = || (1..).zip(figures);
        let puzzle = |(number, figure)| Item::puzzle(figure, number, 1.1 * font, has_solutions);
        let puzzles = Vec::from_iter(numbered().map(puzzle));
        galley.heads = [self.title.clone(), self.title.clone()];
        let scales = galley.run(&puzzles, self.per_page.max(1))?;
        let warning = |(index, (item, scale)): (usize, (&Item, f32))| {
            let why = LEAST_PUZZLE.shortfall(item.clue, scale)?;
            Some((index, message!("board-cramped", why)))
        };
        let printed = puzzles.iter().zip(scales).enumerate();
        let cramped = printed.filter_map(warning).collect();

        if has_solutions {
            let solution = |(number, figure)| Item::solution(figure, number, 0.85 * font);
            let solutions = Vec::from_iter(numbered().filter_map(solution));
            let head = galley.say(message!("book-solutions"));
            galley.heads = [Some(head.clone()), Some(head.clone())];
            let first = galley.leaves.len();
            galley.run(&solutions, self.solutions_per_page)?;
            if let Some(leaf) = galley.leaves.get_mut(first) {
                leaf.pieces.push(Piece::Bookmark(head, 0));
            }
        }
        let pages = galley.print(meter)?;
        Ok(Run { pages, cramped })
    }
}

impl<'a> Galley<'a> {
    /// Fills pages with so many items each, and returns the scale that each item has room for.
    fn run(&mut self, items: &[Item<'a>], slots: usize) -> Result<Vec<f32>, Error> {
        let mut scales = Vec::new();
        for items in items.chunks(slots) {
            self.turn();
            let grid = Grid::best(items, slots, self.size);
            if grid.least_scale(items) < SMALLEST_UNIT {
                return Err(Error::Layout(message!("no-room", page = self.leaves.len())));
            }
            scales.extend(items.iter().map(|item| item.scale(grid.slot)));
            self.grid(items, grid);
        }
        Ok(scales)
    }
}
