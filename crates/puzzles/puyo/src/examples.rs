//! Puzzles to start from.

use crate::reduction::Reduction;
use tokeru_core::{Entry, Message, message};

const FIRST: &str = "\
Pairs: RG
Goal: chain=2
G.....
GG....
RRR...";

const THREE_LINKS: &str = "\
Pairs: YG GG
Goal: chain=3
....Y.
....Y.
...OR.
O..RG.
O..RRY";

const CLEAR: &str = "\
Pairs: GB GG GB
Goal: clear
....B.
....BO
....GB
....BG
....BG
OO..GB";

const FIVE_LINKS: &str = "\
Pairs: RY GY GR
Goal: chain=5
.....B
.....B
.....R
.....R
.....R
.....G
....YG
.O..YB
.RR.RB";

pub(crate) fn all() -> Vec<(Message, String)> {
    let reduced = Reduction::new(&[2, 3, 2, 2, 3, 2])
        .and_then(|reduction| Entry::new(reduction.puzzle().clone()).write("jsonl"))
        .expect("these numbers are an instance of 3-PARTITION");
    vec![
        (message!("example-first"), FIRST.to_owned()),
        (message!("example-three-links"), THREE_LINKS.to_owned()),
        (message!("example-clear"), CLEAR.to_owned()),
        (message!("example-five-links"), FIVE_LINKS.to_owned()),
        (message!("example-reduction"), reduced),
    ]
}
