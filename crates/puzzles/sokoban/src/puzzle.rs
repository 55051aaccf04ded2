//! A level, and a player's steps.

use std::fmt;
use tokeru_core::{InputError, Message, canonical_grid, common, malformed, message, too_large};

/// The most rows or columns.
pub const MAX_SIDE: usize = 100;
/// The most boxes that can be moved.
pub const MAX_BOXES: usize = 512;

/// A square's row and column, both from 0.
pub type Square = (usize, usize);

/// One step of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Step {
    Left,
    Right,
    Up,
    Down,
}

impl Step {
    /// A step's index, with its lowest bit flipped, is that of its opposite.
    pub(crate) const ALL: [Step; 4] = [Step::Left, Step::Right, Step::Up, Step::Down];

    /// `l`, `r`, `u` or `d`.
    pub fn letter(self) -> char {
        ['l', 'r', 'u', 'd'][self as usize]
    }

    /// The next square that way. Past the top or the left, it is one that no board has.
    pub(crate) fn beyond(self, (row, column): Square) -> Square {
        let (down, across) = [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize];
        (
            row.wrapping_add_signed(down),
            column.wrapping_add_signed(across),
        )
    }
}

/// Steps that solve a level. Its text form is LURD, with capitals for pushes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(crate) steps: Vec<Step>,
    pub(crate) lurd: String,
    pub(crate) box_changes: usize,
}

impl Solution {
    /// Every step.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The number of steps.
    pub fn moves(&self) -> usize {
        self.steps.len()
    }

    /// The number of steps that push a box.
    pub fn pushes(&self) -> usize {
        self.lurd.bytes().filter(u8::is_ascii_uppercase).count()
    }

    /// How often a push is of another box than the last push was, the first push included.
    pub fn box_changes(&self) -> usize {
        self.box_changes
    }

    /// `4 moves and 2 pushes`
    pub(crate) fn lengths(&self) -> Message {
        let moves = tokeru_core::words::moves(self.moves());
        message!("lengths", moves, pushes = self.pushes())
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lurd)
    }
}

/// A Sokoban level.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sokoban {
    /// Rows of equal length, in the symbols `# .$*@+`.
    pub(crate) grid: Vec<Vec<u8>>,
    /// The squares that take part, in order: those that the player could reach if loose boxes were
    /// not in the way. If anything is shut off, they are all the squares within the walls.
    pub(crate) floor: Vec<Square>,
    /// The loose boxes and the empty goals behind frozen boxes. Any one makes the level unsolvable.
    pub(crate) shut_off: Vec<Square>,
    pub(crate) progress: Vec<Step>,
}

/// The usual symbol for any of its spellings.
pub(crate) fn symbol(c: char) -> Option<u8> {
    let usual = "#.$*@+ -_bBpP".find(tokeru_text::narrow(c))?;
    Some(b"#.$*@+   $*@+"[usual])
}

pub(crate) fn holds_box(symbol: u8) -> bool {
    matches!(symbol, b'$' | b'*')
}

pub(crate) fn is_goal(symbol: u8) -> bool {
    matches!(symbol, b'.' | b'*' | b'+')
}

pub(crate) fn holds_player(symbol: u8) -> bool {
    matches!(symbol, b'@' | b'+')
}

/// The symbol for floor, a box or the player (` `, `$` or `@`), on a goal or off one.
pub(crate) fn with_goal(plain: u8, is_goal: bool) -> u8 {
    match plain {
        b' ' if is_goal => b'.',
        b'$' if is_goal => b'*',
        b'@' if is_goal => b'+',
        _ => plain,
    }
}

/// The length of the longest row, without the floor at its end.
pub(crate) fn width_of(rows: &[impl AsRef<str>]) -> usize {
    let width = |row: &str| row.trim_end_matches([' ', '-', '_']).chars().count();
    rows.iter()
        .map(|row| width(row.as_ref()))
        .max()
        .unwrap_or(0)
}

