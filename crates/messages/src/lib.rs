//! Sentences as ids with arguments, which become English or Japanese only when they are shown.
//!
//! A crate keeps its sentences in `messages/en.ftl` and `messages/ja.ftl`, in the syntax of
//! [Fluent](https://projectfluent.org). It calls [`catalogue!`] once at its root, and [`message!`]
//! wherever it has something to say.

mod catalogue;
mod flagless;
mod language;
mod message;

pub use catalogue::Catalogue;
pub use language::{Language, UnknownLanguage};
pub use message::Message;

/// Declares the calling crate's catalogue. It stands at the root of the crate.
#[macro_export]
macro_rules! catalogue {
    () => {
        static CATALOGUE: $crate::Catalogue = $crate::Catalogue::new(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/messages/en.ftl")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/messages/ja.ftl")),
        );
    };
}

/// A message of the calling crate's catalogue: `message!("too-wide", width, most = 30)`.
///
/// An argument is a whole number, a text or another message.
#[macro_export]
#[allow(
    clippy::crate_in_macro_def,
    reason = "each crate has its own catalogue"
)]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new(
            &crate::CATALOGUE,
            $id,
            vec![$((stringify!($name), $crate::message!(@argument $name $($value)?))),*],
        )
    };
    (@argument $name:ident) => {
        Into::<$crate::Message>::into($name)
    };
    (@argument $name:ident $value:expr) => {
        Into::<$crate::Message>::into($value)
    };
}
