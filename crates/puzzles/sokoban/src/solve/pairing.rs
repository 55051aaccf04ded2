//! The cheapest pairing of boxes with targets, kept up as one box moves. It takes one shortest
//! augmenting path of the Hungarian method, where a new pairing takes one for each box.

use super::board::FAR;

/// A square, by whatever numbers the caller gives them.
type Place = u16;

/// The cost of a target that a box cannot reach, and the most that any other is taken to cost.
pub(super) const UNREACHABLE: u16 = 4000;
const LONGEST: u16 = 2000;

/// For each square, the moves that take a lone box to each target.
pub(super) struct Costs {
    table: Vec<i16>,
    targets: usize,
}

impl Costs {
    pub(super) fn new(squares: usize, targets: usize) -> Self {
        let table = vec![UNREACHABLE as i16; squares * targets];
        Self { table, targets }
    }

    pub(super) fn set(&mut self, place: Place, target: usize, by_side: [u16; 4]) {
        let cost = match by_side.into_iter().fold(FAR, u16::min) {
            FAR => UNREACHABLE,
            cost => cost.min(LONGEST),
        };
        self.table[usize::from(place) * self.targets + target] = cost as i16;
    }

    pub(super) fn bytes(&self) -> usize {
        2 * self.table.len()
    }

    #[inline(always)]
    fn row(&self, place: Place) -> &[i16] {
        &self.table[usize::from(place) * self.targets..][..self.targets]
    }
}

const SCANNED: i16 = i16::MAX;
const MOVED_BOX: i16 = -1;

/// Only the differences of prices matter, so they may wrap round.
pub(super) struct Pairing {
    /// Each target's box, and then each target's price.
    pub state: Vec<i16>,
    distances: Vec<i16>,
    closed: Vec<i16>,
    before: Vec<i16>,
}

impl Pairing {
    /// The boxes start on the targets, which `costs` has in this order, and move to their places.
    pub(super) fn new(costs: &Costs, targets: &[Place], boxes: &[Place]) -> Self {
        let zeros = vec![0; targets.len()];
        let owners = targets.iter().map(|&place| place as i16);
        let mut pairing = Self {
            state: owners.chain(zeros.clone()).collect(),
            distances: zeros.clone(),
            closed: zeros.clone(),
            before: zeros,
        };
        let leaving = targets.iter().filter(|place| !boxes.contains(place));
        let arriving = boxes.iter().filter(|place| !targets.contains(place));
        for (&from, &to) in leaving.zip(arriving) {
            pairing.shift(costs, from, to);
        }
        pairing
    }

    /// Takes up one of a run of states that were stored one after another.
    #[inline]
    pub(super) fn load(&mut self, states: &[i16], index: u32) {
        let size = self.state.len();
        self.state
            .copy_from_slice(&states[index as usize * size..][..size]);
    }

    pub(super) fn boxes(&self) -> impl Iterator<Item = Place> {
        let owners = &self.state[..self.distances.len()];
        owners.iter().map(|&owner| owner as Place)
    }

