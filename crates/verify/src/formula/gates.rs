//! Logic and counting, as clauses.

use super::{Formula, Lit};

impl Formula {
    /// Requires that exactly one of the literals be true.
    pub fn exactly_one(&mut self, literals: &[Lit]) {
        self.clause(literals);
        self.at_most_one(literals);
    }

    /// Requires that two literals have the same value.
    pub fn same(&mut self, one: Lit, other: Lit) {
        self.clause(&[!one, other]);
        self.clause(&[one, !other]);
    }

    /// A literal that is true when any of these is.
    pub fn any(&mut self, literals: &[Lit]) -> Lit {
        let mut open = Vec::from_iter(literals.iter().copied().filter(|&lit| lit != Lit::FALSE));
        match open[..] {
            [] => return Lit::FALSE,
            [only] => return only,
            _ if open.contains(&Lit::TRUE) => return Lit::TRUE,
            _ => {}
        }
        let any = self.variable();
        for &lit in &open {
            self.clause(&[!lit, any]);
        }
        open.push(!any);
        self.clause(&open);
        any
    }

    /// A literal that is true when all of these are.
    pub fn all(&mut self, literals: &[Lit]) -> Lit {
        !self.any(&Vec::from_iter(literals.iter().map(|&lit| !lit)))
    }

    /// Counts the true literals. Item `k` of the result says that at least `k` are true, for each
    /// `k` up to `most`. This is Bailleux and Boufkhad's totalizer.
    pub fn at_least(&mut self, literals: &[Lit], most: usize) -> Vec<Lit> {
        let mut counts = vec![Lit::FALSE; most + 1];
        counts[0] = Lit::TRUE;
        let highest = most.min(literals.len());
        if highest == 0 {
            return counts;
        }
        if let [only] = literals {
            counts[1] = *only;
            return counts;
        }
        let (left, right) = literals.split_at(literals.len() / 2);
        let left = self.at_least(left, highest.min(left.len() + 1));
        let right = self.at_least(right, highest.min(right.len() + 1));
        counts[1..=highest].fill_with(|| self.variable());
        for (i, &in_left) in left.iter().enumerate() {
            for (j, &in_right) in right.iter().enumerate().take(highest + 1 - i) {
                self.clause(&[!in_left, !in_right, counts[i + j]]);
                // Fewer than i on the left and fewer than j on the right make at most i + j - 2.
                if i > 0 && j > 0 {
                    self.clause(&[in_left, in_right, !counts[i + j - 1]]);
                }
            }
            let j = highest + 1 - i;
            if i > 0 && j < right.len() {
                self.clause(&[in_left, right[j], !counts[highest]]);
            }
        }
        counts
    }

    /// Requires that exactly `count` of the literals be true.
    pub fn exactly(&mut self, literals: &[Lit], count: usize) {
        if count > literals.len() {
            self.clause(&[]);
        } else if count == 1 {
            self.exactly_one(literals);
        } else {
            let at_least = self.at_least(literals, count + 1);
            self.clause(&[at_least[count]]);
            self.clause(&[!at_least[count + 1]]);
        }
    }
}
