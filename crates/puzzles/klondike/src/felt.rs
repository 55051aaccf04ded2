//! The card table on a screen: cards, and the places that can be tapped.

use crate::draw::{face, suit_sign};
use crate::plain::{self, FAN};
use crate::{Card, Klondike, Move, Spot};
use tokeru_core::message;
use tokeru_core::play::{Targets, Zone};
use tokeru_core::scene::{Grip, Point, Scene, Shape, Sprite};

const CARD: Point = (1.2, 1.6);
/// The distance between piles.
const PITCH: f32 = 1.35;
/// The strip that shows of a covered card: face up, face down, and in the waste's fan.
const STRIP: f32 = 0.48;
const BACK: f32 = 0.16;
/// Where the piles start.
const TABLEAU: f32 = CARD.1 + 0.4;

/// The distance between the rows of the stock in the editor.
const ROW: f32 = 0.66;

/// What a target stands for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    Stock,
    /// A spot, with the card that a tap picks up.
    At(Spot, Option<Card>),
}

/// A picture with its targets, each of which stands for a `T`.
pub(crate) struct Felt<'a, T> {
    position: &'a Klondike,
    pub scene: Scene,
    pub targets: Vec<Targets>,
    pub places: Vec<T>,
}

impl<'a, T> Felt<'a, T> {
    fn new(position: &'a Klondike, columns: usize, height: f32) -> Self {
        let scene = Scene::new(columns as f32 * PITCH - (PITCH - CARD.0), height);
        Self {
            position,
            scene,
            targets: Vec::new(),
            places: Vec::new(),
        }
    }

    fn target(&mut self, corner: Point, size: Point, place: T) {
        self.targets.push(Targets::one(corner, size));
        self.places.push(place);
    }

    /// A target, on which the last sprite is picked up.
    fn handle(&mut self, corner: Point, size: Point, place: T) {
        if let Some(sprite) = self.scene.sprites.last_mut() {
            sprite.grip = Some(Grip::on(self.targets.len()));
        }
        self.target(corner, size, place);
    }

    /// Adds a sprite, and the plain shapes that stand in for it.
    fn put(&mut self, sprite: Sprite) {
        let first = self.scene.shapes.len();
        self.scene.shapes.extend(plain::shapes(&sprite));
        self.scene.dress(first, [sprite]);
    }

    /// Lays the cloth under all that there is.
    fn lay_cloth(&mut self) {
        let cloth = Sprite::new("cloth", (0.0, 0.0), self.scene.size);
        self.scene.sprites.insert(0, cloth);
    }

    fn card(&self, card: Card, corner: Point, is_held: bool) -> Sprite {
        let sprite = Sprite::new("card", corner, CARD);
        if card == Card::UNKNOWN {
            return sprite.showing(card);
        }
        sprite
            .named(card)
            .showing(face(card))
            .looking("red", self.position.is_red(card))
            .looking("held", is_held)
    }
}

/// A face-down card. It has no id, which would give it away.
fn back(corner: Point) -> Sprite {
    Sprite::new("back", corner, CARD)
}

fn vacancy(corner: Point) -> Sprite {
    Sprite::new("vacancy", corner, CARD)
}

