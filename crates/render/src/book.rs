//! Lays puzzles out: as one sheet for a screen, or as the pages of a book with the solutions at the back.

use crate::canvas::{Anchor, Canvas, SCENE_MARGIN};
use crate::{Error, Fonts, Page};
use std::str::FromStr;
use tokeru_core::scene::{Ink, Point, Scene};

/// Points to a millimetre.
const MM: f32 = 72.0 / 25.4;
/// The size of a scene's unit on a sheet, and the most and least that it may have in print.
const SHEET_UNIT: f32 = 28.0;
const LARGEST_UNIT: f32 = 13.0 * MM;
const SMALLEST_UNIT: f32 = 1.0 * MM;
const GAP: f32 = 7.0 * MM;

/// One puzzle of a book.
#[derive(Clone, Debug)]
pub struct Figure {
    /// Its title.
    pub title: Option<String>,
    /// Its author.
    pub author: Option<String>,
    /// Its level.
    pub level: Option<String>,
    /// The puzzle.
    pub puzzle: Scene,
    /// Its solution.
    pub solution: Option<Scene>,
}

/// A length such as `12mm`, `1.5cm`, `0.5in` or `36pt`, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(pub f32);

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let units = [("mm", MM), ("cm", 10.0 * MM), ("in", 72.0), ("pt", 1.0)];
        let length = units.iter().find_map(|(unit, points)| {
            Some(text.trim().strip_suffix(unit)?.trim().parse::<f32>().ok()? * points)
        });
        // 200 inches is the most that PDF readers must accept.
        let length = length
            .or((text == "0").then_some(0.0))
            .filter(|length| (0.0..=14_400.0).contains(length));
        length.map(Length).ok_or_else(|| {
            Error::Layout(
                "expected a length up to 200in, in mm, cm, in or pt, such as 12mm".to_owned(),
            )
        })
    }
}

/// A trim size: a name such as `a4`, or `WxH` with a unit, such as `6x9in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper(pub Point);

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = [
            ("a4", "210x297mm"),
            ("a5", "148x210mm"),
            ("b5", "182x257mm"),
            ("b6", "128x182mm"),
            ("letter", "8.5x11in"),
        ];
        let text = text.trim().to_ascii_lowercase();
        let text = named
            .iter()
            .find(|(name, _)| *name == text)
            .map_or(text.as_str(), |(_, size)| size);
        let size = text.split_once(['x', '×']).and_then(|(width, height)| {
            let unit = height.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
            let width = width
                .parse()
                .or_else(|_| format!("{width}{unit}").parse::<Length>())
                .ok()?;
            Some((width.0, height.parse::<Length>().ok()?.0))
        });
        size.map(Paper).ok_or_else(|| {
            Error::Layout(
                "expected a4, a5, b5, b6, letter, or a size such as 6x9in or 150x200mm".to_owned(),
            )
        })
    }
}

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

/// A scene with the words around it.
struct Item<'a> {
    scene: &'a Scene,
    left: String,
    right: String,
    below: Option<&'a str>,
}

impl<'a> Item<'a> {
    fn of(figure: &'a Figure, number: Option<usize>, scene: &'a Scene) -> Self {
        let number = number.map(|number| format!("{number}."));
        let left = [number.as_deref(), figure.title.as_deref()]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ");
        Self {
            scene,
            left,
            right: figure.level.clone().unwrap_or_default(),
            below: figure.author.as_deref(),
        }
    }

    /// The height of the words above and below, for a font size.
    fn bands(&self, font: f32) -> (f32, f32) {
        let has_caption = !self.left.is_empty() || !self.right.is_empty();
        (
            if has_caption { 1.6 * font } else { 0.0 },
            if self.below.is_some() {
                1.3 * font
            } else {
                0.0
            },
        )
    }

    fn extent(&self) -> Point {
        (
            self.scene.size.0 + 2.0 * SCENE_MARGIN,
            self.scene.size.1 + 2.0 * SCENE_MARGIN,
        )
    }

    /// The largest scale at which it fits a slot.
    fn scale(&self, slot: Point, font: f32) -> f32 {
        let ((above, below), (width, height)) = (self.bands(font), self.extent());
        (slot.0 / width).min((slot.1 - above - below) / height)
    }

