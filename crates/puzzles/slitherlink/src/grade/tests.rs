use super::person::Person;
use super::story::Event;
use crate::lattice::{Lattice, Lit, OFF, ON, OPEN};
use crate::solve::state::Reason;
use crate::{Generator, Slitherlink, Technique};
use std::collections::BTreeSet;
use tokeru_core::{Budget, Level, Meter, Symmetry};

/// Whether a constraint is broken by the marks alone. Loops are left to the tests of paths.
fn breaks(lattice: &Lattice, reason: Reason) -> bool {
    let count = |at: u32, value| {
        let edges = lattice.around(at as usize).into_iter();
        edges.filter(|&edge| lattice.value[edge] == value).count() as u8
    };
    match reason {
        Reason::Clue(at) => {
            let clue = lattice.site[at as usize];
            count(at, ON) > clue || count(at, OFF) > 4 - clue
        }
        Reason::Dot(at) => count(at, ON) > 2 || count(at, ON) == 1 && count(at, OFF) == 3,
        Reason::Rule(at, found) => {
            let mut premises = found.premises(at as usize, lattice.stride);
            let mut conclusions = found.conclusions(at as usize, lattice.stride);
            premises.all(|lit| lattice.holds(lit)) && conclusions.any(|lit| lattice.holds(!lit))
        }
        Reason::Sides(at) => {
            let at = at as usize;
            let across = lattice.steps(at).1;
            let three = [at, at - across, at + across].map(|place| lattice.value[place]);
            !three.contains(&OPEN) && three.iter().filter(|&&value| value == ON).count() % 2 == 1
        }
        _ => true,
    }
}

fn with(lattice: &Lattice, lit: Lit) -> Lattice {
    let mut lattice = lattice.clone();
    lattice.value[lit.at()] = lit.value();
    lattice
}

fn assert_links_follow(start: Lattice, events: &[Event]) {
    let mut stack = vec![start];
    for event in events {
        let now = stack.last_mut().unwrap();
        match event {
            Event::Supposed(lit) => {
                let supposed = with(now, *lit);
                stack.push(supposed);
            }
            Event::Forced { reason, lits, .. } => {
                for &lit in lits {
                    assert!(breaks(&with(now, !lit), *reason), "{event:?} in {events:?}");
                    *now = with(now, lit);
                }
            }
            Event::Broken(reason) => assert!(breaks(&stack.pop().unwrap(), *reason), "{events:?}"),
            Event::Proved(lit) => *now = with(now, *lit),
            Event::RestFollows => {}
        }
    }
    assert_eq!(stack.len(), 1);
}

#[test]
fn each_link_of_a_chain_follows_from_those_before_it() {
    let budget = Budget::unlimited();
    let mut chained = BTreeSet::new();
    for (unit, level) in (0..8).zip(Level::ALL.into_iter().cycle()) {
        let generator = Generator::free(6, 6, Symmetry::None, None).unwrap();
        let made = generator.level(level).generate(3, unit, &budget).unwrap();
        let mut person = Person::new(&made.puzzle, None, &made.solution);
        while let Some(deduction) = person.next(&mut Meter::start(&budget)).unwrap() {
            let events = person.state.events(&deduction);
            assert!(deduction.chain.is_empty() || !events.is_empty());
            if !events.is_empty() {
                chained.insert(deduction.technique);
                assert_links_follow(person.state.before(deduction.lits.len()).lattice, &events);
            }
            let lesson = person.state.step(deduction).lesson;
            for stage in [lesson.look, lesson.idea, lesson.action] {
                assert!(stage.to_string().ends_with('.'), "{stage}");
            }
        }
    }
    for technique in [
        Technique::Square,
        Technique::LookAhead,
        Technique::DeepLookAhead,
    ] {
        assert!(chained.contains(&technique), "{technique}");
    }
}

#[test]
fn patterns_have_the_names_that_players_know() {
    for (rows, name) in [
        (
            ["......", "..33..", "......", "2....2"],
            "two 3s side by side",
        ),
        (["......", "..3...", "...3..", "2....2"], "two diagonal 3s"),
        (["......", "..30..", "......", "2....2"], "A 3 beside a 0"),
        (
            ["3.....", "......", "......", "2....2"],
            "a number in a corner",
        ),
        (
            [".0....", "..3...", "......", "2....2"],
            "a number diagonal to a 0",
        ),
    ] {
        let puzzle = Slitherlink::from_rows(&rows).unwrap();
        let steps = puzzle.explain(&Budget::unlimited()).unwrap();
        assert!(
            steps.iter().any(|step| step.reason.contains(name)),
            "{name}"
        );
    }
}
