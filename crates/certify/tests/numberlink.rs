//! Numberlink's formula, lemmas and witnesses against brute force.

use serde_json::{Value, json};
use std::any::Any;
use tokeru_certify::{Proof, count, prove};
use tokeru_core::{Budget, CertifyOptions, Rng, Transcript};
use tokeru_verify::fill_in::formula_with;
use tokeru_verify::fill_in::grid::Grid;
use tokeru_verify::fill_in::numberlink::{LEFT, Sides};
use tokeru_verify::formula::{Formula, Known, Lit};
use tokeru_verify::{Claim, Flaw, Lemmas, Limits, Reader, Refusal, verify};

/// The cells of each line.
type Routing = Vec<Vec<usize>>;

#[derive(Clone)]
struct Puzzle {
    grid: Grid,
    pairs: Vec<[usize; 2]>,
    fill: bool,
}

impl Puzzle {
    /// Numbers at the ends of random walks that do not touch themselves, in some boards changed.
    fn random(longest_side: usize, rng: &mut Rng) -> Self {
        let [width, height] =
            [(); 2].map(|()| 1 + rng.below(longest_side).max(rng.below(longest_side)));
        let grid = Grid { width, height };
        let mut pairs = Vec::new();
        let mut taken = Vec::new();
        let mut starts = Vec::from_iter(0..grid.area());
        rng.shuffle(&mut starts);
        for start in starts {
            let mut walk = vec![start];
            while !taken.contains(&start) {
                let touches = |next| grid.neighbours(next).filter(|at| walk.contains(at)).count();
                let is_free = |next: &usize| {
                    !taken.contains(next) && !walk.contains(next) && touches(*next) == 1
                };
                let free = Vec::from_iter(grid.neighbours(walk[walk.len() - 1]).filter(is_free));
                if free.is_empty() {
                    break;
                }
                walk.push(free[rng.below(free.len())]);
            }
            if walk.len() > 1 {
                pairs.push([start, walk[walk.len() - 1]]);
                taken.extend(walk);
            }
        }
        let fill = rng.chance(0.2);
        let puzzle = Self { grid, pairs, fill };
        if rng.chance(0.5) {
            puzzle.changed(rng)
        } else {
            puzzle
        }
    }

    /// The same with a pair fewer, or with the contents of two cells swapped.
    fn changed(&self, rng: &mut Rng) -> Self {
        let mut changed = self.clone();
        if rng.chance(0.25) {
            changed.pairs.pop();
            return changed;
        }
        let [one, other] = [(); 2].map(|()| rng.below(self.grid.area()));
        for cell in changed.pairs.as_flattened_mut() {
            if *cell == one || *cell == other {
                *cell = one + other - *cell;
            }
        }
        changed
    }

    fn record(&self) -> Value {
        let word = |cell: &usize| {
            let pair = self.pairs.iter().position(|pair| pair.contains(cell));
            pair.map_or(".".to_owned(), |pair| (pair + 1).to_string())
        };
        let rows = self
            .grid
            .rows()
            .map(|row| Vec::from_iter(row.iter().map(word)).join(" "));
        let size = [self.grid.width, self.grid.height];
        let rows = Vec::from_iter(rows);
        json!({"kind": "numberlink", "size": size, "numbers": rows, "fill": self.fill})
    }

    fn formula(&self, lemmas: &[&str]) -> Formula {
        let lemmas = Lemmas(lemmas.iter().map(|&name| name.to_owned()).collect());
        formula_with(&self.record(), &lemmas, &Limits::none()).unwrap()
    }

    fn routings(&self) -> Vec<Routing> {
        let mut found = Vec::new();
        self.lead(&mut Vec::new(), &mut found);
        found.retain(|lines| !self.fill || lines.concat().len() == self.grid.area());
        found
    }

