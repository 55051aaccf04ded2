//! The default engine: feature-space searches with different plans and strategies, and the greedy
//! searches, which all take turns. Threads share them out once a level has proved hard.

use super::board::{Board, Push};
use super::fess::{Search, Strategy, Tools, Turn};
use super::greedy::{self, Greedy};
use super::members::MEMBERS;
use super::plan::{Plan, Style};
use tokeru_core::{Limit, Meter, message};

/// The positions in one search's turn. One more search joins in each round, so an easy level pays
/// for only the first.
const ROUND: usize = 300;

/// The greedy moves that count as one node, which take about as long as one of the others.
const MOVES_A_NODE: usize = 16;
/// The rounds in which the greedy searches get half of the time. They then get a quarter.
const GREEDY_ROUNDS: usize = 20;
/// The greedy searches of all threads start again rather than hold more bytes than these.
const GREEDY_ROOM: usize = 1 << 30;
/// The rounds on one thread. A level that they solve has the same solution on every run.
const ROUNDS_ALONE: usize = 3;

/// With so few boxes, a search of all the positions may well end first, so it gets five turns.
const FEW_BOXES: usize = 10;

/// The pushes of a solution; `None` if it is proved that there is none.
type Answer = Option<Vec<Push>>;

/// The searches of one thread.
struct Team<'a> {
    number: usize,
    tools: Tools<'a>,
    /// The members that have yet to join, last first.
    waiting: Vec<(Style, Strategy)>,
    searches: Vec<Search>,
    /// The style of each search's plan, and the plan.
    plans: Vec<(Style, Plan)>,
    restarts: u64,
    greedy: Option<Box<dyn Greedy>>,
    rounds: usize,
}

impl<'a> Team<'a> {
    fn new(board: &'a Board, number: usize) -> Self {
        Self {
            number,
            tools: Tools::new(board),
            waiting: MEMBERS.into_iter().rev().collect(),
            searches: Vec::new(),
            plans: Vec::new(),
            restarts: 0,
            greedy: None,
            rounds: 0,
        }
    }

    fn greedy_bytes(&self) -> usize {
        self.greedy.as_ref().map_or(0, |greedy| greedy.bytes())
    }

    fn bytes(&self) -> usize {
        let board = self.tools.board;
        let searches = self.searches.iter().map(|search| search.bytes(board));
        searches.sum::<usize>() + self.tools.detector.bytes(board) + self.greedy_bytes()
    }

    fn join(&mut self, style: Style, strategy: Strategy, meter: &mut Meter) -> Result<(), Limit> {
        let board = self.tools.board;
        let plan = match self.plans.iter().find(|known| known.0 == style) {
            Some(known) => known.1.clone(),
            None => meter.reserve(self.bytes(), |meter| Plan::new(board, style, 0, meter))?,
        };
        self.searches
            .push(Search::new(board, plan.clone(), strategy));
        self.plans.push((style, plan));
        Ok(())
    }

    /// When the team's share of the memory is nearly full, its largest search starts again with a
    /// new plan. The systematic search never does, so a level that is too large still ends.
    fn make_room(&mut self, meter: &mut Meter) -> Result<(), Limit> {
        let board = self.tools.board;
        let share = meter.memory() / meter.threads();
        if self.bytes() < share / 3 * 2 {
            return Ok(());
        }
        let restartable = self.searches.iter().enumerate();
        let restartable = restartable.filter(|(_, search)| !search.is_systematic());
        let Some((index, search)) = restartable.max_by_key(|(_, search)| search.bytes(board))
        else {
            return Ok(());
        };
        let strategy = search.strategy();
        let style = self.plans[index].0;
        self.restarts += 1;
        let seed = self.restarts;
        let plan = meter.reserve(self.bytes(), |meter| Plan::new(board, style, seed, meter))?;
        self.searches[index] = Search::new(board, plan, strategy);
        Ok(())
    }

