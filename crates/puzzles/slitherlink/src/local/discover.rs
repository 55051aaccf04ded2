//! Finds local rules by enumeration, after Herting's "A rule-based approach to the puzzle of
//! Slither Link". The build script runs this.
//!
//! For a window of cells, list every way to colour it and the ring around it inside and outside.
//! Whatever holds in all the colourings that fit some clues and some edges is a rule. Only rules
//! that do not follow from the puzzle's own constraints and from simpler rules are kept.
//!
//! Colourings that close a loop inside the window are left out, so the rules hold for loops larger
//! than 2 × 2 cells.

use super::rule::{Facts, NO_CLUE, Rule, each, fact};

/// The windows that are enumerated, each with the most premises that its rules may have.
const PLAN: [((usize, usize), usize); 3] = [((1, 1), 3), ((1, 2), 2), ((2, 2), 2)];

const CROSSES: Facts = 0x5555_5555_5555_5555;

/// The rules, simplest first, one for each class of rotations and reflections.
pub fn discover() -> Vec<Rule> {
    let mut found: Vec<Rule> = Vec::new();
    for (size, most_premises) in PLAN {
        let window = Window::new(size);
        for clues in window.clue_sets() {
            let fits = |facts: &Facts| {
                window
                    .clue_sites(clues)
                    .all(|(site, lines)| lines_in(facts & site) == lines)
            };
            let patterns: Vec<Facts> = window.patterns.iter().copied().filter(fits).collect();
            let mut known = window.placements(&found, clues);
            let mut fresh = Vec::new();
            for premises in 0..=most_premises {
                implications(&patterns, 0, 0, premises, &mut |given, implied| {
                    let then = implied & !window.closure(clues, given, &known);
                    if then != 0 {
                        let rule = Rule {
                            window: size,
                            clues,
                            given,
                            then,
                        };
                        known.extend(window.placements(&[rule], clues));
                        fresh.push(rule);
                    }
                });
            }
            // A rule found early may follow from rules found after it.
            for index in (0..fresh.len()).rev() {
                let rule = fresh.remove(index);
                let others = [
                    window.placements(&found, clues),
                    window.placements(&fresh, clues),
                ]
                .concat();
                if rule.then & !window.closure(clues, rule.given, &others) != 0 {
                    fresh.insert(index, rule);
                }
            }
            found.extend(fresh);
        }
    }
    found
}

/// Calls `visit` with every consistent way to add `more` premises to `given`, and all that then
/// holds.
fn implications(
    patterns: &[Facts],
    given: Facts,
    first_bit: u32,
    more: usize,
    visit: &mut dyn FnMut(Facts, Facts),
) {
    let (always, ever) = patterns.iter().fold((!0, 0), |(always, ever), pattern| {
        (always & pattern, ever | pattern)
    });
    if more == 0 && !patterns.is_empty() && always != given {
        visit(given, always);
    }
    for bit in (first_bit..64).filter(|bit| more > 0 && (ever & !always) >> bit & 1 == 1) {
        let narrowed: Vec<Facts> = patterns
            .iter()
            .copied()
            .filter(|pattern| pattern >> bit & 1 == 1)
            .collect();
        implications(&narrowed, given | 1 << bit, bit + 1, more - 1, visit);
    }
}

/// The rule in each of its distinct orientations.
pub fn orientations(rule: Rule) -> Vec<Rule> {
    let (rows, columns) = rule.window;
    let turn = |turn: u8| {
        let place = |row: usize, column: usize| {
            let row = if turn & 1 == 0 {
                row
            } else {
                2 * rows + 2 - row
            };
            let column = if turn & 2 == 0 {
                column
            } else {
                2 * columns + 2 - column
            };
            if turn & 4 == 0 {
                (row, column)
            } else {
                (column, row)
            }
        };
        let facts = |facts| {
            each(facts)
                .map(|(r, c, line)| (place(r, c), line))
                .map(|((r, c), line)| fact(r, c, line))
                .sum()
        };
        let mut clues = [NO_CLUE; 4];
        for cell in (0..4).filter(|&cell| rule.clues[cell] != NO_CLUE) {
            let (row, column) = place(2 + cell / 2 * 2, 2 + cell % 2 * 2);
            clues[row - 2 + (column - 2) / 2] = rule.clues[cell];
        }
        let window = if turn & 4 == 0 {
            (rows, columns)
        } else {
            (columns, rows)
        };
        Rule {
            window,
            clues,
            given: facts(rule.given),
            then: facts(rule.then),
        }
    };
    let mut all: Vec<Rule> = (0..8).map(turn).collect();
    all.sort();
    all.dedup();
    all
}

/// Whether every clue that `needed` names stands in `clues`.
pub fn covers(clues: [u8; 4], needed: [u8; 4]) -> bool {
    clues
        .iter()
        .zip(needed)
        .all(|(&clue, needed)| needed == NO_CLUE || needed == clue)
}

fn lines_in(facts: Facts) -> u32 {
    (facts & !CROSSES).count_ones()
}

/// Both facts for each of the four edges around a dot or a cell.
fn site(row: usize, column: usize) -> Facts {
    let around = [
        (row - 1, column),
        (row + 1, column),
        (row, column - 1),
        (row, column + 1),
    ];
    around
        .iter()
        .map(|&(r, c)| fact(r, c, false) | fact(r, c, true))
        .sum()
}

