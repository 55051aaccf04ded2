//! Times a chain with its score: `fire FILE TIMES` prints the nanoseconds for one.

use std::hint::black_box;
use tokeru_puyo::{Field, Puyo};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, path, times] = <[String; 3]>::try_from(Vec::from_iter(std::env::args()))
        .map_err(|_| "usage: fire FILE TIMES")?;
    let field = Field::of(&std::fs::read_to_string(path)?.parse::<Puyo>()?)
        .ok_or("this is not a Tsu field")?;
    let times = times.parse::<u32>()?;
    let start = std::time::Instant::now();
    for _ in 0..times {
        black_box(black_box(field).fire());
    }
    let (links, score) = { field }.fire();
    println!(
        "{links} links, {score} points: {:.1} ns",
        1e9 * start.elapsed().as_secs_f64() / f64::from(times)
    );
    Ok(())
}
