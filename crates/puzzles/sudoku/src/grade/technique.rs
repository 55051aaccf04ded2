//! The techniques and their ratings.

use std::fmt;
use tokeru_core::{Level, Message, message};

macro_rules! techniques {
    ($($variant:ident $name:literal $tenths:literal $text:literal,)*) => {
        /// A way of reasoning, easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $text] $variant,)*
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
    LastDigit "last-digit" 10 "A house has one empty cell.",
    HiddenSingle "hidden-single" 12 "A digit has one place in a box (1.2) or a line (1.5).",
    DirectPointing "direct-pointing" 17 "Pointing that leaves a hidden single.",
    DirectClaiming "direct-claiming" 19 "Claiming that leaves a hidden single.",
    DirectHiddenPair "direct-hidden-pair" 20 "A hidden pair that leaves a hidden single.",
    NakedSingle "naked-single" 23 "A cell has one candidate.",
    DirectHiddenTriple "direct-hidden-triple" 25 "A hidden triple that leaves a hidden single.",
    Pointing "pointing" 26 "A box has a digit on one line only.",
    Claiming "claiming" 28 "A line has a digit in one box only.",
    NakedPair "naked-pair" 30 "Two cells of a house have two candidates between them.",
    XWing "x-wing" 32 "Two lines have a digit on two crossing lines only.",
    HiddenPair "hidden-pair" 34 "Two digits have two places in a house.",
    NakedTriple "naked-triple" 36 "Three cells of a house have three candidates between them.",
    Swordfish "swordfish" 38 "Three lines have a digit on three crossing lines only.",
    HiddenTriple "hidden-triple" 40 "Three digits have three places in a house.",
    TurbotFish "turbot-fish" 40 "Two strong links on a digit: a skyscraper, a kite, an empty rectangle and their kin.",
    XyWing "xy-wing" 42 "A cell with two candidates forces one digit into one of two others.",
    XyzWing "xyz-wing" 44 "An XY-wing whose pivot may hold the digit too.",
    UniqueRectangle "unique-rectangle" 45 "Four cells must not be left with two digits that could swap.",
    UniqueLoop "unique-loop" 46 "A loop of six or more cells must not be left with two digits that could swap.",
    NakedQuad "naked-quad" 50 "Four cells of a house have four candidates between them.",
    Jellyfish "jellyfish" 52 "Four lines have a digit on four crossing lines only.",
    HiddenQuad "hidden-quad" 54 "Four digits have four places in a house.",
    ThreeLinks "three-strong-links" 54 "Three strong links on a digit.",
    WxyzWing "wxyz-wing" 55 "A wing of four cells.",
    Bug "bug" 56 "The grid must not be left with every candidate twice in each house: a bivalue universal grave.",
    VwxyzWing "vwxyz-wing" 62 "A wing of five cells.",
    Cycle "cycle" 65 "A closed chain, which holds in one of two ways.",
    UvwxyzWing "uvwxyz-wing" 66 "A wing of six cells.",
    XChain "x-chain" 66 "A chain on one digit that refutes its own start.",
    ForcingChain "forcing-chain" 70 "A chain on several digits that refutes its own start.",
    Nishio "nishio" 75 "A supposition about one digit leaves it no way to fill the grid.",
    CellChains "cell-forcing-chains" 80 "Every candidate of a cell leads to the same result.",
    RegionChains "region-forcing-chains" 80 "Every place of a digit in a house leads to the same result.",
    DynamicChain "dynamic-chain" 85 "Chains whose links may rest on what the chain has already shown.",
    DynamicChainPlus "dynamic-chain-plus" 90 "Dynamic chains that also use pointing, claiming and pairs.",
    Trial "trial" 95 "The last resort: a search with suppositions inside suppositions.",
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
