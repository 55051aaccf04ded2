//! A puzzle between two gestures, and the one loop that opens it, applies a gesture and stores it.

use super::{Draft, Gesture, Play, Reply, View};
use crate::json::{self, Record};
use crate::{Budget, Formats, InputError, Report};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The keys that describe a puzzle, and so do not outlive an edit.
const STALE: [&str; 5] = ["id", "solution", "level", "score", "seed"];

/// What is remembered beside a puzzle, such as the chosen tool or a card that is picked up.
///
/// It is a struct, or `()`. Its values come from outside, so they may be out of range. A field with
/// `#[serde(skip)]` lasts only from a gesture to its view.
pub trait Desk: Default + Serialize + DeserializeOwned {}

impl<D: Default + Serialize + DeserializeOwned> Desk for D {}

/// A puzzle that a person is playing or setting. Serde stores it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sitting {
    /// The puzzle's record, with the person's work as `progress`. An editor may leave it invalid
    /// for a while.
    #[doc(hidden)]
    pub record: Record,
    /// The keys of the player's desk and of the editor's.
    #[doc(hidden)]
    #[serde(default)]
    pub desk: Record,
    /// Whether the puzzle is being set, and not played.
    #[serde(rename = "editing", default)]
    pub is_editing: bool,
}

/// A width and a height.
type Size = (usize, usize);

/// The functions of a [`Draft`], with its type erased.
#[derive(Clone, Copy)]
pub struct Editor {
    /// A sitting with an empty board.
    pub blank: fn(Option<Size>) -> Result<Sitting, InputError>,
    /// The extension of the files that hold its drafts and no puzzles.
    pub extension: Option<&'static str>,
    /// The records of the drafts in such a file.
    pub read_all: fn(&str) -> Result<Vec<Record>, InputError>,
    /// Whether it opens a record whole, and would save it as it is.
    pub keeps: fn(&Record, &Budget) -> bool,
    /// Whether a record is a draft whose setter has plainly more to do.
    pub is_unfinished: fn(&Record, &Budget) -> bool,
    act: fn(&mut Sitting, &Gesture, &Budget) -> Result<View, InputError>,
    review: fn(&Sitting, &Budget) -> Option<Report>,
}

impl Editor {
    /// The editor of a kind of draft.
    pub const fn of<D: Draft>() -> Option<Self> {
        Some(Self {
            blank: Sitting::blank::<D>,
            extension: D::EXTENSION,
            read_all: Sitting::read_drafts::<D>,
            keeps: Sitting::keeps::<D>,
            is_unfinished: Sitting::is_unfinished::<D>,
            act: Sitting::edit::<D>,
            review: Sitting::review_draft::<D>,
        })
    }
}

/// A refusal replaces what the view would have said.
fn answered(view: View, reply: Reply) -> View {
    match reply {
        Ok(()) => view,
        Err(refusal) => View {
            is_refused: true,
            ..view.saying(refusal)
        },
    }
}

#[doc(hidden)]
impl Sitting {
    pub fn playing(record: Record) -> Self {
        Self {
            record,
            ..Self::default()
        }
    }

    pub fn editing(record: Record) -> Self {
        Self {
            is_editing: true,
            ..Self::playing(record)
        }
    }

    /// The puzzle, if its record is valid.
    pub fn puzzle<P: Formats>(&self) -> Result<P, InputError> {
        P::from_record(&self.record)
    }

    /// Replaces the puzzle's own keys, and keeps its title and author.
    pub fn store<P: Formats>(&mut self, puzzle: &P) {
        let is_stale = |key: &str| self.is_editing && STALE.contains(&key);
        self.record
            .retain(|key, _| !P::KEYS.contains(&key.as_str()) && !is_stale(key));
        self.record.insert("kind".into(), P::KIND.into());
        self.record.extend(puzzle.keys().to_record());
    }

