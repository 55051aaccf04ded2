//! A chain is built backwards, by pushing into the field the groups that are to pop one link
//! earlier. The pairs are then lifted off its top.

use super::Generator;
use crate::puzzle::{Columns, NUISANCE};
use crate::{Field, Goal, Measure};
use tokeru_core::{Level, Rng};

/// The longest chain that is built for an easy puzzle, unless its goal asks for more.
const EASY_LINKS: usize = 3;

/// Inserts a group, which lifts what is above it. `None` if it would float or not fit.
fn push_in(columns: &mut Columns, colour: char, size: usize, rng: &mut Rng) -> Option<()> {
    let x = rng.below(6);
    let mut cells = vec![(x, rng.below(columns[x].len() + 1))];
    for _ in 0..20 * size {
        let (x, y) = cells[rng.below(cells.len())];
        let (right, up) = [(1, 0), (-1, 0), (0, 1), (0, -1)][rng.below(4)];
        if let Some(x @ 0..6) = x.checked_add_signed(right)
            && let Some(y @ 0..12) = y.checked_add_signed(up)
            && cells.len() < size
            && !cells.contains(&(x, y))
        {
            cells.push((x, y));
        }
    }
    cells.sort_unstable();
    for &(x, y) in &cells {
        if y > columns[x].len() || columns[x].len() >= 12 {
            return None;
        }
        columns[x].insert(y, colour);
    }
    (cells.len() == size).then_some(())
}

impl Generator {
    /// The sizes of the groups of each link, for a chain that has a chance to meet the goal.
    fn outline(&self, goal: &Goal, rng: &mut Rng) -> Vec<Vec<usize>> {
        let most_links = if self.level == Some(Level::Easy) {
            EASY_LINKS.max(self.pairs)
        } else {
            self.pairs + 2
        };
        let (measure, n) = goal.measure.map_or(
            (Measure::Chain, most_links - rng.below(2)),
            |(measure, n)| (measure, n.min(80) as usize),
        );
        let parts = |groups: usize| {
            (0..groups)
                .map(|part| (n + part) / groups)
                .collect::<Vec<_>>()
        };
        let special = match measure {
            Measure::Chain => return vec![vec![4]; n],
            Measure::ColoursTotal => return vec![vec![4]; n + rng.below(self.pairs)],
            Measure::PuyosTotal => {
                return parts((n / 4).max(1))
                    .into_iter()
                    .map(|size| vec![size])
                    .collect();
            }
            Measure::ColoursAtOnce | Measure::GroupsAtOnce => vec![4; n],
            Measure::GroupSize => vec![n],
            Measure::PuyosAtOnce => parts(1 + rng.below((n / 4).max(1))),
        };
        [vec![vec![4]; 1 + rng.below(most_links - 1)], vec![special]].concat()
    }

    /// A field that pops at once, link by link as outlined.
    pub(super) fn build(&self, goal: &Goal, rng: &mut Rng) -> Option<Columns> {
        let mut columns = vec![Vec::new(); 6];
        // Nuisance on the floor breaks the field's symmetry, which makes a single solution
        // likelier.
        for _ in 0..rng.below(4) + usize::from(goal.clear == "O") {
            columns[rng.below(6)].push(NUISANCE);
        }
        for sizes in self.outline(goal, rng).into_iter().rev() {
            let coloured = |columns: &Columns| {
                columns
                    .iter()
                    .map(|column| {
                        column
                            .iter()
                            .copied()
                            .filter(|&puyo| puyo != NUISANCE)
                            .collect()
                    })
                    .collect::<Columns>()
            };
            let earlier = |_| {
                let mut earlier = columns.clone();
                let first = rng.below(self.colours.len());
                for (group, &size) in sizes.iter().enumerate() {
                    let colour = self.colours[(first + group) % self.colours.len()];
                    push_in(&mut earlier, colour, size, rng)?;
                }
                let mut field = Field::from_columns(&earlier);
                let is_outlined = field.pop()?.groups.len() == sizes.len()
                    && coloured(&field.columns()) == coloured(&columns);
                // Pushing into the tallest column is what works most often, and would end in a
                // tower.
                let heights = earlier.iter().map(Vec::len);
                (is_outlined && heights.clone().max()? <= 4 + heights.sum::<usize>() / 6)
                    .then_some(earlier)
            };
            columns = (0..200).find_map(earlier)?;
        }
        Some(columns)
    }

    /// Lifts pairs off the top, the last one first. The field must be at rest without them.
    pub(super) fn lift_pairs(
        &self,
        built: Columns,
        rng: &mut Rng,
    ) -> Option<(Columns, Vec<[char; 2]>)> {
        let mut columns = built;
        let mut pairs = Vec::new();
        for _ in 0..self.pairs {
            let lift = |_| {
                let mut lower = columns.clone();
                let x = rng.below(6);
                let mut pair = [lower[x].pop()?, lower.get_mut(x + rng.below(2))?.pop()?];
                rng.shuffle(&mut pair);
                (!pair.contains(&NUISANCE) && Field::from_columns(&lower).is_at_rest())
                    .then_some((lower, pair))
            };
            let (lower, pair) = (0..30).find_map(lift)?;
            columns = lower;
            pairs.insert(0, pair);
        }
        Some((columns, pairs))
    }
}
