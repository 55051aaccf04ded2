//! A finished page.

/// One page or picture, as SVG.
#[derive(Clone, Debug)]
pub struct Page {
    pub(crate) svg: String,
}