/// Steps in lines of at most `width` letters.
pub(crate) fn wrapped(lurd: &str, width: usize) -> Vec<String> {
    let lines = lurd.as_bytes().chunks(width);
    lines
        .map(|line| String::from_utf8_lossy(line).into_owned())
        .collect()
}

impl Sokoban {
    /// A level from its rows in the usual symbols. Boxes and goals that walls keep the player from
    /// are decoration. Those behind frozen boxes are part of the level.
    pub fn new(rows: &[impl AsRef<str>]) -> Result<Self, InputError> {
        Self::located(rows, |(row, column), error| {
            error.within(rows.get(row).map_or("", AsRef::as_ref), column)
        })
    }

    /// `locate` gives an error the place of the square at fault.
    pub(crate) fn located(
        rows: &[impl AsRef<str>],
        locate: impl Fn(Square, InputError) -> InputError,
    ) -> Result<Self, InputError> {
        Self::validated(rows).map_err(|(at, error)| locate(at, error))
    }

    fn validated(rows: &[impl AsRef<str>]) -> Result<Self, (Square, InputError)> {
        let width = width_of(rows);
        let height = rows.len();
        if width.max(height) > MAX_SIDE {
            return Err((
                (0, 0),
                too_large!("too-wide", width, height, most = MAX_SIDE),
            ));
        }
        let mut grid = vec![vec![b' '; width]; height];
        for (y, row) in rows.iter().enumerate() {
            for (x, c) in row.as_ref().chars().take(width).enumerate() {
                grid[y][x] = symbol(c).ok_or_else(|| {
                    let sign = format!("{c:?}");
                    (
                        (y, x),
                        malformed!("bad-symbol", row = y + 1, column = x + 1, sign),
                    )
                })?;
            }
        }
        let mut level = Self::unchecked(grid);
        let players: Vec<Square> = level
            .squares()
            .filter(|&at| holds_player(level.at(at)))
            .collect();
        let cell = common::Cell::from_zero;
        level.floor = match players[..] {
            [] => return Err(((0, 0), malformed!("no-player"))),
            [player] => level
                .flood(player)
                .map_err(|at| (at, malformed!("open-walls", cell = cell(at))))?,
            [_, at, ..] => return Err((at, malformed!("second-player", cell = cell(at)))),
        };
        let inside = level.inside();
        let is_shut_off =
            |at: &Square| b"$.".contains(&level.at(*at)) && level.floor.binary_search(at).is_err();
        level.shut_off = inside.iter().copied().filter(is_shut_off).collect();
        if !level.shut_off.is_empty() {
            level.floor = inside;
        }
        level.check_boxes().map_err(|error| ((0, 0), error))?;
        Ok(level)
    }

    /// Rows with no floor yet. They can be drawn and stored, but not played or solved.
    pub(crate) fn unchecked(grid: Vec<Vec<u8>>) -> Self {
        Self {
            grid,
            floor: Vec::new(),
            shut_off: Vec::new(),
            progress: Vec::new(),
        }
    }

