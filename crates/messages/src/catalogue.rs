//! The words of every message in one language.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Argument, Message, message};

/// The words of every message in one language.
pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
}

/// Why a [`Catalogue`] could not be made. It is a fault in the build, so it is written for a developer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CatalogueError(String);

impl Catalogue {
    /// Reads Fluent source. The language is a tag such as `en`, and decides the plural rules.
    pub fn new(language: &str, source: String) -> Result<Self, CatalogueError> {
        let language = language.parse().map_err(|_| CatalogueError(format!("{language} is not a language tag")))?;
        let resource = FluentResource::try_new(source).map_err(|(_, errors)| CatalogueError::listing(&errors))?;
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // The marks that isolate right-to-left arguments would show in a terminal, and end up in copied text.
        bundle.set_use_isolating(false);
        bundle.add_function("CAPITALISED", capitalised).map_err(|error| CatalogueError::listing(&[error]))?;
        bundle.add_resource(resource).map_err(|errors| CatalogueError::listing(&errors))?;
        Ok(Self { bundle })
    }

    /// The English catalogue, compiled in. The web app fetches its catalogue instead.
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| {
            Catalogue::new("en", futoshiki_locales::ENGLISH.to_owned()).expect("a test holds that the English is valid")
        });
        &ENGLISH
    }

    /// The message's words. A message that the catalogue lacks comes out as its id.
    pub fn format(&self, message: &Message) -> String {
        let Some(pattern) = self.bundle.get_message(&message.id).and_then(|entry| entry.value()) else {
            return message.id.to_string();
        };
        let arguments: FluentArgs<'_> =
            message.arguments.iter().map(|(name, argument)| (&**name, self.value_of(argument))).collect();
        // Fluent writes the name of a missing argument in its place, which says all that the errors would.
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    fn value_of<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            Argument::Number(number) => number.into(),
            Argument::Text(text) => text.into(),
            Argument::Message(message) => self.format(message).into(),
            Argument::AllOf(items) => self.list(items, |rest, last| message!("list-and", rest, last)),
            Argument::OneOf(items) => self.list(items, |rest, last| message!("list-or", rest, last)),
        }
    }

    fn list<'a>(&self, items: &'a [Argument], join_last: fn(Argument, Argument) -> Message) -> FluentValue<'a> {
        match items {
            [] => "".into(),
            [only] => self.value_of(only),
            [first, middle @ .., last] => {
                let add = |rest: Argument, item: &Argument| message!("list-comma", rest, last = item.clone()).into();
                self.format(&join_last(middle.iter().fold(first.clone(), add), last.clone())).into()
            }
        }
    }
}

/// `{ CAPITALISED($cell) }` lets a translation begin a sentence with an argument.
fn capitalised<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(text)] => {
            let mut letters = text.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into()
        }
        [other] => other.clone(),
        _ => FluentValue::Error,
    }
}

impl CatalogueError {
    fn listing(errors: &[impl ToString]) -> Self {
        Self(errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "))
    }
}

impl fmt::Display for CatalogueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for CatalogueError {}
