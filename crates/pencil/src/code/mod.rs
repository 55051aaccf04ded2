//! How a genre is written in other programs' links and ids.

/// A genre's links on puzz.link.
#[derive(Clone, Copy)]
pub struct Link;

/// A genre's ids in Simon Tatham's collection.
#[derive(Clone, Copy)]
pub struct Tatham;

/// Another program's links.
#[derive(Clone, Copy)]
pub struct Foreign;
