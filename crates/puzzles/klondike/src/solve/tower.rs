//! The default search: tries at the game, which ask about their positions in looser games.
//!
//! **A looser stock.** Holds under all options. Whether a card of the stock can be reached depends
//! on the cards before it, and seldom on those after it. So a looser game draws only the first few
//! cards, and the rest are open. It is far smaller, since open cards are played lazily, yet it is
//! mostly lost where the real game is. Every real move is a move of it, so its losses are real.
//!
//! The games are the *floors* of a tower: the real one, that looser one, and the one of
//! `relaxed.rs`. A floor asks those beneath it whenever a pile has been dug.

use super::bits::Bits;
use super::dominance::Pruning;
use super::game::{Game, Kind, State};
use super::losses::Losses;
use super::relaxed::Relaxed;
use super::search::{Halt, Notes, Oracle, Try};
use rustc_hash::FxHashSet;
use tokeru_core::{Limit, Meter, Rng};

/// The nodes that the real game gets in most tries, and how many times more the looser one gets.
const NODES_A_TRY: u64 = 300;
const LOOSER_SHARE: u64 = 3;
/// The cards that the looser game draws. Of 3, 6, 9 and 12, this decides deals the soonest.
const DRAWN_CARDS: u32 = 6;
/// The tries that go without the looser game, since most deals need no more.
const TRIES_UNAIDED: u64 = 3;
/// The tries on one thread, and the most that each thread then makes while the tables stand still.
const TRIES_ALONE: u64 = 64;
const TRIES_A_ROUND: u64 = 128;

/// The moves of a win, or `None` if it is proved that there is none.
type Answer = Option<Vec<(Kind, u32)>>;

/// What all threads share of one game.
struct Floor<B, T> {
    game: Game<B>,
    losses: T,
    positions: usize,
}

/// What one thread keeps of one game.
struct Desk<B, K> {
    notes: Notes<K>,
    /// The positions that its tries have won. The top floor keeps none.
    won: FxHashSet<State<B>>,
}

/// What one thread keeps.
struct Climber<'a, B, K> {
    number: u64,
    tries: u64,
    desks: Vec<Desk<B, K>>,
    relaxed: Option<Relaxed<'a, B>>,
}

/// All that is beneath one floor, as its oracle.
struct Beneath<'a, 'b, B, T: Losses<B>> {
    pruning: Pruning,
    floors: &'a [Floor<B, T>],
    desks: &'a mut [Desk<B, T::Key>],
    relaxed: Option<&'a mut Relaxed<'b, B>>,
    won: Option<&'a mut FxHashSet<State<B>>>,
}

impl<B: Bits, T: Losses<B>> Beneath<'_, '_, B, T> {
    /// Tries a position on the highest floor.
    fn try_top(&mut self, state: State<B>, is_real: bool, meter: &mut Meter) -> Result<(), Halt> {
        let (Some((floor, floors)), Some((desk, desks))) =
            (self.floors.split_first(), self.desks.split_first_mut())
        else {
            return Err(Halt::Spent);
        };
        let oracle = &mut Beneath {
            pruning: self.pruning,
            floors,
            desks,
            relaxed: self.relaxed.as_deref_mut(),
            won: (!is_real).then_some(&mut desk.won),
        };
        let attempt = Try {
            game: &floor.game,
            pruning: self.pruning,
            losses: &floor.losses,
            notes: &mut desk.notes,
            oracle,
            meter,
        };
        attempt.run(state)
    }
}

impl<B: Bits, T: Losses<B>> Oracle<B> for Beneath<'_, '_, B, T> {
    fn has_hope(&mut self, state: &State<B>, meter: &mut Meter) -> Result<bool, Limit> {
        if let Some(relaxed) = &mut self.relaxed
            && !relaxed.has_hope(state.locked, meter)?
        {
            return Ok(false);
        }
        let Some(floor) = self.floors.first() else {
            return Ok(true);
        };
        match self.try_top(floor.game.loosened(state), false, meter) {
            Ok(()) => Ok(false),
            Err(Halt::Won | Halt::Spent) => Ok(true),
            Err(Halt::Limit(limit)) => Err(limit),
        }
    }

    fn is_won(&self, state: &State<B>) -> bool {
        self.won.as_ref().is_some_and(|won| won.contains(state))
    }

    fn wins(&mut self, state: &State<B>) {
        if let Some(won) = &mut self.won {
            won.insert(*state);
        }
    }
}

/// The nodes that a floor gets in a try. Now and then there is a longer one.
fn nodes_of(floor: usize, earlier_tries: u64) -> u64 {
    let share = if floor == 0 { 1 } else { LOOSER_SHARE };
    (share * NODES_A_TRY) << ((earlier_tries + 1).trailing_zeros() / 2)
}

