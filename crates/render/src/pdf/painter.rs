//! A page's marks as a content stream.

use super::subset::{Subset, can_embed};
use crate::bitmap::Bitmap;
use crate::curves::{self, MITRE_LIMIT};
use crate::fonts::EMBEDDED;
use crate::page::{Colour, MARKS_A_POLL, Mark, Outline, Page, Pen, Style, Text, rounded};
use crate::typeset::{Glyph, Typesetter};
use pdf_writer::types::{LineCapStyle, TextRenderingMode};
use pdf_writer::{Content, Finish, Name, Str, TextStr};
use std::collections::BTreeMap;
use tiny_skia::{Path, PathSegment};
use tokeru_core::scene::Point;
use tokeru_core::{Limit, Meter};

/// What the pages refer to by name.
#[derive(Default)]
pub(super) struct Resources {
    pub subsets: BTreeMap<usize, Subset>,
    pub bitmaps: BTreeMap<String, Bitmap>,
}

pub(super) fn font_name(font: usize) -> String {
    format!("F{font}")
}

/// The content stream of a page whose top left corner is at `(left, top)` on the paper.
pub(super) fn draw(
    page: &Page,
    (left, top): Point,
    typesetter: &mut Typesetter,
    used: &mut Resources,
    meter: &Meter,
) -> Result<Vec<u8>, Limit> {
    let mut content = Content::new();
    // PDF's own y grows upwards.
    content.transform([1.0, 0.0, 0.0, -1.0, left, top]);
    content
        .set_line_cap(LineCapStyle::RoundCap)
        .set_miter_limit(MITRE_LIMIT);
    let mut painter = Painter {
        content,
        used,
        fill: None,
        pen: None,
        font: None,
    };
    for (index, mark) in page.marks.iter().enumerate() {
        if index % MARKS_A_POLL == 0 {
            meter.poll()?;
        }

        match mark {
            Mark::Path(style, outlines) => painter.path(style, outlines),
            Mark::Text(text) => painter.text(text, typesetter),
        }
    }
    Ok(painter.content.finish().into_vec())
}

/// A content stream, with the settings that are in force and need not be repeated.
struct Painter<'a> {
    content: Content,
    used: &'a mut Resources,
    fill: Option<Colour>,
    pen: Option<Pen>,
    font: Option<usize>,
}

