//! A saved game: the pairs, and each side's moves. The rest follows by the rules.

use crate::game::{Deal, Event, Game, LAST_FRAME};
use crate::{Decision, Pairs, Rules};
use tokeru_core::{InputError, Message, malformed, message};

/// The bots that a person can play against.
pub(crate) const LEVELS: [&str; 4] = ["easy", "medium", "hard", "best"];

/// A game that can be played back. Its text form is a JSON record of kind `puyo-replay`.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub(crate) rules: Rules,
    pub(crate) deal: Deal,
    pub(crate) names: [String; 2],
    pub(crate) moves: [Vec<Decision>; 2],
    pub(crate) winner: Option<usize>,
}

impl Replay {
    pub(crate) fn new(rules: Rules, deal: Deal) -> Self {
        let names = ["left", "right"].map(str::to_owned);
        Self {
            rules: Rules {
                pairs: Pairs::default(),
                ..rules
            },
            deal,
            names,
            moves: Default::default(),
            winner: None,
        }
    }

    pub(crate) fn record(&mut self, side: usize, decision: Decision) {
        self.moves[side].push(Decision {
            delay: decision.delay.min(LAST_FRAME),
            value: decision.value,
            ..Decision::new(decision.placement)
        });
    }

    pub(crate) fn ended(mut self, game: &Game, winner: Option<usize>) -> Self {
        self.deal
            .pairs
            .truncate(game.sides[0].landed.max(game.sides[1].landed) + 3);
        Self { winner, ..self }
    }

    /// Names the players on the left and on the right.
    #[must_use]
    pub fn named(self, names: [&str; 2]) -> Self {
        Self {
            names: names.map(str::to_owned),
            ..self
        }
    }

    /// The players' names, cut to so many characters. A bot of a level has the level's word.
    pub(crate) fn short_names(&self, most: usize) -> [Message; 2] {
        let short = |name: &String| {
            if LEVELS.contains(&name.as_str()) {
                message!("bot", level = name)
            } else {
                String::from_iter(name.chars().take(most)).into()
            }
        };
        self.names.each_ref().map(short)
    }

    /// Plays it back until a side has no move left, and returns the game as it then stands.
    pub(crate) fn run(
        &self,
        mut visit: impl FnMut(&Game, usize, Event),
    ) -> Result<Game, InputError> {
        let mut game = Game::new(self.rules, self.deal.clone());
        while let Some((side, event)) = game.step() {
            if event == Event::Control {
                let number = game.sides[side].landed;
                let Some(&decision) = self.moves[side].get(number) else {
                    break;
                };
                if !game.decide(side, decision) {
                    let error = malformed!(
                        "move-out-of-reach",
                        number = number + 1,
                        player = side + 1,
                        placement = decision.placement
                    );
                    return Err(error.within("\"moves\"", 0));
                }
            }
            visit(&game, side, event);
        }
        Ok(game)
    }
}
