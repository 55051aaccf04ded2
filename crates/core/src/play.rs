//! Playing and editing by hand. A front end draws a [`View`] and sends [`Gesture`]s; the rules stay with the puzzle.
//!
//! Nothing is kept between two gestures but a [`Sitting`], which is plain JSON. All words here are English.

use crate::json::Record;
use crate::scene::Point;
use crate::{Budget, Entry, InputError, Puzzle, Report, Scene};

/// A puzzle on a person's desk.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sitting {
    /// The puzzle's record, with the person's work as `progress`. An editor may leave it invalid for a while.
    pub record: Record,
    /// Whatever else the puzzle wants to remember, such as the chosen tool or a card that is picked up. It may be empty or,
    /// coming from outside, hold anything.
    pub desk: Record,
    /// Whether the puzzle is being set, and not played.
    pub is_editing: bool,
}

impl Sitting {
    /// The puzzle, if its record is valid.
    pub fn puzzle<P: Puzzle>(&self) -> Result<P, InputError> {
        P::from_record(&self.record)
    }

    /// Replaces the puzzle's own keys, and keeps its title and author. An edit also drops what described the old puzzle.
    pub fn store<P: Puzzle>(&mut self, puzzle: &P) {
        let is_stale = |key: &str| {
            self.is_editing && ["id", "solution", "level", "score", "seed"].contains(&key)
        };
        self.record
            .retain(|key, _| !P::KEYS.contains(&key.as_str()) && !is_stale(key));
        self.record.insert("kind".into(), P::KIND.into());
        puzzle.to_record(&mut self.record);
    }

    /// The chosen tool: one of `tools`, at first the first. A button with a tool's id chooses it.
    pub fn tool(&mut self, gesture: &Gesture, tools: &[&'static str]) -> &'static str {
        let known = |id: Option<&str>| tools.iter().copied().find(|&tool| Some(tool) == id);
        let pressed = known(if let Gesture::Button { id, .. } = gesture {
            Some(id)
        } else {
            None
        });
        self.desk
            .extend(pressed.map(|tool| ("tool".to_owned(), tool.into())));
        known(self.desk.get("tool").and_then(|tool| tool.as_str())).unwrap_or(tools[0])
    }
}

/// What a person does. Targets are numbered through [`View::targets`], and may be out of range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Nothing; the view is wanted.
    Look,
    /// A click, a touch, or Enter on the cursor.
    Tap {
        /// Where.
        target: usize,
        /// Whether it is a right click, or Shift and Enter.
        is_alternate: bool,
    },
    /// The pointer has moved on to a target since the last tap, without being lifted. See [`Drag::Paint`].
    Stroke {
        /// Where.
        target: usize,
    },
    /// A button, pressed or chosen by its key.
    Button {
        /// Its id.
        id: String,
        /// The target under the cursor. A tap moves the cursor too.
        cursor: Option<usize>,
    },
}

impl Gesture {
    /// A plain tap.
    pub fn tap(target: usize) -> Self {
        Self::Tap {
            target,
            is_alternate: false,
        }
    }

    /// A button that needs no cursor.
    pub fn button(id: impl Into<String>) -> Self {
        Self::Button {
            id: id.into(),
            cursor: None,
        }
    }
}

/// Places that can be tapped, in rows and columns, and numbered row by row. Where they overlap, the nearest centre wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Targets {
    /// The top left corner of the first.
    pub corner: Point,
    /// The size of each. They are one unit apart.
    pub size: Point,
    /// The columns and the rows.
    pub count: (usize, usize),
}

impl Targets {
    /// Cells of one unit.
    pub fn cells(corner: Point, columns: usize, rows: usize) -> Self {
        Self {
            corner,
            size: (1.0, 1.0),
            count: (columns, rows),
        }
    }

    /// One rectangle.
    pub fn one(corner: Point, size: Point) -> Self {
        Self {
            corner,
            size,
            count: (1, 1),
        }
    }
}

