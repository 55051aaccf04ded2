//! Deals until a game can be won, and wins it.

use std::error::Error;
use tokeru::Budget;
use tokeru::klondike::{Klondike, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    for number in 1.. {
        let mut game = format!("pysolfc:{number}")
            .parse::<Klondike>()?
            .with_rules(Rules::drawing(3))?;
        if let Some(solution) = game
            .solve(&Budget::unlimited().with_nodes(100_000))
            .verdict
            .solution()
        {
            solution
                .moves()
                .iter()
                .try_for_each(|&step| game.play(step))?;
            println!(
                "deal {number}, {} moves, won: {}",
                solution.moves().len(),
                game.is_won()
            );
            break;
        }
    }
    Ok(())
}
