//! The codes that many genres share on puzz.link, as pzprjs defines them.

use super::{Code, Flaw, Reader, Run};
use crate::board::Board;
use crate::field::{BLANK, Clue, Field};
use crate::grid::Grid;
use crate::regions::Regions;
use std::ops::Range;
use tokeru_core::unsupported;

impl Code {
    /// Numbers in base 16, as [`read_number16`] has them, and `g` to `z` for 1 to 20 places without
    /// one. It serves for cells and for rooms. For the clues outside a board, its fields are those
    /// above, below, to the left and to the right, in that order.
    pub const NUMBERS: Self = Self {
        read: read_numbers,
        write: write_numbers,
    };

    /// [`Code::NUMBERS`] at the end of a link, which leaves them out if there are none.
    pub const NUMBERS_IF_ANY: Self = Self {
        read: |reader, board, fields| {
            if reader.is_done() {
                return Ok(());
            }
            read_numbers(reader, board, fields)
        },
        write: |link, board, fields| {
            if !fields.iter().all(|field| board.is_empty(field)) {
                write_numbers(link, board, fields);
            }
        },
    };

    /// Numbers up to 4, as Akari has them. `0` to `4` is a number, and 5 is added for each of up to
    /// two empty cells after it. `.` is [`BLANK`], and `g` to `z` are 1 to 20 empty cells.
    pub const UP_TO_FOUR: Self = Self {
        read: read_up_to_four,
        write: write_up_to_four,
    };

    /// Three cells to a digit in base 27. The clue 0 is a white circle, and 1 a black one.
    pub const CIRCLES: Self = Self {
        read: read_circles,
        write: write_circles,
    };

    /// The borders of regions, five edges to a digit in base 32.
    pub const BORDERS: Self = Self {
        read: read_borders,
        write: write_borders,
    };
}

/// For numbers above 15: the sign that starts one, its count of digits, and what is added to them.
/// Each form takes over where the one before it ends.
const LONG_FORMS: [(char, usize, u32, u32); 6] = [
    ('-', 2, 0, 256),
    ('+', 3, 0, 4096),
    ('=', 3, 4096, 8192),
    ('@', 3, 8192, 12240),
    ('*', 4, 12240, 77776),
    ('$', 5, 77776, BLANK),
];

/// Reads a number in base 16: one digit, `-` and two, `+` and three, or a longer form. `.` is
/// [`BLANK`].
pub fn read_number16(reader: &mut Reader) -> Result<u32, Flaw> {
    let sign = match reader.sign()? {
        '.' => return Ok(BLANK),
        '%' => '@',
        sign => sign,
    };
    if let Some(digit) = sign.to_digit(16) {
        return Ok(digit);
    }
    let form = LONG_FORMS.iter().find(|form| form.0 == sign);
    let &(_, digits, offset, _) = form.ok_or_else(|| reader.stray())?;
    Ok(reader.digits(digits, 16)? + offset)
}

/// Appends a number as [`read_number16`] reads it.
pub fn write_number16(link: &mut String, number: u32) {
    match LONG_FORMS.iter().find(|form| number < form.3) {
        _ if number < 16 => push_digit(link, number),
        Some(&(sign, digits, offset, _)) => {
            *link += &format!("{sign}{:0digits$x}", number - offset)
        }
        None => link.push('.'),
    }
}

/// Appends some clues, each by `write`. The letters from `one_gap` to `z` stand for one place
/// without a clue, two, and so on.
pub fn write_runs(
    link: &mut String,
    clues: &[Clue],
    one_gap: char,
    mut write: impl FnMut(&mut String, u32),
) {
    let longest = (one_gap..='z').count().max(1);
    let runs = clues.chunk_by(|one, next| one.is_none() && next.is_none());
    for run in runs.flat_map(|run| run.chunks(longest)) {
        match run[0] {
            Some(clue) => write(link, clue),
            None => link.extend((one_gap..='z').nth(run.len() - 1)),
        }
    }
}

fn push_digit(link: &mut String, digit: u32) {
    link.push(char::from_digit(digit, 36).unwrap_or('?'));
}

fn read_numbers(reader: &mut Reader, board: &mut Board, fields: &[Field]) -> Result<(), Flaw> {
    reader.fill(board, fields, |reader| match reader.peek() {
        Some('g'..='z') => Ok(Run::gap(reader.digits(1, 36)? as usize - 15)),
        _ => read_number16(reader).map(Run::clue),
    })
}

