//! Times, sizes and numbers as people write them in flags and options.

use std::time::Duration;
use tokeru_core::{Message, message};

/// A time in seconds.
pub fn seconds(text: &str) -> Result<Duration, Message> {
    let number = text.trim().trim_end_matches('s').parse().ok();
    number
        .and_then(|number| Duration::try_from_secs_f64(number).ok())
        .ok_or_else(|| message!("expected-seconds"))
}

/// A width and a height, or one number for both.
pub fn size(text: &str) -> Result<(usize, usize), Message> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (width.trim().parse(), height.trim().parse()) {
        (Ok(width), Ok(height)) => Ok((width, height)),
        _ => Err(message!("expected-size")),
    }
}

/// A whole number, also as `1_000_000` or `1e6`.
pub fn whole(text: &str) -> Result<u64, Message> {
    let text = text.replace('_', "");
    let scientific = || {
        let (digits, power) = text.split_once(['e', 'E'])?;
        let scale = 10u64.checked_pow(power.parse().ok()?)?;
        scale.checked_mul(digits.parse().ok()?)
    };
    let number = text.parse().ok().or_else(scientific);
    number.ok_or_else(|| message!("expected-whole"))
}

/// A number from 0 to 1.
pub fn share(text: &str) -> Result<f64, Message> {
    match text.parse() {
        Ok(share) if (0.0..=1.0).contains(&share) => Ok(share),
        _ => Err(message!("expected-share")),
    }
}

/// A size in bytes. K, M, G and T are powers of 1024.
pub fn bytes(text: &str) -> Result<usize, Message> {
    let text = text.trim().to_ascii_uppercase();
    let unit_start = text.find(|c: char| c.is_ascii_alphabetic());
    let (number, unit) = text.split_at(unit_start.unwrap_or(text.len()));
    let prefix = unit.trim_end_matches('B').trim_end_matches('I');
    let power = ["", "K", "M", "G", "T"]
        .iter()
        .position(|&known| known == prefix);
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number >= 0.0 => {
            Ok((number * 1024f64.powi(power as i32)) as usize)
        }
        _ => Err(message!("expected-bytes")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantities_are_read_as_people_write_them() {
        assert_eq!(
            ["512", "1.5k", "2 MiB", "1GB"].map(bytes),
            [Ok(512), Ok(1536), Ok(2 << 20), Ok(1 << 30)]
        );
        assert!(["", "G", "-1M", "3X"].map(bytes).iter().all(Result::is_err));
        assert_eq!(["1e6", "1_000"].map(whole), [Ok(1_000_000), Ok(1000)]);
        assert!(
            ["-1", "nan", "1e99"]
                .map(seconds)
                .iter()
                .all(Result::is_err)
        );
    }
}
