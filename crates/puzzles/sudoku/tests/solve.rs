//! The engines against brute force, and the formats.

use tokeru_core::{Budget, Entry, Formats, Goal, Rng, Solve, Verdict};
use tokeru_sudoku::{Boxes, Engine, Sudoku};

/// Counts up to `most` solutions, by trying every digit in the cell with the fewest.
fn brute(boxes: Boxes, cells: &mut [u8], most: usize) -> usize {
    let side = boxes.side();
    let place = |cell: usize| {
        (
            cell / side,
            cell % side,
            (cell / side / boxes.height(), cell % side / boxes.width()),
        )
    };
    let sees = |a: usize, b: usize| {
        a != b && (place(a).0 == place(b).0 || place(a).1 == place(b).1 || place(a).2 == place(b).2)
    };
    let taken = |cell: usize| {
        (0..cells.len())
            .filter(|&other| sees(cell, other))
            .fold(0u32, |set, other| set | 1 << cells[other])
    };
    if (0..cells.len()).any(|cell| cells[cell] != 0 && taken(cell) >> cells[cell] & 1 == 1) {
        return 0;
    }
    let open = (0..cells.len())
        .filter(|&cell| cells[cell] == 0)
        .map(|cell| (cell, taken(cell)));
    let Some((cell, taken)) = open.max_by_key(|each| (each.1 | 1).count_ones()) else {
        return 1;
    };
    let mut count = 0;
    for digit in (1..=side as u8).filter(|digit| taken >> digit & 1 == 0) {
        cells[cell] = digit;
        if count < most {
            count += brute(boxes, cells, most - count);
        }
    }
    cells[cell] = 0;
    count
}

/// Part of a full grid, now and then with a wrong digit.
fn random(boxes: Boxes, share: f64, seed: u64) -> Sudoku {
    let mut rng = Rng::new(seed, 0);
    let side = boxes.side();
    let mut cells = Vec::from_iter(1..=side as u8);
    rng.shuffle(&mut cells);
    cells.resize(side * side, 0);
    cells[side * side - 1 - rng.below(side * side / 2)] = 1 + rng.below(side) as u8;
    let full = Sudoku::new(boxes, &cells).unwrap().solve_with(
        Engine::Default,
        Goal::First,
        &Budget::unlimited(),
    );
    let mut cells = full.verdict.solution().map_or(cells, |full| full.to_vec());
    for cell in &mut cells {
        if !rng.chance(share) {
            *cell = 0;
        }
    }
    if rng.chance(0.3) {
        cells[rng.below(side * side)] = 1 + rng.below(side) as u8;
    }
    Sudoku::new(boxes, &cells).unwrap()
}

fn up_to_two<S: PartialEq>(verdict: &Verdict<S>) -> usize {
    match verdict {
        Verdict::Unsolvable => 0,
        Verdict::Unique(_) => 1,
        Verdict::Ambiguous(one, other) if one != other => 2,
        _ => panic!("undecided"),
    }
}

#[test]
fn every_complete_engine_equals_brute_force() {
    let budget = Budget::unlimited();
    for (width, height, share, cases) in [
        (2, 2, 0.35, 100),
        (3, 2, 0.4, 100),
        (2, 3, 0.4, 30),
        (3, 3, 0.45, 100),
        (4, 3, 0.6, 5),
    ] {
        let boxes = Boxes::new(width, height).unwrap();
        let puzzles = Vec::from_iter((0..cases).map(|seed| random(boxes, share, seed)));
        let mut seen = [false; 3];
        for (puzzle, together) in puzzles.iter().zip(Sudoku::solve_all(&puzzles, &budget)) {
            let count = brute(boxes, &mut puzzle.cells().to_vec(), 50);
            seen[count.min(2)] = true;
            assert_eq!(up_to_two(&together.verdict), count.min(2), "{puzzle}");
            assert!(
                count == 50 || puzzle.count(&budget).count == count.into(),
                "{puzzle}"
            );
            for &(name, engine) in Sudoku::ENGINES
                .iter()
                .filter(|each| ["default", "general", "sat", "dynamic-ordering"].contains(&each.0))
            {
                assert_eq!(
                    up_to_two(&puzzle.solve_with(engine, Goal::Uniqueness, &budget).verdict),
                    count.min(2),
                    "{name} {puzzle}"
                );
            }
        }
        assert!(cases < 100 || seen == [true; 3]);
    }
}