    /// Goes on with the last line in every way, or begins the next.
    fn lead(&self, lines: &mut Routing, found: &mut Vec<Routing>) {
        let last = lines.len().wrapping_sub(1);
        let tip = lines.last().map(|line| line[line.len() - 1]);
        if let Some(tip) = tip.filter(|&tip| tip != self.pairs[last][1]) {
            for next in self.grid.neighbours(tip) {
                let mut taken = lines.iter().flatten().chain(self.pairs.as_flattened());
                if next == self.pairs[last][1] || taken.all(|&cell| cell != next) {
                    lines[last].push(next);
                    self.lead(lines, found);
                    lines[last].pop();
                }
            }
        } else if let Some(pair) = self.pairs.get(lines.len()) {
            lines.push(vec![pair[0]]);
            self.lead(lines, found);
            lines.pop();
        } else {
            found.push(lines.clone());
        }
    }

    fn verdict(&self) -> Claim {
        [Claim::Unsolvable, Claim::Unique, Claim::Ambiguous][self.routings().len().min(2)]
    }

    /// A solution as records have it.
    fn written(&self, lines: &Routing) -> Value {
        let digit = |&cell: &usize| {
            let steps = [(-1, 0), (0, 1), (1, 0), (0, -1)];
            let nexts = steps.map(|(down, right)| self.grid.step(cell, down, right));
            let arms = (0..4).filter(|&arm| joining(lines, cell, nexts[arm]).is_some());
            char::from_digit(arms.map(|arm| 1 << arm).sum(), 16).unwrap()
        };
        Value::from_iter(
            self.grid
                .rows()
                .map(|row| String::from_iter(row.iter().map(digit))),
        )
    }
}

/// The line that goes straight from one cell to another.
fn joining(lines: &Routing, cell: usize, next: Option<usize>) -> Option<&Vec<usize>> {
    let next = next?;
    let is_step = |two: &[usize]| two == [cell, next] || two == [next, cell];
    lines.iter().find(|line| line.windows(2).any(is_step))
}

fn certificate(record: &Value, rules_only: bool) -> String {
    let mut options = CertifyOptions::default();
    options.rules_only = rules_only;
    let mut body = Vec::new();
    let proof = prove(
        record,
        options,
        &Budget::unlimited(),
        &mut Transcript::new(&mut body),
    );
    let Proof::Of(claim) = proof else {
        panic!("{proof:?} for {record}");
    };
    let body = String::from_utf8(body).unwrap();
    format!("tokeru-certificate 1\nkind numberlink\n{body}claim {claim}\n")
}

fn verified(record: &Value, text: &str) -> Result<Claim, Refusal> {
    verify(record, &mut Reader::plain(text.as_bytes(), Limits::none())).map(|it| it.claim)
}

#[test]
fn the_formulas_have_the_solutions_of_brute_force() {
    let mut rng = Rng::new(1, 0);
    let mut verdicts = [0; 3];
    for _ in 0..1500 {
        let puzzle = Puzzle::random(5, &mut rng);
        let expected = puzzle.routings().len().min(60);
        let record = puzzle.record();
        assert_eq!(count(&puzzle.formula(&[]), 60), expected, "{record}");
        assert_eq!(count(&puzzle.formula(&["sides"]), 60), expected, "{record}");
        if !puzzle.fill {
            assert_eq!(
                count(&puzzle.formula(&["taut"]), 2),
                expected.min(2),
                "{record}"
            );
        }
        verdicts[expected.min(2)] += 1;
    }
    assert!(verdicts.iter().all(|&seen| seen > 100), "{verdicts:?}");
}

#[test]
fn every_verdict_verifies_with_right_hints_wrong_ones_and_none() {
    let mut rng = Rng::new(2, 0);
    for _ in 0..300 {
        let puzzle = Puzzle::random(5, &mut rng);
        let record = puzzle.record();
        let verdict = puzzle.verdict();
        let mut records = vec![record.clone()];
        for source in [&puzzle, &puzzle.changed(&mut rng)] {
            let mut hinted = record.clone();
            for (key, lines) in ["solution", "other_solution"].iter().zip(source.routings()) {
                hinted[key] = source.written(&lines);
            }
            records.push(hinted);
        }
        for hinted in records {
            assert_eq!(verified(&record, &certificate(&hinted, false)), Ok(verdict));
            let plain = certificate(&hinted, true);
            assert!(plain.contains("\nlemmas\n"));
            assert_eq!(verified(&record, &plain), Ok(verdict));
        }
    }
}

