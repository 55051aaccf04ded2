//! Heyawake: shade the given number of cells in each room, and leave no long view across rooms.

mod ways;

use crate::shading::{self, APART, UNDIVIDED};
use tokeru_core::{Message, message};
use tokeru_pencil::code::{Code, Link};
use tokeru_pencil::model::{Lit, pick};
use tokeru_pencil::{BLANK, Board, Effort, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Rule, Site, Solution, Tier};

/// The genre Heyawake.
pub struct Heyawake;

/// The rooms, which need not be rectangles.
pub const ROOMS: Field = Field::plain("rooms", Site::Regions);
/// The number of shaded cells in each room.
pub const NUMBERS: Field = Field::numbers("numbers", Site::Rooms("rooms"), 0, 40_000)
    .or_blank("?")
    .optional();

const NUMBER: Rule = Rule::new("number", Tier::Glance, || message!("heyawake-number"));
const SPAN: Rule = Rule::new("three-rooms", Tier::Glance, || message!("heyawake-span"));
const FULL: Rule = Rule::new("full-room", Tier::Reckoning, || message!("heyawake-full"));
const CROWDED: Rule = Rule::new("crowded-room", Tier::Insight, || {
    message!("heyawake-crowded")
});

impl Genre for Heyawake {
    const KIND: &'static str = "heyawake";
    const TITLE: fn() -> Message = || message!("heyawake");
    const HOW_TO_PLAY: fn() -> Message = || message!("heyawake-how-to-play");
    const RULES: &'static [Rule] = &[NUMBER, APART, UNDIVIDED, SPAN];
    const LAYER: Layer = Layer::Shading;
    const FIELDS: &'static [Field] = &[ROOMS, NUMBERS];
    const LINK: Option<Link> = Some(Link::new(
        &["heyawake"],
        &[(Code::BORDERS, &[ROOMS]), (Code::NUMBERS, &[NUMBERS])],
    ));
    const LEVELS: [Effort; 3] = [
        Effort::Reckoning,
        Effort::Together,
        Effort::ShortSupposition,
    ];
    const EXAMPLE: &'static str = "heyawake 5x5
        a b c c c
        a b c c c
        a b d d e
        f f d d e
        f f g g e
        numbers:
        . 0 2 . .
        . . . . .
        . . 1 . 1
        2 . . . .
        . . . . .";

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        for (room, number) in numbered_rooms(board) {
            if room.iter().filter(|&&cell| solution.has(cell)).count() != number {
                faults.add(&NUMBER, room.iter().copied());
            }
        }
        shading::check_undivided(board.grid(), solution, faults);
        let rooms = board.regions(&ROOMS);
        for line in board.grid().rows().chain(board.grid().columns()) {
            for view in line.split(|&cell| solution.has(cell)) {
                if view
                    .windows(2)
                    .filter(|pair| rooms.parts([pair[0], pair[1]]))
                    .count()
                    > 1
                {
                    faults.add(&SPAN, view.iter().copied());
                }
            }
        }
    }

    fn model(board: &Board, model: &mut Model) {
        let shaded = shading::undivided(model);
        for (room, number) in numbered_rooms(board) {
            model.rule(&NUMBER, room.iter().copied());
            model.exactly(&pick(&shaded, room.iter().copied()), number);
            model.rule(&CROWDED, room.iter().copied());
            need_room(model, &shaded, room, number);
            if model.is_plain()
                && number > 1
                && let Some(ways) = ways::list(board.grid(), room, number)
            {
                if ways.len() <= 2 {
                    model.rule(&FULL, room.iter().copied());
                }
                ways::require(model, &shaded, room, ways);
            }
        }
        let rooms = board.regions(&ROOMS);
        for line in board.grid().rows().chain(board.grid().columns()) {
            let borders =
                Vec::from_iter((1..line.len()).filter(|&at| rooms.parts([line[at - 1], line[at]])));
            for pair in borders.windows(2) {
                let span = line[pair[0] - 1..=pair[1]].iter().copied();
                model.rule(&SPAN, span.clone());
                model.clause(&pick(&shaded, span));
            }
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let rooms = board.regions(&ROOMS);
        let number =
            |(room, number): (usize, u32)| Figure::Text(rooms.all()[room][0], NUMBERS.word(number));
        let numbers = board.given(&NUMBERS).map(number);
        numbers.chain([Figure::Borders(rooms.clone())]).collect()
    }
}

fn numbered_rooms(board: &Board) -> impl Iterator<Item = (&[usize], usize)> {
    let rooms = board.regions(&ROOMS).all();
    let numbers = board.given(&NUMBERS).filter(|clue| clue.1 != BLANK);
    numbers.map(|(room, number)| (&rooms[room][..], number as usize))
}

/// A walk that winds through a room has shaded cells on at most every other step.
fn need_room(model: &mut Model, shaded: &[Lit], room: &[usize], number: usize) {
    if number < 2 || 3 * number < room.len() {
        return;
    }
    let grid = model.grid();
    let mut walk = room.to_vec();
    let rows = walk.chunk_by_mut(|&one, &next| grid.at(one).0 == grid.at(next).0);
    rows.step_by(2).for_each(<[usize]>::reverse);
    let mut line = Vec::new();
    for stretch in walk.chunk_by(|&one, &next| grid.neighbours(one).any(|cell| cell == next)) {
        line.extend(pick(shaded, stretch.iter().copied()));
        line.push(Lit::FALSE);
    }
    model.at_least_spaced(&line, number);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{all_cells, assert_agrees, assert_reads, random_grid, random_regions};
    use tokeru_core::Rng;

    #[test]
    fn solutions_are_those_of_brute_force() {
        let random_board = |rng: &mut Rng| {
            let mut board = Board::new(Heyawake::FIELDS, random_grid(4, 3, rng));
            board.set_regions(&ROOMS, random_regions(board.grid(), 1 + rng.below(5), rng));
            for number in board.clues_mut(&NUMBERS) {
                *number = rng.chance(0.5).then(|| rng.below(4) as u32);
            }
            board
        };
        assert_agrees::<Heyawake, _>(200, random_board, |board| all_cells(board.grid(), 1));
    }

    #[test]
    fn a_link_is_read() {
        assert_reads::<Heyawake>(
            "https://puzz.link/p?heyawake/2/2/o0g1",
            "heyawake\nab\nab\nnumbers:\n.1\n..",
        );
    }
}
