//! Goals of any order, against a plain breadth-first search.

use serde_json::json;
use std::collections::{HashMap, VecDeque};
use tokeru_core::play::{Gesture, Sitting};
use tokeru_core::{
    Budget, Check, Entry, Formats, Generate, Goal, Metric, Puzzle, Rng, Solve, Spec,
};
use tokeru_core::{NotGenerated, Verdict};
use tokeru_search::Method;
use tokeru_sliding::{Direction, Engine, Hint, Layout, Sliding};

const OPTIMAL: Goal = Goal::Optimal(Metric::Moves);

fn shuffled(cells: usize, rng: &mut Rng) -> Vec<usize> {
    let mut tiles = Vec::from_iter(0..cells);
    rng.shuffle(&mut tiles);
    tiles
}

fn goal_with_blank_at(blank: usize, cells: usize, rng: &mut Rng) -> Vec<usize> {
    let mut goal = shuffled(cells, rng);
    goal.retain(|&tile| tile != 0);
    goal.insert(blank, 0);
    goal
}

fn puzzle(width: usize, tiles: &[usize], goal: &[usize]) -> Sliding {
    let usual = Sliding::new(width, tiles, Layout::BlankLast).unwrap();
    usual.with_goal_tiles(goal).unwrap()
}

fn distances(width: usize, goal: &[usize]) -> HashMap<Vec<usize>, usize> {
    let mut known = HashMap::from([(goal.to_vec(), 0)]);
    let mut queue = VecDeque::from([(goal.to_vec(), 0)]);
    while let Some((tiles, moves)) = queue.pop_front() {
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
        for cell in 0..tiles.len() {
            let across = (cell % width).abs_diff(blank % width);
            if across + (cell / width).abs_diff(blank / width) == 1 {
                let mut next = tiles.clone();
                next.swap(cell, blank);
                known.entry(next).or_insert_with_key(|next| {
                    queue.push_back((next.clone(), moves + 1));
                    moves + 1
                });
            }
        }
    }
    known
}

#[test]
fn parity_and_optima_agree_with_breadth_first_search_wherever_the_blank_ends() {
    let rng = &mut Rng::new(19, 0);
    let budget = Budget::unlimited();
    for (width, height) in [
        (1, 4),
        (3, 1),
        (2, 2),
        (3, 2),
        (2, 3),
        (4, 2),
        (2, 4),
        (3, 3),
    ] {
        let cells = width * height;
        for blank in 0..cells {
            let goal = goal_with_blank_at(blank, cells, rng);
            let known = distances(width, &goal);
            for round in 0..40 {
                let tiles = shuffled(cells, rng);
                let puzzle = puzzle(width, &tiles, &goal);
                let Some(&fewest) = known.get(&tiles) else {
                    assert_eq!(puzzle.solve(&budget).verdict, Verdict::Unsolvable);
                    assert!(puzzle.obstacle().is_some());
                    continue;
                };
                let mut engines = vec![Engine::Default, Engine::Constructive];
                if round < 3 {
                    engines.extend([Engine::Retrograde, Engine::Search(Method::IdaStar)]);
                }
                for engine in engines {
                    let outcome = puzzle.solve_with(engine, OPTIMAL, &budget);
                    let moves = outcome.verdict.solution().unwrap();
                    let end = puzzle.after(moves).unwrap();
                    assert!(
                        end.tiles()
                            .iter()
                            .map(|&tile| usize::from(tile))
                            .eq(goal.clone())
                    );
                    if engine != Engine::Constructive {
                        assert_eq!((moves.len(), outcome.optimal), (fewest, true), "{puzzle:?}");
                    }
                }
                assert_eq!(puzzle.grade(&budget).unwrap().unwrap().moves, fewest);
            }
        }
    }
}

