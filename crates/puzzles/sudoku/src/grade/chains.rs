//! Chains, rated by their kind and their length as in Sudoku Explainer.
//!
//! A supposition that leads to a contradiction is false. What follows from every candidate of a cell, or from every
//! place of a digit in a house, is true. In a cycle either all the odd facts hold or all the even ones fail, so each
//! pair of rivals on it has one true candidate, and their other rivals are false.

use super::board::{Board, bits, count, sign};
use super::trail::{Fact, Links, Node, Tracer, Trail};
use super::{Candidate, Step, Technique};
use tokeru_core::{Limit, Meter};

const PLAIN: Links = Links {
    cells: true,
    houses: true,
    dynamic: false,
    patterns: false,
};
const ONE_DIGIT: Links = Links {
    cells: false,
    ..PLAIN
};

/// The most facts that a step may have for each tenth that is added to its rating.
const LENGTHS: [usize; 16] = [
    6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770,
];

fn rate((technique, base): (Technique, u8), length: usize) -> (Technique, u8) {
    (
        technique,
        base + LENGTHS.partition_point(|&most| most < length) as u8,
    )
}

fn suppositions(board: &Board) -> impl Iterator<Item = Fact> {
    let of = |cell: usize| bits(board.marks[cell]).map(move |digit| Fact::new(cell, digit, true));
    (0..board.marks.len())
        .flat_map(of)
        .flat_map(|fact| [fact, fact.opposite()])
}

/// The shortest step so far.
struct Shortest<'a> {
    board: &'a Board,
    length: usize,
    step: Option<Step>,
}

impl<'a> Shortest<'a> {
    fn new(board: &'a Board) -> Self {
        Self {
            board,
            length: usize::MAX,
            step: None,
        }
    }

    /// Offers the proof of `result` that consists of the ways to some facts.
    fn offer(
        &mut self,
        technique: Technique,
        result: Fact,
        ways: &[(&Trail, usize)],
        opening: impl Fn() -> String,
    ) {
        let board = self.board;
        let facts = |&(trail, at): &(&Trail, usize)| {
            Vec::from_iter(
                trail
                    .support(at)
                    .into_iter()
                    .map(|at| trail.nodes[at].fact.cell()),
            )
        };
        let cells = Vec::from_iter(ways.iter().flat_map(facts));
        if cells.len() >= self.length {
            return;
        }
        let reason = || {
            ways.iter().fold(opening(), |text, way| {
                format!("{text}\n{}", way.0.words(way.1, board))
            })
        };
        let (rated, cell, digit) = (
            rate(technique.plain(), cells.len()),
            result.cell(),
            result.digit(),
        );
        self.length = cells.len();
        self.step = match result.is_true() {
            true => Some(board.placement(rated, (cell, digit), cells, reason)),
            false => board.removal(rated, vec![Candidate::at(cell, digit)], cells, reason),
        };
    }

    fn offer_clash(&mut self, technique: Technique, trail: &Trail) {
        let Some(clash) = trail.clash else { return };
        let (board, start) = (self.board, trail.nodes[0].fact);
        let ways = Vec::from_iter(
            clash
                .into_iter()
                .filter(|&at| at != 0)
                .map(|at| (trail, at)),
        );
        if ways
            .iter()
            .map(|way| usize::from(trail.nodes[way.1].depth))
            .sum::<usize>()
            < self.length
        {
            let opening = || format!("supposing {} leads to a contradiction:", start.words(board));
            self.offer(technique, start.opposite(), &ways, opening);
        }
    }
}

/// The shortest X-chain, forcing chain or Nishio.
pub(super) fn refutation(
    board: &Board,
    technique: Technique,
    meter: &mut Meter,
) -> Result<Option<Step>, Limit> {
    let links = Links {
        cells: technique == Technique::ForcingChain,
        dynamic: technique == Technique::Nishio,
        ..PLAIN
    };
    let (mut tracer, mut best) = (Tracer::new(board), Shortest::new(board));
    for start in suppositions(board) {
        best.offer_clash(
            technique,
            tracer.follow(start, links, best.length - 1, meter)?,
        );
    }
    Ok(best.step)
}

/// The candidates that are rivals of both facts' candidates.
fn rivals_of_both(board: &Board, a: Fact, b: Fact) -> Vec<Candidate> {
    match a.cell() == b.cell() {
        true => board.among([a.cell()], !(1 << a.digit() | 1 << b.digit())),
        false => board.seeing([a.cell(), b.cell()].into_iter(), a.digit()),
    }
}

