//! The rules of the match, on positions set up for each.

use super::*;
use crate::stack::census;
use tokeru_puyo::{Placement, Puyo};

/// RR in column 1 fires three links, for 1,000 points.
const STAIRS: &str = ".GB...\n.RG...\n.RG...\n.RGBBB";

fn field(rows: &str) -> Field {
    Field::of(&rows.parse::<Puyo>().unwrap()).unwrap()
}

/// A game in the paper's timing whose first pair is RY, and whose others pop nothing where `run`
/// puts them.
fn game(fields: [Field; 2]) -> Game {
    let pairs = [['R', 'Y']]
        .into_iter()
        .chain([['P', 'Y'], ['R', 'G']].repeat(50))
        .map(coded)
        .collect();
    let mut game = Game::new(
        Rules {
            timing: Timing::Paper,
            ..Rules::default()
        },
        Deal { pairs, scatter: 1 },
    );
    for (side, field) in game.sides.iter_mut().zip(fields) {
        side.field = field;
    }
    game
}

/// The first pair stands in column 1, and later ones in turn in columns 6 and 5.
fn run(game: &mut Game, until: u32) -> Vec<(u32, usize, Event)> {
    let mut events = Vec::new();
    while let Some((side, event)) = game.step().filter(|_| game.frame <= until) {
        let column = [1, 6, 6, 5, 5, 4, 4, 2, 2][game.sides[side].landed % 9];
        let mut ways = [column, 3].into_iter().map(|column| {
            Decision::new(Placement {
                column,
                rotation: 0,
            })
        });
        assert!(event != Event::Control || ways.any(|decision| game.decide(side, decision)));
        events.push((game.frame, side, event));
    }
    events
}

fn falls(events: &[(u32, usize, Event)], on: usize) -> Vec<u32> {
    events
        .iter()
        .filter(|event| event.1 == on)
        .filter_map(|event| {
            if let Event::Buried(count, _) = event.2 {
                Some(count)
            } else {
                None
            }
        })
        .collect()
}

#[test]
fn a_three_chain_takes_488_frames_and_its_nuisance_waits_for_its_end() {
    let mut game = game([field(STAIRS), EMPTY]);
    let events = run(&mut game, 700);
    let frames = |side, wanted| {
        events
            .iter()
            .filter(|event| (event.1, event.2) == (side, wanted))
            .map(|event| event.0)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (frames(0, Event::Landed)[0], frames(0, Event::Control)[1]),
        (60, 548)
    );
    let fall = events
        .iter()
        .find(|event| matches!(event.2, Event::Buried(..)))
        .unwrap();
    assert!(fall.0 >= 548 && frames(1, Event::Landed).contains(&(fall.0 - 66)));
    assert_eq!((falls(&events, 1), game.sides[0].carry), (vec![14], 20));
}

#[test]
fn nuisance_is_offset_and_falls_thirty_at_a_time() {
    let mut equal = game([field(STAIRS); 2]);
    let events = run(&mut equal, 800);
    assert_eq!((falls(&events, 0), falls(&events, 1)), (vec![], vec![]));
    let mut behind = game([field(STAIRS), EMPTY]);
    behind.sides[0].due = 49;
    let events = run(&mut behind, 800);
    assert_eq!(
        (
            falls(&events, 0),
            falls(&events, 1),
            census(&behind.sides[0].field).1
        ),
        (vec![30, 5], vec![], 35)
    );
}

#[test]
fn an_all_clear_adds_thirty_to_the_next_chain() {
    let mut cleared = game([field(".Y....\n.Y....\n.Y....\n.RRR.."), EMPTY]);
    cleared.deal.pairs[0] = coded(['R', 'Y']);
    run(&mut cleared, 300);
    assert!(cleared.sides[0].has_all_clear && cleared.sides[0].field == EMPTY);
    let mut armed = game([field(STAIRS), EMPTY]);
    armed.sides[0].has_all_clear = true;
    assert_eq!(falls(&run(&mut armed, 900), 1), [30, 14]);
}

#[test]
fn margin_time_makes_nuisance_cheaper_and_a_full_third_column_loses() {
    let mut late = game([field(STAIRS), EMPTY]);
    late.rules.margin = Some(0);
    assert_eq!(falls(&run(&mut late, 700), 1), [1000 / 52]);
    let mut buried = game([EMPTY; 2]);
    buried.sides[1].due = 90;
    run(&mut buried, LAST_FRAME);
    assert_eq!(buried.survivor(), Some(0));
}

#[test]
fn an_observation_does_not_depend_on_later_pairs_or_the_seed() {
    let mut game = game([field(STAIRS), EMPTY]);
    run(&mut game, 547);
    assert!(game.sides[1].landed > game.sides[0].landed + 2);
    let mut other = game.clone();
    other.deal.scatter += 1;
    other.deal.pairs[game.sides[0].landed + 3..].fill(coded(['B', 'B']));
    assert_eq!(other.observe(0), game.observe(0));
    other.deal.pairs[game.sides[0].landed + 2] = coded(['B', 'B']);
    assert_ne!(other.observe(0), game.observe(0));
}
