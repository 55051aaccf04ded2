//! No more lines pass between two numbers, or a number and the rim, than there are cells there.
//!
//! A gap is a row of cells that touch, if only at a corner. A line that must cross their borders,
//! by the sides of the gap's ends, takes one of those cells.

use super::lattice::{Pairs, RIM, first_side, has, members, pairs_with, shaded, side};
use super::witnesses::Witnesses;
use crate::propagators::Witnessed;
use tokeru_sat::{Conflict, Lit, Propagator, Trail};
use tokeru_verify::fill_in::numberlink::{Board, DOWN, LEFT, RIGHT, Sides, UP};

/// The number of steps between two cells, where a step may be diagonal.
fn distance(board: &Board, one: usize, other: usize) -> usize {
    let [one, other] = [one, other].map(|cell| board.at(cell));
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1]))
}

/// The cells nearest to the straight line between two, with both of those.
fn between(board: &Board, from: usize, to: usize) -> Vec<usize> {
    let steps = distance(board, from, to);
    let [from, to] = [from, to].map(|cell| board.at(cell));
    let cell = |step: usize| {
        let mix = |axis: usize| (from[axis] * (steps - step) + to[axis] * step + steps / 2) / steps;
        mix(0) * board.grid.width + mix(1)
    };
    (0..=steps).map(cell).collect()
}

/// Borders of some cells that lead from the first one's point to the last one's.
fn borders_along(board: &Board, cells: &[usize]) -> Vec<usize> {
    let mut borders = Vec::new();
    for two in cells.windows(2) {
        let first = two[0].min(two[1]);
        let second = two[0].max(two[1]);
        let [row, column] = board.at(first);
        match board.at(second) {
            [same, _] if same == row => borders.push(4 * first + UP),
            [_, same] if same == column => borders.push(4 * first + LEFT),
            [_, next] if next > column => borders.extend([4 * first + LEFT, 4 * first + DOWN]),
            _ => borders.extend([4 * first + LEFT, 4 * second + UP]),
        }
    }
    borders
}

/// The gaps that have no number in their way. The rim is the first post, and the `ends` follow.
fn gaps(sides: &Sides, ends: &[usize]) -> Vec<Gap> {
    let board = &*sides.board;
    let is_free = |&cell: &usize| board.pair_at[cell].is_none();
    let mut gaps = Vec::new();
    let mut add = |posts: [usize; 2], cells: &[usize], last_border: Option<usize>| {
        let is_outside = |cell: &usize| !cells.contains(cell);
        let has_no_number = |pair: usize| board.pairs[sides.pairs[pair]].iter().all(is_outside);
        let pairs = pairs_with(sides, has_no_number);
        let room = cells.iter().copied().filter(is_free).count() as u32;
        if (1..pairs.count_ones()).contains(&room) {
            let mut borders = borders_along(board, cells);
            borders.extend(last_border);
            let shades = borders.iter().map(|&border| shaded(sides, border));
            let shaded = shades.fold(0, |odd, shaded| odd ^ shaded);
            gaps.push(Gap {
                posts,
                borders,
                shaded,
                pairs,
                room,
            });
        }
    };
    for (end, &from) in ends.iter().enumerate() {
        for (other, &to) in ends.iter().enumerate().skip(end + 1) {
            let steps = distance(board, from, to);
            let is_on_the_way = |&via: &usize| {
                via != from
                    && via != to
                    && distance(board, from, via) + distance(board, via, to) == steps
            };
            if steps <= sides.pairs.len() && !ends.iter().any(is_on_the_way) {
                add([end + 1, other + 1], &between(board, from, to), None);
            }
        }
        for direction in 0..4 {
            let ray = std::iter::successors(Some(from), |&cell| board.step(cell, direction));
            let cells = Vec::from_iter(ray);
            let last = cells[cells.len() - 1];
            let last_border = match direction {
                RIGHT => Some(4 * last + UP),
                DOWN => Some(4 * last + LEFT),
                _ => None,
            };
            if cells[1..].iter().all(is_free) {
                add([end + 1, RIM], &cells, last_border);
            }
        }
    }
    gaps
}

pub fn propagator(sides: &Sides) -> Witnessed {
    let ends = Vec::from_iter(sides.pairs.iter().flat_map(|&pair| sides.board.pairs[pair]));
    let gaps = gaps(sides, &ends);
    let mut posts = vec![Post::default(); ends.len() + 1];
    for (index, gap) in gaps.iter().enumerate() {
        for post in gap.posts {
            posts[post].gaps.push(index);
        }
    }
    let mut owners = Vec::new();
    let mut watched = Vec::new();
    for (index, post) in posts.iter_mut().enumerate() {
        post.first = index
            .checked_sub(1)
            .and_then(|end| first_side(sides, ends[end]));
        if post.first.is_none() {
            post.known = pairs_with(sides, |_| true);
            continue;
        }
        for pair in 0..sides.pairs.len() {
            let lit = side(post.first, pair);
            owners.resize(owners.len().max(lit.variable() + 1), None);
            owners[lit.variable()] = Some((index as u8, pair as u8));
            watched.extend([lit, !lit]);
        }
    }
    let witnesses = Witnesses::default();
    let witness = witnesses.source();
    let gaps = Gaps {
        changed: Vec::from_iter(0..posts.len()),
        posts,
        gaps,
        owners,
        read: 0,
        learned: Vec::new(),
        reason: Vec::new(),
        witnesses,
    };
    Witnessed {
        propagator: Box::new(gaps),
        watched,
        witness,
    }
}

/// One end of some gaps.
#[derive(Clone, Default)]
struct Post {
    /// The first of its variables, unless it is on the rim.
    first: Option<Lit>,
    /// The pairs for which its side is known.
    known: Pairs,
    /// Those of them for which it is true.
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
    /// The way from one post to the other.
    borders: Vec<usize>,
    /// The pairs that shade an odd number of those.
    shaded: Pairs,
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
    witnesses: Witnesses,
}

impl Gap {
    /// If the gap is full, no further pair has its posts on different sides.
    fn limit(
        &self,
        posts: &[Post],
        trail: &mut Trail,
        reason: &mut Vec<Lit>,
        witnesses: &Witnesses,
    ) -> Result<(), Conflict> {
        let [one, other] = self.posts.map(|post| &posts[post]);
        let known = one.known & other.known & self.pairs;
        let passing = (one.inside ^ other.inside ^ self.shaded) & known;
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
            witnesses
                .of(!reason[reason.len() - 1])
                .clone_from(&self.borders);
            return Err(trail.contradiction(reason));
        }
        for pair in members(half_known) {
            let [from, to] = if has(one.known, pair) {
                [one, other]
            } else {
                [other, one]
            };
            let is_inside = has(from.inside ^ self.shaded, pair);
            let implied = side(to.first, pair).is(is_inside);
            if trail.is_true(implied) {
                continue;
            }
            witnesses.of(implied).clone_from(&self.borders);
            reason.push(from.fact(pair));
            trail.imply_because(implied, reason)?;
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
                self.gaps[gap].limit(&self.posts, trail, &mut self.reason, &self.witnesses)?;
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