fn write_numbers(link: &mut String, board: &Board, fields: &[Field]) {
    let clues = Vec::from_iter(fields.iter().flat_map(|field| board.clues(field)).copied());
    write_runs(link, &clues, 'g', write_number16);
}

fn read_up_to_four(reader: &mut Reader, board: &mut Board, fields: &[Field]) -> Result<(), Flaw> {
    reader.fill(board, fields, |reader| {
        if reader.take('.') {
            return Ok(Run::clue(BLANK));
        }
        match reader.digits(1, 36)? {
            15 => Err(reader.stray()),
            code @ ..15 => Ok(Run::clue_and_gap(code % 5, code as usize / 5)),
            code => Ok(Run::gap(code as usize - 15)),
        }
    })
}

fn write_up_to_four(link: &mut String, board: &Board, fields: &[Field]) {
    let mut rest = board.clues(&fields[0]);
    while let [first, after @ ..] = rest {
        let gap = after.iter().take(19).take_while(|clue| clue.is_none());
        let mut gap = gap.count();
        match *first {
            None => push_digit(link, 16 + gap as u32),
            Some(number @ ..5) => {
                // The last number counts the cells beyond the board as empty.
                gap = if gap == after.len() { 2 } else { gap.min(2) };
                push_digit(link, number + 5 * gap as u32);
            }
            Some(_) => {
                gap = 0;
                link.push('.');
            }
        }
        rest = &after[gap.min(after.len())..];
    }
}

const THIRDS: [u32; 3] = [9, 3, 1];

fn read_circles(reader: &mut Reader, board: &mut Board, fields: &[Field]) -> Result<(), Flaw> {
    for cells in board.clues_mut(&fields[0]).chunks_mut(3) {
        let digit = reader.digits(1, 27)?;
        if digit % THIRDS[cells.len() - 1] != 0 {
            return Err(reader.stray());
        }
        for (cell, weight) in cells.iter_mut().zip(THIRDS) {
            *cell = (digit / weight % 3).checked_sub(1);
        }
    }
    Ok(())
}

fn write_circles(link: &mut String, board: &Board, fields: &[Field]) {
    let value = |(clue, weight): (&Clue, u32)| clue.map_or(0, |clue| clue % 2 + 1) * weight;
    for cells in board.clues(&fields[0]).chunks(3) {
        push_digit(link, cells.iter().zip(THIRDS).map(value).sum());
    }
}

/// The edges of each digit. Those between upper and lower neighbours start a new one.
fn fives(grid: Grid) -> impl Iterator<Item = Range<usize>> {
    let across = (grid.width - 1) * grid.height;
    [0..across, across..grid.edges()]
        .into_iter()
        .flat_map(|edges| {
            let end = edges.end;
            edges.step_by(5).map(move |first| first..end.min(first + 5))
        })
}

fn read_borders(reader: &mut Reader, board: &mut Board, fields: &[Field]) -> Result<(), Flaw> {
    let grid = board.grid();
    let mut is_border = Vec::with_capacity(grid.edges());
    let mut again = reader.clone();
    for edges in fives(grid) {
        let digit = reader.digits(1, 32)?;
        if digit % (32 >> edges.len()) != 0 {
            return Err(reader.stray());
        }
        is_border.extend((0..edges.len()).map(|bit| digit & (16 >> bit) != 0));
    }
    let regions = Regions::of_borders(grid, |edge| is_border[edge]);
    // Regions cannot hold a border with one room on both sides, and Heyawake would count it.
    for mut edges in fives(grid) {
        again.sign()?;
        let is_loose = |&edge: &usize| is_border[edge] && !regions.parts(grid.ends(edge));
        if let Some(edge) = edges.find(is_loose) {
            let [one, other] = grid.ends(edge).map(|cell| grid.name(cell));
            return Err(again.error(unsupported!("border-within-region", one, other)));
        }
    }
    board.set_regions(&fields[0], regions);
    Ok(())
}

fn write_borders(link: &mut String, board: &Board, fields: &[Field]) {
    let grid = board.grid();
    let regions = board.regions(&fields[0]);
    for edges in fives(grid) {
        let borders = edges.enumerate();
        let borders = borders.filter(|&(_, edge)| regions.parts(grid.ends(edge)));
        push_digit(link, borders.map(|(bit, _)| 16 >> bit).sum());
    }
}
