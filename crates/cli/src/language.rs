//! The one language in which this process speaks.
//!
//! It is not passed around, because value parsers, the cache's progress bar and outside bots speak
//! from places that no argument reaches.

use std::sync::{LazyLock, PoisonError, RwLock};
use tokeru_core::{Language, Message};

static CHOSEN: RwLock<Option<Language>> = RwLock::new(None);

static OF_LOCALE: LazyLock<Language> = LazyLock::new(|| {
    let locale = sys_locale::get_locale().unwrap_or_default();
    locale.parse().unwrap_or_default()
});

/// Overrides the locale.
pub fn choose(language: Language) {
    *CHOSEN.write().unwrap_or_else(PoisonError::into_inner) = Some(language);
}

pub fn current() -> Language {
    let chosen = *CHOSEN.read().unwrap_or_else(PoisonError::into_inner);
    chosen.unwrap_or_else(|| *OF_LOCALE)
}

/// A message in the current language.
pub fn text(message: impl Into<Message>) -> String {
    message.into().text(current())
}

/// The language that `--lang` names in a command line that cannot be parsed.
pub fn named_in(arguments: &[String]) -> Option<Language> {
    let mut arguments = arguments.iter();
    while let Some(argument) = arguments.next() {
        if argument == "--lang" {
            return arguments.next()?.parse().ok();
        }
        if let Some(code) = argument.strip_prefix("--lang=") {
            return code.parse().ok();
        }
    }
    None
}
