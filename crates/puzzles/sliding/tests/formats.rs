//! Positions and moves as people save them.

use tokeru_core::{Budget, Cause, Check, Entry};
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
