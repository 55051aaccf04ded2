//! The routes for playing and editing.

use crate::routes::Answer;
use crate::{request, scene};
use serde_json::{Value, json};
use tokeru_service::{Player, catalog};
use tokeru_core::json as records;
use tokeru_core::play::{Button, Gesture, Sitting, Targets, View};
use tokeru_core::{Budget, InputError, Meter};

fn player(kind: &str) -> Result<&'static Player, InputError> {
    catalog::named(kind)?
        .player()
        .ok_or_else(|| InputError::unsupported(format!("{kind} cannot be played")))
}

fn sitting(request: &Value) -> Result<(Sitting, &'static Player), InputError> {
    let given = &request["sitting"];
    let record = given["record"]
        .as_object()
        .cloned()
        .ok_or_else(|| records::mistyped("sitting", "an object with a \"record\""))?;
    let desk = given["desk"].as_object().cloned().unwrap_or_default();
    Ok((
        Sitting {
            record,
            desk,
            is_editing: given["editing"] == true,
        },
        player(request::text(&given["record"], "kind")?)?,
    ))
}

fn gesture(given: &Value) -> Option<Gesture> {
    let number = |key: &str| given[key].as_u64().map(|number| number as usize);
    let tap = number("tap").map(|target| Gesture::Tap {
        target,
        is_alternate: given["alternate"] == true,
    });
    let button = given["button"].as_str().map(|id| Gesture::Button {
        id: id.to_owned(),
        cursor: number("cursor"),
    });
    tap.or(number("stroke").map(|target| Gesture::Stroke { target }))
        .or(button)
}

fn gesture_json(gesture: &Gesture) -> Value {
    match gesture {
        Gesture::Look => Value::Null,
        Gesture::Tap {
            target,
            is_alternate,
        } => json!({"tap": target, "alternate": is_alternate}),
        Gesture::Stroke { target } => json!({"stroke": target}),
        Gesture::Button { id, cursor } => json!({"button": id, "cursor": cursor}),
    }
}

fn view_json(view: &View) -> Value {
    let targets = |each: &Targets| json!({"at": scene::point(each.corner), "span": scene::point(each.size), "count": each.count});
    let button = |each: &Button| json!({"id": each.id, "label": each.label, "key": each.key, "on": each.is_on, "slow": each.is_slow});
    let drag = ["nothing", "paint", "drop"][view.drag as usize];
    json!({
        "scene": scene::to_json(&view.scene), "frames": Value::from_iter(view.frames.iter().map(scene::to_json)),
        "targets": Value::from_iter(view.targets.iter().map(targets)), "drag": drag,
        "buttons": Value::from_iter(view.buttons.iter().map(|row| Value::from_iter(row.iter().map(button)))),
        "help": view.help, "message": view.message, "finished": view.is_finished, "stays": view.stays,
    })
}

pub fn blank(request: &Value, _: &Budget) -> Answer {
    let (kind, size) = (request::text(request, "kind")?, request::size(request)?);
    let record = (player(kind)?.blank)(size)
        .ok_or_else(|| InputError::unsupported(format!("{kind} has no editor")))??;
    Ok(json!({"record": record}))
}

pub fn act(request: &Value, budget: &Budget) -> Answer {
    let ((mut sitting, player), meter) = (sitting(request)?, Meter::start(budget));
    let list = |given: &Value| {
        given
            .as_array()?
            .iter()
            .map(gesture)
            .collect::<Option<Vec<_>>>()
    };
    let gestures = records::optional(
        request::keys(request)?,
        "gestures",
        "a list of taps, strokes and buttons",
        list,
    )?
    .unwrap_or_default();
    let (last, earlier) = gestures.split_last().unwrap_or((&Gesture::Look, &[]));
    for gesture in earlier {
        meter.poll().map_err(|limit| {
            InputError::too_large(format!("there are too many gestures: {limit}"))
        })?;
        (player.act)(&mut sitting, gesture, budget)?;
    }
    let view = view_json(&(player.act)(&mut sitting, last, budget)?);
    Ok(
        json!({"sitting": {"record": sitting.record, "desk": sitting.desk, "editing": sitting.is_editing}, "view": view}),
    )
}

pub fn review(request: &Value, budget: &Budget) -> Answer {
    let (sitting, player) = sitting(request)?;
    if let Some(report) = (player.review)(&sitting, budget) {
        return Ok(scene::report(report, true));
    }
    let mut solved = crate::verbs::solve(&json!({"puzzle": sitting.record}), budget)?;
    let (status, text) = match solved["unique"].as_bool() {
        Some(true) => ("unique", "It has exactly one solution."),
        Some(false) => ("ambiguous", "It has more than one solution."),
        None if solved["status"] == "solved" && solved["limit"].is_null() => {
            ("solved", "It can be solved.")
        }
        None => return Ok(solved),
    };
    (solved["status"], solved["text"]) = (status.into(), text.into());
    Ok(solved)
}

pub fn steps(request: &Value, budget: &Budget) -> Answer {
    let puzzle = request::puzzle(request)?;
    Ok(match (player(puzzle.kind())?.steps)(&*puzzle, budget) {
        Ok(steps) => {
            json!({"steps": Value::from_iter(steps.iter().map(|step| Value::from_iter(step.iter().map(gesture_json))))})
        }
        Err(report) => scene::report(*report, false),
    })
}
