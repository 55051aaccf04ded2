//! `make KIND LEVEL COUNT [SIZE [SYMMETRY]]` prints new puzzles as records, and on standard error
//! the median and the longest time that one took.

use std::error::Error;
use tokeru_core::{Budget, Generate, Puzzle, Spec};
use tokeru_pencil::Pencil;
use tokeru_pencil::make::Make;

mod clock;

type Maker = fn(&Spec, u64) -> Result<(), Box<dyn Error>>;

fn make<G: Make>(spec: &Spec, count: u64) -> Result<(), Box<dyn Error>> {
    let order = Pencil::<G>::plans(spec)?.remove(0);
    let mut times = Vec::new();
    for unit in 0..count {
        let start = clock::cpu_time();
        let made = Pencil::<G>::generate(&order, 1, unit, &Budget::unlimited())?;
        times.push(clock::cpu_time() - start);
        print!("{}", made.puzzle.write("jsonl")?);
    }
    times.sort_unstable();
    if let Some(longest) = times.last() {
        eprintln!(
            "median {:.3?}, longest {longest:.3?}",
            times[times.len() / 2]
        );
    }
    Ok(())
}

const fn entry<G: Make>() -> (&'static str, Maker) {
    (G::KIND, make::<G>)
}

macro_rules! makers {
    ($($module:ident::$genre:ident,)*) => {
        const MAKERS: &[(&str, Maker)] = &[$(entry::<tokeru_genres::$module::$genre>(),)*];
    };
}

tokeru_genres::with_genres!(makers);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [kind, level, count, rest @ ..] = &arguments[..] else {
        return Err("make KIND LEVEL COUNT [SIZE [SYMMETRY]]".into());
    };
    let mut spec = Spec::default().with_level(level.parse()?);
    if let Some((width, height)) = rest.first().and_then(|size| size.split_once('x')) {
        spec = spec.with_size(width.parse()?, height.parse()?);
    }
    spec.symmetry = rest.get(1).map(|name| name.parse()).transpose()?;
    let known = MAKERS.iter().find(|(name, _)| name == kind);
    known.ok_or("no such genre")?.1(&spec, count.parse()?)
}