impl Painter<'_> {
    fn path(&mut self, style: &Style, outlines: &[Outline]) {
        let is_circle = |outline: &Outline| matches!(outline, Outline::Circle(..));
        if let (Some(colour), None) = (style.fill, style.pen)
            && outlines.iter().all(is_circle)
        {
            return self.dots(colour, outlines);
        }
        let Some(path) = curves::path(outlines) else {
            return;
        };
        if let Some(colour) = style.fill {
            self.set_fill(colour);
        }
        if let Some(pen) = style.pen {
            self.set_pen(pen);
        }
        self.trace(&path);
        match (style.fill, style.pen) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, _) => self.content.stroke(),
        };
    }

    /// A very short line with round ends is a dot, in a seventh of the bytes that curves take.
    fn dots(&mut self, colour: Colour, circles: &[Outline]) {
        for circle in circles {
            if let Outline::Circle((x, y), radius) = *circle {
                self.set_pen(Pen {
                    colour,
                    width: 2.0 * radius,
                    dashes: None,
                });
                self.content
                    .move_to(x, y)
                    .line_to(rounded(x + 0.01), y)
                    .stroke();
            }
        }
    }

    fn trace(&mut self, path: &Path) {
        let short = |point: tiny_skia::Point| [point.x, point.y].map(rounded);
        let mut last = [0.0; 2];
        for segment in path.segments() {
            match segment {
                PathSegment::MoveTo(end) => {
                    last = short(end);
                    self.content.move_to(last[0], last[1]);
                }
                PathSegment::LineTo(end) => {
                    last = short(end);
                    self.content.line_to(last[0], last[1]);
                }
                PathSegment::QuadTo(control, end) => {
                    // PDF has only cubic curves, whose controls lie two thirds of the way to this.
                    let towards_control = |[x, y]: [f32; 2]| {
                        [x + 2.0 * control.x, y + 2.0 * control.y].map(|sum| rounded(sum / 3.0))
                    };
                    self.curve([
                        towards_control(last),
                        towards_control(short(end)),
                        short(end),
                    ]);
                    last = short(end);
                }
                PathSegment::CubicTo(first, second, end) => {
                    self.curve([first, second, end].map(short));
                    last = short(end);
                }
                PathSegment::Close => {
                    self.content.close_path();
                }
            }
        }
    }

    fn curve(&mut self, [[x1, y1], [x2, y2], [x, y]]: [[f32; 2]; 3]) {
        self.content.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn text(&mut self, text: &Text, typesetter: &mut Typesetter) {
        self.set_fill(text.colour);
        let line = typesetter.line(&text.content);
        let matrix = |glyph: &Glyph| {
            let (x, y) = text.place(glyph.offset, line.width);
            text.matrix((rounded(x), rounded(y)))
        };
        for run in line.glyphs.chunk_by(|a, b| a.font == b.font) {
            if !can_embed(typesetter.face(run[0].font)) {
                for glyph in run {
                    self.trace_glyph(
                        glyph,
                        &text.content[glyph.source.clone()],
                        matrix(glyph),
                        typesetter,
                    );
                }
                continue;
            }
            self.content.begin_text();
            // Showing a glyph moves on by its width, which is mostly where the next belongs.
            let mut position = None;
            for glyph in run {
                if position != Some(glyph.offset) {
                    self.content.set_text_matrix(matrix(glyph));
                }
                self.show(glyph.font, glyph.id, &text.content[glyph.source.clone()]);
                let advance = typesetter.advance(glyph.font, glyph.id);
                position = Some((glyph.offset.0 + advance, glyph.offset.1));
            }
            self.content.end_text();
        }
    }

    /// For a font that cannot be embedded, draws a picture or a path under invisible text.
    fn trace_glyph(
        &mut self,
        glyph: &Glyph,
        meaning: &str,
        mut matrix: [f32; 6],
        typesetter: &Typesetter,
    ) {
        let face = typesetter.face(glyph.font);
        if let Some(bitmap) = Bitmap::of(face, glyph.id) {
            self.bitmap(format!("G{}-{}", glyph.font, glyph.id), bitmap, matrix);
        } else if let Some(path) = curves::glyph(face, glyph.id, matrix) {
            self.trace(&path);
            self.content.fill_nonzero();
        }
        // The stand-in is one em wide, and is stretched to the width of the glyph.
        let stand_in = typesetter
            .face(EMBEDDED)
            .glyph_index('—')
            .unwrap_or_default();
        let width = typesetter.advance(glyph.font, glyph.id).max(0.01);
        matrix[0] *= width;
        matrix[1] *= width;
        self.content.begin_text().set_text_matrix(matrix);
        self.content
            .set_text_rendering_mode(TextRenderingMode::Invisible);
        self.show(EMBEDDED, stand_in.0, meaning);
        self.content
            .set_text_rendering_mode(TextRenderingMode::Fill);
        self.content.end_text();
    }

    fn bitmap(&mut self, name: String, bitmap: Bitmap, matrix: [f32; 6]) {
        // An image fills the unit square, with its first row at y = 1.
        let height = bitmap.height as f32;
        let placed = bitmap
            .transform(matrix)
            .pre_translate(0.0, height)
            .pre_scale(bitmap.width as f32, -height);
        self.content
            .save_state()
            .transform([
                placed.sx, placed.ky, placed.kx, placed.sy, placed.tx, placed.ty,
            ])
            .x_object(Name(name.as_bytes()))
            .restore_state();
        self.used.bitmaps.insert(name, bitmap);
    }

    /// Shows a glyph, which is copied as `meaning`.
    fn show(&mut self, font: usize, id: u16, meaning: &str) {
        if self.font.replace(font) != Some(font) {
            self.content.set_font(Name(font_name(font).as_bytes()), 1.0);
        }
        let subset = self.used.subsets.entry(font).or_default();
        let code = subset.code(id);
        if subset.claim(code, meaning) && !meaning.is_empty() {
            self.content.show(Str(&code.to_be_bytes()));
        } else {
            let mut span = self
                .content
                .begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(meaning));
            span.finish();
            self.content
                .show(Str(&code.to_be_bytes()))
                .end_marked_content();
        }
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) == Some(colour) {
            return;
        }
        // A printer makes a grey of black ink alone.
        match fractions(colour) {
            [red, green, blue] if red == green && green == blue => self.content.set_fill_gray(red),
            [red, green, blue] => self.content.set_fill_rgb(red, green, blue),
        };
    }

    fn set_pen(&mut self, pen: Pen) {
        if self.pen.replace(pen) == Some(pen) {
            return;
        }
        match fractions(pen.colour) {
            [red, green, blue] if red == green && green == blue => {
                self.content.set_stroke_gray(red)
            }
            [red, green, blue] => self.content.set_stroke_rgb(red, green, blue),
        };
        self.content.set_line_width(pen.width);
        self.content
            .set_dash_pattern(pen.dashes.into_iter().flatten(), 0.0);
    }
}

fn fractions(colour: Colour) -> [f32; 3] {
    colour.channels().map(|channel| f32::from(channel) / 255.0)
}
