//! The shortest win against breadth-first search of the plain rules.

mod common;

use common::{key, random_rules, wander};
use std::collections::{HashSet, VecDeque};
use tokeru_core::{Budget, Limit, Metric, Outcome, Rng, Solve};
use tokeru_klondike::{Engine, Family, Klondike, Move, Rules, Shortcuts, Solution};

/// The length of the shortest win, or `Some(None)` for a loss; `None` beyond `most` positions.
fn breadth_first(start: &Klondike, most: usize) -> Option<Option<usize>> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    while let Some((position, length)) = queue.pop_front() {
        if position.is_won() {
            return Some(Some(length));
        } else if !seen.insert(key(&position)) {
            continue;
        } else if seen.len() > most {
            return None;
        }
        for step in position.moves() {
            let mut next = position.clone();
            next.play(step).unwrap();
            if step == Move::Draw && position.stock().is_empty() {
                queue.push_front((next, length));
            } else {
                queue.push_back((next, length + 1));
            }
        }
    }
    Some(None)
}

fn length(position: &Klondike, outcome: &Outcome<Solution>) -> Option<usize> {
    Some(position.length_of(outcome.verdict.solution()?.moves()))
}

fn shortest(position: &Klondike, shortcuts: Shortcuts) -> Option<usize> {
    let outcome = position.solve_optimally_by(Engine::Plain, shortcuts, &Budget::unlimited());
    let length = length(position, &outcome);
    assert_eq!(outcome.optimal, length.is_some());
    length
}

/// No rule, each alone, and all.
fn rule_sets() -> [Shortcuts; 7] {
    let mut sets = [Shortcuts::all(false); 7];
    sets[1].safe_cards = true;
    sets[2].needed_steps = true;
    sets[3].commuting = true;
    sets[4].wastes = true;
    sets[5].relaxation = true;
    sets[6] = Shortcuts::all(true);
    sets
}

#[test]
fn every_rule_keeps_the_length_of_breadth_first_search() {
    let mut wins = 0;
    let mut improved = 0;
    for unit in 0..2500 {
        let rng = &mut Rng::new(11, unit);
        let decks = [
            (2, 2, 3),
            (2, 2, 4),
            (2, 1, 5),
            (1, 1, 7),
            (3, 1, 3),
            (3, 2, 3),
        ];
        let (black, red, ranks) = decks[rng.below(decks.len())];
        let sizes = Vec::from_iter((0..2 + rng.below(3)).map(|_| rng.below(6)));
        let Ok(family) = Family::with_pile_sizes(black, red, &sizes, ranks, random_rules(rng))
        else {
            continue;
        };
        let mut position = family.deal(12, unit);
        wander(&mut position, [0, 0, 12][rng.below(3)], rng);
        let Some(expected) = breadth_first(&position, 2500) else {
            continue;
        };
        wins += usize::from(expected.is_some());
        let first = position.solve_with(Engine::Plain, &Budget::unlimited());
        improved += usize::from(length(&position, &first) > expected);
        for shortcuts in rule_sets() {
            assert_eq!(
                shortest(&position, shortcuts),
                expected,
                "{shortcuts:?} on {position:?}"
            );
        }
    }
    assert!(wins > 500 && improved > 100, "{wins} {improved}");
}

#[test]
fn the_rules_together_keep_the_length_on_middling_decks() {
    // Shifts and cards that come back are rare in the decks that breadth-first search can do.
    let mut shifts = 0;
    let mut returns = 0;
    for unit in 0..1500 {
        let rng = &mut Rng::new(13, unit);
        let family = Family::with_pile_sizes(2, 2, &[4, 5, 5, 5], 6, random_rules(rng)).unwrap();
        let deal = family.deal(14, unit);
        let outcome = deal.solve_optimally(&Budget::unlimited());
        let expected = shortest(&deal, Shortcuts::all(false));
        assert_eq!(length(&deal, &outcome), expected, "{deal:?}");
        let win = outcome
            .verdict
            .solution()
            .map_or(String::new(), Solution::to_string);
        returns += usize::from(win.contains(":F>"));
        let moves_of = |card: &str| win.matches(&format!("{card}:")).count();
        shifts += usize::from(
            ["3H", "3S", "4H", "4S"]
                .iter()
                .any(|card| moves_of(card) > 2),
        );
    }
    assert!(shifts > 10 && returns > 3, "{shifts} {returns}");
}

#[test]
fn full_size_endgames_equal_breadth_first_search() {
    let mut compared = 0;
    for unit in 0..150 {
        let rng = &mut Rng::new(15, unit);
        let mut position = Family::standard(random_rules(rng)).unwrap().deal(16, unit);
        let outcome = position.solve(&Budget::unlimited().with_nodes(3000));
        let Some(win) = outcome.verdict.solution() else {
            continue;
        };
        for &step in &win.moves()[..win.moves().len() - 7] {
            position.play(step).unwrap();
        }
        wander(&mut position, 2, rng);
        if let Some(expected) = breadth_first(&position, 3000) {
            compared += 1;
            assert_eq!(
                shortest(&position, Shortcuts::all(true)),
                expected,
                "{position:?}"
            );
        }
    }
    assert!(compared > 20, "{compared}");
}

#[test]
fn a_limit_leaves_the_best_win_between_true_bounds() {
    let deal = Family::standard(Rules::drawing(3)).unwrap().deal(78, 1);
    let proved = deal.solve_optimally(&Budget::unlimited());
    let least = length(&deal, &proved).unwrap();
    for budget in [
        Budget::unlimited().with_nodes(proved.nodes / 2),
        Budget::unlimited().with_memory(proved.memory / 2),
    ] {
        let outcome = deal.solve_optimally(&budget);
        assert!(matches!(outcome.limit, Some(Limit::Nodes | Limit::Memory)) && !outcome.optimal);
        assert!((52..=least as u64).contains(&outcome.lower_bound.unwrap()));
        assert!(length(&deal, &outcome).unwrap() >= least);
    }
    let usual = length(&deal, &deal.solve(&Budget::unlimited())).unwrap();
    assert!(usual >= least);
}

#[test]
fn a_given_win_gets_shorter_and_a_wrong_one_is_refused() {
    let budget = Budget::unlimited();
    let deal = Family::new(2, 2, 4, 7, Rules::default())
        .unwrap()
        .deal(17, 0);
    let best = deal.solve_optimally(&budget);
    let win = best.verdict.solution().unwrap().to_string();
    let idle_pass = "@ ".repeat(deal.stock().len() + 1);
    let padded = format!("{idle_pass}{win}");
    let outcome = deal
        .shorten(&padded, Metric::Moves, false, &budget)
        .unwrap();
    assert_eq!(length(&deal, &outcome), length(&deal, &best));
    let stopped = deal.shorten(&padded, Metric::Moves, false, &budget.clone().with_nodes(0));
    assert_eq!(
        stopped.unwrap().verdict.solution().unwrap().to_string(),
        padded
    );
    let error = deal
        .shorten("@", Metric::Moves, false, &budget)
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "the solution does not win: after 1 legal move the game is not over"
    );
}
