//! The engines against a search of the plain rules with no pruning.

mod common;

use common::{key, random_rules, wander};
use std::collections::HashSet;
use tokeru_core::{Budget, Limit, Rng, Verdict};
use tokeru_klondike::{Engine, Family, Klondike, Pruning, Review, Rules, Survey};

/// Whether any sequence of legal moves wins; `None` beyond `most` positions.
fn brute_force(start: &Klondike, most: usize) -> Option<bool> {
    let mut seen = HashSet::from([key(start)]);
    let mut todo = vec![start.clone()];
    while let Some(position) = todo.pop() {
        if position.is_won() || seen.len() > most {
            return position.is_won().then_some(true);
        }
        for step in position.moves().into_iter().rev() {
            let mut next = position.clone();
            next.play(step).unwrap();
            if seen.insert(key(&next)) {
                todo.push(next);
            }
        }
    }
    Some(false)
}

fn wins(position: &Klondike, engine: Engine) -> bool {
    let outcome = position.solve_with(engine, &Budget::unlimited());
    assert_eq!(outcome.limit, None);
    outcome.verdict != Verdict::Unsolvable
}

/// Every rule alone, and every engine.
fn engines() -> Vec<Engine> {
    let none = Pruning::all(false);
    let alone = [
        Pruning {
            safe_cards: true,
            ..none
        },
        Pruning {
            safe_stock: true,
            ..none
        },
        Pruning {
            safe_cards: true,
            safe_stock: true,
            lazy_stock: true,
            ..none
        },
        Pruning {
            commuting: true,
            ..none
        },
        Pruning {
            offsets: true,
            ..none
        },
        Pruning {
            relaxation: true,
            ..none
        },
        Pruning {
            looser_stock: true,
            ..none
        },
        Pruning {
            fuller_stocks: true,
            ..none
        },
        // With all the others, the lower floors are asked from the first try.
        Pruning {
            relaxation: false,
            ..Pruning::all(true)
        },
    ];
    alone
        .map(Engine::Pruned)
        .into_iter()
        .chain([Engine::Default, Engine::Plain, Engine::AStar])
        .collect()
}

#[test]
fn every_rule_equals_brute_force_on_small_decks() {
    let mut verdicts = [0; 2];
    for unit in 0..6000 {
        let rng = &mut Rng::new(1, unit);
        let (black, red, ranks) = [
            (2, 2, 4),
            (2, 2, 5),
            (2, 1, 5),
            (1, 1, 8),
            (3, 2, 3),
            (3, 1, 4),
            (2, 0, 5),
            (4, 4, 2),
        ][rng.below(8)];
        let sizes: Vec<usize> = (0..2 + rng.below(3)).map(|_| rng.below(6)).collect();
        let Ok(family) = Family::with_pile_sizes(black, red, &sizes, ranks, random_rules(rng))
        else {
            continue;
        };
        let mut position = family.deal(2, unit);
        wander(&mut position, [0, 0, 12][rng.below(3)], rng);
        let Some(expected) = brute_force(&position, 3000) else {
            continue;
        };
        verdicts[usize::from(expected)] += 1;
        for engine in engines() {
            assert_eq!(
                wins(&position, engine),
                expected,
                "{engine:?} on {position:?}"
            );
        }
    }
    assert!(verdicts.iter().all(|&seen| seen > 1000), "{verdicts:?}");
}

#[test]
fn the_default_equals_the_plain_engine_on_many_middling_decks() {
    // The cases in which a rule could go wrong are rare, and brute force is too slow to meet enough
    // of them.
    for (draw, sizes, ranks, deals) in [
        (1, &[4, 5, 5][..], 5, 120_000),
        (1, &[4, 4, 5, 5], 6, 40_000),
        (2, &[3, 4, 4], 5, 20_000),
        (3, &[2, 3, 4, 5], 6, 20_000),
    ] {
        let survey = Survey::sampled(
            Family::with_pile_sizes(2, 2, sizes, ranks, Rules::drawing(draw)).unwrap(),
            deals,
            3,
        );
        let won = |engine| {
            survey
                .clone()
                .engine(engine)
                .run(&Budget::unlimited())
                .unwrap()
                .won
        };
        // Every win is replayed, so equal totals mean equal verdicts.
        let expected = won(Engine::Plain);
        assert_eq!(won(Engine::Default), expected);
        let all = Pruning::all(true);
        let unpacked = Pruning {
            offsets: false,
            ..all
        };
        let eager = Pruning {
            relaxation: false,
            ..all
        };
        assert_eq!(won(Engine::Pruned(unpacked)), expected);
        assert_eq!(won(Engine::Pruned(eager)), expected);
    }
}

#[test]
fn full_size_endgames_equal_brute_force() {
    let mut verdicts = [0; 2];
    for unit in 0..400 {
        let rng = &mut Rng::new(4, unit);
        let mut position = Family::standard(random_rules(rng)).unwrap().deal(5, unit);
        // Random play ends in dead positions with many cards left; a win's tail gives live ones
        // with few.
        match position
            .solve(&Budget::unlimited().with_nodes(3000))
            .verdict
            .solution()
            .filter(|_| unit % 2 == 0)
        {
            Some(solution) => {
                for &step in &solution.moves()[..solution.moves().len() - 30] {
                    position.play(step).unwrap();
                }
            }
            None => wander(&mut position, 400, rng),
        }
        wander(&mut position, 6, rng);
        if let Some(expected) = brute_force(&position, 3000) {
            verdicts[usize::from(expected)] += 1;
            assert_eq!(wins(&position, Engine::Default), expected, "{position:?}");
        }
    }
    assert!(verdicts.iter().all(|&seen| seen > 30), "{verdicts:?}");
}

