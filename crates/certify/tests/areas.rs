//! Nurikabe and Fillomino, and the rules of pieces and borders, against brute force.

use serde_json::{Value, json};
use std::any::Any;
use tokeru_certify::{Draft, Proof, count, prove};
use tokeru_core::{Budget, CertifyOptions, Rng};
use tokeru_verify::fill_in::fillomino::{Borders, UNNUMBERED};
use tokeru_verify::fill_in::{self, grid::Grid, piece::Piece};
use tokeru_verify::formula::{Known, Lit, Rule};
use tokeru_verify::{Claim, Limits, Reader, Refusal, verify};

const GRIDS: [[usize; 2]; 5] = [[4, 3], [2, 5], [3, 3], [7, 1], [1, 1]];

fn grids() -> impl Iterator<Item = Grid> {
    GRIDS
        .into_iter()
        .map(|[width, height]| Grid { width, height })
}

fn has(set: usize, item: usize) -> bool {
    set >> item & 1 == 1
}

/// For each cell, the set of the cells that are joined to it.
fn groups(grid: Grid, joins: impl Fn(usize, [usize; 2]) -> bool) -> Vec<usize> {
    let mut groups = Vec::from_iter((0..grid.area()).map(|cell| 1 << cell));
    for (edge, [one, other]) in grid.pairs().enumerate() {
        if joins(edge, [one, other]) {
            let both = groups[one] | groups[other];
            for cell in (0..grid.area()).filter(|&cell| has(both, cell)) {
                groups[cell] = both;
            }
        }
    }
    groups
}

fn areas(grid: Grid, shaded: usize) -> Vec<usize> {
    groups(grid, |_, [one, other]| {
        has(shaded, one) == has(shaded, other)
    })
}

fn size(set: usize) -> usize {
    set.count_ones() as usize
}

fn record(kind: &str, key: &str, grid: Grid, words: &[String]) -> Value {
    let rows = Vec::from_iter(words.chunks(grid.width).map(|row| row.join(" ")));
    json!({"kind": kind, "size": [grid.width, grid.height], key: rows})
}

fn allows(word: &str, set: usize) -> bool {
    word == "." || word == "?" || word == size(set).to_string()
}

/// Checks the count and the certificate of a puzzle with so many solutions, and returns the latter.
fn certify(puzzle: &Value, solutions: usize) -> Vec<u8> {
    let formula = fill_in::formula(puzzle, &Limits::none()).unwrap();
    assert_eq!(count(&formula, usize::MAX), solutions, "{puzzle}");
    let claim = claim_of(solutions);
    let mut draft = Draft::new(puzzle["kind"].as_str().unwrap(), None);
    let options = CertifyOptions::default();
    let proof = prove(
        puzzle,
        options,
        &Budget::unlimited(),
        &mut draft.transcript(),
    );
    assert_eq!(proof, Proof::Of(claim), "{puzzle}");
    let file = draft.finish(claim).unwrap();
    assert_eq!(verified(puzzle, &file), Ok(claim), "{puzzle}");
    file
}

fn claim_of(solutions: usize) -> Claim {
    [Claim::Unsolvable, Claim::Unique, Claim::Ambiguous][solutions.min(2)]
}

fn verified(puzzle: &Value, file: &[u8]) -> Result<Claim, Refusal> {
    verify(puzzle, &mut Reader::new(file, Limits::none())).map(|verified| verified.claim)
}

/// Certifies a board and one with a word changed. The first certificate proves nothing false of the
/// second board.
fn certify_twins(
    mut words: Vec<String>,
    rng: &mut Rng,
    puzzle: impl Fn(&[String]) -> Value,
    solutions: impl Fn(&[String]) -> usize,
) {
    let file = certify(&puzzle(&words), solutions(&words));
    let cell = rng.below(words.len());
    words[cell] = [".", "?", "1", "2", "3", "5", "13"][rng.below(7)].into();
    let changed = puzzle(&words);
    let solutions = solutions(&words);
    certify(&changed, solutions);
    if let Ok(claim) = verified(&changed, &file) {
        assert_eq!(claim, claim_of(solutions), "{changed}");
    }
}

