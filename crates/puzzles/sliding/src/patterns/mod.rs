//! The pattern databases of this process, and when the large ones are built.

mod database;
mod orders;
mod pattern;

pub use database::TableSize;
pub(crate) use database::{Database, distance, stepped};
pub(crate) use pattern::{MOST_CELLS, Pattern};

use crate::puzzle::check_size;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use tokeru_core::{Budget, InputError, Limit, Meter, too_large, unsupported, words};

/// The large tables are built once the searches of one board size have had so many nodes: sooner
/// between two puzzles, since more are likely to follow, than in the middle of one, which may be
/// nearly done.
const WORTH_LARGE: [u64; 2] = [20_000_000, 150_000_000];
/// The most cells whose states can all be counted. The next size, 7 × 2, has 43,589,145,600.
const MOST_CENSUS: usize = 12;

/// A width, a height and the home of the blank.
type Board = ((usize, usize), usize);

/// The tables of one board size, for the goals with one home of the blank.
#[derive(Default)]
pub(crate) struct Cache {
    size: (usize, usize),
    blank_home: usize,
    databases: [Mutex<Option<Arc<Database>>>; 2],
    nodes: AtomicU64,
}

impl Cache {
    /// The board must be turned for the tables.
    pub(crate) fn of(size: (usize, usize), blank_home: usize) -> Arc<Self> {
        static BY_BOARD: Mutex<BTreeMap<Board, Arc<Cache>>> = Mutex::new(BTreeMap::new());
        let mut caches = BY_BOARD.lock().unwrap_or_else(PoisonError::into_inner);
        let empty = || {
            Arc::new(Self {
                size,
                blank_home,
                ..Self::default()
            })
        };
        caches
            .entry((size, blank_home))
            .or_insert_with(empty)
            .clone()
    }

    pub(crate) fn get(&self, size: TableSize, meter: &mut Meter) -> Result<Arc<Database>, Limit> {
        let database = meter.untimed(|meter| self.load(size, meter))?;
        meter.hold(database.bytes)?;
        Ok(database)
    }

    fn load(&self, size: TableSize, meter: &Meter) -> Result<Arc<Database>, Limit> {
        let slot = self.databases[size as usize].lock();
        let mut slot = slot.unwrap_or_else(PoisonError::into_inner);
        if let Some(database) = &*slot {
            return Ok(database.clone());
        }
        let database = Database::new(self.size, self.blank_home, size, meter)?;
        Ok(slot.insert(Arc::new(database)).clone())
    }

    pub(crate) fn note_work(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Ordering::Relaxed);
    }

    pub(crate) fn has_earned_large(&self) -> bool {
        self.nodes.load(Ordering::Relaxed) >= WORTH_LARGE[1]
    }

    /// Whether the large tables are at hand, or would have paid for themselves by now.
    pub(crate) fn wants_large(&self, meter: &Meter) -> bool {
        let names = || {
            database::partition(self.size, self.blank_home, TableSize::Large)
                .into_iter()
                .map(|tiles| database::name(self.size, self.blank_home, &tiles))
        };
        self.nodes.load(Ordering::Relaxed) >= WORTH_LARGE[0]
            || self.databases[1]
                .try_lock()
                .is_ok_and(|slot| slot.is_some())
            || meter
                .tables()
                .is_some_and(|store| names().all(|name| store.has(&name)))
    }
}

fn upright((width, height): (usize, usize)) -> Result<(usize, usize), InputError> {
    check_size((width, height)).map(|()| (width.min(height), width.max(height)))
}

/// Loads or builds the tables for a board of 4 to 32 cells, and returns their bytes.
pub fn prepare_tables(
    width: usize,
    height: usize,
    size: TableSize,
    budget: &Budget,
) -> Result<Result<usize, Limit>, InputError> {
    let board = upright((width, height))?;
    if board.0 < 2 || width * height > MOST_CELLS {
        return Err(unsupported!("no-tables", most = MOST_CELLS));
    }
    Ok(Cache::of(board, 0)
        .get(size, &mut Meter::start(budget))
        .map(|database| database.bytes))
}

/// How many states need 0, 1, 2 … moves, for a goal with the blank in a corner, on a board of up to
/// 12 cells.
pub fn census(
    width: usize,
    height: usize,
    budget: &Budget,
) -> Result<Result<Vec<u64>, Limit>, InputError> {
    let board = upright((width, height))?;
    let cells = width * height;
    if board.0 == 1 {
        return Ok(Ok(vec![1; cells]));
    } else if cells > MOST_CENSUS {
        let size = words::size(width, height);
        return Err(too_large!(
            "census-too-large",
            most = MOST_CENSUS,
            size,
            cells
        ));
    }
    Ok(states_by_depth(board, 0, budget))
}

/// The census of a small board that is turned for the tables.
pub(crate) fn states_by_depth(
    size: (usize, usize),
    blank_home: usize,
    budget: &Budget,
) -> Result<Vec<u64>, Limit> {
    let meter = Meter::start(budget);
    let tiles = (0..size.0 * size.1).filter(|&cell| cell != blank_home);
    let pattern = Pattern::new(size, blank_home, tiles.collect());
    let counts = std::cell::RefCell::new(Vec::new());
    let poll = || {
        if counts.borrow().iter().sum::<u64>() > meter.nodes_left() {
            Err(Limit::Nodes)
        } else {
            meter.poll()
        }
    };
    let ended = meter
        .hold(3 * pattern.bytes())
        .and_then(|()| pattern.explore(|_, _, count| counts.borrow_mut().push(count), poll));
    ended.map(|()| counts.into_inner())
}
