//! The verbs that one kind has, as functions on its own type. Each comes from a trait of the core.

// Which of these the catalog calls depends on the features.
#![allow(dead_code)]

use crate::results::{Found, Listing, Take};
use crate::{SolveOptions, Solved};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;
use tokeru_core::Scene;
use tokeru_core::common::{Grade, Hint, Judgement, Step, Unanswered};
use tokeru_core::play::guide::{Guidance, Guide};
use tokeru_core::play::{Editor, Gesture, Play, Sitting, View};

use tokeru_core::{Answer, Budget, Entry, Goal, InputError, Limit, Message, Meter, Metric};
use tokeru_core::{Assist, Check, Count, Explain, Generate, Grading, Hinting, Puzzle, Solve};
use tokeru_core::{Certify, CertifyOptions, LegalMoves, Moving, Transcript, Visit, unsupported};
use tokeru_core::{NotGenerated, Outcome, Parts, PuzzleOption, Report, Spec, Tally, Verdict};

/// The longest list that is shown in groups, for which it must be held whole.
const MOST_GROUPED: usize = 10_000;

type Ask<P, T, E> = fn(&P, &Budget) -> Result<T, E>;
pub(crate) type Certifier<P> =
    fn(&P, CertifyOptions, &Budget, &mut Transcript) -> Result<Solved, InputError>;
/// Solves a puzzle, which may come with a solution.
type Solving<P> = fn(&P, Option<&str>, &SolveOptions, &Budget) -> Result<Solved, InputError>;
type Receive<'a> = &'a mut dyn FnMut(Solved);

/// Makes the puzzle of a seed and a unit.
pub(crate) type Maker<T> = Box<dyn Fn(u64, u64, &Budget) -> Result<T, NotGenerated> + Send + Sync>;

/// A maker for each plan of a spec.
type Makers<P> = Vec<Maker<Entry<P>>>;

/// The gestures that play a solution, or else what solving found.
pub(crate) type Steps = Result<Vec<Vec<Gesture>>, Box<Solved>>;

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

fn engines<P: Solve>() -> Vec<&'static str> {
    P::ENGINES.iter().map(|(name, _)| *name).collect()
}

pub(crate) fn engine<P: Solve>(name: Option<&str>) -> Result<P::Engine, InputError> {
    let name = name.unwrap_or(P::ENGINES[0].0);
    let found = P::ENGINES.iter().find(|(known, _)| *known == name);
    let unknown = || {
        unsupported!(
            "unknown-engine",
            kind = P::KIND,
            name,
            known = engines::<P>().join(", ")
        )
    };
    found.map(|(_, engine)| *engine).ok_or_else(unknown)
}

fn solve<P: Solve>(
    puzzle: &P,
    given: Option<&str>,
    options: &SolveOptions,
    budget: &Budget,
) -> Result<Solved, InputError> {
    if options.only_shortens {
        return optimise(puzzle, given, options, budget);
    }
    let engine = engine::<P>(options.engine.as_deref())?;
    solved_by(puzzle, options, budget, || {
        // A wrong solution is no start, and no reason to fail.
        if let (Goal::Optimal(metric), Some(given), None) = (options.goal, given, &options.engine)
            && !P::METRICS.is_empty()
            && let Ok(outcome) = puzzle.shorten(given, metric, true, budget)
        {
            return Ok(outcome);
        }
        Ok(puzzle.search(engine, options.goal, budget))
    })
}

fn optimise<P: Solve>(
    puzzle: &P,
    given: Option<&str>,
    options: &SolveOptions,
    budget: &Budget,
) -> Result<Solved, InputError> {
    tokeru_core::part::require_extras();
    let metric = match (options.goal, P::METRICS) {
        (_, []) => return Err(unsupported!("nothing-to-shorten", kind = P::KIND)),
        (Goal::Optimal(metric), known) if !known.contains(&metric) => {
            return Err(unsupported!(
                "no-such-measure",
                kind = P::KIND,
                metric = metric.name()
            ));
        }
        (Goal::Optimal(metric), _) | (_, &[metric, ..]) => metric,
    };
    let given = given.ok_or_else(|| unsupported!("no-solution-to-shorten"))?;
    let options = SolveOptions {
        goal: Goal::Optimal(metric),
        ..options.clone()
    };
    let solved = solved_by(puzzle, &options, budget, || {
        puzzle.shorten(given, metric, false, budget)
    })?;
    // No optimum was asked for, so none is left open.
    Ok(Solved {
        goal: Goal::First,
        ..solved
    })
}

fn certify<P: Certify>(
    puzzle: &P,
    options: CertifyOptions,
    budget: &Budget,
    transcript: &mut Transcript,
) -> Result<Solved, InputError> {
    let goal = options.optimal.map_or(Goal::Uniqueness, Goal::Optimal);
    solved_by(puzzle, &goal.into(), budget, || {
        puzzle.certify(options, budget, transcript)
    })
}

