//! Teaches the judge of `best` by self-play, and tunes its weights of tactics in the same games.
//!
//! `train JUDGE NODES ROUNDS SEED` goes on from the file JUDGE, or from a random judge if there is
//! no such file. It writes that file after each round, and prints the weights at the end.

use std::error::Error;
use std::path::Path;
use tokeru_puyo_versus::Profile;
use tokeru_puyo_versus::training::Learner;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [file, nodes, rounds, seed] = &arguments[..] else {
        return Err("usage: train JUDGE NODES ROUNDS SEED".into());
    };
    let mut profile = Profile::named("best")?;
    profile.nodes = nodes.parse()?;
    let rounds: u16 = rounds.parse()?;
    let threads = std::thread::available_parallelism()?.get();
    let start = Path::new(file)
        .exists()
        .then(|| std::fs::read_to_string(file));
    let mut learner = Learner::new(profile, start.transpose()?.as_deref(), seed.parse()?);
    for round in 1..=rounds {
        let pace = 1.0 - 0.7 * f32::from(round) / f32::from(rounds);
        let wins = learner.round(pace, threads);
        eprintln!("round {round}: {:.0}% of the sparring won", 100.0 * wins);
        std::fs::write(file, learner.judge())?;
    }
    println!("{}", learner.weights());
    Ok(())
}