#[test]
fn the_witnesses_of_longer_searches_verify() {
    let mut rng = Rng::new(3, 0);
    let mut uses = [0; 3];
    for _ in 0..150 {
        let mut puzzle = Puzzle::random(9, &mut rng).changed(&mut rng);
        puzzle.fill = puzzle.grid.area() < 50;
        let text = certificate(&puzzle.record(), false);
        assert!(verified(&puzzle.record(), &text).is_ok());
        for (rule, uses) in uses.iter_mut().enumerate() {
            *uses += text.matches(&format!("\nr {rule} ")).count();
        }
    }
    assert!(uses.iter().all(|&uses| uses > 10), "{uses:?}");
}

/// The true literals among the lines, the codes and the sides of a solution.
fn truths(sides: &Sides, lines: &Routing) -> Vec<Lit> {
    let board = &sides.board;
    let mut truths = vec![Lit::TRUE];
    for cell in 0..board.grid.area() {
        let pair_across = |cell, direction| {
            let line = joining(lines, cell, board.step(cell, direction))?;
            board.pair_at[line[0]]
        };
        for (direction, arm) in board.arms[cell].iter().enumerate() {
            truths.push(arm.is(pair_across(cell, direction).is_some()));
        }
        let code = (0..4).find_map(|direction| pair_across(cell, direction));
        for (bit, lit) in board.codes[cell].iter().enumerate() {
            truths.push(lit.is(code.unwrap_or(0) >> bit & 1 == 1));
        }
        for (side, &pair) in sides.variables[cell].iter().zip(&sides.pairs) {
            let above = board.grid.ray(cell, -1, 0);
            let crossings = above.filter(|&cell| pair_across(cell, LEFT) == Some(pair));
            truths.push(side.is(crossings.count() % 2 == 1));
        }
    }
    truths
}

/// The borders of a random walk from one point with sides to another.
fn random_walk(sides: &Sides, rng: &mut Rng) -> Vec<usize> {
    let borders = 4 * sides.board.grid.area();
    let ends = sides.board.pairs.as_flattened();
    let mut point = sides.board.at(ends[rng.below(ends.len())]);
    let mut walk = Vec::new();
    while walk.is_empty() || sides.side(point, 0).is_none() || rng.chance(0.5) {
        let own = (0..borders).filter(|&border| sides.corners(border).contains(&point));
        let own = Vec::from_iter(own);
        let border = own[rng.below(own.len())];
        point = sides
            .corners(border)
            .into_iter()
            .find(|&end| end != point)
            .unwrap();
        walk.push(border);
    }
    walk
}

#[test]
fn no_witness_speaks_against_a_part_of_a_solution() {
    let mut rng = Rng::new(4, 0);
    let mut exposed = [0; 3];
    for _ in 0..400 {
        let puzzle = Puzzle::random(5, &mut rng);
        let formula = puzzle.formula(&["sides"]);
        let rule = formula.rules.get(1);
        let Some(sides) = rule.and_then(|rule| (&**rule as &dyn Any).downcast_ref()) else {
            continue;
        };
        for lines in puzzle.routings().iter().take(4) {
            let truths = truths(sides, lines);
            let whole = Known::new(formula.variables(), truths.clone());
            let part = truths.iter().copied().filter(|_| rng.chance(0.8));
            let part = Known::new(formula.variables(), part.chain([Lit::TRUE]));
            let wrong = truths
                .iter()
                .map(|&lit| lit.is(lit == Lit::TRUE || rng.chance(0.5)));
            let wrong = Known::new(formula.variables(), wrong);
            for _ in 0..20 {
                let walk = random_walk(sides, &mut rng);
                let witnesses = [
                    vec![rng.below(puzzle.grid.area() + 1)],
                    [vec![rng.below(sides.pairs.len() + 1)], walk.clone()].concat(),
                    walk,
                ];
                for (number, rule) in formula.rules.iter().enumerate() {
                    assert!(!rule.is_broken(&whole, &witnesses[number]));
                    assert!(!rule.is_broken(&part, &witnesses[number]));
                    assert!(!rule.is_broken(&wrong, &[usize::MAX, usize::MAX]));
                    exposed[number] += usize::from(rule.is_broken(&wrong, &witnesses[number]));
                }
            }
        }
    }
    assert!(exposed.iter().all(|&count| count > 0), "{exposed:?}");
}

