//! Text to positioned glyphs, with kerning, ligatures, joining and right-to-left order.

use crate::error::Error;
use crate::fonts::{Font, Selection};
use rustybuzz::{BufferClusterLevel, Direction, Face, Script, ShapePlan, UnicodeBuffer};
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use tokeru_core::scene::Point;
use unicode_bidi::{Level, ParagraphBidiInfo};

/// A line of text as glyphs, from left to right. Lengths are in ems.
#[derive(Default)]
pub(crate) struct Line {
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

pub(crate) struct Glyph {
    pub font: usize,
    pub id: u16,
    /// How far its origin is along the baseline, and above it.
    pub offset: Point,
    /// The bytes of the text that it stands for. Of several glyphs for one character, one has them.
    pub source: Range<usize>,
}

pub(crate) struct Typesetter<'a> {
    selection: &'a Selection,
    faces: Vec<Face<'a>>,
    /// Making a plan takes much longer than shaping a caption with it.
    plans: HashMap<(usize, Direction, Script), ShapePlan>,
    lines: HashMap<String, Rc<Line>>,
}

impl<'a> Typesetter<'a> {
    pub(crate) fn new(selection: &'a Selection) -> Result<Self, Error> {
        let faces = selection
            .fonts
            .iter()
            .map(|font| font.face().map(Face::from_face));
        Ok(Self {
            selection,
            faces: faces.collect::<Option<_>>().ok_or(Error::NotAFont)?,
            plans: HashMap::new(),
            lines: HashMap::new(),
        })
    }

    pub(crate) fn font(&self, font: usize) -> &Font {
        &self.selection.fonts[font]
    }

    pub(crate) fn face(&self, font: usize) -> &ttf_parser::Face<'a> {
        &self.faces[font]
    }

    /// A glyph's own width in ems.
    pub(crate) fn advance(&self, font: usize, id: u16) -> f32 {
        let face = self.face(font);
        let advance = face.glyph_hor_advance(ttf_parser::GlyphId(id));
        f32::from(advance.unwrap_or(0)) / f32::from(face.units_per_em())
    }

    pub(crate) fn line(&mut self, text: &str) -> Rc<Line> {
        if let Some(line) = self.lines.get(text) {
            return line.clone();
        }
        let pieces = pieces(text);
        let line = Rc::new(match pieces[..] {
            [_, _, ..] => self.join(&pieces),
            _ if text.bytes().all(|byte| byte.is_ascii_digit()) => self.number(text),
            _ => self.shape(text),
        });
        self.lines.insert(text.to_owned(), line.clone());
        line
    }

    fn join(&mut self, pieces: &[&str]) -> Line {
        let mut line = Line::default();
        let mut start = 0;
        for piece in pieces {
            let part = self.line(piece);
            line.glyphs.extend(part.glyphs.iter().map(|glyph| Glyph {
                offset: (line.width + glyph.offset.0, glyph.offset.1),
                source: start + glyph.source.start..start + glyph.source.end,
                ..*glyph
            }));
            line.width += part.width;
            start += piece.len();
        }
        line
    }

    /// Digits stand side by side, without shaping.
    fn number(&self, digits: &str) -> Line {
        let mut line = Line::default();
        for (index, digit) in digits.char_indices() {
            let font = self.selection.font_of[&digit];
            let id = self.face(font).glyph_index(digit).unwrap_or_default().0;
            line.glyphs.push(Glyph {
                font,
                id,
                offset: (line.width, 0.0),
                source: index..index + 1,
            });
            line.width += self.advance(font, id);
        }
        line
    }

    fn shape(&mut self, text: &str) -> Line {
        // The line as a whole runs from left to right, as it does in an SVG.
        let bidi = ParagraphBidiInfo::new(text, Some(Level::ltr()));
        let (levels, runs) = bidi.visual_runs(0..text.len());
        let mut line = Line::default();
        for run in runs {
            let mut direction = Direction::LeftToRight;
            let mut pieces = self.split_by_font(text, run.clone());
            if levels[run.start].is_rtl() {
                direction = Direction::RightToLeft;
                pieces.reverse();
            }
            for (font, piece) in pieces {
                self.append(&mut line, text, piece, font, direction);
            }
        }
        line
    }

    fn split_by_font(&self, text: &str, run: Range<usize>) -> Vec<(usize, Range<usize>)> {
        let mut pieces: Vec<(usize, Range<usize>)> = Vec::new();
        for (index, c) in text[run.clone()].char_indices() {
            let font = self.selection.font_of[&c];
            let start = run.start + index;
            let end = start + c.len_utf8();
            match pieces.last_mut() {
                Some((last, piece)) if *last == font => piece.end = end,
                _ => pieces.push((font, start..end)),
            }
        }
        pieces
    }

    /// Shapes a piece of the text that has one font and one direction.
    fn append(
        &mut self,
        line: &mut Line,
        text: &str,
        piece: Range<usize>,
        font: usize,
        direction: Direction,
    ) {
        let mut buffer = UnicodeBuffer::new();
        buffer.set_pre_context(&text[..piece.start]);
        buffer.push_str(&text[piece.clone()]);
        buffer.set_post_context(&text[piece.end..]);
        buffer.set_direction(direction);
        buffer.set_cluster_level(BufferClusterLevel::MonotoneCharacters);
        buffer.guess_segment_properties();
        let face = &self.faces[font];
        let script = buffer.script();
        let plan = self.plans.entry((font, direction, script));
        let plan = plan.or_insert_with(|| ShapePlan::new(face, direction, Some(script), None, &[]));
        let shaped = rustybuzz::shape_with_plan(face, plan, buffer);

        // A glyph's cluster is the first byte that it stands for. It ends where the next begins.
        let start_of = |info: &rustybuzz::GlyphInfo| piece.start + info.cluster as usize;
        let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(start_of).collect();
        starts.sort_unstable();
        let ems = |units: i32| units as f32 / face.units_per_em() as f32;
        let mut previous = None;
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = start_of(info);
            let next = starts.get(starts.partition_point(|&other| other <= start));
            let end = if previous == Some(start) {
                start
            } else {
                next.copied().unwrap_or(piece.end)
            };
            previous = Some(start);
            line.glyphs.push(Glyph {
                font,
                id: info.glyph_id as u16,
                offset: (line.width + ems(position.x_offset), ems(position.y_offset)),
                source: start..end,
            });
            line.width += ems(position.x_advance);
        }
    }
}

