//! What to do next.

use super::{Cell, Fault, Judgement, Stages, builders};
use crate::{Details, Message, Scene, message};
use schemars::JsonSchema;
use serde::Serialize;

/// One step towards the solution.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Step {
    /// The keys that only this kind of puzzle has.
    #[serde(flatten)]
    #[schemars(skip)]
    pub details: Details,
    /// The cells that it decides or moves, if the puzzle has cells.
    pub at: Vec<Cell>,
    /// Why it is right.
    pub reason: Message,
    /// Where to look, which idea applies, and the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stages: Option<Stages>,
    /// The step with its reason, for people.
    #[serde(skip)]
    pub text: Message,
}

builders!(Step: with, at, adding);

#[doc(hidden)]
impl Step {
    /// A step in three stages. Its reason is the idea.
    pub fn staged(stages: Stages) -> Self {
        let step = Self::told(stages.paragraph(), stages.idea.clone());
        let stages = Some(stages);
        Self { stages, ..step }
    }

    /// A step that is told as "action; reason".
    pub fn new(action: Message, reason: Message) -> Self {
        Self::told(message!("step", action, reason = &reason), reason)
    }

    /// A step that is told in its own way.
    pub fn told(text: Message, reason: Message) -> Self {
        Self {
            details: Details::default(),
            at: Vec::new(),
            reason,
            stages: None,
            text,
        }
    }
}

/// What a hint has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// There is a next step.
    Step,
    /// The work so far has a mistake.
    Mistake,
    /// The puzzle is solved.
    Solved,
    /// Nothing more is forced, since several solutions fit.
    Ambiguous,
    /// No step was found with what a player can see. That proves nothing.
    Stuck,
    /// It is proved that the position cannot be solved.
    Unsolvable,
}

/// Help with a position.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Hint {
    /// What sort of help it is. Records have it as their `status`.
    #[serde(skip)]
    pub advice: Advice,
    /// The keys that only this kind of puzzle has.
    #[serde(flatten)]
    #[schemars(skip)]
    pub details: Details,
    /// The cells that it is about, if the puzzle has cells.
    pub at: Vec<Cell>,
    /// Why the step is right, or why the position is lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Message>,
    /// For a step: where to look, which idea applies, and the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stages: Option<Stages>,
    /// The mistakes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<Fault>,
    /// The hint for people.
    #[serde(skip)]
    pub text: Message,
    /// The position, with the hint marked.
    #[serde(skip)]
    pub scene: Option<Scene>,
    /// The position with only what the step uses marked, which does not give the move away.
    #[serde(skip)]
    pub glimpse: Option<Scene>,
}

impl Hint {
    /// Only the first stages of a step: 1 says where to look, and 2 adds the idea. With any other
    /// number, and if there is no step, the hint stays whole.
    #[must_use]
    pub fn up_to(self, stage: usize) -> Self {
        let (Some(stages), 1 | 2) = (&self.stages, stage) else {
            return self;
        };
        let idea = if stage == 2 {
            stages.idea.clone()
        } else {
            Message::default()
        };
        let shown = Stages::new(stages.look.clone(), idea, Message::default());
        let shown = shown.using(stages.uses.iter().copied());
        Self {
            scene: self.glimpse,
            stages: Some(shown.clone()),
            ..Self::new(self.advice, shown.lines())
        }
    }
}

builders!(Hint: with, at, showing, adding);

#[doc(hidden)]
impl Hint {
    pub fn new(advice: Advice, text: Message) -> Self {
        Self {
            advice,
            details: Details::default(),
            at: Vec::new(),
            reason: None,
            faults: Vec::new(),
            text,
            stages: None,
            scene: None,
            glimpse: None,
        }
    }

    /// The next step, whose keys and cells become the hint's.
    pub fn next(step: Step) -> Self {
        let text = match &step.stages {
            Some(stages) => stages.lines(),
            None => message!("next", step = step.text),
        };
        Self {
            details: step.details,
            at: step.at,
            reason: Some(step.reason),
            stages: step.stages,
            ..Self::new(Advice::Step, text)
        }
    }

    /// Gives it the picture for its first two stages.
    #[must_use]
    pub fn glimpsed(mut self, scene: Scene) -> Self {
        self.glimpse = Some(scene);
        self
    }

    /// One mistake or more, whose cells become the hint's.
    pub fn mistake(faults: impl IntoIterator<Item = Fault>) -> Self {
        let faults = Vec::from_iter(faults);
        let hint = Self::new(Advice::Mistake, Fault::verdict(&faults));
        let at = faults.iter().flat_map(|fault| &fault.at).copied().collect();
        Self { at, faults, ..hint }
    }

    /// The mistakes that a check finds in the work so far, with its picture.
    pub fn wrong(judgement: Judgement) -> Self {
        Self::mistake(judgement.faults).showing(judgement.scene)
    }

    /// "Solved: `how`."
    pub fn solved(how: Message) -> Self {
        Self::new(Advice::Solved, message!("already-solved", how))
    }

    #[must_use]
    pub fn because(mut self, reason: Message) -> Self {
        self.reason = Some(reason);
        self
    }
}
