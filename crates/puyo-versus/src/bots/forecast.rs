//! The paper's prediction of both sides' chains: a tree whose nodes are chains with their start and
//! end times, and whose children are the chains that can be fired on what a node leaves.

use super::triggers::{EXPECTED_DRAWS, latent_chains};
use crate::Timing;
use crate::observation::View;
use crate::stack::{DROP_LIMIT, Pair, Skyline, WAYS, buried, census};
use tokeru_puyo::Field;

/// The points of a chain of so many links with four puyos in each.
const PLAIN_SCORES: [u32; 15] = [
    0, 40, 360, 1000, 2280, 4840, 8680, 13_800, 20_200, 27_880, 36_840, 47_080, 58_600, 71_400,
    85_480,
];

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub links: u32,
    pub score: u32,
    /// The frames until the pair that fires it is under control, and until it is over.
    pub start: u32,
    pub end: u32,
    pub after: Field,
    /// The most links that it could grow to among the nuisance on its field.
    most_links: u32,
    pub children: Vec<Node>,
}

#[derive(Clone, Copy)]
pub(crate) struct Forecaster {
    pub timing: Timing,
    /// The tenths of a pair in which a side adds a link while it waits.
    pub growth: u32,
}

impl Forecaster {
    pub(crate) fn node(self, (links, score): (u32, u32), start: u32, after: Field) -> Node {
        let end = start + self.timing.steering(1, 4) + self.timing.chain(links);
        Node {
            links,
            score,
            start,
            end,
            after,
            most_links: 13u32.saturating_sub(census(&after).1 / 3),
            children: Vec::new(),
        }
    }

    /// The chains that need puyos which have not been seen, by the time that it is expected to take
    /// to draw them. A node without links stands for starting afresh.
    fn latent(self, field: &Field, ready: u32) -> Vec<Node> {
        let wait =
            |puyos: u8| (EXPECTED_DRAWS[usize::from(puyos)] - 100) * self.timing.turn() / 100;
        let chains = latent_chains(field).into_iter();
        let chains = chains.map(|chain| {
            self.node(
                (chain.links, chain.score),
                ready + wait(chain.trigger.puyos),
                chain.after,
            )
        });
        chains
            .chain([self.node((0, 0), ready + wait(2), *field)])
            .collect()
    }

    /// The chains that the visible pairs can fire. `due` falls after the first of them.
    fn certain(self, field: &Field, pairs: &[Pair], start: u32, due: u32, found: &mut Vec<Node>) {
        let Some((&pair, later)) = pairs.split_first() else {
            return;
        };
        let skyline = Skyline::of(field);
        for way in skyline.ways(pair).map(|index| WAYS[index]) {
            let mut after = way.placed(field, pair);
            let (links, score) = after.fire();
            if links > 0
                && !found.iter().any(|node| {
                    node.links == links && node.start <= start && node.score >= score as u32
                })
            {
                found.push(self.node((links, score as u32), start, after));
            } else if links == 0 {
                let next = start
                    + skyline.landing(way, self.timing)
                    + self.timing.chain(0)
                    + self.timing.presenting();
                self.certain(
                    &buried(&after, due, [0, 5, 1, 4, 3, 2]),
                    later,
                    next,
                    0,
                    found,
                );
            }
        }
    }

    /// Gives a chain the ones that can follow it.
    pub(crate) fn with_children(self, node: Node) -> Node {
        Node {
            children: frontier(self.latent(&node.after, node.end + self.timing.presenting())),
            ..node
        }
    }

    /// The chains that a side can start.
    pub(crate) fn chains(self, view: &View) -> Vec<Node> {
        let due = view.due.min(DROP_LIMIT);
        let mut found = self.latent(&buried(&view.field, due, [0, 5, 1, 4, 3, 2]), view.ready_in);
        self.certain(&view.field, &view.pairs, view.ready_in, due, &mut found);
        frontier(found)
            .into_iter()
            .map(|node| {
                self.with_children(Node {
                    score: node.score + view.credit,
                    ..node
                })
            })
            .collect()
    }

    /// The points by which a side comes out ahead at best, if it is `behind` by a chain that ends
    /// at `deadline`.
    pub(crate) fn exchange(self, behind: i64, deadline: u32, own: &[Node], other: &[Node]) -> i64 {
        let answer = |node: &Node| {
            let spare =
                deadline.checked_sub(node.start)? * 10 / self.timing.turn() / self.growth.max(1);
            let links = (node.links + spare).min(node.most_links).max(node.links);
            let gain =
                PLAIN_SCORES[links.min(14) as usize] - PLAIN_SCORES[node.links.min(14) as usize];
            let ahead = i64::from(node.score + gain) - behind;
            let end = if links > node.links {
                deadline + self.timing.chain(links)
            } else {
                node.end
            };
            Some(if ahead <= 0 {
                ahead
            } else {
                -self.exchange(ahead, end, other, &node.children)
            })
        };
        own.iter().filter_map(answer).fold(-behind, i64::max)
    }
}

/// Drops each chain for which another of as many links starts no later and scores no less.
fn frontier(mut nodes: Vec<Node>) -> Vec<Node> {
    nodes.sort_by_key(|node| (node.links, node.start, std::cmp::Reverse(node.score)));
    nodes.dedup_by(|later, earlier| later.links == earlier.links && later.score <= earlier.score);
    nodes
}
