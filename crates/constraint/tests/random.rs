//! Every method against brute force, on seeded random problems.

use std::collections::BTreeSet;
use tokeru_constraint::{Method, Model, Relation};
use tokeru_core::{Budget, Goal, Limit, Rng, Verdict};

type Test = Box<dyn Fn(&[i64]) -> bool>;

/// A model, and its solutions by tests that are written here.
fn problem(seed: u64) -> (Model, BTreeSet<Vec<i64>>) {
    let mut rng = Rng::new(seed, 0);
    let mut model = Model::new();
    let mut tests = Vec::<Test>::new();
    let small = |rng: &mut Rng| rng.below(5) as i64 - 2;
    let domains = Vec::from_iter(
        (0..rng.below(6)).map(|_| Vec::from_iter((-2..3).filter(|_| rng.chance(0.7)))),
    );
    let all = Vec::from_iter(
        domains
            .iter()
            .map(|domain| model.variable(domain.iter().copied())),
    );
    for _ in 0..rng.below(4) {
        // Scopes may be empty, and may name a variable twice.
        let scope = Vec::from_iter((0..rng.below(5).min(all.len())).map(|_| rng.below(all.len())));
        let (variables, numbers): (Vec<_>, Vec<_>) =
            scope.iter().map(|&i| (all[i], small(&mut rng))).unzip();
        let test: Test = match rng.below(5) {
            0 => {
                model.all_different_shifted(variables.into_iter().zip(numbers.clone()));
                Box::new(move |v| {
                    BTreeSet::from_iter(v.iter().zip(&numbers).map(|(a, b)| a + b)).len() == v.len()
                })
            }
            1 => {
                let which = rng.below(3);
                let bound = small(&mut rng);
                let relation = [Relation::AtMost, Relation::Equal, Relation::AtLeast][which];
                model.linear(numbers.clone().into_iter().zip(variables), relation, bound);
                Box::new(move |v| {
                    let sum: i64 = v.iter().zip(&numbers).map(|(a, b)| a * b).sum();
                    [sum <= bound, sum == bound, sum >= bound][which]
                })
            }
            2 => {
                let tuples = Vec::from_iter(
                    (0..rng.below(40))
                        .map(|_| Vec::from_iter(scope.iter().map(|_| small(&mut rng)))),
                );
                model.table(variables, &tuples);
                Box::new(move |v| tuples.contains(&v.to_vec()))
            }
            3 => {
                model.custom(variables, |v| v.iter().product::<i64>() % 3 != 1);
                Box::new(|v| v.iter().product::<i64>() % 3 != 1)
            }
            _ => {
                model.custom_partial(variables, |v| v.iter().flatten().is_sorted());
                Box::new(|v| v.is_sorted())
            }
        };
        tests.push(Box::new(move |values| {
            test(&Vec::from_iter(scope.iter().map(|&i| values[i])))
        }));
    }
    let combinations = domains
        .iter()
        .fold(vec![vec![]], |heads: Vec<Vec<i64>>, domain| {
            heads
                .iter()
                .flat_map(|head| {
                    domain
                        .iter()
                        .map(|&value| [head.as_slice(), &[value]].concat())
                })
                .collect()
        });
    (
        model,
        combinations
            .into_iter()
            .filter(|values| tests.iter().all(|test| test(values)))
            .collect(),
    )
}

#[test]
fn complete_methods_find_exactly_the_solutions_and_each_saves_nodes() {
    let mut totals = [0; 4];
    let mut unsolvable = 0;
    for seed in 0..2000 {
        let (model, expected) = problem(seed);
        unsolvable += usize::from(expected.is_empty());
        let nodes = [0, 1, 2, 3].map(|index| {
            let mut solutions = model.solutions(Method::NAMED[index].1, &Budget::unlimited());
            let mut found = Vec::from_iter(solutions.by_ref().map(|each| each.values().to_vec()));
            found.sort();
            assert!(
                found.iter().eq(&expected) && solutions.is_exhausted(),
                "seed {seed}, method {index}"
            );
            totals[index] += solutions.nodes();
            solutions.nodes()
        });
        assert!(nodes[0] >= nodes[1] && nodes[1] >= nodes[2], "seed {seed}");
        assert_eq!(
            model
                .count(Method::Backtracking, &Budget::unlimited())
                .unwrap()
                .count,
            expected.len().into()
        );
    }
    assert!(
        totals.is_sorted_by(|a, b| a > b) && (200..1200).contains(&unsolvable),
        "{totals:?} {unsolvable}"
    );
}