    /// Moves a box, and pairs the boxes anew.
    #[inline]
    pub(super) fn shift(&mut self, costs: &Costs, from: Place, to: Place) {
        let free = self.boxes().position(|owner| owner == from);
        let free = free.expect("every box has a target");
        let count = costs.targets;
        let (owners, prices) = self.state.split_at_mut(count);
        let prices = &mut prices[..count];
        let distances = &mut self.distances[..count];
        let closed = &mut self.closed[..count];
        let before = &mut self.before[..count];
        let row = costs.row(to);
        let base = prices[free];
        for target in 0..count {
            distances[target] = row[target].wrapping_add(base).wrapping_sub(prices[target]);
            closed[target] = i16::MIN;
            before[target] = MOVED_BOX;
        }
        loop {
            let open = |target: usize| distances[target].max(closed[target]);
            let least = (0..count).map(open).fold(SCANNED, i16::min);
            if distances[free] == least {
                break;
            }
            let nearest = (0..count)
                .position(|target| open(target) == least)
                .unwrap_or(free);
            closed[nearest] = SCANNED;
            let row = costs.row(owners[nearest] as Place);
            let base = least
                .wrapping_sub(row[nearest])
                .wrapping_add(prices[nearest]);
            for target in 0..count {
                let distance = row[target].wrapping_add(base).wrapping_sub(prices[target]);
                let is_nearer = distance < distances[target];
                before[target] = if is_nearer {
                    nearest as i16
                } else {
                    before[target]
                };
                distances[target] = distance.min(distances[target]);
            }
        }
        let end = distances[free];
        for target in 0..count {
            prices[target] = prices[target].wrapping_add((distances[target] - end).min(0));
        }
        let mut target = free;
        while before[target] != MOVED_BOX {
            owners[target] = owners[before[target] as usize];
            target = before[target] as usize;
        }
        owners[target] = to as i16;
    }

    /// The moves in all. `None` means that the boxes cannot each have a target, or only in
    /// `UNREACHABLE` moves or more.
    #[inline]
    pub(super) fn total(&self, costs: &Costs) -> Option<u32> {
        let owners = self.state[..costs.targets].iter().enumerate();
        let each = owners.map(|(target, &owner)| costs.row(owner as Place)[target] as u32);
        let (sum, most) = each.fold((0, 0), |(sum, most), cost| (sum + cost, cost.max(most)));
        (most < UNREACHABLE.into()).then_some(sum)
    }

    /// The least by which the total can change when a box moves.
    #[inline]
    pub(super) fn least_change(&self, costs: &Costs, from: Place, to: Place) -> i32 {
        let prices = &self.state[costs.targets..];
        let cheapest = |place| {
            let net =
                |(cost, price): (&i16, &i16)| cost.wrapping_sub(price.wrapping_sub(prices[0]));
            costs
                .row(place)
                .iter()
                .zip(prices)
                .map(net)
                .fold(i16::MAX, i16::min)
        };
        i32::from(cheapest(to)) - i32::from(cheapest(from))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokeru_core::Rng;

    /// The cheapest of all pairings of these boxes with the targets from one on.
    fn cheapest(costs: &Costs, boxes: &[Place], target: usize) -> u32 {
        let with = |&first: &Place| {
            let rest = Vec::from_iter(boxes.iter().copied().filter(|&other| other != first));
            costs.row(first)[target] as u32 + cheapest(costs, &rest, target + 1)
        };
        boxes.iter().map(with).min().unwrap_or(0)
    }

    #[test]
    fn a_pairing_stays_the_cheapest_as_boxes_move() {
        let rng = &mut Rng::new(1, 0);
        for _ in 0..40 {
            let mut costs = Costs::new(12, 5);
            for (place, target) in (0..12).flat_map(|place| (0..5).map(move |at| (place, at))) {
                let cost = match rng.below(12) as u16 {
                    _ if usize::from(place) == target => 0,
                    9.. => FAR,
                    cost => cost,
                };
                costs.set(place, target, [cost; 4]);
            }
            let mut boxes = [0, 1, 2, 3, 4];
            let mut pairing = Pairing::new(&costs, &boxes, &boxes);
            for _ in 0..200 {
                let (index, to) = (rng.below(5), rng.below(12) as Place);
                if boxes.contains(&to) {
                    continue;
                }
                let before = cheapest(&costs, &boxes, 0);
                let least_change = pairing.least_change(&costs, boxes[index], to);
                pairing.shift(&costs, boxes[index], to);
                boxes[index] = to;
                let after = cheapest(&costs, &boxes, 0);
                assert_eq!(pairing.total(&costs), (after < 4000).then_some(after));
                assert!(least_change <= after as i32 - before as i32);
            }
        }
    }
}
