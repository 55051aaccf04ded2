//! Lists the positions of a lost game of outlines, but for those that others cover.
//!
//! No move adds a card to the dealt ones. So the positions are taken in order of those, and each
//! batch is written and forgotten once it is finished.

use super::hope::Hope;
use super::outline::{Node, Outlines, Piles, Rest, Stock};
use crate::solve::bits::Bits;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use tokeru_core::{Limit, Meter, Transcript};

const TALONS_A_LINE: usize = 4096;

struct Closure<'a, B> {
    game: &'a Outlines<B>,
    stock: Stock,
    hope: Hope<'a, B>,
    /// By the number of dealt cards, and those cards.
    batches: BTreeMap<(u32, Piles<B>), BTreeSet<Rest<B>>>,
    held: usize,
}

/// Writes the lemmas and the positions. It gives up with `false` if one is a win.
pub(super) fn write<B: Bits + Ord>(
    game: &Outlines<B>,
    stock: Stock,
    meter: &mut Meter,
    transcript: &mut Transcript,
) -> Result<bool, Limit> {
    transcript.lemmas(&["outline", "open-stock", "safe-cards"])?;
    let mut closure = Closure {
        game,
        stock,
        hope: Hope::new(game),
        batches: BTreeMap::new(),
        held: 0,
    };
    closure.admit(game.start(stock), meter, transcript)?;
    while let Some((&key, _)) = closure.batches.last_key_value() {
        if !closure.finish(key, meter, transcript)? {
            return Ok(false);
        }
        let batch = Vec::from_iter(closure.batches.remove(&key).unwrap_or_default());
        closure.held -= batch.len();
        let outlines = batch.chunk_by(|one, other| one.home == other.home);
        for rests in outlines.flat_map(|rests| rests.chunks(TALONS_A_LINE)) {
            transcript.line(format_args!("{}", game.line(key.1.dealt, rests, stock)))?;
        }
    }
    Ok(true)
}

impl<B: Bits + Ord> Closure<'_, B> {
    /// The nodes of a tree are about half full.
    fn bytes(&self) -> usize {
        (2 * self.held + 16 * self.batches.len()) * size_of::<Rest<B>>()
    }

    /// Makes every move from a batch, unless it holds a win. Full talons and small wastes come
    /// first, since they cover the others.
    fn finish(
        &mut self,
        key: (u32, Piles<B>),
        meter: &mut Meter,
        transcript: &mut Transcript,
    ) -> Result<bool, Limit> {
        let piles = key.1;
        let ranked = |&rest: &Rest<B>| (rest.talon.count(), rest.redeals, !rest.waste, rest);
        let mut waiting: BinaryHeap<_> = self.batches[&key].iter().map(ranked).collect();
        let mut moves = Vec::new();
        while let Some((.., rest)) = waiting.pop() {
            if rest.home == self.game.deck {
                return Ok(false);
            } else if !self.batches[&key].contains(&rest) {
                continue;
            }
            meter.node()?;
            meter.hold(self.bytes() + self.hope.bytes())?;
            let node = Node { piles, rest };
            self.game.moves(&node, self.stock, &mut moves);
            for next in moves.drain(..) {
                let is_same = next.piles == piles && next.rest == rest;
                if !is_same && self.admit(next, meter, transcript)? && next.piles == piles {
                    waiting.push(ranked(&next.rest));
                }
            }
        }
        Ok(true)
    }

    /// Adds a position unless it is covered, and drops those that it covers.
    fn admit(
        &mut self,
        node: Node<B>,
        meter: &mut Meter,
        transcript: &mut Transcript,
    ) -> Result<bool, Limit> {
        let game = self.game;
        let is_drawn = self.stock == Stock::Drawn;
        let covers = |one: &Rest<B>, other: &Rest<B>| {
            if is_drawn {
                game.leads(one, other.waste, other.redeals)
            } else {
                !(other.talon & !one.talon).any()
            }
        };
        let rest = node.rest;
        let first = Rest {
            home: rest.home,
            talon: if is_drawn { rest.talon } else { B::NONE },
            waste: 0,
            redeals: 0,
        };
        let is_rival =
            |it: &&Rest<B>| it.home == rest.home && (!is_drawn || it.talon == rest.talon);
        let key = (node.piles.dealt.count(), node.piles);
        let mut covered = Vec::new();
        if let Some(batch) = self.batches.get(&key) {
            for rival in batch.range(first..).take_while(is_rival) {
                if covers(rival, &rest) {
                    return Ok(false);
                } else if covers(&rest, rival) {
                    covered.push(*rival);
                }
            }
        }
        let bytes = self.bytes();
        if !meter.reserve(bytes, |meter| self.hope.has_hope(node, meter, transcript))? {
            return Ok(false);
        }
        let batch = self.batches.entry(key).or_default();
        for rival in &covered {
            batch.remove(rival);
        }
        batch.insert(rest);
        self.held = self.held + 1 - covered.len();
        Ok(true)
    }
}
