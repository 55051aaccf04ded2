//! The verbs that one kind has, as functions on its own type. Each comes from a trait of the core.

// Which of these the catalog calls depends on the features.
#![allow(dead_code)]

mod listing;
mod solving;

pub(crate) use solving::Steps;
#[cfg(feature = "tokeru-klondike")]
pub(crate) use solving::engine;

use crate::results::{Listing, Take};
use crate::{SolveOptions, Solved};
use listing::{enumerate, list};
use solving::{Receive, certify, engines, solve, solve_many, steps};
use std::sync::Arc;
use tokeru_core::common::{Grade, Hint, Judgement, Step, Unanswered};
use tokeru_core::play::guide::{Guidance, Guide};
use tokeru_core::play::{Editor, Gesture, Play, Sitting, View};
use tokeru_core::{Answer, Budget, Entry, Goal, InputError, Limit, Message, Scene};
use tokeru_core::{Assist, Check, Count, Explain, Generate, Grading, Hinting, Puzzle, Solve};
use tokeru_core::{Certify, CertifyOptions, LegalMoves, Moving, Transcript, Visit};
use tokeru_core::{NotGenerated, Parts, PuzzleOption, Report, Spec, Tally};

type Ask<P, T, E> = fn(&P, &Budget) -> Result<T, E>;
pub(crate) type Certifier<P> =
    fn(&P, CertifyOptions, &Budget, &mut Transcript) -> Result<Solved, InputError>;
/// Solves a puzzle, which may come with a solution.
type Solving<P> = fn(&P, Option<&str>, &SolveOptions, &Budget) -> Result<Solved, InputError>;

/// Makes the puzzle of a seed and a unit.
pub(crate) type Maker<T> = Box<dyn Fn(u64, u64, &Budget) -> Result<T, NotGenerated> + Send + Sync>;

/// A maker for each plan of a spec.
type Makers<P> = Vec<Maker<Entry<P>>>;

pub(crate) struct Solver<P> {
    pub(crate) engines: fn() -> Vec<&'static str>,
    pub(crate) has_metrics: bool,
    pub(crate) solve: Solving<P>,
    pub(crate) solve_many: fn(&[&P], Goal, &Budget, Receive) -> bool,
    pub(crate) obstacle: fn(&P) -> Option<Message>,
}

pub(crate) struct Counter<P> {
    pub(crate) count: Ask<P, Tally, InputError>,
    pub(crate) enumerate: fn(&P, &Budget, Visit<Answer>) -> Result<(), Unanswered>,
    pub(crate) list: fn(&P, bool, &Budget, Take) -> Result<Listing, InputError>,
    pub(crate) split: fn(&P) -> Option<Arc<dyn Parts>>,
}

type Judge<P> = fn(&P, &str, &Budget) -> Result<Judgement, InputError>;

pub(crate) struct Checker<P> {
    pub(crate) drawn: Judge<P>,
    pub(crate) undrawn: Judge<P>,
    pub(crate) is_plainly_correct: fn(&P, &str) -> Option<bool>,
}

pub(crate) struct Hinter<P> {
    pub(crate) hint: Ask<P, Hint, Unanswered>,
    pub(crate) fair_hint: Ask<P, Hint, Unanswered>,
}

pub(crate) struct Mover<P> {
    pub(crate) legal_moves: fn(&P) -> Result<LegalMoves, InputError>,
    pub(crate) after_move: fn(&P, &str) -> Result<P, InputError>,
}

pub(crate) struct Generator<P> {
    pub(crate) options: &'static [PuzzleOption],
    pub(crate) plans: fn(&Spec) -> Result<Makers<P>, InputError>,
    pub(crate) identity: fn(&P) -> Vec<u8>,
}

#[derive(Clone, Copy)]
pub(crate) struct Player {
    pub(crate) act: fn(&mut Sitting, &Gesture, &Budget) -> Result<View, InputError>,
    pub(crate) review: fn(&Sitting, &Budget) -> Option<Report>,
    pub(crate) editor: Option<Editor>,
    pub(crate) guider: Option<Guider>,
}

#[derive(Clone, Copy)]
pub(crate) struct Guider {
    pub(crate) guide: Ask<Sitting, Guidance<Sitting>, Unanswered>,
    pub(crate) onward: Ask<Sitting, Vec<Vec<Gesture>>, Unanswered>,
    pub(crate) two_solutions: Ask<Sitting, Vec<Scene>, Unanswered>,
}

/// A kind's verbs. Each builder method needs the trait behind its verb.
#[allow(
    clippy::type_complexity,
    reason = "each is the type of one trait method"
)]
pub(crate) struct Verbs<P> {
    pub(crate) solver: Option<Solver<P>>,
    pub(crate) counter: Option<Counter<P>>,
    pub(crate) check: Option<Checker<P>>,
    pub(crate) grade: Option<Ask<P, Grade, Unanswered>>,
    pub(crate) assist: Option<Ask<P, Report, InputError>>,
    pub(crate) certify: Option<Certifier<P>>,
    pub(crate) hinter: Option<Hinter<P>>,
    pub(crate) explain: Option<Ask<P, Vec<Step>, Limit>>,
    pub(crate) generator: Option<Generator<P>>,
    pub(crate) mover: Option<Mover<P>>,
    pub(crate) player: Option<Player>,
    pub(crate) steps: Option<fn(&P, &Budget) -> Steps>,
    /// What the user should know of a puzzle itself, wherever it came from.
    pub(crate) warnings: fn(&P) -> Vec<Message>,
}

