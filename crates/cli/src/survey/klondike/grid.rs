//! The flags that say which games a survey covers.

use crate::console::Console;
use crate::failure::Failure;
use crate::values::parsed;
use clap::Args;
use tokeru_service::surveys::klondike::{Grid, Numbers, Point};

#[derive(Args)]
pub struct Games {
    /// The cards that a draw turns up, from 1 to 3
    #[arg(long, value_name = "D", default_value = "1", value_parser = parsed::<Numbers>)]
    draw: Numbers,
    /// The black suits, from 1 to 4
    #[arg(long, value_name = "B", default_value = "2")]
    #[arg(value_parser = parsed::<Numbers>)]
    black: Numbers,
    /// The red suits, from 0 to 4
    #[arg(long, value_name = "R", default_value = "2")]
    #[arg(value_parser = parsed::<Numbers>)]
    red: Numbers,
    /// The piles, which have 1, 2, 3, … cards
    #[arg(long, value_name = "M", default_value = "7")]
    #[arg(value_parser = parsed::<Numbers>)]
    piles: Numbers,
    /// The ranks, from 1 to 13
    #[arg(long, value_name = "N", default_value = "13")]
    #[arg(value_parser = parsed::<Numbers>)]
    ranks: Numbers,
    /// Piles of these sizes instead, such as 3,3,4
    #[arg(long, value_name = "SIZES", conflicts_with_all = ["piles", "flat"])]
    #[arg(value_parser = parsed::<Numbers>)]
    pile_sizes: Option<Numbers>,
    /// Deal the whole deck into even piles, with no stock
    #[arg(long)]
    flat: bool,
    /// How often the waste may be turned over [default: no limit]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = parsed::<Numbers>)]
    redeals: Option<Numbers>,
    /// No card may leave its foundation
    #[arg(long)]
    no_worry_back: bool,
    /// Only whole sequences move between piles
    #[arg(long)]
    no_partial_runs: bool,
}

impl Games {
    /// The games that exist, after a warning of those that do not.
    pub fn points(&self, console: &mut Console) -> Result<Vec<Point>, Failure> {
        let grid = Grid {
            draw: self.draw.clone(),
            black: self.black.clone(),
            red: self.red.clone(),
            piles: self.piles.clone(),
            ranks: self.ranks.clone(),
            pile_sizes: self.pile_sizes.clone(),
            flat: self.flat,
            redeals: self.redeals.clone(),
            worry_back: !self.no_worry_back,
            partial_runs: !self.no_partial_runs,
        };
        let (points, warning) = grid.points()?;
        if let Some(warning) = warning {
            console.warn(&"survey".into(), &warning);
        }
        Ok(points)
    }
}
