//! Reading and writing.

mod common;

use tokeru_core::{Entry, Fit, Formats, Puzzle, Rng};
use tokeru_puyo::{Board, Format, Puyo, read, write};

const FORMATS: [Format; 6] = [
    Format::Jsonl,
    Format::Text,
    Format::Ishikawa,
    Format::Pon2,
    Format::Puyop,
    Format::Nexus,
];

fn sample(unit: u64) -> Puyo {
    let rng = &mut Rng::new(1, unit);
    let text = write(
        &Entry::new(common::puzzle(Board::Tsu, 3, rng)),
        Format::Text,
    )
    .unwrap();
    format!("Moves: {},{}\n{text}", 2 + rng.below(4), rng.below(4))
        .parse()
        .unwrap()
}

#[test]
fn each_format_keeps_what_it_can_hold() {
    let mut written = [0; 6];
    for puzzle in (0..500).map(sample) {
        for (index, format) in FORMATS.into_iter().enumerate() {
            let Ok(text) = write(&Entry::new(puzzle.clone()), format) else {
                continue;
            };
            let again: Puyo = text
                .parse()
                .unwrap_or_else(|error| panic!("{text}: {error}"));
            written[index] += 1;
            assert_eq!(again.rows(), puzzle.rows(), "{text}");
            assert!(
                index == 5
                    || (again.pairs(), again.progress()) == (puzzle.pairs(), puzzle.progress()),
                "{text}"
            );
            let count = |puzzle: &Puyo| {
                puzzle
                    .count(&tokeru_core::Budget::unlimited())
                    .unwrap()
                    .count
            };
            assert!(
                index > 3 || again.goal() == puzzle.goal() || count(&again) == count(&puzzle),
                "{text}"
            );
        }
    }
    assert!(written.iter().all(|&count| count > 150), "{written:?}");
    let wide: Puyo = "Board: unbounded\nWidth: 9\nPairs: a赤\nGoal: clear:a赤 at_end\n.a\n赤O"
        .parse()
        .unwrap();
    for format in [Format::Jsonl, Format::Text] {
        let file = write(&Entry::new(wide.clone()), format).unwrap()
            + &write(&Entry::new(sample(0)), format).unwrap();
        assert_eq!(
            read(&file)
                .into_iter()
                .map(|entry| entry.unwrap().puzzle)
                .collect::<Vec<_>>(),
            [wide.clone(), sample(0)]
        );
    }
}

#[test]
fn other_spellings_give_the_same_field() {
    for text in [
        "My field\n\nr . . . . .\nＲＧ－－－Ｏ",
        "https://ips.karou.jp/simu/pe.html?~1.120006",
        "https://puyonexus.com/chainsim/??(6,12,1)400000470001",
        "RG....\nR....O",
        "https://www.pndsng.com/puyo/index.html?a66ba5bea3g",
        &format!(
            "https://pndsng.com/puyo/index.html?{}baaaaabeaaag",
            "a".repeat(66)
        ),
    ] {
        assert_eq!(
            text.parse::<Puyo>().unwrap().rows(),
            ["R.....", "RG...O"],
            "{text}"
        );
    }
}

#[test]
fn a_wrapped_link_is_joined_with_a_warning() {
    let link = format!("https://www.puyop.com/s/_{}", "10".repeat(30));
    let entry = read(&format!("{}\n{}", &link[..72], &link[72..]))
        .remove(0)
        .unwrap();
    assert_eq!(
        (entry.puzzle.pairs().len(), entry.label.warnings().len()),
        (30, 1)
    );
}

