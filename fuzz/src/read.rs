//! Every parser in one target. The first byte picks the parser, and the rest is its input.
#![no_main]

use tokeru_core::json::Record;
use tokeru_core::{Budget, Check, Entry, Puzzle};
use tokeru_puyo_versus::{Replay, Weights, duel};
use tokeru_service::input::{Item, Puzzles, ReadOptions};

/// Parts a puzzle from an answer to it.
const ANSWER: &str = "\n~~\n";

/// The parsers, from the byte `a` on. `seed` has the same order.
const PARSERS: [fn(&[u8]); 18] = [
    checked::<tokeru_cryptarithm::Cryptarithm>,
    checked::<tokeru_klondike::Klondike>,
    checked::<tokeru_nonogram::Nonogram>,
    checked::<tokeru_puyo::Puyo>,
    checked::<tokeru_queens::Queens>,
    checked::<tokeru_sliding::Sliding>,
    checked::<tokeru_slitherlink::Slitherlink>,
    checked::<tokeru_sokoban::Sokoban>,
    checked::<tokeru_sudoku::Sudoku>,
    |bytes| drop(entries::<Replay>(&text(bytes))),
    layouts,
    |bytes| drop(tokeru_cryptarithm::Generator::from_words(&text(bytes))),
    weights,
    frames,
    |bytes| {
        drop(tokeru_nonogram::Picture::from_png(bytes, None, 3).map(|picture| picture.puzzle()))
    },
    checkpoint,
    any_kind,
    genre,
];

macro_rules! genres {
    ($($module:ident::$genre:ident,)*) => {
        const GENRES: &[fn(&[u8])] = &[$(
            checked::<tokeru::pencil::Pencil<tokeru_genres::$module::$genre>>,
        )*];
    };
}

tokeru_genres::with_genres!(genres);

/// Every pencil genre reads the same bytes, of which most give up at the first line.
fn genre(bytes: &[u8]) {
    for parse in GENRES {
        parse(bytes);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [choice, rest @ ..] = bytes {
        PARSERS[usize::from(choice.wrapping_sub(b'a')) % PARSERS.len()](rest);
    }
});

/// A library's caller may pass text that `decode` would refuse.
fn text(bytes: &[u8]) -> String {
    tokeru_text::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned())
}

fn keys(puzzle: &impl Puzzle) -> Record {
    puzzle.keys().to_record()
}

/// Reads a text, then draws its first puzzles and writes them in each format. What is written must
/// be read back as a puzzle that is written in the same way.
fn entries<P: Puzzle>(text: &str) -> Vec<Entry<P>> {
    let is_small = |entry: &Entry<P>| entry.puzzle.size().1 <= 2500;
    let entries = Vec::from_iter(
        Entry::<P>::read_all(text)
            .into_iter()
            .flatten()
            .filter(is_small)
            .take(2),
    );
    for entry in &entries {
        entry.puzzle.draw(None);
        // A layout is no puzzle, and has a parser of its own.
        for &format in P::FORMATS
            .iter()
            .chain(&["jsonl"])
            .filter(|&&format| format != "layout")
        {
            let Ok(written) = entry.write(format) else {
                continue;
            };
            let back = Entry::<P>::read_one(&written)
                .unwrap_or_else(|error| panic!("{format}: {error}\n{written}"));
            if format == "jsonl" {
                assert_eq!(keys(&back.puzzle), keys(&entry.puzzle));
            }
            let bare = |entry: &Entry<P>| Entry::new(entry.puzzle.clone()).write(format);
            // A Sudoku's cell with one candidate is read as a given, of which `left_out` warns.
            let gains_givens = ["pencilmarks", "sukaku"].contains(&format)
                && !entry.puzzle.left_out(format).is_empty();
            // A nonogram's only colour is renamed `#` when it is read.
            if P::KIND != "nonogram" && !gains_givens {
                assert_eq!(bare(&back), bare(entry), "{format}");
            }
        }
    }
    entries
}

fn checked<P: Check>(bytes: &[u8]) {
    let text = text(bytes);
    let (puzzles, answer) = text.split_once(ANSWER).unwrap_or((&text, &text));
    let budget = Budget::unlimited().with_nodes(100).with_memory(16 << 20);
    for entry in entries::<P>(puzzles)
        .iter()
        .filter(|entry| entry.puzzle.require_question(false).is_ok())
    {
        let _ = entry.puzzle.check(answer, &budget);
    }
}

/// Reads bytes of any kinds as a file and as a pipe. A pipe's chunks must not matter.
fn any_kind(bytes: &[u8]) {
    let results = |puzzles: &mut dyn Iterator<Item = Item>| {
        Vec::from_iter(puzzles.take(20).map(|item| {
            item.map(|puzzle| puzzle.kind())
                .map_err(|bad| bad.error.to_string())
        }))
    };
    results(&mut Puzzles::new(
        bytes,
        ReadOptions::default().with_file_name("a.txt"),
    ));
    let [whole, chunked] = [1 << 16, 3].map(|chunk| {
        let pipe = std::io::BufReader::with_capacity(chunk, bytes);
        results(&mut Puzzles::of_pipe(pipe, ReadOptions::default()))
    });
    assert_eq!(whole, chunked);
}

fn layouts(bytes: &[u8]) {
    let text = text(bytes);
    let _ = tokeru_slitherlink::Layout::read_all(&text);
    let _ = tokeru_sudoku::Layout::read_all(&text, None);
}

fn weights(bytes: &[u8]) {
    if let Ok(weights) = text(bytes).parse::<Weights>() {
        assert_eq!(weights.to_string().parse(), Ok(weights));
    }
}

fn frames(bytes: &[u8]) {
    let text = text(bytes);
    let _ = duel::read_answer(&text);
    if let Ok(frame) = text.parse::<duel::Frame>() {
        frame
            .to_string()
            .parse::<duel::Frame>()
            .expect("a frame is read back");
    }
}

fn checkpoint(bytes: &[u8]) {
    let path = std::env::temp_dir().join(format!("tokeru-fuzz-{}.checkpoint", std::process::id()));
    std::fs::write(&path, bytes).expect("the temporary folder is writable");
    let _ = tokeru_jobs::long::Checkpoint::open(&path, false);
    let _ = std::fs::remove_file(path);
}
