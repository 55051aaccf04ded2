//! The only list of puzzles.

use crate::Kind;
#[allow(unused_imports, reason = "a build may have no puzzle")]
use crate::verbs::Verbs;
use std::sync::LazyLock;
use tokeru_core::{InputError, part, unsupported};

/// Each line has a puzzle's feature, its module and its crate, and then its type with its verbs.
macro_rules! catalog {
    ($($feature:literal, $module:ident = $source:ident, $puzzle:ident: $verbs:expr;)*) => {
        /// The puzzles' crates, under the names that the facade gives them.
        pub mod puzzles {
            $(
                #[cfg(feature = $feature)]
                #[doc(inline)]
                pub use $source as $module;
            )*

            #[cfg(feature = "genres")]
            #[doc(inline)]
            pub use tokeru_genres as genres;
        }

        $(
            #[cfg(feature = $feature)]
            pub(crate) mod $module {
                use super::*;
                part!(pub(super) WHOLE: Kind = Kind::new::<$source::$puzzle>(&$verbs));
                part!(
                    /// The kind in a module that writes no certificates.
                    pub(crate) KIND: Kind =
                        Kind::new::<$source::$puzzle>(&$verbs.without_certifier())
                );
            }
        )*

        fn puzzles() -> Vec<Option<Kind>> {
            vec![$(
                #[cfg(feature = $feature)]
                $module::WHOLE.if_linked().or($module::KIND.if_linked()),
            )*]
        }

        /// Lets the kinds that a module has so far write certificates.
        #[allow(dead_code, reason = "a build may have no modules")]
        pub(crate) fn link_certifiers() {
            $(
                #[cfg(feature = $feature)]
                if $module::KIND.if_linked().is_some() {
                    $module::WHOLE.link();
                }
            )*
        }
    };
}

// Where two kinds fit a text equally well, the earlier is taken.
catalog! {
    "tokeru-sudoku", sudoku = tokeru_sudoku, Sudoku: Verbs::fill_in();
    "tokeru-slitherlink", slitherlink = tokeru_slitherlink, Slitherlink:
        Verbs::fill_in().assists();
    "tokeru-cryptarithm", cryptarithm = tokeru_cryptarithm, Cryptarithm: Verbs::fill_in();
    "tokeru-klondike", klondike = tokeru_klondike, Klondike:
        Verbs::common().certifies().moves();
    "tokeru-nonogram", nonogram = tokeru_nonogram, Nonogram:
        Verbs::fill_in().warns(tokeru_nonogram::Nonogram::warnings);
    "tokeru-puyo", puyo = tokeru_puyo, Puyo:
        with_bot(Verbs::common().counts().certifies().moves());
    "puyo-versus", puyo_versus = tokeru_puyo_versus, Replay: Verbs::new().shows();
    "tokeru-queens", queens = tokeru_queens, Queens: Verbs::fill_in();
    "tokeru-sliding", sliding = tokeru_sliding, Sliding: Verbs::common().certifies().moves();
    "tokeru-sokoban", sokoban = tokeru_sokoban, Sokoban: Verbs::common().certifies().moves();
}

/// The pencil genres have one list, in their own crate, and the same verbs.
macro_rules! genres {
    ($($module:ident::$genre:ident,)*) => {
        part!(pub(crate) GENRES: &[Kind] = &[$(
            Kind::new::<tokeru_pencil::Pencil<tokeru_genres::$module::$genre>>(
                &Verbs::fill_in().assists(),
            ),
        )*]);
    };
}

#[cfg(feature = "genres")]
tokeru_genres::with_genres!(genres);
#[cfg(not(feature = "genres"))]
genres!();

static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    let mut kinds = Vec::from_iter(puzzles().into_iter().flatten());
    kinds.extend(GENRES.if_linked().unwrap_or_default());
    kinds
});

/// A Puyo field without a goal gets its hints from a bot, where there is one.
#[cfg(feature = "tokeru-puyo")]
const fn with_bot(verbs: Verbs<tokeru_puyo::Puyo>) -> Verbs<tokeru_puyo::Puyo> {
    cfg_select! {
        feature = "puyo-versus" => verbs
            .hints_by(tokeru_puyo_versus::hint)
            .guides_by(|sitting, budget| sitting.guided_by(tokeru_puyo_versus::guide, budget)),
        _ => verbs,
    }
}

impl Kind {
    /// The kinds that this build has.
    pub fn all() -> &'static [Kind] {
        &KINDS
    }

    /// The kind with this name.
    pub fn named(name: &str) -> Result<Kind, InputError> {
        let found = KINDS
            .iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| {
            unsupported!("unknown-kind", name = format!("{name:?}"), known = known())
        })
    }
}

fn known() -> String {
    Vec::from_iter(KINDS.iter().map(|kind| kind.name())).join(", ")
}
