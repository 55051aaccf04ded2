//! Reading and writing.

mod common;

use base64::Engine;
use common::Shading;
use tokeru_core::{Budget, Cause, Check, Entry, Fit, Formats, InputError, Rng};
use tokeru_slitherlink::{Format, Slitherlink, read, write};

const FORMATS: [Format; 5] = [
    Format::Jsonl,
    Format::Grid,
    Format::Puzzlink,
    Format::Pzprv3,
    Format::Loopy,
];

fn rows(text: &str) -> String {
    text.parse::<Slitherlink>()
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
        .rows()
        .join("/")
}

fn refusal(text: &str) -> InputError {
    text.parse::<Slitherlink>().unwrap_err()
}

fn penpa(lines: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec(lines.as_bytes(), 1);
    format!(
        "https://example.org/penpa-edit/#m=edit&p={}",
        base64::prelude::BASE64_STANDARD.encode(packed)
    )
}

fn samples() -> Vec<Entry<Slitherlink>> {
    let sample = |unit| {
        let rng = &mut Rng::new(4, unit);
        let side = if unit % 2 == 0 { 4 } else { 12 };
        let shading = Shading::random(1 + rng.below(side), 1 + rng.below(side), rng);
        Entry::new(shading.puzzle([0.0, 0.05, 0.5, 1.0][rng.below(4)], 0.2, rng))
    };
    (0..400).map(sample).collect()
}

#[test]
fn every_format_reads_back_alone_and_in_a_file_of_many() {
    let entries = samples();
    for format in FORMATS {
        let texts: Vec<String> = entries.iter().map(|entry| write(entry, format)).collect();
        let together = read(&texts.concat());
        assert_eq!(together.len(), entries.len(), "{format:?}");
        for ((entry, text), read) in entries.iter().zip(&texts).zip(together) {
            assert_eq!(text.parse().as_ref(), Ok(&entry.puzzle), "{text}");
            assert_eq!(
                read.map(|entry| entry.puzzle).as_ref(),
                Ok(&entry.puzzle),
                "{text}"
            );
        }
    }
}

#[test]
fn titles_and_progress_survive() {
    let text = concat!(
        r##"{"kind":"slitherlink","title":"# 1: 朝","author":"A","clues":["3."],"##,
        r#""progress":{"horizontal":["-x",".-"],"vertical":["|.x"]}}"#
    );
    let entry = read(text).remove(0).unwrap();
    let again = |format| read(&write(&entry, format)).remove(0).unwrap();
    assert_eq!(write(&entry, Format::Jsonl).trim(), text);
    assert_eq!(again(Format::Pzprv3).puzzle, entry.puzzle);
    assert_eq!(again(Format::Grid).label, entry.label);
    assert_eq!(
        "# slk\n1 2\n\n3.\n\n-x\n.-\n\n|.x\n".parse(),
        Ok(entry.puzzle)
    );
}

#[test]
fn links_are_read_as_they_are_sent() {
    for link in [
        "https://puzz.link/p?slither/3/2/dg21",
        "http://pzv.jp/p.html?slitherlink/v:/3/2/dg26",
        "See <https://puzz.link/p%3Fslither%2F3%2F2%2Fdg21>.",
        "https://puzz.link/p?slither_edit/3/2/d.21.",
        "> https://puzz.link/p?slither/3/\n> 2/dg\n> 21\nThanks",
        "3x2t0:3c21",
        "https://example.org/penpa-edit/?m=solve&p=https://puzz.link/p?slither/3/2/dg21",
        "https://puzz.link/p?type=editor&pzprv3/slither/2/3/3%20.%20.%20/.%202%201%20/",
        "3x2t0dh:3c21",
        "https://example.org/js/loopy.html#3x2t0:3c21",
        "# from https://puzz.link/p?slither/1/1/4\n3..\n.21",
        &penpa(
            "square,3,2,38\n[0,0,0,0]\n{}\n\
             {zS:{},zN:{\"16\":[3,1,\"1\"],\"24\":[\"2\",1,\"1\"],\"25\":[1,1,\"1\"]},z1:{}}",
        ),
        &penpa(
            "square,4,3,38\n[1,0,1,0]\n{}\n\
             {\"number\":{\"27\":[3,1,\"1\"],\"36\":[2,1,\"1\"],\"37\":[1,1,\"1\"]}}",
        ),
    ] {
        assert_eq!(rows(link), "3../.21");
    }
}