impl Felt<'_, Place> {
    fn talon(&mut self, held: Option<Card>) {
        let position = self.position;
        let is_spent = position.talon.is_empty() || position.rules.redeals == Some(0);
        self.put(match position.stock().len() {
            0 if is_spent => vacancy((0.0, 0.0)).showing('×'),
            0 => vacancy((0.0, 0.0)).showing('↻'),
            cards => back((0.0, 0.0)).showing(cards),
        });
        self.target((0.0, 0.0), CARD, Place::Stock);
        let waste = position.waste();
        let (buried, fan) = waste.split_at(waste.len().saturating_sub(position.rules.draw.into()));
        let mut x = PITCH;
        self.put(match buried.last() {
            Some(&card) => self.card(card, (x, 0.0), false).looking("buried", true),
            None => vacancy((x, 0.0)),
        });
        if let Some((&top, covered)) = fan.split_last() {
            for &card in covered {
                self.put(self.card(card, (x, 0.0), false).looking("fanned", true));
                x += FAN;
            }
            self.put(self.card(top, (x, 0.0), held == Some(top)));
        }
        self.top((x, 0.0), Spot::Waste, waste.last().copied());
    }

    /// The target of a spot's top card, which has just been put, or of its vacancy.
    fn top(&mut self, corner: Point, spot: Spot, card: Option<Card>) {
        match card {
            Some(_) => self.handle(corner, CARD, Place::At(spot, card)),
            None => self.target(corner, CARD, Place::At(spot, card)),
        }
    }

    fn pile(&mut self, index: usize, held: Option<Card>) {
        let pile = &self.position.piles[index];
        let spot = Spot::Pile(index);
        let x = index as f32 * PITCH;
        let mut y = TABLEAU;
        let mut is_held = false;
        self.put(Sprite::new("caption", (x, y - 0.32), (CARD.0, 0.32)).showing(spot));
        self.put(vacancy((x, y)));
        if pile.cards.is_empty() {
            self.top((x, y), spot, None);
        }
        for (height, &card) in pile.cards.iter().enumerate() {
            is_held |= held == Some(card);
            if height < pile.face_down {
                self.put(back((x, y)));
                y += BACK;
                continue;
            }
            self.put(self.card(card, (x, y), is_held));
            if height + 1 < pile.cards.len() {
                self.handle((x, y), (CARD.0, STRIP), Place::At(spot, Some(card)));
                y += STRIP;
            } else {
                self.top((x, y), spot, Some(card));
            }
        }
    }

    /// The last target of a spot. That of the foundations is the one for the card's suit.
    fn end(&self, spot: Spot, card: Card) -> Option<usize> {
        let is_there = |place: &Place| matches!(*place, Place::At(there, _) if there == spot);
        if spot != Spot::Foundation {
            return self.places.iter().rposition(is_there);
        }
        let mut suits = self.position.suits.iter();
        let index = suits.position(|suit| suit.letter == card.suit)?;
        Some(self.places.iter().position(is_there)? + index)
    }

    /// Tells each card's grip which cards lie on it, and where it may go.
    fn complete_grips(&mut self) {
        let moves = self.position.moves();
        let mut sprites = std::mem::take(&mut self.scene.sprites);
        for grip in sprites.iter_mut().filter_map(|sprite| sprite.grip.as_mut()) {
            let Place::At(spot, Some(lifted)) = self.places[grip.target] else {
                continue;
            };
            if let Spot::Pile(index) = spot {
                let cards = self.position.piles[index].cards.iter();
                let above = cards.skip_while(|&&card| card != lifted).skip(1);
                grip.carries = above.map(Card::to_string).collect();
            }
            let end = |step: &Move| match *step {
                Move::Play { card, to, .. } if card == lifted => self.end(to, card),
                _ => None,
            };
            grip.fits = moves.iter().filter_map(end).collect();
        }
        self.scene.sprites = sprites;
    }

    /// Where a card can be let go: on the top row's places, and anywhere in a pile's column.
    pub(crate) fn zones(&self) -> Vec<Zone> {
        let zone = |(target, place): (usize, &Place)| {
            let Targets { corner, size, .. } = self.targets[target];
            let (corner, size) = match (*place, self.places.get(target + 1)) {
                (Place::At(spot @ Spot::Pile(_), _), Some(&Place::At(next, _))) if next == spot => {
                    return None;
                }
                (Place::At(Spot::Pile(_), _), _) => {
                    ((corner.0, TABLEAU), (CARD.0, self.scene.size.1 - TABLEAU))
                }
                _ => (corner, size),
            };
            Some(Zone {
                corner,
                size,
                target,
            })
        };
        self.places.iter().enumerate().filter_map(zone).collect()
    }

    /// Lets the cards of the waste's fan come from the stock, as far as they were just drawn.
    pub(crate) fn show_draw(&mut self, cards: usize) {
        for card in self.position.waste().iter().rev().take(cards) {
            let id = card.to_string();
            if let Some(sprite) = self.scene.sprites.iter_mut().find(|sprite| sprite.id == id) {
                sprite.via = vec![(0.0, 0.0)];
            }
        }
    }
}

