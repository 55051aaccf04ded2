//! Ranges of real numbers. Their ends are rounded outwards, so no value is ever lost, and a range
//! of numbers that no float holds reaches to infinity.

/// Every whole number below this is a float.
const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

/// `low` is never positive infinity, and `high` is never negative infinity.
#[derive(Clone, Copy, Debug)]
pub(super) struct Interval {
    pub low: f64,
    pub high: f64,
}

/// The range of a sum or a product of two numbers that came out as `result`.
fn rounded(result: f64, one: f64, other: f64) -> Interval {
    let is_whole = |number: f64| number as i64 as f64 == number;
    if result.abs() < EXACT && is_whole(one) && is_whole(other) {
        Interval::point(result)
    } else {
        Interval {
            low: result.next_down(),
            high: result.next_up(),
        }
    }
}

fn product(one: f64, other: f64) -> Interval {
    // An infinite end stands for finite numbers, which zero takes to zero.
    if one == 0.0 || other == 0.0 {
        Interval::point(0.0)
    } else {
        rounded(one * other, one, other)
    }
}

/// A power of a base that is not negative, by a whole exponent that is not either.
fn power(base: f64, exponent: f64) -> Interval {
    let mut times = exponent as u32;
    let mut square = Interval {
        low: base.min(f64::MAX),
        high: base,
    };
    let mut power = Interval::point(1.0);
    while times > 0 {
        if times % 2 == 1 {
            power = power.times(square);
        }
        square = square.times(square);
        times /= 2;
    }
    // What is left of a larger exponent takes the power further from 1.
    if exponent > u32::MAX.into() {
        if base < 1.0 {
            power.low = 0.0;
        } else if base > 1.0 {
            power.high = f64::INFINITY;
        }
    }
    power
}

impl Interval {
    const ALL: Self = Self {
        low: f64::NEG_INFINITY,
        high: f64::INFINITY,
    };

    pub fn point(number: f64) -> Self {
        Self {
            low: number,
            high: number,
        }
    }

    fn hull(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }

    pub fn negated(self) -> Self {
        Self {
            low: -self.high,
            high: -self.low,
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            low: rounded(self.low + other.low, self.low, other.low).low,
            high: rounded(self.high + other.high, self.high, other.high).high,
        }
    }

    /// The range of a function that has its extremes at the ends of its two arguments.
    fn at_corners(self, other: Self, function: impl Fn(f64, f64) -> Self) -> Self {
        let along = |end: f64| function(end, other.low).hull(function(end, other.high));
        along(self.low).hull(along(self.high))
    }

    pub fn times(self, other: Self) -> Self {
        if self.low >= 0.0 && other.low >= 0.0 {
            let low = product(self.low, other.low).low;
            return Self {
                low,
                high: product(self.high, other.high).high,
            };
        }
        self.at_corners(other, product)
    }

    pub fn inverse(self) -> Self {
        if self.overlaps(Self::point(0.0)) {
            return Self::ALL;
        }
        Self {
            low: self.high.recip().next_down(),
            high: self.low.recip().next_up(),
        }
    }

    /// The only number in the range, if it is a whole one that a float holds exactly.
    pub fn as_whole(self) -> Option<i64> {
        (self.low == self.high && self.low.abs() < EXACT).then_some(self.low as i64)
    }

    /// The powers by the whole numbers in `exponent`.
    pub fn raised_to(self, exponent: Self) -> Self {
        if exponent.high < 0.0 {
            return self.raised_to(exponent.negated()).inverse();
        }
        if exponent.low < 0.0 {
            return Self::ALL;
        }
        if self.low >= 0.0 {
            return self.at_corners(exponent, power);
        }
        let absolute = Self {
            low: (-self.high).max(0.0),
            high: self.high.max(-self.low),
        };
        let absolute = absolute.at_corners(exponent, power);
        match exponent.as_whole() {
            Some(times) if times % 2 == 0 => absolute,
            Some(_) if self.high <= 0.0 => absolute.negated(),
            _ => absolute.hull(absolute.negated()),
        }
    }
}
