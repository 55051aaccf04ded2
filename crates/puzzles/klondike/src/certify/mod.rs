//! Certificates. The default engine finds the verdict. For a loss, it also tells which game is the
//! loosest that is still lost, and that game's positions are then listed.

mod closure;
mod hope;
mod outline;
mod plain;

use crate::solve::bits::Bits;
use crate::solve::game::is_narrow;
use crate::solve::is_winnable;
use crate::{Engine, Klondike, Rules, Solution, shortest};
use outline::{Outlines, Stock};
use tokeru_core::{
    Budget, Certify, CertifyOptions, InputError, Limit, Meter, Outcome, Transcript, Verdict,
    unsupported,
};

/// The nodes for finding that a game with a drawn stock is lost even with an open one.
const OPEN_TRY: u64 = 1_000_000;

impl Certify for Klondike {
    fn certify(
        &self,
        options: CertifyOptions,
        budget: &Budget,
        transcript: &mut Transcript,
    ) -> Result<Outcome<Solution>, InputError> {
        if options.optimal.is_some() {
            return Err(unsupported!("no-certificate-of-length"));
        }
        let meter = &mut Meter::start(budget);
        let outcome = match prove(self, options, meter, transcript) {
            Ok(verdict) => Outcome::new(verdict, meter.nodes(), None),
            Err(limit) => Outcome::new(Verdict::Unknown, meter.nodes(), Some(limit)),
        };
        Ok(outcome.holding(meter.peak()))
    }
}

fn prove(
    position: &Klondike,
    options: CertifyOptions,
    meter: &mut Meter,
    transcript: &mut Transcript,
) -> Result<Verdict<Solution>, Limit> {
    if let Some(win) = shortest::solution(position, Engine::Default, meter)? {
        transcript.lemmas(&[])?;
        transcript.line(format_args!("solution {win}"))?;
        return Ok(Verdict::Solved(win));
    }
    let stock = if options.rules_only {
        None
    } else {
        losing_stock(position, meter)?
    };
    let is_lost = match stock {
        None => plain::write(position, meter, transcript)?,
        Some(stock) if is_narrow(position) => write::<u64>(position, stock, meter, transcript)?,
        Some(stock) => write::<u128>(position, stock, meter, transcript)?,
    };
    assert!(is_lost, "a bug in Tokeru: it called {position:?} lost");
    Ok(Verdict::Unsolvable)
}

fn write<B: Bits + Ord>(
    position: &Klondike,
    stock: Stock,
    meter: &mut Meter,
    transcript: &mut Transcript,
) -> Result<bool, Limit> {
    closure::write(&Outlines::<B>::new(position), stock, meter, transcript)
}

/// The loosest stock with which a lost position's outline is lost too. Outlines allow partial runs,
/// so there is none if only the want of those loses the game.
fn losing_stock(position: &Klondike, meter: &mut Meter) -> Result<Option<Stock>, Limit> {
    let is_lost = |rules: Rules, meter: &mut Meter| {
        if rules == position.rules {
            return Ok(true);
        }
        let looser = Klondike {
            rules,
            ..position.clone()
        };
        Ok(!is_winnable(&looser, Engine::Default, meter)?)
    };
    let drawn = Rules {
        partial_runs: true,
        ..position.rules
    };
    let open = Rules {
        draw: 1,
        redeals: None,
        ..drawn
    };
    if drawn == open {
        Ok(is_lost(open, meter)?.then_some(Stock::Open))
    } else if meter.capped(OPEN_TRY, |meter| is_lost(open, meter))? == Some(true) {
        Ok(Some(Stock::Open))
    } else {
        Ok(is_lost(drawn, meter)?.then_some(Stock::Drawn))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Family, Format};
    use tokeru_core::Entry;
    use tokeru_verify::{Flaw, Limits, Reader, verify};

    #[test]
    fn a_broken_rule_for_safe_cards_is_caught() {
        let family = Family::new(2, 2, 4, 5, Rules::drawing(3)).unwrap();
        let mut false_losses = 0;
        for index in 0..400 {
            let deal = family.deal(1, index);
            let meter = &mut Meter::start(&Budget::unlimited());
            let mut game = Outlines::<u64>::new(&deal);
            // Every card now counts as safe.
            game.guards = [0; 104];
            let mut text = b"tokeru-certificate 1\nkind klondike\n".to_vec();
            let transcript = &mut Transcript::new(&mut text);
            if closure::write(&game, Stock::Drawn, meter, transcript).unwrap()
                && is_winnable(&deal, Engine::Default, meter).unwrap()
            {
                false_losses += 1;
                text.extend(b"claim unsolvable\n");
                let line = crate::write(&Entry::new(deal), Format::Jsonl).unwrap();
                let record = serde_json::from_str(&line).unwrap();
                let refusal = verify(&record, &mut Reader::plain(&text[..], Limits::none()));
                let flaws = [Flaw::CanBeLeft.into(), Flaw::StartMissing.into()];
                assert!(flaws.contains(&refusal.unwrap_err()));
            }
        }
        assert!(false_losses > 0);
    }
}
