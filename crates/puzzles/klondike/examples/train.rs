//! Trains the judge of the player who does not peek, and writes its weights to standard output.
//!
//! `cargo run --release -p tokeru-klondike --features training --example train DRAW GAMES`

use std::io::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [draw, games] = &arguments[..] else {
        return Err("expected the draw and the number of games".into());
    };
    let weights = tokeru_klondike::training::weights(draw.parse()?, games.parse()?)?;
    Ok(std::io::stdout().write_all(&weights)?)
}