#[test]
fn faults_name_their_place_and_cause() {
    for (text, expected) in [
        (
            "https://puzz.link/p?slither/3/2/d!21",
            "line 1, column 34: '!' has no meaning",
        ),
        (
            "https://puzz.link/p?slither/3/2/dg2",
            "ends after 5 of 6 cells",
        ),
        (
            "https://puzz.link/p?slither/3/2/dg211",
            "line 1, column 37: the code goes on past",
        ),
        ("https://puzz.link/p?slither/f/3/2/dg21", "flag 'f'"),
        ("https://puzz.link/p?mashu/3/2/00", "\"mashu\""),
        ("3x2t2:3c21", "tiling t2"),
        ("3x2t0#12345", "random seed"),
        ("pzprv3\nslither\n1\n2\n3 7\n", "line 5, column 3: \"7\""),
        ("pzprv3\nslither\n2\n2\n3 .\n", "ends before its clues"),
        ("3..\n.5.", "line 2, column 2: \"5\""),
        (
            "\n{\"kind\":\"slitherlink\",\"clues\":[\"3.\",\"9.\"]}",
            "line 2, column 38: row 2 of \"clues\" has '9' in column 1",
        ),
        (
            "{\"kind\":\"slitherlink\",\"clues\":[\"3.\",\"1\"]}",
            "has 1 cell, but row 1 has 2",
        ),
        ("{\"kind\":\"slitherlink\",\"version\":2}", "version 2"),
        (&penpa("hex,3,2"), "\"hex\""),
    ] {
        let error = refusal(text).to_string();
        assert!(error.contains(expected), "{text:?}: {error}");
    }
}

#[test]
fn huge_claims_are_refused() {
    for text in [
        "https://puzz.link/p?slither/99999999/99999999999999999999999/z",
        "1001x5t0:z",
        "pzprv3\nslither\n4000000000\n4000000000\n",
        "100000 100000\n3",
        &".".repeat(1001),
        &penpa("square,900000,900000\n[0,0,0,0]"),
        &penpa(&" ".repeat(33 << 20)),
    ] {
        assert_eq!(refusal(text).cause(), Cause::TooLarge);
    }
    assert_eq!(
        rows(&write(
            &Entry::new(Slitherlink::empty(1000, 1000).unwrap()),
            Format::Puzzlink
        ))
        .len(),
        1_000_999
    );
}

#[test]
fn damaged_files_never_panic() {
    let signs: Vec<char> = "0149.-x# ,;\t\n\n/:?&%{}[]\"\\３é問t".chars().collect();
    for (unit, entry) in (0..).zip(samples()) {
        let rng = &mut Rng::new(5, unit);
        for format in FORMATS.repeat(6) {
            let mut text: Vec<char> = write(&entry, format).chars().collect();
            for _ in 0..1 + rng.below(3) {
                let at = rng.below(text.len());
                let end = (at + rng.below(3)).min(text.len());
                text.splice(at..end, [signs[rng.below(signs.len())]]);
            }
            let text = String::from_iter(text);
            (Slitherlink::SIGNS.shape)(&text);
            (Slitherlink::SIGNS.id)(&text);
            assert!(
                read(&text).iter().all(|entry| entry
                    .as_ref()
                    .err()
                    .is_none_or(|error| error.place().is_some())),
                "{text}"
            );
        }
    }
}

#[test]
fn a_link_in_quoted_printable_mail_is_joined() {
    let link = penpa("square,3,1,38\n[0,0,0,0]\n{}\n{zS:{},zN:{\"16\":[3,1,\"1\"]},z1:{}}")
        .replace('=', "=3D");
    let mailed = format!("{}=\n{}", &link[..75], &link[75..]);
    assert_eq!(rows(&mailed), "3..");
    assert!((Slitherlink::SIGNS.link)(&link.replace("=3D", "=")));
}

#[test]
fn fenced_files_and_answers_are_read() {
    let puzzle: Slitherlink = "33\n..".parse().unwrap();
    let fenced = |text: &str| format!("```\n{text}\n```\n");
    assert_eq!(
        rows(&fenced(&write(&Entry::new(puzzle.clone()), Format::Pzprv3))),
        "33/.."
    );
    let judgement = Check::check(&puzzle, &fenced("##\n.."), &Budget::unlimited());
    assert!(judgement.unwrap().is_correct());
}