/// A game in progress, with room for the tallest pile that `start` can lead to. The targets are the
/// stock, the waste, the foundations, and then each pile's face-up cards or its vacancy.
pub(crate) fn table<'a>(
    start: &Klondike,
    position: &'a Klondike,
    held: Option<Card>,
) -> Felt<'a, Place> {
    let suits = position.suits.len();
    let columns = position.piles.len().max(3 + suits);
    let backs = start
        .piles
        .iter()
        .map(|pile| pile.face_down)
        .max()
        .unwrap_or(0);
    let height = TABLEAU + backs as f32 * BACK + f32::from(start.ranks - 1) * STRIP + CARD.1;
    let mut felt = Felt::new(position, columns, height);
    felt.talon(held);
    for (suit, column) in position.suits.iter().zip(columns - suits..) {
        let corner = (column as f32 * PITCH, 0.0);
        felt.put(vacancy(corner).showing(suit_sign(suit.card(1))));
        for card in (1..=suit.founded).map(|rank| suit.card(rank)) {
            let sprite = felt.card(card, corner, held == Some(card));
            felt.put(sprite.looking("buried", Some(card) != suit.top()));
        }
        felt.top(corner, Spot::Foundation, suit.top());
    }
    for index in 0..position.piles.len() {
        felt.pile(index, held);
    }
    felt.complete_grips();
    felt.lay_cloth();
    felt
}

/// Every card off the foundations, for the editor. The targets are the piles' cards from the
/// bottom, then the waste and the stock.
pub(crate) fn spread(deal: &Klondike, held: Option<Card>) -> Felt<'_, Card> {
    let columns = deal.piles.len().max(4);
    let mut felt = Felt::new(deal, columns, 0.0);
    for (index, pile) in deal.piles.iter().enumerate() {
        let x = index as f32 * PITCH;
        if pile.cards.is_empty() {
            felt.put(vacancy((x, 0.0)));
        }
        for (height, &card) in pile.cards.iter().enumerate() {
            let corner = (x, height as f32 * STRIP);
            let sprite = felt.card(card, corner, held == Some(card));
            felt.put(sprite.looking("shaded", height < pile.face_down));
            let is_top = height + 1 == pile.cards.len();
            felt.handle(corner, if is_top { CARD } else { (CARD.0, STRIP) }, card);
        }
    }
    let tallest = deal
        .piles
        .iter()
        .map(|pile| pile.cards.len())
        .fold(1, usize::max);
    let mut y = (tallest - 1) as f32 * STRIP + CARD.1;
    let rows = [
        (message!("heading-waste"), deal.waste(), false),
        (message!("heading-stock-in-order"), deal.stock(), true),
    ];
    for (heading, cards, shaded) in rows {
        if cards.is_empty() {
            continue;
        }
        felt.scene.add(Shape::Note {
            at: (0.0, y + 0.35),
            text: heading,
            size: 0.3,
        });
        y += 0.65;
        for row in cards.chunks(columns) {
            for (column, &card) in row.iter().enumerate() {
                let corner = (column as f32 * PITCH, y);
                let size = (CARD.0, ROW - 0.1);
                let sprite = felt.card(card, corner, held == Some(card));
                felt.put(Sprite { size, ..sprite }.looking("shaded", shaded));
                felt.handle(corner, size, card);
            }
            y += ROW;
        }
    }
    felt.scene.size.1 = y;
    felt.lay_cloth();
    felt
}