/// The easiest cycle. One on a single digit, or through cells of two candidates only, is easier than a mixed one.
pub(super) fn cycle(board: &Board, meter: &mut Meter) -> Result<Option<Step>, Limit> {
    let (mut tracer, mut best) = (Tracer::new(board), None::<Step>);
    for (links, surcharge) in [
        (ONE_DIGIT, 0),
        (
            Links {
                houses: false,
                ..PLAIN
            },
            0,
        ),
        (PLAIN, 5),
    ] {
        let base = Technique::Cycle.plus(surcharge);
        for start in suppositions(board).filter(|fact| !fact.is_true()) {
            let depth = match best
                .as_ref()
                .map(|best| best.tenths.checked_sub(base.1 + 1))
            {
                Some(None) => break,
                Some(Some(spare)) => LENGTHS[usize::from(spare)],
                None => usize::MAX,
            };
            let trail = tracer.follow(start, links, depth, meter)?;
            for (at, &Node { fact, depth, .. }) in trail.nodes.iter().enumerate() {
                let closes = match fact.digit() == start.digit() {
                    true => board.shape.sees(fact.cell(), start.cell()),
                    false => fact.cell() == start.cell(),
                };
                let rated = rate(base, depth.into());
                if !fact.is_true()
                    || !closes
                    || depth < 4
                    || best.as_ref().is_some_and(|best| best.tenths <= rated.1)
                {
                    continue;
                }
                let facts = Vec::from_iter(
                    trail
                        .support(at)
                        .into_iter()
                        .map(|at| trail.nodes[at].fact)
                        .chain([start]),
                );
                let mut gone = Vec::from_iter(
                    facts[1..]
                        .chunks(2)
                        .flat_map(|pair| rivals_of_both(board, pair[0], pair[1])),
                );
                gone.sort_unstable();
                gone.dedup();
                let reason = || {
                    let (way, start) = (trail.words(at, board), start.words(board));
                    format!(
                        "this cycle holds either as written or wholly reversed:\n{way} → {start}"
                    )
                };
                best = board
                    .removal(rated, gone, facts.iter().map(|fact| fact.cell()), reason)
                    .or(best);
            }
        }
    }
    Ok(best)
}

/// The shortest proof by cases. The dynamic techniques also look for contradictions.
pub(super) fn cases(
    board: &Board,
    technique: Technique,
    meter: &mut Meter,
) -> Result<Option<Step>, Limit> {
    let (shape, dynamic) = (board.shape, technique >= Technique::DynamicChain);
    let links = Links {
        dynamic,
        patterns: technique == Technique::DynamicChainPlus,
        ..PLAIN
    };
    let (mut tracer, mut best) = (Tracer::new(board), Shortest::new(board));
    let (mut trails, mut bytes) = (vec![Trail::default(); board.marks.len() * shape.side], 0);
    for start in suppositions(board).filter(|fact| dynamic || fact.is_true()) {
        let trail = tracer.follow(start, links, best.length, meter)?;
        if dynamic {
            best.offer_clash(technique, trail);
        }
        if start.is_true() {
            bytes += size_of_val(&trail.nodes[..]);
            meter.hold(bytes)?;
            trails[start.cell() * shape.side + start.digit()] = trail.clone();
        }
    }
    // For each fact: in how many cases it holds, and the sum of its depths, which no proof of it can undercut.
    let mut tally = vec![(0u8, 0u32); board.marks.len() << 6];
    let mut join = |technique: Technique, cases: Vec<&Trail>, subject: &dyn Fn() -> String| {
        let nodes = || cases.iter().flat_map(|trail| &trail.nodes);
        for node in nodes() {
            let (held, depths) = &mut tally[node.fact.index()];
            (*held, *depths) = (*held + 1, *depths + u32::from(node.depth));
            if usize::from(*held) == cases.len() && (*depths as usize) < best.length {
                let position =
                    |trail: &Trail| trail.nodes.iter().position(|other| other.fact == node.fact);
                let ways = Vec::from_iter(
                    cases
                        .iter()
                        .filter_map(|&trail| Some((trail, position(trail)?))),
                );
                best.offer(technique, node.fact, &ways, || {
                    format!("{} gives {}:", subject(), node.fact.words(board))
                });
            }
        }
        nodes().for_each(|node| tally[node.fact.index()] = (0, 0));
        meter.poll()
    };
    let trail = |cell: usize, digit: usize| &trails[cell * shape.side + digit];
    for cell in (0..board.marks.len()).filter(|&cell| count(board.marks[cell]) > 1) {
        let cases = bits(board.marks[cell])
            .map(|digit| trail(cell, digit))
            .collect();
        join(technique, cases, &|| {
            format!("every candidate of {}", shape.boxes.name(cell))
        })?;
    }
    for (house, digit) in shape
        .scan()
        .flat_map(|house| bits(board.lacking[house]).map(move |digit| (house, digit)))
    {
        let cases = board
            .holders(house, digit)
            .map(|cell| trail(cell, digit))
            .collect();
        let subject = || format!("every place of {} in {}", sign(digit), shape.houses[house]);
        join(
            if dynamic {
                technique
            } else {
                Technique::RegionChains
            },
            cases,
            &subject,
        )?;
    }
    Ok(best.step)
}
