//! The plans and strategies of the feature-space searches, in the order in which they join.

use super::features::Burden;
use super::fess::Strategy;
use super::plan::Style;

const LAYERED: Style = Style {
    share: 50,
    is_layered: true,
    uses_up_starts: true,
};
const STRICT: Style = Style {
    is_layered: false,
    ..LAYERED
};
const NEAREST: Style = Style {
    share: 1,
    ..LAYERED
};
const AMPLE: Style = Style {
    uses_up_starts: false,
    ..STRICT
};
const PLAIN: Strategy = Strategy {
    minds_strays: true,
    burden: Burden::Doors,
    sorts_by_burden: false,
    is_lenient: false,
    is_greedy: false,
    is_systematic: false,
};

pub(super) const MEMBERS: [(Style, Strategy); 7] = [
    (LAYERED, PLAIN),
    (
        STRICT,
        Strategy {
            minds_strays: false,
            burden: Burden::Distance,
            sorts_by_burden: true,
            is_lenient: true,
            is_greedy: true,
            ..PLAIN
        },
    ),
    (
        NEAREST,
        Strategy {
            burden: Burden::Distance,
            is_greedy: true,
            ..PLAIN
        },
    ),
    (
        AMPLE,
        Strategy {
            burden: Burden::Conflicts,
            sorts_by_burden: true,
            is_lenient: true,
            is_greedy: true,
            ..PLAIN
        },
    ),
    (
        NEAREST,
        Strategy {
            sorts_by_burden: true,
            is_greedy: true,
            ..PLAIN
        },
    ),
    (
        NEAREST,
        Strategy {
            burden: Burden::Conflicts,
            sorts_by_burden: true,
            is_lenient: true,
            ..PLAIN
        },
    ),
    (
        LAYERED,
        Strategy {
            minds_strays: false,
            is_systematic: true,
            ..PLAIN
        },
    ),
];
