//! No more lines pass through a gap than it has cells.
//!
//! A gap is a row of cells that touch, if only at a corner. A line that has the gap's ends on
//! different sides, once its chord is allowed for, must take one of those cells.

use crate::pairs::{Pairs, first_pairs, has, members, side};
use crate::witnesses::Witnesses;
use tokeru_sat::{Conflict, Lit, Propagator, Trail};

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

/// A row of cells between two numbers, or between a number and the rim.
pub struct Gap {
    /// Its two ends.
    pub posts: [usize; 2],
    /// The way from one to the other, as its witness.
    pub borders: Vec<usize>,
    /// The pairs whose chords cross it an odd number of times.
    pub chords: Pairs,
    /// The pairs that have no number in it.
    pub pairs: Pairs,
    /// Its cells without a number.
    pub room: u32,
}

/// The propagator.
pub struct Gaps {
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
    witnesses: Option<Witnesses>,
}

impl Gaps {
    /// `firsts` has the first variable of each post, or `None` for one on the rim. With
    /// `witnesses`, it notes one for each lemma.
    pub fn new(
        firsts: &[Option<Lit>],
        pairs: usize,
        gaps: Vec<Gap>,
        witnesses: Option<Witnesses>,
    ) -> Self {
        let mut posts = vec![Post::default(); firsts.len()];
        for (index, gap) in gaps.iter().enumerate() {
            for post in gap.posts {
                posts[post].gaps.push(index);
            }
        }
        let mut owners = Vec::new();
        for (index, (post, &first)) in posts.iter_mut().zip(firsts).enumerate() {
            post.first = first;
            if first.is_none() {
                post.known = first_pairs(pairs);
                continue;
            }
            for pair in 0..pairs {
                let variable = side(first, pair).variable();
                owners.resize(owners.len().max(variable + 1), None);
                owners[variable] = Some((index as u8, pair as u8));
            }
        }
        Self {
            changed: Vec::from_iter(0..posts.len()),
            posts,
            gaps,
            owners,
            read: 0,
            learned: Vec::new(),
            reason: Vec::new(),
            witnesses,
        }
    }

    /// The literals on which it must run.
    pub fn watched(&self) -> Vec<Lit> {
        let variables = (0..self.owners.len()).filter(|&variable| self.owners[variable].is_some());
        variables.map(Lit::of).flat_map(|lit| [lit, !lit]).collect()
    }
}

impl Gap {
    /// If the gap is full, no further pair has its posts on different sides.
    fn limit(
        &self,
        posts: &[Post],
        trail: &mut Trail,
        reason: &mut Vec<Lit>,
        witnesses: Option<&Witnesses>,
    ) -> Result<(), Conflict> {
        let note_witness = |last: Lit| {
            if let Some(witnesses) = witnesses {
                witnesses.of(last).clone_from(&self.borders);
            }
        };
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
            note_witness(!reason[reason.len() - 1]);
            return Err(trail.contradiction(reason));
        }
        for pair in members(half_known) {
            let [from, to] = if has(one.known, pair) {
                [one, other]
            } else {
                [other, one]
            };
            let is_inside = has(from.inside ^ self.chords, pair);
            let implied = side(to.first, pair).is(is_inside);
            if trail.is_true(implied) {
                continue;
            }
            note_witness(implied);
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
                self.gaps[gap].limit(
                    &self.posts,
                    trail,
                    &mut self.reason,
                    self.witnesses.as_ref(),
                )?;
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
