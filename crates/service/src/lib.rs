//! Every verb for every kind of puzzle. The command line and the server are shells around it.
//!
//! It has no file, socket, process or clock of its own: input comes as bytes, time and threads come
//! with the budget, and results are typed until [`present`] makes a report of them.

mod any;
mod batch;
#[cfg(all(feature = "pictures", feature = "routes"))]
#[doc(hidden)]
pub mod book;
#[cfg(feature = "routes")]
#[doc(hidden)]
pub mod calls;
pub mod catalog;
#[cfg(feature = "certificates")]
mod certificates;
mod compare;
mod convert;
mod ids;
pub mod input;
#[cfg(feature = "routes")]
mod keys;
mod kind;
#[cfg(feature = "routes")]
mod kind_options;
#[cfg(feature = "routes")]
#[doc(hidden)]
pub mod modules;
#[cfg(feature = "pictures")]
pub mod pictures;
pub mod present;
pub mod quantities;
#[cfg(feature = "routes")]
mod request;
mod results;
#[cfg(feature = "routes")]
mod routes;
mod schema;
mod session;
pub mod surveys;
mod verbs;

pub use any::AnyPuzzle;
pub use batch::{Batch, Round, Shortfall};
#[cfg(feature = "certificates")]
pub use certificates::{Certificates, Certified, Verification};
pub use compare::{Comparison, Trial};
pub use convert::Converted;
pub use kind::Kind;
pub use results::{Counted, SolveOptions, Solved};
#[cfg(feature = "routes")]
#[doc(hidden)]
pub use routes::Allowance;
#[cfg(feature = "routes")]
pub use routes::Route;
pub use schema::schema;
pub use session::Session;

tokeru_core::catalogue!();
