//! Yajilin's clues, and how words and links hold them.

use tokeru_core::{InputError, malformed};
use tokeru_pencil::code::{Code, Flaw, Reader, Run, write_runs};
use tokeru_pencil::{BLANK, Board, Direction, Field, Tokens};

/// The greatest number that a link can hold.
const MOST: u32 = 0xfff;

/// The signs of each direction, in the order of [`Direction::ALL`]. The first is written.
const SIGNS: [&str; 4] = ["^↑uU", ">→rR", "v↓dD", "<←lL"];

/// The directions as links number them, from 1.
const IN_LINKS: [Direction; 4] = [
    Direction::Up,
    Direction::Down,
    Direction::Left,
    Direction::Right,
];

/// A clue with an arrow. One without is [`BLANK`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// Where it points.
    pub way: Direction,
    /// The number of shaded cells that way, unless it shows `?`.
    pub number: Option<u32>,
}

impl Arrow {
    /// The arrow of a clue, if it has one.
    pub fn of(clue: u32) -> Option<Self> {
        (clue != BLANK).then(|| Self {
            way: Direction::ALL[clue as usize % 4],
            number: (clue / 4).checked_sub(1),
        })
    }

    /// The arrow as a board holds it.
    pub fn clue(self) -> u32 {
        let number = self.number.map_or(0, |number| number.min(MOST + 1) + 1);
        4 * number + self.way as u32
    }

    pub(super) fn label(self) -> String {
        self.number
            .map_or("?".to_owned(), |number| number.to_string())
    }
}

pub(super) const WORDS: Tokens = Tokens::Words {
    read: read_word,
    write: write_word,
    examples: "2> 0^ 1v 3< ?",
};

fn read_word(word: &str) -> Option<u32> {
    if matches!(word, "?" | "#") {
        return Some(BLANK);
    }
    let (at, sign) = word.char_indices().next_back()?;
    let way = Direction::ALL[SIGNS.iter().position(|signs| signs.contains(sign))?];
    let number = match &word[..at] {
        "?" => None,
        signed if signed.starts_with('+') => return None,
        digits => Some(digits.parse().ok().filter(|&number| number <= MOST)?),
    };
    Some(Arrow { way, number }.clue())
}

fn write_word(clue: u32) -> String {
    match Arrow::of(clue) {
        Some(arrow) => arrow.label() + &SIGNS[arrow.way as usize][..1],
        None => "?".to_owned(),
    }
}

/// A clue is its direction, or 0 for none, and then a digit in base 16 or `.`. With 5 added to the
/// direction there are two digits, and after `-` three. `+` is a blank clue too, and `a` to `z` are
/// 1 to 26 empty cells.
pub(super) const CODE: Code = Code {
    read: |reader, board, fields| reader.fill(board, fields, read_run),
    write: write_link,
};

fn read_run(reader: &mut Reader) -> Result<Run, Flaw> {
    let (way, digits) = match reader.sign()? {
        '+' => return Ok(Run::clue(BLANK)),
        letter @ 'a'..='z' => return Ok(Run::gap(letter as usize - 'a' as usize + 1)),
        digit @ '0'..='4' => (digit as u32 - '0' as u32, 1),
        digit @ '5'..='9' => (digit as u32 - '5' as u32, 2),
        '-' => (reader.digits(1, 5)?, 3),
        _ => return Err(reader.stray()),
    };
    let number = if digits == 1 && reader.take('.') {
        None
    } else {
        Some(reader.digits(digits, 16)?)
    };
    match (way.checked_sub(1), number) {
        (None, None) => Ok(Run::clue(BLANK)),
        (None, Some(number)) => Err(reader.error(no_arrow(number))),
        (Some(way), _) => {
            let way = IN_LINKS[way as usize];
            Ok(Run::clue(Arrow { way, number }.clue()))
        }
    }
}

fn no_arrow(number: u32) -> InputError {
    malformed!("yajilin-no-arrow", number)
}

fn write_link(link: &mut String, board: &Board, fields: &[Field]) {
    write_runs(link, board.clues(&fields[0]), 'a', |link, clue| {
        let Some(Arrow { way, number }) = Arrow::of(clue) else {
            return link.push_str("0.");
        };
        let way = 1 + IN_LINKS.iter().take_while(|&&other| other != way).count();
        *link += &match number {
            None => format!("{way}."),
            Some(number @ ..16) => format!("{way}{number:x}"),
            Some(number @ ..256) => format!("{}{number:x}", way + 5),
            Some(number) => format!("-{way}{number:x}"),
        };
    });
}
