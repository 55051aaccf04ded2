//! Scenes as text. Colour is added with ANSI codes, but nothing is told by colour alone.

use anstyle::{AnsiColor, RgbColor, Style};
use std::fmt::Write;
use tokeru_core::scene::{Ink, Point, Scene, Shape, Stroke};

/// The box-drawing characters by their arms. Up, down, left and right are the digits of the index in base 3, lowest
/// first, each 0 for no arm, 1 for a light one or 2 for a heavy one.
const JUNCTIONS: &str =
    " ╵╹╷│╿╻╽┃╴┘┚┐┤┦┒┧┨╸┙┛┑┥┩┓┪┫╶└┖┌├┞┎┟┠─┴┸┬┼╀┰╁╂╾┵┹┭┽╃┱╅╉╺┕┗┍┝┡┏┢┣╼┶┺┮┾╄┲╆╊━┷┻┯┿╇┳╈╋";

#[derive(Clone, Copy)]
struct Glyph {
    sign: char,
    style: Style,
    arms: [u8; 4],
}

const BLANK: Glyph = Glyph {
    sign: ' ',
    style: Style::new(),
    arms: [0; 4],
};

struct Screen {
    rows: Vec<Vec<Glyph>>,
    scale: Point,
}

impl Screen {
    fn place(&self, (x, y): Point) -> (isize, isize) {
        (
            (x * self.scale.0).round() as isize + 1,
            (y * self.scale.1).round() as isize,
        )
    }

    fn glyph(&mut self, (x, y): (isize, isize)) -> Option<&mut Glyph> {
        let (row, x) = (
            self.rows.get_mut(usize::try_from(y).ok()?)?,
            usize::try_from(x).ok()?,
        );
        row.resize(row.len().max(x + 1), BLANK);
        row.get_mut(x)
    }

    fn put(&mut self, at: (isize, isize), sign: char, ink: Ink) {
        if let Some(glyph) = self.glyph(at) {
            *glyph = Glyph {
                sign,
                style: style(ink),
                arms: [0; 4],
            };
        }
    }

    fn line(&mut self, from: Point, to: Point, ink: Ink, stroke: Stroke) {
        let (a, b) = (self.place(from), self.place(to));
        let (start, end) = (a.min(b), a.max(b));
        let (back, forth, dash) = if start.1 == end.1 {
            (2, 3, '╌')
        } else {
            (0, 1, '╎')
        };
        let weight = if stroke == Stroke::Heavy { 2 } else { 1 };
        for at in (start.1..=end.1).flat_map(|y| (start.0..=end.0).map(move |x| (x, y))) {
            let Some(glyph) = self.glyph(at) else {
                continue;
            };
            let mut arms = glyph.arms;
            arms[back] = if at == start { arms[back] } else { weight };
            arms[forth] = if at == end { arms[forth] } else { weight };
            let index = arms
                .iter()
                .rev()
                .fold(0, |index, &arm| 3 * index + usize::from(arm));
            let sign = match stroke {
                Stroke::Dashed if at != start && at != end => dash,
                _ => JUNCTIONS.chars().nth(index).unwrap_or('+'),
            };
            *glyph = Glyph {
                sign,
                style: style(ink),
                arms,
            };
        }
    }

    fn fill(&mut self, corner: Point, size: Point, sign: char, ink: Ink) {
        let (start, end) = (
            self.place(corner),
            self.place((corner.0 + size.0, corner.1 + size.1)),
        );
        for y in start.1 + 1..end.1 {
            (start.0 + 1..end.0).for_each(|x| self.put((x, y), sign, ink));
        }
    }

