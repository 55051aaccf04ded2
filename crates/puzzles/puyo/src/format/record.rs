//! The keys of a `puyo` record.

use crate::{Board, Goal, Measure, Placement, Puyo};
use serde_json::{Value, json};
use tokeru_core::InputError;
use tokeru_core::json::{self, Record};

fn read_goal(goal: &Record) -> Result<Goal, InputError> {
    const KEYS: [&str; 6] = ["clear", "measure", "n", "at_least", "colours", "at_end"];
    if let Some(key) = goal.keys().find(|key| !KEYS.contains(&key.as_str())) {
        return Err(InputError::malformed(format!(
            "a goal has no key {key:?}; it has {}",
            KEYS.join(", ")
        ))
        .within(key, 0));
    }
    let switch = |key: &str| {
        Ok::<_, InputError>(
            json::optional(goal, key, "true or false", Value::as_bool)?.unwrap_or(false),
        )
    };
    let measure = match (json::text(goal, "measure")?, json::number(goal, "n")?) {
        (Some(name), Some(n)) => Some((
            Measure::named(name).map_err(|error| error.within(name, 0))?,
            n,
        )),
        (None, None) => None,
        _ => {
            return Err(json::mistyped(
                "goal",
                "given both a \"measure\" and its \"n\", or neither",
            ));
        }
    };
    let (clear, colours) = (
        json::text(goal, "clear")?.unwrap_or("").to_owned(),
        json::text(goal, "colours")?.map(str::to_owned),
    );
    Ok(Goal {
        clear,
        measure,
        at_least: switch("at_least")?,
        colours,
        at_end: switch("at_end")?,
    })
}

pub(crate) fn placements(record: &Record, key: &str) -> Result<Option<Vec<Placement>>, InputError> {
    let placement = |value: &Value| {
        let [column, rotation] = value.as_array()?.as_slice() else {
            return None;
        };
        Some(Placement {
            column: column.as_u64()?.try_into().ok()?,
            rotation: rotation.as_u64().filter(|&rotation| rotation < 4)? as u8,
        })
    };
    json::optional(
        record,
        key,
        "a list of [column, rotation], with rotations from 0 to 3",
        |value| value.as_array()?.iter().map(placement).collect(),
    )
}

pub(crate) fn placements_value(placements: &[Placement]) -> Value {
    placements
        .iter()
        .map(|placement| json!([placement.column, placement.rotation]))
        .collect()
}

pub(super) fn board(name: &str, width: Option<u64>) -> Result<Board, InputError> {
    match (name.to_ascii_lowercase().as_str(), width) {
        ("tsu", None | Some(6)) => Ok(Board::Tsu),
        ("tsu", _) => Err(InputError::malformed("only an unbounded board has a width")),
        ("unbounded", _) => Ok(Board::Unbounded {
            width: width.map(|width| usize::try_from(width).unwrap_or(usize::MAX)),
        }),
        _ => Err(InputError::unsupported(format!(
            "the board {name:?} is neither \"tsu\" nor \"unbounded\""
        ))
        .within(name, 0)),
    }
}

pub(crate) fn read(record: &Record) -> Result<Puyo, InputError> {
    let board = board(
        json::text(record, "board")?.unwrap_or("tsu"),
        json::number(record, "width")?,
    )?;
    let goal = json::optional(record, "goal", "an object", Value::as_object)?
        .map(read_goal)
        .transpose()?;
    let rows = json::rows(record, "field")?.ok_or_else(|| json::missing("field"))?;
    let puzzle = Puyo::new(
        board,
        &rows,
        &json::rows(record, "pairs")?.unwrap_or_default(),
        goal,
    )?;
    Ok(Puyo {
        progress: placements(record, "progress")?.unwrap_or_default(),
        ..puzzle
    })
}

pub(crate) fn write(puzzle: &Puyo, record: &mut Record) {
    let put = |record: &mut Record, key: &str, value: Option<Value>| {
        record.extend(value.map(|value| (key.to_owned(), value)))
    };
    if let Board::Unbounded { width } = puzzle.board {
        put(record, "board", Some("unbounded".into()));
        put(record, "width", width.map(Value::from));
    }
    put(record, "field", Some(puzzle.rows().into()));
    put(record, "pairs", Some(puzzle.pair_names().into()));
    if let Some(goal) = &puzzle.goal {
        let keys = &mut Record::new();
        put(
            keys,
            "measure",
            goal.measure.map(|(measure, _)| measure.name().into()),
        );
        put(keys, "n", goal.measure.map(|(_, n)| n.into()));
        put(keys, "at_least", goal.at_least.then_some(true.into()));
        put(keys, "colours", goal.colours.clone().map(Value::from));
        put(
            keys,
            "clear",
            (!goal.clear.is_empty()).then(|| goal.clear.as_str().into()),
        );
        put(keys, "at_end", goal.at_end.then_some(true.into()));
        put(record, "goal", Some(std::mem::take(keys).into()));
    }
    put(
        record,
        "progress",
        (!puzzle.progress.is_empty()).then(|| placements_value(&puzzle.progress)),
    );
}