#[test]
fn the_tables_of_the_15_puzzle_agree_with_the_manhattan_distance() {
    let ways = [
        Direction::Up,
        Direction::Down,
        Direction::Left,
        Direction::Right,
    ];
    let rng = &mut Rng::new(20, 0);
    let budget = Budget::unlimited();
    for blank in [3, 7, 9, 13] {
        let goal = goal_with_blank_at(blank, 16, rng);
        for _ in 0..3 {
            let mut position = puzzle(4, &goal, &goal);
            for _ in 0..150 {
                position = position.after(&[ways[rng.below(4)]]).unwrap_or(position);
            }
            let length = |engine| {
                let outcome = position.solve_with(engine, OPTIMAL, &budget);
                outcome.verdict.solution().unwrap().len()
            };
            assert_eq!(
                length(Engine::Default),
                length(Engine::Search(Method::IdaStar))
            );
        }
    }
}

#[test]
fn hints_lead_to_the_goal_of_a_large_board() {
    let rng = &mut Rng::new(21, 0);
    let goal = goal_with_blank_at(23, 49, rng);
    let drawn = std::iter::repeat_with(|| puzzle(7, &shuffled(49, rng), &goal));
    let mut position = drawn.into_iter().find(Sliding::is_solvable).unwrap();
    for _ in 0..300 {
        let moves = match position.hint(&Budget::unlimited()).unwrap() {
            Hint::Best(way, _) => vec![way],
            Hint::Stage(moves) => moves,
            _ => break,
        };
        position = position.after(&moves).unwrap();
    }
    assert_eq!(position.tiles(), position.goal_tiles());
}

#[test]
fn a_goal_is_read_in_every_form_and_written_back() {
    let clean = puzzle(
        3,
        &[2, 8, 3, 1, 6, 4, 7, 0, 5],
        &[1, 2, 3, 8, 0, 4, 7, 6, 5],
    );
    for text in [
        "2 8 3\n1 6 4\n7 0 5\n\nGoal:\n1 2 3\n8 0 4\n7 6 5\n",
        "2 8 3\n1 6 4\n7 0 5\nGoal state\n1 2 3\n8 _ 4\n7 6 5\n",
        "Goal:\n\n1 2 3\n8 0 4\n7 6 5\n\nStart:\n2 8 3\n1 6 4\n7 0 5\n",
        "Start: 2 8 3\n       1 6 4\n       7 0 5\nGoal:  1 2 3\n       8 0 4\n       7 6 5",
        "Goal: 1 2 3/8 0 4/7 6 5\n2 8 3\n1 6 4\n7 0 5",
        "2 8 3/1 6 4/7 0 5\nGoal: 1 2 3 8 0 4 7 6 5",
        "283164705\nTarget: 123804765",
        "start = [[2,8,3],[1,6,4],[7,0,5]]\ngoal = [[1,2,3],[8,0,4],[7,6,5]]",
        r#"{"tiles": [[2,8,3],[1,6,4],[7,0,5]], "goal": [[1,2,3],[8,0,4],[7,6,5]]}"#,
        r#"{"tiles": [[2,8,3],[1,6,4],[7,0,5]], "goal": "1 2 3/8 0 4/7 6 5"}"#,
        &clean.write("text").unwrap(),
        &clean.write("jsonl").unwrap(),
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text}");
    }
    assert!(clean.write("slidy").is_err());
    let options = json!({"goal": "1 2 3/8 0 4/7 6 5"});
    let read = Sliding::read_text("2 8 3/1 6 4/7 0 5", options.as_object().unwrap());
    assert_eq!(read[0].as_ref().unwrap().puzzle, clean);
    let usual: Sliding = "1 0/2 3\nGoal: 0 1/2 3".parse().unwrap();
    assert_eq!(
        usual,
        Sliding::new(2, &[1, 0, 2, 3], Layout::BlankFirst).unwrap()
    );
}

#[test]
fn the_spiral_winds_inwards_on_any_board() {
    for (width, spiral) in [
        (3, vec![1, 2, 3, 8, 0, 4, 7, 6, 5]),
        (
            4,
            vec![1, 2, 3, 4, 12, 13, 14, 5, 11, 0, 15, 6, 10, 9, 8, 7],
        ),
        (4, vec![1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6]),
        (3, vec![1, 2, 3, 10, 11, 4, 9, 0, 5, 8, 7, 6]),
        (2, vec![1, 2, 0, 3]),
    ] {
        let record = json!({"tiles": Vec::from_iter(spiral.chunks(width)), "goal": "Spiral"});
        let puzzle: Sliding = record.to_string().parse().unwrap();
        assert_eq!(puzzle.goal_tiles(), spiral);
        assert!(puzzle.write("text").unwrap().starts_with("Goal: spiral\n"));
    }
}