    fn swatch(&mut self, corner: Point, size: Point, [red, green, blue]: [u8; 3], sign: char) {
        let is_light = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) > 1280;
        // A solid block takes the text's own colour, which shows on any terminal.
        let style = match sign {
            '█' => Style::new(),
            _ => if is_light {
                AnsiColor::Black
            } else {
                AnsiColor::BrightWhite
            }
            .on(RgbColor(red, green, blue)),
        };
        let (start, end) = (
            self.place(corner),
            self.place((corner.0 + size.0, corner.1 + size.1)),
        );
        for at in (start.1 + 1..=end.1).flat_map(|y| (start.0..end.0).map(move |x| (x, y))) {
            self.glyph(at).into_iter().for_each(|glyph| {
                *glyph = Glyph {
                    sign,
                    style,
                    ..BLANK
                }
            });
        }
    }

    fn draw(&mut self, shape: &Shape) {
        match *shape {
            // Background shading would only clutter the text.
            Shape::Tint {
                ink: Ink::Faint, ..
            } => {}
            Shape::Tint { corner, size, ink } => self.fill(corner, size, '░', ink),
            Shape::Swatch {
                corner,
                size,
                rgb,
                sign,
            } => {
                sign.into_iter()
                    .for_each(|sign| self.swatch(corner, size, rgb, sign));
            }
            Shape::Line {
                from,
                to,
                ink,
                stroke,
            } => self.line(from, to, ink, stroke),
            Shape::Dot { at } => self.put(self.place(at), '·', Ink::Faint),
            Shape::Cross { at, ink } => self.put(
                self.place(at),
                if ink == Ink::Faint { '×' } else { 'X' },
                ink,
            ),
            Shape::Panel {
                corner,
                size,
                ink,
                shaded,
            } => {
                let (left, right) = (
                    self.place((corner.0, corner.1 + 0.25)),
                    self.place((corner.0 + size.0, corner.1)).0 - 1,
                );
                let signs = if ink == Ink::Accent {
                    ['»', '«']
                } else if shaded {
                    ['(', ')']
                } else {
                    ['[', ']']
                };
                self.put(left, signs[0], if shaded { Ink::Faint } else { ink });
                self.put(
                    (right, left.1),
                    signs[1],
                    if shaded { Ink::Faint } else { ink },
                );
            }
            Shape::Token { at, sign, style } => {
                let hues = [
                    AnsiColor::Red,
                    AnsiColor::Green,
                    AnsiColor::Blue,
                    AnsiColor::Yellow,
                    AnsiColor::Magenta,
                    AnsiColor::Cyan,
                ];
                let style = style.map_or(Style::new().dimmed(), |style| {
                    hues[usize::from(style) % 6].on_default().bold()
                });
                let sign = printable(&sign.to_string()).chars().next().unwrap_or(' ');
                self.glyph(self.place(at)).into_iter().for_each(|glyph| {
                    *glyph = Glyph {
                        sign,
                        style,
                        ..BLANK
                    }
                });
            }
            Shape::Square { at, sign, ink, .. } => self.put(self.place(at), sign, ink),
            Shape::Note { at, ref text, .. } => {
                let (x, y) = self.place(at);
                printable(&text.to_string())
                    .chars()
                    .zip(x..)
                    .for_each(|(sign, x)| self.put((x, y), sign, Ink::Faint));
            }
            Shape::Ring { at, ink } => {
                let (x, y) = self.place(at);
                self.put((x - 1, y), '(', ink);
                self.put((x + 1, y), ')', ink);
            }
            Shape::Text {
                at,
                ref text,
                ink,
                size,
            } => {
                let ((x, y), text) = (self.place(at), printable(&text.to_string()));
                let start = x - text.chars().count() as isize / 2;
                // Small digits must not be mistaken for clues.
                let small = |c: char| {
                    c.to_digit(10)
                        .filter(|_| size < 0.3)
                        .and_then(|digit| char::from_u32(0x2080 + digit))
                };
                text.chars()
                    .map(|c| small(c).unwrap_or(c))
                    .zip(start..)
                    .for_each(|(sign, x)| self.put((x, y), sign, ink));
            }
        }
    }
}

fn style(ink: Ink) -> Style {
    match ink {
        Ink::Main => Style::new(),
        Ink::Faint => Style::new().dimmed(),
        Ink::Accent => AnsiColor::Cyan.on_default().bold(),
        Ink::Alert => AnsiColor::Red.on_default().bold(),
    }
}

/// The scene as lines of text, each ending in a newline.
pub fn draw(scene: &Scene) -> String {
    let mut screen = Screen {
        rows: Vec::new(),
        scale: scene.characters,
    };
    screen.rows = vec![Vec::new(); screen.place(scene.size).1 as usize + 1];
    scene.shapes.iter().for_each(|shape| screen.draw(shape));
    let mut text = String::new();
    for row in &screen.rows {
        // A wide character takes the blank after it.
        let is_covered = |x: usize| {
            x > 0
                && row[x].sign == ' '
                && unicode_width::UnicodeWidthChar::width(row[x - 1].sign) == Some(2)
        };
        let row = Vec::from_iter((0..row.len()).filter(|&x| !is_covered(x)).map(|x| row[x]));
        let used = row
            .iter()
            .rposition(|glyph| glyph.sign != ' ')
            .map_or(0, |last| last + 1);
        for run in row[..used].chunk_by(|a, b| a.style == b.style) {
            let (style, signs) = (
                run[0].style,
                String::from_iter(run.iter().map(|glyph| glyph.sign)),
            );
            let _ = write!(text, "{style}{signs}{style:#}");
        }
        text.push('\n');
    }
    text.trim_matches('\n').to_owned() + "\n"
}

/// A user's text on one line, with nothing that a terminal would obey.
pub fn printable(text: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}');
    text.replace(char::is_whitespace, " ")
        .replace(|c: char| c.is_control() || reorders(c), "\u{fffd}")
}

/// Rows as aligned columns: the first to the left, the rest to the right.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = |text: &String| unicode_width::UnicodeWidthStr::width(text.as_str());
    let widest = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(width)
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0))
        .map(widest)
        .collect();
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .zip(&widths)
            .enumerate()
            .map(|(column, (text, wide))| {
                let (padding, text) = (" ".repeat(wide - width(text)), printable(text));
                if column == 0 {
                    text + &padding
                } else {
                    padding + &text
                }
            });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_join_at_corners() {
        let mut scene = Scene::new(1.0, 1.0);
        for (from, to) in [((0.0, 0.0), (1.0, 0.0)), ((1.0, 1.0), (1.0, 0.0))] {
            scene.add(Shape::Line {
                from,
                to,
                ink: Ink::Main,
                stroke: Stroke::Solid,
            });
        }
        scene.add(Shape::Text {
            at: (0.5, 0.5),
            text: "\x1b".into(),
            size: 1.0,
            ink: Ink::Main,
        });
        assert_eq!(draw(&scene), " ╶───┐\n   \u{fffd} │\n     ╵\n");
    }
}
