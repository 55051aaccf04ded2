//! The table as a scene. Every card is shown, with the face-down ones shaded.

use crate::{Card, Klondike, Move, Solution, Spot};
use tokeru_core::scene::{Ink, Point, Scene, Shape};

/// A card's size, the distance between piles, and the strip of a covered card that shows: one row in a terminal.
const CARD: Point = (1.25, 1.5);
const PITCH: f32 = 1.5;
const STRIP: f32 = 0.5;

/// What a picture leaves out or adds.
#[derive(Clone, Copy, Default)]
pub(crate) struct View {
    /// Whether to hide the cards that a person could not see.
    pub is_fair: bool,
    /// A card to stand out.
    pub marked: Option<Card>,
}

/// A card as people write it: `10♥`.
pub(crate) fn face(card: Card) -> String {
    let suit = b"SCHD"
        .iter()
        .position(|&suit| suit == card.suit)
        .map_or(card.suit(), |suit| ['♠', '♣', '♥', '♦'][suit]);
    format!("{}{suit}", card.to_string()[..1].replace('T', "10"))
}

/// A move in words.
pub(crate) fn words(step: Move) -> String {
    let spot = |spot: Spot| match spot {
        Spot::Waste => "the waste".to_owned(),
        Spot::Foundation => "its foundation".to_owned(),
        Spot::Pile(_) => format!("pile {spot}"),
    };
    match step {
        Move::Draw => "draw (@)".to_owned(),
        Move::Play { card, from, to } => format!(
            "{} from {} to {} ({step})",
            face(card),
            spot(from),
            spot(to)
        ),
    }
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
    view: View,
    scene: Scene,
    /// Where the next row starts.
    y: f32,
}

impl Table<'_> {
    fn card(&mut self, card: Option<Card>, corner: Point, height: f32, shaded: bool) {
        let ink = if card.is_none() {
            Ink::Faint
        } else if card == self.view.marked {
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
        if let Some(card) = card.filter(|_| !(shaded && self.view.is_fair)) {
            let ink = if self.position.is_red(card) {
                Ink::Alert
            } else {
                Ink::Main
            };
            self.scene.add(Shape::Text {
                at: (corner.0 + 0.55, corner.1 + STRIP / 2.0),
                text: face(card),
                size: 0.38,
                ink,
            });
        }
    }

    fn note(&mut self, x: f32, text: String) {
        self.scene.add(Shape::Note {
            at: (x, self.y + STRIP / 2.0),
            text,
            size: 0.3,
        });
    }

    /// A heading, and cards in rows across the table.
    fn row(&mut self, heading: String, cards: &[Option<Card>], shaded: bool) {
        let across = (self.scene.size.0 / PITCH).round() as usize;
        if !cards.is_empty() {
            self.note(0.0, heading);
            self.y += STRIP;
        }
        for row in cards.chunks(across) {
            row.iter().enumerate().for_each(|(column, &card)| {
                self.card(card, (column as f32 * PITCH, self.y), STRIP, shaded)
            });
            self.y += STRIP;
        }
    }
}

pub(crate) fn table(position: &Klondike, view: View, solution: Option<&Solution>) -> Scene {
    let width = position.piles.len().max(7) as f32 * PITCH - (PITCH - CARD.0);
    let mut table = Table {
        position,
        view,
        scene: Scene::new(width, 0.0),
        y: 0.0,
    };
    let all = |cards: &[Card]| cards.iter().copied().map(Some).collect::<Vec<_>>();
    table.row(
        format!("Stock ({})", position.rules),
        &all(position.stock()),
        view.is_fair && position.rules.redeals.is_some(),
    );
    table.row(
        "Waste, top card last".to_owned(),
        &all(position.waste()),
        false,
    );
    let tops: Vec<_> = position
        .suits
        .iter()
        .map(|suit| {
            (suit.founded > 0).then_some(Card {
                rank: suit.founded,
                suit: suit.letter,
            })
        })
        .collect();
    table.row("Foundations".to_owned(), &tops, false);
    table.y += STRIP;
    for (index, pile) in position.piles.iter().enumerate() {
        let (x, top) = (index as f32 * PITCH, table.y + STRIP);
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
    table.y += position
        .piles
        .iter()
        .map(|pile| pile.cards.len())
        .fold(1, usize::max) as f32
        * STRIP
        + CARD.1;
    for line in wrapped(
        solution.map_or(&[], Solution::moves),
        (width * 5.4) as usize,
    ) {
        table.note(0.0, line);
        table.y += STRIP;
    }
    Scene {
        size: (width, table.y),
        ..table.scene
    }
}
