//! An axis's range and its ticks.

const MOST_TICKS: usize = 11;

pub(super) struct Scale {
    logarithmic: bool,
    /// The ends, or their logarithms.
    low: f64,
    high: f64,
}

impl Scale {
    /// A scale that holds those of the values that it can, with a little room at each end.
    pub(super) fn around(values: &[f64], logarithmic: bool) -> Self {
        let mut scale = Self {
            logarithmic,
            low: 0.0,
            high: 0.0,
        };
        let places = values.iter().filter(|&&value| scale.admits(value));
        let places: Vec<f64> = places.map(|&value| scale.linear(value)).collect();
        let low = places
            .iter()
            .copied()
            .reduce(f64::min)
            .unwrap_or(scale.linear(1.0));
        let high = places.iter().copied().fold(low, f64::max);
        let padding = if logarithmic {
            1.4_f64.log10()
        } else if high > low {
            (high - low) / 25.0
        } else {
            (low.abs() / 1e6).max(1.0)
        };
        scale.low = low - padding;
        scale.high = high + padding;
        scale
    }

    pub(super) fn admits(&self, value: f64) -> bool {
        value.is_finite() && (value > 0.0 || !self.logarithmic)
    }

    fn linear(&self, value: f64) -> f64 {
        if self.logarithmic {
            value.log10()
        } else {
            value
        }
    }

    /// How far along the axis a value is, from 0 to 1. What lies beyond an end is put at that end.
    pub(super) fn fraction(&self, value: f64) -> f32 {
        let fraction = (self.linear(value) - self.low) / (self.high - self.low);
        if fraction.is_nan() {
            0.0
        } else {
            fraction.clamp(0.0, 1.0) as f32
        }
    }

    /// Round values within the range, in ascending order.
    pub(super) fn ticks(&self) -> Vec<f64> {
        if !self.logarithmic {
            return multiples(self.low, self.high, 0.0);
        }
        let exponents = multiples(self.low, self.high, 1.0);
        if exponents.len() >= 3 {
            return exponents.iter().map(|&power| 10_f64.powf(power)).collect();
        }
        let decades = self.low.floor() as i32..=self.high.floor() as i32;
        let ticks: Vec<f64> = decades
            .flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)))
            .filter(|tick| (self.low..=self.high).contains(&tick.log10()))
            .collect();
        if ticks.len() >= 3 {
            ticks
        } else {
            multiples(10_f64.powf(self.low), 10_f64.powf(self.high), 0.0)
        }
    }
}

/// The multiples within a range of the least round step that gives few enough of them.
fn multiples(low: f64, high: f64, least_step: f64) -> Vec<f64> {
    let rough = ((high - low) / MOST_TICKS as f64).max(least_step);
    let power = 10_f64.powf(rough.log10().floor());
    let mut steps = [1.0, 2.0, 5.0, 10.0].into_iter().map(|digit| digit * power);
    let step = steps.find(|&step| step >= rough).unwrap_or(rough);
    let first = (low / step).ceil();
    let ticks = (0..=MOST_TICKS).map(|index| (first + index as f64) * step);
    ticks.filter(|&tick| tick <= high).collect()
}

/// A tick's value, without the noise in its last digits.
pub(super) fn label(value: f64) -> String {
    let value: f64 = format!("{value:.11e}").parse().unwrap_or(value);
    if value == 0.0 {
        "0".to_owned()
    } else if (1e-6..1e6).contains(&value.abs()) {
        value.to_string()
    } else {
        format!("{value:e}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(values: &[f64], logarithmic: bool) -> String {
        let ticks = Scale::around(values, logarithmic).ticks();
        Vec::from_iter(ticks.into_iter().map(label)).join(" ")
    }

    #[test]
    fn ticks_are_round() {
        assert_eq!(labels(&[-0.1, 0.5], false), "-0.1 0 0.1 0.2 0.3 0.4 0.5");
        assert_eq!(labels(&[1e6, 3e6], false).split(' ').nth(1), Some("1.2e6"));
        assert_eq!(labels(&[0.0, 0.01, 90.0], true), "0.01 0.1 1 10 100");
        assert_eq!(labels(&[1.0, 16.0], true), "1 2 5 10 20");
        assert_eq!(
            labels(&[1e-8, 1e8], true),
            "1e-8 0.000001 0.0001 0.01 1 100 10000 1e6 1e8"
        );
        assert_eq!(labels(&[3.1], true), "2.4 2.6 2.8 3 3.2 3.4 3.6 3.8 4 4.2");
    }
}
