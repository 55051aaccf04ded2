//! Chains, rated by their kind and their length as in Sudoku Explainer.
//!
//! A supposition that leads to a contradiction is false. What follows from every candidate of a
//! cell, or from every place of a digit in a house, is true. In a cycle either all the odd facts
//! hold or all the even ones fail, so each pair of rivals on it has one true candidate, and their
//! other rivals are false.

use super::board::{Board, bits, count, sign, signs};
use super::step::{Argument, Candidate, Link, Step};
use super::technique::{Rated, Technique};
use super::trail::{Fact, Links, Node, Tracer, Trail};
use tokeru_core::{Limit, Meter, message};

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

const BIVALUE: Links = Links {
    houses: false,
    ..PLAIN
};

/// The most facts that a step may have for each tenth that is added to its rating.
const LENGTHS: [usize; 16] = [
    6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770,
];

fn rate(base: Rated, length: usize) -> Rated {
    let surcharge = LENGTHS.partition_point(|&most| most < length);
    Rated {
        tenths: base.tenths + surcharge as u8,
        ..base
    }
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
        reason: impl FnOnce() -> Argument,
    ) {
        let board = self.board;
        let mut cells = Vec::new();
        for &(trail, at) in ways {
            cells.extend(trail.facts_to(at).map(Fact::cell));
        }
        if cells.len() >= self.length {
            return;
        }
        self.length = cells.len();
        let rated = rate(technique.plain(), cells.len());
        let candidate = Candidate::at(result.cell(), result.digit());
        self.step = if result.is_true() {
            Some(board.placement(rated, candidate, cells, reason))
        } else {
            board.removal(rated, vec![candidate], cells, reason)
        };
    }

    fn offer_clash(&mut self, technique: Technique, trail: &Trail) {
        let Some(clash) = trail.clash else { return };
        let board = self.board;
        let start = trail.nodes[0].fact;
        let ends = clash.into_iter().filter(|&at| at != 0);
        let depths = ends.clone().map(|at| usize::from(trail.nodes[at].depth));
        if depths.sum::<usize>() < self.length {
            let ways = Vec::from_iter(ends.clone().map(|at| (trail, at)));
            let reason = || {
                let mut chain = trail.links(ends, board);
                let fact = trail.nodes[clash[1]].fact;
                let cell = board.shape.name(fact.cell());
                let text = message!("link-clash", cell, digit = sign(fact.digit()));
                chain.push(Link::new(text, [fact.cell()]));
                let idea = message!("contradiction", start = start.words(board));
                Argument::new(board.look_at_cells([start.cell()]), idea).following(chain)
            };
            self.offer(technique, start.opposite(), &ways, reason);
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
    let mut tracer = Tracer::new(board);
    let mut best = Shortest::new(board);
    for start in suppositions(board) {
        let trail = tracer.follow(start, links, best.length - 1, meter)?;
        best.offer_clash(technique, trail);
    }
    Ok(best.step)
}

/// The candidates that are rivals of both facts' candidates.
fn rivals_of_both(board: &Board, a: Fact, b: Fact) -> Vec<Candidate> {
    if a.cell() == b.cell() {
        board.among([a.cell()], !(1 << a.digit() | 1 << b.digit()))
    } else {
        board.seeing([a.cell(), b.cell()].into_iter(), a.digit())
    }
}

/// Whether a fact makes the start of its trail false.
fn closes(board: &Board, fact: Fact, start: Fact) -> bool {
    if !fact.is_true() {
        false
    } else if fact.digit() == start.digit() {
        board.shape.sees(fact.cell(), start.cell())
    } else {
        fact.cell() == start.cell()
    }
}

/// The step of the cycle that runs along a trail to a fact, and from there back to its start.
fn cycle_step(board: &Board, rated: Rated, trail: &Trail, at: usize) -> Option<Step> {
    let start = trail.nodes[0].fact;
    let facts = Vec::from_iter(trail.facts_to(at).chain([start]));
    let mut gone = Vec::new();
    for pair in facts[1..].chunks(2) {
        gone.append(&mut rivals_of_both(board, pair[0], pair[1]));
    }
    gone.sort_unstable();
    gone.dedup();
    let reason = || {
        let mut chain = trail.links([at], board);
        chain.push(start.link(&[trail.nodes[at].fact], board));
        chain.push(Link::new(message!("link-cycle"), []));
        let idea = message!("cycle", start = start.words(board));
        Argument::new(board.look_at_cells([start.cell()]), idea).following(chain)
    };
    board.removal(rated, gone, facts.iter().map(|fact| fact.cell()), reason)
}

/// The easiest cycle. One on a single digit, or through cells of two candidates only, is easier
/// than a mixed one.
pub(super) fn cycle(board: &Board, meter: &mut Meter) -> Result<Option<Step>, Limit> {
    let mut tracer = Tracer::new(board);
    let mut best: Option<Step> = None;
    for (links, surcharge) in [(ONE_DIGIT, 0), (BIVALUE, 0), (PLAIN, 5)] {
        let base = Technique::Cycle.plus(surcharge);
        for start in suppositions(board).filter(|fact| !fact.is_true()) {
            // Only a cycle that is short enough to be rated lower is of use.
            let depth = match &best {
                Some(best) if best.tenths <= base.tenths => break,
                Some(best) => LENGTHS[usize::from(best.tenths - base.tenths - 1)],
                None => usize::MAX,
            };
            let trail = tracer.follow(start, links, depth, meter)?;
            for (at, &Node { fact, depth, .. }) in trail.nodes.iter().enumerate() {
                if depth < 4 || !closes(board, fact, start) {
                    continue;
                }
                let rated = rate(base, depth.into());
                if rated.beats(&best)
                    && let Some(step) = cycle_step(board, rated, trail, at)
                {
                    best = Some(step);
                }
            }
        }
    }
    Ok(best)
}

/// For one fact: in how many cases it holds, and the sum of its depths, which no proof of it can
/// undercut.
#[derive(Clone, Copy, Default)]
struct Agreement {
    cases: u8,
    depths: u32,
}

/// The way to a result in each of some cases.
fn case_by_case(board: &Board, result: Fact, ways: &[(&Trail, usize)]) -> Vec<Link> {
    let mut chain = Vec::new();
    for (index, &(trail, at)) in ways.iter().enumerate() {
        let mut links = trail.links([at], board);
        let fact = trail.nodes[0].fact.words(board);
        links[0].text = message!("link-case", number = index + 1, fact);
        chain.append(&mut links);
    }
    let text = message!("link-every-case", fact = result.words(board));
    chain.push(Link::new(text, [result.cell()]));
    chain
}

/// The shortest proof by cases. The dynamic techniques also look for contradictions.
pub(super) fn cases(
    board: &Board,
    technique: Technique,
    meter: &mut Meter,
) -> Result<Option<Step>, Limit> {
    let shape = board.shape;
    let dynamic = technique >= Technique::DynamicChain;
    let links = Links {
        dynamic,
        patterns: technique == Technique::DynamicChainPlus,
        ..PLAIN
    };
    let mut tracer = Tracer::new(board);
    let mut best = Shortest::new(board);
    let mut trails = vec![Trail::default(); board.marks.len() * shape.side];
    let mut bytes = 0;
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
    let mut agreements = vec![Agreement::default(); board.marks.len() << 6];
    // Offers each fact that holds in every case. `opening` says what the cases are.
    let mut join = |technique: Technique, cases: Vec<&Trail>, opening: &dyn Fn() -> Argument| {
        let nodes = || cases.iter().flat_map(|trail| &trail.nodes);
        for &Node { fact, depth, .. } in nodes() {
            let agreement = &mut agreements[fact.index()];
            agreement.cases += 1;
            agreement.depths += u32::from(depth);
            let is_agreed = usize::from(agreement.cases) == cases.len();
            if is_agreed && (agreement.depths as usize) < best.length {
                let ways = cases
                    .iter()
                    .filter_map(|&trail| Some((trail, trail.position(fact)?)));
                let ways = Vec::from_iter(ways);
                best.offer(technique, fact, &ways, || {
                    opening().following(case_by_case(board, fact, &ways))
                });
            }
        }
        for node in nodes() {
            agreements[node.fact.index()] = Agreement::default();
        }
        meter.poll()
    };
    let trail = |cell: usize, digit: usize| &trails[cell * shape.side + digit];
    for cell in (0..board.marks.len()).filter(|&cell| count(board.marks[cell]) > 1) {
        let cases = bits(board.marks[cell]).map(|digit| trail(cell, digit));
        let opening = || {
            let idea = message!("cell-cases", digits = signs(board.marks[cell]));
            Argument::new(board.look_at_cells([cell]), idea)
        };
        join(technique, cases.collect(), &opening)?;
    }
    let by_places = if dynamic {
        technique
    } else {
        Technique::RegionChains
    };
    for house in shape.scan() {
        for digit in bits(board.lacking[house]) {
            let cases = board.holders(house, digit).map(|cell| trail(cell, digit));
            let opening = || {
                let cells = shape.names(board.holders(house, digit));
                let idea = message!("house-cases", digit = sign(digit), cells);
                Argument::new(board.look_at_house(house), idea)
            };
            join(by_places, cases.collect(), &opening)?;
        }
    }
    Ok(best.step)
}
