//! Applies the discovered rules. They run only when the cheap constraints are exhausted, by which
//! time most frames near a change are complete and need no matching.

use super::{Conflict, Reason, State, Strength};
use crate::lattice::OPEN;
use crate::local::{Frame, Match};

impl State {
    /// Matches the rules near what changed, until one applies. Returns whether one did.
    pub(super) fn apply_rules(&mut self) -> Result<bool, Conflict> {
        while let Some((anchor, frame)) = self.next_frame() {
            for window in 0..self.windows {
                for found in frame.matches(window) {
                    if self.strength == Strength::Full
                        || found.is_plain_corner()
                        || found.is_classic()
                    {
                        self.apply_rule(anchor, found)?;
                    }
                }
            }
            if self.propagated < self.trail.len() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    pub(crate) fn apply_rule(&mut self, anchor: usize, found: Match) -> Result<(), Conflict> {
        let stride = self.lattice.stride;
        let reason = Reason::Rule(anchor as u32, found);
        for lit in found.conclusions(anchor, stride) {
            if self.lattice.value[lit.at()] == OPEN {
                self.set(lit, reason);
            } else if !self.lattice.holds(lit) {
                return Err(self.fail(reason, found.premises(anchor, stride).chain([!lit])));
            }
        }
        Ok(())
    }

    /// A frame that has open edges and has changed since it was last returned, with its anchor.
    #[inline(always)]
    pub(crate) fn next_frame(&mut self) -> Option<(usize, Frame)> {
        loop {
            while let Some(anchor) = self.anchors.pop() {
                let frame = Frame::open(&self.lattice, anchor as usize);
                // At level 0 a complete frame stays so, and is never queued again.
                self.queued[anchor as usize] = frame.is_none() && self.levels.is_empty();
                if let Some(frame) = frame {
                    return Some((anchor as usize, frame));
                }
            }
            if self.matched == self.trail.len() {
                return None;
            }
            for index in std::mem::replace(&mut self.matched, self.trail.len())..self.trail.len() {
                self.queue_frames(self.trail[index].at());
            }
        }
    }

    /// Queues the twelve frames that hold an edge.
    #[inline]
    fn queue_frames(&mut self, edge: usize) {
        if !self.lattice.is_edge(edge) {
            return;
        }
        let (along, across) = self.lattice.steps(edge);
        for middle in [edge - 3 * across, edge - across, edge + across] {
            for anchor in [
                middle - 4 * along,
                middle - 2 * along,
                middle,
                middle + 2 * along,
            ] {
                self.queue_frame(anchor);
            }
        }
    }

    #[inline]
    pub(super) fn queue_frame(&mut self, anchor: usize) {
        if !self.queued[anchor] {
            self.queued[anchor] = true;
            self.anchors.push(anchor as u32);
        }
    }
}
