//! Standard deals that fit in a word: `pysolfc:N`, `msN`, `greenfelt:N`, links to Green Felt, and
//! the 156 digits of ShootMe's solvers.

use crate::{Card, Klondike, Rules};
use rand_mt::Mt;
use std::collections::HashSet;
use tokeru_core::{Entry, InputError, message};
use tokeru_text::{Line, narrow, quoted};

/// The suits in the order of ShootMe's digits, of Greenfelt's deck, and of Microsoft's.
const BRIDGE_ORDER: &[u8; 4] = b"CDHS";
/// Three for each card.
const DIGITS: usize = 156;
/// No id, link or deal in digits is longer, even in full-width characters with spaces between.
const LONGEST_LINE: usize = 2000;
/// PySolFC shuffles the games below this number with Microsoft's generator.
const FIRST_OWN_GAME: u128 = 32_000;
const LAST_MICROSOFT_GAME: u128 = (1 << 33) - 1;

fn plain(text: &str) -> String {
    text.chars()
        .take(LONGEST_LINE)
        .map(narrow)
        .filter(|&c| !c.is_whitespace() && c != '"')
        .collect::<String>()
        .to_ascii_lowercase()
}

/// Whether a line is `pysolfc:` or `greenfelt:` and anything more, or `ms` and a number.
pub(super) fn is_id(line: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let has_name = || {
        let text = plain(line);
        text.starts_with("pysolfc:") || text.starts_with("greenfelt:")
    };
    line.trim().strip_prefix("ms").is_some_and(is_number)
        || line.contains([':', '：']) && has_name()
}

/// What follows `greenfelt.net/klondike` in a link.
fn after_green_felt(link: &str) -> Option<&str> {
    let link = link.trim_matches(['<', '>']);
    let address = link
        .strip_prefix("https://")
        .or(link.strip_prefix("http://"));
    let address = address.unwrap_or(link).trim_start_matches("www.");
    address.strip_prefix("greenfelt.net/klondike")
}

pub(super) fn is_link(link: &str) -> bool {
    // Without a query it is a link to the site, and not to a deal.
    link.contains('?') && after_green_felt(&plain(link)).is_some()
}

/// The card that three digits stand for.
fn card_in_digits(digits: &[u8]) -> Option<Card> {
    let &[tens @ b'0'..=b'1', units @ b'0'..=b'9', suit @ b'1'..=b'4'] = digits else {
        return None;
    };
    let rank = 10 * (tens - b'0') + (units - b'0');
    let suit = BRIDGE_ORDER[usize::from(suit - b'1')];
    (1..=13).contains(&rank).then_some(Card { rank, suit })
}

/// Whether a line is all digits, and most of them are different cards.
pub(super) fn is_in_digits(line: &str) -> bool {
    let is_sign = |c: char| c.is_ascii_digit() || c.is_whitespace() || c == '"';
    if !(45..LONGEST_LINE).contains(&line.len()) || !line.chars().map(narrow).all(is_sign) {
        return false;
    }
    let text = plain(line);
    // After a lost or doubled digit, the cards are in step with the end of the line.
    let triples = text.as_bytes().chunks(3).chain(text.as_bytes().rchunks(3));
    let cards: HashSet<Card> = triples.filter_map(card_in_digits).collect();
    cards.len() >= 12 && 4 * cards.len() >= text.len().min(DIGITS)
}

pub(super) fn is_numbered(line: &Line) -> bool {
    is_id(line.text) || is_link(line.text) || is_in_digits(line.text)
}

/// The id and the rules of a link to Green Felt, from its part after `klondike`.
fn read_link(line: &Line, rest: &str, mut rules: Rules) -> Result<(String, Rules), InputError> {
    let wrong = || line.error(1, message!("not-a-green-felt-deal"));
    let (variant, query) = rest.split_once('?').ok_or_else(wrong)?;
    match variant.trim_end_matches('/') {
        "" => {}
        "3" => rules.draw = 3,
        _ => return Err(wrong()),
    }
    let mut parameters = query.split(['&', ';', '#']);
    let game = parameters.find_map(|parameter| parameter.strip_prefix("game="));
    Ok((format!("greenfelt:{}", game.ok_or_else(wrong)?), rules))
}