fn damaged(text: &str, rng: &mut Rng) -> String {
    let mut lines = Vec::from_iter(text.lines().map(str::to_owned));
    let last = lines.len() - 1;
    let place = 2 + rng.below(last - 2);
    let mut words = Vec::from_iter(lines[place].split(' ').map(str::to_owned));
    let word = rng.below(words.len());
    match rng.below(4) {
        0 => words[word] = rng.below(100).to_string(),
        1 => drop(words.remove(word)),
        _ => {}
    }
    lines[place] = words.join(" ");
    lines[last] = format!(
        "claim {}",
        ["unsolvable", "unique", "ambiguous"][rng.below(3)]
    );
    if let Some(solution) = lines.iter().rposition(|line| line.starts_with("solution"))
        && rng.chance(0.3)
    {
        lines[solution] = "c".to_owned();
    }
    if rng.chance(0.3) {
        lines.remove(2 + rng.below(last - 2));
    }
    lines.join("\n") + "\n"
}

#[test]
fn no_false_claim_verifies() {
    let mut rng = Rng::new(5, 0);
    for _ in 0..250 {
        let puzzle = Puzzle::random(5, &mut rng);
        let verdict = puzzle.verdict();
        let text = certificate(&puzzle.record(), false);
        for _ in 0..8 {
            let claim = verified(&puzzle.record(), &damaged(&text, &mut rng));
            assert_eq!(claim.unwrap_or(verdict), verdict);
        }
        let changed = puzzle.changed(&mut rng);
        if let Ok(claim) = verified(&changed.record(), &text) {
            assert_eq!(claim, changed.verdict());
        }
    }
}

#[test]
fn the_only_taut_solution_is_not_unique_if_it_has_slack() {
    let record = json!({"kind": "numberlink", "size": [2, 2], "numbers": ["1 1", ". ."]});
    let text = certificate(&record, false);
    assert_eq!(verified(&record, &text), Ok(Claim::Ambiguous));
    let first = &text[..text.rfind("solution").unwrap()];
    let forged = format!("{first}c\nclaim unique\n");
    assert_eq!(verified(&record, &forged), Err(Flaw::NotImplied.into()));
}

#[test]
fn lines_that_must_fill_the_board_need_not_be_taut() {
    let record = json!({"kind": "numberlink", "size": 2, "numbers": ["1 1", ". ."], "fill": true});
    assert_eq!(
        verified(&record, &certificate(&record, false)),
        Ok(Claim::Unique)
    );
    let forged = "tokeru-certificate 1\nkind numberlink\nlemmas taut\nc\nclaim unsolvable\n";
    assert_eq!(verified(&record, forged), Err(Flaw::UnknownLemma.into()));
}

#[test]
fn more_pairs_than_have_sides_are_joined() {
    let grid = Grid {
        width: 70,
        height: 4,
    };
    let pairs = Vec::from_iter((0..70).map(|top| [top, top + 210]));
    let record = Puzzle {
        grid,
        pairs,
        fill: false,
    }
    .record();
    assert_eq!(
        verified(&record, &certificate(&record, false)),
        Ok(Claim::Unique)
    );
}

#[test]
fn a_bad_record_is_refused() {
    let text = "tokeru-certificate 1\nkind numberlink\nlemmas sides\nclaim unsolvable\n";
    for row in ["1 1 2", "1 1 1", "1 x 1", "1 1"] {
        let record = json!({"kind": "numberlink", "size": [3, 1], "numbers": [row]});
        assert_eq!(verified(&record, text), Err(Refusal::Puzzle("numbers")));
    }
}
