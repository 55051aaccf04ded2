//! The languages that Tokeru speaks.

use std::cell::Cell;
use std::fmt;
use std::str::FromStr;

/// A language for sentences. Keys, numbers and the words that programs match on have none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Japanese.
    Japanese,
}

thread_local! {
    // Serde has no way to hand a value to the `Serialize` of a field.
    static SERIALISING: Cell<Language> = const { Cell::new(Language::English) };
}

/// Puts the earlier language back, even after a panic.
struct Restore(Language);

impl Drop for Restore {
    fn drop(&mut self) {
        SERIALISING.set(self.0);
    }
}

impl Language {
    /// Every language.
    pub const ALL: &[Language] = &[Language::English, Language::Japanese];

    /// `en` or `ja`.
    pub fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Japanese => "ja",
        }
    }

    /// Runs `work`, in which serde writes every [`Message`](crate::Message) in this language.
    /// Anywhere else it writes English.
    pub fn serialising<T>(self, work: impl FnOnce() -> T) -> T {
        let _restore = Restore(SERIALISING.replace(self));
        work()
    }

    pub(crate) fn being_serialised() -> Self {
        SERIALISING.get()
    }
}

/// The error for a language that Tokeru does not speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownLanguage;

impl fmt::Display for UnknownLanguage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the languages are en and ja")
    }
}

impl std::error::Error for UnknownLanguage {}

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// Reads a code such as `ja`, or a locale such as `ja-JP` or `ja_JP.UTF-8`.
    fn from_str(locale: &str) -> Result<Self, UnknownLanguage> {
        let code = locale.split(['-', '_', '.', '@']).next().unwrap_or(locale);
        let mut all = Self::ALL.iter().copied();
        all.find(|language| language.code().eq_ignore_ascii_case(code))
            .ok_or(UnknownLanguage)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_names_its_language() {
        assert_eq!("ja_JP.UTF-8".parse(), Ok(Language::Japanese));
        assert_eq!("EN-gb".parse(), Ok(Language::English));
        assert_eq!("jam".parse::<Language>(), Err(UnknownLanguage));
    }

    #[test]
    fn a_language_lasts_only_for_its_work() {
        let inside = Language::Japanese.serialising(Language::being_serialised);
        assert_eq!(inside, Language::Japanese);
        assert_eq!(Language::being_serialised(), Language::English);
    }
}