    /// Draws it at the top of a slot, centred from side to side.
    fn draw(&self, canvas: &mut Canvas, corner: Point, slot: Point, scale: f32, font: f32) {
        let ((above, _), (width, height)) = (self.bands(font), self.extent());
        let (middle, board) = (corner.0 + slot.0 / 2.0, scale * self.scene.size.0);
        canvas.scene(
            self.scene,
            (
                middle - board / 2.0,
                corner.1 + above + scale * SCENE_MARGIN,
            ),
            scale,
        );
        // The caption spans the board, and more of the slot only if it must.
        let right_width = canvas.measure(&self.right, 0.85 * font).min(slot.0 / 3.0);
        let span = (canvas.measure(&self.left, font) + font + right_width)
            .max(scale * width - 2.0 * scale * SCENE_MARGIN)
            .min(slot.0);
        let (start, end, baseline) = (middle - span / 2.0, middle + span / 2.0, corner.1 + font);
        if above > 0.0 {
            canvas.text(
                &self.left,
                (start, baseline),
                font,
                (span - right_width - font / 2.0).max(1.0),
                Anchor::Start,
                Ink::Main,
            );
            canvas.text(
                &self.right,
                (end, baseline),
                0.85 * font,
                slot.0 / 3.0,
                Anchor::End,
                Ink::Faint,
            );
        }
        if let Some(below) = self.below {
            canvas.text(
                below,
                (end, corner.1 + above + scale * height + font),
                0.75 * font,
                span,
                Anchor::End,
                Ink::Faint,
            );
        }
    }
}

/// All the figures in one picture, with their solutions drawn in if `solved`.
pub fn sheet(figures: &[Figure], solved: bool, fonts: &Fonts) -> Page {
    const FONT: f32 = 13.0;
    let items: Vec<Item> = (figures.iter().zip(1..))
        .map(|(figure, number)| {
            let scene = figure
                .solution
                .as_ref()
                .filter(|_| solved)
                .unwrap_or(&figure.puzzle);
            Item::of(figure, Some(number).filter(|_| figures.len() > 1), scene)
        })
        .collect();
    let width = items
        .iter()
        .map(|item| SHEET_UNIT * item.extent().0)
        .fold(0.0, f32::max);
    let height =
        |item: &Item| SHEET_UNIT * item.extent().1 + item.bands(FONT).0 + item.bands(FONT).1;
    let columns = (items.len() as f32).sqrt().ceil().max(1.0) as usize;
    let heights: Vec<f32> = items
        .chunks(columns)
        .map(|row| row.iter().map(height).fold(0.0, f32::max) + GAP)
        .collect();
    let mut canvas = Canvas::new(
        (columns as f32 * (width + GAP), heights.iter().sum()),
        fonts,
    );
    let mut top = GAP / 2.0;
    for (row, height) in items.chunks(columns).zip(heights) {
        for (column, item) in row.iter().enumerate() {
            item.draw(
                &mut canvas,
                (GAP / 2.0 + column as f32 * (width + GAP), top),
                (width, height),
                SHEET_UNIT,
                FONT,
            );
        }
        top += height;
    }
    canvas.finish()
}

impl Book {
    /// The pages for these figures, in their order.
    pub fn pages(&self, figures: &[Figure], fonts: &Fonts) -> Result<Vec<Page>, Error> {
        let mut pages = Vec::new();
        if let Some(title) = &self.title {
            let (mut canvas, (corner, area)) = (Canvas::new(self.paper.0, fonts), self.area(1));
            canvas.text(
                title,
                (corner.0 + area.0 / 2.0, 0.38 * self.paper.0.1),
                self.paper.0.0 / 16.0,
                area.0,
                Anchor::Middle,
                Ink::Main,
            );
            pages.push(canvas.finish());
        }
        let (first, per_page) = (pages.len() + 1, self.per_page.max(1));
        let puzzles: Vec<Item> = figures
            .iter()
            .zip(1..)
            .map(|(figure, number)| Item::of(figure, Some(number), &figure.puzzle))
            .collect();
        for items in puzzles.chunks(per_page) {
            pages.push(self.page(
                items,
                per_page,
                pages.len() + 1,
                self.title.as_deref(),
                11.0,
                fonts,
            )?);
        }
        let solutions: Vec<Item> = (figures.iter().enumerate())
            .filter_map(|(index, figure)| {
                let item = Item::of(figure, Some(index + 1), figure.solution.as_ref()?);
                Some(Item {
                    right: format!("p. {}", first + index / per_page),
                    below: None,
                    ..item
                })
            })
            .collect();
        for items in solutions
            .chunks(self.solutions_per_page.max(1))
            .filter(|_| self.solutions_per_page > 0)
        {
            pages.push(self.page(
                items,
                self.solutions_per_page,
                pages.len() + 1,
                Some("Solutions"),
                8.5,
                fonts,
            )?);
        }
        Ok(pages)
    }

