//! Scenes as text. Colour is added with ANSI codes, but nothing is told by colour alone.

use anstyle::{AnsiColor, RgbColor, Style};
use std::fmt::Write;
use tokeru_core::scene::{Ink, Point, Scene, Shape, Stroke};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The box-drawing characters by their arms. Up, down, left and right are the digits of the index
/// in base 3, lowest first, each 0 for no arm, 1 for a light one or 2 for a heavy one.
const JUNCTIONS: &str =
    " ╵╹╷│╿╻╽┃╴┘┚┐┤┦┒┧┨╸┙┛┑┥┩┓┪┫╶└┖┌├┞┎┟┠─┴┸┬┼╀┰╁╂╾┵┹┭┽╃┱╅╉╺┕┗┍┝┡┏┢┣╼┶┺┮┾╄┲╆╊━┷┻┯┿╇┳╈╋";

const UP: usize = 0;
const DOWN: usize = 1;
const LEFT: usize = 2;
const RIGHT: usize = 3;

const TOKEN_COLOURS: [AnsiColor; 6] = [
    AnsiColor::Red,
    AnsiColor::Green,
    AnsiColor::Blue,
    AnsiColor::Yellow,
    AnsiColor::Magenta,
    AnsiColor::Cyan,
];

/// A column and a row, which may be off the screen.
type Position = (isize, isize);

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
    fn place(&self, (x, y): Point) -> Position {
        (
            (x * self.scale.0).round() as isize + 1,
            (y * self.scale.1).round() as isize,
        )
    }

    fn glyph(&mut self, (x, y): Position) -> Option<&mut Glyph> {
        let row = self.rows.get_mut(usize::try_from(y).ok()?)?;
        let x = usize::try_from(x).ok()?;
        row.resize(row.len().max(x + 1), BLANK);
        row.get_mut(x)
    }

    fn put(&mut self, at: Position, sign: char, style: Style) {
        if let Some(glyph) = self.glyph(at) {
            *glyph = Glyph {
                sign,
                style,
                ..BLANK
            };
        }
    }

    fn write(&mut self, (x, y): Position, text: &str, ink: Ink) {
        for (sign, x) in text.chars().zip(x..) {
            self.put((x, y), sign, style(ink));
        }
    }

    fn line(&mut self, from: Point, to: Point, ink: Ink, stroke: Stroke) {
        let start = self.place(from).min(self.place(to));
        let end = self.place(from).max(self.place(to));
        let is_level = start.1 == end.1;
        let [back, forth] = if is_level { [LEFT, RIGHT] } else { [UP, DOWN] };
        let dash = if is_level { '╌' } else { '╎' };
        let weight = if stroke == Stroke::Heavy { 2 } else { 1 };
        for at in (start.1..=end.1).flat_map(|y| (start.0..=end.0).map(move |x| (x, y))) {
            let Some(glyph) = self.glyph(at) else {
                continue;
            };
            if at != start {
                glyph.arms[back] = weight;
            }
            if at != end {
                glyph.arms[forth] = weight;
            }
            glyph.sign = match stroke {
                Stroke::Dashed if at != start && at != end => dash,
                _ => junction(glyph.arms),
            };
            glyph.style = style(ink);
        }
    }

    fn tint(&mut self, corner: Point, size: Point, ink: Ink) {
        let start = self.place(corner);
        let end = self.place((corner.0 + size.0, corner.1 + size.1));
        for y in start.1 + 1..end.1 {
            for x in start.0 + 1..end.0 {
                self.put((x, y), '░', style(ink));
            }
        }
    }

    fn swatch(&mut self, corner: Point, size: Point, [red, green, blue]: [u8; 3], sign: char) {
        let is_light = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) > 1280;
        let foreground = if is_light {
            AnsiColor::Black
        } else {
            AnsiColor::BrightWhite
        };
        // A solid block takes the text's own colour, which shows on any terminal.
        let style = match sign {
            '█' => Style::new(),
            _ => foreground.on(RgbColor(red, green, blue)),
        };
        let start = self.place(corner);
        let end = self.place((corner.0 + size.0, corner.1 + size.1));
        for y in start.1 + 1..=end.1 {
            for x in start.0..end.0 {
                self.put((x, y), sign, style);
            }
        }
    }

    fn panel(&mut self, corner: Point, width: f32, ink: Ink, shaded: bool) {
        let (left, y) = self.place((corner.0, corner.1 + 0.25));
        let right = self.place((corner.0 + width, corner.1)).0 - 1;
        let [open, close] = match ink {
            Ink::Accent => ['»', '«'],
            _ if shaded => ['(', ')'],
            _ => ['[', ']'],
        };
        let style = style(if shaded { Ink::Faint } else { ink });
        self.put((left, y), open, style);
        self.put((right, y), close, style);
    }

    fn token(&mut self, at: Point, sign: char, kind: Option<u8>) {
        let style = match kind {
            Some(kind) => TOKEN_COLOURS[usize::from(kind) % TOKEN_COLOURS.len()]
                .on_default()
                .bold(),
            None => Style::new().dimmed(),
        };
        self.put(self.place(at), printable_char(sign), style);
    }

    fn centred(&mut self, at: Point, text: &str, size: f32, ink: Ink) {
        let mut text = printable(text);
        // Small digits must not be mistaken for clues.
        if size < 0.3 {
            text = text.chars().map(subscript).collect();
        }
        let (x, y) = self.place(at);
        self.write((x - text.chars().count() as isize / 2, y), &text, ink);
    }

    fn draw(&mut self, shape: &Shape) {
        match *shape {
            // Background shading would only clutter the text.
            Shape::Tint {
                ink: Ink::Faint, ..
            } => {}
            Shape::Tint { corner, size, ink } => self.tint(corner, size, ink),
            Shape::Swatch {
                corner,
                size,
                rgb,
                sign,
            } => {
                if let Some(sign) = sign {
                    self.swatch(corner, size, rgb, sign);
                }
            }
            Shape::Line {
                from,
                to,
                ink,
                stroke,
            } => self.line(from, to, ink, stroke),
            Shape::Dot { at } => self.put(self.place(at), '·', style(Ink::Faint)),
            Shape::Cross { at, ink } => {
                let sign = if ink == Ink::Faint { '×' } else { 'X' };
                self.put(self.place(at), sign, style(ink));
            }
            Shape::Panel {
                corner,
                size,
                ink,
                shaded,
            } => self.panel(corner, size.0, ink, shaded),
            Shape::Token { at, sign, style } => self.token(at, sign, style),
            Shape::Square { at, sign, ink, .. } => self.put(self.place(at), sign, style(ink)),
            Shape::Note { at, ref text, .. } => {
                self.write(self.place(at), &printable(&text.to_string()), Ink::Faint);
            }
            Shape::Ring { at, ink } => {
                let (x, y) = self.place(at);
                self.put((x - 1, y), '(', style(ink));
                self.put((x + 1, y), ')', style(ink));
            }
            Shape::Text {
                at,
                ref text,
                size,
                ink,
            } => self.centred(at, &text.to_string(), size, ink),
            // The scene's terminal shapes stand in for these.
            Shape::Disc { .. }
            | Shape::Polygon { .. }
            | Shape::Segment { .. }
            | Shape::Label { .. } => {}
        }
    }
}

