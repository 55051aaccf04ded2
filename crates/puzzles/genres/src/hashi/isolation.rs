//! A few islands must not give each other all their bridges.

use super::span::{Span, sharings};
use tokeru_core::message;
use tokeru_pencil::model::Lit;
use tokeru_pencil::{BLANK, Model, Rule, Tier};

/// The most islands in a group that a player sees to be cut off, without supposing anything.
const MOST_SEEN: usize = 4;

const PAIR: Rule = Rule::new("cut-off-pair", Tier::Reckoning, || {
    message!("hashi-cut-off-pair")
});
const GROUP: Rule = Rule::new("cut-off", Tier::Insight, || message!("hashi-cut-off"));

/// Forbids each way to complete a small group. `islands` has the cells and their numbers.
pub fn forbid(model: &mut Model, islands: &[(usize, u32)], spans_of: &[Vec<Span>]) {
    let most = if model.is_plain() { MOST_SEEN } else { 2 };
    let ways = |(&(_, number), spans): (&(usize, u32), &Vec<Span>)| {
        let fits = number != BLANK && number as usize <= 2 * (most - 1);
        Vec::from_iter(sharings(spans, number).take_while(|_| fits))
    };
    let mut search = Groups {
        islands,
        spans_of,
        ways: islands.iter().zip(spans_of).map(ways).collect(),
        most: most.min(islands.len().saturating_sub(1)),
        group: Vec::new(),
        built: Vec::new(),
    };
    for &(first, _) in islands {
        search.group = vec![first];
        search.complete(model, 0);
    }
}

/// The search for groups, each from its first island in reading order.
struct Groups<'a> {
    islands: &'a [(usize, u32)],
    spans_of: &'a [Vec<Span>],
    /// For each island, the ways to share out its number among its spans.
    ways: Vec<Vec<[u32; 4]>>,
    most: usize,
    /// The cells of the islands that the bridges reach.
    group: Vec<usize>,
    /// The ends of each span with bridges, their number, and the literal for so many.
    built: Vec<([usize; 2], u32, Lit)>,
}

impl Groups<'_> {
    /// Tries every way to go on, when so many islands of the group have all their bridges.
    fn complete(&mut self, model: &mut Model, done: usize) {
        let size = self.group.len();
        if size > self.most {
            return;
        }
        let Some(&cell) = self.group.get(done) else {
            let rule = if size == 2 { &PAIR } else { &GROUP };
            model.rule(rule, self.group.iter().copied());
            return model.clause(&Vec::from_iter(self.built.iter().map(|own| !own.2)));
        };
        let island = self.islands.partition_point(|island| island.0 < cell);
        let built = self.built.len();
        for way in 0..self.ways[island].len() {
            let mut shares = self.spans_of[island].iter().zip(self.ways[island][way]);
            if shares.all(|(span, share)| self.build(done, span, share)) {
                self.complete(model, done + 1);
            }
            self.group.truncate(size);
            self.built.truncate(built);
        }
    }

    /// Gives a span of the next island its share. Returns false if the other end disagrees.
    fn build(&mut self, done: usize, span: &Span, share: u32) -> bool {
        let other = span.ends[usize::from(span.ends[0] == self.group[done])];
        if other < self.group[0] || self.group[..done].contains(&other) {
            let built = self.built.iter().find(|own| own.0 == span.ends);
            return share == built.map_or(0, |own| own.1);
        }
        if share > 0 {
            self.built.push((span.ends, share, span.at_least(share)));
            if !self.group.contains(&other) {
                self.group.push(other);
            }
        }
        true
    }
}
