//! The edges on which all solutions agree.

use super::Search;
use super::learning::Learning;
use crate::lattice::{Lit, OPEN};
use crate::local::Neighbourhood;
use crate::{Drawing, Mark, Slitherlink};
use tokeru_core::{Limit, Meter};

/// The marks that hold in every solution; `None` if there is no solution.
///
/// Each edge of a first solution is assumed to be otherwise. That either fails, which proves the edge, or gives another
/// solution, which clears every edge on which the two differ.
pub(crate) fn backbone(puzzle: &Slitherlink, meter: &mut Meter) -> Result<Option<Drawing>, Limit> {
    super::admit(puzzle, meter)?;
    let mut search = Learning::new(puzzle, Neighbourhood::TwoByTwo);
    if !search.find(None, meter)? {
        return Ok(None);
    }
    let mut forced = search.lattice().drawing();
    let lattice = search.lattice();
    let claim = |(edge, mark)| Lit::new(lattice.edge(edge), mark == Mark::Line);
    let mut claims: Vec<Lit> = forced.marks().map(claim).collect();
    search.reset();
    claims.retain(|lit| search.lattice().value[lit.at()] == OPEN);
    while let Some(&lit) = claims.last() {
        if search.find(Some(!lit), meter)? {
            let lattice = search.lattice();
            for lit in claims.extract_if(.., |lit| !lattice.holds(*lit)) {
                forced.set(lattice.edge_at(lit.at()), None);
            }
        } else {
            claims.pop();
        }
        search.reset();
    }
    Ok(Some(forced))
}
