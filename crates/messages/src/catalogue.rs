//! One crate's sentences in each language.

use crate::{Language, flagless};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use std::panic::RefUnwindSafe;
use std::sync::OnceLock;

/// The sentences of one crate. A language is parsed when its first sentence is wanted.
pub struct Catalogue {
    english: Translation,
    japanese: Translation,
}

// A bundle is not changed after it is built, apart from its cache of plural rules.
impl RefUnwindSafe for Catalogue {}

struct Translation {
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Translation {
    const fn new(source: &'static str) -> Self {
        Self {
            source,
            bundle: OnceLock::new(),
        }
    }

    fn parse(&self, language: Language) -> FluentBundle<FluentResource> {
        // A test holds every catalogue free of errors.
        let resource =
            FluentResource::try_new(self.source.to_owned()).unwrap_or_else(|(partial, _)| partial);
        let locale = language.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Fluent would wrap each argument in invisible marks for right-to-left text.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        bundle
    }
}

impl Catalogue {
    /// A catalogue from its two Fluent files.
    pub const fn new(english: &'static str, japanese: &'static str) -> Self {
        Self {
            english: Translation::new(english),
            japanese: Translation::new(japanese),
        }
    }

    /// Appends a sentence to `text`. An unknown id stands for itself.
    pub(crate) fn write(
        &self,
        text: &mut String,
        language: Language,
        id: &str,
        arguments: &FluentArgs,
    ) {
        let translation = match language {
            Language::English => &self.english,
            Language::Japanese => &self.japanese,
        };
        let bundle = translation
            .bundle
            .get_or_init(|| translation.parse(language));
        let pattern =
            bundle
                .get_message(id)
                .and_then(|message| match message.get_attribute("flagless") {
                    Some(attribute) if flagless::is_wanted() => Some(attribute.value()),
                    _ => message.value(),
                });
        let Some(pattern) = pattern else {
            debug_assert!(false, "no message {id:?} in {language:?}");
            return text.push_str(id);
        };
        let mut errors = Vec::new();
        // Writing to a string cannot fail.
        let _ = bundle.write_pattern(text, pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    }
}
