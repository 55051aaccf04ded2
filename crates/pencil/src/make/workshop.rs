//! The tools with which a genre builds a puzzle.

use super::order::Order;
use crate::board::Board;
use crate::effort::Effort;
use crate::field::{Field, Site};
use crate::genre::Declaration;
use crate::layer::{Place, Solution};
use crate::model::Model;
use crate::solve::{self, Engine};
use crate::teach;
use crate::validate::validate;
use tokeru_core::{Goal, Limit, Meter, Rng, Verdict};

/// A board that takes more nodes than this to settle is given up.
const NODES_A_SEARCH: u64 = 20_000;

/// An order, a source of chance, and a judge of boards.
pub struct Workshop<'a> {
    /// What is to be made.
    pub order: &'a Order,
    /// The only source of chance.
    pub rng: Rng,
    genre: &'a Declaration,
    meter: &'a mut Meter,
}

impl<'a> Workshop<'a> {
    pub(super) fn new(
        genre: &'a Declaration,
        order: &'a Order,
        rng: Rng,
        meter: &'a mut Meter,
    ) -> Self {
        Self {
            order,
            rng,
            genre,
            meter,
        }
    }

    /// An empty board of the ordered size.
    pub fn blank(&self) -> Board {
        Board::new(self.genre.fields, self.order.grid)
    }

    /// Pays for work of the genre's own, at about a node a microsecond. Long loops must call it.
    pub fn spend(&mut self, nodes: u64) -> Result<(), Limit> {
        self.meter.spend(nodes)
    }

    /// Whether a board keeps to all that the genre declares. The other methods need that.
    pub fn is_valid(&self, board: &Board) -> bool {
        validate(self.genre, board).is_ok()
    }

    /// The hardest deduction that the ordered level allows.
    pub fn effort(&self) -> Effort {
        let [.., hard] = self.genre.levels;
        let expert = if hard < Effort::LongSupposition {
            Effort::LongSupposition
        } else {
            Effort::Search
        };
        self.genre
            .levels
            .get(self.order.level as usize)
            .copied()
            .unwrap_or(expert)
    }

    /// What a short search finds: one solution, two, none, or that it cannot tell.
    pub fn solve(&mut self, board: &Board) -> Result<Verdict<Solution>, Limit> {
        let budget = self.meter.rest().with_nodes(NODES_A_SEARCH);
        let outcome = solve::search(
            self.genre,
            board,
            Engine::Learning,
            Goal::Uniqueness,
            &budget,
        );
        self.spend(outcome.nodes + board.grid().cells() as u64)?;
        match outcome.limit {
            Some(Limit::Nodes) => Ok(Verdict::Unknown),
            Some(limit) => Err(limit),
            None => Ok(outcome.verdict),
        }
    }

    /// One of a board's solutions, by chance but not evenly. Each value of each place is first
    /// tried as true with the probability `eagerness`.
    pub fn random_solution(
        &mut self,
        board: &Board,
        eagerness: f64,
    ) -> Result<Option<Solution>, Limit> {
        let mut model = Model::new(board.grid(), None, self.meter.clone());
        (self.genre.model)(board, &mut model);
        if let Some(limit) = model.limit {
            return Err(limit);
        }
        for choice in &model.choices {
            model
                .solver
                .prefer(choice.lit.is(self.rng.chance(eagerness)));
            model.solver.promote(
                choice.lit,
                self.rng.below(1 << 20) as f64 / f64::from(1 << 20),
            );
        }
        self.spend(board.grid().cells() as u64)?;
        let found = self
            .meter
            .capped(NODES_A_SEARCH, |meter| model.solver.solve(&[], meter))?;
        let read_off = || solve::read_off(self.genre, board, &model.choices, model.solver.trail());
        Ok((found == Some(true)).then(read_off))
    }

    /// The places that deductions of at most an effort leave open, which are none if they solve the
    /// board. For search, those where two solutions differ. `None` if no solution is found.
    pub fn open_by(&mut self, effort: Effort, board: &Board) -> Result<Option<Vec<Place>>, Limit> {
        if effort < Effort::Search {
            return teach::open_places(self.genre, board, effort, self.meter);
        }
        Ok(match self.solve(board)? {
            Verdict::Unique(_) => Some(Vec::new()),
            Verdict::Ambiguous(one, other) => Some(one.differences(&other)),
            _ => None,
        })
    }

    /// The places that the deductions of the ordered level leave open.
    pub fn open(&mut self, board: &Board) -> Result<Option<Vec<Place>>, Limit> {
        self.open_by(self.effort(), board)
    }

    fn is_solved_by(&mut self, effort: Effort, board: &Board) -> Result<bool, Limit> {
        let is_done = |open: Option<Vec<Place>>| open.is_some_and(|open| open.is_empty());
        // A second solution is found much sooner than suppositions are exhausted.
        let supposes = (Effort::Together..Effort::Search).contains(&effort);
        if supposes && !is_done(self.open_by(Effort::Search, board)?) {
            return Ok(false);
        }
        self.open_by(effort, board).map(is_done)
    }

    /// Whether the deductions of the ordered level solve a board.
    pub fn is_solved(&mut self, board: &Board) -> Result<bool, Limit> {
        self.is_solved_by(self.effort(), board)
    }

    /// Whether those of the level below do.
    pub fn is_too_easy(&mut self, board: &Board) -> Result<bool, Limit> {
        match (self.order.level as usize).checked_sub(1) {
            Some(below) => self.is_solved_by(self.genre.levels[below], board),
            None => Ok(false),
        }
    }

    /// Takes clues of some fields away, in a random order, as long as the level solves the board.
    /// Those in cells go with their orbits. It stops once no more than `enough` are left and the
    /// board is not too easy.
    pub fn thin(
        &mut self,
        board: &mut Board,
        fields: &[Field],
        enough: usize,
    ) -> Result<(), Limit> {
        let mut groups = Vec::new();
        for field in fields {
            match field.site {
                Site::Cells => {
                    groups.extend(self.order.orbits.iter().map(|orbit| (field, orbit.clone())))
                }
                _ => groups.extend((0..board.places(field)).map(|place| (field, vec![place]))),
            }
        }
        self.rng.shuffle(&mut groups);
        let full = board.clone();
        let clues = |board: &Board| fields.iter().map(|field| board.count(field)).sum::<usize>();
        for (field, places) in groups {
            let mut thinner = board.clone();
            for place in places {
                match field.site {
                    Site::Pairs | Site::Paths => thinner
                        .paths_mut(field)
                        .retain(|path| *path != full.paths(field)[place]),
                    _ => thinner.clues_mut(field)[place] = None,
                }
            }
            if thinner != *board && self.is_solved(&thinner)? {
                *board = thinner;
                if clues(board) <= enough && !self.is_too_easy(board)? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// A board's solution, if it is a puzzle with no other, and `grade` gives it the ordered level.
    pub(super) fn inspect(&mut self, board: &Board) -> Result<Option<Solution>, Limit> {
        if !self.is_valid(board) {
            return Ok(None);
        }
        let Verdict::Unique(solution) = self.solve(board)? else {
            return Ok(None);
        };
        if self.is_too_easy(board)? {
            return Ok(None);
        }
        let hardest = teach::assess(self.genre, board, &solution, self.meter)?.hardest();
        Ok((hardest.level(self.genre.levels) == self.order.level).then_some(solution))
    }
}