/// A game's number without the `#` and the hyphens with which PySolFC shows a long one.
fn ungrouped(number: &str) -> String {
    let number = number.strip_prefix('#').unwrap_or(number);
    if number.split('-').all(|group| group.len() == 5) {
        number.replace('-', "")
    } else {
        number.to_owned()
    }
}

pub(super) fn read(line: &Line, rules: Rules) -> Result<Entry<Klondike>, InputError> {
    let text = plain(line.text);
    let (text, rules) = match after_green_felt(&text) {
        Some(rest) => read_link(line, rest, rules)?,
        None if text.starts_with("ms") && is_id(&text) => (format!("pysolfc:{text}"), rules),
        None => (text, rules),
    };
    let number = |digits: &str, least: u128, most: u128| match ungrouped(digits).parse() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ => Err(line.error(
            1,
            message!("not-a-game-number", text = quoted(digits), least, most),
        )),
    };
    let (piles, stock) = match text.split_once(':') {
        Some(("pysolfc", name)) => as_pysolfc_deals(match name.strip_prefix("ms") {
            Some(digits) => microsoft(number(digits, 1, LAST_MICROSOFT_GAME)? as u64),
            None => pysolfc(number(name, 1, 10u128.pow(20) - 1)?),
        }),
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
    let length = text.chars().count();
    if length != DIGITS && text.bytes().all(|b| b.is_ascii_digit()) {
        return Err(line.error(1, message!("not-a-deck-in-digits", length)));
    } else if length != DIGITS || !text.is_ascii() {
        return Err(line.error(1, message!("not-a-numbered-deal", length)));
    }
    let card = |start: usize| {
        let digits = &text[start..start + 3];
        let wrong = || {
            line.error(
                start + 1,
                message!("not-a-card-in-digits", text = quoted(digits)),
            )
        };
        card_in_digits(digits.as_bytes()).ok_or_else(wrong)
    };
    (0..DIGITS).step_by(3).map(card).collect()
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

/// Microsoft's shuffle, with FreeCell Pro's extension to numbers of 32 and 33 bits.
fn microsoft(number: u64) -> Vec<Card> {
    let mut cards = suit_by_suit(BRIDGE_ORDER);
    cards.sort_by_key(|card| card.rank);
    let mut state = number as u32;
    for last in (1..52).rev() {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        let high = state >> 16;
        let random = match number >> 31 {
            0 => high & 0x7fff,
            1 => high | 0x8000,
            _ => high + 1,
        };
        cards.swap(last, random as usize % (last + 1));
    }
    cards
}

/// PySolFC's shuffle, which from `FIRST_OWN_GAME` on is that of Python's `random`.
fn pysolfc(number: u128) -> Vec<Card> {
    if number < FIRST_OWN_GAME {
        return microsoft(number as u64);
    }
    let mut cards = suit_by_suit(b"CSHD");
    let mut twister =
        Mt::new_with_key((0..=number.ilog2() / 32).map(|word| (number >> (32 * word)) as u32));
    for last in (1..52).rev() {
        let fraction = (f64::from(twister.next_u32() >> 5) * 67_108_864.0
            + f64::from(twister.next_u32() >> 6))
            / 9_007_199_254_740_992.0;
        cards.swap(last, (fraction * (last + 1) as f64) as usize);
    }
    cards
}

/// The face-down cards go in rows from the right, and then one face-up card on every pile.
fn as_pysolfc_deals(mut cards: Vec<Card>) -> (Vec<Vec<Card>>, Vec<Card>) {
    let mut piles = vec![Vec::new(); 7];
    for leftmost in [1, 2, 3, 4, 5, 6, 0] {
        for pile in piles[leftmost..].iter_mut().rev() {
            pile.push(cards.pop().expect("a deck has more than 28 cards"));
        }
    }
    cards.reverse();
    (piles, cards)
}
