//! Checks that a set of outlines covers the start, holds no win and cannot be left.

use super::outline::{Drawn, Game, Node, Outline, Place};
use super::rules::{Card, Deal};
use crate::reader::number;
use crate::{Flaw, Lemmas, Reader, Refusal};
use std::cell::Cell;
use std::collections::HashMap;

/// About what a line takes beside its talons, with the slack of a hash table.
const LINE_BYTES: usize = 200;

#[derive(Default)]
struct Set {
    /// For each outline, the talons of its members with an open stock.
    open: HashMap<Outline, Vec<u128>>,
    /// Those of its other members, packed and sorted.
    drawn: HashMap<Outline, Vec<u128>>,
    has_safe_cards: bool,
}

pub(super) fn check(deal: &Deal, lemmas: &Lemmas, reader: &mut Reader) -> Result<(), Refusal> {
    lemmas.require("outline")?;
    let limits = reader.limits.clone();
    let bytes = Cell::new(0usize);
    let poll = || limits.hold(bytes.get());
    let game = Game::new(deal, &poll);
    let mut set = Set {
        has_safe_cards: lemmas.has("safe-cards"),
        ..Set::default()
    };
    while let Some(mut line) = reader.line()? {
        let outline = Outline {
            depths: counts(line.word()?, deal.start.piles.len())?,
            heights: counts(line.word()?, deal.suits.len())?,
        };
        let (members, read): (_, fn(&str) -> _) = match line.keyword {
            "open" => (lemmas.require("open-stock").and(Ok(&mut set.open))?, talon),
            "drawn" => (&mut set.drawn, drawn_talon),
            _ => return Err(Flaw::Malformed.into()),
        };
        let talons: Vec<u128> = line.words().map(read).collect::<Result<_, _>>()?;
        bytes.set(bytes.get().saturating_add(LINE_BYTES + 16 * talons.len()));
        poll()?;
        let members = members.entry(outline).or_default();
        members.reserve_exact(talons.len());
        members.extend(talons);
    }
    for members in set.drawn.values_mut() {
        poll()?;
        members.sort_unstable();
    }

    Flaw::StartMissing.unless(set.covers(&game, game.start))?;
    for node in set.members() {
        poll()?;
        Flaw::Malformed.unless(is_position(&game, &node))?;
        Flaw::HoldsWin.unless(!deal.is_won(&node.outline.heights))?;
    }
    let mut stays = |next| Flaw::CanBeLeft.unless(set.covers(&game, next));
    for node in set.members() {
        game.moves(&node, &mut stays)?;
    }
    Ok(())
}

impl Set {
    fn members(&self) -> impl Iterator<Item = Node> {
        let open = each(&self.open).map(|(outline, talon)| Node {
            outline,
            talon,
            drawn: None,
        });
        let drawn = each(&self.drawn).map(|(outline, packed)| Node {
            outline,
            talon: packed >> 16,
            drawn: Some(unpack(packed)),
        });
        open.chain(drawn)
    }

    /// Whether some member can be won in as few moves as `node`, if that can be won at all.
    fn covers(&self, game: &Game, mut node: Node) -> bool {
        if self.has_safe_cards {
            node = game.settle(node);
        }
        if let Some(drawn) = node.drawn {
            let members = self.drawn.get(&node.outline).map_or(&[][..], Vec::as_slice);
            let first = members.partition_point(|packed| packed >> 16 < node.talon);
            let mut alike = members[first..]
                .iter()
                .take_while(|&packed| packed >> 16 == node.talon);
            alike.any(|&packed| game.leads(node.talon, unpack(packed), drawn))
                || self.covers(
                    game,
                    Node {
                        drawn: None,
                        ..node
                    },
                )
        } else {
            let mut talons = self.open.get(&node.outline).into_iter().flatten();
            talons.any(|talon| node.talon & !talon == 0)
        }
    }
}

fn each(members: &HashMap<Outline, Vec<u128>>) -> impl Iterator<Item = (Outline, u128)> {
    let groups = members.iter();
    groups.flat_map(|(&outline, talons)| talons.iter().map(move |&talon| (outline, talon)))
}

/// Whether the numbers are within their bounds, and no card is in two places.
fn is_position(game: &Game, node: &Node) -> bool {
    let Outline { depths, heights } = node.outline;
    let is_home = |&card: &Card| game.place(node, card) == Place::Home;
    let mut founded = game.deck.iter().filter(|it| it.rank <= heights[it.suit]);
    let mut piles = depths.iter().zip(&game.start.outline.depths);
    let waste = node.drawn.map_or(0, |drawn| drawn.waste);
    piles.all(|(depth, most)| depth <= most)
        && heights.iter().all(|&height| height <= game.deal.ranks)
        && node.talon <= game.start.talon
        && u32::from(waste) <= node.talon.count_ones()
        && founded.all(is_home)
}

/// So many numbers with commas between them, filled up with zeros.
fn counts<const MOST: usize>(word: &str, length: usize) -> Result<[u8; MOST], Refusal> {
    Flaw::Malformed.unless(word.split(',').count() == length)?;
    let mut counts = [0; MOST];
    for (count, digits) in counts.iter_mut().zip(word.split(',')) {
        *count = number(digits)?;
    }
    Ok(counts)
}

fn talon(word: &str) -> Result<u128, Refusal> {
    let talon = u128::from_str_radix(word, 16).or(Err(Flaw::Malformed))?;
    Flaw::Malformed.unless(talon >> 112 == 0)?;
    Ok(talon)
}

/// Packs `TALON,WASTE,REDEALS` into one number, with a byte for each of the last two.
fn drawn_talon(word: &str) -> Result<u128, Refusal> {
    let (cards, drawn) = word.split_once(',').ok_or(Flaw::Malformed)?;
    Ok(talon(cards)? << 16 | u128::from(u16::from_be_bytes(counts(drawn, 2)?)))
}

fn unpack(packed: u128) -> Drawn {
    let [waste, redeals] = (packed as u16).to_be_bytes();
    Drawn { waste, redeals }
}

#[cfg(test)]
mod tests;
