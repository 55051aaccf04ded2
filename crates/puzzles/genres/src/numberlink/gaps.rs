//! No more lines pass between two numbers, or a number and the rim, than there are cells there.
//!
//! A gap is a row of cells that touch, if only at a corner. A line that has the gap's ends on
//! different sides, once its chord is allowed for, must take one of those cells.

use super::lattice::{Lattice, Pairs, RIM, has, members, side};
use tokeru_pencil::model::{Conflict, Lit, Propagator, Trail};
use tokeru_pencil::{Clue, Direction, Grid, Model};

/// The number of steps between two cells, where a step may be diagonal.
pub fn distance(grid: Grid, one: usize, other: usize) -> usize {
    let [one, other] = [one, other].map(|cell| grid.at(cell));
    one.0.abs_diff(other.0).max(one.1.abs_diff(other.1))
}

/// The cells nearest to the straight line between two, with both of those.
fn between(grid: Grid, from: usize, to: usize) -> Vec<usize> {
    let steps = distance(grid, from, to);
    let [from, to] = [from, to].map(|cell| grid.at(cell));
    let cell = |step: usize| {
        let mix = |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
        grid.cell(mix(from.0, to.0), mix(from.1, to.1))
    };
    (0..=steps).map(cell).collect()
}

/// Adds the gaps that have no number in their way.
pub fn add(model: &mut Model, lattice: &Lattice, numbers: &[Clue]) {
    let grid = lattice.grid;
    let ends = lattice.pairs.concat();
    // The rim is the first post, and each number that has sides is one of the others.
    let mut posts = vec![Post::default(); ends.len() + 1];
    posts[RIM].known = lattice.all();
    let mut gaps = Vec::new();
    let mut add = |ends_at: [usize; 2], cells: &[usize], last_step: Pairs| {
        let steps = cells.windows(2).map(|two| lattice.crossed(two[0], two[1]));
        let own = (0..ends.len()).filter(|&end| cells.contains(&ends[end]));
        let gap = Gap {
            posts: ends_at,
            chords: steps.fold(last_step, |all, crossed| all ^ crossed),
            pairs: own.fold(lattice.all(), |others, end| others & !(1 << (end / 2))),
            room: cells
                .iter()
                .filter(|&&cell| numbers[cell].is_none())
                .count() as u32,
        };
        if (1..gap.pairs.count_ones()).contains(&gap.room) {
            gaps.push(gap);
        }
    };
    for (end, &from) in ends.iter().enumerate() {
        for (other, &to) in ends.iter().enumerate().skip(end + 1) {
            let steps = distance(grid, from, to);
            let is_on_the_way = |&via: &usize| {
                via != from
                    && via != to
                    && distance(grid, from, via) + distance(grid, via, to) == steps
            };
            if steps <= lattice.pairs.len() && !ends.iter().any(is_on_the_way) {
                add([end + 1, other + 1], &between(grid, from, to), 0);
            }
        }
        for direction in Direction::ALL {
            let cells = Vec::from_iter([from].into_iter().chain(grid.ray(from, direction)));
            let last = cells[cells.len() - 1];
            let last_step = match direction {
                Direction::Right => lattice.chords_at(last, Direction::Up),
                Direction::Down => lattice.chords_at(last, Direction::Left),
                Direction::Up | Direction::Left => 0,
            };
            if cells[1..].iter().all(|&cell| numbers[cell].is_none()) {
                add([end + 1, RIM], &cells, last_step);
            }
        }
    }
    for (index, gap) in gaps.iter().enumerate() {
        for post in gap.posts {
            posts[post].gaps.push(index);
        }
    }
    let mut owners = vec![None; model.search().variables()];
    let mut watched = Vec::new();
    for (index, post) in posts.iter_mut().enumerate().skip(1) {
        post.first = lattice.first_sides[lattice.point(ends[index - 1])];
        if post.first.is_none() {
            post.known = lattice.all();
            continue;
        }
        for pair in 0..lattice.pairs.len() {
            let lit = side(post.first, pair);
            owners[lit.variable()] = Some((index as u8, pair as u8));
            watched.extend([lit, !lit]);
        }
    }
    let gaps = Gaps {
        changed: Vec::from_iter(0..posts.len()),
        posts,
        gaps,
        owners,
        read: 0,
        learned: Vec::new(),
        reason: Vec::new(),
    };
    model.propagator(gaps, watched);
}

