//! The colours and the weights of lines: for a screen, for print, and for print in black alone.

use crate::imprint::Inks;
use crate::page::{Colour, Style, THINNEST_LINE};
use tokeru_core::scene::{Ink, Stroke, Tone};

/// The widths of the line between cells and of a border, in a scene's units.
const RULE: f32 = 0.025;
const BORDER: f32 = 0.08;
/// A line that is no wider than this only parts cells.
const WIDEST_RULE: f32 = 1.0 / 32.0;
/// In points. Beyond this, black rules would outweigh the clues.
const HEAVIEST_RULE: f32 = 0.5;
/// Keeping a border apart from the rules may take this much of a small cell.
const WIDEST_BORDER: f32 = 0.14;

/// An ink's colour on a screen.
fn colour(ink: Ink) -> Colour {
    match ink {
        Ink::Main => Colour::BLACK,
        Ink::Faint => Colour(0x666666),
        Ink::Accent => Colour(0x0072b2),
        Ink::Alert => Colour(0xc8321e),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Look {
    /// The inks, if the scene is for print.
    pub inks: Option<Inks>,
    /// Points to a unit of the scene.
    pub scale: f32,
}

impl Look {
    pub(super) fn is_black(self) -> bool {
        self.inks == Some(Inks::Black)
    }

    /// The colour of an area. A press loses tints of less than a tenth.
    pub(super) fn fill(self, ink: Ink, tone: Tone) -> Colour {
        match (tone, ink) {
            (Tone::Paper | Tone::White, _) => Colour::WHITE,
            (Tone::Black, _) => Colour::BLACK,
            (Tone::Solid, Ink::Accent | Ink::Alert) if self.is_black() => Colour::BLACK,
            (Tone::Solid, _) => colour(ink),
            (Tone::Half, Ink::Accent | Ink::Alert) if self.is_black() => Colour::tint(0.35),
            (Tone::Half, Ink::Main) => Colour(0x999999),
            (Tone::Half, Ink::Faint) => Colour(0xcccccc),
            (Tone::Half, Ink::Accent) => Colour(0x99c9e6),
            (Tone::Half, Ink::Alert) => Colour(0xeeaa9f),
            (Tone::Pale, Ink::Main | Ink::Faint) if self.inks.is_some() => Colour::tint(0.15),
            (Tone::Pale, Ink::Accent) if self.is_black() => Colour::tint(0.2),
            (Tone::Pale, Ink::Alert) if self.is_black() => Colour::tint(0.3),
            (Tone::Pale, Ink::Main | Ink::Faint) => Colour(0xe4e4e4),
            (Tone::Pale, Ink::Accent) => Colour(0xd3e9f7),
            (Tone::Pale, Ink::Alert) => Colour(0xfadfd9),
        }
    }

    /// The colour of text or of a line. A press makes grey of dots, which would fray them.
    pub(super) fn solid(self, ink: Ink) -> Colour {
        match ink {
            Ink::Faint if self.inks.is_some() => Colour::BLACK,
            _ => self.fill(ink, Tone::Solid),
        }
    }

    pub(super) fn pen(self, ink: Ink, width: f32) -> Style {
        Style::stroked(self.solid(ink), self.weight(width))
    }

    /// The style of a `Shape::Line`.
    pub(super) fn line(self, ink: Ink, stroke: Stroke) -> Style {
        let is_printed = self.inks.is_some();
        match (stroke, ink) {
            (Stroke::Solid, Ink::Faint) if is_printed => self.rule(),
            (Stroke::Heavy, Ink::Main) if is_printed => self.pen(ink, BORDER),
            (Stroke::Solid, _) => self.pen(ink, 0.1),
            (Stroke::Heavy, _) => self.pen(ink, 0.18),
            (Stroke::Dashed, _) => self.dashed(self.pen(ink, 0.1), 0.1, [1.0, 2.0]),
        }
    }

    /// The style of a `Shape::Segment`. Wide pale ones lie behind digits, so they stay pale.
    pub(super) fn segment(self, ink: Ink, tone: Tone, width: f32, is_dashed: bool) -> Style {
        let style = match tone {
            Tone::Solid => self.pen(ink, width),
            Tone::Half if self.inks.is_some() && width <= WIDEST_RULE => self.rule(),
            _ => Style::stroked(self.fill(ink, tone), self.weight(width)),
        };
        if is_dashed {
            self.dashed(style, width, [1.5, 2.5])
        } else {
            style
        }
    }

    /// The printed line for a bar that is so thick, if the bar is thin enough to be a line.
    pub(super) fn ruling(self, thickness: f32) -> Option<Style> {
        self.inks?;
        match thickness {
            ..=WIDEST_RULE => Some(self.rule()),
            ..=BORDER => Some(self.pen(Ink::Main, BORDER)),
            _ => None,
        }
    }

    /// The printed line between two cells.
    fn rule(self) -> Style {
        let width = (0.7 * RULE * self.scale).clamp(THINNEST_LINE, HEAVIEST_RULE);
        Style::stroked(Colour::BLACK, width)
    }

    /// A line's width in points. Where rules are widened to print, borders grow with them.
    fn weight(self, width: f32) -> f32 {
        if self.inks.is_none() {
            return width * self.scale;
        }
        let in_proportion = THINNEST_LINE * width.min(BORDER) / RULE;
        let least = in_proportion.min(WIDEST_BORDER * self.scale);
        (width * self.scale).max(least).max(THINNEST_LINE)
    }

    /// Adds a dash and a gap that are so many widths long. The round ends of a widened line take
    /// from the dash, so that the gap stays open.
    fn dashed(self, style: Style, width: f32, lengths: [f32; 2]) -> Style {
        let [dash, gap] = lengths.map(|length| length * (width * self.scale));
        let growth = (self.weight(width) - width * self.scale).min(dash);
        style.with_dashes(dash - growth, gap + growth)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_print_and_borders_stand_out_at_every_scale() {
        for scale in [4.5, 7.0, 12.0, 20.0, 37.0, 80.0] {
            let inks = Some(Inks::Black);
            let look = Look { inks, scale };
            let rule = look.line(Ink::Faint, Stroke::Solid).pen.unwrap();
            let border = look.line(Ink::Main, Stroke::Heavy).pen.unwrap();
            assert!((0.25..=0.5).contains(&rule.width), "{scale}");
            assert!(border.width >= 2.0 * rule.width, "{scale}");
            assert!(border.width <= 0.15 * scale, "{scale}");
            assert_eq!([rule.colour, border.colour], [Colour::BLACK; 2]);
        }
    }
}
