//! The flags that follow from the options that puzzles declare. Kinds that share a key share a
//! flag.

use crate::values;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};
use serde_json::Value;
use std::ffi::OsString;
use std::marker::PhantomData;
use std::sync::LazyLock;
use tokeru_core::{PuzzleOption, Takes};
use tokeru_service::Kind;

/// One key, with every kind that has it.
pub struct Flag {
    /// Its id in clap, which tells the flags of reading from those of generating.
    id: String,
    long: String,
    key: &'static str,
    takes: Takes,
    owners: Vec<(Kind, &'static PuzzleOption)>,
}

static READING: LazyLock<Vec<Flag>> = LazyLock::new(|| gather("read", Kind::read_options));

static GENERATING: LazyLock<Vec<Flag>> = LazyLock::new(|| {
    let mut flags = gather("generate", |kind| {
        kind.generate_options().unwrap_or_default()
    });
    // These two are the command's own.
    flags.retain(|flag| !["seed", "level"].contains(&flag.key));
    flags
});

fn gather(purpose: &str, options_of: fn(Kind) -> &'static [PuzzleOption]) -> Vec<Flag> {
    let mut flags: Vec<Flag> = Vec::new();
    for &kind in Kind::all() {
        for option in options_of(kind) {
            match flags.iter_mut().find(|flag| flag.key == option.key) {
                Some(flag) => flag.share_with(kind, option),
                None => flags.push(Flag {
                    id: format!("{purpose}:{}", option.key),
                    long: option.flag(),
                    key: option.key,
                    takes: option.takes,
                    owners: vec![(kind, option)],
                }),
            }
        }
    }
    flags
}

impl Flag {
    fn share_with(&mut self, kind: Kind, option: &'static PuzzleOption) {
        // Where kinds take different words, each judges the text for itself.
        if self.takes != option.takes {
            self.takes = Takes::Text;
        }
        self.owners.push((kind, option));
    }

    fn names_a_file(&self) -> bool {
        matches!(self.takes, Takes::File | Takes::Picture | Takes::Puzzle)
    }

    /// The flag without its help, which would cost every run the loading of every catalogue.
    fn argument(&'static self) -> Arg {
        let aliases = self.owners.iter().filter_map(|(_, option)| option.alias);
        let mut aliases = Vec::from_iter(aliases);
        aliases.dedup();
        let argument = Arg::new(self.id.as_str())
            .long(self.long.as_str())
            .aliases(aliases)
            .help_heading("Options of the puzzles");
        match self.takes {
            Takes::Number => argument
                .value_name("N")
                .value_parser(values::whole.map(Value::from)),
            Takes::Share => argument
                .value_name("SHARE")
                .value_parser(values::share.map(Value::from)),
            Takes::Size => {
                let pair = |(width, height): (usize, usize)| Value::from([width, height]);
                argument
                    .value_name("WxH")
                    .value_parser(values::size.map(pair))
            }
            Takes::Choice(words) => {
                let word = |given: String| Value::from(given.to_ascii_lowercase());
                let parser = PossibleValuesParser::new(words).map(word);
                argument
                    .value_name("WORD")
                    .ignore_case(true)
                    .value_parser(parser)
            }
            Takes::Switch(_) => argument.action(ArgAction::SetTrue),
            Takes::File | Takes::Picture => argument
                .value_name("FILE")
                .value_parser(value_parser!(OsString)),
            Takes::Puzzle => argument
                .value_name("INPUT")
                .value_parser(value_parser!(OsString)),
            _ => {
                let parser = clap::builder::StringValueParser::new().map(Value::from);
                argument.value_name("TEXT").value_parser(parser)
            }
        }
    }

    /// A line for each meaning, after the kinds for which it holds.
    fn help(&self) -> String {
        let mut meanings: Vec<(Vec<&str>, String)> = Vec::new();
        for (kind, option) in &self.owners {
            let help = option.help().to_string();
            match meanings.iter_mut().find(|(_, known)| *known == help) {
                Some((kinds, _)) => kinds.push(kind.name()),
                None => meanings.push((vec![kind.name()], help)),
            }
        }
        let lines = meanings
            .iter()
            .map(|(kinds, help)| format!("{}: {help}", kinds.join(", ")));
        Vec::from_iter(lines).join("\n")
    }

    fn given(&self, matches: &ArgMatches) -> Option<Given> {
        match self.takes {
            Takes::Switch(value) => matches
                .get_flag(&self.id)
                .then_some(Given::Value(value.into())),
            Takes::File => matches.get_one(&self.id).cloned().map(Given::File),
            Takes::Picture => matches.get_one(&self.id).cloned().map(Given::Picture),
            Takes::Puzzle => matches.get_one(&self.id).cloned().map(Given::Puzzle),
            _ => matches.get_one(&self.id).cloned().map(Given::Value),
        }
    }
}

/// What a flag was given: a value, or the name of an input that is yet to be read.
pub enum Given {
    Value(Value),
    File(OsString),
    Picture(OsString),
    Puzzle(OsString),
}

/// What a set of options is for.
pub trait Purpose {
    fn flags() -> &'static [Flag];
}

pub enum ForReading {}

impl Purpose for ForReading {
    fn flags() -> &'static [Flag] {
        &READING
    }
}

pub enum ForGenerating {}

impl Purpose for ForGenerating {
    fn flags() -> &'static [Flag] {
        &GENERATING
    }
}

/// The options that a command line gives, by their keys.
pub struct Options<P> {
    pub given: Vec<(&'static str, Given)>,
    purpose: PhantomData<P>,
}

impl<P: Purpose> Args for Options<P> {
    fn augment_args(command: Command) -> Command {
        command.args(P::flags().iter().map(Flag::argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<P: Purpose> FromArgMatches for Options<P> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |flag: &Flag| Some((flag.key, flag.given(matches)?));
        Ok(Self {
            given: P::flags().iter().filter_map(given).collect(),
            purpose: PhantomData,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn flag_of(argument: &Arg) -> Option<&'static Flag> {
    let mut all = READING.iter().chain(GENERATING.iter());
    all.find(|flag| flag.id == argument.get_id().as_str())
}

/// Whether an argument is a puzzle's option whose value names a file that is read.
pub fn names_a_file(argument: &Arg) -> bool {
    flag_of(argument).is_some_and(Flag::names_a_file)
}

/// Gives the puzzles' flags their help, in a command and all below it.
pub fn with_help(command: Command) -> Command {
    let described = |argument: Arg| match flag_of(&argument) {
        Some(flag) => argument.help(flag.help()),
        None => argument,
    };
    command.mut_args(described).mut_subcommands(with_help)
}
