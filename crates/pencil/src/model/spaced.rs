//! Room along a line for things that may not stand side by side.
//!
//! A stretch of `n` open places has room for `n / 2` of them, rounded up. If the line has just
//! the room that it needs, each stretch of odd length can be filled in only one way.

use super::state::Model;
use tokeru_sat::{Conflict, Lit, Past, Propagator, Trail};

impl Model {
    /// At least so many places of a line are taken. Other constraints must keep neighbours apart.
    pub fn at_least_spaced(&mut self, line: &[Lit], least: usize) {
        if least > 0 {
            let spaced = Spaced {
                line: line.to_vec(),
                least,
                is_open: Vec::new(),
            };
            self.propagator(spaced, line.iter().map(|&lit| !lit));
        }
    }
}

struct Spaced {
    line: Vec<Lit>,
    least: usize,
    is_open: Vec<bool>,
}

impl Spaced {
    fn room(&self) -> usize {
        let stretches = self.is_open.split(|&is_open| !is_open);
        stretches.map(|stretch| stretch.len().div_ceil(2)).sum()
    }

    /// Cites closed places, other than `own`, that leave too little room.
    fn blame(&mut self, own: Option<usize>, reason: &mut Vec<Lit>) {
        for place in 0..self.line.len() {
            if self.is_open[place] || Some(place) == own {
                continue;
            }
            self.is_open[place] = self.line[place] != Lit::FALSE;
            if self.room() >= self.least {
                self.is_open[place] = false;
                reason.push(!self.line[place]);
            }
        }
    }
}

impl Propagator for Spaced {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        self.is_open.clear();
        self.is_open
            .extend(self.line.iter().map(|&lit| !trail.is_false(lit)));
        let room = self.room();
        if room < self.least {
            let mut reason = Vec::new();
            self.blame(None, &mut reason);
            return Err(trail.contradiction(&reason));
        }
        if room == self.least {
            let mut start = 0;
            for stretch in self.is_open.split(|&is_open| !is_open) {
                if stretch.len() % 2 == 1 {
                    for place in (start..start + stretch.len()).step_by(2) {
                        trail.imply(self.line[place], place as u32)?;
                    }
                }
                start += stretch.len() + 1;
            }
        }
        Ok(())
    }

    fn explain(&mut self, _: Lit, tag: u32, past: Past, reason: &mut Vec<Lit>) {
        self.is_open.clear();
        self.is_open
            .extend(self.line.iter().map(|&lit| !past.is_false(lit)));
        self.is_open[tag as usize] = false;
        self.blame(Some(tag as usize), reason);
    }
}

#[cfg(test)]
mod tests {
    use crate::Grid;
    use crate::model::{Lit, Model, audit};

    #[test]
    fn room_agrees_with_brute_force() {
        for least in 0..7 {
            let state = |model: &mut Model, line: &[Lit]| {
                line.windows(2).for_each(|pair| model.at_most(pair, 1));
                model.at_least_spaced(line, least);
            };
            audit(
                Grid {
                    width: 9,
                    height: 1,
                },
                9,
                state,
                |line| {
                    !line.windows(2).any(|pair| pair[0] && pair[1])
                        && line.iter().filter(|&&is_taken| is_taken).count() >= least
                },
            );
        }
    }
}
