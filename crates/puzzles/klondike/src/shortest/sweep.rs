//! One sweep through the game, for a win that is shorter than a known one.
//!
//! No card returns to the stock or to where it was dealt, so the positions fall into *layers* by
//! the number of cards that are still there, and plays only lead onward. A sweep finishes one layer
//! after the other and then forgets it. It goes on from only so many positions of each. If it never
//! has to leave one out, no shorter win can have escaped it.

use super::bound::{Bound, Detours};
use super::moves::{Play, Plays, draws_between};
use crate::solve::bits::Bits;
use crate::solve::spread::Spread;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use tokeru_core::{Limit, Meter};

/// A sweep that goes on from so many positions of a layer is wide.
pub(super) const WIDE: usize = 2048;
/// The link of the start.
const START: u32 = u32::MAX;
/// The moves of a position that another has made needless.
const BEATEN: u16 = u16::MAX;

#[derive(Clone, Copy)]
struct Node<B> {
    spread: Spread<B>,
    news: B,
    moves: u16,
    /// No win through it is shorter.
    least: u16,
    dealt: Detours,
    talon: u8,
    /// The link of the position before it, and the play from there.
    link: (u32, Option<Play>),
}

#[derive(Default)]
struct Layer<B> {
    nodes: Vec<Node<B>>,
    numbers: HashTable<u32>,
}

pub(super) struct Sweep<'a, 'b, B> {
    plays: &'a Plays<'b, B>,
    bound: &'a mut Bound<'b, B>,
    layers: Vec<Layer<B>>,
    links: Vec<(u32, Option<Play>)>,
    /// The moves of the shortest win that is known.
    shortest: u16,
    win: Option<(u32, Option<Play>)>,
    /// No win through a position that was left out is shorter.
    least_left_out: u16,
}

/// What a sweep found.
pub(super) struct Swept {
    pub win: Option<Vec<Play>>,
    pub lower_bound: u16,
}

impl<'a, 'b, B: Bits> Sweep<'a, 'b, B> {
    pub(super) fn new(plays: &'a Plays<'b, B>, bound: &'a mut Bound<'b, B>, shortest: u16) -> Self {
        let layers = 0..=plays.game.deck.count();
        Self {
            plays,
            bound,
            layers: layers.map(|_| Layer::default()).collect(),
            links: Vec::new(),
            shortest,
            win: None,
            least_left_out: u16::MAX,
        }
    }

    pub(super) fn run(
        mut self,
        mut spread: Spread<B>,
        width: usize,
        meter: &mut Meter,
    ) -> Result<Swept, Limit> {
        let moves = self.plays.follow(&mut spread, None, |_, _| {});
        if let Some(dealt) = self.bound.of_dealt(spread.state.locked, meter)? {
            let talon = self.bound.of_talon(&spread.state);
            self.add(Node {
                spread,
                news: !B::NONE,
                moves,
                least: 0,
                dealt,
                talon,
                link: (START, None),
            });
        }
        for layer in 0..self.layers.len() {
            self.finish(layer, width, meter)?;
            let mut finished = std::mem::take(&mut self.layers[layer]);
            // In a narrow sweep, growing each layer from nothing would cost as much as filling it.
            if let Some(later) = self.layers[layer + 1..]
                .iter_mut()
                .find(|it| it.nodes.capacity() == 0)
                && width < WIDE
            {
                finished.nodes.clear();
                finished.numbers.clear();
                *later = finished;
            }
        }
        let line = |end| {
            let before = |&(link, _): &(u32, _)| self.links.get(link as usize).copied();
            let links = std::iter::successors(Some(end), before);
            let mut plays = Vec::from_iter(links.filter_map(|(_, play)| play));
            plays.reverse();
            plays
        };
        Ok(Swept {
            win: self.win.map(line),
            lower_bound: self.shortest.min(self.least_left_out),
        })
    }

    /// While a list grows, its old places and twice as many new ones are held together.
    fn bytes(&self) -> usize {
        let nodes = self
            .layers
            .iter()
            .map(|layer| layer.nodes.len())
            .sum::<usize>();
        3 * (nodes * (size_of::<Node<B>>() + 8) + size_of_val(&self.links[..])) + self.bound.bytes()
    }

    fn layer_of(spread: &Spread<B>) -> usize {
        (spread.state.free | spread.state.home).count() as usize
    }

