//! Positions and moves as people save them.

use tokeru_core::{Budget, Cause, Check, Entry, Fit, Formats};
use tokeru_sliding::Sliding;

#[test]
fn spreadsheets_and_fences_give_the_same_position() {
    let clean = Entry::<Sliding>::read_one("Goal: blank-first\n1 2 0\n3 4 5\n6 7 8").unwrap();
    for text in [
        "Goal: blank-first,,\n1.0,2.0,\n3.0,4.0,5.0\n6.0,7.0,8.0",
        "\"Goal: blank-first\"\n1,2,0\n3,4,5\n6,7,8",
        "```text\nGoal: blank-first\n1 2 0\n3 4 5\n6 7 8\n```",
    ] {
        assert_eq!(Entry::read_one(text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn answers_may_be_fenced_commented_or_full_width() {
    let puzzle: Sliding = "1 2 3/4 5 6/0 7 8".parse().unwrap();
    for answer in ["```\nR R\n```", "# mine\n7 8", "７，８"] {
        let judgement = Check::check(&puzzle, answer, &Budget::unlimited()).unwrap();
        assert!(judgement.is_correct(), "{answer}");
    }
}

#[test]
fn counts_cannot_stand_for_endless_moves() {
    let puzzle: Sliding = "1 2 3/4 5 6/0 7 8".parse().unwrap();
    assert_eq!(
        Check::check(&puzzle, &"R1000".repeat(128_001), &Budget::unlimited())
            .unwrap_err()
            .cause(),
        Cause::TooLarge
    );
}

#[test]
fn ids_boxes_and_packed_digits_give_the_same_position() {
    let clean: Sliding = "2 5 3/1 8 0/4 7 6".parse().unwrap();
    for text in [
        "3x3:2,5,3,1,8,0,4,7,6",
        "Fifteen:3:2,5,3,1,8,0,4,7,6",
        "+-+-+-+\n|2|5|3|\n+-+-+-+\n|1|8| |\n+-+-+-+\n|4|7|6|\n+-+-+-+",
        "┌───┬───┬───┐\n│ 2 │ 5 │ 3 │\n├───┼───┼───┤\n│ 1 │ 8 │   │\n│ 4 │ 7 │ 6 │\n└───┴───┴───┘",
        "| 2 | 5 | 3 |\n|--|--|--|\n| 1 | 8 |   |\n| 4 | 7 | 6 |",
        "2 | 5 | 3\n---------\n1 | 8 |\n---------\n4 | 7 | 6",
        "|2|5|3|\n| | | |\n|1|8| |\n| | | |\n|4|7|6|",
        "253180476",
        "25318_476",
        "253/180/476",
        "253\n180\n476",
        "3\n2 5 3\n1 8 0\n4 7 6",
        "[[2, 5, 3], [1, 8, None], [4, 7, 6]]",
        "[[2, 5, 3],\n [1, 8, 0],\n [4, 7, 6]]",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text}");
        assert_eq!((Sliding::SIGNS.shape)(text), Fit::Sure, "{text}");
        let twice = Entry::<Sliding>::read_all(&format!("{text}\n\n{text}\n"));
        assert_eq!(twice.iter().flatten().count(), 2, "{text}");
    }
    let link = "https://example.org/js/fifteen.html#3x3%3A2%2C5%2C3%2C1%2C8%2C0%2C4%2C7%2C6";
    assert_eq!(link.parse(), Ok(clean));
    assert_eq!("3x2:1,2,3,4,0,5".parse::<Sliding>().unwrap().width(), 3);
    assert!("3x3:1,2,3,4,0,5".parse::<Sliding>().is_err());
    let seed = "https://example.org/js/fifteen.html#4x4%23123".parse::<Sliding>();
    assert_eq!(seed.unwrap_err().cause(), Cause::Unsupported);
}

#[test]
fn only_positions_have_the_shape() {
    let grid = "[[3,1,4,5,2,6,8,7,0],\n".to_owned() + &"[0,0,7,0,0,9,0,2,0],\n".repeat(8);
    for (text, fit) in [
        (grid.as_str(), Fit::No),
        (&"3 1 4 5 2 6 8 7 0\n".repeat(9), Fit::Sure),
        (
            &("# a note\n".repeat(90_000) + "1 2 3\n4 0 6\n7 5 8"),
            Fit::Sure,
        ),
        ("1 2 3\n4 4 6\n7 5 0", Fit::Flawed),
        ("1 2\n3 0", Fit::Possible),
        ("1 2 3 0", Fit::No),
        ("123456789", Fit::No),
        ("1\n2\n3\n4\n5\n6", Fit::No),
        ("Goal: finish by 12/25", Fit::No),
        ("", Fit::No),
    ] {
        assert_eq!((Sliding::SIGNS.shape)(text), fit, "{text:.60}");
    }
}

#[test]
fn a_line_stands_alone_if_it_parts_its_rows() {
    for line in ["1 2 3/4 0 6/7 5 8", "1 2 3/4 4 6/7 5 0", "[[1,2],[0,3]]"] {
        assert!((Sliding::SIGNS.line)(line), "{line}");
    }
    for line in [
        "1 2 3 0",
        "3 1 4 5 2 6 8 7 0",
        "[[3,1,4,5,2,6,8,7,0],",
        "12/25/2026",
        "a/b",
    ] {
        assert!(!(Sliding::SIGNS.line)(line), "{line}");
    }
    assert!((Sliding::SIGNS.id)("2x2:1,2,0,3"));
    assert!(!(Sliding::SIGNS.id)("2x2:1,2,4,3"));
}
