//! Reading puzzles and answers.

use tokeru_core::{Budget, Cause, Entry, Fit, Formats, Puzzle, Rng};
use tokeru_cryptarithm::{Cryptarithm, Generator};

fn read(text: &str) -> String {
    let puzzle: Cryptarithm = text
        .parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
    assert_eq!((Cryptarithm::SIGNS.shape)(text), Fit::Sure, "{text}");
    puzzle.to_string()
}

#[test]
fn equations_are_read_as_people_write_them() {
    for (text, plain) in [
        ("ＳＥＮＤ ＋ ＭＯＲＥ ＝ ＭＯＮＥＹ", "SEND+MORE=MONEY"),
        ("Send + more == MONEY  # Dudeney", "Send+more=moneY"),
        ("count-coin=snub", "count-coin=snub"),
        ("AB × C ÷ D − E = -F", "AB*C/D-E=-F"),
        ("AB x C = [D+E]*-F", "AB*C=(D+E)*(-F)"),
        ("A+B=C && C+A=D, D=E=F;", "A+B=C; C+A=D; D=E=F"),
        ("ケーキ＋コーヒー＝セット", "ケーキ+コーヒー=セット"),
        ("ケーキ ー ハ\u{309a}ン＝ｶﾞｽ", "ケーキ-パン=ガス"),
        ("大山ー小山＝山", "大山-小山=山"),
        ("e\u{301}té+Été=x", "été+été=x"),
        ("□_?+1A=?{7}?{7}", "???+1A=?{4}?{4}"),
        ("BASE+BALL=GAMES (base 16)", "BASE+BALL=GAMES base 16"),
        ("A+B=BASE=16", "A+B=BASE=16"),
        ("A+B=C, in base 7", "A+B=C base 7"),
        ("base: 12\n\nA+B=C", "A+B=C base 12"),
        ("A+B=C\nBase 12", "A+B=C base 12"),
    ] {
        assert_eq!(read(text), plain);
    }
}

#[test]
fn columns_are_read_as_people_write_them() {
    for (text, plain) in [
        ("  SEND\n+ MORE\n------\n MONEY", "SEND+MORE=MONEY"),
        (
            "  S E N D +\n  M O R E\n_________\n= M O N E Y\n=====",
            "SEND+MORE=MONEY",
        ),
        (
            " FORTY\n   TEN\n+) TEN\n──────\n SIXTY",
            "FORTY+TEN+TEN=SIXTY",
        ),
        (
            " COUNT\n- COIN\n------\n  SNUB\nbase 11",
            "COUNT-COIN=SNUB base 11",
        ),
        ("ABCD\nx  4\n----\nDCBA", "ABCD*4=DCBA"),
        (
            "  AB\n× CD\n----\n EFG\nHIJ\n----\nKLMN",
            "AB*CD=KLMN; AB*D=EFG; AB*C=HIJ",
        ),
        (
            "   AB\n× C0D\n-----\n  EFG\n+HI00\n-----\n KLMN",
            "AB*C0D=KLMN; AB*D=EFG; AB*C=HI",
        ),
        (
            "  __\nx 8_\n----\n ___\n __.\n----\n____",
            "?{1}?{2}*8?{3}=????; ?{1}?{2}*?{3}=???; ?{1}?{2}*8=??",
        ),
    ] {
        assert_eq!(read(text), plain);
    }
}

#[test]
fn a_bad_puzzle_names_its_place_and_costs_only_itself() {
    let text = "A+B=C\nA++B=C\n(A+B=C\nA+B\nA+B=C!\nA+9=C base 8\nA+B=C base 37\n0A=B\nA+B=C)\n\
        \nAB\n+C\n--\n\nA=B";
    let place =
        |error: tokeru_core::InputError| error.place().map(|place| (place.line, place.column));
    let found = Vec::from_iter(
        Entry::<Cryptarithm>::read_all(text)
            .into_iter()
            .map(|entry| entry.err().and_then(place)),
    );
    let faults = [
        (2, 3),
        (3, 5),
        (4, 3),
        (5, 6),
        (6, 3),
        (7, 12),
        (8, 1),
        (9, 6),
        (13, 1),
    ]
    .map(Some);
    assert_eq!(found, [&[None][..], &faults, &[None]].concat());
    assert_eq!(
        r#"{"equation":"A+*B=C"}"#.parse::<Cryptarithm>().err().and_then(place),
        Some((1, 16))
    );
    for huge in [
        "(".repeat(5000) + "A=B",
        "-".repeat(5000) + "A=B",
        "A".repeat(20_000),
        "?".repeat(1001) + "=A",
    ] {
        assert_eq!(
            huge.parse::<Cryptarithm>().unwrap_err().cause(),
            Cause::TooLarge
        );
    }
}

#[test]
fn other_text_is_not_claimed() {
    for text in [
        "https://puzz.link/p?slither/2/2/a+b=c",
        "<puzzle type=\"grid\" a=\"1+1\">",
        "width=10\nheight=10\nmax-width=3",
        "DATE=2020-01-01",
        "path=a/b",
        "title=War - Peace",
        "#####\n#+$*#\n#####",
        "53__7____\n---------\n6__195___",
        "53. .7. ...\n---+---+---",
        "Notes\n-----\nSome text",
        "RRGB\nBBYY\npairs=RG,BY",
        "8C:6>4 @ 7H:W>F",
        "Base: 16",
        "base: 10\nname: demo",
        "let total = price * 2;",
        "count += 1",
        "y = sin(a) + 1",
        "we know that a + b = c",
    ] {
        let signs = Cryptarithm::SIGNS;
        assert_eq!((signs.shape)(text), Fit::No, "{text}");
        assert!(!(signs.header)(text) && !(signs.line)(text), "{text}");
    }
}