#[test]
fn each_position_of_a_file_gets_its_own_goal() {
    let blanks = |text: &str| {
        let blank = |entry: Result<Entry<Sliding>, _>| {
            let Entry { puzzle, label, .. } = entry.unwrap();
            let home = puzzle.goal_tiles().iter().position(|&tile| tile == 0);
            (home.unwrap(), label.warnings().len())
        };
        Vec::from_iter(Sliding::read(text).into_iter().map(blank))
    };
    let [start, one, two] = ["1 2\n3 0\n\n", "Goal:\n1 0\n2 3\n\n", "Goal:\n1 2\n0 3\n\n"];
    assert_eq!(blanks(&[start, one, start, two].concat()), [(1, 0), (2, 0)]);
    assert_eq!(blanks(&[one, start, two, start].concat()), [(1, 0), (2, 0)]);
    let boxed = "+-+-+\n|1|2|\n+-+-+\n|3| |\n+-+-+\n";
    assert_eq!(
        blanks(&[boxed, "Goal: spiral\n\n", boxed].concat()),
        [(2, 0), (3, 0)]
    );
    assert_eq!(
        blanks(&["Goal: blank-first\nGoal: spiral\n", start].concat()),
        [(2, 1)]
    );
    assert_eq!(blanks(&[one, start, start].concat()), [(1, 0), (1, 0)]);
    assert_eq!(blanks(&[start, start, one].concat()), [(3, 1), (1, 0)]);
}

#[test]
fn a_bad_goal_is_named_with_its_place() {
    for (text, fault) in [
        (
            "1 2\n3 0\nGoal:\n1 1\n3 0",
            "line 4, column 3: in the goal, tile 1",
        ),
        (
            "1 2\n3 0\nGoal: 1 2 3/4 5 0",
            "line 3, column 1: the goal is 3 × 2",
        ),
        ("1 2\n3 0\nGoal:", "line 3, column 1: there are no tiles"),
        (
            "1 2\n3 0\nGoal: snake",
            "line 3, column 1: the goal \"snake\" is not",
        ),
        (
            "Goal:\n1 2\n3 0",
            "line 1, column 1: this goal has no position",
        ),
        (r#"{"tiles": [[1, 0]], "goal": [[]]}"#, "there are no tiles"),
    ] {
        let error = text.parse::<Sliding>().unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn checking_drawing_and_play_follow_the_goal() {
    let budget = Budget::unlimited();
    let entry = Entry::<Sliding>::read_one("1 2 3/4 5 6/7 8 0\nGoal: 1 2 3/4 5 6/7 0 8").unwrap();
    let is_correct = |answer| {
        Check::check(&entry.puzzle, answer, &budget)
            .unwrap()
            .is_correct()
    };
    assert!(is_correct(r#"{"solution": "L"}"#));
    assert!(!is_correct(""));
    assert!(format!("{:?}", entry.puzzle.draw(None)).contains("7 _ 8"));
    let mut sitting = Sitting::playing(entry.to_record());
    sitting.act::<Sliding>(&Gesture::tap(7), &budget).unwrap();
    let played = sitting.puzzle::<Sliding>().unwrap();
    assert_eq!(played.check(played.progress()), None);
}

#[test]
fn positions_are_generated_for_a_goal() {
    let make = |length: u64| {
        let spec = Spec::default().with_option("goal", "1 2 3/8 0 4/7 6 5");
        let plans = Sliding::plans(&spec.with_option("length", length)).unwrap();
        <Sliding as Generate>::generate(&plans[0], 1, 0, &Budget::unlimited())
    };
    let made = make(14).unwrap();
    let tiles = Vec::from_iter(made.puzzle.tiles().iter().map(|&tile| usize::from(tile)));
    assert_eq!(distances(3, &[1, 2, 3, 8, 0, 4, 7, 6, 5])[&tiles], 14);
    // With the blank in a corner, two positions need 31 moves.
    assert!(matches!(make(31), Err(NotGenerated::Impossible(_))));
}
