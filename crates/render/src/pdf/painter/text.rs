//! Text in a content stream.

use super::{Painter, STEPS_A_POINT, steps};
use crate::bitmap::Bitmap;
use crate::curves;
use crate::fonts::EMBEDDED;
use crate::imprint::Inks;
use crate::page::{Style, Text};
use crate::pdf::subset::{Subset, can_embed};
use crate::typeset::Typesetter;
use pdf_writer::types::TextRenderingMode;
use pdf_writer::{Finish, Name, Str, TextStr};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use tokeru_core::scene::Point;

/// What the pages refer to by name, and the texts that they have shown.
#[derive(Default)]
pub(crate) struct Resources {
    pub(in crate::pdf) subsets: BTreeMap<usize, Subset>,
    pub bitmaps: BTreeMap<String, (Bitmap, Inks)>,
    lines: HashMap<String, Rc<Encoded>>,
}

pub(crate) fn font_name(font: usize) -> String {
    format!("F{font}")
}

/// A line of text as the codes of subsets. Lengths are in ems.
struct Encoded {
    runs: Vec<Run>,
    width: f32,
}

/// Glyphs of one font, each of which stands where the one before it ends.
struct Run {
    font: usize,
    offset: Point,
    codes: Vec<u8>,
    /// What it is copied as, if its codes do not say so.
    meaning: Option<String>,
    /// The font and the id of a glyph that cannot be embedded, for which the run stands in.
    traced: Option<(usize, u16)>,
}

impl Resources {
    fn encoded(&mut self, text: &str, typesetter: &mut Typesetter) -> Rc<Encoded> {
        if let Some(line) = self.lines.get(text) {
            return line.clone();
        }
        let line = Rc::new(self.encode(text, typesetter));
        self.lines.insert(text.to_owned(), line.clone());
        line
    }

    fn encode(&mut self, text: &str, typesetter: &mut Typesetter) -> Encoded {
        let line = typesetter.line(text);
        let mut runs: Vec<Run> = Vec::new();
        // The font and the place of a glyph that could join the last run.
        let mut next = None;
        for glyph in &line.glyphs {
            let is_traced = !can_embed(typesetter.face(glyph.font));
            let (font, id) = if is_traced {
                let stand_in = typesetter.face(EMBEDDED).glyph_index('—');
                (EMBEDDED, stand_in.unwrap_or_default().0)
            } else {
                (glyph.font, glyph.id)
            };
            let meaning = &text[glyph.source.clone()];
            let subset = self.subsets.entry(font).or_default();
            let code = subset.code(id);
            let is_meant = subset.claim(code, meaning) && !meaning.is_empty();
            let can_join = is_meant && !is_traced;
            match runs.last_mut() {
                Some(run) if can_join && next == Some((font, glyph.offset)) => {
                    run.codes.extend(code.to_be_bytes());
                }
                _ => runs.push(Run {
                    font,
                    offset: glyph.offset,
                    codes: code.to_be_bytes().to_vec(),
                    meaning: (!is_meant).then(|| meaning.to_owned()),
                    traced: is_traced.then_some((glyph.font, glyph.id)),
                }),
            }
            let end = glyph.offset.0 + typesetter.advance(font, id);
            next = can_join.then_some((font, (end, glyph.offset.1)));
        }
        let width = line.width;
        Encoded { runs, width }
    }
}

/// The settings for text that are in force.
#[derive(Default)]
pub(super) struct TextState {
    /// The font and its size.
    font: Option<(usize, f32)>,
    mode: TextRenderingMode,
    /// The matrix of the text object, if one is open. Texts that follow one another share one.
    matrix: Option<[f32; 6]>,
}

/// The start of a matrix for text that is level and not slanted.
const UPRIGHT: [f32; 4] = [1.0, 0.0, 0.0, -1.0];

impl Painter<'_> {
    pub(super) fn text(&mut self, text: &Text, typesetter: &mut Typesetter) {
        let style = Style {
            fill: Some(text.colour),
            pen: text.pen(),
        };
        self.set_style(&style);
        let line = self.used.encoded(&text.content, typesetter);
        for run in &line.runs {
            let matrix = text.matrix(text.place(run.offset, line.width));
            let [a, b, c, d, x, y] = matrix;
            let size = text.size;
            let mut placed = [a / size, b / size, c / size, d / size, steps(x), steps(y)];
            let mut mode = match style.pen {
                Some(_) => TextRenderingMode::FillStroke,
                None => TextRenderingMode::Fill,
            };
            if let Some((font, id)) = run.traced {
                self.trace_glyph((font, id), matrix, &style, typesetter);
                // The stand-in is one em wide, and is stretched to the width of the glyph.
                let width = typesetter.advance(font, id).max(0.01);
                placed[0] *= width;
                placed[1] *= width;
                mode = TextRenderingMode::Invisible;
            }
            self.place(placed);
            self.show(run, steps(size).max(1.0), mode);
        }
    }

    pub(super) fn end_text(&mut self) {
        if self.text.matrix.take().is_some() {
            self.content.end_text();
        }
    }

    /// Steps from one clue to the next are shorter than matrices, and recur.
    fn place(&mut self, matrix: [f32; 6]) {
        match self.text.matrix.replace(matrix) {
            Some(last) if last[..4] == UPRIGHT && matrix[..4] == UPRIGHT => self
                .content
                .next_line(matrix[4] - last[4], last[5] - matrix[5]),
            Some(_) => self.content.set_text_matrix(matrix),
            None => self.content.begin_text().set_text_matrix(matrix),
        };
    }

    fn show(&mut self, run: &Run, size: f32, mode: TextRenderingMode) {
        if self.text.font.replace((run.font, size)) != Some((run.font, size)) {
            let name = font_name(run.font);
            self.content.set_font(Name(name.as_bytes()), size);
        }
        if std::mem::replace(&mut self.text.mode, mode) != mode {
            self.content.set_text_rendering_mode(mode);
        }
        let Some(meaning) = &run.meaning else {
            self.content.show(Str(&run.codes));
            return;
        };
        let mut span = self
            .content
            .begin_marked_content_with_properties(Name(b"Span"));
        span.properties().actual_text(TextStr(meaning));
        span.finish();
        self.content.show(Str(&run.codes)).end_marked_content();
    }

    /// Draws a glyph of a font that cannot be embedded, as a picture or a path.
    fn trace_glyph(
        &mut self,
        (font, id): (usize, u16),
        matrix: [f32; 6],
        style: &Style,
        typesetter: &Typesetter,
    ) {
        self.end_text();
        let face = typesetter.face(font);
        if let Some(bitmap) = Bitmap::of(face, id) {
            self.bitmap(format!("G{font}-{id}"), bitmap, matrix);
        } else if let Some(path) = curves::glyph(face, id, matrix) {
            self.trace(&path);
            self.paint(style);
        }
    }

    fn bitmap(&mut self, name: String, bitmap: Bitmap, matrix: [f32; 6]) {
        // An image fills the unit square, with its first row at y = 1.
        let height = bitmap.height as f32;
        let placed = bitmap
            .transform(matrix)
            .pre_translate(0.0, height)
            .pre_scale(bitmap.width as f32, -height)
            .post_scale(STEPS_A_POINT, STEPS_A_POINT);
        self.content
            .save_state()
            .transform([
                placed.sx, placed.ky, placed.kx, placed.sy, placed.tx, placed.ty,
            ])
            .x_object(Name(name.as_bytes()))
            .restore_state();
        self.used.bitmaps.insert(name, (bitmap, self.inks));
    }
}
