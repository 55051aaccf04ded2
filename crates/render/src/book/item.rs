//! A scene with the words around it.

use super::Figure;
use super::legibility::text_sizes;
use crate::canvas::Canvas;
use crate::page::{Anchor, Text};
use crate::shapes::{SCENE_MARGIN, draw_scene};
use tokeru_core::scene::{Point, Scene};

/// Something whose page is cited. Puzzles go by their numbers, and chapters by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Place {
    Chapter(usize),
    Puzzle(usize),
    Solution(usize),
}

/// The size of a level or a citation, and of a credit, against that of the caption.
const ASIDE: f32 = 0.85;
const CREDIT: f32 = 0.75;

#[derive(Clone)]
pub(super) struct Item<'a> {
    pub scene: &'a Scene,
    pub caption: String,
    pub level: &'a str,
    pub author: &'a str,
    pub font: f32,
    /// The size of the text that must be legible, in the scene's units.
    pub clue: Option<f32>,
    /// What it is, if other pages cite it.
    pub place: Option<Place>,
    /// The page that it cites: a solution above its board, and a puzzle below.
    pub cites: Option<Place>,
    /// The figure whose answer in words is printed in place of the scene.
    pub in_words: Option<&'a Figure>,
}

fn caption(number: Option<usize>, title: Option<&str>) -> String {
    match (number, title) {
        (Some(number), Some(title)) => format!("{number}. {title}"),
        (Some(number), None) => format!("{number}."),
        (None, title) => title.unwrap_or_default().to_owned(),
    }
}

impl<'a> Item<'a> {
    /// A scene that has only a caption. It is read for its largest text, as a solution is.
    pub(super) fn plain(scene: &'a Scene, caption: String, font: f32) -> Self {
        Self {
            scene,
            caption,
            level: "",
            author: "",
            font,
            clue: text_sizes(scene).reduce(f32::max),
            place: None,
            cites: None,
            in_words: None,
        }
    }

    /// A scene with the figure's title, level and author.
    pub(super) fn titled(
        figure: &'a Figure,
        scene: &'a Scene,
        number: Option<usize>,
        font: f32,
    ) -> Self {
        Self {
            level: figure.level.as_deref().unwrap_or_default(),
            author: figure.author.as_deref().unwrap_or_default(),
            ..Self::plain(scene, caption(number, figure.title.as_deref()), font)
        }
    }

    /// A book's puzzle. If the book has solutions, it cites its own, and hides a secret title.
    pub(super) fn puzzle(
        figure: &'a Figure,
        number: usize,
        font: f32,
        has_solutions: bool,
    ) -> Self {
        let mut item = Self::titled(figure, &figure.puzzle, Some(number), font);
        item.clue = text_sizes(&figure.puzzle).reduce(f32::min);
        item.place = Some(Place::Puzzle(number));
        if has_solutions && figure.solution.is_some() {
            item.cites = Some(Place::Solution(number));
        }
        if figure.title_is_secret {
            item.caption = caption(Some(number), None);
        }
        item
    }

    pub(super) fn solution(figure: &'a Figure, number: usize, font: f32) -> Option<Self> {
        let caption = caption(Some(number), figure.title.as_deref());
        Some(Self {
            place: Some(Place::Solution(number)),
            cites: Some(Place::Puzzle(number)),
            in_words: figure.answer.as_ref().map(|_| figure),
            ..Self::plain(figure.solution.as_ref()?, caption, font)
        })
    }

    fn cites_below(&self) -> bool {
        matches!(self.cites, Some(Place::Solution(_)))
    }

    fn caption_height(&self) -> f32 {
        if self.caption.is_empty() && self.level.is_empty() {
            0.0
        } else {
            1.6 * self.font
        }
    }

    fn credit_height(&self) -> f32 {
        if self.author.is_empty() && !self.cites_below() {
            0.0
        } else {
            1.3 * self.font
        }
    }

    /// The size of the scene with its margin, in its own units.
    pub(super) fn extent(&self) -> Point {
        let (width, height) = self.scene.size;
        (width + 2.0 * SCENE_MARGIN, height + 2.0 * SCENE_MARGIN)
    }

    pub(super) fn height(&self, scale: f32) -> f32 {
        scale * self.extent().1 + self.caption_height() + self.credit_height()
    }

    /// The largest scale at which it fits a slot.
    pub(super) fn scale(&self, slot: Point) -> f32 {
        let (width, height) = self.extent();
        let room = slot.1 - self.caption_height() - self.credit_height();
        (slot.0 / width).min(room / height)
    }

    /// Draws it at the top of a slot, centred from side to side.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        (left, top): Point,
        width: f32,
        scale: f32,
        citation: &str,
    ) {
        let font = self.font;
        let middle = left + width / 2.0;
        let board = scale * self.scene.size.0;
        let board_top = top + self.caption_height() + scale * SCENE_MARGIN;
        let (aside, credits) = match (self.cites_below(), self.cites) {
            (true, _) => (self.level, [self.author, citation]),
            (false, Some(_)) => (citation, ["", self.author]),
            (false, None) => (self.level, ["", self.author]),
        };
        let caption = Text::new(&self.caption, (middle, top + font), font).bold();
        write_across(canvas, caption, (aside, ASIDE * font), [board, width]);
        draw_scene(canvas, self.scene, (middle - board / 2.0, board_top), scale);
        let baseline = top + self.height(scale) - 0.3 * font;
        let credit = Text::new(credits[0], (middle, baseline), CREDIT * font);
        write_across(canvas, credit, (credits[1], CREDIT * font), [board, width]);
    }
}

/// Writes a text and an aside at the two ends of a line around the text's point. The line is as
/// long as the board, and takes more of the slot only if it must.
fn write_across(canvas: &mut Canvas, mut text: Text, aside: (&str, f32), [board, slot]: [f32; 2]) {
    let (middle, baseline) = text.at;
    let text_width = canvas.measure(&text.content, text.size);
    let aside_room = (slot - text_width - text.size).max(slot / 2.0);
    let aside_width = canvas.measure(aside.0, aside.1).min(aside_room);
    let span = (text_width + text.size + aside_width).max(board).min(slot);
    let text_room = (span - aside_width - text.size / 2.0).max(1.0);
    text.at.0 = middle - span / 2.0;
    canvas.text(text, text_room);
    let aside = Text::new(aside.0, (middle + span / 2.0, baseline), aside.1);
    canvas.text(aside.anchored(Anchor::End), aside_room);
}
