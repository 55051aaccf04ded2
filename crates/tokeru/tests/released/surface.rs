//! The released Rust surface that the facade takes from tokeru-core, tokeru-text and tokeru-cache.
//!
//! cargo-semver-checks cannot follow a re-export into another crate, and it does not compare types.
//! So each item is named here with its exact type, and a change to one fails to compile.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;
use tokeru::{
    BigUint, Budget, Cancel, Cause, Entry, GenerateError, Generated, Goal, InputError, Label,
    Level, Limit, Metric, Outcome, Place, Rng, Symmetry, Table, TableCache, TableStore, Tally,
    Verdict,
};

/// Compiles only if each of the types has the bounds.
macro_rules! implement {
    ($($type:ty),+ => $($bounds:tt)+) => {{
        fn has_bounds<T: $($bounds)+>() {}
        $(has_bounds::<$type>();)+
    }};
}

/// A user's type with no traits, which shows that a generic item asks for none.
struct Bare;

#[test]
fn traits() {
    implement!(Cause, Goal, Level, Limit, Metric, Place, Symmetry => Copy + Debug + Eq);
    implement!(GenerateError, InputError, Tally => Clone + Debug + Eq);
    implement!(Generated<u8, u8>, Outcome<u8>, Verdict<u8> => Clone + Debug + Eq);
    implement!(Entry<f64>, Generated<f64, f64>, Outcome<f64>, Verdict<f64> => PartialEq);
    implement!(Entry<u8>, Label => Clone + Debug + PartialEq);
    implement!(Budget, Cancel, Rng => Clone + Debug);
    implement!(Budget, Cancel, Label => Default);
    implement!(Level => Display + Hash + Ord);
    implement!(GenerateError, InputError, Limit => Error);
    implement!(GenerateError => From<Limit>);
    implement!(Level, Metric, Symmetry => FromStr<Err = InputError>);
    implement!(TableCache => TableStore);
    implement!(BigUint => Clone + Debug + Default + Display + From<u64> + FromStr + Hash + Ord);
}

#[test]
fn auto_traits() {
    implement!(Budget, Table, TableCache, Arc<dyn TableStore> => Send + Sync + Unpin);
    implement!(
        Cancel, Cause, Entry<u8>, GenerateError, Generated<u8, u8>, Goal, InputError, Label, Level,
        Limit, Metric, Outcome<u8>, Place, Rng, Symmetry, Tally, Verdict<u8>
        => Send + Sync + Unpin + UnwindSafe + RefUnwindSafe
    );
}

#[test]
fn budgets() {
    let _: fn() -> Budget = Budget::unlimited;
    let _: fn(Budget, Duration) -> Budget = Budget::with_time;
    let _: fn(Budget, usize) -> Budget = Budget::with_memory;
    let _: fn(Budget, u64) -> Budget = Budget::with_nodes;
    let _: fn(Budget, usize) -> Budget = Budget::with_threads;
    let _: fn(Budget, Cancel) -> Budget = Budget::with_cancel;
    let _: fn(Budget, Arc<dyn TableStore>) -> Budget = Budget::with_tables;
    let _: fn(Budget, fn() -> Duration) -> Budget = Budget::with_clock;
    let _: fn() -> Cancel = Cancel::new;
    let _: fn(&Cancel) = Cancel::cancel;
    let _: fn(&Cancel) -> bool = Cancel::is_cancelled;
    let _: fn(Limit) -> &'static str = Limit::name;
    let limits = [Limit::Time, Limit::Memory, Limit::Nodes, Limit::Cancelled];
    assert_eq!(
        limits.map(Limit::name),
        ["time", "memory", "nodes", "cancelled"]
    );
    assert_eq!(
        limits.map(|limit| limit.to_string()),
        [
            "the time limit ran out",
            "the memory limit was reached",
            "the node limit ran out",
            "the search was interrupted"
        ]
    );
}

#[test]
fn input() {
    let _: fn(&[u8]) -> Result<String, InputError> = tokeru::decode;
    let _: fn(&InputError) -> Cause = InputError::cause;
    let _: fn(&InputError) -> &str = InputError::message;
    let _: fn(&InputError) -> Option<Place> = InputError::place;
    let _: [Cause; 3] = [Cause::Malformed, Cause::TooLarge, Cause::Unsupported];
    let _: fn(Place) -> [usize; 2] = |place| [place.line, place.column];
    let _: fn(&Label) -> Option<&str> = Label::title;
    let _: fn(&Label) -> Option<&str> = Label::author;
    let _: fn(&Label) -> Option<String> = Label::id;
    let _: fn(&Label) -> &[String] = Label::warnings;
    let _: fn(Bare) -> Entry<Bare> = Entry::new;
    let _: fn(Entry<Bare>) -> Bare = |entry| entry.puzzle;
    let _: fn(Entry<Bare>) -> Label = |entry| entry.label;
}