#[test]
fn what_is_not_modelled_is_refused_by_name() {
    for (text, expected) in [
        ("https://puyonexus.com/chainsim/?chain=4A", "a hard puyo"),
        ("https://puyonexus.com/chainsim/?chain=43", "an iron puyo"),
        (
            "https://puyonexus.com/chainsim/?w=8&h=12&chain=4",
            "another size",
        ),
        (
            "https://puyonexus.com/chainsim/chain/AbC12",
            "database link",
        ),
        (
            "https://24ik.github.io/pon2/stable/studio/?field=3_r",
            "water rule",
        ),
        (
            "https://24ik.github.io/pon2/stable/studio/?field=0_r&steps=o1_0_0_0_0_2o",
            "drop of nuisance",
        ),
        (
            "https://ishikawapuyo.net/simu/pn.html?1_a1__u01",
            "drop of nuisance",
        ),
        (
            "https://ishikawapuyo.net/simu/pn.html?1_01__u0",
            "cut short",
        ),
        (
            "Pairs: RG\nRRX...",
            "line 2, column 1: this row has 'X' in column 3",
        ),
        (
            "Pairs: RO\nRR....",
            "line 1, column 1: \"RO\" is not a pair",
        ),
        ("https://pndsng.com/puyo/index.html?a77h", "a special puyo"),
        (
            "https://pndsng.com/puyo/index.html?a70b",
            "71 of the 78 cells",
        ),
        (
            "https://pndsng.com/puyo/?a99999999999999999999999",
            "more than the 78 cells",
        ),
        ("Goal: chains=3\nRR....", "\"chains\" is not one of"),
        (
            r#"{"kind":"puyo","field":[],"goal":{"measure":"chain","n":2,"atleast":true}}"#,
            "no key \"atleast\"",
        ),
    ] {
        let error = text.parse::<Puyo>().unwrap_err().to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
}

#[test]
fn damaged_files_never_panic() {
    let signs: Vec<char> = "0179rRONS.~_=&?:, \n[]\"１é".chars().collect();
    for unit in 0..20_000 {
        let rng = &mut Rng::new(2, unit);
        let mut text: Vec<char> = write(&Entry::new(sample(unit % 300)), FORMATS[rng.below(6)])
            .unwrap_or("RG".into())
            .chars()
            .collect();
        let at = rng.below(text.len());
        text.splice(
            at..(at + rng.below(3)).min(text.len()),
            [signs[rng.below(signs.len())]],
        );
        let text = String::from_iter(text);
        let signs = Puyo::SIGNS;
        let _ = (
            (signs.shape)(&text),
            (signs.header)(&text),
            (signs.may_go_on)(&text),
        );
        for entry in read(&text) {
            assert!(
                entry
                    .map(|entry| (
                        entry.puzzle.draw(None),
                        FORMATS.map(|format| write(&entry, format))
                    ))
                    .err()
                    .is_none_or(|error| error.place().is_some()),
                "{text}"
            );
        }
    }
}

#[test]
fn spacing_changes_no_puzzle() {
    let text = "Pairs: RG BB\nGoal: chain=1\nR.....\nRG....\n";
    for other in [
        text.replace('\n', "\n\n"),
        text.replace(' ', "\t"),
        text.replace("G B", "G、B"),
    ] {
        assert_eq!(
            other.parse::<Puyo>().unwrap(),
            text.parse().unwrap(),
            "{other}"
        );
    }
}

#[test]
fn mailed_links_keep_their_pairs_and_goal() {
    let puzzle: Puyo = "Pairs: RY GY GR\nGoal: chain=5\n.....B\n.....R\n....YG\n.O..YB\n.RR.RB"
        .parse()
        .unwrap();
    for format in &FORMATS[2..] {
        let link = write(&Entry::new(puzzle.clone()), *format)
            .unwrap()
            .trim()
            .to_owned();
        let encoded = link
            .replace(':', "%3A")
            .replace('/', "%2F")
            .replace('?', "%3F")
            .replace('&', "%26");
        let wrapped = |text: &str, at: usize| {
            format!(
                "{}\n{}",
                &text[..at.min(text.len())],
                &text[at.min(text.len())..]
            )
        };
        for text in [
            link.replace('&', "&amp;"),
            format!("https://example.org/?url={encoded}&data=1"),
            wrapped(&encoded, 62),
            wrapped(&format!("<{link}>"), 35),
        ] {
            assert_eq!(
                text.parse::<Puyo>().unwrap(),
                link.parse().unwrap(),
                "{text}"
            );
        }
        assert!((Puyo::SIGNS.link)(&link), "{link}");
    }
}

#[test]
fn only_values_in_our_own_words_are_a_header() {
    let signs = Puyo::SIGNS;
    for text in [
        "Goal: chain>=3",
        "goal: clear",
        "Pairs: RG BX YY",
        "Board: unbounded\nab",
    ] {
        assert!((signs.header)(text), "{text}");
    }
    for text in [
        "Goal: blank-last\n1 2 3\n4 5 6\n7 0 8",
        "Goal: spiral",
        "Goal: clear the backlog",
        "Board: Arduino Uno\nPairs: 12",
        "Dear Bobby,\nI felt so\ngroggy\nthis morning.",
        "......\n......",
    ] {
        assert!(!(signs.header)(text), "{text}");
        assert_eq!((signs.shape)(text), Fit::No, "{text}");
    }
}

#[test]
fn a_field_is_known_by_its_rows() {
    let tower = "# A comment\n".repeat(300) + &"...Y..\n...P..\n".repeat(6);
    for (text, fit) in [
        (tower.as_str(), Fit::Sure),
        ("RRR...", Fit::Usual),
        ("Pairs: ", Fit::Possible),
        ("R.....\nRRX...", Fit::Flawed),
        ("R.....\nRRG..", Fit::Flawed),
    ] {
        assert_eq!((Puyo::SIGNS.shape)(text), fit, "{text}");
    }
}

#[test]
fn a_long_link_without_a_goal_may_go_on() {
    let may_go_on = Puyo::SIGNS.may_go_on;
    let pairs = "01".repeat(30);
    assert!(may_go_on(&format!(
        "https://ishikawapuyo.net/simu/pn.html?1_{pairs}"
    )));
    assert!(!may_go_on(&format!(
        "https://ishikawapuyo.net/simu/pn.html?1_{pairs}__u01"
    )));
    assert!(!may_go_on(&format!(
        "https://pndsng.com/puyo/?{}",
        "a".repeat(78)
    )));
}

#[test]
fn each_link_says_what_it_leaves_out() {
    let left_out = |moves: &str, format: &str| {
        let text = format!("Pairs: RG BB\nGoal: chain=1\nMoves: {moves}\nRRR...");
        let lost = text.parse::<Puyo>().unwrap().left_out(format);
        Vec::from_iter(lost.iter().map(ToString::to_string)).join("; ")
    };
    for format in ["text", "ishikawa", "pon2"] {
        assert_eq!(left_out("1,0", format), "");
    }
    assert_eq!(left_out("1,0 9,0", "pon2"), "the placements from move 2 on");
    assert_eq!(left_out("1,0", "puyop"), "the goal chain=1");
    let all = "the goal chain=1; the pairs; the placements from move 1 on";
    assert_eq!(left_out("1,0", "nexus"), all);
    let gap = Entry::<Puyo>::read_one("https://24ik.github.io/pon2/?field=0_r&steps=rgbb3N");
    assert_eq!(gap.unwrap().label.warnings().len(), 1);
}

#[test]
fn a_field_that_is_both_tall_and_wide_is_refused() {
    let text = format!(
        "Board: unbounded\n{}{}",
        "a\n".repeat(4000),
        "a".repeat(4000)
    );
    assert!(
        text.parse::<Puyo>()
            .unwrap_err()
            .message()
            .ends_with("the limit is 16000000 cells")
    );
}

#[test]
fn text_is_not_written_with_colours_that_it_would_lose() {
    let written = |pair| {
        let puzzle = Puyo::new(Board::Unbounded { width: None }, &["a"], &[pair], None).unwrap();
        write(&Entry::new(puzzle), Format::Text)
    };
    assert!(written("a,").unwrap_err().message().contains("use letters"));
    assert!(written("a#").unwrap().contains("Pairs: a#"));
}

#[test]
fn a_digit_that_may_end_a_link_gets_a_warning() {
    let link = "https://24ik.github.io/pon2/stable/studio/?field=0_rrr...&steps=rg&goal=0_0_1_0_";
    let warnings = |text: String| {
        tokeru_core::Entry::<Puyo>::read_one(&text)
            .unwrap()
            .label
            .warnings()
            .len()
    };
    assert_eq!(
        [
            format!("{link}\n3\n"),
            format!("{link}3\n"),
            format!("{link}\n")
        ]
        .map(warnings),
        [1, 0, 0]
    );
}