/// One end of some gaps.
#[derive(Clone, Default)]
struct Post {
    /// The first of its variables, unless it is on the rim.
    first: Option<Lit>,
    /// The pairs for which its side is known.
    known: Pairs,
    /// Those of them whose curves it is inside.
    inside: Pairs,
    gaps: Vec<usize>,
}

impl Post {
    fn fact(&self, pair: usize) -> Lit {
        side(self.first, pair).is(has(self.inside, pair))
    }
}

struct Gap {
    posts: [usize; 2],
    /// The chords that cross it an odd number of times.
    chords: Pairs,
    /// The pairs that have no number in it.
    pairs: Pairs,
    /// Its cells without a number.
    room: u32,
}

struct Gaps {
    posts: Vec<Post>,
    gaps: Vec<Gap>,
    /// For each variable, its post and pair.
    owners: Vec<Option<(u8, u8)>>,
    /// The number of literals on the trail that the posts take into account.
    read: usize,
    /// The position, post and pair of each side that is known.
    learned: Vec<(usize, u8, u8)>,
    /// The posts whose gaps have to be looked at.
    changed: Vec<usize>,
    reason: Vec<Lit>,
}

impl Gap {
    /// If the gap is full, no further pair has its posts on different sides.
    fn limit(
        &self,
        posts: &[Post],
        trail: &mut Trail,
        reason: &mut Vec<Lit>,
    ) -> Result<(), Conflict> {
        let [one, other] = self.posts.map(|post| &posts[post]);
        let known = one.known & other.known & self.pairs;
        let passing = (one.inside ^ other.inside ^ self.chords) & known;
        let half_known = (one.known ^ other.known) & self.pairs;
        let count = passing.count_ones();
        if count < self.room || count == self.room && half_known == 0 {
            return Ok(());
        }
        reason.clear();
        for pair in members(passing).take(self.room as usize + 1) {
            reason.extend([one.fact(pair), other.fact(pair)]);
        }
        if count > self.room {
            return Err(trail.contradiction(reason));
        }
        for pair in members(half_known) {
            let [from, to] = if has(one.known, pair) {
                [one, other]
            } else {
                [other, one]
            };
            let is_inside = has(from.inside ^ self.chords, pair);
            reason.push(from.fact(pair));
            trail.imply_because(side(to.first, pair).is(is_inside), reason)?;
            reason.pop();
        }
        Ok(())
    }
}

impl Propagator for Gaps {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        loop {
            while let Some(&lit) = trail.literals().get(self.read) {
                if let Some(&Some((index, pair))) = self.owners.get(lit.variable()) {
                    let post = &mut self.posts[usize::from(index)];
                    post.known |= 1 << pair;
                    post.inside &= !(1 << pair);
                    post.inside |= Pairs::from(!lit.is_negative()) << pair;
                    self.learned.push((self.read, index, pair));
                    if !self.changed.contains(&usize::from(index)) {
                        self.changed.push(usize::from(index));
                    }
                }
                self.read += 1;
            }
            let Some(post) = self.changed.pop() else {
                return Ok(());
            };
            for &gap in &self.posts[post].gaps {
                self.gaps[gap].limit(&self.posts, trail, &mut self.reason)?;
            }
        }
    }

    fn has_state(&self) -> bool {
        true
    }

    fn undo(&mut self, _: &Trail, kept: usize) {
        self.read = self.read.min(kept);
        self.changed.clear();
        while let Some((_, post, pair)) = self.learned.pop_if(|learned| learned.0 >= kept) {
            self.posts[usize::from(post)].known &= !(1 << pair);
        }
    }
}
