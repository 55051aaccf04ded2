//! The small changes that can be made to a board of any genre.

use crate::board::Board;
use crate::field::{BLANK, Clue, Field, Site, Tokens};
use crate::regions::Regions;
use tokeru_core::{Message, message};

/// The greatest number that is tried in a new clue, and in a word such as KenKen's `120*`.
const GREATEST_NUMBER: u32 = 30;
const GREATEST_IN_A_WORD: u32 = 400;
/// How many steps a clue may move.
const FURTHEST_MOVE: usize = 2;

#[derive(Clone, Debug)]
pub(super) enum Edit {
    /// Writes a clue into a place, or erases it.
    Write(Field, usize, Clue),
    /// Moves a clue from one cell to another.
    Move(Field, [usize; 2]),
    AddPair(Field, [usize; 2]),
    ErasePath(Field, usize),
    /// Gives the first cell to the region of the second.
    Annex(Field, [usize; 2]),
}

/// The cells that a place of a field speaks of.
pub(super) fn cells_at(board: &Board, field: &Field, place: usize) -> Vec<usize> {
    match field.site {
        Site::Cells => vec![place],
        Site::Rows => board.grid().row(place),
        Site::Columns => board.grid().column(place),
        Site::Rooms(key) => board.rooms(key).all()[place].clone(),
        Site::Pairs | Site::Paths => board.paths(field)[place].clone(),
        _ => Vec::new(),
    }
}

fn has_clues(field: &Field) -> bool {
    matches!(
        field.site,
        Site::Cells | Site::Rows | Site::Columns | Site::Rooms(_)
    )
}

/// The words that a word becomes when one of its numbers is changed.
fn renumbered(word: &str, change: impl Fn(u32) -> Option<u32>) -> Vec<String> {
    let parts = Vec::from_iter(
        word.as_bytes()
            .chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()),
    );
    let parts = Vec::from_iter(parts.into_iter().map(String::from_utf8_lossy));
    let changed = |index: usize| {
        let number = change(parts[index].parse().ok()?)?;
        Some(format!(
            "{}{number}{}",
            parts[..index].concat(),
            parts[index + 1..].concat()
        ))
    };
    (0..parts.len()).filter_map(changed).collect()
}

fn read_all(field: &Field, board: &Board, words: impl IntoIterator<Item = String>) -> Vec<u32> {
    let clues = words
        .into_iter()
        .filter_map(|word| field.read(&word, board.side()).ok()?);
    let mut clues = Vec::from_iter(clues);
    clues.sort_unstable();
    clues.dedup();
    clues
}

/// The clues that are tried in a field. Words of a genre's own are like its examples.
fn likely_clues(board: &Board, field: &Field) -> Vec<u32> {
    if let Tokens::Words { examples, .. } = field.tokens {
        let like = |example| {
            (0..=GREATEST_IN_A_WORD).flat_map(move |number| renumbered(example, |_| Some(number)))
        };
        return read_all(field, board, examples.split_whitespace().flat_map(like));
    }
    let numbers = 0..=GREATEST_NUMBER.max(board.side() as u32);
    numbers
        .chain([BLANK])
        .filter(|&clue| field.allows(clue, board.side()))
        .collect()
}

/// Every edit that erases one clue.
pub(super) fn erasures(board: &Board) -> Vec<Edit> {
    let mut edits = Vec::new();
    for field in board.fields() {
        if has_clues(field) {
            edits.extend(
                board
                    .given(field)
                    .map(|(place, _)| Edit::Write(*field, place, None)),
            );
        } else if matches!(field.site, Site::Pairs | Site::Paths) {
            edits.extend((0..board.places(field)).map(|path| Edit::ErasePath(*field, path)));
        }
    }
    edits
}

/// The edits that change a number in a clue by so much.
pub(super) fn nudges(board: &Board, by: i32) -> Vec<Edit> {
    let mut edits = Vec::new();
    for field in board.fields().iter().filter(|field| has_clues(field)) {
        for (place, clue) in board.given(field) {
            let words = renumbered(&field.word(clue), |number| number.checked_add_signed(by));
            let write = |clue| Edit::Write(*field, place, Some(clue));
            edits.extend(read_all(field, board, words).into_iter().map(write));
        }
    }
    edits
}

/// The edits that write a clue that speaks of a cell that `is_near`.
pub(super) fn writings(board: &Board, is_near: impl Fn(usize) -> bool) -> Vec<Edit> {
    let mut edits = Vec::new();
    for field in board.fields().iter().filter(|field| has_clues(field)) {
        let clues = likely_clues(board, field);
        for (place, &old) in board.clues(field).iter().enumerate() {
            if cells_at(board, field, place).into_iter().any(&is_near) {
                let new = clues.iter().filter(|&&clue| Some(clue) != old);
                edits.extend(new.map(|&clue| Edit::Write(*field, place, Some(clue))));
            }
        }
    }
    edits
}

