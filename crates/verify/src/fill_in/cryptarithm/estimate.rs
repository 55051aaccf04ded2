//! What is known of a whole number of any size: its bounds, its residue and its length.

/// Bounds are cut off at this and at its negative. A lower bound of `-HUGE` says nothing, nor does
/// an upper bound of `HUGE`. Cutting off commutes with products and powers of whole numbers.
const HUGE: i128 = i128::MAX;

#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub low: i128,
    pub high: i128,
    /// From 1 to 2³² - 1. Estimates that meet have the same.
    modulus: u64,
    pub residue: Option<u64>,
    /// Its absolute value is at most 2 to this power, unless this is `u64::MAX`.
    pub bits: u64,
}

impl Estimate {
    /// A number between the least and the greatest of some values.
    pub fn new(values: &[i128], modulus: u64, residue: Option<u64>, bits: u64) -> Self {
        let values = values.iter().map(|&value| value.max(-HUGE));
        let low = values.clone().fold(HUGE, i128::min);
        let high = values.fold(-HUGE, i128::max);
        let mut estimate = Self {
            low,
            high,
            modulus,
            residue,
            bits,
        };
        let size = high.max(-low);
        if size < HUGE {
            estimate.bits = (size - 1).checked_ilog2().map_or(0, |log| log + 1).into();
            if low == high && residue.is_none() {
                estimate.residue = Some(low.rem_euclid(modulus.into()) as u64);
            }
        }
        estimate
    }

    pub fn exactly(value: i128, modulus: u64) -> Self {
        Self::new(&[value], modulus, None, u64::MAX)
    }

    pub fn anything(modulus: u64) -> Self {
        Self::new(&[-HUGE, HUGE], modulus, None, u64::MAX)
    }

    /// The number itself, if it is known.
    pub fn value(self) -> Option<i128> {
        (self.low == self.high && self.low.abs() < HUGE).then_some(self.low)
    }

    pub fn cannot_be_zero(self) -> bool {
        self.low > 0 || self.high < 0 || self.residue.is_some_and(|residue| residue != 0)
    }

    pub fn negated(self) -> Self {
        Self {
            low: -self.high,
            high: -self.low,
            residue: self.residue.map(|it| (self.modulus - it) % self.modulus),
            ..self
        }
    }

    pub fn plus(self, other: Self) -> Self {
        let bound = |one: i128, other: i128, none: i128| {
            if one == none || other == none {
                return none;
            }
            one.saturating_add(other)
        };
        let low = bound(self.low, other.low, -HUGE);
        let high = bound(self.high, other.high, HUGE);
        let residues = self.residue.zip(other.residue);
        let residue = residues.map(|(one, other)| (one + other) % self.modulus);
        let bits = self.bits.max(other.bits).saturating_add(1);
        Self::new(&[low, high], self.modulus, residue, bits)
    }

    pub fn times(self, other: Self) -> Self {
        if other.value() == Some(1) {
            return self;
        }
        let corners = self.corners(other, i128::saturating_mul);
        let residues = self.residue.zip(other.residue);
        let residue = residues.map(|(one, other)| one * other % self.modulus);
        let bits = self.bits.saturating_add(other.bits);
        Self::new(&corners, self.modulus, residue, bits)
    }

    /// The exponent is not negative, and 0⁰ is 1.
    pub fn to_the(self, exponent: Self) -> Self {
        // From 128 on, only an exponent's parity matters to a power that is cut off.
        let power =
            |base: i128, times: i128| base.saturating_pow(times.min(128 + times % 2) as u32);
        let times = exponent.value();
        let values = if self.low >= 0 || (self.low == self.high && times.is_some()) {
            self.corners(exponent, power)
        } else {
            let size = power(self.high.max(-self.low), exponent.high);
            [-size, size, -size, size]
        };
        let residues = self.residue.zip(times);
        let residue = residues.map(|(base, times)| modular_power(base, times, self.modulus));
        let most_times = u64::try_from(exponent.high).unwrap_or(u64::MAX);
        let bits = self.bits.saturating_mul(most_times);
        Self::new(&values, self.modulus, residue, bits)
    }

    /// An operation that is monotonic in each operand has its extremes among these.
    fn corners(self, other: Self, operation: impl Fn(i128, i128) -> i128) -> [i128; 4] {
        [
            operation(self.low, other.low),
            operation(self.low, other.high),
            operation(self.high, other.low),
            operation(self.high, other.high),
        ]
    }
}

fn modular_power(base: u64, times: i128, modulus: u64) -> u64 {
    if times == 0 {
        return 1 % modulus;
    }
    let even_part = modular_power(base * base % modulus, times / 2, modulus);
    match times % 2 {
        0 => even_part,
        _ => even_part * base % modulus,
    }
}
