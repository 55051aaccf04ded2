//! Known puzzles, budgets and the generator.

use std::time::Duration;
use tokeru_core::Language::Japanese;
use tokeru_core::{Budget, Check, GenerateError, Goal, Hinting, Level, Solve, Verdict};
use tokeru_cryptarithm::{Cryptarithm, Generator, Hint};

fn puzzle(text: &str) -> Cryptarithm {
    text.parse().unwrap()
}

#[test]
fn known_puzzles_have_their_counts_in_few_nodes() {
    let long = |word: &str| word.repeat(400);
    for (text, count) in [
        ("DONALD+GERALD=ROBERT", 1u32),
        ("TWO+TWO=FOUR", 7),
        ("SEND+MORE=MONEY base 16", 28),
        ("TWO*SIX=TWELVE", 3),
        ("A/B=1/2", 4),
        ("A/(B-B)=C", 0),
        ("0/A=0", 9),
        ("A+1=2", 1),
        ("1+1=2", 1),
        ("?+?=?", 55),
        ("ABCDEF+GHIJK=A", 0),
        (&format!("{}+{}={}", long("A"), long("A"), long("B")), 4),
        (&format!("{}*3={}", long("A"), long("B")), 3),
    ] {
        let tally = puzzle(text).count(&Budget::unlimited().with_nodes(5000));
        assert_eq!((tally.count, tally.limit), (count.into(), None), "{text}");
    }
}

#[test]
fn a_zero_budget_decides_nothing() {
    for budget in [
        Budget::unlimited().with_nodes(0),
        Budget::unlimited().with_time(Duration::ZERO),
    ] {
        for puzzle in ["SEND+MORE=MONEY", "1=1", "A+B=C base 2"].map(puzzle) {
            for &(_, engine) in Cryptarithm::ENGINES {
                assert_eq!(
                    puzzle.solve_with(engine, Goal::First, &budget).verdict,
                    Verdict::Unknown
                );
            }
            assert!(
                puzzle.count(&budget).limit.is_some()
                    && puzzle.hint(&budget).is_err()
                    && puzzle.grade(&budget).is_err()
            );
        }
        assert!(matches!(
            Generator::default().generate(0, 0, &budget),
            Err(GenerateError::Stopped(_))
        ));
    }
}

#[test]
fn a_hint_starts_where_a_person_does_and_finds_a_mistake() {
    let hint = |progress| {
        puzzle("SEND+MORE=MONEY")
            .with_progress(progress)
            .unwrap()
            .hint(&Budget::unlimited())
            .unwrap()
    };
    let Hint::Step(step) = hint("") else {
        panic!("there is a first step")
    };
    assert_eq!((&*step.letter, step.digit, step.rule), ("M", 1, "column"));
    let Hint::Mistake(faults) = hint("M=1 E=4") else {
        panic!("E is 5")
    };
    assert_eq!(faults.len(), 1);
    assert_eq!(faults[0].letters, ["E"]);
}

#[test]
fn hints_faults_and_errors_come_in_japanese() {
    let budget = Budget::unlimited();
    let hint = Hinting::hint(&puzzle("A+1=2"), &budget).unwrap();
    assert_eq!(
        hint.text.text(Japanese),
        "一の位に注目してください。\n\
         一の位では、Aと1の合計が繰り上がりなしでちょうど2になります。\n\
         Aに1を入れます。"
    );
    let judgement = Check::check(&puzzle("TO+GO=OUT"), "T=2 O=1", &budget).unwrap();
    assert_eq!(
        judgement.text.text(Japanese),
        "誤り：G、Uに数字が入っていません。"
    );
    let errors = tokeru_cryptarithm::read("A++B=C");
    assert_eq!(
        errors[0].as_ref().unwrap_err().text(Japanese),
        "1行目、3文字目：ここには語が必要です"
    );
}

#[test]
fn generated_puzzles_are_unique_repeatable_and_at_their_level() {
    let budget = Budget::unlimited();
    for level in Level::ALL {
        let generator = Generator::default().level(level);
        let made = generator.generate(1, 0, &budget).unwrap();
        assert_eq!(generator.generate(1, 0, &budget).as_ref(), Ok(&made));
        assert_eq!(
            made.puzzle.solve(&budget).verdict,
            Verdict::Unique(made.solution)
        );
        assert!(matches!(made.puzzle.grade(&budget), Ok(grade) if grade.level == level));
    }
}

#[test]
fn a_short_list_is_searched_to_its_end() {
    let make = |list, terms| {
        Generator::from_words(list)
            .unwrap()
            .terms(terms)
            .unwrap()
            .generate(2, 0, &Budget::unlimited())
    };
    assert_eq!(
        make("ten, forty # seven\nsixty it's", 3)
            .unwrap()
            .puzzle
            .to_string(),
        "SIXTY+TEN+TEN=FORTY"
    );
    assert!(matches!(
        make("two four", 2),
        Err(GenerateError::Impossible(_))
    ));
}
