//! What a slide is for: the tile that it helps home, and the row that this finishes.

use crate::{Direction, Sliding};
use tokeru_core::common::{Cell, Stages};
use tokeru_core::{Message, message, words};

/// The most tiles of a stage that are listed after the first.
const MOST_LISTED: usize = 12;

/// The first tile that some moves bring home and then leave alone.
struct Settling {
    tile: u16,
    /// The moves until then.
    moves: usize,
    /// Whether every tile of its row is then home for good.
    finishes_row: bool,
}

/// The tiles that some moves slide, in order.
fn slid(position: &Sliding, moves: &[Direction]) -> Vec<u16> {
    let mut tiles = position.tiles.clone();
    let mut blank = position.blank();
    let slide = |way: &Direction| {
        let cell = way.beside(blank, position.size)?;
        tiles.swap(blank, cell);
        Some(tiles[std::mem::replace(&mut blank, cell)])
    };
    moves.iter().map_while(slide).collect()
}

fn settling(position: &Sliding, moves: &[Direction]) -> Option<Settling> {
    let end = position.after(moves).ok()?;
    let mut last_moves = vec![0; end.tiles.len()];
    for (tile, number) in slid(position, moves).into_iter().zip(1..) {
        last_moves[usize::from(tile)] = number;
    }
    let settled_at =
        |tile: u16| (end.tiles[end.home(tile)] == tile).then(|| last_moves[usize::from(tile)]);
    let strays = position
        .misplaced()
        .map(|cell| position.tiles[cell])
        .filter(|&tile| tile != 0);
    let (moves, tile) = strays
        .filter_map(|tile| Some((settled_at(tile)?, tile)))
        .min()?;
    let goal = position.goal_tiles();
    let row = goal.chunks(end.width()).nth(end.home(tile) / end.width())?;
    let is_done = |&other: &u16| other == 0 || settled_at(other).is_some_and(|own| own <= moves);
    Some(Settling {
        tile,
        moves,
        finishes_row: row.iter().all(is_done),
    })
}

/// The lesson for the first of some moves, and the cells that it uses. They are a shortest solution
/// if `is_shortest`, and otherwise one stage of a solution line by line.
pub(crate) fn lesson(
    position: &Sliding,
    moves: &[Direction],
    is_shortest: bool,
) -> (Stages, Vec<usize>) {
    let tiles = slid(position, moves);
    let cell_of = |tile: u16| {
        position
            .tiles
            .iter()
            .position(|&own| own == tile)
            .unwrap_or(0)
    };
    let name = |cell: usize| Cell::of_index(cell, position.width());
    let mut action = message!("slide", tile = tiles[0], letter = moves[0].letter());
    if !is_shortest && tiles.len() > 1 {
        let listed = words::commas(tiles[1..].iter().copied().take(MOST_LISTED));
        let is_whole = tiles.len() - 1 <= MOST_LISTED;
        action = message!("slide-on", first = action, listed, is_whole);
    }
    let Some(settling) = settling(position, moves) else {
        let idea = message!("lesson-prepares", moves = words::moves(moves.len()));
        let stages = Stages::new(message!("look-at-blank"), idea, action);
        return (
            stages.using([name(position.blank())]),
            vec![position.blank()],
        );
    };
    let Settling {
        tile, finishes_row, ..
    } = settling;
    let home = position.home(tile);
    let aim = message!(
        "lesson-aim",
        tile,
        moves = words::moves(settling.moves),
        finishes_row,
        row = name(home).row
    );
    let idea = if is_shortest {
        let from_home = |cell| position.distance(cell, position.home(tiles[0]));
        let is_nearer = from_home(position.blank()) < from_home(cell_of(tiles[0]));
        message!(
            "lesson-shortest",
            total = words::moves(moves.len()),
            aim,
            is_nearer
        )
    } else {
        message!("lesson-by-lines", aim)
    };
    let look: Message = message!("look-at-tile", tile, home = name(home));
    let used = vec![cell_of(tile), home];
    (
        Stages::new(look, idea, action).using(used.iter().map(|&cell| name(cell))),
        used,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokeru_core::Budget;

    #[test]
    fn the_named_tile_stays_home_from_the_named_move_on() {
        let mut position: Sliding = "8 6 7\n2 5 4\n3 0 1".parse().unwrap();
        let mut ideas = Vec::new();
        while let Some(grade) = position
            .grade(&Budget::unlimited())
            .unwrap()
            .filter(|grade| grade.moves > 0)
        {
            let moves = &grade.solution[..];
            let Settling {
                tile,
                moves: count,
                finishes_row,
            } = settling(&position, moves).unwrap();
            let is_home = |played: usize, tile| {
                position.after(&moves[..played]).unwrap().tiles[position.home(tile)] == tile
            };
            assert!(!is_home(count - 1, tile));
            assert!((count..=moves.len()).all(|played| is_home(played, tile)));
            let mut row = (1..=8).filter(|other| (other - 1) / 3 == (tile - 1) / 3);
            assert!(!finishes_row || row.all(|other| is_home(count, other)));
            ideas.push(lesson(&position, moves, true).0.idea.to_string());
            position = position.after(&moves[..1]).unwrap();
        }
        assert_eq!(ideas.len(), 31);
        assert!(ideas.iter().any(|idea| idea.contains("finishes row")));
    }
}
