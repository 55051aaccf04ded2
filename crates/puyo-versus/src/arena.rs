//! Games between two bots, and what is counted in them.

use crate::bots::chain_options;
use crate::frame::Frame;
use crate::game::{Deal, Event, Game};
use crate::observation::Tactic;
use crate::{Bot, Replay, Rules};
use tokeru_core::{Message, message};

/// What a short chain did to the opponent: a row of the paper's Table 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Harassment {
    /// The nuisance that fell.
    pub nuisance: u32,
    /// How many different groups could start a chain of two links or more, before and after it
    /// fell.
    pub options: [u32; 2],
}

/// How one bot used the short chain in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tactics {
    /// How often it fired one.
    pub fired: u32,
    /// Whether it held one after the last that it fired.
    pub held_in_vain: bool,
    /// The short chains whose nuisance fell.
    pub landed: Vec<Harassment>,
}

/// A finished game. Indices are those of the bots as they were given.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Played {
    /// The winner; `None` for a draw.
    pub winner: Option<usize>,
    /// Why the loser could not go on, if it did not lose by the rules.
    pub forfeit: Option<String>,
    /// The frames that it lasted.
    pub frames: u32,
    /// The points of each bot.
    pub scores: [u32; 2],
    /// How each used the short chain.
    pub tactics: [Tactics; 2],
    /// The moves.
    pub replay: Replay,
    forfeit_message: Option<Message>,
}

impl Played {
    /// `forfeit`, in any language. What a bot gave as its reason stays as it is.
    #[doc(hidden)]
    pub fn forfeit_message(&self) -> Option<&Message> {
        self.forfeit_message.as_ref()
    }
}

struct Referee<'a, 'b> {
    game: Game,
    bots: [&'a mut (dyn Bot + 'b); 2],
    replay: Replay,
    tactics: [Tactics; 2],
    /// Whether each side's latest chain is a short one whose nuisance is yet to fall.
    is_harassing: [bool; 2],
}

impl Referee<'_, '_> {
    /// An error has the side that forfeits.
    fn handle(&mut self, side: usize, event: Event) -> Result<(), (usize, Message)> {
        for (viewer, bot) in self
            .bots
            .iter_mut()
            .enumerate()
            .filter(|(_, bot)| bot.watches())
        {
            bot.watch(&Frame::of_event(&self.game, viewer, side, event))
                .map_err(|why| (viewer, why.into()))?;
        }
        match event {
            Event::Control => {
                let decision = self.bots[side]
                    .decide(&self.game.observe(side))
                    .map_err(|why| (side, why.into()))?;
                if !self.game.decide(side, decision) {
                    let placement = decision.placement;
                    return Err((side, message!("placed-out-of-reach", placement)));
                }
                self.replay.record(side, decision);
                let tactics = &mut self.tactics[side];
                let is_firing = decision.tactic == Tactic::Firing;
                tactics.fired += u32::from(is_firing);
                tactics.held_in_vain =
                    !is_firing && (tactics.held_in_vain || decision.tactic == Tactic::Holding);
                self.is_harassing[side] =
                    is_firing || self.is_harassing[side] && self.game.sides[1 - side].due > 0;
            }
            Event::Buried(nuisance, before) if std::mem::take(&mut self.is_harassing[1 - side]) => {
                let options = [&before, &self.game.sides[side].field].map(chain_options);
                self.tactics[1 - side]
                    .landed
                    .push(Harassment { nuisance, options });
            }
            _ => {}
        }
        Ok(())
    }
}

/// Plays game number `game` of a seed. Games 2n and 2n + 1 have the same pairs, and the bots change
/// sides between them.
pub fn play<'a>(mut bots: [&mut (dyn Bot + 'a); 2], rules: Rules, seed: u64, game: u64) -> Played {
    let deal = Deal::new(rules.pairs, seed, game / 2);
    let swap = (game % 2) as usize;
    bots.swap(0, swap);
    let game = Game::new(rules, deal.clone());
    let replay = Replay::new(rules, deal);
    let mut referee = Referee {
        game,
        bots,
        replay,
        tactics: Default::default(),
        is_harassing: [false; 2],
    };
    let mut forfeit = None;
    while forfeit.is_none()
        && let Some((side, event)) = referee.game.step()
    {
        forfeit = referee.handle(side, event).err();
    }
    let Referee {
        game,
        bots,
        replay,
        mut tactics,
        ..
    } = referee;
    let winner = forfeit
        .as_ref()
        .map_or(game.survivor(), |(side, _)| Some(1 - side));
    for (viewer, bot) in bots
        .into_iter()
        .enumerate()
        .filter(|(_, bot)| bot.watches())
    {
        // The game is decided, so a bot that fails now loses nothing.
        let _ = bot.watch(&Frame::of_end(&game, viewer, winner));
    }
    tactics.swap(0, swap);
    Played {
        winner: winner.map(|side| side ^ swap),
        forfeit: forfeit.as_ref().map(|(_, why)| why.to_string()),
        forfeit_message: forfeit.map(|(_, why)| why),
        frames: game.frame,
        scores: [0, 1].map(|bot| game.sides[bot ^ swap].score),
        tactics,
        replay: replay.ended(&game, winner),
    }
}
