//! The routes for playing and editing.

use crate::request::{Answer, Request};
use crate::{Kind, Session};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::play::{Gesture, Sitting, View};
use tokeru_core::{InputError, message, too_large};

pub(super) fn session(request: &Request) -> Result<Session, InputError> {
    let given = request.keys.get("sitting").unwrap_or(&Value::Null);
    let record = given["record"].as_object().cloned();
    let record = record.ok_or_else(|| json::mistyped("sitting", message!("a-sitting")))?;
    let mut sitting = Sitting::playing(record);
    sitting.desk = given["desk"].as_object().cloned().unwrap_or_default();
    sitting.is_editing = given["editing"] == true;
    Ok(Session(sitting))
}

fn is_touch(request: &Request) -> Result<bool, InputError> {
    match json::text(&request.keys, "device")? {
        None | Some("mouse") => Ok(false),
        Some("touch") => Ok(true),
        Some(_) => Err(json::mistyped("device", message!("a-device"))),
    }
}

pub(super) fn blank(request: &Request) -> Answer {
    #[derive(Serialize)]
    struct Blank {
        record: Record,
    }
    let Session(sitting) = Session::blank(Kind::named(request.text("kind")?)?, request.size()?)?;
    request.answer(&Blank {
        record: sitting.record,
    })
}

pub(super) fn act(request: &Request) -> Answer {
    #[derive(Serialize)]
    struct Acted {
        sitting: Session,
        view: View,
    }
    let mut sitting = session(request)?;

    let read = |list| Vec::<Gesture>::deserialize(list).ok();
    let gestures = json::optional(
        &request.keys,
        "gestures",
        || message!("some-gestures"),
        read,
    )?
    .unwrap_or_default();
    let (last, earlier) = gestures.split_last().unwrap_or((&Gesture::Look, &[]));
    for gesture in earlier {
        request
            .meter
            .poll()
            .map_err(|limit| too_large!("too-many-gestures", limit))?;
        sitting.act(gesture, &request.budget())?;
    }
    let mut view = sitting.act(last, &request.budget())?;
    if is_touch(request)? {
        view.help = view.help.for_touch();
        view.message = view.message.for_touch();
    }
    request.answer(&Acted { sitting, view })
}

/// Puyo Puyo against a bot in real time. Each request carries the whole game: it runs the game of a
/// `seed`, a `level` and the last answer's `moves` up to a `frame`, and presses the `keys` there.
#[cfg(feature = "puyo-versus")]
pub(super) fn versus(request: &Request) -> Answer {
    #[derive(Serialize)]
    struct Shown<S> {
        #[serde(flatten)]
        state: S,
        scene: tokeru_core::Scene,
    }
    let live = tokeru_puyo_versus::Live::advance(&request.keys, &request.budget())?;
    request.answer(&Shown {
        state: live.state(),
        scene: live.scene(),
    })
}