#[test]
fn penpa_boards_are_read_as_they_are_seen() {
    for (view, expected) in [
        ("0,1,1", "3../.21"),
        ("90,1,1", ".3/2./1."),
        ("180,1,1", "12./..3"),
        ("270,1,1", ".1/.2/3."),
        ("0,-1,1", "..3/12."),
        ("0,1,-1", ".21/3.."),
        ("90,-1,1", "3./.2/.1"),
        ("90,1,-1", "1./2./.3"),
    ] {
        let clues = r#"{zN:{"16":[3,1,"1"],"24":[2,1,"1"],"25":[1,1,"1"]}}"#;
        let link = penpa(&format!("square,3,2,38,{view}\n[0,0,0,0]\n{{}}\n{clues}"));
        assert_eq!(rows(&link), expected, "{view}");
    }
    assert_eq!(
        refusal(&penpa("square,3,2,38,45\n[0,0,0,0]")).cause(),
        Cause::Unsupported
    );
}

#[test]
fn penpa_abbreviations_are_spelt_out() {
    let link = penpa(
        "square,2,1,38,0,1,1,Title: AnzOed puzZzZle zZO,Author: zN\n[0,0,0,0]\n{}\n\
         {zU:{z_:[[zN,14,zO]]},zE:{\"1,2\":zO},zT:[],zN:{\"14\":[3,1,\"1\"],\"15\":zO}}",
    );
    let entry = read(&link).remove(0).unwrap();
    assert_eq!(entry.puzzle.rows(), ["3."]);
    assert_eq!(entry.label.title(), Some("Annulled puzzle zO"));
    assert_eq!(entry.label.author(), Some("\"number\""));
    assert!(entry.label.warnings().is_empty());
}

#[test]
fn only_grids_of_clues_have_the_shape() {
    let commented = "# a note\n".repeat(20_000) + "3.\n.2";
    for (text, fit) in [
        ("3..\n.21", Fit::Usual),
        ("Monday\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1", Fit::Usual),
        ("0110\n1001", Fit::Usual),
        (&commented, Fit::Usual),
        ("Try 3x2t0:3c21 today", Fit::Sure),
        ("3..\n.5.", Fit::Flawed),
        ("3..\n.2\n..1", Fit::Flawed),
        ("...\n...", Fit::Possible),
        ("Notes\n-----\n\nSee you at 10.", Fit::No),
        ("Year\n2024", Fit::No),
        ("Scores\n2\n1", Fit::No),
        ("; 1\n", Fit::No),
        ("5..7\n.8.9\n6..1\n.2.7", Fit::No),
        ("1\n2 2\n1 1 1\n3 1 1 1", Fit::No),
        ("x = 1;\ny = 2;\n", Fit::No),
        ("1.2.3\n10.0.0.1\n0.1\n", Fit::No),
        ("#.#\n.#.", Fit::No),
    ] {
        assert_eq!((Slitherlink::SIGNS.shape)(text), fit, "{text:.80}");
    }
    for (line, is_id) in [
        ("3x2t0:3c21", true),
        ("3x2:3c21", true),
        ("3x2t0:3!21", true),
        ("3x2:9,8", false),
    ] {
        assert_eq!((Slitherlink::SIGNS.id)(line), is_id, "{line}");
    }
}

#[test]
fn a_format_says_that_it_drops_progress() {
    let puzzle: Slitherlink = "1 2\n\n3.\n\n-x\n.-\n\n|.x\n".parse().unwrap();
    assert_eq!(puzzle.left_out("puzzlink").len(), 1);
    assert!(puzzle.left_out("pzprv3").is_empty());
}

#[test]
fn the_verdict_on_a_huge_answer_is_short() {
    let puzzle = Slitherlink::empty(1000, 1000).unwrap();
    let chequered = format!("{}\n{}\n", "#.".repeat(500), ".#".repeat(500)).repeat(500);
    let specks = format!("{}\n{}\n", "#.".repeat(500), "..".repeat(500)).repeat(500);
    for answer in [chequered, specks] {
        let judgement = Check::check(&puzzle, &answer, &Budget::unlimited()).unwrap();
        assert_eq!(judgement.faults.len(), 100);
        assert!(judgement.scene.is_none());
    }
}
