//! Every engine, pruning and deduction against brute force, on random small equations.

use crate::deduce::{Progress, Reasoner};
use crate::digits::{Digits, each, only};
use crate::solve::{Search, distinct};
use crate::{Cryptarithm, Engine, Hint, rules};
use std::ops::ControlFlow;
use tokeru_constraint::Method;
use tokeru_core::{Budget, Goal, Meter, Rng, Verdict};

fn word(rng: &mut Rng) -> String {
    let signs: String = (0..1 + rng.below(2) + rng.below(4) / 3)
        .map(|_| b"AAABBBCCDD?1"[rng.below(12)] as char)
        .collect();
    if rng.chance(0.03) {
        "0".to_owned()
    } else {
        signs
    }
}

fn expression(rng: &mut Rng, depth: usize, operators: &[u8]) -> String {
    if depth == 0 || rng.chance(0.3) {
        return format!("{}{}", if rng.chance(0.05) { "-" } else { "" }, word(rng));
    }
    let left = expression(rng, depth - 1, operators);
    let right = expression(rng, depth - 1, operators);
    let whole = format!(
        "{left}{}{right}",
        operators[rng.below(operators.len())] as char
    );
    if rng.chance(0.4) {
        format!("({whole})")
    } else {
        whole
    }
}

/// An exponent: a sign, or a small expression of signs.
fn exponent(rng: &mut Rng) -> &'static str {
    let all = [
        "2", "3", "0", "A", "B", "C", "AB", "-A", "(A-B)", "(B+1)", "(A*C)", "A^2",
    ];
    all[rng.below(all.len())]
}

fn equation_with_powers(rng: &mut Rng) -> String {
    let mut side = |chance: f64| {
        let mut side = expression(rng, 1, b"+-*/");
        if rng.chance(chance) {
            side = format!("({side})^{}", exponent(rng));
        }
        if rng.chance(0.4) {
            side = format!("{side}{}{}", b"+-*/"[rng.below(4)] as char, word(rng));
        }
        side
    };
    format!("{}={}", side(1.0), side(0.5))
}

/// Some have both sides multiplied by a long number, which takes the engine to its wider integers.
fn equation(rng: &mut Rng) -> String {
    let operators: &[u8] = if rng.chance(0.5) { b"++-" } else { b"+-*/" };
    let left = expression(rng, 2, operators);
    let right = expression(rng, 1, operators);
    let long = "1".repeat(20 + rng.below(100));
    match rng.below(10) {
        0 => format!("{left}={right}={}", expression(rng, 1, operators)),
        1 => format!(
            "{left}={right}; {}={}",
            expression(rng, 1, operators),
            word(rng)
        ),
        2 | 3 => format!("({left})*{long}={long}*({right})"),
        _ => format!("{left}={right}"),
    }
}

fn brute_force(puzzle: &Cryptarithm) -> Vec<Vec<u8>> {
    let base = puzzle.base;
    let length = puzzle.names.len() as u32;
    let digits = |code: u32| {
        Vec::from_iter(
            (0..length)
                .rev()
                .map(|place| (code / base.pow(place) % base) as u8),
        )
    };
    let holds = |digits: &Vec<u8>| {
        let answer = Vec::from_iter(digits.iter().copied().map(Some));
        rules::clashes(puzzle, &answer).is_empty() && rules::breaches(puzzle, &answer).is_empty()
    };
    (0..base.pow(length)).map(digits).filter(holds).collect()
}

/// Puzzles with their solutions in order. Most of those without one are left out.
fn cases(seed: u64, count: usize) -> Vec<(Cryptarithm, Vec<Vec<u8>>)> {
    let rng = &mut Rng::new(seed, 0);
    let plain = || Cryptarithm::new(&equation(rng), 2 + rng.below(9) as u32).unwrap();
    let mut cases = solved(std::iter::repeat_with(plain), count);
    let rng = &mut Rng::new(seed, 2);
    let raised = || Cryptarithm::new(&equation_with_powers(rng), 4 + rng.below(7) as u32).unwrap();
    cases.extend(solved(std::iter::repeat_with(raised), count / 2));
    cases
}

fn solved(
    puzzles: impl Iterator<Item = Cryptarithm>,
    count: usize,
) -> Vec<(Cryptarithm, Vec<Vec<u8>>)> {
    let small =
        puzzles.filter(|puzzle| u64::from(puzzle.base).pow(puzzle.names.len() as u32) <= 1300);
    let solved = small.map(|puzzle| (puzzle.clone(), brute_force(&puzzle)));
    solved
        .zip(0..)
        .filter(|(case, index)| !case.1.is_empty() || index % 4 == 0)
        .map(|each| each.0)
        .take(count)
        .collect()
}

