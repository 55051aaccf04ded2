//! Deals as people save them.

use tokeru_core::{Confidence, Entry, Formats};
use tokeru_klondike::{Format, Klondike, write};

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
    assert_eq!(Klondike::recognise(&digits), Confidence::Exclusive);
}
