//! A position as rows of numbers, with `Key: value` lines and perhaps a second board for its goal.

use super::blocks::{self, Block};
use super::board::{self, Stated};
use super::{fifteen, moves};
use crate::Sliding;
use crate::puzzle::letters;
use tokeru_core::{Entry, InputError, malformed, message, unsupported};

/// A position, and the board that is its goal.
struct Pair<'a> {
    position: Block<'a>,
    goal: Option<Block<'a>>,
}

impl Pair<'_> {
    fn has_goal(&self) -> bool {
        self.goal.is_some() || self.position.field("goal").is_some()
    }
}

fn touches(above: &Block, below: &Block) -> bool {
    above.last_line().map(|line| line + 1) == below.first_line()
}

/// Gives each goal to the position above it, unless that has one or the goal plainly heads the
/// next. A goal that is left over is an error.
fn pairs(blocks: Vec<Block<'_>>) -> Vec<Result<Pair<'_>, InputError>> {
    let mut found: Vec<Result<Pair, InputError>> = Vec::new();
    let mut blocks = blocks.into_iter().peekable();
    while let Some(block) = blocks.next() {
        let Some(line) = block.goal_line else {
            found.push(Ok(Pair {
                position: block,
                goal: None,
            }));
            continue;
        };
        let next = blocks.peek().filter(|next| next.goal_line.is_none());
        let has_title = block.first_line() < Some(line);
        let heads_next = next.is_some_and(|next| has_title || touches(&block, next));
        if let Some(Ok(above)) = found.last_mut()
            && !above.has_goal()
            && (touches(&above.position, &block) || !heads_next)
        {
            above.goal = Some(block);
        } else if let Some(position) = blocks.next_if(|next| next.goal_line.is_none()) {
            found.push(Ok(Pair {
                position,
                goal: Some(block),
            }));
        } else {
            found.push(Err(malformed!("goal-without-position").at(line, 1)));
        }
    }
    found
}

/// `fallback` counts only if the pair states no goal.
fn entry(pair: &Pair, fallback: &Result<Stated, InputError>) -> Result<Entry<Sliding>, InputError> {
    let field = |key: &str| {
        let beside_goal = pair.goal.as_ref().and_then(|goal| goal.field(key));
        let own = pair.position.field(key);
        if key == "title" {
            beside_goal.or(own)
        } else {
            own.or(beside_goal)
        }
    };
    let goal_line = pair.goal.as_ref().and_then(|goal| goal.goal_line);
    let line = goal_line.or(field("goal").map(|field| field.line));
    let at_goal = |error: InputError| match line {
        Some(line) => error.at(line, 1),
        None => error,
    };
    let goal = match (&pair.goal, field("goal")) {
        (Some(_), Some(_)) => Err(malformed!("two-goals")),
        (Some(board), None) => Stated::of_block(board),
        (None, Some(name)) => Stated::parse(name.value),
        (None, None) => fallback.clone(),
    };
    let goal = goal.map_err(at_goal)?;
    let position = board::position(&pair.position)?;
    let at_position = |error| pair.position.rows[0][0].place(at_goal(error));
    let target = goal.target(position.size).map_err(at_position)?;
    let mut entry = Entry::new(position.towards(target));
    if let Some(played) = field("moves") {
        entry.puzzle.progress = moves::read(&entry.puzzle, played.value)
            .map_err(|error| error.unplaced().at(played.line, 1))?;
    }
    let names = pair
        .position
        .fields
        .iter()
        .filter(|field| field.key == "goal");
    if let Some(line) = line.filter(|_| names.count() > 1) {
        entry.label.warn(message!("last-goal-is-taken", line));
    }
    for key in ["title", "author"] {
        if let Some(field) = field(key) {
            entry.label.set(key, field.value);
        }
    }
    Ok(entry)
}

/// Reads every position. `chosen` is the user's goal for those that state none.
pub(super) fn read(
    text: &str,
    chosen: Option<Result<Stated, InputError>>,
) -> Vec<Result<Entry<Sliding>, InputError>> {
    let decoded = fifteen::is_link(text).then(|| fifteen::decoded(text));
    let text = decoded.as_deref().unwrap_or(text);
    let blocks = blocks::of(text);
    if fifteen::is_link(text) && blocks.iter().all(|block| block.rows.is_empty()) {
        return vec![Err(unsupported!("link-without-tiles").at(1, 1))];
    }
    let goals = blocks
        .iter()
        .filter(|block| block.goal_line.is_some())
        .count();
    // A text's only goal, at its top, is for all its positions.
    let is_shared = goals == 1 && blocks[0].goal_line.is_some();
    let given = is_shared.then(|| Stated::of_block(&blocks[0])).or(chosen);
    let is_in_doubt = goals > 0 && given.is_none();
    let fallback = given.unwrap_or_else(|| Ok(Stated::default()));
    let read_pair = |pair: Result<Pair, InputError>| {
        let pair = pair?;
        let mut entry = entry(&pair, &fallback)?;
        if is_in_doubt && !pair.has_goal() {
            entry.label.warn(message!("no-goal-of-its-own"));
        }
        Ok(entry)
    };
    pairs(blocks).into_iter().map(read_pair).collect()
}

/// The rows, with each number padded to so many digits.
pub(super) fn rows(tiles: &[u16], width: usize, digits: usize) -> Vec<String> {
    let number = |tile: &u16| format!("{tile:digits$}");
    let row = |tiles: &[u16]| Vec::from_iter(tiles.iter().map(number)).join(" ");
    tiles.chunks(width).map(row).collect()
}

pub(super) fn write(entry: &Entry<Sliding>) -> String {
    let Entry { puzzle, label, .. } = entry;
    let moves = letters(&puzzle.progress);
    let goal = match puzzle.target.name() {
        Some(name) => name.to_owned(),
        None => rows(&puzzle.goal_tiles(), puzzle.width(), 0).join("/"),
    };
    let fields = [
        ("Title", label.title()),
        ("Author", label.author()),
        ("Goal", Some(goal.as_str())),
        ("Moves", (!moves.is_empty()).then_some(moves.as_str())),
    ];
    let mut text = String::new();
    for (key, value) in fields {
        if let Some(value) = value {
            text += &format!("{key}: {}\n", value.replace(['\n', '\r'], " "));
        }
    }
    let digits = (puzzle.tiles.len() - 1).to_string().len();
    text + &rows(&puzzle.tiles, puzzle.width(), digits).join("\n") + "\n\n"
}
