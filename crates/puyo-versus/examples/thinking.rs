//! Measures how long `best` thinks: `thinking GAMES SEED` plays so many games alone, and as many
//! against itself.

use std::error::Error;
use std::time::{Duration, Instant};
use tokeru_puyo_versus::{Bot, Decision, Observation, Pairs, Player, Profile, Rules, play, solo};

struct Timed {
    player: Player,
    moves: Vec<Duration>,
}

impl Bot for Timed {
    fn decide(&mut self, observation: &Observation) -> Result<Decision, String> {
        let start = Instant::now();
        let decision = self.player.decide(observation);
        self.moves.push(start.elapsed());
        decision
    }
}

fn report(name: &str, moves: &[Duration]) {
    let mean = moves.iter().sum::<Duration>() / moves.len().max(1) as u32;
    let slowest = moves.iter().max().copied().unwrap_or_default();
    println!(
        "{name}: {} moves, mean {mean:.0?}, slowest {slowest:.0?}",
        moves.len()
    );
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [games, seed] = &arguments[..] else {
        return Err("usage: thinking GAMES SEED".into());
    };
    let seed = seed.parse()?;
    let best = Profile::named("best")?;
    let [mut alone, mut first, mut second] = [(); 3].map(|()| Timed {
        player: best.player(),
        moves: Vec::new(),
    });
    for game in 0..games.parse()? {
        solo(&mut alone, Pairs::Real, 50, seed, game);
        play([&mut first, &mut second], Rules::default(), seed, 2 * game);
    }
    report("alone", &alone.moves);
    report("against itself", &[first.moves, second.moves].concat());
    Ok(())
}
