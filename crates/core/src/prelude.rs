//! What a puzzle's verbs are written with: the traits, the types in their methods, and the derives
//! for keys and desks.
//!
//! A puzzle may import a `Fault`, `Hint` or `Step` of its own beside this. The shared one is then
//! `common::Fault`, and so on.

pub use crate::common::{self, Advice, Cell, Fault, Grade, Hint, Judgement, Step, Unanswered};
pub use crate::common::{ChainLink, MoveKey, Stages, TechniquesKey};
pub use crate::json::{self, Record};
pub use crate::play::{Arrow, Button, Draft, Drag, Editor, Gesture, Play, Reply, Sitting};
pub use crate::play::{Course, Targets, Tool, View, require_few_cells, require_short_sides};
pub use crate::scene::{Ink, Scene};
pub use crate::{Answer, Details, Entry, InputError, Integer, Label, Level, Message};
pub use crate::{
    Assist, Check, Count, Explain, Formats, Generate, Grading, Hinting, Puzzle, Solve,
};
pub use crate::{Budget, Goal, Limit, Meter, Metric, Outcome, Tally, Verdict};
pub use crate::{Examples, KeySchema, Parts, Report, Status, Visit};
pub use crate::{Made, NotGenerated, PuzzleOption, Spec, Symmetry, Takes};
pub use crate::{engines, malformed, message, schemas, too_large, words};
pub use schemars::JsonSchema;
pub use serde::{Deserialize, Serialize};