/// The solutions in order, which must be proved to be all.
fn listed(model: &Model, method: Method) -> Vec<Vec<i64>> {
    let mut solutions = model.solutions(method, &Budget::unlimited());
    let mut found = Vec::from_iter(solutions.by_ref().map(|each| each.values().to_vec()));
    assert!(solutions.is_exhausted());
    found.sort();
    found
}

#[test]
fn learning_finds_exactly_the_solutions() {
    for seed in 0..4000 {
        let (model, expected) = problem(seed);
        assert!(
            listed(&model, Method::Learning).iter().eq(&expected),
            "seed {seed}"
        );
    }
}

/// A model with many loose constraints, whose conflicts lie several decisions deep.
fn tangle(rng: &mut Rng) -> Model {
    let mut model = Model::new();
    let small = |rng: &mut Rng| rng.below(7) as i64 - 3;
    let all = [(); 9].map(|()| model.variable(-1..1 + rng.below(4) as i64));
    for _ in 0..9 {
        let scope = [(); 4].map(|()| all[rng.below(all.len())]);
        let numbers = scope.map(|_| small(rng));
        match rng.below(6) {
            0 => model.all_different_shifted(scope.into_iter().zip(numbers)),
            1 => {
                let relation = [Relation::AtMost, Relation::Equal, Relation::AtLeast][rng.below(3)];
                model.linear(
                    all.map(|variable| (small(rng), variable)),
                    relation,
                    small(rng),
                );
            }
            2 => model.linear(numbers.into_iter().zip(scope), Relation::AtMost, 2),
            3 => model.table(
                scope,
                (0..400).map(|_| scope.map(|_| rng.below(5) as i64 - 1)),
            ),
            4 => model.custom(scope, |v| (v[0] * v[1] + v[2] - v[3]) % 3 != 0),
            _ => model.custom_partial(scope, |v| {
                v.iter().flatten().filter(|&&v| v == 0).count() < 2
            }),
        }
    }
    model
}

#[test]
fn learning_agrees_with_backtracking_where_reasons_matter() {
    let mut solvable = 0;
    for seed in 0..200 {
        let model = tangle(&mut Rng::new(seed, 1));
        let expected = listed(&model, Method::Backtracking);
        solvable += usize::from(!expected.is_empty());
        assert_eq!(listed(&model, Method::Learning), expected, "seed {seed}");
    }
    assert!((30..190).contains(&solvable), "{solvable}");
}

#[test]
fn learning_sums_exactly_and_goes_on_in_another_thread() {
    let mut model = Model::new();
    let [x, y] = [(); 2].map(|()| model.variable([-1 << 60, 1, 1 << 60]));
    model.linear([(i64::MIN, x), (i64::MIN, y)], Relation::Equal, 0);
    let mut solutions = model.solutions(Method::Learning, &Budget::unlimited());
    let first = solutions.next().unwrap();
    let rest = std::thread::scope(|scope| scope.spawn(|| Vec::from_iter(solutions)).join());
    assert_eq!(
        Vec::from_iter(rest.unwrap().iter().map(|each| each[x])),
        [first[y]]
    );
}

#[test]
fn the_others_give_a_solution_or_unknown() {
    let budget = Budget::unlimited().with_nodes(3000);
    for seed in 0..400 {
        let (model, expected) = problem(seed);
        for method in [Method::MinConflicts(seed), Method::IntegerProgramming] {
            match model.solve(method, Goal::Uniqueness, &budget).verdict {
                Verdict::Solved(found) => assert!(expected.contains(found.values())),
                verdict => assert!(
                    verdict == Verdict::Unknown && expected.is_empty(),
                    "seed {seed}, {method:?}"
                ),
            }
            let mut solutions = model.solutions(method, &budget);
            let some = Vec::from_iter(solutions.by_ref().take(3));
            assert_eq!(BTreeSet::from_iter(&some).len(), some.len());
            assert!(!solutions.is_exhausted() && model.count(method, &budget).is_none());
        }
    }
}

#[test]
fn solutions_come_lazily_and_limits_give_unknown() {
    let mut model = Model::new();
    let variables = Vec::from_iter((0..30).map(|_| model.variable(0..30)));
    model.all_different(variables);
    let mut solutions = model.solutions(Method::ForwardChecking, &Budget::unlimited());
    assert_eq!(
        (
            solutions.next().is_some(),
            solutions.nodes(),
            solutions.is_exhausted()
        ),
        (true, 30, false)
    );
    for &(_, method) in Method::NAMED {
        for (budget, limit) in [
            (Budget::unlimited().with_nodes(0), Limit::Nodes),
            (Budget::unlimited().with_memory(99), Limit::Memory),
        ] {
            let outcome = model.solve(method, Goal::First, &budget);
            assert_eq!(
                (outcome.verdict, outcome.limit),
                (Verdict::Unknown, Some(limit))
            );
        }
    }
}
