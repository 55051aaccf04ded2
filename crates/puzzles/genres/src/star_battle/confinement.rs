//! Regions whose stars are confined to as many lines, and lines confined to as many regions.
//!
//! Lines and regions have equally many stars. So if the stars of three regions lie in three lines,
//! those lines have no others, and the same holds the other way round.

use tokeru_core::message;
use tokeru_pencil::model::{Conflict, Cost, Lit, Propagator, Trail};
use tokeru_pencil::{Model, Regions, Rule, Tier};

const ONE_LINE: Rule = Rule::new("confined", Tier::Reckoning, || {
    message!("star-battle-one-line")
});
const LINES: Rule = Rule::new("confined-together", Tier::Insight, || {
    message!("star-battle-lines")
});

/// The most lines side by side that are looked at together.
const MOST_LINES: usize = 4;

/// States the rule for each narrow band of lines.
pub fn state(model: &mut Model, stars: &[Lit], regions: &Regions) {
    let grid = model.grid();
    let axes = [Vec::from_iter(grid.rows()), Vec::from_iter(grid.columns())];
    for lines in 1..=MOST_LINES {
        for band in axes.iter().flat_map(|axis| axis.windows(lines)) {
            if model.is_out_of_budget(0) {
                return;
            }
            let band = band.concat();
            let mut is_inside = vec![false; stars.len()];
            for &cell in &band {
                is_inside[cell] = true;
            }
            let mut parts = Vec::new();
            let mut watched = Vec::new();
            for region in regions.all() {
                if region.iter().any(|&cell| is_inside[cell]) {
                    let empty = |side: bool| {
                        let cells = region.iter().filter(|&&cell| is_inside[cell] == side);
                        Vec::from_iter(cells.map(|&cell| !stars[cell]))
                    };
                    parts.push(Parts {
                        inside: empty(true),
                        outside: empty(false),
                    });
                    watched.extend(region.iter().map(|&cell| !stars[cell]));
                }
            }
            model.rule(if lines == 1 { &ONE_LINE } else { &LINES }, band);
            model.propagator(Confinement { lines, parts }, watched);
        }
    }
}

/// For each cell of a region that meets the band, the literal that says that it is empty.
struct Parts {
    inside: Vec<Lit>,
    outside: Vec<Lit>,
}

struct Confinement {
    lines: usize,
    parts: Vec<Parts>,
}

impl Confinement {
    /// If `needed` regions are empty on one side of the band's edge, the others are empty on the
    /// other side. It is a contradiction if there are more.
    fn confine(
        &self,
        sides: impl Fn(&Parts) -> [&Vec<Lit>; 2] + Copy,
        needed: usize,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let is_empty = |side: &[Lit]| side.iter().all(|&empty| trail.is_true(empty));
        let all = self.parts.iter().map(sides);
        let confined = all.clone().filter(|[side, _]| is_empty(side));
        let count = confined.clone().count();
        if count < needed {
            return Ok(());
        }
        let reason = Vec::from_iter(confined.flat_map(|[side, _]| side).copied());
        if count > needed {
            return Err(trail.contradiction(&reason));
        }
        let others = all.filter(|[side, _]| !is_empty(side));
        let emptied = others.flat_map(|[_, side]| side).copied();
        for empty in Vec::from_iter(emptied.filter(|&empty| !trail.is_true(empty))) {
            trail.imply_because(empty, &reason)?;
        }
        Ok(())
    }
}

impl Propagator for Confinement {
    fn cost(&self) -> Cost {
        Cost::Medium
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let Some(spare) = self.parts.len().checked_sub(self.lines) else {
            return Err(trail.contradiction(&[]));
        };
        self.confine(|parts| [&parts.outside, &parts.inside], self.lines, trail)?;
        self.confine(|parts| [&parts.inside, &parts.outside], spare, trail)
    }
}
