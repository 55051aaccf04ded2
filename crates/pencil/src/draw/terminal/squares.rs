//! The characters inside cells and margins.

use super::screen::{Room, Screen, flanked, width};
use crate::draw::plan::{Entry, Plan, Spot, Square};
use crate::figure::Figure;
use crate::layer::Object;
use std::collections::BTreeSet;
use tokeru_core::scene::Ink;

const SOLID: &str = "█";

/// A square in characters.
pub(super) struct Face<'a> {
    spot: Spot,
    square: Square<'a>,
    /// The rows around its centre, of which there is an odd number.
    rows: Vec<String>,
    ink: Ink,
    /// The sign that fills the rest of it.
    fill: Option<&'static str>,
}

pub(super) fn faces<'a>(plan: &Plan<'a>) -> Vec<Face<'a>> {
    let is_begun = plan
        .squares
        .values()
        .any(|square| square.entry != Entry::Nothing);
    let mut bulbs = BTreeSet::new();
    let mut squares = plan.squares.clone();
    for figure in plan.figures {
        if let Figure::Thermometer(cells) | Figure::Arrow(cells) = figure
            && let Some(&bulb) = cells.first()
        {
            bulbs.insert(plan.spot(bulb));
            squares.insert(plan.spot(bulb), plan.square(bulb));
        }
    }
    let face = |(spot, square): (Spot, Square<'a>)| {
        let mut rows = match (square.clue, square.entry) {
            // Brackets tell the givens from the player's digits.
            (Some(Figure::Text(_, text)), _) if is_begun && plan.has_digits() => {
                vec![format!("[{text}]")]
            }
            (Some(Figure::Text(_, text)), Entry::Dot) => vec![format!("({text})")],
            (Some(figure), _) => vec![clue(figure)],
            (None, entry) => self::entry(plan, entry),
        };
        let middle = rows.len() / 2;
        if bulbs.contains(&spot) {
            rows[middle] = format!("({:1})", rows[middle]);
        }
        if let Some(ink) = square.mark {
            rows[middle] = flanked(&format!("{:1}", rows[middle]), ink);
        }
        let is_entry = square.clue.is_none() && square.entry != Entry::Nothing;
        let own_ink = if is_entry { Ink::Accent } else { Ink::Main };
        let fill = match square.clue {
            Some(Figure::Pointer(_, None)) => Some("░"),
            _ => square.is_dark().then_some(SOLID),
        };
        let ink = square.mark.unwrap_or(own_ink);
        Face {
            spot,
            square,
            rows,
            ink,
            fill,
        }
    };
    squares.into_iter().map(face).collect()
}

fn clue(figure: &Figure) -> String {
    match figure {
        Figure::Text(_, text) | Figure::Wall(_, text) | Figure::Outside(_, _, text) => text.clone(),
        Figure::Pearl { is_black: true, .. } => "●".into(),
        Figure::Pearl { .. } => "○".into(),
        Figure::Island(_, text) => format!("({text:1})"),
        Figure::Tree(_) => "♣".into(),
        Figure::Pointer(_, Some((direction, text))) => {
            format!("{text}{}", ['↑', '→', '↓', '←'][*direction as usize])
        }
        Figure::Sums { across, down, .. } if across.or(*down).is_some() => {
            let sum = |sum: &Option<u32>| sum.map_or(String::new(), |sum| sum.to_string());
            format!("{:>2}\\{:2}", sum(down), sum(across))
        }
        _ => String::new(),
    }
}

fn entry(plan: &Plan, entry: Entry) -> Vec<String> {
    let sign = match entry {
        Entry::Nothing | Entry::Shade => "",
        Entry::Dot => "•",
        Entry::Object(Object::Lamp) => "○",
        Entry::Object(Object::Star) => "★",
        Entry::Object(Object::Tent) => "▲",
        Entry::Digit(digit) => return vec![digit.to_string()],
        Entry::Candidates(bits) => return candidates(plan, bits),
    };
    vec![sign.to_owned()]
}

/// Pencil marks, in small digits that cannot be mistaken for entries.
fn candidates(plan: &Plan, bits: u64) -> Vec<String> {
    let (rows, columns) = plan.candidate_block;
    let places = (rows * columns).to_string().len();
    let mut block = vec![vec![" ".repeat(places); columns as usize]; rows as usize | 1];
    let small = |digit: char| char::from_u32(u32::from('₀') + digit.to_digit(10)?);
    for (digit, row, column) in plan.candidates(bits) {
        let text: String = digit.to_string().chars().filter_map(small).collect();
        block[row as usize][column as usize] = format!("{text:>places$}");
    }
    block.iter().map(|row| row.join(" ")).collect()
}

/// The least room in which no face, and no sign around one, covers another.
pub(super) fn room(plan: &Plan, faces: &[Face]) -> Room {
    let has_paths = plan.has(|figure| matches!(figure, Figure::Thermometer(_) | Figure::Arrow(_)));
    let has_corner_row = plan.has_digits() && faces.iter().any(|face| face.square.corner.is_some());
    let mut columns = 1;
    let mut reach = 0;
    for face in faces {
        let text = face.rows.iter().map(|row| width(row)).max().unwrap_or(0);
        let corner = face.square.corner.map_or(0, width);
        let needed = if corner == 0 || has_corner_row {
            text.max(corner)
        } else if text == 0 {
            corner
        } else {
            text + 2 * corner
        };
        // Some of the filling must show. Beside sums it does so wherever one is missing.
        let is_sums = matches!(face.square.clue, Some(Figure::Sums { .. }));
        columns = columns.max(needed + isize::from(face.fill.is_some() && !is_sums));
        reach = reach.max(face.rows.len() as isize / 2);
    }
    if plan.seams.iter().any(|seam| seam.mark.is_some()) {
        columns += 2;
    }
    if has_paths {
        columns += 2;
    }
    let is_crowded = !plan.crowded_edges().is_empty();
    let half = reach + isize::from(has_paths || is_crowded);
    let above = half + isize::from(has_corner_row);
    Room {
        width: columns.max(if half > 0 { 7 } else { 3 }) | 1,
        height: above + 1 + half,
        middle: above + 1,
        reach,
    }
}

pub(super) fn write(screen: &mut Screen, plan: &Plan, faces: &[Face]) {
    // A line that runs through a cell says more than the player's dot.
    let lines = plan
        .seams
        .iter()
        .filter(|seam| plan.has_lines() && seam.number > Some(0));
    let crossed: BTreeSet<Spot> = lines
        .flat_map(|seam| seam.ends)
        .map(|cell| plan.spot(cell))
        .collect();
    let room = screen.room;
    for face in faces {
        let (left, top) = screen.corner(face.spot);
        if let Some(sign) = face.fill {
            let inside = [(left + 1, top + 1), (left + room.width, top + room.height)];
            screen.fill(inside, sign, face.square.mark.unwrap_or(Ink::Main));
        }
        if let Some(text) = face.square.corner {
            screen.write((left + 1, top + 1), text, Ink::Main);
        }
        let (x, y) = screen.centre(face.spot);
        for (row, y) in face.rows.iter().zip(y - face.rows.len() as isize / 2..) {
            if crossed.contains(&face.spot) {
                screen.centred((x, y), &row.replace('•', " "), face.ink);
            } else {
                screen.centred((x, y), row, face.ink);
            }
        }
    }
}
