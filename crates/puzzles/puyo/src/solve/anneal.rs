//! Simulated annealing, which looks for a solution beside the complete search. It proves nothing.
//!
//! A composer's line is one in millions, but lines that share most of its placements fire much of
//! its chain. So the annealer changes a line a placement or two at a time, and favours those after
//! which the last pair can do the most. No one measure of that suits all puzzles, so each cooling
//! has a *taste* of its own.

use super::moves;
use super::pairs::{Node, Pairs, Played};
use crate::tsu::{Kernel, Lanes, Planes, Popped, dispatched};
use crate::{Goal, Measure, Placement};
use tokeru_core::{Limit, Meter, Rng};

/// What a link is worth, and a puyo that goes.
const LINK: i32 = 16;
const PUYO: i32 = 4;
/// The score of a line that cannot be played at all. Each placement that can adds a link's worth.
const BARRED: i32 = -100_000;

#[derive(Clone, Copy, Default)]
struct Taste {
    /// What two neighbours of one colour are worth, before the last pair and after its chain.
    join: i32,
    join_left: i32,
    /// The cost of a puyo that is left, if the goal also asks for some to be cleared.
    left: i32,
    /// The cost of a field that the bounds rule out.
    hopeless: i32,
    /// What a link is worth that would follow if a group of three popped where the chain ends.
    later_link: i32,
    /// The first temperature, and the steps in which it falls to less than half.
    heat: i32,
    steps: i32,
}

impl Taste {
    fn random(rng: &mut Rng, pairs: usize) -> Self {
        let mut pick = |choices: &[i32]| choices[rng.below(choices.len())];
        Self {
            join: pick(&[0, 2, 3]),
            join_left: pick(&[0, 3]),
            left: pick(&[0, 2, 4]),
            hopeless: pick(&[8, 16, 48]),
            later_link: pick(&[0, 0, 12]),
            heat: pick(&[12, 16, 22]),
            steps: pick(&[50, 150, 400]) * pairs.min(40).pow(2) as i32,
        }
    }
}

enum Tried {
    /// The number of its placements that can be played, and its score.
    Scored(usize, i32),
    /// The line meets the goal if this placement follows so many of its own.
    Solved(usize, u32),
}

pub(super) struct Annealer {
    /// The placements of all pairs but the last.
    line: Vec<u32>,
    /// The position before each pair, on the line and on the change that is being tried.
    nodes: Vec<Node>,
    trial: Vec<Node>,
    /// The placements that can be played without losing the goal.
    playable: usize,
    score: i32,
    taste: Taste,
    steps_left: i32,
    rng: Rng,
}

#[inline(always)]
fn count<V: Lanes>(cells: V) -> i32 {
    cells.bits().count_ones() as i32
}

#[inline(always)]
fn joins<V: Lanes>(field: Planes<V>) -> i32 {
    let joins = field.joins();
    count(joins.above) + count(joins.right)
}

/// The links that follow if the first group of three is made to pop.
#[inline(always)]
fn later_links<V: Lanes>(mut field: Planes<V>) -> i32 {
    let joins = field.joins();
    let middles = joins.degrees()[1].bits();
    let middle = V::of(middles & middles.wrapping_neg());
    let coloured = middle | joins.to(middle);
    let nuisance = field.holding(1) & coloured.around();
    field = field.fallen(Popped { coloured, nuisance });
    let mut links = 0;
    while let Some(popped) = field.popping() {
        field = field.fallen(popped);
        links += 1;
    }
    links
}

impl Annealer {
    /// There must be at least two pairs after `root`.
    pub(super) fn new(pairs: &Pairs, root: Node, seed: u64) -> Self {
        let left = pairs.left(&root);
        Self {
            line: vec![0; left - 1],
            nodes: vec![root; left],
            trial: vec![root; left],
            playable: 0,
            score: BARRED,
            taste: Taste::default(),
            steps_left: 0,
            rng: Rng::new(seed, 0),
        }
    }

    /// Whether it has more pairs than the complete search can usually finish.
    pub(super) fn is_long(&self) -> bool {
        self.nodes.len() > 7
    }

