//! Lays puzzles out: as one sheet for a screen, or as a book with the solutions at the back.

mod manuscript;

pub use crate::paper::{Length, Paper};
pub use manuscript::{Design, Figure, Lesson, Manuscript, Section};

use crate::canvas::Canvas;
use crate::error::Error;
use crate::fonts::Fonts;
use crate::page::{Anchor, Page, Text};
use crate::paper::MM;
use crate::shapes::{SCENE_MARGIN, colour, draw_scene};
use tokeru_core::message;
use tokeru_core::scene::{Ink, Point, Scene};

/// The size of a scene's unit on a sheet, and the most and least that it may have in print.
const SHEET_UNIT: f32 = 28.0;
const LARGEST_UNIT: f32 = 13.0 * MM;
const SMALLEST_UNIT: f32 = 1.0 * MM;
const GAP: f32 = 7.0 * MM;
/// The height that a running head or a page number takes.
const BAND: f32 = 22.0;

/// Font sizes: of the captions on a sheet, of those in a book, and of heads and page numbers.
const SHEET_FONT: f32 = 13.0;
const PUZZLE_FONT: f32 = 11.0;
const SOLUTION_FONT: f32 = 8.5;
const HEAD_FONT: f32 = 9.5;

/// The design of a book.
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

/// A rectangle on a page.
#[derive(Clone, Copy)]
struct Area {
    corner: Point,
    size: Point,
}

/// A scene with the words around it.
struct Item<'a> {
    scene: &'a Scene,
    left: String,
    right: String,
    below: Option<&'a str>,
    font: f32,
}

impl<'a> Item<'a> {
    fn new(figure: &'a Figure, number: Option<usize>, scene: &'a Scene, font: f32) -> Self {
        let left = match (number, &figure.title) {
            (Some(number), Some(title)) => format!("{number}. {title}"),
            (Some(number), None) => format!("{number}."),
            (None, title) => title.clone().unwrap_or_default(),
        };
        Self {
            scene,
            left,
            right: figure.level.clone().unwrap_or_default(),
            below: figure.author.as_deref(),
            font,
        }
    }

    /// The height of the words above the scene.
    fn caption_height(&self) -> f32 {
        if self.left.is_empty() && self.right.is_empty() {
            0.0
        } else {
            1.6 * self.font
        }
    }

    /// The height of the words below the scene.
    fn credit_height(&self) -> f32 {
        self.below.map_or(0.0, |_| 1.3 * self.font)
    }

    /// The size of the scene with its margin, in its own units.
    fn extent(&self) -> Point {
        let (width, height) = self.scene.size;
        (width + 2.0 * SCENE_MARGIN, height + 2.0 * SCENE_MARGIN)
    }

    fn height(&self, scale: f32) -> f32 {
        scale * self.extent().1 + self.caption_height() + self.credit_height()
    }

    /// The largest scale at which it fits a slot.
    fn scale(&self, slot: Point) -> f32 {
        let (width, height) = self.extent();
        let room = slot.1 - self.caption_height() - self.credit_height();
        (slot.0 / width).min(room / height)
    }

    /// Draws it at the top of a slot, centred from side to side.
    fn draw(&self, canvas: &mut Canvas, slot: Area, scale: f32) {
        let font = self.font;
        let width = slot.size.0;
        let middle = slot.corner.0 + width / 2.0;
        let top = slot.corner.1 + self.caption_height();
        let board = scale * self.scene.size.0;
        let origin = (middle - board / 2.0, top + scale * SCENE_MARGIN);
        draw_scene(canvas, self.scene, origin, scale);

        // The caption spans the board, and more of the slot only if it must.
        let right_width = canvas.measure(&self.right, 0.85 * font).min(width / 3.0);
        let span = (canvas.measure(&self.left, font) + font + right_width)
            .max(board)
            .min(width);
        let baseline = slot.corner.1 + font;
        let left = Text::new(&self.left, (middle - span / 2.0, baseline), font);
        canvas.text(left, (span - right_width - font / 2.0).max(1.0));
        let aside = |content: &str, baseline: f32, size: f32| {
            Text::new(content, (middle + span / 2.0, baseline), size)
                .anchored(Anchor::End)
                .coloured(colour(Ink::Faint))
        };
        canvas.text(aside(&self.right, baseline, 0.85 * font), width / 3.0);
        if let Some(below) = self.below {
            let baseline = top + scale * self.extent().1 + font;
            canvas.text(aside(below, baseline, 0.75 * font), span);
        }
    }
}