/// Sparse puzzles need guesses, which the puzzles that brute force can take seldom do.
#[test]
fn the_kernels_agree_with_clause_learning_on_sparse_grids() {
    let budget = Budget::unlimited();
    let mut puzzles = Vec::new();
    for seed in 0..200 {
        let mut cells = random(Boxes::CLASSIC, 1.0, seed).cells().to_vec();
        let mut rng = Rng::new(seed, 1);
        for _ in 0..200 {
            let mut fewer = cells.clone();
            fewer[rng.below(81)] = 0;
            if let Verdict::Unique(_) = Sudoku::new(Boxes::CLASSIC, &fewer)
                .unwrap()
                .solve(&budget)
                .verdict
            {
                cells = fewer;
            }
        }
        for _ in 0..4 {
            puzzles.push(Sudoku::new(Boxes::CLASSIC, &cells).unwrap());
            cells[rng.below(81)] = if rng.chance(0.8) {
                0
            } else {
                1 + rng.below(9) as u8
            };
        }
    }
    let together = Sudoku::solve_all(&puzzles, &budget);
    assert!(
        together
            .iter()
            .filter(|outcome| outcome.nodes > 2 && matches!(outcome.verdict, Verdict::Unique(_)))
            .count()
            > 20
    );
    for (puzzle, together) in puzzles.iter().zip(together) {
        let expected = up_to_two(
            &puzzle
                .solve_with(Engine::Sat, Goal::Uniqueness, &budget)
                .verdict,
        );
        assert_eq!(
            [
                up_to_two(&together.verdict),
                up_to_two(&puzzle.solve(&budget).verdict)
            ],
            [expected; 2],
            "{puzzle}"
        );
    }
}

#[test]
fn every_size_is_solved_and_read_back_from_every_format() {
    for side in [4, 6, 8, 9, 10, 12, 16, 25] {
        let entry = Entry::new(random(Boxes::usual(side).unwrap(), 0.6, 2));
        for format in Sudoku::FORMATS.iter().chain(&["jsonl"]) {
            let is_refused = match *format {
                "puzzlink" => [8, 10, 12].contains(&side),
                "hodoku" => side != 9,
                _ => false,
            };
            assert_eq!(entry.write(format).is_err(), is_refused, "{format} {side}");
            if is_refused {
                continue;
            }
            let text = entry.write(format).unwrap().repeat(2);
            // In a grid of candidates, a cell that has one is a given.
            let mut entry = entry.clone();
            if !entry.puzzle.left_out(format).is_empty() {
                let read = Entry::<Sudoku>::read_all(&text).remove(0).unwrap();
                let count = |puzzle: &Sudoku| puzzle.count(&Budget::unlimited()).count;
                let mut cells = entry.puzzle.cells().iter().zip(read.puzzle.cells());
                assert!(cells.all(|(&old, &new)| old == 0 || old == new), "{text}");
                assert!(
                    side > 12 || count(&read.puzzle) == count(&entry.puzzle),
                    "{text}"
                );
                entry = read;
            }
            assert_eq!(
                Entry::read_all(&text),
                [Ok(entry.clone()), Ok(entry.clone())],
                "{text}"
            );
            assert!(
                ["jsonl", "puzzlink"].contains(format)
                    || (Sudoku::SIGNS.shape)(&text) >= tokeru_core::Fit::Usual,
                "{text}"
            );
        }
    }
}

#[test]
fn saved_games_keep_their_progress_and_faults_have_a_place() {
    let text = "#A Ann\n#D Monday\n\
        [Puzzle]\n12..\n...1\n.1..\n3..2\n\
        [State]\n123.\n...1\n.1..\n3..2\n\
        [PencilMarks]\n,,,4\n,34,,\n,,,\n,,,\n";
    let entry = Entry::<Sudoku>::read_one(text).unwrap();
    assert_eq!(entry.label.author(), Some("Ann"));
    assert_eq!(entry.puzzle.progress().digits[2], 3);
    assert_eq!(entry.puzzle.progress().marks[5], 12);
    for format in ["sdk", "jsonl"] {
        assert_eq!(
            Entry::read_one(&entry.write(format).unwrap()),
            Ok(entry.clone())
        );
    }
    let error = |text: &str| text.parse::<Sudoku>().unwrap_err().to_string();
    assert!(error("12..\n..51\n.1..\n3..2").starts_with("line 2, column 3: 5 is no digit"));
    assert!(error("12..\n..1\n.1..\n3..2").starts_with("line 2, column 1: this row has 3"));
    assert!(error(&"5".repeat(80)).contains("80 cells"));
    assert!(error("https://puzz.link/p?sudoku/4/4/12").contains("after 2 of its 16"));
}
