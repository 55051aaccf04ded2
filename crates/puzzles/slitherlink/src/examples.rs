//! Puzzles to start from.

use tokeru_core::{Message, message};

const FIRST: &str = "0.0 2.1 3.1";
const EASY: &str = ".32..3. 213...3 1.1.32. .0...2. .33.3.2 1...222 .2..32.";
const MEDIUM: &str = ".32.23.... .3..2.3111 12.2222.3. 23........ .1.23..1.. \
                      ..2..13.2. ........01 .1.0222.12 1011.2..2. ....23.12.";
const HARD: &str = "3...22.1..23.2. 2.2.222..0...2. 2.0..33..13.21. 23..1.....1.22. \
                    ....2.2.1.321.. 3231.31.2.112.2 .......1......1 .1..23...33..3. \
                    3......3....... 3.222.2.32.2232 ..131.2.2.2.... .20.1.....3..11 \
                    .21.32..12..1.3 .2...2..321.1.1 .1.11..1.22...3";

pub(crate) fn all() -> Vec<(Message, String)> {
    let grid = |rows: &str| rows.replace(' ', "\n");
    vec![
        (message!("example-first"), grid(FIRST)),
        (message!("example-easy"), grid(EASY)),
        (message!("example-medium"), grid(MEDIUM)),
        (message!("example-hard"), grid(HARD)),
    ]
}