/// Times a search, if the puzzle has what the options ask for.
fn solved_by<P: Solve>(
    puzzle: &P,
    options: &SolveOptions,
    budget: &Budget,
    search: impl FnOnce() -> Result<Outcome<P::Solution>, InputError>,
) -> Result<Solved, InputError> {
    if let Goal::Optimal(metric) = options.goal
        && !P::METRICS.contains(&metric)
    {
        return Err(unsupported!(
            "no-optimum",
            kind = P::KIND,
            metric = metric.name()
        ));
    }
    let start = budget.now();
    let outcome = search()?;
    let time = budget.now().saturating_sub(start + outcome.table_time);
    Ok(Solved {
        time,
        ..erased(puzzle, outcome, options)
    })
}

fn solve_many<P: Solve>(puzzles: &[&P], goal: Goal, budget: &Budget, visit: Receive) -> bool {
    // The JavaScript package solves one puzzle a call, and leaves the kernels for batches out.
    if cfg!(tokeru_modules) {
        return false;
    }
    let Some(outcomes) = P::search_many(puzzles, goal, budget) else {
        return false;
    };
    let options = goal.into();
    for (outcome, puzzle) in outcomes.into_iter().zip(puzzles) {
        visit(erased(*puzzle, outcome, &options));
    }
    true
}

/// An outcome with all that only the puzzle's own type can say of it.
fn erased<P: Solve>(puzzle: &P, outcome: Outcome<P::Solution>, options: &SolveOptions) -> Solved {
    let metric = match options.goal {
        Goal::Optimal(metric) => Some(metric),
        _ => P::METRICS.first().copied(),
    };
    let solution = outcome.verdict.solution();
    let length =
        solution.and_then(|solution| puzzle.length(solution, metric.unwrap_or(Metric::Moves)));
    let presented = match &outcome.verdict {
        _ if !options.draws => None,
        Verdict::Ambiguous(one, other) => Some(puzzle.present(one, Some(other))),
        _ if options.is_for_print => {
            solution.map(|only| (puzzle.draw(Some(only)), Message::default()))
        }
        _ => solution.map(|only| puzzle.present(only, None)),
    };
    let (scene, caption) = presented.unzip();
    let obstacle = match outcome.verdict {
        Verdict::Unsolvable => puzzle.obstacle(),
        _ => None,
    };
    Solved {
        outcome: outcome.map(|solution| puzzle.answer(&solution)),
        length,
        time: Duration::ZERO,
        scene,
        caption: caption.into(),
        goal: options.goal,
        metric,
        obstacle,
    }
}

fn enumerate<P: Count>(
    puzzle: &P,
    budget: &Budget,
    visit: Visit<Answer>,
) -> Result<(), Unanswered> {
    tokeru_core::part::require_extras();
    puzzle.enumerate(budget, &mut |solution| visit(puzzle.answer(&solution)))
}

fn list<P: Count>(
    puzzle: &P,
    draws: bool,
    budget: &Budget,
    take: Take,
) -> Result<Listing, InputError> {
    tokeru_core::part::require_extras();
    let start = budget.now();
    let meter = Meter::start(budget);
    let mut listing = Listing::default();
    let mut hand_on = |solution: &P::Solution, is_drawn: bool| {
        let scene = is_drawn.then(|| puzzle.draw(Some(solution)));
        take(Found {
            solution: puzzle.answer(solution),
            scene: scene.filter(|scene| !scene.shapes.is_empty()),
        })
    };
    let mut has_groups = false;
    let mut held = Vec::new();
    let mut accept = |solution: P::Solution| {
        if listing.count == 0 {
            has_groups = puzzle.grouped(std::slice::from_ref(&solution)).is_some();
        }
        if listing.count < 2 {
            listing.first_two.push(puzzle.answer(&solution));
        }
        listing.count += 1;
        if has_groups && listing.count <= MOST_GROUPED {
            // For people, the groups take the place of the list.
            let handed = if draws {
                Ok(())
            } else {
                hand_on(&solution, false)
            };
            held.push(solution);
            return handed;
        }
        for earlier in held.drain(..).filter(|_| draws) {
            hand_on(&earlier, false)?;
        }
        hand_on(&solution, draws && !has_groups)?;
        // A search looks at the clock by its nodes, and printing takes far longer than a node.
        meter.poll()
    };
    let mut limit = None;
    let ended = puzzle.enumerate(budget, &mut |solution| {
        limit = accept(solution).err();
        match limit {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        }
    });
    match ended {
        Err(Unanswered::BadInput(error)) => return Err(error),
        Err(Unanswered::Stopped(stopped)) => limit = limit.or(Some(stopped)),
        _ => {}
    }
    if let Some(first) = held.first() {
        listing.groups = puzzle.grouped(&held);
        listing.scene = draws.then(|| puzzle.draw(Some(first)));
    }
    listing.limit = limit;
    listing.time = budget.now().saturating_sub(start);
    Ok(listing)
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

fn steps<P: Play + Solve>(puzzle: &P, budget: &Budget) -> Steps {
    tokeru_core::part::require_extras();
    let outcome = puzzle.search(P::ENGINES[0].1, Goal::First, budget);
    match outcome.verdict.solution() {
        Some(solution) => Ok(puzzle.steps(solution)),
        None => Err(Box::new(erased(puzzle, outcome, &Goal::First.into()))),
    }
}