    /// Takes its turn, and returns the placements of a solution if it meets one.
    pub(super) fn run(
        &mut self,
        kernel: Kernel,
        pairs: &mut Pairs,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Placement>>, Limit> {
        anneal(kernel, self, pairs, meter)
    }

    /// How near a last move comes to the goal.
    #[inline(always)]
    fn nearness<V: Lanes>(&self, goal: &Goal, before: Planes<V>, played: &Played<V>) -> i32 {
        let left = count(played.field.occupied());
        let near = |value: u32, n: u64| {
            let [value, n] = [value as i32, n.min(1000) as i32];
            if goal.at_least {
                value.min(n)
            } else {
                value.min(2 * n - value)
            }
        };
        let measured = match goal.measure {
            Some((Measure::Chain, n)) => LINK * near(played.links, n),
            Some((Measure::PuyosAtOnce | Measure::GroupSize, n)) => PUYO * near(played.most, n),
            Some((Measure::PuyosTotal, n)) => PUYO * near(played.total, n),
            Some((_, n)) => LINK * near(played.most, n) + count(before.occupied()) - left,
            None => -PUYO * left,
        };
        let mut score = measured + self.taste.join_left * joins(played.field);
        if goal.measure.is_some() && !goal.clear.is_empty() {
            score += self.taste.left * (count(before.occupied()) - left);
        }
        if self.taste.later_link > 0 {
            score += self.taste.later_link * later_links(played.field);
        }
        score
    }

    /// Plays the line from one of its placements on, and then each last move that pops something.
    #[inline(always)]
    fn try_from<V: Lanes>(&mut self, pairs: &mut Pairs, from: usize) -> Tried {
        let mut node = self.nodes[from];
        for place in from..self.line.len() {
            let bit = self.line[place];
            let barred = Tried::Scored(place, BARRED + LINK * place as i32);
            if pairs.legal::<V>(&node) >> bit & 1 == 0 {
                return barred;
            }
            let (child, played) = pairs.child::<V>(&node, bit);
            if played.is_met {
                return Tried::Solved(place, bit);
            } else if played.has_changed && !pairs.is_hopeful(&child) {
                return barred;
            }
            node = child;
            self.trial[place + 1] = child;
        }
        let field = Planes::<V>::load(&node.planes);
        let mut best = match pairs.goal.measure {
            Some(_) => 0,
            None => -PUYO * (count(field.occupied()) + 2),
        };
        let mut triggers = pairs.triggers::<V>(&node);
        while triggers != 0 {
            let bit = triggers.trailing_zeros();
            triggers &= triggers - 1;
            let played = pairs.play::<V>(&node, bit);
            if played.is_met {
                return Tried::Solved(self.line.len(), bit);
            }
            best = best.max(self.nearness(pairs.goal, field, &played));
        }
        let penalty = if pairs.is_hopeful(&node) {
            0
        } else {
            self.taste.hopeless
        };
        Tried::Scored(
            self.line.len(),
            best + self.taste.join * joins(field) - penalty,
        )
    }

    /// Changes the line at one or both of two places, by some random bits. Returns the first place
    /// that has changed.
    #[inline(always)]
    fn change(&mut self, pairs: &Pairs, [one, other]: [usize; 2], bits: u64) -> usize {
        let depth = self.nodes[0].depth;
        let is_double = |place: usize| pairs.is_double(depth + place);
        let random =
            |place: usize, shift: u32| moves::any((bits >> shift) as u16, is_double(place));
        match bits % 4 {
            0 => {
                // Two pairs change places, and may turn over.
                let old = [self.line[other], self.line[one]];
                for (place, bit, shift) in [(one, old[0], 2), (other, old[1], 3)] {
                    let turns = if is_double(place) {
                        bit >= 16
                    } else {
                        bits >> shift & 1 == 1
                    };
                    self.line[place] = if turns { moves::turned_over(bit) } else { bit };
                }
            }
            1 => [self.line[one], self.line[other]] = [random(one, 4), random(other, 20)],
            _ => {
                self.line[one] = random(one, 4);
                return one;
            }
        }
        one.min(other)
    }

    /// Tries one change, and keeps it if it is better or not much worse.
    #[inline(always)]
    fn step<V: Lanes>(&mut self, pairs: &mut Pairs) -> Option<Vec<Placement>> {
        let length = self.line.len();
        if self.steps_left == 0 {
            self.taste = Taste::random(&mut self.rng, length + 1);
            self.steps_left = self.taste.steps;
            // The last cooling's line is the start, but it is judged anew.
            self.score = BARRED;
        }
        self.steps_left -= 1;
        let [bits, more] = [self.rng.bits(), self.rng.bits()];
        let reach = length.min(self.playable + 1);
        let places =
            [0, 24].map(|shift| (((more >> shift & 0xff_ffff) * reach as u64) >> 24) as usize);
        let old = places.map(|place| self.line[place]);
        let from = self.change(pairs, places, bits);
        match self.try_from::<V>(pairs, from) {
            Tried::Solved(place, bit) => {
                let line = self.line[..place].iter().chain([&bit]);
                return Some(line.map(|&bit| moves::placement(bit)).collect());
            }
            Tried::Scored(playable, score) if score >= self.score - self.tolerance(bits >> 40) => {
                self.playable = playable;
                self.score = score;
                self.nodes[from + 1..].copy_from_slice(&self.trial[from + 1..]);
            }
            _ => [self.line[places[0]], self.line[places[1]]] = old,
        }
        None
    }

    /// How much worse a change may be: the temperature times a random number whose distribution is
    /// nearly exponential. It is in whole numbers, so that all machines agree.
    #[inline(always)]
    fn tolerance(&self, bits: u64) -> i32 {
        let halvings = (bits as u32 | 1 << 16).trailing_zeros() as i64;
        let sixteenths = 16 * halvings + (bits >> 20 & 15) as i64;
        let taste = &self.taste;
        let percent = 40 + 60 * i64::from(self.steps_left) / i64::from(taste.steps);
        // A halving is ln 2, or 0.69.
        (sixteenths * i64::from(taste.heat) * percent * 69 / (16 * 100 * 100)) as i32
    }
}

#[inline(always)]
fn anneal_with<V: Lanes>(
    annealer: &mut Annealer,
    pairs: &mut Pairs<'_>,
    meter: &mut Meter,
) -> Result<Option<Vec<Placement>>, Limit> {
    // The complete search gets most time where it has a good chance to finish.
    let steps = if !annealer.is_long() { 8_000 } else { 100_000 };
    for _ in 0..steps {
        meter.node()?;
        if let Some(solution) = annealer.step::<V>(pairs) {
            return Ok(Some(solution));
        }
    }
    Ok(None)
}

dispatched! {
    fn anneal(
        annealer: &mut Annealer,
        pairs: &mut Pairs<'_>,
        meter: &mut Meter
    ) -> Result<Option<Vec<Placement>>, Limit> = anneal_with;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Generator, rules};
    use tokeru_core::Budget;

    #[test]
    fn it_finds_the_only_solution_on_every_kernel_alike() {
        let budget = Budget::unlimited();
        for unit in 0..6 {
            let made = Generator::new(4, 4)
                .unwrap()
                .generate(1, unit, &budget)
                .unwrap();
            let goal = made.puzzle.goal().unwrap();
            let steps = Vec::from_iter(Kernel::available().map(|kernel| {
                let (mut pairs, root) = Pairs::new(&made.puzzle, goal);
                let mut annealer = Annealer::new(&pairs, root, 0);
                let meter = &mut Meter::start(&budget.clone().with_nodes(500_000));
                let mut turns = std::iter::repeat_with(|| annealer.run(kernel, &mut pairs, meter));
                let line = turns.find_map(Result::unwrap).unwrap();
                assert_eq!(rules::verified(&made.puzzle, goal, line), made.solution);
                meter.nodes()
            }));
            assert!(steps.iter().all(|&each| each == steps[0]));
        }
    }
}