/// What dragging over the targets means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drag {
    /// Nothing more than the first tap.
    #[default]
    Nothing,
    /// A [`Gesture::Stroke`] for each target on the way.
    Paint,
    /// A second tap where the pointer is lifted.
    Drop,
}

/// A button beside the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Button {
    /// What the gesture names.
    pub id: String,
    /// What it says.
    pub label: String,
    /// The key that presses it, as browsers name keys, in lower case if it is a letter: `x`, `5`, `Backspace`, `ArrowUp`.
    /// Arrows that no button takes move the cursor.
    pub key: Option<String>,
    /// For a tool or a switch, whether it is on.
    pub is_on: Option<bool>,
    /// Whether it searches, and so gets a budget of seconds.
    pub is_slow: bool,
}

impl Button {
    /// A button with a key, or without one if `key` is empty.
    pub fn new(id: impl Into<String>, label: impl Into<String>, key: &str) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
            key: (!key.is_empty()).then(|| key.to_owned()),
            ..Self::default()
        }
    }

    /// As a tool or a switch.
    #[must_use]
    pub fn on(self, is_on: bool) -> Self {
        Self {
            is_on: Some(is_on),
            ..self
        }
    }

    /// As one that searches.
    #[must_use]
    pub fn slow(self) -> Self {
        Self {
            is_slow: true,
            ..self
        }
    }
}

/// What a person sees and can do.
#[derive(Clone, Debug)]
pub struct View {
    /// The board.
    pub scene: Scene,
    /// Pictures to run through first, such as the links of a chain.
    pub frames: Vec<Scene>,
    /// The places on the board.
    pub targets: Vec<Targets>,
    /// What dragging means.
    pub drag: Drag,
    /// The buttons, in rows.
    pub buttons: Vec<Vec<Button>>,
    /// One sentence on how to play or edit.
    pub help: String,
    /// What the last gesture came to, such as why a move is not allowed, or how the game stands.
    pub message: String,
    /// Whether the person's work solves the puzzle.
    pub is_finished: bool,
    /// Whether the board stays when a hint comes with a picture, because that would give too much away.
    pub stays: bool,
}

impl View {
    /// A board with nothing to tap.
    pub fn new(scene: Scene, help: &str) -> Self {
        let (help, message) = (help.to_owned(), String::new());
        Self {
            scene,
            frames: Vec::new(),
            targets: Vec::new(),
            drag: Drag::Nothing,
            buttons: Vec::new(),
            help,
            message,
            is_finished: false,
            stays: false,
        }
    }
}

/// A puzzle that can be played by hand.
pub trait Play: Puzzle {
    /// A few puzzles to start from, with titles, the easiest first. Making them takes no time to speak of.
    fn examples() -> Vec<Entry<Self>>;

    /// The record of an empty board to set a puzzle on, in a size or the usual one. `None` if there is no editor.
    fn blank(_size: Option<(usize, usize)>) -> Option<Result<Record, InputError>> {
        None
    }

    /// Applies a gesture. One that the rules forbid changes nothing, and the view's message says why. A board that is too
    /// large to play by hand is an error.
    fn act(sitting: &mut Sitting, gesture: &Gesture, budget: &Budget) -> Result<View, InputError>;

    /// The steps of a solution, each as the taps and buttons that play it from a sitting without progress and with an empty
    /// desk. A button's `cursor` is where the last tap was, if it needs one.
    fn steps(&self, _solution: &Self::Solution) -> Vec<Vec<Gesture>> {
        Vec::new()
    }

    /// The editor's live verdict, if it says more than solving does. Its `status` is `unique`, `ambiguous`, `unsolvable` or
    /// `unknown`, and its scene, if it has one, replaces the view's.
    fn review(_sitting: &Sitting, _budget: &Budget) -> Option<Report> {
        None
    }
}