/// The edits that move a clue or a border, or add a pair.
pub(super) fn rearrangements(board: &Board) -> Vec<Edit> {
    let grid = board.grid();
    let pairs = || {
        (0..grid.edges())
            .map(|edge| grid.ends(edge))
            .flat_map(|[one, other]| [[one, other], [other, one]])
    };
    let mut edits = Vec::new();
    for field in board.fields() {
        match field.site {
            Site::Cells => {
                for (from, _) in board.given(field) {
                    let reach = FURTHEST_MOVE as isize;
                    let offsets = (-reach..=reach)
                        .flat_map(|down| (-reach..=reach).map(move |right| (down, right)));
                    let near = offsets.filter_map(|(down, right)| grid.offset(from, down, right));
                    let empty = near.filter(|&to| board.clues(field)[to].is_none());
                    edits.extend(empty.map(|to| Edit::Move(*field, [from, to])));
                }
            }
            // A sort of clue that the draft lacks would bring a new rule with it.
            Site::Pairs if !board.is_empty(field) => {
                edits.extend(pairs().map(|pair| Edit::AddPair(*field, pair)))
            }
            Site::Regions if !board.is_empty(field) => {
                let crossings = pairs().filter(|&pair| board.regions(field).parts(pair));
                edits.extend(crossings.map(|pair| Edit::Annex(*field, pair)));
            }
            _ => {}
        }
    }
    edits
}

impl Edit {
    pub fn key(&self) -> &'static str {
        let (Edit::Write(field, ..)
        | Edit::Move(field, _)
        | Edit::AddPair(field, _)
        | Edit::ErasePath(field, _)
        | Edit::Annex(field, _)) = self;
        field.key
    }

    /// The cells that it concerns on a board to which it has not been applied.
    pub fn cells(&self, board: &Board) -> Vec<usize> {
        match self {
            Edit::Write(field, place, _) | Edit::ErasePath(field, place) => {
                cells_at(board, field, *place)
            }
            Edit::Move(_, pair) | Edit::AddPair(_, pair) | Edit::Annex(_, pair) => pair.to_vec(),
        }
    }

    /// The board after it, which need not be valid.
    pub fn applied(&self, board: &Board) -> Board {
        let mut after = board.clone();
        match self {
            Edit::Write(field, place, clue) => after.clues_mut(field)[*place] = *clue,
            Edit::Move(field, [from, to]) => after.clues_mut(field).swap(*from, *to),
            Edit::AddPair(field, pair) => after.paths_mut(field).push(pair.to_vec()),
            Edit::ErasePath(field, path) => drop(after.paths_mut(field).remove(*path)),
            Edit::Annex(field, [cell, neighbour]) => {
                let old = board.regions(field);
                let label = |own: usize| old.of(if own == *cell { *neighbour } else { own });
                let new = Regions::of_labels((0..board.grid().cells()).map(label));
                let labels = Vec::from_iter(new.all().iter().map(|region| label(region[0])));
                after.set_regions(field, new);
                for rooms in board
                    .fields()
                    .iter()
                    .filter(|own| own.site == Site::Rooms(field.key))
                {
                    for (clue, label) in after.clues_mut(rooms).iter_mut().zip(&labels) {
                        *clue = label.and_then(|label| board.clues(rooms)[label]);
                    }
                }
            }
        }
        after
    }

    /// What to do, as a clause.
    pub fn told(&self, board: &Board) -> Message {
        let key = self.key();
        let cells = self.cells(board);
        let [first, last] = [cells[0], cells[cells.len() - 1]].map(|cell| board.grid().name(cell));
        match *self {
            Edit::Write(field, place, clue) => {
                let place_name = match field.site {
                    Site::Rows => message!("beside-row", key, row = place + 1),
                    Site::Columns => message!("beside-column", key, column = place + 1),
                    Site::Rooms(_) => message!("in-region", first),
                    _ => message!("in-cell", first),
                };
                let [old, new] = [board.clues(&field)[place], clue]
                    .map(|clue| clue.map(|clue| field.word(clue)));
                match (old, new) {
                    (None, new) => message!(
                        "edit-write",
                        new = new.unwrap_or_default(),
                        place = place_name
                    ),
                    (Some(old), None) => message!("edit-erase", old, place = place_name),
                    (Some(old), Some(new)) => message!("edit-change", old, new, place = place_name),
                }
            }
            Edit::Move(..) => message!("edit-move", first, last),
            Edit::AddPair(..) => message!("edit-add-pair", key, first, last),
            Edit::ErasePath(..) => message!("edit-erase-path", key, first, last),
            Edit::Annex(..) => message!("edit-annex", first, last),
        }
    }
}