#[test]
fn results() {
    let _: [Goal; 2] = [Goal::First, Goal::Uniqueness];
    let _: fn(Metric) -> Goal = Goal::Optimal;
    let _: fn(Metric) -> &'static str = Metric::name;
    assert_eq!(
        [Metric::Moves, Metric::Pushes].map(Metric::name),
        ["moves", "pushes"]
    );
    let _: fn(Bare) -> Verdict<Bare> = Verdict::Unique;
    let _: fn(Bare, Bare) -> Verdict<Bare> = Verdict::Ambiguous;
    let _: fn(Bare) -> Verdict<Bare> = Verdict::Solved;
    let _: [Verdict<Bare>; 2] = [Verdict::Unsolvable, Verdict::Unknown];
    let _: fn(&Verdict<Bare>) -> Option<&Bare> = Verdict::solution;
    let _: fn(Outcome<Bare>) -> Verdict<Bare> = |outcome| outcome.verdict;
    let _: fn(Outcome<Bare>) -> u64 = |outcome| outcome.nodes;
    let _: fn(Outcome<Bare>) -> Option<Limit> = |outcome| outcome.limit;
    let _: fn(Outcome<Bare>) -> bool = |outcome| outcome.optimal;
    let _: fn(Outcome<Bare>) -> Option<u64> = |outcome| outcome.lower_bound;
    let _: fn(Outcome<Bare>) -> usize = |outcome| outcome.memory;
    let _: fn(Outcome<Bare>) -> Duration = |outcome| outcome.table_time;
    let _: fn(Tally) -> BigUint = |tally| tally.count;
    let _: fn(Tally) -> u64 = |tally| tally.nodes;
    let _: fn(Tally) -> Option<Limit> = |tally| tally.limit;
}

#[test]
fn generating() {
    let _: fn(Generated<Bare, u8>) -> Bare = |made| made.puzzle;
    let _: fn(Generated<u8, Bare>) -> Bare = |made| made.solution;
    let _: fn(Generated<Bare, Bare>) -> Level = |made| made.level;
    let _: fn(String) -> GenerateError = GenerateError::Impossible;
    let _: fn(String) -> GenerateError = GenerateError::NotFound;
    let _: fn(Limit) -> GenerateError = GenerateError::Stopped;
    let _: fn(Level) -> &'static str = Level::name;
    // `Level` is exhaustive, so a user's match on it needs no other arm.
    let _: fn(Level) = |(Level::Easy | Level::Medium | Level::Hard | Level::Expert)| ();
    let levels: [Level; 4] = Level::ALL;
    let names = ["easy", "medium", "hard", "expert"];
    assert!(levels.is_sorted());
    assert_eq!(levels.map(Level::name), names);
    assert_eq!(levels.map(|level| level.to_string()), names);
    let symmetries = [
        ("none", Symmetry::None),
        ("rotate180", Symmetry::Rotate180),
        ("rotate90", Symmetry::Rotate90),
        ("mirror", Symmetry::Mirror),
        ("mirror-both", Symmetry::MirrorBoth),
        ("diagonal", Symmetry::Diagonal),
        ("full", Symmetry::Full),
    ];
    for (name, symmetry) in symmetries {
        assert_eq!(name.parse(), Ok(symmetry));
    }
}

#[test]
fn random_numbers() {
    let _: fn(u64, u64) -> Rng = Rng::new;
    let _: fn(&mut Rng) -> u64 = Rng::bits;
    let _: fn(&mut Rng, usize) -> usize = Rng::below;
    let _: fn(&mut Rng, f64) -> bool = Rng::chance;
    let _: fn(&mut Rng, &mut [Bare]) = Rng::shuffle::<Bare>;
}

#[test]
fn tables() {
    /// A user's store, which has only the methods that the release requires.
    #[derive(Debug)]
    struct Forgetful;

    impl TableStore for Forgetful {
        fn has(&self, _: &str) -> bool {
            false
        }
        fn load(&self, _: &str, _: usize) -> Option<Table> {
            None
        }
        fn keep(&self, _: &str, table: Vec<u8>) -> Table {
            Box::new(table)
        }
    }

    fn cache_at(folder: impl Into<PathBuf>) -> TableCache {
        TableCache::at(folder)
    }

    fn watched(progress: impl Fn(&str, u64, u64) + Send + Sync + 'static) -> TableCache {
        TableCache::with_progress(cache_at("tables"), progress)
    }

    let _: fn(&mut Table) -> &mut Box<dyn AsRef<[u8]> + Send + Sync> = |table| table;
    let _: fn(&Forgetful, &str, u64, u64) = TableStore::progress;
    implement!(Box<dyn TableStore> => Debug);
    let _: fn() -> TableCache = TableCache::of_user;
    let _: fn(&TableCache) -> Option<&Path> = TableCache::folder;
    assert_eq!(watched(|_, _, _| ()).folder(), Some(Path::new("tables")));
}
