//! Short chains of strong links on one digit.
//!
//! A strong link splits the digit's places in a house into two ends, one of which holds it. If the
//! far end of each link shares a house with the near end of the next, both cannot hold it. So the
//! first end or the last does, and a cell that sees both cannot.

use super::board::{Board, count, sign};
use super::step::{self, Argument, Step};
use super::technique::Technique;
use tokeru_core::{message, words};

#[derive(Clone, Copy, PartialEq)]
struct Link {
    house: usize,
    /// The positions of the near end and of the far end.
    ends: [u32; 2],
    /// For each end, the houses that hold all of it.
    within: [u128; 2],
}

impl Link {
    /// The cells of the near end, which is 0, or of the far end.
    fn end(&self, board: &Board, end: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        board.shape.cells(self.house, self.ends[end])
    }
}

/// The name that players have for a chain of two plain links, if it has one.
fn form(board: &Board, chain: &[Link]) -> Option<&'static str> {
    let [first, second] = chain else { return None };
    let joints = first.within[1] & second.within[0];
    let boxes = joints >> (2 * board.shape.side);
    match surcharge(board, chain) {
        0 if joints.count_ones() > boxes.count_ones() => Some("skyscraper"),
        1 if boxes != 0 => Some("kite"),
        _ => None,
    }
}

/// Why the first end of a chain or its last holds the digit.
fn argument(board: &Board, digit: usize, chain: &[Link]) -> Argument {
    let shape = board.shape;
    let digit = sign(digit);
    let mut told = Vec::new();
    for (index, link) in chain.iter().enumerate() {
        let [near, far] = [0, 1].map(|end| shape.names(link.end(board, end)));
        let text = match index {
            0 => message!("link-first-end", digit, near),
            _ => message!("link-next-end", digit, near),
        };
        told.push(step::Link::new(text, link.end(board, 0)));
        let house = shape.house_name(link.house);
        let is_group = count(link.ends[1]) > 1;
        let text = message!("link-far-end", digit, house, far, is_group);
        told.push(step::Link::new(text, link.end(board, 1)));
    }
    let ends = chain[0]
        .end(board, 0)
        .chain(chain[chain.len() - 1].end(board, 1));
    let text = message!("link-one-of", digit, cells = shape.names(ends.clone()));
    told.push(step::Link::new(text, ends));
    let houses = words::all_of(chain.iter().map(|link| shape.house_name(link.house)));
    let look = message!("look-for-digit-in", digit, houses = &houses);
    Argument {
        form: form(board, chain),
        ..Argument::new(look, message!("strong-links", digit, houses)).following(told)
    }
}

fn links(board: &Board, digit: usize) -> Vec<Link> {
    let shape = board.shape;
    let mut links = Vec::new();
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
    let is_grouped = |link: &Link| count(link.ends[0] | link.ends[1]) > 2;
    if chain.iter().any(is_grouped) {
        3
    } else if chain.iter().any(|link| board.shape.is_box(link.house)) {
        2
    } else {
        usize::from(chain.iter().any(|link| kind(link) != kind(&chain[0])))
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
        let board = self.board;
        let rated = self.technique.plus(surcharge(board, chain));
        if !rated.beats(&self.best) {
            return;
        }
        if chain.len() == self.length {
            let outer = chain[0]
                .end(board, 0)
                .chain(chain[self.length - 1].end(board, 1));
            let gone = board.seeing(outer, digit);
            let reason = || argument(board, digit, chain);
            let cells = chain
                .iter()
                .flat_map(|link| board.holders(link.house, digit));
            if let Some(step) = board.removal(rated, gone, cells, reason) {
                self.best = Some(step);
            }
            return;
        }
        for link in links {
            let follows = |last: &Link| {
                last.within[1] & link.within[0] != 0
                    && last
                        .end(board, 1)
                        .all(|cell| link.end(board, 0).all(|next| next != cell))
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
    for digit in 0..board.shape.side {
        search.extend(digit, &links(board, digit), &mut Vec::new());
    }
    search.best
}
