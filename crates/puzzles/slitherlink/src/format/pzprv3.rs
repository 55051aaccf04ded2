//! pzprv3 files: the lines `pzprv3.1`, `slither`, H and W, then blocks of words: the clues, the
//! cells' colours (absent from plain `pzprv3`), H × (W + 1) vertical edges and (H + 1) × W
//! horizontal edges, with 1 a line and -1 a cross.

use super::{Entries, puzzlink, side, unknown_clue};
use crate::{Drawing, Mark, Slitherlink};
use tokeru_core::json::is_filler;
use tokeru_core::{Entry, InputError, message};
use tokeru_text::{Line, lines, quoted};

fn starts_file(line: &Line) -> bool {
    line.text
        .trim()
        .get(..6)
        .is_some_and(|start| start.eq_ignore_ascii_case("pzprv3"))
}

pub(super) fn recognise(text: &str) -> bool {
    lines(text)
        .find(|line| !is_filler(line.text))
        .is_some_and(|line| starts_file(&line))
}

pub(super) fn read(text: &str) -> Entries {
    let lines: Vec<Line> = lines(text).filter(|line| !is_filler(line.text)).collect();
    lines
        .chunk_by(|_, next| !starts_file(next))
        .map(|file| {
            Reader {
                rest: &file[1..],
                last: file[0],
            }
            .read()
        })
        .collect()
}

/// Its methods take the name of the `part` that they read, on which the messages select.
struct Reader<'a> {
    rest: &'a [Line<'a>],
    last: Line<'a>,
}

impl<'a> Reader<'a> {
    fn line(&mut self, part: &str) -> Result<Line<'a>, InputError> {
        let missing = || {
            self.last.error(
                self.last.text.chars().count() + 1,
                message!("pzprv3-ends", part),
            )
        };
        let (&line, rest) = self.rest.split_first().ok_or_else(missing)?;
        self.last = line;
        self.rest = rest;
        Ok(line)
    }

    fn side(&mut self, part: &str) -> Result<usize, InputError> {
        let line = self.line(part)?;
        side(line.text.trim()).ok_or_else(|| {
            line.error(
                1,
                message!("pzprv3-not-a-side", word = quoted(line.text), part),
            )
        })
    }

    fn block<T>(
        &mut self,
        part: &str,
        (rows, columns): (usize, usize),
        mut value: impl FnMut(&str) -> Option<T>,
    ) -> Result<Vec<T>, InputError> {
        let mut values = Vec::new();
        for row in 0..rows {
            let line = self.line(part)?;
            for (column, word) in line.words(&[]) {
                let stray =
                    || line.error(column, message!("pzprv3-stray", word = quoted(word), part));
                values.push(value(word).ok_or_else(stray)?);
            }
            let found = values.len() - row * columns;
            if found != columns {
                return Err(line.error(1, message!("pzprv3-row", part, found, columns)));
            }
        }
        Ok(values)
    }

    /// Whether the board's blocks are over. The editor appends notes and its history after them.
    fn is_done(&self) -> bool {
        self.rest
            .first()
            .is_none_or(|line| line.text.starts_with("info:") || line.text.starts_with("history:"))
    }

    fn read(mut self) -> Result<Entry<Slitherlink>, InputError> {
        let has_colours = self.last.text.contains('.');
        let name = self.line("type")?;
        puzzlink::check_name(name.text.trim()).map_err(|error| error.at(name.number, 1))?;
        let height = self.side("rows")?;
        let width = self.side("columns")?;
        let mut entry = Entry::new(
            Slitherlink::empty(width, height).map_err(|error| error.at(self.last.number, 1))?,
        );
        if let Some(flag) = self.rest.iter().find(|line| line.text.trim() == "f") {
            return Err(puzzlink::full_loop_error().at(flag.number, 1));
        }
        let mut unknown = false;
        entry.puzzle.clues = self.block("clues", (height, width), |word| {
            unknown |= word == "-";
            if word == "." || word == "-" {
                Some(None)
            } else {
                word.parse().ok().filter(|&clue| clue <= 4).map(Some)
            }
        })?;
        if unknown {
            entry.label.warn(unknown_clue());
        }
        if has_colours && !self.is_done() {
            let colours = self.block("colours", (height, width), |word| word.parse::<u8>().ok())?;
            if colours.iter().any(|&colour| colour != 0) {
                entry.label.warn(message!("pzprv3-colours"));
            }
        }
        if !self.is_done() {
            // 2 is a line and a cross at once, which the editor judges as a line.
            let mark = |word: &str| match word {
                "0" => Some(None),
                "1" | "2" => Some(Some(Mark::Line)),
                "-1" => Some(Some(Mark::Cross)),
                _ => None,
            };
            let vertical = self.block("vertical", (height, width + 1), mark)?;
            let horizontal = self.block("horizontal", (height + 1, width), mark)?;
            entry.puzzle.progress = Drawing {
                width,
                height,
                horizontal,
                vertical,
            }
            .if_marked();
        }
        Ok(entry)
    }
}

pub(super) fn write(puzzle: &Slitherlink) -> String {
    let width = puzzle.width;
    let height = puzzle.height;
    let drawing = puzzle.marks();
    let mut file = format!("pzprv3.1\nslither\n{height}\n{width}\n");
    let mut block = |words: Vec<&str>, columns: usize| {
        for row in words.chunks(columns) {
            file += &(row.join(" ") + " \n");
        }
    };
    let mark =
        |mark: &Option<Mark>| mark.map_or("0", |mark| if mark == Mark::Line { "1" } else { "-1" });
    block(
        puzzle
            .clues
            .iter()
            .map(|clue| clue.map_or(".", |clue| ["0", "1", "2", "3", "4"][clue as usize]))
            .collect(),
        width,
    );
    block(vec!["0"; width * height], width);
    block(drawing.vertical.iter().map(mark).collect(), width + 1);
    block(drawing.horizontal.iter().map(mark).collect(), width);
    file
}
