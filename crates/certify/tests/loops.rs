//! The rule of connectivity, and the formulas of the genres of loops and of shading.

use serde_json::{Value, json};
use tokeru_certify::{Draft, Proof, count, prove};
use tokeru_core::{Budget, CertifyOptions, Rng};
use tokeru_verify::fill_in::{self, connected::Connected};
use tokeru_verify::formula::{Formula, Known, Lit, Rule};
use tokeru_verify::{Claim, Limits, Reader, Refusal, verify};

const UNKNOWNS: usize = 7;

/// Small random puzzles. Under `expect` each has the number of solutions that `tokeru count` finds.
const PUZZLES: &str = include_str!("loops.jsonl");

/// A graph whose parts share literals and their negations, with parallel edges and loops.
fn random_graph(random: &mut Rng) -> Connected {
    let literal = |random: &mut Rng| Lit::of(random.below(UNKNOWNS + 1)).is(random.chance(0.8));
    let nodes = 1 + random.below(7);
    let mut graph = Connected::new((0..nodes).map(|_| literal(random)).collect());
    for _ in 0..random.below(3 * nodes) {
        let ends = [(); 2].map(|()| random.below(nodes));
        let is_plain = random.chance(0.4);
        let edge = if is_plain { Lit::TRUE } else { literal(random) };
        graph.join(ends[0], ends[1], edge);
    }
    graph
}

/// The unknowns in `mask` have the values in `bits`.
fn known(bits: usize, mask: usize) -> Known {
    let places = (0..UNKNOWNS).filter(|place| mask >> place & 1 == 1);
    let truths = places.map(|place| Lit::of(place + 1).is(bits >> place & 1 == 1));
    Known::new(UNKNOWNS + 1, truths.chain([Lit::TRUE]))
}

/// Whether every way to part the nodes that are there in two has an edge across it.
fn has_no_cut(graph: &Connected, values: &Known) -> bool {
    let nodes = || (0..graph.nodes.len()).filter(|&node| values.is_true(graph.nodes[node]));
    let all: usize = nodes().map(|node| 1 << node).sum();
    (1..all).filter(|side| side & !all == 0).all(|side| {
        let leaves =
            |&(to, edge): &(usize, Lit)| values.is_true(edge) && (all ^ side) >> to & 1 == 1;
        nodes().any(|node| side >> node & 1 == 1 && graph.edges[node].iter().any(leaves))
    })
}

#[test]
fn the_rule_and_its_propagator_agree_with_brute_force() {
    let mut broken = 0;
    for seed in 0..400 {
        let mut random = Rng::new(seed, 0);
        let graph = random_graph(&mut random);
        let mut solutions = Vec::new();
        for bits in 0..1 << UNKNOWNS {
            let values = known(bits, usize::MAX);
            assert_eq!(graph.holds(&values), has_no_cut(&graph, &values), "{seed}");
            if graph.holds(&values) {
                solutions.push(bits);
            }
        }
        for _ in 0..300 {
            let [bits, mask] = [(); 2].map(|()| random.below(1 << UNKNOWNS));
            let length = [2, 2, 2, 0, 1, 3][random.below(6)];
            let witness = Vec::from_iter((0..length).map(|_| random.below(graph.nodes.len() + 1)));
            if graph.is_broken(&known(bits, mask), &witness) {
                broken += 1;
                assert!(
                    solutions.iter().all(|own| (own ^ bits) & mask != 0),
                    "{seed}"
                );
            }
        }
        let mut formula = Formula::new(Limits::none());
        for _ in 0..UNKNOWNS {
            formula.unknown();
        }
        formula.rule(graph);
        assert_eq!(count(&formula, usize::MAX), solutions.len(), "{seed}");
    }
    assert!(broken > 300, "{broken}");
}

fn solutions(puzzle: &Value) -> usize {
    let formula = fill_in::formula(puzzle, &Limits::none()).unwrap();
    count(&formula, usize::MAX)
}

#[test]
fn a_board_without_clues_has_every_loop() {
    // The numbers of cycles in square grids are sequence A140517 of the OEIS.
    for (side, loops) in [(1, 1), (2, 13), (3, 213), (4, 9349)] {
        let puzzle = json!({"kind": "slitherlink", "clues": vec![".".repeat(side); side]});
        assert_eq!(solutions(&puzzle), loops);
    }
}

#[test]
fn small_puzzles_have_their_counts_and_their_certificates_verify() {
    for line in PUZZLES.lines() {
        let puzzle: Value = serde_json::from_str(line).unwrap();
        let found = solutions(&puzzle);
        assert_eq!(puzzle["expect"], found, "{line}");
        let claim = [Claim::Unsolvable, Claim::Unique, Claim::Ambiguous][found.min(2)];
        let mut draft = Draft::new(puzzle["kind"].as_str().unwrap(), None);
        let options = CertifyOptions::default();
        let proof = prove(
            &puzzle,
            options,
            &Budget::unlimited(),
            &mut draft.transcript(),
        );
        assert_eq!(proof, Proof::Of(claim), "{line}");
        let file = draft.finish(claim).unwrap();
        let verified = verify(&puzzle, &mut Reader::new(&file[..], Limits::none()));
        assert_eq!(verified.unwrap().claim, claim, "{line}");
    }
}

#[test]
fn a_bad_record_is_refused_at_its_key() {
    for (kind, key, value) in [
        ("masyu", "pearls", json!(["x"])),
        ("yajilin", "arrows", json!(["1→"])),
        ("yajilin", "arrows", json!([">"])),
        ("hashi", "islands", json!(["-1"])),
        ("hitori", "numbers", json!(["1 2"])),
        ("heyawake", "numbers", json!([1, 1])),
        ("lits", "regions", json!([[5]])),
        ("akari", "walls", json!(["?"])),
        ("tents", "rows", json!(["many"])),
        ("star-battle", "stars", json!(null)),
        ("shikaku", "areas", json!(["99999999999"])),
    ] {
        let puzzle = json!({"kind": kind, "size": 1, key: value});
        let refusal = fill_in::formula(&puzzle, &Limits::none()).err();
        assert_eq!(refusal, Some(Refusal::Puzzle(key)), "{puzzle}");
    }
    for rows in [json!([]), json!(["5"]), json!(["..", "."]), json!(["é"])] {
        let puzzle = json!({"kind": "slitherlink", "clues": rows});
        let refusal = fill_in::formula(&puzzle, &Limits::none()).err();
        assert_eq!(refusal, Some(Refusal::Puzzle("clues")), "{puzzle}");
    }
}