    /// The corner and size of the area inside a page's margins.
    fn area(&self, number: usize) -> (Point, Point) {
        let ((width, height), margin, gutter) = (self.paper.0, self.margin.0, self.gutter.0);
        (
            (
                if number % 2 == 1 {
                    margin + gutter
                } else {
                    margin
                },
                margin,
            ),
            (width - 2.0 * margin - gutter, height - 2.0 * margin),
        )
    }

    fn page(
        &self,
        items: &[Item],
        slots: usize,
        number: usize,
        head: Option<&str>,
        font: f32,
        fonts: &Fonts,
    ) -> Result<Page, Error> {
        const BAND: f32 = 22.0;
        let (mut canvas, (corner, area)) = (Canvas::new(self.paper.0, fonts), self.area(number));
        let (outer, anchor) = if number % 2 == 1 {
            (corner.0 + area.0, Anchor::End)
        } else {
            (corner.0, Anchor::Start)
        };
        canvas.text(
            &number.to_string(),
            (outer, corner.1 + area.1),
            9.5,
            area.0,
            anchor,
            Ink::Main,
        );
        let top = head.map_or(0.0, |head| {
            canvas.text(
                head,
                (outer, corner.1 + 9.0),
                9.5,
                area.0,
                anchor,
                Ink::Faint,
            );
            BAND
        });
        // Of all the ways to cut the page into slots, take the one that prints the smallest board largest.
        let slot = |columns: usize| {
            let rows = slots.div_ceil(columns) as f32;
            (
                (area.0 + GAP) / columns as f32 - GAP,
                (area.1 - top - BAND + GAP) / rows - GAP,
            )
        };
        let smallest = |columns: usize| {
            items
                .iter()
                .map(|item| item.scale(slot(columns), font))
                .fold(f32::INFINITY, f32::min)
        };
        let columns = (1..=slots)
            .rev()
            .max_by(|&a, &b| smallest(a).total_cmp(&smallest(b)))
            .unwrap_or(1);
        if smallest(columns) < SMALLEST_UNIT {
            return Err(Error::Layout(format!(
                "page {number} has no room for its boards; use larger paper, smaller margins or fewer on a page"
            )));
        }
        let slot = slot(columns);
        for (index, item) in items.iter().enumerate() {
            let at = (
                corner.0 + (index % columns) as f32 * (slot.0 + GAP),
                corner.1 + top + (index / columns) as f32 * (slot.1 + GAP),
            );
            item.draw(
                &mut canvas,
                at,
                slot,
                item.scale(slot, font).min(LARGEST_UNIT),
                font,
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
            author: None,
            level: Some("easy".into()),
            puzzle: scene.clone(),
            solution: Some(scene),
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

    #[test]
    fn pages_keep_the_order_and_mirror_the_gutter() {
        let figures = ["Zed", "Alpha", "Mid", "Four", "Five"].map(figure);
        let pages = book().pages(&figures, &Fonts::default()).unwrap();
        assert_eq!(pages.len(), 1 + 3 + 2);
        assert!(
            pages[1].svg.contains(">1. Zed<")
                && pages[1].svg.contains(">2. Alpha<")
                && pages[2].svg.contains(">3. Mid<")
        );
        assert!(
            pages[5].svg.contains(">5. Five<")
                && pages[5].svg.contains(">p. 4<")
                && pages[5].svg.contains(">Solutions<")
        );
        assert_eq!(
            (book().area(1), book().area(2).0),
            (((50.0, 30.0), (352.0, 588.0)), (30.0, 30.0))
        );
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
        assert!(page.svg.contains("&lt;script&gt;&amp;&quot;\u{fffd}"));
        assert!(
            export(&[page], FileType::Png, &fonts)
                .unwrap()
                .starts_with(b"\x89PNG")
        );
    }

    #[test]
    fn a_missing_font_is_named() {
        let fonts = Fonts::default().without_system_fonts();
        let pages = book().pages(&[figure("朝の輪")], &fonts).unwrap();
        let error = export(&pages, FileType::Pdf, &fonts)
            .unwrap_err()
            .to_string();
        assert!(
            error.contains('朝') && error.contains("Noto Sans CJK JP"),
            "{error}"
        );
    }
}
