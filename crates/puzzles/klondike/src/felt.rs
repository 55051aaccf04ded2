//! The card table on a screen: cards, and the places that can be tapped.

use crate::draw::{face, suit_sign};
use crate::{Card, Klondike, Spot};
use tokeru_core::play::Targets;
use tokeru_core::scene::{Ink, Point, Scene, Shape};
use tokeru_core::{Message, message};

const CARD: Point = (1.2, 1.6);
/// The distance between piles.
const PITCH: f32 = 1.35;
/// The strip that shows of a covered card: face up, face down, and in the waste's fan.
const STRIP: f32 = 0.48;
const BACK: f32 = 0.16;
const FAN: f32 = 0.67;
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

    fn text(&mut self, at: Point, text: impl Into<Message>, size: f32, ink: Ink) {
        self.scene.add(Shape::Text {
            at,
            text: text.into(),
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
    fn plate(&mut self, card: Card, corner: Point, height: f32, shaded: bool, is_held: bool) {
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
    fn card(&mut self, card: Card, corner: Point, is_held: bool) {
        self.plate(card, corner, CARD.1, false, is_held);
        let at = (corner.0 + CARD.0 / 2.0, corner.1 + 1.02);
        let ink = self.ink(card);
        self.text(at, suit_sign(card), 0.75, ink);
        if ink == Ink::Alert && suit_sign(card).is_ascii() {
            self.scene.add(Shape::Ring { at, ink });
        }
    }

    fn back(&mut self, corner: Point) {
        self.scene.add(Shape::Panel {
            corner,
            size: CARD,
            ink: Ink::Main,
            shaded: true,
        });
        self.scene.add(Shape::Swatch {
            corner: (corner.0 + 0.08, corner.1 + 0.09),
            size: (CARD.0 - 0.16, CARD.1 - 0.18),
            rgb: [0x4a, 0x7f, 0xb5],
            sign: None,
        });
    }

    fn vacancy(&mut self, corner: Point, sign: Option<char>) {
        self.scene.add(Shape::Panel {
            corner,
            size: CARD,
            ink: Ink::Faint,
            shaded: true,
        });
        if let Some(sign) = sign {
            let centre = (corner.0 + CARD.0 / 2.0, corner.1 + CARD.1 / 2.0);
            self.text(centre, sign, 0.6, Ink::Faint);
        }
    }
}

impl Felt<'_, Place> {
    fn talon(&mut self, held: Option<Card>) {
        let position = self.position;
        match position.stock().len() {
            0 if position.talon.is_empty() || position.rules.redeals == Some(0) => {
                self.vacancy((0.0, 0.0), Some('×'))
            }
            0 => self.vacancy((0.0, 0.0), Some('↻')),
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
        let fan = &waste[waste.len().saturating_sub(position.rules.draw.into())..];
        let mut x = PITCH;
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
            self.vacancy((x, 0.0), None);
        }
        self.target(
            (x, 0.0),
            CARD,
            Place::At(Spot::Waste, waste.last().copied()),
        );
    }

    fn pile(&mut self, index: usize, held: Option<Card>) {
        let pile = &self.position.piles[index];
        let spot = Spot::Pile(index);
        let x = index as f32 * PITCH;
        let mut y = TABLEAU;
        let mut is_held = false;
        self.text(
            (x + CARD.0 / 2.0, y - 0.16),
            spot.to_string(),
            0.22,
            Ink::Faint,
        );
        if pile.cards.is_empty() {
            self.vacancy((x, y), None);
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
        match suit.top() {
            Some(card) => felt.card(card, corner, held == Some(card)),
            None => felt.vacancy(corner, Some(suit_sign(suit.card(1)))),
        }
        felt.target(corner, CARD, Place::At(Spot::Foundation, suit.top()));
    }
    for index in 0..position.piles.len() {
        felt.pile(index, held);
    }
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
            felt.vacancy((x, 0.0), None);
        }
        for (height, &card) in pile.cards.iter().enumerate() {
            let corner = (x, height as f32 * STRIP);
            let is_held = held == Some(card);
            if height + 1 < pile.cards.len() {
                felt.plate(card, corner, CARD.1, height < pile.face_down, is_held);
                felt.target(corner, (CARD.0, STRIP), card);
            } else {
                felt.card(card, corner, is_held);
                felt.target(corner, CARD, card);
            }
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
                felt.plate(card, corner, ROW - 0.1, shaded, held == Some(card));
                felt.target(corner, (CARD.0, ROW - 0.1), card);
            }
            y += ROW;
        }
    }
    felt.scene.size.1 = y;
    felt
}