#[test]
fn threads_that_share_a_table_agree_with_one() {
    let family = Family::standard(Rules::drawing(3)).unwrap();
    let mut verdicts = [0; 2];
    for unit in [71, 1021, 1382, 2962] {
        let deal = family.deal(77, unit);
        let alone = deal.solve(&Budget::unlimited());
        // An easier deal is decided before a second thread starts.
        if alone.nodes > 100_000 {
            let is_won = alone.verdict.solution().is_some();
            verdicts[usize::from(is_won)] += 1;
            let shared = deal.solve(&Budget::unlimited().with_threads(3));
            assert_eq!(
                (shared.verdict.solution().is_some(), shared.limit),
                (is_won, None)
            );
        }
    }
    assert!(verdicts.iter().all(|&seen| seen > 0), "{verdicts:?}");
}

#[test]
fn a_limit_gives_unknown() {
    let deal = Family::new(4, 4, 9, 13, Rules::drawing(3))
        .unwrap()
        .deal(6, 0);
    for engine in [Engine::Default, Engine::Plain, Engine::AStar] {
        let outcome = deal.solve_with(engine, &Budget::unlimited().with_nodes(20));
        assert_eq!(
            (outcome.verdict, outcome.limit),
            (Verdict::Unknown, Some(Limit::Nodes))
        );
        assert_eq!(
            deal.solve_with(engine, &Budget::unlimited().with_memory(20_000))
                .limit,
            Some(Limit::Memory)
        );
    }
    // The widest game must also fit the stack of a test's thread.
    assert!(
        deal.solve_with(Engine::Plain, &Budget::unlimited().with_nodes(300_000))
            .nodes
            > 0
    );
}

#[test]
fn no_move_of_a_win_can_be_left_out() {
    for unit in 0..40 {
        let deal = Family::standard(Rules::drawing(1 + 2 * (unit % 2) as u8))
            .unwrap()
            .deal(7, unit);
        let Verdict::Solved(solution) = deal.solve(&Budget::unlimited().with_nodes(50_000)).verdict
        else {
            continue;
        };
        let moves = solution.moves();
        for index in 1..moves.len() {
            for first in [index - 1, index] {
                let shorter = [&moves[..first], &moves[index + 1..]].concat();
                let review = deal.review(&shorter, &Budget::unlimited().with_nodes(0));
                assert_ne!(review, Ok(Review::Won), "{solution}");
            }
        }
    }
}

#[test]
fn following_hints_wins_and_a_review_finds_the_losing_move() {
    let budget = Budget::unlimited();
    let mut blunders = 0;
    for unit in 0..500 {
        let rng = &mut Rng::new(8, unit);
        let deal = Family::new(2, 2, 4, 6, random_rules(rng))
            .unwrap()
            .deal(9, unit);
        let mut position = deal.clone();
        let mut played = 0;
        while let Some(&step) = deal
            .hint(&budget)
            .unwrap()
            .and_then(|_| position.hint(&budget).unwrap())
            .unwrap_or_default()
            .first()
        {
            position.play(step).unwrap();
            played += 1;
            assert!(played < 500, "hints go round in circles on {deal:?}");
        }
        assert_eq!(position.is_won(), wins(&deal, Engine::Plain));

        let mut position = deal.clone();
        let mut moves = Vec::new();
        let mut expected = Review::Winnable;
        while let Some(&step) = position.moves().get(rng.below(2))
            && moves.len() < 40
            && !position.is_won()
        {
            position.play(step).unwrap();
            moves.push(step);
            if expected == Review::Winnable && !wins(&position, Engine::Plain) {
                expected = Review::LostBy(moves.len() - 1);
            }
        }
        let expected = if position.is_won() {
            Review::Won
        } else if wins(&deal, Engine::Plain) {
            expected
        } else {
            Review::NeverWinnable
        };
        blunders += usize::from(matches!(expected, Review::LostBy(_)));
        assert_eq!(deal.review(&moves, &budget), Ok(expected));
    }
    assert!(blunders > 10, "{blunders}");
}

#[test]
fn an_exact_survey_equals_every_ordering_tried() {
    for (black, red, draw) in [(1, 1, 1), (1, 1, 3), (2, 1, 2), (3, 0, 1), (2, 0, 3)] {
        let ranks = 6 / (black + red);
        let suits = ["S", "C", "B"][..black].iter().chain(&["H"][..red]);
        let deck: Vec<String> = suits
            .flat_map(|suit| {
                ["A", "2", "3"][..ranks]
                    .iter()
                    .map(move |rank| format!("{rank}{suit}"))
            })
            .collect();
        let won = (0..720).filter(|&number| {
            let mut left = deck.clone();
            let mut number = number;
            let cards: Vec<String> = (1..=6)
                .rev()
                .map(|choices| {
                    let index = number % choices;
                    number /= choices;
                    left.remove(index)
                })
                .collect();
            let text = format!(
                "Draw: {draw}\nSuits: B=black\nStock: {}\n{}\n{}",
                cards[3..].join(" "),
                cards[0],
                cards[1..3].join(" ")
            );
            brute_force(&text.parse().unwrap(), usize::MAX).unwrap()
        });
        let counts =
            Survey::exact(Family::new(black, red, 2, ranks, Rules::drawing(draw)).unwrap())
                .unwrap()
                .run(&Budget::unlimited())
                .unwrap();
        assert_eq!((counts.deals(), counts.won), (720, won.count() as u128));
    }
}