impl<P: Puzzle> Verbs<P> {
    /// Only reading, writing and drawing.
    pub(crate) const fn new() -> Self {
        Self {
            solver: None,
            counter: None,
            check: None,
            grade: None,
            assist: None,
            certify: None,
            hinter: None,
            explain: None,
            generator: None,
            mover: None,
            player: None,
            steps: None,
            warnings: |_| Vec::new(),
        }
    }

    pub(crate) const fn warns(mut self, warnings: fn(&P) -> Vec<Message>) -> Self {
        self.warnings = warnings;
        self
    }

    pub(crate) const fn solves(mut self) -> Self
    where
        P: Solve,
    {
        self.solver = Some(Solver {
            engines: engines::<P>,
            has_metrics: !P::METRICS.is_empty(),
            solve,
            solve_many,
            obstacle: P::obstacle,
        });
        self
    }

    pub(crate) const fn counts(mut self) -> Self
    where
        P: Count,
    {
        self.counter = Some(Counter {
            count: P::count,
            enumerate,
            list,
            split: P::split,
        });
        self
    }

    pub(crate) const fn checks(mut self) -> Self
    where
        P: Check,
    {
        self.check = Some(Checker {
            drawn: P::check,
            undrawn: P::check_undrawn,
            is_plainly_correct: P::is_plainly_correct,
        });
        self
    }

    pub(crate) const fn grades(mut self) -> Self
    where
        P: Grading,
    {
        self.grade = Some(P::grade);
        self
    }

    pub(crate) const fn assists(mut self) -> Self
    where
        P: Assist,
    {
        self.assist = Some(P::assist);
        self
    }

    /// For a puzzle of moves. A fill-in puzzle is certified from its record alone.
    pub(crate) const fn certifies(mut self) -> Self
    where
        P: Certify,
    {
        if cfg!(feature = "certificates") {
            self.certify = Some(certify);
        }
        self
    }

    pub(crate) const fn without_certifier(mut self) -> Self {
        self.certify = None;
        self
    }

    pub(crate) const fn hints(mut self) -> Self
    where
        P: Hinting,
    {
        self.hinter = Some(Hinter {
            hint: P::hint,
            fair_hint: P::fair_hint,
        });
        self
    }

    /// For a kind whose hints need more than its own crate.
    pub(crate) const fn hints_by(mut self, hint: Ask<P, Hint, Unanswered>) -> Self {
        self.hinter = Some(Hinter {
            hint,
            fair_hint: hint,
        });
        self
    }

    pub(crate) const fn explains(mut self) -> Self
    where
        P: Explain,
    {
        self.explain = Some(P::explain);
        self
    }

    pub(crate) const fn generates(mut self) -> Self
    where
        P: Generate,
    {
        self.generator = Some(Generator {
            options: P::OPTIONS,
            plans,
            identity: P::identity,
        });
        self
    }

    pub(crate) const fn moves(mut self) -> Self
    where
        P: Moving,
    {
        self.mover = Some(Mover {
            legal_moves: P::legal_moves,
            after_move: P::after_move,
        });
        self
    }

    /// For a kind that is only watched.
    pub(crate) const fn shows(mut self) -> Self
    where
        P: Play,
    {
        self.player = Some(Player {
            act: Sitting::act::<P>,
            review: Sitting::review::<P>,
            editor: P::EDITOR,
            guider: None,
        });
        self
    }

    pub(crate) const fn plays(mut self) -> Self
    where
        P: Play + Solve,
    {
        self.steps = Some(steps);
        self.shows()
    }

    /// It comes after `plays`.
    pub(crate) const fn guides(self) -> Self
    where
        P: Guide,
    {
        self.guides_by(|sitting, budget| sitting.guided_by(P::guide, budget))
    }

    /// For a kind whose hints need more than its own crate.
    pub(crate) const fn guides_by(
        mut self,
        guide: Ask<Sitting, Guidance<Sitting>, Unanswered>,
    ) -> Self
    where
        P: Guide,
    {
        if let Some(player) = &mut self.player {
            player.guider = Some(Guider {
                guide,
                onward: Sitting::onward::<P>,
                two_solutions: Sitting::two_solutions::<P>,
            });
        }
        self
    }
}

impl<P: Solve + Check + Grading + Hinting + Generate + Guide> Verbs<P> {
    /// The verbs that every finished puzzle has.
    pub(crate) const fn common() -> Self {
        Self::new()
            .solves()
            .checks()
            .grades()
            .hints()
            .generates()
            .plays()
            .guides()
    }

    /// Those, and the verbs of a puzzle whose solutions are finitely many and found by deduction.
    pub(crate) const fn fill_in() -> Self
    where
        P: Count + Explain,
    {
        Self::common().counts().explains()
    }
}

fn plans<P: Generate>(spec: &Spec) -> Result<Makers<P>, InputError> {
    let maker = |plan: P::Plan| -> Maker<Entry<P>> {
        Box::new(move |seed, unit, budget| {
            let made = P::generate(&plan, seed, unit, budget)?;
            let solution = made.puzzle.answer(&made.solution);
            let score = made.score();
            let mut entry = Entry::new(made.puzzle);
            entry.label.set_solution(&solution);
            entry.label.set("level", made.level.name());
            if let Some(score) = score {
                entry.label.set("score", score);
            }
            entry.label.set_seed(seed);
            Ok(entry)
        })
    };
    Ok(P::plans(spec)?.into_iter().map(maker).collect())
}