fn is_within(solution: &[u8], domains: &[Digits]) -> bool {
    solution
        .iter()
        .zip(domains)
        .all(|(&digit, set)| set & only(digit) != 0)
}

#[test]
fn the_default_engine_lists_exactly_the_solutions() {
    for (puzzle, solutions) in cases(1, 500) {
        let mut found = Vec::new();
        let ended = puzzle.for_each_solution(&Budget::unlimited(), |solution| {
            found.push(solution.digits);
            ControlFlow::Continue(())
        });
        found.sort();
        assert_eq!((ended, &found), (Ok(()), &solutions), "{puzzle}");
        assert_eq!(
            puzzle.count(&Budget::unlimited()).count,
            solutions.len().into()
        );
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
}

#[test]
fn the_general_engines_agree() {
    for (puzzle, solutions) in cases(2, 120) {
        for &(name, method) in Method::NAMED {
            let budget =
                Budget::unlimited().with_nodes(if method.is_complete() { 200_000 } else { 300 });
            let outcome = puzzle.solve_with(Engine::General(method), Goal::Uniqueness, &budget);
            let agrees = match &outcome.verdict {
                Verdict::Unique(solution) => solutions == [solution.digits.clone()],
                Verdict::Ambiguous(one, other) => one != other,
                Verdict::Unsolvable => solutions.is_empty(),
                _ => !method.is_complete() || outcome.limit.is_some(),
            };
            assert!(agrees, "{name} on {puzzle}: {outcome:?}");
        }
    }
}

#[test]
fn no_pruning_or_deduction_loses_a_solution() {
    let rng = &mut Rng::new(3, 1);
    let meter = &mut Meter::start(&Budget::unlimited());
    for (puzzle, solutions) in cases(3, 300).into_iter().filter(|case| !case.1.is_empty()) {
        let reasoner = Reasoner::new(&puzzle, meter).unwrap();
        let Search {
            pruners, letters, ..
        } = &reasoner.search;
        for _ in 0..20 {
            let planted = &solutions[rng.below(solutions.len())];
            let some = |(set, &digit): (Digits, &u8)| set & rng.bits() | only(digit);
            let start = Vec::from_iter(puzzle.domains().into_iter().zip(planted).map(some));
            let keeps = |prune: &mut dyn FnMut(&mut [Digits]) -> bool| {
                let mut domains = start.clone();
                let is_kept = prune(&mut domains)
                    && solutions
                        .iter()
                        .all(|each| is_within(each, &start) == is_within(each, &domains));
                assert!(is_kept, "{puzzle} from {start:?}");
            };
            keeps(&mut |domains| distinct::remove_taken(letters, domains));
            keeps(&mut |domains| distinct::place_needed(letters, domains));
            for pruner in pruners {
                keeps(&mut |domains| pruner.bounds(domains, meter).unwrap());
                keeps(&mut |domains| pruner.residues(domains, meter).unwrap());
            }
            keeps(&mut |domains| {
                let mut state = reasoner.start(domains);
                let end = std::iter::repeat_with(|| reasoner.step(&mut state, meter).unwrap())
                    .find(|progress| !matches!(progress, Progress::Step(_)));
                domains.copy_from_slice(&state.domains[..domains.len()]);
                matches!(end, Some(Progress::Stuck))
            });
        }
    }
}

#[test]
fn hints_are_forced_and_mistakes_are_real() {
    let rng = &mut Rng::new(4, 1);
    for (mut puzzle, solutions) in cases(4, 250) {
        let base = puzzle.base as usize;
        puzzle
            .progress
            .fill_with(|| rng.chance(0.2).then(|| rng.below(base) as u8));
        loop {
            let fits = |solution: &&Vec<u8>| {
                solution
                    .iter()
                    .zip(&puzzle.progress)
                    .all(|(d, p)| p.is_none_or(|p| p == *d))
            };
            let left = Vec::from_iter(solutions.iter().filter(fits));
            match puzzle.hint(&Budget::unlimited()).unwrap() {
                Hint::Step(step) => {
                    let unknown = puzzle
                        .names
                        .iter()
                        .position(|name| *name == step.letter)
                        .unwrap();
                    let digits = left
                        .iter()
                        .fold(0, |set, solution| set | only(solution[unknown]));
                    assert!(
                        digits & only(step.digit) != 0 && !step.reasons.is_empty(),
                        "{puzzle}"
                    );
                    assert_eq!(each(digits).count() > 1, step.rule == "choice", "{puzzle}");
                    assert!(puzzle.progress[unknown].replace(step.digit).is_none());
                }
                Hint::Mistake(faults) => {
                    break assert!(left.is_empty() && !solutions.is_empty() && !faults.is_empty());
                }
                Hint::Solved => break assert_eq!(left.len(), 1),
                Hint::Unsolvable => break assert!(solutions.is_empty()),
            }
        }
    }
}
