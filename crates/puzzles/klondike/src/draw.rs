//! The table as a scene. Every card is shown, with the face-down ones shaded.

use crate::{Card, Klondike, Move, Solution, Spot};
use tokeru_core::scene::{Ink, Point, Scene, Shape};
use tokeru_core::{Message, message};

/// A card's size, the distance between piles, and the strip of a covered card that shows: one row
/// in a terminal.
const CARD: Point = (1.25, 1.5);
const PITCH: f32 = 1.5;
const STRIP: f32 = 0.5;

/// What a picture leaves out or adds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Emphasis {
    /// Whether to hide the cards that a person could not see.
    pub is_fair: bool,
    /// A card to stand out.
    pub marked: Option<Card>,
}

/// The symbol of a card's suit, or its letter if it has none.
pub(crate) fn suit_sign(card: Card) -> char {
    match card.suit() {
        'S' => '♠',
        'C' => '♣',
        'H' => '♥',
        'D' => '♦',
        letter => letter,
    }
}

/// A card as people write it: `10♥`.
pub(crate) fn face(card: Card) -> String {
    let rank = card.to_string()[..1].replace('T', "10");
    format!("{rank}{}", suit_sign(card))
}

/// A place in words.
pub(crate) fn spot(spot: Spot) -> Message {
    match spot {
        Spot::Waste => message!("spot-waste"),
        Spot::Foundation => message!("spot-foundation"),
        Spot::Pile(_) => message!("spot-pile", pile = spot.to_string()),
    }
}

/// A move in words.
pub(crate) fn words(step: Move) -> Message {
    let Move::Play { card, from, to } = step else {
        return message!("move-draw");
    };

    message!(
        "move-card",
        card = face(card),
        from = spot(from),
        to = spot(to),
        notation = step.to_string()
    )
}

/// Moves in lines of at most `width` characters, which `check` reads back.
pub(crate) fn wrapped(moves: &[Move], width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in moves.iter().map(Move::to_string) {
        match lines
            .last_mut()
            .filter(|line| line.len() + word.len() < width)
        {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word),
        }
    }
    lines
}

struct Table<'a> {
    position: &'a Klondike,
    emphasis: Emphasis,
    scene: Scene,
    /// Where the next row starts.
    y: f32,
}

impl Table<'_> {
    fn card(&mut self, card: Option<Card>, corner: Point, height: f32, shaded: bool) {
        let ink = if card.is_none() {
            Ink::Faint
        } else if card == self.emphasis.marked {
            Ink::Accent
        } else {
            Ink::Main
        };
        self.scene.add(Shape::Panel {
            corner,
            size: (CARD.0, height),
            ink,
            shaded,
        });
        if let Some(card) = card.filter(|_| !(shaded && self.emphasis.is_fair)) {
            let ink = if self.position.is_red(card) {
                Ink::Alert
            } else {
                Ink::Main
            };
            self.scene.add(Shape::Text {
                at: (corner.0 + 0.55, corner.1 + STRIP / 2.0),
                text: face(card).into(),
                size: 0.38,
                ink,
            });
        }
    }

    fn note(&mut self, x: f32, text: impl Into<Message>) {
        self.scene.add(Shape::Note {
            at: (x, self.y + STRIP / 2.0),
            text: text.into(),
            size: 0.3,
        });
    }

    /// A heading, and cards in rows across the table.
    fn row(&mut self, heading: Message, cards: &[Option<Card>], shaded: bool) {
        let across = (self.scene.size.0 / PITCH).round() as usize;
        if !cards.is_empty() {
            self.note(0.0, heading);
            self.y += STRIP;
        }
        for row in cards.chunks(across) {
            for (column, &card) in row.iter().enumerate() {
                self.card(card, (column as f32 * PITCH, self.y), STRIP, shaded);
            }
            self.y += STRIP;
        }
    }
}

pub(crate) fn table(position: &Klondike, emphasis: Emphasis, solution: Option<&Solution>) -> Scene {
    let width = position.piles.len().max(7) as f32 * PITCH - (PITCH - CARD.0);
    let mut table = Table {
        position,
        emphasis,
        scene: Scene::new(width, 0.0),
        y: 0.0,
    };
    let all = |cards: &[Card]| cards.iter().copied().map(Some).collect::<Vec<_>>();
    table.row(
        message!("heading-stock", rules = position.rules),
        &all(position.stock()),
        emphasis.is_fair && position.rules.redeals.is_some(),
    );
    table.row(message!("heading-waste"), &all(position.waste()), false);
    let tops: Vec<_> = position.suits.iter().map(|suit| suit.top()).collect();
    table.row(message!("heading-foundations"), &tops, false);
    table.y += STRIP;
    for (index, pile) in position.piles.iter().enumerate() {
        let x = index as f32 * PITCH;
        let top = table.y + STRIP;
        table.note(x + 0.5, (index + 1).to_string());
        if pile.cards.is_empty() {
            table.card(None, (x, top), CARD.1, false);
        }
        for (height, &card) in pile.cards.iter().enumerate() {
            table.card(
                Some(card),
                (x, top + height as f32 * STRIP),
                CARD.1,
                height < pile.face_down,
            );
        }
    }
    let heights = position.piles.iter().map(|pile| pile.cards.len());
    table.y += heights.fold(1, usize::max) as f32 * STRIP + CARD.1;
    let moves = solution.map(Solution::moves).unwrap_or_default();
    for line in wrapped(moves, (width * 5.4) as usize) {
        table.note(0.0, line);
        table.y += STRIP;
    }
    table.scene.size.1 = table.y;
    table.scene
}