/// Each connected sea without a pool, with its islands.
fn seas(grid: Grid) -> Vec<(usize, Vec<usize>)> {
    let square = 3 | 3 << grid.width;
    let mut seas = Vec::new();
    for sea in 0..1 << grid.area() {
        let mut corners = (0..grid.area()).filter(|&cell| grid.step(cell, 1, 1).is_some());
        let has_pool = corners.any(|cell| sea >> cell & square == square);
        let mut islands = areas(grid, sea);
        islands.sort_unstable();
        islands.dedup();
        if !has_pool && (sea == 0 || islands.contains(&sea)) {
            islands.retain(|&area| area != sea);
            seas.push((sea, islands));
        }
    }
    seas
}

#[test]
fn nurikabe_has_the_solutions_of_brute_force() {
    let mut rng = Rng::new(1, 0);
    for grid in grids() {
        let seas = seas(grid);
        let cells_of = |set: usize| (0..grid.area()).filter(move |&cell| has(set, cell));
        let solutions = |words: &[String]| {
            let clues = |set| Vec::from_iter(cells_of(set).filter(|&cell| words[cell] != "."));
            let fits = |&set: &usize| matches!(clues(set)[..], [only] if allows(&words[only], set));
            let fitting = seas.iter().filter(|(_, islands)| islands.iter().all(fits));
            fitting.filter(|(sea, _)| clues(*sea).is_empty()).count()
        };
        for _ in 0..150 {
            let mut words = vec![".".to_string(); grid.area()];
            for &island in &seas[rng.below(seas.len())].1 {
                let cell = cells_of(island).nth(rng.below(size(island))).unwrap();
                words[cell] = size(island).to_string();
                if rng.chance(0.15) {
                    words[cell] = "?".into();
                }
            }
            let puzzle = |words: &[String]| record("nurikabe", "numbers", grid, words);
            certify_twins(words, &mut rng, puzzle, solutions);
        }
    }
}

/// The regions that a set of borders makes, if those at each border differ in size.
fn filling(grid: Grid, borders: usize) -> Option<Vec<usize>> {
    let regions = groups(grid, |edge, _| !has(borders, edge));
    let differ = |[one, other]: [usize; 2]| size(regions[one]) != size(regions[other]);
    let mut edges = grid.pairs().enumerate();
    let is_right = edges.all(|(edge, ends)| !has(borders, edge) || differ(ends));
    is_right.then_some(regions)
}

fn fillings(grid: Grid) -> Vec<Vec<usize>> {
    let sets = 0..1 << grid.pairs().count();
    sets.filter_map(|borders| filling(grid, borders)).collect()
}

fn some_sizes(regions: &[usize], rng: &mut Rng) -> Vec<String> {
    let share = [0.1, 0.3, 0.6][rng.below(3)];
    let mut words = vec![".".to_string(); regions.len()];
    for cell in (0..regions.len()).filter(|_| rng.chance(share)) {
        words[cell] = size(regions[cell]).to_string();
    }
    words
}

#[test]
fn fillomino_has_the_solutions_of_brute_force() {
    let mut rng = Rng::new(2, 0);
    for grid in grids() {
        let fillings = fillings(grid);
        let solutions = |words: &[String]| {
            let fits = |regions: &&Vec<usize>| {
                let mut cells = words.iter().zip(*regions);
                cells.all(|(word, &region)| allows(word, region))
            };
            fillings.iter().filter(fits).count()
        };
        for _ in 0..40 {
            let words = some_sizes(&fillings[rng.below(fillings.len())], &mut rng);
            let puzzle = |words: &[String]| record("fillomino", "givens", grid, words);
            certify_twins(words, &mut rng, puzzle, solutions);
        }
    }
}

