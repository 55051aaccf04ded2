//! Intervals and histograms.

use statrs::function::beta::beta_reg;

/// The x at which the beta distribution reaches `probability`. statrs' own inverse stops at too few
/// digits.
fn beta_quantile(a: u64, b: u64, probability: f64) -> f64 {
    let a = a as f64;
    let b = b as f64;
    // Its continued fraction has a fixed number of terms, which is too few for millions of trials.
    // By then the distribution is normal to well within the digits that anybody prints.
    if a.min(b) > 1e5 {
        let deviation = (a * b / (a + b + 1.0)).sqrt() / (a + b);
        return a / (a + b) + 1.959_964_f64.copysign(probability - 0.5) * deviation;
    }
    let mut low = 0.0;
    let mut high = 1.0;
    for _ in 0..60 {
        let middle = (low + high) / 2.0;
        if beta_reg(a, b, middle) < probability {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}

/// Clopper and Pearson's 95% interval for a rate, when between `least` and `most` of the trials
/// were successes.
pub fn interval(least: u64, most: u64, trials: u64) -> (f64, f64) {
    let low = if least == 0 {
        0.0
    } else {
        beta_quantile(least, trials - least + 1, 0.025)
    };
    let high = if most >= trials {
        1.0
    } else {
        beta_quantile(most + 1, trials - most, 0.975)
    };
    (low, high)
}

/// The least number of one significant digit that is not below `value`: 1,001 to 2,000 all give
/// 2,000.
pub fn bucket(value: u64) -> u64 {
    let step = 10u64.pow(value.saturating_sub(1).max(1).ilog10());
    value.div_ceil(step).saturating_mul(step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_the_tables() {
        let rounded = |(low, high): (f64, f64)| [low, high].map(|end| (end * 1e4).round() as u32);
        assert_eq!(rounded(interval(5, 5, 20)), [866, 4910]);
        assert_eq!(rounded(interval(0, 0, 10)), [0, 3085]);
        assert_eq!(rounded(interval(0, 10, 10)), [0, 10_000]);
        assert_eq!(rounded(interval(80_000, 80_000, 160_000)), [4975, 5025]);
        assert_eq!(rounded(interval(500_000, 500_000, 1_000_000)), [4990, 5010]);
    }

    #[test]
    fn buckets_have_one_digit() {
        assert_eq!(
            [0, 1, 10, 11, 1000, 1001, 2000].map(bucket),
            [0, 1, 10, 20, 1000, 2000, 2000]
        );
    }
}
