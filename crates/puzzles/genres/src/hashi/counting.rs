//! An island's bridges add up to its number.
//!
//! For each way to share out one too many, some span has less than its share, and for each way to
//! share out one too few, some span has more. Beginners know a few cases of this by sight.

use super::one_way;
use super::span::{Span, sharings};
use tokeru_core::message;
use tokeru_pencil::model::Lit;
use tokeru_pencil::{Model, Rule, Tier};

const ALL: Rule = Rule::new("needs-all", Tier::Glance, || message!("hashi-all"));
const EACH: Rule = Rule::new("one-to-each", Tier::Glance, || message!("hashi-each"));
const LAST: Rule = Rule::new("last-way", Tier::Glance, || message!("hashi-last"));
const ROOM: Rule = Rule::new("room", Tier::Reckoning, || message!("hashi-room"));
const REST: Rule = Rule::new("the-rest", Tier::Reckoning, || message!("hashi-rest"));

/// The spans of the island in a cell have so many bridges, as the `rule` of numbers says.
pub fn add_up(model: &mut Model, rule: &Rule, cell: usize, spans: &[Span], number: u32) {
    model.rule(rule, [cell]);
    if number as usize > 2 * spans.len() {
        return model.clause(&[]);
    }
    // For a 1, the cases that are known by sight are all that there are.
    let has_cases = model.is_plain() && number > 1;
    if has_cases {
        stop_when_full(model, spans, number);
        model.rule(&ALL, [cell]);
        take_all(model, spans, number);
        model.rule(&LAST, [cell]);
        take_last_way(model, spans, number);
        model.rule(&ROOM, [cell]);
    }
    for shares in sharings(spans, number + 1) {
        model.implies(&reaching(spans, shares, 0)[..spans.len()], Lit::FALSE);
    }
    let is_even = |shares: &[u32; 4]| !shares.contains(&1);
    model.rule(if number == 1 { &ALL } else { &EACH }, [cell]);
    for shares in sharings(spans, number - 1).filter(is_even) {
        model.clause(&reaching(spans, shares, 1));
    }
    model.rule(&REST, [cell]);
    for shares in sharings(spans, number - 1).filter(|shares| !is_even(shares)) {
        model.clause(&reaching(spans, shares, 1));
    }
}

/// For each span, whether it has its share and so many more. The rest of the four are false.
fn reaching(spans: &[Span], shares: [u32; 4], more: u32) -> [Lit; 4] {
    let reaches = |at: usize| spans.get(at).map(|span| span.at_least(shares[at] + more));
    std::array::from_fn(|at| reaches(at).unwrap_or(Lit::FALSE))
}

/// An island that has all its bridges takes no more.
fn stop_when_full(model: &mut Model, spans: &[Span], number: u32) {
    let mut implications = Vec::new();
    for shares in sharings(spans, number) {
        let built = &reaching(spans, shares, 0)[..spans.len()];
        for (span, share) in spans.iter().zip(shares).filter(|own| own.1 < 2) {
            implications.push((built.to_vec(), !span.at_least(share + 1)));
        }
    }
    one_way::add(model, implications);
}

/// If the spans have room for just an island's number, each has all that it has room for.
fn take_all(model: &mut Model, spans: &[Span], number: u32) {
    let mut implications = Vec::new();
    for shares in sharings(spans, number) {
        let limits = reaching(spans, shares, 1).map(|exceeds| !exceeds);
        for (span, share) in spans.iter().zip(shares).filter(|own| own.1 > 0) {
            implications.push((limits.to_vec(), span.at_least(share)));
        }
    }
    one_way::add(model, implications);
}

/// If all spans but one are settled, that one has the rest.
fn take_last_way(model: &mut Model, spans: &[Span], number: u32) {
    let mut implications = Vec::new();
    for shares in sharings(spans, number) {
        // A share of two is all that the span has room for.
        for last in (0..spans.len()).filter(|&last| shares[last] == 1) {
            let mut settled = Vec::new();
            for (at, span) in spans.iter().enumerate().filter(|own| own.0 != last) {
                settled.extend([span.at_least(shares[at]), !span.at_least(shares[at] + 1)]);
            }
            implications.push((settled, spans[last].any));
        }
    }
    one_way::add(model, implications);
}
