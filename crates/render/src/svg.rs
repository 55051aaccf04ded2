//! A page as SVG. Its text stays text, which the viewer sets.

use crate::fonts::{FAMILY, Fonts};
use crate::page::{Anchor, Colour, Mark, Outline, Page, Rectangle, SLANT, Style, Text, rounded};
use std::fmt::{self, Display, Formatter};
use tokeru_core::scene::Point;

pub(crate) fn write(page: &Page, fonts: &Fonts) -> String {
    fmt::from_fn(|f| document(f, page, fonts)).to_string()
}

fn document(f: &mut Formatter, page: &Page, fonts: &Fonts) -> fmt::Result {
    let (width, height) = page.size;
    let size = format!(r#"width="{width}" height="{height}""#);
    write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" {size} "#)?;
    write!(f, r#"viewBox="0 0 {width} {height}" "#)?;
    writeln!(f, r#"font-family="{FAMILY}, Verdana, sans-serif">"#)?;
    writeln!(f, r#"<rect {size} fill="{}"/>"#, Colour::WHITE)?;
    for mark in &page.marks {
        match mark {
            Mark::Path(style, outlines) => path(f, style, outlines)?,
            Mark::Text(line) => text(f, line, fonts)?,
        }
    }
    writeln!(f, "</svg>")
}

fn path(f: &mut Formatter, style: &Style, outlines: &[Outline]) -> fmt::Result {
    match style.fill {
        Some(colour) => write!(f, r#"<path fill="{colour}""#)?,
        None => write!(f, r#"<path fill="none""#)?,
    }
    if let Some(pen) = style.pen {
        write!(
            f,
            r#" stroke="{}" stroke-width="{:.2}""#,
            pen.colour, pen.width
        )?;
        write!(f, r#" stroke-linecap="round""#)?;
        if let Some([dash, gap]) = pen.dashes {
            write!(f, r#" stroke-dasharray="{dash:.2} {gap:.2}""#)?;
        }
    }
    write!(f, r#" d=""#)?;
    for outline in outlines {
        path_data(f, outline)?;
    }
    writeln!(f, r#""/>"#)
}

fn path_data(f: &mut Formatter, outline: &Outline) -> fmt::Result {
    match *outline {
        Outline::Segment(from, to) => polyline(f, &[from, to]),
        Outline::Polyline(ref points) => polyline(f, points),
        Outline::Polygon(ref points) => {
            polyline(f, points)?;
            write!(f, "Z")
        }
        Outline::Rectangle(Rectangle {
            left,
            top,
            right,
            bottom,
        }) => {
            write!(f, "M{left} {top}H{right}V{bottom}H{left}Z")
        }
        Outline::Rounded(rectangle, radius) => {
            let across = rectangle.right - rectangle.left - 2.0 * radius;
            let down = rectangle.bottom - rectangle.top - 2.0 * radius;
            let arc = format!("a{radius:.2} {radius:.2} 0 0 1");
            write!(f, "M{:.2} {}", rectangle.left + radius, rectangle.top)?;
            write!(f, "h{across:.2}{arc} {radius:.2} {radius:.2}")?;
            write!(f, "v{down:.2}{arc} -{radius:.2} {radius:.2}")?;
            write!(f, "h{:.2}{arc} -{radius:.2} -{radius:.2}", -across)?;
            write!(f, "v{:.2}{arc} {radius:.2} -{radius:.2}Z", -down)
        }
        Outline::Circle((x, y), radius) => {
            let left = rounded(x - radius);
            let right = rounded(x + radius);
            let arc = format!("A{radius:.2} {radius:.2} 0 0 0");
            write!(f, "M{left} {y}{arc} {right} {y}{arc} {left} {y}Z")
        }
    }
}

fn polyline(f: &mut Formatter, points: &[Point]) -> fmt::Result {
    for (index, (x, y)) in points.iter().enumerate() {
        let command = if index == 0 { 'M' } else { 'L' };
        write!(f, "{command}{x} {y}")?;
    }
    Ok(())
}

fn text(f: &mut Formatter, text: &Text, fonts: &Fonts) -> fmt::Result {
    let (x, y) = text.at;
    let anchor = match text.anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    write!(f, r#"<text x="{x}" y="{y}" font-size="{}" "#, text.size)?;
    if text.upwards {
        write!(f, r#"transform="rotate(-90 {x} {y})" "#)?;
    } else if text.slanted {
        let shift = rounded(SLANT * y);
        write!(f, r#"transform="matrix(1 0 -{SLANT} 1 {shift} 0)" "#)?;
    }
    write!(f, r#"text-anchor="{anchor}" fill="{}" "#, text.colour)?;
    write!(f, r#"xml:space="preserve">"#)?;
    let characters: Vec<char> = text.content.chars().collect();
    for run in characters.chunk_by(|&a, &b| fonts.family(a) == fonts.family(b)) {
        let family = escaped(&fonts.family(run[0]));
        let run = escaped(&String::from_iter(run));
        if family == FAMILY {
            write!(f, "{run}")?;
        } else {
            write!(
                f,
                r#"<tspan font-family="'{family}', sans-serif">{run}</tspan>"#
            )?;
        }
    }
    writeln!(f, "</text>")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&apos;")
}

/// CSS's notation, with three digits where they are enough.
impl Display for Colour {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if self.channels().iter().all(|channel| channel % 0x11 == 0) {
            let [red, green, blue] = self.channels().map(|channel| channel / 0x11);
            write!(f, "#{red:x}{green:x}{blue:x}")
        } else {
            write!(f, "#{:06x}", self.0)
        }
    }
}
