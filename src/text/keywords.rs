//! Choices as the text files spell them, in no language.

use std::fmt;

use serde::Serialize;
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};

/// The name of an enum's variant, such as `high-contrast`.
pub fn word_for(choice: impl Serialize) -> String {
    serde_json::to_string(&choice).unwrap_or_default().replace('"', "")
}

/// The error lists the words that there are.
pub fn choice_for<T: DeserializeOwned>(word: &str) -> Result<T, String> {
    T::deserialize(StrDeserializer::new(word)).map_err(|Choices(words)| words)
}

#[derive(Debug)]
struct Choices(String);

impl de::Error for Choices {
    fn custom<T: fmt::Display>(message: T) -> Choices {
        Choices(message.to_string())
    }

    fn unknown_variant(_: &str, words: &'static [&'static str]) -> Choices {
        Choices(words.join(", "))
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Choices {}
