//! The places where bridges may stand.

use tokeru_pencil::Model;
use tokeru_pencil::model::Lit;

/// Two islands that see each other, and whether they have any bridge and a double one.
#[derive(Clone, Copy)]
pub struct Span {
    pub ends: [usize; 2],
    pub any: Lit,
    pub double: Lit,
}

impl Span {
    pub fn new(model: &mut Model, ends: [usize; 2]) -> Self {
        let any = model.variable();
        let double = model.variable();
        model.defining(|model| model.implies(&[double], any));
        Self { ends, any, double }
    }

    /// Whether it has so many bridges, which are 3 at most.
    pub fn at_least(self, bridges: u32) -> Lit {
        [Lit::TRUE, self.any, self.double, Lit::FALSE][bridges as usize]
    }
}

/// Every way to share out so many bridges among some spans.
pub fn sharings(spans: &[Span], total: u32) -> impl Iterator<Item = [u32; 4]> + use<> {
    let shares = |code| [1, 3, 9, 27].map(|weight| code / weight % 3);
    let all = (0..3_u32.pow(spans.len() as u32)).map(shares);
    all.filter(move |shares| shares.iter().sum::<u32>() == total)
}
