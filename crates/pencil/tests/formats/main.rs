//! The formats, on genres that exist only to have every sort of field and of layer.

mod answers;
mod links;
mod records;
mod text;

use tokeru_core::{Formats, Puzzle};
use tokeru_pencil::code::{Code, Link};
use tokeru_pencil::{Board, Faults, Field, Figure, Genre, Layer, Model, Pencil};
use tokeru_pencil::{Rule, Site, Sizes, Solution, Tokens};

/// Declares a genre without rules.
macro_rules! genre {
    ($name:ident, $kind:literal, $layer:expr, $fields:expr; $($more:item)*) => {
        struct $name;

        impl Genre for $name {
            const KIND: &'static str = $kind;
            const RULES: &'static [Rule] = &[];
            const LAYER: Layer = $layer;
            const FIELDS: &'static [Field] = $fields;
            const EXAMPLE: &'static str = "";
            $($more)*

            fn check(_: &Board, _: &Solution, _: &mut Faults) {}
            fn model(_: &Board, _: &mut Model) {}
            fn figures(_: &Board) -> Vec<Figure> {
                Vec::new()
            }
        }
    };
}

const PRODUCTS: Tokens = Tokens::Words {
    read: |word| word.strip_suffix('*')?.parse().ok(),
    write: |clue| format!("{clue}*"),
    examples: "12*",
};

const NUMBERS: Field = Field::numbers("numbers", Site::Cells, 1, 99_999).or_blank("?");
const WALLS: Field = Field::numbers("walls", Site::Cells, 0, 4).or_blank("#");
const PEARLS: Field = Field::new("pearls", Site::Cells, Tokens::Signs(&["o", "x"]));
const ROOMS: Field = Field::plain("rooms", Site::Regions);
const COUNTS: Field = Field::numbers("counts", Site::Rooms("rooms"), 0, 99).optional();
const TOP: Field = Field::numbers("top", Site::Columns, 0, 99).optional();
const LEFT: Field = Field::numbers("left", Site::Rows, 0, 99).optional();
const FILL: Field = Field::plain("fill_all", Site::Switch).optional();

genre!(Every, "every-field", Layer::Digits, &[
    Field::new("givens", Site::Cells, Tokens::Digits).optional(),
    Field::numbers("box", Site::Whole(2), 1, 9).optional(),
    Field::numbers("stars", Site::Whole(1), 1, 20).optional(),
    ROOMS.optional(),
    Field::plain("cages", Site::Cages).optional(),
    Field::new("products", Site::Rooms("cages"), PRODUCTS).optional(),
    TOP,
    LEFT,
    Field::plain("less", Site::Pairs).optional(),
    Field::plain("paths", Site::Paths).optional(),
    FILL,
];
    const SIZES: Sizes = Sizes::SquareUpTo(9);
);

genre!(Bridges, "bridges", Layer::Bridges, &[NUMBERS, FILL];
    const LINK: Option<Link> =
        Some(Link::new(&["n"], &[(Code::NUMBERS, &[NUMBERS])]).ignoring("b"));
);

genre!(Walls, "walls", Layer::Shading, &[WALLS];
    const LINK: Option<Link> = Some(Link::new(&["w"], &[(Code::UP_TO_FOUR, &[WALLS])]));
);

genre!(Pearls, "pearls", Layer::Lines, &[PEARLS];
    const LINK: Option<Link> = Some(Link::new(&["p"], &[(Code::CIRCLES, &[PEARLS])]));
);

genre!(Rooms, "rooms", Layer::Regions, &[ROOMS, COUNTS, TOP, LEFT];
    const LINK: Option<Link> = Some(Link::new(&["r"], &[
        (Code::BORDERS, &[ROOMS]),
        (Code::NUMBERS, &[COUNTS]),
        (Code::NUMBERS_IF_ANY, &[TOP, LEFT]),
    ]));
);

#[track_caller]
fn read<G: Genre>(text: &str) -> Pencil<G> {
    text.parse()
        .unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// Holds each text to the line, the column and a part of the sentence of its error.
#[track_caller]
fn assert_refused<G: Genre>(cases: &[(&str, (usize, usize), &str)]) {
    for &(text, place, part) in cases {
        let error = text.parse::<Pencil<G>>().expect_err(text);
        let found = error.place().map(|place| (place.line, place.column));
        assert_eq!(found, Some(place), "{text}\n{error}");
        assert!(error.message().contains(part), "{text}\n{error}");
    }
}

#[track_caller]
fn assert_round_trips<G: Genre>(puzzle: &Pencil<G>) {
    for format in [&["jsonl"], Pencil::<G>::FORMATS].concat() {
        assert_eq!(
            &read::<G>(&puzzle.write(format).unwrap()),
            puzzle,
            "{format}"
        );
    }
}