    fn check_boxes(&self) -> Result<(), InputError> {
        let boxes = self.boxes().len();
        let goals = self
            .floor
            .iter()
            .filter(|&&at| is_goal(self.at(at)))
            .count();
        if boxes != goals {
            Err(malformed!("boxes-and-goals", boxes, goals))
        } else if !self.squares().any(|at| holds_box(self.at(at))) {
            Err(malformed!("no-box"))
        } else if boxes > MAX_BOXES {
            Err(too_large!("too-many-boxes", boxes, most = MAX_BOXES))
        } else {
            Ok(())
        }
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> {
        self.grid
            .iter()
            .enumerate()
            .flat_map(|(y, row)| (0..row.len()).map(move |x| (y, x)))
    }

    /// The symbol on a square; a space beyond the board.
    pub(crate) fn at(&self, (row, column): Square) -> u8 {
        self.grid
            .get(row)
            .and_then(|row| row.get(column))
            .copied()
            .unwrap_or(b' ')
    }

    /// The floor around the player, or a square at which it leaves the board. Boxes on goals that
    /// hold each other in place count as walls, as some levels have them.
    fn flood(&self, player: Square) -> Result<Vec<Square>, Square> {
        let mut solid: Vec<Vec<bool>> = self
            .grid
            .iter()
            .map(|row| row.iter().map(|symbol| b"#*".contains(symbol)).collect())
            .collect();
        let is =
            |solid: &[Vec<bool>], (y, x): Square| solid.get(y).and_then(|row| row.get(x)).copied();
        let mut doubtful: Vec<Square> = self.squares().collect();
        while let Some(at) = doubtful.pop() {
            let around = Step::ALL.map(|step| step.beyond(at));
            if self.at(at) == b'*'
                && solid[at.0][at.1]
                && around
                    .chunks(2)
                    .any(|axis| axis.iter().all(|&near| is(&solid, near) != Some(true)))
            {
                solid[at.0][at.1] = false;
                doubtful.extend(around);
            }
        }
        let mut floor = vec![player];
        let mut done = 0;
        solid[player.0][player.1] = true;
        while let Some(&at) = floor.get(done) {
            for near in Step::ALL.map(|step| step.beyond(at)) {
                if !is(&solid, near).ok_or(at)? {
                    solid[near.0][near.1] = true;
                    floor.push(near);
                }
            }
            done += 1;
        }
        floor.sort_unstable();
        Ok(floor)
    }

    /// The rows in the usual symbols, without spaces at their ends.
    pub fn rows(&self) -> Vec<String> {
        self.grid
            .iter()
            .map(|row| {
                row.trim_ascii_end()
                    .iter()
                    .copied()
                    .map(char::from)
                    .collect()
            })
            .collect()
    }

    /// The boxes that take part.
    pub fn boxes(&self) -> Vec<Square> {
        self.floor
            .iter()
            .copied()
            .filter(|&at| holds_box(self.at(at)))
            .collect()
    }

    /// Where the player is.
    pub fn player(&self) -> Square {
        self.squares()
            .find(|&at| holds_player(self.at(at)))
            .unwrap_or_default()
    }

    /// A person's steps so far, if the file held any. Solvers ignore them.
    pub fn progress(&self) -> &[Step] {
        &self.progress
    }

    /// The same level with a person's steps in it. They need not be legal: a hint names the first
    /// that is not.
    #[must_use]
    pub fn with_progress(self, progress: Vec<Step>) -> Self {
        Self { progress, ..self }
    }

    /// Bytes that stay the same when the level is turned, mirrored or shifted, and wherever the
    /// player stands.
    pub(crate) fn canonical(&self) -> Vec<u8> {
        let span = |axis: fn(&Square) -> usize| {
            let places = || self.floor.iter().map(axis);
            places().min().unwrap_or(0)..places().max().unwrap_or(0) + 1
        };
        let columns = span(|at| at.1);
        let mut symbols = Vec::new();
        for y in span(|at| at.0) {
            for x in columns.clone() {
                symbols.push(match self.at((y, x)) {
                    _ if self.floor.binary_search(&(y, x)).is_err() => b'#',
                    b'@' => b' ',
                    b'+' => b'.',
                    symbol => symbol,
                });
            }
        }
        canonical_grid(&symbols, columns.len())
    }

    /// The same walls and goals with the player and the boxes elsewhere.
    pub(crate) fn rearranged(
        &self,
        player: Square,
        boxes: impl IntoIterator<Item = Square>,
    ) -> Self {
        let mut grid = self.grid.clone();
        let mut put =
            |(y, x): Square, plain: u8| grid[y][x] = with_goal(plain, is_goal(grid[y][x]));
        for &at in &self.floor {
            put(at, b' ');
        }
        for at in boxes {
            put(at, b'$');
        }
        put(player, b'@');
        Self {
            grid,
            floor: self.floor.clone(),
            shut_off: self.shut_off.clone(),
            progress: Vec::new(),
        }
    }
}
