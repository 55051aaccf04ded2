//! The card table on a screen: cards, and the places that can be tapped.

use crate::draw::face;
use crate::{Card, Klondike, Spot};
use tokeru_core::play::Targets;
use tokeru_core::scene::{Ink, Point, Scene, Shape};

pub(super) const CARD: Point = (1.2, 1.6);
/// The distance between piles.
pub(super) const PITCH: f32 = 1.35;
/// The strip that shows of a covered card: face up, face down, and in the waste's fan.
pub(super) const STRIP: f32 = 0.48;
const BACK: f32 = 0.16;
const FAN: f32 = 0.67;
/// Where the piles start.
const TABLEAU: f32 = CARD.1 + 0.4;

/// What a target stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Stock,
    /// A spot, with the card that a tap picks up.
    At(Spot, Option<Card>),
}

/// A picture with its targets, each of which stands for a `T`.
pub(super) struct Felt<'a, T> {
    position: &'a Klondike,
    pub scene: Scene,
    pub targets: Vec<Targets>,
    pub places: Vec<T>,
}

fn sign(card: Card) -> String {
    face(card).chars().last().into_iter().collect()
}

impl<'a, T> Felt<'a, T> {
    pub fn new(position: &'a Klondike, columns: usize, height: f32) -> Self {
        let scene = Scene::new(columns as f32 * PITCH - (PITCH - CARD.0), height);
        Self {
            position,
            scene,
            targets: Vec::new(),
            places: Vec::new(),
        }
    }

    pub fn target(&mut self, corner: Point, size: Point, place: T) {
        self.targets.push(Targets::one(corner, size));
        self.places.push(place);
    }

    fn text(&mut self, at: Point, text: String, size: f32, ink: Ink) {
        self.scene.add(Shape::Text {
            at,
            text,
            size,
            ink,
        });
    }

    fn ink(&self, card: Card) -> Ink {
        if self.position.is_red(card) {
            Ink::Alert
        } else {
            Ink::Main
        }
    }

    /// A plate with a card's name at its top.
    pub fn plate(&mut self, card: Card, corner: Point, height: f32, shaded: bool, is_held: bool) {
        let ink = if is_held { Ink::Accent } else { Ink::Main };
        self.scene.add(Shape::Panel {
            corner,
            size: (CARD.0, height),
            ink,
            shaded,
        });
        self.text(
            (corner.0 + CARD.0 / 2.0, corner.1 + 0.27),
            face(card),
            0.4,
            self.ink(card),
        );
    }

    /// A whole card. A red suit that has only a letter gets a ring.
    pub fn card(&mut self, card: Card, corner: Point, is_held: bool) {
        self.plate(card, corner, CARD.1, false, is_held);
        let (at, ink) = ((corner.0 + CARD.0 / 2.0, corner.1 + 1.02), self.ink(card));
        self.text(at, sign(card), 0.75, ink);
        self.scene.shapes.extend(
            (ink == Ink::Alert && sign(card).is_ascii()).then_some(Shape::Ring { at, ink }),
        );
    }

    fn back(&mut self, corner: Point) {
        self.scene.add(Shape::Panel {
            corner,
            size: CARD,
            ink: Ink::Main,
            shaded: true,
        });
        let (corner, size) = (
            (corner.0 + 0.08, corner.1 + 0.09),
            (CARD.0 - 0.16, CARD.1 - 0.18),
        );
        self.scene.add(Shape::Swatch {
            corner,
            size,
            rgb: [0x4a, 0x7f, 0xb5],
            sign: None,
        });
    }

    pub fn vacancy(&mut self, corner: Point, text: String) {
        self.scene.add(Shape::Panel {
            corner,
            size: CARD,
            ink: Ink::Faint,
            shaded: true,
        });
        if !text.is_empty() {
            self.text(
                (corner.0 + CARD.0 / 2.0, corner.1 + CARD.1 / 2.0),
                text,
                0.6,
                Ink::Faint,
            );
        }
    }
}