#[test]
fn a_piece_is_broken_only_if_it_cannot_be_completed() {
    let grid = Grid::new(4, 3).unwrap();
    let cells = Vec::from_iter(0..grid.area());
    let nodes = Vec::from_iter(cells.iter().map(|cell| Lit::of(cell + 1)));
    let known = |set: usize, shown: usize| {
        let shown = cells.iter().filter(|&&cell| has(shown, cell));
        let truths = shown.map(|&cell| nodes[cell].is(has(set, cell)));
        Known::new(nodes.len() + 1, truths)
    };
    let mut rng = Rng::new(3, 0);
    let sets = 0..1 << grid.area();
    for sizes in [1..=1, 3..=3, 5..=5, 9..=9, 4..=6, 1..=99, 13..=13] {
        let piece = Piece::new(grid, cells.clone(), nodes.clone(), sizes.clone());
        for set in sets.clone() {
            let is_piece = sizes.contains(&size(set)) && areas(grid, set).contains(&set);
            assert_eq!(piece.holds(&known(set, usize::MAX)), is_piece);
            for _ in (0..10).filter(|_| is_piece) {
                let part = known(set, rng.below(sets.end));
                assert!((0..=nodes.len()).all(|root| !piece.is_broken(&part, &[root])));
                assert!(!piece.is_broken(&part, &[]));
            }
        }
    }
}

#[test]
fn borders_are_broken_only_if_they_cannot_be_completed() {
    let grid = Grid::new(3, 3).unwrap();
    let mut rng = Rng::new(4, 0);
    let witnesses = (0..=grid.area()).flat_map(|one| (0..=grid.area()).map(move |to| [one, to]));
    for borders in 0..1 << grid.pairs().count() {
        let regions = filling(grid, borders);
        let words = match &regions {
            Some(regions) => some_sizes(regions, &mut rng),
            None => vec![".".to_string(); grid.area()],
        };
        let puzzle = record("fillomino", "givens", grid, &words);
        let formula = fill_in::formula(&puzzle, &Limits::none()).unwrap();
        let rule: &dyn Any = &**formula.rules.last().unwrap();
        let rule: &Borders = rule.downcast_ref().unwrap();
        let mut truths = Vec::new();
        for (edge, [one, other]) in grid.pairs().enumerate() {
            let side = rule.sides[one].iter().find(|side| side.0 == other);
            truths.push(side.unwrap().1.is(has(borders, edge)));
        }
        let is_broken = |known: &Known| witnesses.clone().any(|it| rule.is_broken(known, &it));
        let values = Known::new(formula.variables(), truths.clone());
        assert_eq!(rule.holds(&values), regions.is_some());
        assert_eq!(is_broken(&values), regions.is_none());

        for (cell, &region) in regions.iter().flatten().enumerate() {
            let is_numbered = (0..grid.area()).any(|at| has(region, at) && words[at] != ".");
            let is_sized = is_numbered || size(region) == 1;
            let label = if is_sized { size(region) } else { UNNUMBERED };
            truths.push(rule.labels[cell][&label]);
        }
        for _ in (0..20).filter(|_| regions.is_some()) {
            let shown = truths.iter().copied().filter(|_| rng.chance(0.8));
            assert!(!is_broken(&Known::new(formula.variables(), shown)));
        }
    }
}

#[test]
fn bad_records_are_refused() {
    let grid = Grid::new(2, 1).unwrap();
    for (kind, key) in [("nurikabe", "numbers"), ("fillomino", "givens")] {
        let refusal = |puzzle: &Value| fill_in::formula(puzzle, &Limits::none()).err();
        let with = |word: &str| record(kind, key, grid, &[word.into(), ".".into()]);
        for word in ["0", "-1", "x", "", "4294967296", "1 1"] {
            assert_eq!(refusal(&with(word)), Some(Refusal::Puzzle(key)), "{word}");
        }
        let mut puzzle = with("4294967295");
        certify(&puzzle, 0);
        puzzle["wraps"] = true.into();
        assert_eq!(refusal(&puzzle), Some(Refusal::Puzzle("kind")));
    }
}
