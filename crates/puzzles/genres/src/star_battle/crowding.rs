//! What follows from the ways to place the stars of one row, column or region.
//!
//! A star rules out the cells that it touches, and with one star a line also its whole row, column
//! and region. It may not stand where that leaves another house too little room.

use tokeru_core::message;
use tokeru_pencil::model::{Conflict, Cost, Lit, Past, Propagator, Trail, pick};
use tokeru_pencil::{Grid, Model, Regions, Rule, Tier};

const LINE: Rule = Rule::new("crowded-line", Tier::Reckoning, || {
    message!("star-battle-crowd-line")
});
const REGION: Rule = Rule::new("crowded-region", Tier::Reckoning, || {
    message!("star-battle-crowd-region")
});
const NEEDED: Rule = Rule::new("needed-cell", Tier::Reckoning, || {
    message!("star-battle-needed")
});

/// With more stars or a larger board there are too many ways to try, for a player too.
const MOST_STARS: usize = 4;
const MOST_WIDTH: usize = 64;

/// A bit for each cell of a house.
type Cells = u64;

/// States the rules for each house, which has so many stars.
pub fn state(model: &mut Model, stars: &[Lit], regions: &Regions, count: usize) {
    let grid = model.grid();
    if count > MOST_STARS || grid.width > MOST_WIDTH {
        return;
    }
    let lines = Vec::from_iter(grid.rows().chain(grid.columns()));
    let lines = lines.iter().map(|line| (line, false));
    for (house, is_region) in lines.chain(regions.all().iter().map(|region| (region, true))) {
        if house.len() > Cells::BITS as usize {
            continue;
        }
        let barred = barred_by_cell(grid, regions, house, count);
        let mut trials = Vec::new();
        for (cell, &barred) in barred.iter().enumerate().filter(|own| *own.1 != 0) {
            trials.push(Trial {
                supposed: stars[cell],
                barred,
                lacking: count - usize::from(house.contains(&cell)),
            });
        }
        let mut add = |rule: &Rule, trials| {
            let crowding = Crowding {
                stars: pick(stars, house.iter().copied()),
                barred: house.iter().map(|&cell| barred[cell]).collect(),
                count,
                trials,
            };
            model.rule(rule, house.iter().copied());
            model.propagator(crowding, house.iter().map(|&cell| !stars[cell]));
        };
        add(if is_region { &REGION } else { &LINE }, trials);
        if is_region && count > 1 {
            let without = |(index, &cell): (usize, &usize)| Trial {
                supposed: !stars[cell],
                barred: 1 << index,
                lacking: count,
            };
            add(&NEEDED, house.iter().enumerate().map(without).collect());
        }
    }
}

/// For each cell of the board, the cells of a house that a star there leaves to no other star.
fn barred_by_cell(grid: Grid, regions: &Regions, house: &[usize], count: usize) -> Vec<Cells> {
    let mut barred = vec![0; grid.cells()];
    for (index, &own) in house.iter().enumerate() {
        let mut bar = |cell: usize| barred[cell] |= 1 << index;
        grid.around(own).chain([own]).for_each(&mut bar);
        if count == 1 {
            let (row, column) = grid.at(own);
            let region = regions
                .of(own)
                .into_iter()
                .flat_map(|at| &regions.all()[at]);
            let lines = grid.row(row).into_iter().chain(grid.column(column));
            lines.chain(region.copied()).for_each(bar);
        }
    }
    barred
}

/// A supposition that bars some cells of the house, and leaves it short of so many stars.
struct Trial {
    supposed: Lit,
    barred: Cells,
    lacking: usize,
}

struct Crowding {
    stars: Vec<Lit>,
    /// For each cell of the house, those that a star there bars.
    barred: Vec<Cells>,
    count: usize,
    trials: Vec<Trial>,
}

impl Crowding {
    /// A way to place so many stars in some cells.
    fn place(&self, mut cells: Cells, count: usize) -> Option<Cells> {
        if count == 0 {
            return Some(0);
        }
        while cells.count_ones() as usize >= count {
            let first = cells.trailing_zeros() as usize;
            if let Some(others) = self.place(cells & !self.barred[first], count - 1) {
                return Some(others | 1 << first);
            }
            cells &= cells - 1;
        }
        None
    }

    /// Cites the empty cells among some.
    fn cite(&self, cells: Cells, past: Past, reason: &mut Vec<Lit>) {
        for (index, &star) in self.stars.iter().enumerate() {
            if cells >> index & 1 == 1 && past.is_false(star) {
                reason.push(!star);
            }
        }
    }
}

impl Propagator for Crowding {
    fn cost(&self) -> Cost {
        Cost::Medium
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let mut possible = 0;
        for (index, &star) in self.stars.iter().enumerate() {
            possible |= Cells::from(!trail.is_false(star)) << index;
        }
        let Some(way) = self.place(possible, self.count) else {
            let empty = self.stars.iter().filter(|&&star| trail.is_false(star));
            let reason = Vec::from_iter(empty.map(|&star| !star));
            return Err(trail.contradiction(&reason));
        };
        for (index, trial) in self.trials.iter().enumerate() {
            if trial.barred & way != 0
                && !trail.is_false(trial.supposed)
                && self
                    .place(possible & !trial.barred, trial.lacking)
                    .is_none()
            {
                trail.imply(!trial.supposed, index as u32)?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, _: Lit, tag: u32, past: Past, reason: &mut Vec<Lit>) {
        self.cite(!self.trials[tag as usize].barred, past, reason);
    }
}
