//! Deals as people save them.

use tokeru_core::{Entry, Fit, Formats};
use tokeru_klondike::{Format, Klondike, Rules, write};

const DEAL: &str = "Draw: 3\nStock: 2H AS 3S\n(3H) 2S\nAH\n-\n";

#[test]
fn spreadsheets_and_full_width_signs_give_the_same_deal() {
    for text in [
        "Draw: 3,,\nStock: 2H,AS,3S\n,,\n(3H),2S,\nAH,,\n-,,\n,,\n",
        "Ｄｒａｗ：３\nＳｔｏｃｋ：２Ｈ，ＡＳ、３Ｓ\n（３Ｈ）　２Ｓ\nＡＨ\n-\n",
    ] {
        assert_eq!(
            text.parse::<Klondike>().unwrap(),
            DEAL.parse().unwrap(),
            "{text}"
        );
    }
}

#[test]
fn a_lone_bracket_is_named() {
    let error = DEAL
        .replace("(3H)", "> 3H")
        .parse::<Klondike>()
        .unwrap_err()
        .to_string();
    assert!(
        error.starts_with("line 3, column 1: \">\" is not a card"),
        "{error}"
    );
}

#[test]
fn a_deal_in_digits_is_no_other_puzzle() {
    let digits = write(&Entry::new("pysolfc:24".parse().unwrap()), Format::Shootme).unwrap();
    assert_eq!((Klondike::SIGNS.shape)(&digits), Fit::Sure);
}

fn deal(text: &str) -> Klondike {
    text.parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn written(id: &str, format: Format) -> String {
    write(&Entry::new(deal(id)), format).unwrap()
}

#[test]
fn numbers_give_the_deals_of_pysolfc() {
    for (id, stock) in [
        ("pysolfc:31999", "2S 8S 3C 7D 5H 8C"),
        ("pysolfc:32000", "AD QH TC 4C AH JD"),
        ("pysolfc:ms32000", "3C 9S TD QH 3D 7S"),
        ("ms100000", "7H 6H 8H KS 2C JD"),
        ("pysolfc:ms3000000000", "3D 7S AC 5H JH 4S"),
        ("pysolfc:ms6000000000", "7H 5S KC TH KD TS"),
        ("pysolfc:ms8589934591", "JC 7H 2H 3C 5H 9H"),
    ] {
        assert!((Klondike::SIGNS.id)(id));
        assert!(
            written(id, Format::Pysolfc).starts_with(&format!("Talon: {stock}")),
            "{id}"
        );
    }
    assert_eq!(deal("pysolfc:#54321-09876"), deal("pysolfc:5432109876"));
    assert!("pysolfc:ms8589934592".parse::<Klondike>().is_err());
}

#[test]
fn a_link_to_green_felt_gives_the_deal_and_the_draw() {
    let one = deal("greenfelt:42");
    let three = one.clone().with_rules(Rules::drawing(3)).unwrap();
    assert_eq!(deal("https://greenfelt.net/klondike?game=42"), one);
    assert_eq!(deal("www.greenfelt.net/klondike3?x=1&game=42"), three);
    assert!(
        "https://greenfelt.net/klondike?game=x"
            .parse::<Klondike>()
            .is_err()
    );
    assert!(!(Klondike::SIGNS.link)(
        "https://greenfelt.net/freecell?game=42"
    ));
}

#[test]
fn the_boards_that_klondike_solver_prints_are_read() {
    let expected = deal("Waste: 4H 4S\nStock: AS 2S\nFoundations: AH\n(3H) (5S) 3S 2H\n-\n5H");
    let rows = " 0: 4S 4H\n 1: 2H 3S -5S-3H\n 2: \n 3: 5H \n 4:\n 5:\n 6:\n 7:\n 8: AS 2S \n \
                9: \n10: \n11: \n12: AH \nMinimum Moves Needed: 9\n";
    let entry = Entry::<Klondike>::read_one(rows).unwrap();
    assert!(entry.label.warnings().is_empty());
    assert_eq!((Klondike::SIGNS.shape)(rows), Fit::Sure);
    assert_eq!(entry.puzzle.piles()[..3], *expected.piles());
    assert_eq!(entry.puzzle.waste(), expected.waste());
    assert_eq!(entry.puzzle.stock(), expected.stock());
    assert_eq!(entry.puzzle.foundations(), expected.foundations());

    let two = tokeru_klondike::read(&format!("{rows}{rows}Impossible. Max cards 9."));
    assert_eq!(two[1].as_ref().unwrap().label.warnings().len(), 1);

    let like_pysol = "Foundations: H-A C-0 D-0 S-0\nTalon: 4S 4H ==> AS 2S <==\n\
                      : <3H> <5S> 3S 2H\n:\n: 5H";
    assert_eq!(deal(like_pysol), expected);
}

#[test]
fn solvitaire_in_capitals_is_a_fresh_deal() {
    let capitals = written("pysolfc:7", Format::Solvitaire).to_uppercase();
    let capitals = capitals
        .replace("TABLEAU PILES", "tableau piles")
        .replace("STOCK", "stock");
    assert_eq!(deal(&capitals), deal("pysolfc:7"));
    let all_up = deal(r#"{"tableau piles": [["2S", "AH"], ["2H", "AS"]]}"#);
    assert!(all_up.piles().iter().all(|pile| pile.face_down == 0));
}

#[test]
fn the_error_for_a_short_deck_names_52() {
    let digits = written("pysolfc:7", Format::Shootme);
    let board = written("pysolfc:7", Format::Pysolfc);
    for text in [
        &digits[..60],
        &digits[..153],
        &format!("{}{}", &digits[..70], &digits[71..]),
        &format!("Talon:{}", &board["Talon: AS".len()..]),
    ] {
        assert_eq!((Klondike::SIGNS.shape)(text), Fit::Flawed, "{text}");
        let error = text.parse::<Klondike>().unwrap_err().to_string();
        assert!(error.contains("52 cards"), "{error}");
    }
}

#[test]
fn a_format_names_the_rules_that_it_loses() {
    let position = deal(&format!(
        "Redeals: 2\nWorry back: no\nPartial runs: no\nMoves: @\n{DEAL}"
    ));
    for format in ["pysolfc", "solvitaire", "shootme"] {
        let lost = position.left_out(format);
        assert!(lost.len() == 5 && lost[0].to_string() == "the draw of 3");
        assert!(deal("pysolfc:7").left_out(format).is_empty());
    }
    assert!(position.left_out("text").is_empty());
}

#[test]
fn other_text_has_not_the_shape() {
    for text in [
        "as",
        "Ah, as the ad said, 2D and 3D films of 4h or 5h sell in 2s and 3s to a few people.",
        &"0123".repeat(39),
        &"102030405".repeat(9),
    ] {
        assert_eq!((Klondike::SIGNS.shape)(text), Fit::No, "{text}");
    }
    assert_eq!((Klondike::SIGNS.shape)(DEAL), Fit::Sure);
}
