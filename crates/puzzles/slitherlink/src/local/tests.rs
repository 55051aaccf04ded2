//! Proves every rule sound, by a search over edges that shares nothing with the discovery's
//! colourings.

use super::rule::{NO_CLUE, Rule, each};
use super::*;

type Place = (usize, usize);
type Edges = [[Option<bool>; 7]; 7];

fn around((row, column): Place) -> [Place; 4] {
    [
        (row - 1, column),
        (row + 1, column),
        (row, column - 1),
        (row, column + 1),
    ]
}

/// Whether some lines form a cycle: strip dots with fewer than two lines, and see if any line is
/// left.
fn has_cycle(mut edges: Edges, dots: &[Place]) -> bool {
    for (row, column) in (0..49).map(|place| (place / 7, place % 7)) {
        if dots
            .iter()
            .filter(|&&dot| around(dot).contains(&(row, column)))
            .count()
            < 2
        {
            edges[row][column] = None;
        }
    }
    for &dot in dots.iter().cycle().take(dots.len() * dots.len()) {
        if around(dot)
            .iter()
            .filter(|&&(r, c)| edges[r][c] == Some(true))
            .count()
            < 2
        {
            around(dot).iter().for_each(|&(r, c)| edges[r][c] = None);
        }
    }
    edges.iter().flatten().any(|&edge| edge == Some(true))
}

/// Whether the open edges can be filled so that dots have 0 or 2 lines, clues are met and no loop
/// closes.
fn can_complete(rule: &Rule, edges: &mut Edges, dots: &[Place]) -> bool {
    let can_have = |site: Place, lines: usize| {
        let count = |value| {
            around(site)
                .iter()
                .filter(|&&(r, c)| edges[r][c] == Some(value))
                .count()
        };
        count(true) <= lines && count(false) + lines <= 4
    };
    let clue_fits = |cell: usize| {
        rule.clues[cell] == NO_CLUE
            || can_have(
                (2 + cell / 2 * 2, 2 + cell % 2 * 2),
                rule.clues[cell].into(),
            )
    };
    if !dots.iter().all(|&dot| can_have(dot, 0) || can_have(dot, 2)) || !(0..4).all(clue_fits) {
        return false;
    }
    let Some((row, column)) = dots
        .iter()
        .flat_map(|&dot| around(dot))
        .find(|&(r, c)| edges[r][c].is_none())
    else {
        return !has_cycle(*edges, dots);
    };
    let found = [false, true].into_iter().any(|value| {
        edges[row][column] = Some(value);
        can_complete(rule, edges, dots)
    });
    edges[row][column] = None;
    found
}

fn is_sound(rule: &Rule) -> bool {
    let (rows, columns) = rule.window;
    let dots: Vec<Place> = (0..=rows)
        .flat_map(|r| (0..=columns).map(move |c| (2 * r + 1, 2 * c + 1)))
        .collect();
    each(rule.then).all(|(row, column, line)| {
        let mut edges = Edges::default();
        each(rule.given).for_each(|(r, c, line)| edges[r][c] = Some(line));
        edges[row][column] = Some(!line);
        !can_complete(rule, &mut edges, &dots)
    })
}

#[test]
fn every_rule_is_sound_in_every_orientation() {
    assert!(ORIENTED.len() > RULES.len());
    for rule in RULES.iter().chain(ORIENTED) {
        assert!(is_sound(rule), "{rule:?}");
    }
}

#[test]
fn the_proof_rejects_a_rule_that_lacks_a_premise() {
    for rule in RULES.iter().filter(|rule| rule.given != 0) {
        assert!(
            !is_sound(&Rule {
                given: rule.given & (rule.given - 1),
                ..*rule
            }),
            "{rule:?}"
        );
    }
}

#[test]
fn the_lookup_table_lists_each_rule_under_its_clues() {
    for code in 0..6u32.pow(4) {
        let clues = std::array::from_fn(|cell| (code / 6u32.pow(cell as u32) % 6) as u8);
        for (window, size) in rule::WINDOWS.into_iter().enumerate() {
            let key = rule::key(window, clues);
            for index in STARTS[key]..STARTS[key + 1] {
                let rule = Match(index).rule();
                assert_eq!(
                    (rule.window, rule.given, rule.then),
                    (size, GIVEN[index as usize], THEN[index as usize])
                );
                assert!((0..4).all(|cell| [NO_CLUE, clues[cell]].contains(&rule.clues[cell])));
            }
        }
    }
}

#[test]
fn the_classic_patterns_are_rediscovered() {
    let from_clues_alone = |clues| {
        RULES
            .iter()
            .any(|rule| rule.clues == clues && rule.given == 0)
    };
    assert!(
        from_clues_alone([3, 3, NO_CLUE, NO_CLUE]),
        "two 3s side by side"
    );
    assert!(
        from_clues_alone([3, NO_CLUE, NO_CLUE, 3]),
        "two 3s corner to corner"
    );
}