/// All the figures in one picture, with their solutions drawn in if `solved`.
pub fn sheet(figures: &[Figure], solved: bool, fonts: &Fonts) -> Page {
    let mut items = Vec::new();
    for (figure, number) in figures.iter().zip(1..) {
        let scene = match &figure.solution {
            Some(solution) if solved => solution,
            _ => &figure.puzzle,
        };
        let number = (figures.len() > 1).then_some(number);
        items.push(Item::new(figure, number, scene, SHEET_FONT));
    }
    let columns = (items.len() as f32).sqrt().ceil().max(1.0) as usize;
    let widths = items.iter().map(|item| SHEET_UNIT * item.extent().0);
    let width = widths.fold(0.0, f32::max);
    let row_height = |row: &[Item]| {
        let heights = row.iter().map(|item| item.height(SHEET_UNIT));
        heights.fold(0.0, f32::max) + GAP
    };
    let height = items.chunks(columns).map(row_height).sum();
    let mut canvas = Canvas::new((columns as f32 * (width + GAP), height), fonts);
    let mut top = GAP / 2.0;
    for row in items.chunks(columns) {
        let size = (width, row_height(row));
        for (column, item) in row.iter().enumerate() {
            let corner = (GAP / 2.0 + column as f32 * (width + GAP), top);
            item.draw(&mut canvas, Area { corner, size }, SHEET_UNIT);
        }
        top += size.1;
    }
    canvas.finish()
}

impl Book {
    /// The pages for these figures, in their order.
    pub fn pages(&self, figures: &[Figure], fonts: &Fonts) -> Result<Vec<Page>, Error> {
        let mut pages = Vec::new();
        if let Some(title) = &self.title {
            pages.push(self.title_page(title, fonts));
        }
        let first_page = pages.len() + 1;
        let per_page = self.per_page.max(1);
        let mut puzzles = Vec::new();
        let mut solutions = Vec::new();
        for (index, figure) in figures.iter().enumerate() {
            let number = Some(index + 1);
            puzzles.push(Item::new(figure, number, &figure.puzzle, PUZZLE_FONT));
            if let Some(solution) = &figure.solution {
                solutions.push(Item {
                    right: format!("p. {}", first_page + index / per_page),
                    below: None,
                    ..Item::new(figure, number, solution, SOLUTION_FONT)
                });
            }
        }
        for items in puzzles.chunks(per_page) {
            let head = self.title.as_deref();
            pages.push(self.page(items, per_page, pages.len() + 1, head, fonts)?);
        }
        let slots = self.solutions_per_page;
        if slots > 0 {
            for items in solutions.chunks(slots) {
                pages.push(self.page(items, slots, pages.len() + 1, Some("Solutions"), fonts)?);
            }
        }
        Ok(pages)
    }

    /// The area inside a page's margins.
    fn area(&self, number: usize) -> Area {
        let (width, height) = self.paper.0;
        let margin = self.margin.0;
        let gutter = self.gutter.0;
        let left = if number % 2 == 1 {
            margin + gutter
        } else {
            margin
        };
        Area {
            corner: (left, margin),
            size: (width - 2.0 * margin - gutter, height - 2.0 * margin),
        }
    }

    fn title_page(&self, title: &str, fonts: &Fonts) -> Page {
        let (width, height) = self.paper.0;
        let area = self.area(1);
        let at = (area.corner.0 + area.size.0 / 2.0, 0.38 * height);
        let title = Text::new(title, at, width / 16.0).anchored(Anchor::Middle);
        let mut canvas = Canvas::new(self.paper.0, fonts);
        canvas.text(title, area.size.0);
        canvas.finish()
    }

    /// Writes a page's number and head at its outer edge, and returns the area between them.
    fn draw_bands(&self, canvas: &mut Canvas, number: usize, head: Option<&str>) -> Area {
        let mut area = self.area(number);
        let (left, top) = area.corner;
        let (width, height) = area.size;
        let outer = |content: &str, baseline: f32| {
            if number % 2 == 1 {
                Text::new(content, (left + width, baseline), HEAD_FONT).anchored(Anchor::End)
            } else {
                Text::new(content, (left, baseline), HEAD_FONT)
            }
        };
        canvas.text(outer(&number.to_string(), top + height), width);
        if let Some(head) = head {
            canvas.text(outer(head, top + 9.0).coloured(colour(Ink::Faint)), width);
            area.corner.1 += BAND;
            area.size.1 -= BAND;
        }
        area.size.1 -= BAND;
        area
    }

