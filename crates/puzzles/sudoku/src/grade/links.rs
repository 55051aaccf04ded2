//! Short chains of strong links on one digit.
//!
//! A strong link splits the digit's places in a house into two ends, one of which holds it. If the far end of each link
//! shares a house with the near end of the next, both cannot hold it. So the first end or the last does, and a cell that
//! sees both cannot.

use super::board::{Board, count, sign};
use super::{Step, Technique};

#[derive(Clone, Copy, PartialEq)]
struct Link {
    house: usize,
    /// The positions of the near end and of the far end.
    ends: [u32; 2],
    /// For each end, the houses that hold all of it.
    within: [u128; 2],
}

fn links(board: &Board, digit: usize) -> Vec<Link> {
    let (shape, mut links) = (board.shape, Vec::new());
    for house in shape.scan() {
        let places = board.places(house, digit);
        let within = |end: u32| {
            shape
                .cells(house, end)
                .fold(!0, |houses, cell| houses & shape.within[cell])
        };
        let halves = shape.crossings[house]
            .iter()
            .map(|crossing| crossing.1 & places);
        for near in halves
            .chain([places & places.wrapping_neg()])
            .filter(|&near| near != 0 && near != places)
        {
            for ends in [[near, places & !near], [places & !near, near]] {
                let link = Link {
                    house,
                    ends,
                    within: ends.map(within),
                };
                if link.within.iter().all(|houses| houses.count_ones() > 1)
                    && !links.contains(&link)
                {
                    links.push(link);
                }
            }
        }
    }
    links
}

/// Links along parallel lines are the easiest to see, and ends of several cells the hardest.
fn surcharge(board: &Board, chain: &[Link]) -> usize {
    let kind = |link: &Link| link.house / board.shape.side;
    match chain.iter().any(|link| board.shape.is_box(link.house)) {
        _ if chain
            .iter()
            .any(|link| count(link.ends[0] | link.ends[1]) > 2) =>
        {
            3
        }
        true => 2,
        false => usize::from(chain.iter().any(|link| kind(link) != kind(&chain[0]))),
    }
}

struct Search<'a> {
    board: &'a Board,
    technique: Technique,
    length: usize,
    best: Option<Step>,
}

impl Search<'_> {
    fn extend(&mut self, digit: usize, links: &[Link], chain: &mut Vec<Link>) {
        let (board, shape) = (self.board, self.board.shape);
        let rated = self.technique.plus(surcharge(board, chain));
        let end = |link: &Link, end: usize| shape.cells(link.house, link.ends[end]);
        if self
            .best
            .as_ref()
            .is_some_and(|best| best.tenths <= rated.1)
        {
            return;
        } else if chain.len() == self.length {
            let outer = end(&chain[0], 0).chain(end(&chain[self.length - 1], 1));
            let reason = || {
                let told = chain.iter().map(|link| {
                    let [near, far] = [0, 1]
                        .map(|at| Vec::from_iter(end(link, at).map(|cell| shape.boxes.name(cell))));
                    format!(
                        "not at {}, so at {} ({})",
                        near.join("/"),
                        far.join("/"),
                        shape.houses[link.house]
                    )
                });
                let told = Vec::from_iter(told).join(", so ");
                format!(
                    "suppose {} is {told}; thus it is in one of {}",
                    sign(digit),
                    shape.names(outer.clone())
                )
            };
            let cells = chain
                .iter()
                .flat_map(|link| board.holders(link.house, digit));
            self.best = board
                .removal(rated, board.seeing(outer.clone(), digit), cells, reason)
                .or(self.best.take());
            return;
        }
        for link in links {
            let follows = |last: &Link| {
                last.within[1] & link.within[0] != 0
                    && end(last, 1).all(|cell| end(link, 0).all(|next| next != cell))
            };
            if chain.last().is_none_or(follows) && chain.iter().all(|used| used.house != link.house)
            {
                chain.push(*link);
                self.extend(digit, links, chain);
                chain.pop();
            }
        }
    }
}

pub(super) fn find(board: &Board, technique: Technique, length: usize) -> Option<Step> {
    let mut search = Search {
        board,
        technique,
        length,
        best: None,
    };
    (0..board.shape.side)
        .for_each(|digit| search.extend(digit, &links(board, digit), &mut Vec::new()));
    search.best
}
