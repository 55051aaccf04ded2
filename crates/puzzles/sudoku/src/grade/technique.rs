//! The techniques and their ratings.

use std::fmt;
use tokeru_core::{Level, Message, message};

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident $name:literal $tenths:literal,)*) => {
        /// A way of reasoning, easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Technique] = &[$(Technique::$variant),*];

            /// Its name in records.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            pub(crate) fn tenths(self) -> u8 {
                [$($tenths),*][self as usize]
            }
        }
    };
}

techniques! {
    /// A house has one empty cell.
    LastDigit "last-digit" 10,
    /// A digit has one place in a box (1.2) or a line (1.5).
    HiddenSingle "hidden-single" 12,
    /// Pointing that leaves a hidden single.
    DirectPointing "direct-pointing" 17,
    /// Claiming that leaves a hidden single.
    DirectClaiming "direct-claiming" 19,
    /// A hidden pair that leaves a hidden single.
    DirectHiddenPair "direct-hidden-pair" 20,
    /// A cell has one candidate.
    NakedSingle "naked-single" 23,
    /// A hidden triple that leaves a hidden single.
    DirectHiddenTriple "direct-hidden-triple" 25,
    /// A box has a digit on one line only.
    Pointing "pointing" 26,
    /// A line has a digit in one box only.
    Claiming "claiming" 28,
    /// Two cells of a house have two candidates between them.
    NakedPair "naked-pair" 30,
    /// Two lines have a digit on two crossing lines only.
    XWing "x-wing" 32,
    /// Two digits have two places in a house.
    HiddenPair "hidden-pair" 34,
    /// Three cells of a house have three candidates between them.
    NakedTriple "naked-triple" 36,
    /// Three lines have a digit on three crossing lines only.
    Swordfish "swordfish" 38,
    /// Three digits have three places in a house.
    HiddenTriple "hidden-triple" 40,
    /// Two strong links on a digit: a skyscraper, a kite, an empty rectangle and their kin.
    TurbotFish "turbot-fish" 40,
    /// A cell with two candidates forces one digit into one of two others.
    XyWing "xy-wing" 42,
    /// An XY-wing whose pivot may hold the digit too.
    XyzWing "xyz-wing" 44,
    /// Four cells must not be left with two digits that could swap.
    UniqueRectangle "unique-rectangle" 45,
    /// A loop of six or more cells must not be left with two digits that could swap.
    UniqueLoop "unique-loop" 46,
    /// Four cells of a house have four candidates between them.
    NakedQuad "naked-quad" 50,
    /// Four lines have a digit on four crossing lines only.
    Jellyfish "jellyfish" 52,
    /// Four digits have four places in a house.
    HiddenQuad "hidden-quad" 54,
    /// Three strong links on a digit.
    ThreeLinks "three-strong-links" 54,
    /// A wing of four cells.
    WxyzWing "wxyz-wing" 55,
    /// The grid must not be left with every candidate twice in each house: a bivalue universal
    /// grave.
    Bug "bug" 56,
    /// A wing of five cells.
    VwxyzWing "vwxyz-wing" 62,
    /// A closed chain, which holds in one of two ways.
    Cycle "cycle" 65,
    /// A wing of six cells.
    UvwxyzWing "uvwxyz-wing" 66,
    /// A chain on one digit that refutes its own start.
    XChain "x-chain" 66,
    /// A chain on several digits that refutes its own start.
    ForcingChain "forcing-chain" 70,
    /// A supposition about one digit leaves it no way to fill the grid.
    Nishio "nishio" 75,
    /// Every candidate of a cell leads to the same result.
    CellChains "cell-forcing-chains" 80,
    /// Every place of a digit in a house leads to the same result.
    RegionChains "region-forcing-chains" 80,
    /// Chains whose links may rest on what the chain has already shown.
    DynamicChain "dynamic-chain" 85,
    /// Dynamic chains that also use pointing, claiming and pairs.
    DynamicChainPlus "dynamic-chain-plus" 90,
    /// The last resort: a search with suppositions inside suppositions.
    Trial "trial" 95,
}

impl Technique {
    /// The rating of its simplest form, on Sudoku Explainer's scale.
    pub fn rating(self) -> f64 {
        f64::from(self.tenths()) / 10.0
    }

    /// The level of a puzzle that needs it.
    pub fn level(self) -> Level {
        match self.tenths() {
            ..=15 => Level::Easy,
            16..=29 => Level::Medium,
            30..=64 => Level::Hard,
            _ => Level::Expert,
        }
    }

    /// Whether it holds only in a puzzle with one solution.
    pub fn needs_uniqueness(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::UniqueLoop | Self::Bug)
    }

    /// Its name for people.
    pub(crate) fn message(self) -> Message {
        message!("technique", name = self.name())
    }

    /// Its simplest form.
    pub(crate) fn plain(self) -> Rated {
        self.plus(0)
    }

    /// A form that is rated so many tenths above the simplest.
    pub(crate) fn plus(self, tenths: usize) -> Rated {
        Rated {
            technique: self,
            tenths: self.tenths() + tenths as u8,
        }
    }
}

/// One form of a technique, with its rating in tenths.
#[derive(Clone, Copy)]
pub(crate) struct Rated {
    pub technique: Technique,
    pub tenths: u8,
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
