//! Scenes and reports as JSON.

use serde_json::{Value, json};
use tokeru_core::scene::{Ink, Point, Shape};
use tokeru_core::{Report, Scene};

pub fn point((x, y): Point) -> Value {
    json!([number(x), number(y)])
}

fn number(value: f32) -> f64 {
    (f64::from(value) * 1e3).round() / 1e3
}

fn shape(shape: &Shape) -> Value {
    let name = |ink: &Ink| ["main", "faint", "accent", "alert"][*ink as usize];
    match shape {
        Shape::Tint { corner, size, ink } => {
            json!({"shape": "tint", "at": point(*corner), "span": point(*size), "ink": name(ink)})
        }
        Shape::Swatch {
            corner,
            size,
            rgb,
            sign,
        } => {
            json!({"shape": "swatch", "at": point(*corner), "span": point(*size), "rgb": rgb, "sign": sign})
        }
        Shape::Line {
            from,
            to,
            ink,
            stroke,
        } => {
            let stroke = ["solid", "heavy", "dashed"][*stroke as usize];
            json!({"shape": "line", "at": point(*from), "to": point(*to), "ink": name(ink), "stroke": stroke})
        }
        Shape::Dot { at } => json!({"shape": "dot", "at": point(*at)}),
        Shape::Cross { at, ink } => json!({"shape": "cross", "at": point(*at), "ink": name(ink)}),
        Shape::Ring { at, ink } => json!({"shape": "ring", "at": point(*at), "ink": name(ink)}),
        Shape::Panel {
            corner,
            size,
            ink,
            shaded,
        } => {
            json!({"shape": "panel", "at": point(*corner), "span": point(*size), "ink": name(ink), "shaded": shaded})
        }
        Shape::Token { at, sign, style } => {
            json!({"shape": "token", "at": point(*at), "sign": sign, "style": style})
        }
        Shape::Square { at, side, ink, .. } => {
            json!({"shape": "square", "at": point(*at), "size": number(*side), "ink": name(ink)})
        }
        Shape::Note { at, text, size } => {
            json!({"shape": "note", "at": point(*at), "text": text, "size": number(*size)})
        }
        Shape::Text {
            at,
            text,
            size,
            ink,
        } => {
            json!({"shape": "text", "at": point(*at), "text": text, "size": number(*size), "ink": name(ink)})
        }
    }
}

pub fn to_json(scene: &Scene) -> Value {
    json!({"size": point(scene.size), "shapes": Value::from_iter(scene.shapes.iter().map(shape))})
}

/// The result record, with the report's `text` and, if it `is_drawn`, its last `scene`.
pub fn report(mut report: Report, is_drawn: bool) -> Value {
    report.fields.extend(
        report
            .long_list
            .as_ref()
            .and_then(|_| report.solution())
            .map(|list| ("solution".to_owned(), list)),
    );
    let scene = report
        .scenes
        .last()
        .filter(|scene| is_drawn && !scene.shapes.is_empty());
    report
        .fields
        .extend(scene.map(|scene| ("scene".to_owned(), to_json(scene))));
    report
        .fields
        .insert("text".to_owned(), report.text.trim_end().into());
    report.fields.into()
}
