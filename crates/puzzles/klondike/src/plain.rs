//! The card table's sprites in plain shapes, for a screen that has no art for them.

use tokeru_core::scene::{Ink, Point, Shape, Sprite};

/// How much of a card shows when the next one is fanned over it.
pub(crate) const FAN: f32 = 0.67;

pub(crate) fn shapes(sprite: &Sprite) -> Vec<Shape> {
    let ((x, y), (width, height)) = (sprite.corner, sprite.size);
    let looks = |look: &str| sprite.looks.contains(&look);
    let panel = |ink: Ink, shaded: bool| Shape::Panel {
        corner: sprite.corner,
        size: sprite.size,
        ink,
        shaded,
    };
    let text = |at: Point, size: f32, ink: Ink| Shape::Text {
        at,
        text: sprite.text.as_str().into(),
        size,
        ink,
    };
    let centre = (x + width / 2.0, y + height / 2.0);
    let mut shapes = match sprite.art {
        "card" if looks("buried") => Vec::new(),
        "card" => {
            let rim = if looks("held") {
                Ink::Accent
            } else {
                Ink::Main
            };
            let ink = if looks("red") { Ink::Alert } else { Ink::Main };
            let (shown, size) = if looks("fanned") {
                (FAN, 0.28)
            } else {
                (width, 0.4)
            };
            let name = text((x + shown / 2.0, y + 0.27), size, ink);
            vec![panel(rim, looks("shaded")), name]
        }
        "back" => vec![panel(Ink::Main, true), text(centre, 0.34, Ink::Main)],
        "vacancy" => vec![panel(Ink::Faint, true), text(centre, 0.6, Ink::Faint)],
        _ => vec![text(centre, 0.22, Ink::Faint)],
    };
    shapes.retain(|shape| !(sprite.text.is_empty() && matches!(shape, Shape::Text { .. })));
    shapes
}
