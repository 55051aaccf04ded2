//! Python's values as JSON, and back.

use crate::errors::Refusal;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyMapping};
use pyo3::types::{PyRange, PyString, PyTuple};
use serde_json::Value;
use tokeru_core::json::Record;
use tokeru_core::{message, too_large};

/// No record comes near this, and a list that holds itself ends here.
const DEEPEST: usize = 32;
/// Up to this, a float holds every whole number.
const LARGEST_EXACT: f64 = (1u64 << 53) as f64;

pub fn type_name(value: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(value.get_type().name()?.to_string())
}

/// pandas turns a column of whole numbers into floats as soon as one row lacks it.
fn from_float(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() <= LARGEST_EXACT {
        Value::from(number as i64)
    } else if number.is_finite() {
        Value::from(number)
    } else {
        // As null, it would pass for an option that is not given.
        Value::from(number.to_string())
    }
}

fn from_int(number: &Bound<'_, PyAny>) -> PyResult<Value> {
    let small = number.extract::<i64>().map(Value::from);
    small
        .or_else(|_| number.extract::<u64>().map(Value::from))
        .or_else(|_| Ok(number.str()?.to_string().into()))
}

/// The items of a dict, of another mapping, or of whatever has `to_dict`, as a pandas row has.
pub fn as_dict<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyDict>>> {
    if let Ok(dict) = value.cast::<PyDict>() {
        return Ok(Some(dict.clone()));
    }
    if let Ok(mapping) = value.cast::<PyMapping>() {
        let dict = PyDict::new(value.py());
        dict.update(mapping)?;
        return Ok(Some(dict));
    }
    if value.hasattr("to_dict")? {
        return Ok(value.call_method0("to_dict")?.cast_into().ok());
    }
    Ok(None)
}

/// Whether it is one of the ways in which pandas marks a cell as empty.
fn is_missing(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    if value.is_instance_of::<PyString>() || value.is_instance_of::<PyInt>() {
        return Ok(false);
    }
    if let Ok(number) = value.cast::<PyFloat>() {
        return Ok(number.value().is_nan());
    }
    Ok(match type_name(value)?.as_str() {
        "NAType" | "NaTType" => true,
        "float16" | "float32" => value.extract::<f64>()?.is_nan(),
        _ => false,
    })
}

fn is_sequence(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyList>()
        || value.is_instance_of::<PyTuple>()
        || value.is_instance_of::<PyRange>()
}

fn key_text(key: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(key.str()?.to_string_lossy().into_owned())
}

fn from_dict(dict: &Bound<'_, PyDict>, depth: usize) -> Result<Record, Refusal> {
    let mut record = Record::with_capacity(dict.len());
    for (key, value) in dict {
        record.insert(key_text(&key)?, from_any(&value, depth + 1)?);
    }
    Ok(record)
}

fn from_any(value: &Bound<'_, PyAny>, depth: usize) -> Result<Value, Refusal> {
    if depth > DEEPEST {
        return Err(too_large!("too-deep", most = DEEPEST).into());
    }
    if let Ok(text) = value.cast::<PyString>() {
        Ok(text.to_string_lossy().into())
    } else if value.is_none() {
        Ok(Value::Null)
    } else if let Ok(switch) = value.cast::<PyBool>() {
        Ok(switch.is_true().into())
    } else if value.is_instance_of::<PyInt>() {
        Ok(from_int(value)?)
    } else if let Ok(number) = value.cast::<PyFloat>() {
        Ok(from_float(number.value()))
    } else if is_sequence(value) {
        let items = value.try_iter()?;
        items.map(|item| from_any(&item?, depth + 1)).collect()
    } else if let Ok(bytes) = value.cast::<PyBytes>() {
        Ok(String::from_utf8_lossy(bytes.as_bytes()).into())
    } else {
        from_foreign(value, depth)
    }
}

/// The values of numpy and pandas are known by their methods, so neither need be installed.
fn from_foreign(value: &Bound<'_, PyAny>, depth: usize) -> Result<Value, Refusal> {
    if !value.is_instance_of::<PyDict>() {
        if is_missing(value)? {
            return Ok(Value::Null);
        }
        for method in ["tolist", "isoformat"] {
            if value.hasattr(method)? {
                return from_any(&value.call_method0(method)?, depth + 1);
            }
        }
    }
    match as_dict(value)? {
        Some(dict) => Ok(from_dict(&dict, depth)?.into()),
        None => Err(Refusal::Type(message!(
            "not-json",
            found = type_name(value)?
        ))),
    }
}

/// A call's keyword arguments.
pub fn options(dict: &Bound<'_, PyDict>) -> Result<Record, Refusal> {
    from_dict(dict, 0)
}

/// A puzzle's record. A row of a table also has the keys of other rows, as empty cells.
pub fn record(dict: &Bound<'_, PyDict>) -> Result<Record, Refusal> {
    let mut record = Record::with_capacity(dict.len());
    for (key, value) in dict {
        let key = key_text(&key)?;
        // An answer of None is an answer, and a wrong one.
        if value.is_none() && key != "answer" || is_missing(&value)? {
            continue;
        }
        let value = match value.cast::<PyFloat>() {
            Ok(score) if key == "score" => score.value().into(),
            _ => from_any(&value, 1)?,
        };
        record.insert(key, value);
    }
    Ok(record)
}

/// A text as it is, and anything else as its JSON.
pub fn text(value: &Bound<'_, PyAny>) -> Result<String, Refusal> {
    Ok(match from_any(value, 0)? {
        Value::String(text) => text,
        other => other.to_string(),
    })
}

pub fn to_dict<'py>(py: Python<'py>, record: &Record) -> PyResult<Bound<'py, PyDict>> {
    let dict = PyDict::new(py);
    for (key, value) in record {
        dict.set_item(key, to_python(py, value)?)?;
    }
    Ok(dict)
}

pub fn to_python<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Null => Ok(py.None().into_bound(py)),
        Value::Bool(switch) => switch.into_bound_py_any(py),
        Value::Number(number) if number.is_i64() => number.as_i64().into_bound_py_any(py),
        Value::Number(number) if number.is_u64() => number.as_u64().into_bound_py_any(py),
        Value::Number(number) => number.as_f64().into_bound_py_any(py),
        Value::String(text) => text.into_bound_py_any(py),
        Value::Array(items) => {
            let list = PyList::empty(py);
            for item in items {
                list.append(to_python(py, item)?)?;
            }
            Ok(list.into_any())
        }
        Value::Object(record) => Ok(to_dict(py, record)?.into_any()),
    }
}