#[test]
fn an_equation_is_a_line_and_makes_a_base_a_header() {
    let signs = Cryptarithm::SIGNS;
    for text in [
        "A+B=C",
        "AB² = CDB",
        "ab ^ 2 == cdb",
        "A+B=C base 16 # easy",
        "A++B=C",
    ] {
        assert!((signs.line)(text) && !(signs.header)(text), "{text}");
    }
    assert_eq!((signs.shape)("A++B=C"), Fit::Flawed);
    assert!((signs.header)("Base: 16\n\nA+B=C"));
    assert!(!(signs.header)("Title: Monday\nA+B=C"));
}

#[test]
fn titles_and_progress_survive_both_formats() {
    let entry = Entry::<Cryptarithm>::read_one(
        "Title: No. #1\nAuthor: D\nA?+B=CA base 12\nProgress: ?1=11 c=2",
    )
    .unwrap();
    for format in ["text", "jsonl"] {
        assert_eq!(
            Entry::read_one(&entry.write(format).unwrap()).as_ref(),
            Ok(&entry)
        );
    }
}

#[test]
fn each_wrong_answer_names_its_rule() {
    let rules = |puzzle: &str, answer: &str| {
        let faults = puzzle
            .parse::<Cryptarithm>()
            .unwrap()
            .check(answer)
            .unwrap();
        Vec::from_iter(faults.iter().map(|fault| fault.rule)).join(" ")
    };
    for (answer, rule) in [
        ("21 + 81 = 102", ""),
        ("t=2, o=1, g=8, u=0", ""),
        (r#"{"solution":{"T":2,"O":1,"G":8,"U":0}}"#, ""),
        (r#"{"T":2,"O":1}"#, "missing"),
        ("T=2 O=1 G=7 U=0", "equation"),
        ("T=5 O=1 G=5 U=0", "distinct equation"),
        ("T=0 O=1 G=8 U=2", "leading-zero equation"),
        ("21+83=102", "same-letter"),
        ("21+81=99", "length"),
    ] {
        assert_eq!(rules("TO+GO=OUT", answer), rule, "{answer}");
    }
    assert_eq!(rules("A/B=2", "A=1 B=0"), "division-by-zero");
    assert_eq!(rules("A*2=B", "2 x 3 = 6"), "given");
    assert_eq!(rules("A+B=C base 16", "A+5=F"), "");
    assert_eq!(
        rules(
            "  ??\nx 8?\n----\n ???\n ??\n----\n????",
            " 12\nx89\n---\n108\n96\n----\n1068"
        ),
        ""
    );
}

#[test]
fn no_text_causes_a_panic() {
    let pieces = "A|B|x|X |ー|カ|\u{301}|0|1|?|_|?{1}|{|+|+|-|*|^|²|ᴬ|×|/|=|=|(|)|;|.| |\
        \n|\n|\n--\n|\n--\n|base 3|Progress:|#";
    let pieces = Vec::from_iter(pieces.split('|'));
    let rng = &mut Rng::new(1, 0);
    let budget = Budget::unlimited().with_nodes(200);
    let known: Cryptarithm = "A?*B=カ1".parse().unwrap();
    for _ in 0..30_000 {
        let text = String::from_iter((0..rng.below(14)).map(|_| pieces[rng.below(pieces.len())]));
        let _ = ((Cryptarithm::SIGNS.shape)(&text), known.check(&text));
        for entry in Entry::<Cryptarithm>::read_all(&text).into_iter().flatten() {
            let puzzle = entry.puzzle;
            assert_eq!(
                Cryptarithm::new(&puzzle.equation(), puzzle.base()).map(|p| p.equation()),
                Ok(puzzle.equation())
            );
            let _ = (
                puzzle.draw(puzzle.solve(&budget).verdict.solution()),
                puzzle.hint(&budget),
                puzzle.grade(&budget),
            );
        }
    }
}

#[test]
fn a_title_above_a_stack_is_not_a_term() {
    for title in ["My puzzle", "PUZZLE 12", "Monday", "第３問"] {
        let entry =
            Entry::<Cryptarithm>::read_one(&format!("{title}\n  SEND\n+ MORE\n------\n MONEY"))
                .unwrap();
        assert_eq!(
            (entry.label.title(), entry.puzzle.equation().as_str()),
            (Some(title), "SEND+MORE=MONEY")
        );
    }
    assert_eq!(
        read("F O R T Y\n T E N\n+ T E N\n-----\nS I X T Y"),
        "FORTY+TEN+TEN=SIXTY"
    );
    assert_eq!(read("Ab\nAb\n+Ab\n---\nCb"), "Ab+Ab+Ab=Cb");
}

#[test]
fn fenced_answers_and_quoted_words_are_read() {
    let puzzle = Cryptarithm::new("A+A=B", 10).unwrap();
    assert_eq!(
        puzzle.clone().with_progress("```\nA=1\n```").unwrap(),
        puzzle.with_progress("A=1").unwrap()
    );
    let words = |list| format!("{:?}", Generator::from_words(list).unwrap());
    assert_eq!(words("\"sun\",\"moon\"\nmars"), words("sun moon mars"));
}