    /// Applies a gesture, as the player's or as the setter's.
    pub fn act<P: Play>(&mut self, gesture: &Gesture, budget: &Budget) -> Result<View, InputError> {
        crate::part::require_extras();
        if self.is_editing
            && let Some(editor) = P::EDITOR
        {
            return (editor.act)(self, gesture, budget);
        }
        let mut puzzle: P = self.puzzle()?;
        puzzle.resume()?;
        let before = puzzle.clone();
        let mut desk = self.open_desk();
        let reply = puzzle.play(&mut desk, gesture, budget);
        if reply.is_err() {
            puzzle = before.clone();
        }
        let view = puzzle.view(&desk)?;
        if puzzle != before {
            self.store(&puzzle);
        }
        self.keep_desk(&desk);
        Ok(answered(view, reply))
    }

    /// The editor's verdict on a valid draft, if it says more than solving does.
    pub fn review<P: Play>(&self, budget: &Budget) -> Option<Report> {
        crate::part::require_extras();
        self.puzzle::<P>().ok()?;
        (P::EDITOR?.review)(self, budget)
    }

    fn blank<D: Draft>(size: Option<Size>) -> Result<Self, InputError> {
        crate::part::require_extras();
        let mut sitting = Self::editing(Record::new());
        D::blank(size)?.save(&mut sitting);
        Ok(sitting)
    }

    /// A record, with a draft saved over it.
    fn saved<D: Draft>(draft: &D, record: Record) -> Record {
        let mut sitting = Self::editing(record);
        draft.save(&mut sitting);
        sitting.record
    }

    fn read_drafts<D: Draft>(text: &str) -> Result<Vec<Record>, InputError> {
        crate::part::require_extras();
        let record = |draft| Self::saved(draft, Record::new());
        Ok(D::read_all(text)?.iter().map(record).collect())
    }

    fn keeps<D: Draft>(record: &Record, budget: &Budget) -> bool {
        crate::part::require_extras();
        let Ok(draft) = D::open(record, budget) else {
            return false;
        };
        let mut given = record.clone();
        given.retain(|key, _| !STALE.contains(&key.as_str()));
        // An editor that could read nothing of a record may leave it alone.
        let writes = !Self::saved(&draft, Record::new()).is_empty();
        writes && Self::saved(&draft, given.clone()) == given
    }

    fn is_unfinished<D: Draft>(record: &Record, budget: &Budget) -> bool {
        crate::part::require_extras();
        D::open(record, budget).is_ok_and(|draft| draft.is_unfinished())
    }

    fn edit<D: Draft>(&mut self, gesture: &Gesture, budget: &Budget) -> Result<View, InputError> {
        crate::part::require_extras();
        let before = D::open(&self.record, budget)?;
        let mut draft = before.clone();
        let mut desk = self.open_desk();
        let reply = draft.edit(&mut desk, gesture, budget);
        if reply.is_err() {
            draft = before.clone();
        }
        let view = draft.editor_view(&desk)?;
        if draft != before {
            draft.save(self);
        }
        self.keep_desk(&desk);
        Ok(answered(view, reply))
    }

    fn review_draft<D: Draft>(&self, budget: &Budget) -> Option<Report> {
        D::open(&self.record, budget)
            .ok()?
            .review(&self.open_desk(), budget)
    }

    /// A key that is missing or cannot be read gets its default, and costs no other key its value.
    /// The two desks may use one key, such as `stroke`, in different ways.
    fn open_desk<D: Desk>(&self) -> D {
        let read = |keys: Record| {
            let mut all = json::to_record(&D::default());
            all.extend(keys);
            serde_json::from_value(Value::Object(all)).ok()
        };
        let mut keys = self.desk.clone();
        keys.retain(|key, value| read(Record::from_iter([(key.clone(), value.clone())])).is_some());
        read(keys).unwrap_or_default()
    }

    /// The other desk's keys stay. A key at its default is left out.
    fn keep_desk<D: Desk>(&mut self, desk: &D) {
        let defaults = json::to_record(&D::default());
        for (key, value) in json::to_record(desk) {
            if defaults.get(&key) == Some(&value) {
                self.desk.shift_remove(&key);
            } else {
                self.desk.insert(key, value);
            }
        }
    }
}