impl<B: Bits, K: Copy + PartialEq + Send> Climber<'_, B, K> {
    fn new(number: u64, tries: u64) -> Self {
        Self {
            number,
            tries,
            desks: Vec::new(),
            relaxed: None,
        }
    }

    fn bytes(&self) -> usize {
        let won = self.desks.iter().map(|desk| desk.won.capacity());
        let relaxed = self.relaxed.as_ref().map_or(0, Relaxed::bytes);
        3 * size_of::<State<B>>() * won.sum::<usize>() + relaxed
    }

    /// Makes so many tries, unless one of them gives the answer.
    fn climb<T: Losses<B, Key = K>>(
        &mut self,
        floors: &[Floor<B, T>],
        pruning: Pruning,
        tries: u64,
        meter: &mut Meter,
    ) -> Result<Option<Answer>, Limit> {
        self.desks.resize_with(floors.len(), || Desk {
            notes: Notes::new(),
            won: FxHashSet::default(),
        });
        let game = &floors[0].game;
        for _ in 0..tries {
            let mut rng = (self.tries > 0).then(|| Rng::new(self.number, self.tries));
            for (floor, desk) in self.desks.iter_mut().enumerate() {
                desk.notes.prioritise(game, rng.as_mut());
                desk.notes.nodes_left = nodes_of(floor, self.tries);
            }
            self.tries += 1;
            let mut tower = Beneath {
                pruning,
                floors,
                desks: &mut self.desks,
                relaxed: self.relaxed.as_mut(),
                won: None,
            };
            match tower.try_top(game.start, true, meter) {
                Ok(()) => return Ok(Some(None)),
                Err(Halt::Won) => {
                    let line = self.desks[0].notes.line.iter().rev();
                    return Ok(Some(Some(line.copied().collect())));
                }
                Err(Halt::Spent) => {}
                Err(Halt::Limit(limit)) => return Err(limit),
            }
        }
        Ok(None)
    }
}

impl<B: Bits, T: Losses<B>> Floor<B, T> {
    fn new(game: Game<B>, losses: T) -> Self {
        Self {
            game,
            losses,
            positions: 0,
        }
    }

    /// The floor beneath the real game, unless that has no card to open.
    fn beneath(game: &Game<B>, pruning: Pruning) -> Option<Self> {
        let drawn = game.start.places.count();
        let looser = game.looser(DRAWN_CARDS.min(drawn.checked_sub(1)? / 2));
        let losses = T::new(&looser, pruning)?;
        Some(Self::new(looser, losses))
    }
}

/// Makes room in the tables for so many more positions each.
fn make_room<B: Bits, T: Losses<B>>(
    floors: &mut [Floor<B, T>],
    rooms: &[usize],
    held: usize,
    meter: &Meter,
) -> Result<(), Limit> {
    let tables = floors.iter().zip(rooms);
    let bytes = tables.map(|(floor, room)| floor.losses.bytes_for(floor.positions + room));
    meter.hold(held + bytes.sum::<usize>())?;
    for (floor, room) in floors.iter_mut().zip(rooms) {
        floor.losses.reserve(floor.positions + room);
    }
    Ok(())
}

/// Searches the merged model, so the answer holds only if partial runs are allowed.
pub(super) fn search<B: Bits, T: Losses<B>>(
    game: &Game<B>,
    losses: T,
    pruning: Pruning,
    meter: &mut Meter,
) -> Result<Answer, Limit> {
    let mut floors = vec![Floor::new(game.clone(), losses)];
    let mut climbers = vec![Climber::new(0, 0)];
    // The lower floors cost more than most deals do, so they wait. In a test of them, they do not.
    let is_patient = pruning == Pruning::all(true);
    loop {
        let made = climbers[0].tries;
        if pruning.looser_stock && made == if is_patient { TRIES_UNAIDED } else { 0 } {
            floors.extend(Floor::beneath(game, pruning));
        }
        if made == TRIES_ALONE {
            climbers.extend((1..meter.threads() as u64).map(|number| Climber::new(number, made)));
        }
        for climber in &mut climbers {
            if pruning.relaxation && climber.relaxed.is_none() && (made > 0 || !is_patient) {
                climber.relaxed = Relaxed::new(game);
            }
        }
        let tries = match climbers.len() {
            1 => 1,
            _ => TRIES_A_ROUND.min(made / 2),
        };
        let rooms = [0, 1].map(|floor| {
            let nodes: u64 = (made..made + tries)
                .map(|earlier| nodes_of(floor, earlier))
                .sum();
            nodes.min(meter.nodes_left()) as usize * climbers.len() + 1
        });
        let held = climbers.iter().map(Climber::bytes).sum();
        make_room(&mut floors, &rooms, held, meter)?;
        let climb = |climber: &mut Climber<B, _>, meter: &mut Meter| {
            climber.climb(&floors, pruning, tries, meter)
        };
        let answer = meter.race(&mut climbers, climb)?;
        if let Some(answer) = answer {
            return Ok(answer);
        }
        for climber in &mut climbers {
            for (floor, desk) in floors.iter_mut().zip(&mut climber.desks) {
                floor.positions += std::mem::take(&mut desk.notes.added);
            }
        }
    }
}
