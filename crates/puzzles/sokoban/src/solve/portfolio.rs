//! The default engine: feature-space searches with different plans and strategies, which take turns
//! and share their proofs.

use super::blocks::Carrier;
use super::board::{Board, Push};
use super::deadlock::Detector;
use super::features::{Burden, Terrain};
use super::fess::{Search, Strategy, Tools, Turn};
use super::plan::{Plan, Style};
use tokeru_core::{Limit, Meter};

/// The positions in one search's turn. One more search joins in each round, so an easy level pays
/// for only the first.
const ROUND: usize = 300;

/// With so few boxes, a search of all the positions may well end first, so it gets five turns.
const FEW_BOXES: usize = 10;

const LAYERED: Style = Style {
    share: 50,
    is_layered: true,
    uses_up_starts: true,
};
const STRICT: Style = Style {
    is_layered: false,
    ..LAYERED
};
const NEAREST: Style = Style {
    share: 1,
    ..LAYERED
};
const AMPLE: Style = Style {
    uses_up_starts: false,
    ..STRICT
};
const PLAIN: Strategy = Strategy {
    minds_strays: true,
    burden: Burden::Doors,
    sorts_by_burden: false,
    is_lenient: false,
    is_greedy: false,
    is_systematic: false,
};

const MEMBERS: [(Style, Strategy); 7] = [
    (LAYERED, PLAIN),
    (
        STRICT,
        Strategy {
            minds_strays: false,
            burden: Burden::Distance,
            sorts_by_burden: true,
            is_lenient: true,
            is_greedy: true,
            ..PLAIN
        },
    ),
    (
        NEAREST,
        Strategy {
            burden: Burden::Distance,
            is_greedy: true,
            ..PLAIN
        },
    ),
    (
        AMPLE,
        Strategy {
            burden: Burden::Conflicts,
            sorts_by_burden: true,
            is_lenient: true,
            is_greedy: true,
            ..PLAIN
        },
    ),
    (
        NEAREST,
        Strategy {
            sorts_by_burden: true,
            is_greedy: true,
            ..PLAIN
        },
    ),
    (
        NEAREST,
        Strategy {
            burden: Burden::Conflicts,
            sorts_by_burden: true,
            is_lenient: true,
            ..PLAIN
        },
    ),
    (
        LAYERED,
        Strategy {
            minds_strays: false,
            is_systematic: true,
            ..PLAIN
        },
    ),
];

/// The pushes of a solution; `None` if it is proved that there is none.
pub(super) fn search(board: &Board, meter: &mut Meter) -> Result<Option<Vec<Push>>, Limit> {
    meter.hold(512 * board.next.0.len())?;
    let mut tools = Tools {
        board,
        detector: Detector::new(board),
        carrier: Carrier::new(board),
        terrain: Terrain::new(board),
    };
    let mut searches = Vec::<Search>::new();
    let mut plans = Vec::<(Style, Plan)>::new();
    loop {
        if let Some(&(style, strategy)) = MEMBERS.get(searches.len()) {
            let known = plans
                .iter()
                .find(|known| known.0 == style)
                .map(|known| Ok(known.1.clone()));
            let held = searches.iter().map(|search| search.bytes(board)).sum();
            let plan = known
                .unwrap_or_else(|| meter.reserve(held, |meter| Plan::new(board, style, meter)))?;
            searches.push(Search::new(board, plan.clone(), strategy));
            plans.push((style, plan));
        }
        for index in 0..searches.len() {
            let others = searches
                .iter()
                .map(|search| search.bytes(board))
                .sum::<usize>()
                - searches[index].bytes(board);
            let share = if MEMBERS[index].1.is_systematic && board.goals.len() <= FEW_BOXES {
                5
            } else {
                1
            };
            for _ in 0..ROUND * share {
                meter.node()?;
                meter.poll()?;
                meter.hold(others + searches[index].bytes(board) + tools.detector.bytes(board))?;
                match searches[index].turn(&mut tools) {
                    Turn::Going => {}
                    Turn::Solved(pushes) => return Ok(Some(pushes)),
                    Turn::Exhausted => return Ok(None),
                }
            }
        }
    }
}