/// A text cut into its numbers and the words between them, if those can be shaped apart. A book's
/// captions differ mostly in their numbers, so their words are then shaped only once.
fn pieces(text: &str) -> Vec<&str> {
    // Latin letters, punctuation and Japanese run from the left, and do not combine with a digit.
    let is_plain = |c: char| {
        let is_japanese = matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
        is_japanese || matches!(c, ..'\u{300}' | '\u{2010}'..='\u{2027}')
    };
    if !text.chars().all(is_plain) {
        return vec![text];
    }
    let mut rest = text;
    let runs = text
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    Vec::from_iter(runs.map(|run| {
        let (piece, after) = rest.split_at(run.len());
        rest = after;
        piece
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fonts::Fonts;

    fn shaped(text: &str) -> Line {
        let selection = Fonts::default().select(text.chars()).unwrap();
        Typesetter::new(&selection).unwrap().shape(text)
    }

    #[test]
    fn pairs_are_kerned() {
        assert!(shaped("AV").width < shaped("A").width + shaped("V").width);
    }

    #[test]
    fn arabic_is_joined_and_runs_from_the_right() {
        let text = "1. باب";
        let line = shaped(text);
        let starts = Vec::from_iter(line.glyphs.iter().map(|glyph| glyph.source.start));
        assert_eq!(starts, [0, 1, 2, 7, 5, 3]);
        assert_ne!(line.glyphs[3].id, line.glyphs[5].id);
    }

    #[test]
    fn a_ligature_stands_for_all_its_letters() {
        assert_eq!(shaped("fit").glyphs[0].source, 0..2);
    }

    #[test]
    fn a_caption_is_the_same_in_pieces() {
        let text = "No. 12 fit, é 345";
        let selection = Fonts::default().select(text.chars()).unwrap();
        let joined = Typesetter::new(&selection).unwrap().line(text);
        let places = |line: &Line| {
            Vec::from_iter(
                line.glyphs
                    .iter()
                    .map(|glyph| (glyph.id, glyph.offset, glyph.source.clone())),
            )
        };
        assert_eq!(pieces(text), ["No. ", "12", " fit, é ", "345"]);
        assert_eq!(places(&joined), places(&shaped(text)));
        assert_eq!(pieces("باب 12 باب").len(), 1);
    }

    #[test]
    fn shaping_would_not_change_a_number() {
        let digits: String = (0..100).map(|pair| format!("{pair:02}")).collect();
        let selection = Fonts::default().select(digits.chars()).unwrap();
        let plain = Typesetter::new(&selection).unwrap().number(&digits);
        let places =
            |line: Line| Vec::from_iter(line.glyphs.iter().map(|glyph| (glyph.id, glyph.offset)));
        assert_eq!(places(plain), places(shaped(&digits)));
    }
}
