//! Small random cages, which can be carved anew in one place.

use tokeru_core::Rng;
use tokeru_pencil::{Grid, Regions};

/// What a genre's cages are like.
pub(super) struct Style<'a> {
    /// How often a cage is meant to have 1, 2, 3, 4 and 5 cells.
    pub weights: [usize; 5],
    /// The most cages of one cell that a change may lead to.
    pub most_singles: usize,
    /// The solution, if no digit may repeat in a cage.
    pub distinct: Option<&'a [u32]>,
}

impl Style<'_> {
    fn random_size(&self, rng: &mut Rng) -> usize {
        let mut lot = rng.below(self.weights.iter().sum());
        let mut size = 1;
        while lot >= self.weights[size - 1] {
            lot -= self.weights[size - 1];
            size += 1;
        }
        size
    }

    fn may_join(&self, cage: &[usize], cell: usize) -> bool {
        let is_new = |digits: &[u32]| cage.iter().all(|&own| digits[own] != digits[cell]);
        let has_room = self
            .weights
            .get(cage.len())
            .is_some_and(|&weight| weight > 0);
        has_room && self.distinct.is_none_or(is_new)
    }
}

/// Cages that cover a grid.
pub(super) fn random(grid: Grid, style: &Style, rng: &mut Rng) -> Regions {
    complete(grid, Vec::new(), style, rng)
}

/// The same cages, but for that of a cell and those of one or two cells around it.
pub(super) fn recarved(
    grid: Grid,
    cages: &Regions,
    cell: usize,
    style: &Style,
    rng: &mut Rng,
) -> Option<Regions> {
    let mut near = Vec::from_iter(grid.around(cell));
    near.retain(|&other| cages.parts([cell, other]));
    rng.shuffle(&mut near);
    near.truncate(1 + rng.below(3));
    near.push(cell);
    let mut kept = cages.all().to_vec();
    kept.retain(|cage| !near.iter().any(|cell| cage.contains(cell)));
    let next = complete(grid, kept, style, rng);
    let singles = |cages: &Regions| cages.all().iter().filter(|cage| cage.len() == 1).count();
    let is_tidy = singles(&next) <= style.most_singles.max(singles(cages));
    (is_tidy && next != *cages).then_some(next)
}

/// Adds cages until every cell has one. Each starts where there is least room, so that few cells
/// are left alone.
fn complete(grid: Grid, mut cages: Vec<Vec<usize>>, style: &Style, rng: &mut Rng) -> Regions {
    let mut labels = vec![None; grid.cells()];
    for (label, cage) in cages.iter().enumerate() {
        cage.iter().for_each(|&cell| labels[cell] = Some(label));
    }
    let mut free = Vec::from_iter((0..grid.cells()).filter(|&cell| labels[cell].is_none()));
    rng.shuffle(&mut free);
    loop {
        free.retain(|&cell| labels[cell].is_none());
        let room = |&&cell: &&usize| {
            let neighbours = grid.neighbours(cell);
            neighbours.filter(|&next| labels[next].is_none()).count()
        };
        let Some(&first) = free.iter().min_by_key(room) else {
            return Regions::of_labels(labels);
        };
        let size = style.random_size(rng);
        let mut cage = vec![first];
        labels[first] = Some(cages.len());
        while cage.len() < size {
            let mut border = Vec::from_iter(cage.iter().flat_map(|&cell| grid.neighbours(cell)));
            border.retain(|&cell| labels[cell].is_none() && style.may_join(&cage, cell));
            if border.is_empty() {
                break;
            }
            let cell = border[rng.below(border.len())];
            labels[cell] = Some(cages.len());
            cage.push(cell);
        }
        if cage.len() == 1 && size > 1 {
            let hosts = grid.neighbours(first).filter_map(|cell| labels[cell]);
            let hosts = hosts.filter(|&host| style.may_join(&cages[host], first));
            if let Some(host) = hosts.min_by_key(|&host| cages[host].len()) {
                labels[first] = Some(host);
                cages[host].push(first);
                continue;
            }
        }
        cages.push(cage);
    }
}