fn junction(arms: [u8; 4]) -> char {
    let [up, down, left, right] = arms.map(usize::from);
    let index = up + 3 * down + 9 * left + 27 * right;
    JUNCTIONS.chars().nth(index).unwrap_or('+')
}

/// A digit as a subscript. Any other character stays as it is.
fn subscript(c: char) -> char {
    let subscript = |digit| char::from_u32(u32::from('₀') + digit);
    c.to_digit(10).and_then(subscript).unwrap_or(c)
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
    for shape in scene.shapes.iter().chain(&scene.terminal_shapes) {
        screen.draw(shape);
    }
    let mut text = String::new();
    for row in &screen.rows {
        write_row(&mut text, row);
    }
    text.trim_matches('\n').to_owned() + "\n"
}

fn write_row(text: &mut String, row: &[Glyph]) {
    // A wide character takes the blank after it.
    let is_covered = |x: usize| x > 0 && row[x].sign == ' ' && row[x - 1].sign.width() == Some(2);
    let shown = (0..row.len()).filter(|&x| !is_covered(x));
    let mut row: Vec<Glyph> = shown.map(|x| row[x]).collect();
    while row.last().is_some_and(|glyph| glyph.sign == ' ') {
        row.pop();
    }
    for run in row.chunk_by(|a, b| a.style == b.style) {
        let style = run[0].style;
        let signs: String = run.iter().map(|glyph| glyph.sign).collect();
        let _ = write!(text, "{style}{signs}{style:#}");
    }
    text.push('\n');
}

/// A user's text on one line, with nothing that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.chars().map(printable_char).collect()
}

fn printable_char(c: char) -> char {
    let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_no_character = matches!(c, '\u{fffe}' | '\u{ffff}');
    if c.is_whitespace() {
        ' '
    } else if c.is_control() || reorders || is_no_character {
        char::REPLACEMENT_CHARACTER
    } else {
        c
    }
}

/// Rows as aligned columns: the first to the left, the rest to the right.
pub fn table(rows: &[Vec<String>]) -> String {
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows {
        for (cell, width) in row.iter().zip(&mut widths) {
            *width = cell.width().max(*width);
        }
    }
    let mut text = String::new();
    for row in rows {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate() {
            let padding = " ".repeat(widths[column] - cell.width());
            let cell = printable(cell);
            if column == 0 {
                line += &format!("{cell}{padding}");
            } else {
                line += &format!("  {padding}{cell}");
            }
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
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