    /// Gives each search its turn, and returns the answer if one of them finds it.
    fn round(&mut self, meter: &mut Meter) -> Result<Option<Answer>, Limit> {
        let board = self.tools.board;
        if let Some((style, strategy)) = self.waiting.pop() {
            self.join(style, strategy, meter)?;
        } else {
            self.make_room(meter)?;
        }
        for index in 0..self.searches.len() {
            let is_favoured =
                self.searches[index].is_systematic() && board.goals.len() <= FEW_BOXES;
            for turn in 0..ROUND * if is_favoured { 5 } else { 1 } {
                meter.node()?;
                if turn % 4 == 0 {
                    meter.poll()?;
                    meter.hold(self.bytes())?;
                }
                match self.searches[index].turn(&mut self.tools) {
                    Turn::Going => {}
                    Turn::Solved(pushes) => return Ok(Some(Some(pushes))),
                    Turn::Exhausted => return Ok(Some(None)),
                }
            }
        }
        if self.rounds == 0 {
            self.greedy = greedy::new(board, self.number as u64);
        }
        self.rounds += 1;
        Ok(self.greedy_turn(meter)?.map(Some))
    }

    fn greedy_turn(&mut self, meter: &mut Meter) -> Result<Option<Vec<Push>>, Limit> {
        const BATCH: usize = 50;
        let others = self.bytes() - self.greedy_bytes();
        let Some(greedy) = &mut self.greedy else {
            return Ok(None);
        };
        let nodes = ROUND * self.searches.len().max(2);
        let nodes = if self.rounds <= GREEDY_ROUNDS {
            nodes
        } else {
            nodes / 3
        };
        // They must not take the memory that the complete searches need.
        let room = GREEDY_ROOM.min(meter.memory() / 8) / meter.threads();
        for _ in 0..nodes / BATCH {
            meter.spend(BATCH as u64)?;
            if let Some(pushes) = greedy.run(BATCH * MOVES_A_NODE, room) {
                return Ok(Some(pushes));
            }
            meter.hold(others + greedy.bytes())?;
        }
        Ok(None)
    }

    /// Plays rounds until there is an answer, or so many have been played.
    fn play(&mut self, rounds: usize, meter: &mut Meter) -> Result<Option<Answer>, Limit> {
        while self.rounds < rounds && (self.rounds == 0 || self.has_work()) {
            if let Some(answer) = self.round(meter)? {
                return Ok(Some(answer));
            }
            if let Some(loose) = self.searches.iter().map(Search::fewest_loose).min()
                && self.number == 0
            {
                let boxes = self.tools.board.goals.len();
                let home = boxes.saturating_sub(loose);
                meter.tell(|| message!("boxes-home", home, boxes));
            }
        }
        Ok(None)
    }

    fn has_work(&self) -> bool {
        !self.searches.is_empty() || self.greedy.is_some()
    }
}

/// Each thread has a team, and the first answer ends them all. They share the memory limit.
fn on_threads(mut first: Team, meter: &mut Meter) -> Result<Answer, Limit> {
    let board = first.tools.board;
    let teams = meter.threads();
    // The first team keeps the searches that it has begun, and the others take most of the rest.
    let mut waiting = std::mem::take(&mut first.waiting);
    let kept = MEMBERS
        .len()
        .div_ceil(teams)
        .saturating_sub(first.searches.len());
    first.waiting = waiting.split_off(waiting.len() - kept.min(waiting.len()));
    let mut all = vec![first];
    for number in 1..teams {
        let mut team = Team::new(board, number);
        team.waiting = Vec::from_iter(waiting.iter().copied().skip(number - 1).step_by(teams - 1));
        all.push(team);
    }
    let answer = meter.race(&mut all, |team, meter| team.play(usize::MAX, meter))?;
    // The first team always has work, so only an answer or a limit ends the race.
    answer.ok_or(Limit::Cancelled)
}

pub(super) fn search(board: &Board, meter: &mut Meter) -> Result<Answer, Limit> {
    meter.hold(512 * board.next.0.len())?;
    let mut team = Team::new(board, 0);
    let is_alone = cfg!(target_os = "unknown") || meter.threads() == 1;
    match team.play(if is_alone { usize::MAX } else { ROUNDS_ALONE }, meter)? {
        Some(answer) => Ok(answer),
        None => on_threads(team, meter),
    }
}