impl Felt<'_, Place> {
    fn talon(&mut self, held: Option<Card>) {
        let position = self.position;
        match position.stock().len() {
            0 if position.talon.is_empty() || position.rules.redeals == Some(0) => {
                self.vacancy((0.0, 0.0), "×".into())
            }
            0 => self.vacancy((0.0, 0.0), "↻".into()),
            cards => {
                self.back((0.0, 0.0));
                self.scene.add(Shape::Panel {
                    corner: (0.25, 0.52),
                    size: (0.7, 0.56),
                    ink: Ink::Main,
                    shaded: false,
                });
                self.text(
                    (CARD.0 / 2.0, CARD.1 / 2.0),
                    cards.to_string(),
                    0.34,
                    Ink::Main,
                );
            }
        }
        self.target((0.0, 0.0), CARD, Place::Stock);
        let waste = position.waste();
        let (fan, mut x) = (
            &waste[waste.len().saturating_sub(position.rules.draw.into())..],
            PITCH,
        );
        if let Some((&top, covered)) = fan.split_last() {
            for &card in covered {
                self.scene.add(Shape::Panel {
                    corner: (x, 0.0),
                    size: CARD,
                    ink: Ink::Main,
                    shaded: false,
                });
                self.text((x + FAN / 2.0, 0.27), face(card), 0.28, self.ink(card));
                x += FAN;
            }
            self.card(top, (x, 0.0), held == Some(top));
        } else {
            self.vacancy((x, 0.0), String::new());
        }
        self.target(
            (x, 0.0),
            CARD,
            Place::At(Spot::Waste, waste.last().copied()),
        );
    }

    fn pile(&mut self, index: usize, held: Option<Card>) {
        let (pile, spot) = (&self.position.piles[index], Spot::Pile(index));
        let (x, mut y, mut is_held) = (index as f32 * PITCH, TABLEAU, false);
        self.text(
            (x + CARD.0 / 2.0, y - 0.16),
            spot.to_string(),
            0.22,
            Ink::Faint,
        );
        if pile.cards.is_empty() {
            self.vacancy((x, y), String::new());
            self.target((x, y), CARD, Place::At(spot, None));
        }
        for (height, &card) in pile.cards.iter().enumerate() {
            is_held |= held == Some(card);
            if height < pile.face_down {
                self.back((x, y));
                y += BACK;
            } else if height + 1 < pile.cards.len() {
                self.plate(card, (x, y), CARD.1, false, is_held);
                self.target((x, y), (CARD.0, STRIP), Place::At(spot, Some(card)));
                y += STRIP;
            } else {
                self.card(card, (x, y), is_held);
                self.target((x, y), CARD, Place::At(spot, Some(card)));
            }
        }
    }
}

/// A game in progress, with room for the tallest pile that `start` can lead to. The targets are the stock, the waste,
/// the foundations, and then each pile's face-up cards or its vacancy.
pub(super) fn table<'a>(
    start: &Klondike,
    position: &'a Klondike,
    held: Option<Card>,
) -> Felt<'a, Place> {
    let (columns, suits) = (
        position.piles.len().max(3 + position.suits.len()),
        position.suits.len(),
    );
    let backs = start
        .piles
        .iter()
        .map(|pile| pile.face_down)
        .max()
        .unwrap_or(0) as f32
        * BACK;
    let mut felt = Felt::new(
        position,
        columns,
        TABLEAU + backs + f32::from(start.ranks - 1) * STRIP + CARD.1,
    );
    felt.talon(held);
    for (suit, column) in position.suits.iter().zip(columns - suits..) {
        let (corner, ace) = (
            (column as f32 * PITCH, 0.0),
            Card {
                rank: 1,
                suit: suit.letter,
            },
        );
        let top = (suit.founded > 0).then_some(Card {
            rank: suit.founded,
            ..ace
        });
        match top {
            Some(card) => felt.card(card, corner, held == top),
            None => felt.vacancy(corner, sign(ace)),
        }
        felt.target(corner, CARD, Place::At(Spot::Foundation, top));
    }
    (0..position.piles.len()).for_each(|index| felt.pile(index, held));
    felt
}
