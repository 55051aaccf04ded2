//! Standard deals that fit in a word: `pysolfc:N`, `greenfelt:N`, and the 156 digits of ShootMe's
//! solvers.

use crate::{Card, Klondike, Rules};
use rand_mt::Mt;
use tokeru_core::{Entry, InputError, message};
use tokeru_text::{Line, narrow, quoted};

/// The suits in the order of ShootMe's digits, of Greenfelt's deck, and of Microsoft's.
const BRIDGE_ORDER: &[u8; 4] = b"CDHS";

fn plain(line: &Line) -> String {
    line.text
        .chars()
        .map(narrow)
        .filter(|&c| !c.is_whitespace() && c != '"')
        .collect::<String>()
        .to_ascii_lowercase()
}

pub(super) fn is_numbered(line: &Line) -> bool {
    let text = plain(line);
    // Three digits a card: 0 or 1, any digit, and 1 to 4. A row of Slitherlink clues has no digit
    // above 4.
    let is_digits = (100..200).contains(&text.len())
        && text.bytes().all(|b| b.is_ascii_digit())
        && text.starts_with(['0', '1'])
        && text.contains('7');
    is_digits || text.starts_with("pysolfc:") || text.starts_with("greenfelt:")
}

pub(super) fn read(line: &Line, rules: Rules) -> Result<Entry<Klondike>, InputError> {
    let text = plain(line);
    let number = |digits: &str, least: u128, most: u128| match digits.parse() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ => Err(line.error(
            1,
            message!("not-a-game-number", text = quoted(digits), least, most),
        )),
    };
    let (piles, stock) = match text.split_once(':') {
        Some(("pysolfc", digits)) => pysolfc(number(digits, 1, 10u128.pow(20) - 1)?),
        Some(("greenfelt", digits)) => {
            by_rows(greenfelt(number(digits, 0, u32::MAX.into())? as u64))
        }
        _ => by_rows(digits(line, &text)?),
    };
    let mut entry =
        Entry::new(Klondike::deal(piles, stock, rules).map_err(|error| error.at(line.number, 1))?);
    if text.contains(':') {
        entry.label.set("id", text);
    }
    Ok(entry)
}

fn suit_by_suit(suits: &[u8; 4]) -> Vec<Card> {
    suits
        .iter()
        .flat_map(|&suit| (1..=13).map(move |rank| Card { rank, suit }))
        .collect()
}

/// The pile and the height of each of the first 28 cards, when they are dealt row by row.
fn row_order() -> impl Iterator<Item = (usize, usize)> {
    (0..7).flat_map(|row| (row..7).map(move |pile| (pile, row)))
}

fn by_rows(cards: Vec<Card>) -> (Vec<Vec<Card>>, Vec<Card>) {
    let mut piles = vec![Vec::new(); 7];
    for ((pile, _), &card) in row_order().zip(&cards) {
        piles[pile].push(card);
    }
    (piles, cards[28..].to_vec())
}

fn digits(line: &Line, text: &str) -> Result<Vec<Card>, InputError> {
    if text.len() != 156 || !text.is_ascii() {
        let length = text.chars().count();
        return Err(line.error(1, message!("not-a-numbered-deal", length)));
    }
    let card = |start: usize| {
        let rank = text[start..start + 2]
            .parse()
            .ok()
            .filter(|rank| (1..=13).contains(rank));
        let suit = BRIDGE_ORDER.get(usize::from(text.as_bytes()[start + 2].wrapping_sub(b'1')));
        let wrong = || {
            let text = quoted(&text[start..start + 3]);
            line.error(start + 1, message!("not-a-card-in-digits", text))
        };
        rank.zip(suit)
            .map(|(rank, &suit)| Card { rank, suit })
            .ok_or_else(wrong)
    };
    (0..156).step_by(3).map(card).collect()
}

pub(super) fn write_digits(position: &Klondike) -> String {
    let cards = row_order()
        .map(|(pile, row)| &position.piles[pile].cards[row])
        .chain(position.stock());
    let digits = |card: &Card| {
        let earlier = BRIDGE_ORDER.iter().take_while(|&&suit| suit != card.suit);
        format!("{:02}{}", card.rank, 1 + earlier.count())
    };
    cards.map(digits).collect::<String>() + "\n"
}

/// Seven passes of swaps under Park and Miller's generator, dealt from the end.
fn greenfelt(mut seed: u64) -> Vec<Card> {
    let mut cards = suit_by_suit(BRIDGE_ORDER);
    for place in (0..52).cycle().take(7 * 52) {
        seed = seed * 16_807 % 0x7fff_ffff;
        cards.swap(place, (seed % 52) as usize);
    }
    cards.reverse();
    cards
}

/// Games up to 32,000 are shuffled by Microsoft's generator, and the rest by Python's `random`.
fn pysolfc(number: u128) -> (Vec<Vec<Card>>, Vec<Card>) {
    let mut cards = suit_by_suit(b"CSHD");
    if number <= 32_000 {
        cards.sort_by_key(|card| (card.rank, card.suit));
        let mut state = number as u32;
        for last in (1..52).rev() {
            state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
            cards.swap(last, (state >> 16 & 0x7fff) as usize % (last + 1));
        }
    } else {
        let mut twister =
            Mt::new_with_key((0..=number.ilog2() / 32).map(|word| (number >> (32 * word)) as u32));
        for last in (1..52).rev() {
            let fraction = (f64::from(twister.next_u32() >> 5) * 67_108_864.0
                + f64::from(twister.next_u32() >> 6))
                / 9_007_199_254_740_992.0;
            cards.swap(last, (fraction * (last + 1) as f64) as usize);
        }
    }
    // The face-down cards go in rows from the right, and then one face-up card on every pile.
    let mut piles = vec![Vec::new(); 7];
    for leftmost in [1, 2, 3, 4, 5, 6, 0] {
        for pile in piles[leftmost..].iter_mut().rev() {
            pile.push(cards.pop().expect("a deck has more than 28 cards"));
        }
    }
    cards.reverse();
    (piles, cards)
}
