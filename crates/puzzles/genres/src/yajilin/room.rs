//! Shaded cells that may not touch need room: a stretch holds one in every other cell at most.

use tokeru_pencil::Model;
use tokeru_pencil::model::{Conflict, Lit, Past, Propagator, Trail};

/// At least so many of a row of cells are shaded. Other constraints must keep neighbours apart.
pub(super) fn make_room(model: &mut Model, cells: &[Lit], least: usize) {
    let room = Room {
        cells: cells.to_vec(),
        least,
    };
    model.propagator(room, cells.iter().map(|&cell| !cell));
}

struct Room {
    cells: Vec<Lit>,
    least: usize,
}

impl Room {
    /// Shades each cell that can be, from the first, which shades the most. Returns their number,
    /// and tells `cite` of the white cells that got in the way.
    fn pack(&self, is_white: impl Fn(Lit) -> bool, mut cite: impl FnMut(Lit)) -> usize {
        let mut count = 0;
        let mut cells = self.cells.iter();
        while let Some(&cell) = cells.next() {
            if is_white(cell) {
                cite(cell);
            } else {
                count += 1;
                cells.next();
            }
        }
        count
    }
}

impl Propagator for Room {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let most = self.pack(|cell| trail.is_false(cell), |_| {});
        if most < self.least {
            let mut reason = Vec::new();
            self.pack(|cell| trail.is_false(cell), |cell| reason.push(!cell));
            return Err(trail.contradiction(&reason));
        }
        if most > self.least {
            return Ok(());
        }
        // Every stretch is full, and one of odd length can be so in only one way.
        let mut start = 0;
        for end in 0..=self.cells.len() {
            if self.cells.get(end).is_none_or(|&cell| trail.is_false(cell)) {
                if (end - start) % 2 == 1 {
                    for &cell in self.cells[start..end].iter().step_by(2) {
                        trail.imply(cell, 0)?;
                    }
                }
                start = end + 1;
            }
        }
        Ok(())
    }

    fn explain(&mut self, lit: Lit, _: u32, past: Past, reason: &mut Vec<Lit>) {
        let cite = |cell: Lit| {
            if cell != lit {
                reason.push(!cell);
            }
        };
        self.pack(|cell| cell == lit || past.is_false(cell), cite);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokeru_pencil::Grid;
    use tokeru_pencil::model::audit;

    #[test]
    fn cells_that_keep_apart_reach_their_number() {
        for width in 1..9 {
            for least in 0..6 {
                let state = |model: &mut Model, cells: &[Lit]| {
                    for pair in cells.windows(2) {
                        model.at_most(pair, 1);
                    }
                    make_room(model, cells, least);
                };
                audit(Grid { width, height: 1 }, width, state, |cells| {
                    let count = cells.iter().filter(|&&is_shaded| is_shaded).count();
                    count >= least && !cells.windows(2).any(|pair| pair[0] && pair[1])
                });
            }
        }
    }
}