struct Window {
    size: (usize, usize),
    dots: Vec<Facts>,
    /// The lines of each loop that fits in the window.
    loops: Vec<Facts>,
    /// The edges of each colouring.
    patterns: Vec<Facts>,
}

impl Window {
    fn new((rows, columns): (usize, usize)) -> Self {
        let dots: Vec<Facts> = (0..=rows)
            .flat_map(|r| (0..=columns).map(move |c| site(2 * r + 1, 2 * c + 1)))
            .collect();
        let edges = dots.iter().fold(0, |all, dot| all | dot) & CROSSES;
        let across = columns + 2;
        let boundary = |colouring: u32| -> Facts {
            let colour =
                |row: usize, column: usize| colouring >> (row / 2 * across + column / 2) & 1;
            each(edges)
                .map(|(r, c, _)| fact(r, c, colour(r, c) != colour(r + r % 2, c + c % 2)))
                .sum()
        };
        let no_crossing = |facts: &Facts| dots.iter().all(|dot| lines_in(facts & dot) <= 2);
        let inner: u32 = (1..=rows)
            .flat_map(|r| (1..=columns).map(move |c| 1 << (r * across + c)))
            .sum();
        // Swapping the colours changes no edge, so the last cell stays outside.
        let colourings = 0..1u32 << ((rows + 2) * across - 1);
        let islands = colourings
            .clone()
            .skip(1)
            .filter(|colouring| colouring & !inner == 0);
        let loops: Vec<Facts> = islands
            .map(boundary)
            .filter(no_crossing)
            .map(|facts| facts & !CROSSES)
            .collect();
        let no_loop = |facts: &Facts| loops.iter().all(|lines| lines & !facts != 0);
        let patterns = colourings
            .map(boundary)
            .filter(no_crossing)
            .filter(no_loop)
            .collect();
        Self {
            size: (rows, columns),
            dots,
            loops,
            patterns,
        }
    }

    /// The ways to put clues from 0 to 3 in the window, up to symmetry, fewest clues first.
    fn clue_sets(&self) -> Vec<[u8; 4]> {
        let inside = |cell: usize| cell / 2 < self.size.0 && cell % 2 < self.size.1;
        let digit =
            |code: usize, cell: usize| [0, 1, 2, 3, NO_CLUE][code / 5usize.pow(cell as u32) % 5];
        let is_first = |&clues: &[u8; 4]| {
            orientations(Rule {
                window: self.size,
                clues,
                given: 0,
                then: 0,
            })[0]
                .clues
                == clues
        };
        let mut sets: Vec<[u8; 4]> = (0..625)
            .map(|code| std::array::from_fn(|cell| digit(code, cell)))
            .filter(|clues: &[u8; 4]| {
                *clues != [NO_CLUE; 4] && (0..4).all(|cell| inside(cell) || clues[cell] == NO_CLUE)
            })
            .filter(is_first)
            .collect();
        sets.sort_by_key(|clues| {
            (
                clues.iter().filter(|&&clue| clue != NO_CLUE).count(),
                *clues,
            )
        });
        sets
    }

    fn clue_sites(&self, clues: [u8; 4]) -> impl Iterator<Item = (Facts, u32)> {
        let cells = (0..4).filter(move |&cell| clues[cell] != NO_CLUE);
        cells.map(move |cell| {
            (
                site(2 + cell / 2 * 2, 2 + cell % 2 * 2),
                u32::from(clues[cell]),
            )
        })
    }

    /// The premises and conclusions of `rules` in every orientation and place where they fit these
    /// clues.
    fn placements(&self, rules: &[Rule], clues: [u8; 4]) -> Vec<(Facts, Facts)> {
        let mut placed = Vec::new();
        for rule in rules.iter().flat_map(|&rule| orientations(rule)) {
            for (down, right) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let seen = std::array::from_fn(|cell| {
                    *clues.get(cell + 2 * down + right).unwrap_or(&NO_CLUE)
                });
                if rule.window.0 + down <= self.size.0
                    && rule.window.1 + right <= self.size.1
                    && covers(seen, rule.clues)
                {
                    let shift = 16 * right + 2 * down;
                    placed.push((rule.given << shift, rule.then << shift));
                }
            }
        }
        placed
    }

    /// All that follows from `facts` by the puzzle's own constraints and by `rules`.
    fn closure(&self, clues: [u8; 4], mut facts: Facts, rules: &[(Facts, Facts)]) -> Facts {
        loop {
            let before = facts;
            let dots = self.dots.iter().map(|&dot| (dot, [0, 2]));
            for (site, allowed) in dots.chain(
                self.clue_sites(clues)
                    .map(|(site, lines)| (site, [lines, lines])),
            ) {
                let open = site & CROSSES & !(facts | facts >> 1);
                let least = lines_in(facts & site);
                let most = lines_in(facts & site) + open.count_ones();
                let possible = || {
                    allowed
                        .iter()
                        .filter(|lines| (least..=most).contains(lines))
                };
                if possible().all(|&lines| lines == least) {
                    facts |= open;
                } else if possible().all(|&lines| lines == most) {
                    facts |= open << 1;
                }
            }
            let drawn = facts;
            for lines in &self.loops {
                let missing = lines & !drawn;
                if missing.count_ones() == 1 {
                    facts |= missing >> 1;
                }
            }
            for (given, then) in rules {
                if given & !facts == 0 {
                    facts |= then;
                }
            }
            if facts == before {
                return facts;
            }
        }
    }
}
