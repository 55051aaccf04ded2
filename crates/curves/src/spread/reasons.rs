//! Why a side is known at a point: the way by which it came from the rim or from a number.

use super::{Arrival, Role, Spread};
use crate::pairs::{RIM, has, side};
use tokeru_sat::{Lit, Past};

impl Spread {
    /// Cites why a pair's sides imply a literal at a place, which is a point or an edge.
    pub(super) fn cite(
        &mut self,
        lit: Lit,
        place: u32,
        pair: usize,
        past: Past,
        reason: &mut Vec<Lit>,
    ) {
        if let Some(Role::Side(..)) = self.roles.get(lit.variable()) {
            let mut way = std::mem::take(&mut self.ways[0]);
            self.cite_step(place, pair, past, reason);
            self.retrace(self.source(place, pair), pair, &mut way);
            self.cite_way(&way, pair, past, reason);
            let edge = self.arrival(place, pair).edge;
            self.note_witness(lit, pair, edge, &[&way]);
            self.ways[0] = way;
            return;
        }
        self.cite_both_sides(lit, place, pair, past, reason);
        if lit == !self.edges[place as usize].line {
            self.cite_colour(place, pair, past, reason);
        }
    }

    /// The earliest literal that keeps a pair's line off an edge.
    pub(super) fn absence(&self, edge: u32, pair: usize, past: Past) -> Lit {
        let edge = &self.edges[edge as usize];
        let mut earliest = (usize::MAX, Lit::FALSE);
        let mut consider = |lit: Lit| {
            if past.is_true(lit) {
                earliest = earliest.min((past.trail().position(lit), lit));
            }
        };
        consider(!edge.line);
        for cell in edge.cells {
            for (&bit, &with_bit) in self.code(cell).iter().zip(&self.with_bit) {
                consider(bit.is(!has(with_bit, pair)));
            }
        }
        earliest.1
    }

    /// Cites the code of a pair, in a cell of an edge that has it.
    fn cite_colour(&self, edge: u32, pair: usize, past: Past, reason: &mut Vec<Lit>) {
        let code_in = |cell: u32| {
            let bits = self.code(cell).iter().zip(&self.with_bit);
            bits.map(move |(&bit, &with_bit)| bit.is(has(with_bit, pair)))
        };
        let [one, other] = self.edges[edge as usize].cells.map(code_in);
        let has_code = one.clone().all(|bit| past.is_true(bit));
        reason.extend(if has_code { one } else { other });
    }

    /// How a point's side came there.
    fn arrival(&self, point: u32, pair: usize) -> &Arrival {
        let mut arrival = &self.arrivals[self.points[point as usize].latest as usize];
        while !has(arrival.pairs, pair) {
            arrival = &self.arrivals[arrival.earlier as usize];
        }
        arrival
    }

    fn has_literals(&self, point: u32) -> bool {
        point as usize == RIM || self.points[point as usize].first.is_some()
    }

    /// The point from which a point's side came.
    fn source(&self, point: u32, pair: usize) -> u32 {
        let [one, other] = self.edges[self.arrival(point, pair).edge as usize].points;
        if point == one { other } else { one }
    }

    /// Lists the points from one back to the nearest that has literals.
    fn retrace(&self, mut point: u32, pair: usize, way: &mut Vec<u32>) {
        way.clear();
        way.push(point);
        while !self.has_literals(point) {
            point = self.source(point, pair);
            way.push(point);
        }
    }

    /// Cites what let a side cross the last edge on its way to a point.
    fn cite_step(&self, point: u32, pair: usize, past: Past, reason: &mut Vec<Lit>) {
        let arrival = self.arrival(point, pair);
        if has(arrival.line, pair) {
            reason.push(self.edges[arrival.edge as usize].line);
            self.cite_colour(arrival.edge, pair, past, reason);
        } else {
            reason.push(self.absence(arrival.edge, pair, past));
        }
    }

    fn cite_way(&self, way: &[u32], pair: usize, past: Past, reason: &mut Vec<Lit>) {
        for &point in way {
            if self.has_literals(point) {
                let point = &self.points[point as usize];
                reason.push(side(point.first, pair).is(has(point.inside, pair)));
            } else {
                self.cite_step(point, pair, past, reason);
            }
        }
    }

    /// Cites why the sides beside an edge are the same, or differ. What their ways share is of no
    /// matter for that. The lemma is to end with `lit`.
    pub(super) fn cite_both_sides(
        &mut self,
        lit: Lit,
        edge: u32,
        pair: usize,
        past: Past,
        reason: &mut Vec<Lit>,
    ) {
        let [mut one, mut other] = std::mem::take(&mut self.ways);
        let points = self.edges[edge as usize].points;
        self.retrace(points[0], pair, &mut one);
        self.retrace(points[1], pair, &mut other);
        while !one.is_empty() && one.last() == other.last() {
            one.pop();
            other.pop();
        }
        self.cite_way(&one, pair, past, reason);
        self.cite_way(&other, pair, past, reason);
        self.note_witness(lit, pair, edge, &[&one, &other]);
        self.ways = [one, other];
    }

    /// The witness of a lemma is its pair, and the borders of an edge and of the ways to that.
    fn note_witness(&self, lit: Lit, pair: usize, edge: u32, ways: &[&[u32]]) {
        let Some(witnesses) = &self.witnesses else {
            return;
        };
        let border = |edge: u32| self.edges[edge as usize].border as usize;
        let mut witness = witnesses.of(lit);
        witness.clear();
        witness.extend([pair, border(edge)]);
        for &point in ways.iter().copied().flatten() {
            if !self.has_literals(point) {
                witness.push(border(self.arrival(point, pair).edge));
            }
        }
    }
}
