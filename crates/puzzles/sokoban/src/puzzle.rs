//! A level, and a player's steps.

use std::fmt;
use std::str::FromStr;
use tokeru_core::{Entry, InputError, counted};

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
    /// The squares that take part, in order: those that the player could reach if loose boxes were not in the way.
    pub(crate) floor: Vec<Square>,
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

impl Sokoban {
    /// A level from its rows in the usual symbols. Boxes and goals that the player can never reach are decoration.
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
        let fault = |at: Square, message: String| locate(at, InputError::malformed(message));
        let width = rows
            .iter()
            .map(|row| {
                row.as_ref()
                    .trim_end_matches([' ', '-', '_'])
                    .chars()
                    .count()
            })
            .max()
            .unwrap_or(0);
        if width.max(rows.len()) > MAX_SIDE {
            return Err(locate(
                (0, 0),
                InputError::too_large(format!(
                    "the level is {width} × {}; the limit is {MAX_SIDE} × {MAX_SIDE}",
                    rows.len()
                )),
            ));
        }
        let mut level = Self {
            grid: vec![vec![b' '; width]; rows.len()],
            floor: Vec::new(),
            progress: Vec::new(),
        };
        for (y, x, c) in rows.iter().enumerate().flat_map(|(y, row)| {
            row.as_ref()
                .chars()
                .take(width)
                .enumerate()
                .map(move |(x, c)| (y, x, c))
        }) {
            level.grid[y][x] = symbol(c).ok_or_else(|| {
                fault(
                    (y, x),
                    format!(
                        "row {} has {c:?} in column {}; expected one of # . $ * @ + or a space",
                        y + 1,
                        x + 1
                    ),
                )
            })?;
        }
        let players: Vec<Square> = level
            .squares()
            .filter(|&at| matches!(level.at(at), b'@' | b'+'))
            .collect();
        level.floor = match players[..] {
            [] => return Err(fault((0, 0), "the level has no player".to_owned())),
            [player] => level.flood(player).map_err(|(y, x)| {
                fault(
                    (y, x),
                    format!(
                        "the walls are open: the player can walk out at row {}, column {}",
                        y + 1,
                        x + 1
                    ),
                )
            })?,
            [_, (y, x), ..] => {
                return Err(fault(
                    (y, x),
                    format!(
                        "there is a second player in row {}, column {}",
                        y + 1,
                        x + 1
                    ),
                ));
            }
        };
        let (boxes, goals) = (
            level.boxes().len(),
            level
                .floor
                .iter()
                .filter(|&&at| is_goal(level.at(at)))
                .count(),
        );
        if boxes != goals {
            Err(fault(
                (0, 0),
                format!(
                    "the player can reach {boxes} box{} but {}",
                    if boxes == 1 { "" } else { "es" },
                    counted(goals, "goal")
                ),
            ))
        } else if !level.squares().any(|at| holds_box(level.at(at))) {
            Err(fault((0, 0), "the level has no box".to_owned()))
        } else if boxes > MAX_BOXES {
            Err(locate(
                (0, 0),
                InputError::too_large(format!(
                    "the level has {boxes} boxes; the limit is {MAX_BOXES}"
                )),
            ))
        } else {
            Ok(level)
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

    /// The floor around the player, or a square at which it leaves the board. Boxes on goals that hold each other in place
    /// count as walls, as some levels have them.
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
        let (mut floor, mut done) = (vec![player], 0);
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
        self.floor
            .iter()
            .copied()
            .find(|&at| matches!(self.at(at), b'@' | b'+'))
            .unwrap_or_default()
    }

    /// A person's steps so far, if the file held any. Solvers ignore them.
    pub fn progress(&self) -> &[Step] {
        &self.progress
    }

    /// The same walls and goals with the player and the boxes elsewhere.
    pub(crate) fn rearranged(
        &self,
        player: Square,
        boxes: impl IntoIterator<Item = Square>,
    ) -> Self {
        let mut grid = self.grid.clone();
        let mut put = |(y, x): Square, symbols: &[u8; 2]| {
            grid[y][x] = symbols[usize::from(is_goal(grid[y][x]))]
        };
        self.floor.iter().for_each(|&at| put(at, b" ."));
        boxes.into_iter().for_each(|at| put(at, b"$*"));
        put(player, b"@+");
        Self {
            grid,
            floor: self.floor.clone(),
            progress: Vec::new(),
        }
    }
}

/// Reads one level in any format.
impl FromStr for Sokoban {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}
