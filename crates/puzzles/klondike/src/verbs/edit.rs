//! The editor of deals. Cards only change places, so the deck stays whole.

use super::felt::{CARD, Felt, PITCH, STRIP};
use super::play::{held, hold};
use crate::{Card, Klondike, Pile};
use tokeru_core::play::{Button, Drag, Gesture, Sitting, View};
use tokeru_core::scene::Shape;
use tokeru_core::{Entry, Rng};

const HELP: &str =
    "Tap two cards, or drag one to the other, to swap them. Shaded cards are face down.";
const DRAWS: [&str; 3] = ["draw-1", "draw-2", "draw-3"];
/// The distance between the rows of the stock.
const ROW: f32 = 0.66;

/// Every card off the foundations. The targets are the piles' cards from the bottom, then the waste and the stock.
fn spread(deal: &Klondike, held: Option<Card>) -> Felt<'_, Card> {
    let columns = deal.piles.len().max(4);
    let mut felt = Felt::new(deal, columns, 0.0);
    for (index, pile) in deal.piles.iter().enumerate() {
        let x = index as f32 * PITCH;
        if pile.cards.is_empty() {
            felt.vacancy((x, 0.0), String::new());
        }
        for (height, &card) in pile.cards.iter().enumerate() {
            let corner = (x, height as f32 * STRIP);
            if height + 1 < pile.cards.len() {
                felt.plate(
                    card,
                    corner,
                    CARD.1,
                    height < pile.face_down,
                    held == Some(card),
                );
                felt.target(corner, (CARD.0, STRIP), card);
            } else {
                felt.card(card, corner, held == Some(card));
                felt.target(corner, CARD, card);
            }
        }
    }
    let mut y = deal
        .piles
        .iter()
        .map(|pile| pile.cards.len().saturating_sub(1))
        .max()
        .unwrap_or(0) as f32
        * STRIP;
    y += CARD.1;
    let rows = [
        ("Waste, top card last", deal.waste(), false),
        ("Stock, in the order of drawing", deal.stock(), true),
    ];
    for (heading, cards, shaded) in rows.into_iter().filter(|row| !row.1.is_empty()) {
        felt.scene.add(Shape::Note {
            at: (0.0, y + 0.35),
            text: heading.to_owned(),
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

/// The cards in the order of the targets.
fn cards(deal: &mut Klondike) -> Vec<&mut Card> {
    deal.piles
        .iter_mut()
        .flat_map(|pile| &mut pile.cards)
        .chain(&mut deal.talon)
        .collect()
}

/// The present order is the seed. Only the top cards stay face up.
fn shuffle(deal: &mut Klondike) {
    let mut order: Vec<Card> = cards(deal).into_iter().map(|card| *card).collect();
    let mix = |seed: u64, card: &Card| {
        seed.wrapping_mul(1009)
            .wrapping_add(u64::from(card.suit) * 13 + u64::from(card.rank))
    };
    Rng::new(order.iter().fold(0, mix), 0).shuffle(&mut order);
    cards(deal)
        .into_iter()
        .zip(order)
        .for_each(|(place, card)| *place = card);
    deal.piles
        .iter_mut()
        .for_each(|pile| *pile = Pile::dealt(std::mem::take(&mut pile.cards)));
}

pub(super) fn act(sitting: &mut Sitting, mut deal: Klondike, gesture: &Gesture) -> View {
    let (mut edited, order) = (deal.clone(), spread(&deal, None).places);
    let mut held = held(sitting).filter(|card| order.contains(card));
    match gesture {
        Gesture::Tap { target, .. } => match (held.take(), order.get(*target).copied()) {
            (Some(one), Some(other)) => {
                let pair = cards(&mut edited)
                    .into_iter()
                    .filter(|card| [one, other].contains(card));
                pair.for_each(|card| *card = if *card == one { other } else { one });
            }
            (_, card) => held = card,
        },
        Gesture::Button { id, .. } if id == "shuffle" => {
            shuffle(&mut edited);
            held = None;
        }
        Gesture::Button { id, .. } => {
            edited.rules.draw = DRAWS
                .iter()
                .zip(1..)
                .find(|draw| draw.0 == id)
                .map_or(deal.rules.draw, |draw| draw.1);
        }
        _ => {}
    }
    let mut message = String::new();
    if edited != deal {
        edited.progress.clear();
        match Entry::<Klondike>::from_record(&Entry::new(edited).to_record()) {
            Ok(entry) => {
                deal = entry.puzzle;
                sitting.store(&deal);
            }
            Err(error) => message = format!("Not allowed: {}.", error.message()),
        }
    }
    hold(sitting, held);
    let draw = |(id, cards): (&&str, u8)| {
        Button::new(*id, format!("Draw {cards} at a time"), &cards.to_string())
            .on(deal.rules.draw == cards)
    };
    let buttons = vec![
        DRAWS.iter().zip(1..).map(draw).collect(),
        vec![Button::new("shuffle", "Shuffle", "s")],
    ];
    let felt = spread(&deal, held);
    View {
        targets: felt.targets,
        drag: Drag::Drop,
        buttons,
        message,
        ..View::new(felt.scene, HELP)
    }
}