    fn page(
        &self,
        items: &[Item],
        slots: usize,
        number: usize,
        head: Option<&str>,
        fonts: &Fonts,
    ) -> Result<Page, Error> {
        let mut canvas = Canvas::new(self.paper.0, fonts);
        let area = self.draw_bands(&mut canvas, number, head);
        let slot_size = |columns: usize| {
            let rows = slots.div_ceil(columns);
            (
                (area.size.0 + GAP) / columns as f32 - GAP,
                (area.size.1 + GAP) / rows as f32 - GAP,
            )
        };
        let smallest_scale = |columns: usize| {
            let scales = items.iter().map(|item| item.scale(slot_size(columns)));
            scales.fold(f32::INFINITY, f32::min)
        };
        // Of all the ways to cut the page into slots, this prints the smallest board largest.
        let columns = (1..=slots)
            .rev()
            .max_by(|&a, &b| smallest_scale(a).total_cmp(&smallest_scale(b)))
            .unwrap_or(1);
        if smallest_scale(columns) < SMALLEST_UNIT {
            return Err(Error::Layout(message!("no-room", page = number)));
        }
        let size = slot_size(columns);
        for (index, item) in items.iter().enumerate() {
            let corner = (
                area.corner.0 + (index % columns) as f32 * (size.0 + GAP),
                area.corner.1 + (index / columns) as f32 * (size.1 + GAP),
            );
            item.draw(
                &mut canvas,
                Area { corner, size },
                item.scale(size).min(LARGEST_UNIT),
            );
        }
        Ok(canvas.finish())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{FileType, export};

    fn figure(title: &str) -> Figure {
        let scene = Scene::new(5.0, 5.0);
        Figure {
            title: Some(title.to_owned()),
            level: Some("easy".into()),
            solution: Some(scene.clone()),
            ..Figure::new(scene)
        }
    }

    fn book() -> Book {
        Book {
            title: Some("T".into()),
            paper: "6x9in".parse().unwrap(),
            margin: Length(30.0),
            gutter: Length(20.0),
            per_page: 2,
            solutions_per_page: 4,
        }
    }

    fn unlimited() -> tokeru_core::Meter {
        tokeru_core::Meter::start(&tokeru_core::Budget::unlimited())
    }

    #[test]
    fn pages_keep_the_order_and_mirror_the_gutter() {
        let figures = ["Zed", "Alpha", "Mid", "Four", "Five"].map(figure);
        let pages = book().pages(&figures, &Fonts::default()).unwrap();
        assert_eq!(pages.len(), 1 + 3 + 2);
        let says = |page: usize, words: &str| pages[page].texts().any(|text| text.content == words);
        assert!(says(1, "1. Zed") && says(1, "2. Alpha") && says(2, "3. Mid"));
        assert!(says(5, "5. Five") && says(5, "p. 4") && says(5, "Solutions"));
        assert_eq!(book().area(1).corner, (50.0, 30.0));
        assert_eq!(book().area(1).size, (352.0, 588.0));
        assert_eq!(book().area(2).corner, (30.0, 30.0));
        assert!(
            Book {
                margin: Length(210.0),
                ..book()
            }
            .pages(&figures, &Fonts::default())
            .is_err()
        );
    }

    #[test]
    fn text_stays_text() {
        let fonts = Fonts::default().without_system_fonts();
        let page = sheet(&[figure("<script>&\"\u{1}")], false, &fonts);
        assert!(crate::svg::write(&page, &fonts).contains("&lt;script&gt;&amp;&quot;\u{fffd}"));
        assert!(
            export(&[page], FileType::Png, &fonts, &unlimited())
                .unwrap()
                .starts_with(b"\x89PNG")
        );
    }

    #[test]
    fn a_missing_font_is_named() {
        let fonts = Fonts::default().without_system_fonts();
        let pages = book().pages(&[figure("朝の輪")], &fonts).unwrap();
        let error = export(&pages, FileType::Pdf, &fonts, &unlimited())
            .unwrap_err()
            .to_string();
        assert!(
            error.contains('朝') && error.contains("Noto Sans CJK JP"),
            "{error}"
        );
    }
}