    /// Puts a position in its layer, unless it can lead to no shorter win. Returns its number
    /// there.
    ///
    /// **Wastes.** A position is needless if drawing leads to it from another in no more moves.
    #[inline(always)]
    fn add(&mut self, mut node: Node<B>) -> Option<u32> {
        let game = self.plays.game;
        node.least = node
            .least
            .max(node.moves + self.bound.of(&node.spread, node.dealt, node.talon));
        if node.least >= self.shortest {
            return None;
        } else if node.spread.state.home == game.deck {
            self.shortest = node.moves;
            self.win = Some(node.link);
            return None;
        }
        let cards = node.spread.state.places.count() as u8;
        let merges_wastes = self.plays.shortcuts.wastes;
        let beats = |one: &Node<B>, other: &Node<B>| {
            let [from, to] = [one, other].map(|node| node.spread.state.waste);
            draws_between(from, to, cards, game.rules.draw).is_some_and(|(draws, redeals)| {
                let may_draw = merges_wastes && (!redeals || game.rules.redeals.is_none());
                (from == to || may_draw) && one.moves.saturating_add(draws.into()) <= other.moves
            })
        };
        let Layer { nodes, numbers } = &mut self.layers[Self::layer_of(&node.spread)];
        let hash_of = |node: &Node<B>| FxBuildHasher.hash_one(node.spread.all_but_waste());
        let hash = hash_of(&node);
        for &number in numbers.iter_hash(hash) {
            let other = &mut nodes[number as usize];
            if other.moves == BEATEN || other.spread.all_but_waste() != node.spread.all_but_waste()
            {
                continue;
            } else if beats(other, &node) {
                return None;
            } else if beats(&node, other) {
                other.moves = BEATEN;
            }
        }
        let number = nodes.len() as u32;
        nodes.push(node);
        numbers.insert_unique(hash, number, |&it| hash_of(&nodes[it as usize]));
        Some(number)
    }

    /// How promising a position is: the lower, the better. A narrow sweep must above all not run
    /// into a dead end, so it favours deep digging. A wide one goes by the bound, which also raises
    /// the least bound that it leaves out.
    fn rank(&self, node: &Node<B>, width: usize) -> i32 {
        let state = &node.spread.state;
        let dealt = self.plays.game.deck & !state.free & !state.home & !state.stock;
        let stock = state.places.count() as i32 - i32::from(state.waste);
        let digging = 3 * dealt.count() as i32 - 4 * state.locked.count() as i32;
        let weight = if width < WIDE { 4 } else { 16 };
        weight * i32::from(node.least) + i32::from(node.least - node.moves) + digging - 2 * stock
    }

    /// The numbers of the positions that a layer goes on from.
    fn choose(&mut self, layer: usize, width: usize) -> Vec<u32> {
        let nodes = (0..).zip(&self.layers[layer].nodes);
        let live = nodes.filter(|(_, node)| node.moves != BEATEN && node.least < self.shortest);
        let mut ranked =
            Vec::from_iter(live.map(|(number, node)| (self.rank(node, width), number)));
        if ranked.len() > width {
            ranked.select_nth_unstable(width);
            for (_, number) in ranked.split_off(width) {
                let node = &self.layers[layer].nodes[number as usize];
                self.least_left_out = self.least_left_out.min(node.least);
            }
            ranked.sort_unstable_by_key(|&(_, number)| number);
        }
        ranked.into_iter().map(|(_, number)| number).collect()
    }

    /// Makes every play from a layer. Steps stay within it, so those with the fewest moves go
    /// first.
    fn finish(&mut self, layer: usize, width: usize, meter: &mut Meter) -> Result<(), Limit> {
        let chosen = self.choose(layer, width);
        let moves_of = |&number: &u32| usize::from(self.layers[layer].nodes[number as usize].moves);
        let Some(fewest) = chosen.iter().map(moves_of).min() else {
            return Ok(());
        };
        let mut queues = vec![Vec::new(); usize::from(self.shortest) - fewest];
        for number in chosen {
            queues[moves_of(&number) - fewest].push(number);
        }
        let mut plays = Vec::new();
        for queue in 0..queues.len() {
            for number in std::mem::take(&mut queues[queue]) {
                let node = self.layers[layer].nodes[number as usize];
                if node.moves == BEATEN || node.least >= self.shortest {
                    continue;
                }
                meter.node()?;
                let link = self.links.len() as u32;
                if link.is_multiple_of(256) {
                    meter.hold(self.bytes())?;
                }
                self.links.push(node.link);
                self.plays.list(&node.spread, node.news, &mut plays);
                for &play in &plays {
                    let mut next = Node {
                        news: !B::NONE,
                        link: (link, Some(play)),
                        ..node
                    };
                    next.moves += self.plays.follow(&mut next.spread, Some(play), |_, _| {});
                    let locked = next.spread.state.locked;
                    if locked != node.spread.state.locked {
                        let Some(dealt) = self.bound.of_dealt(locked, meter)? else {
                            continue;
                        };
                        next.dealt = dealt;
                    }
                    if next.spread.state.stock != node.spread.state.stock {
                        next.talon = self.bound.of_talon(&next.spread.state);
                    }
                    let is_step = Self::layer_of(&next.spread) == layer;
                    if is_step {
                        next.news = self.plays.news(&node.spread, &next.spread);
                    }
                    if let Some(number) = self.add(next)
                        && is_step
                    {
                        queues[usize::from(next.moves) - fewest].push(number);
                    }
                }
            }
        }
        Ok(())
    }
}
