//! The largest boards keep to their budgets while they are set up.

use std::time::{Duration, Instant};
use tokeru_core::{Budget, Limit};
use tokeru_queens::{MAX_SIDE, Queens};

fn largest() -> [Queens; 2] {
    let empty = Queens::new(MAX_SIDE).unwrap();
    [empty.clone().with_queens([(0, 0), (5, 9)]).unwrap(), empty]
}

#[test]
fn the_time_limit_stops_the_setting_up() {
    let budget = Budget::unlimited().with_time(Duration::from_millis(20));
    let start = Instant::now();
    for puzzle in largest() {
        assert_eq!(puzzle.solve(&budget).limit, Some(Limit::Time));
        assert_eq!(puzzle.count(&budget).limit, Some(Limit::Time));
        assert_eq!(puzzle.grade(&budget), Err(Limit::Time));
    }
    assert!(start.elapsed() < Duration::from_secs(10));
}

#[test]
fn the_memory_limit_is_asked_before_anything_is_set_up() {
    let budget = Budget::unlimited().with_memory(64 << 20);
    for puzzle in largest() {
        assert_eq!(puzzle.solve(&budget).limit, Some(Limit::Memory));
        assert_eq!(puzzle.count(&budget).limit, Some(Limit::Memory));
    }
}
