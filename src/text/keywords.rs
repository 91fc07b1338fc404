//! Choices as the text files spell them, in no language.

use serde::Serialize;

/// The name of an enum's variant, such as `high-contrast`.
pub fn word_for(choice: impl Serialize) -> String {
    serde_json::to_string(&choice).unwrap_or_default().replace('"', "")
}

/// The error lists the words that there are.
pub fn choice_for<T: Serialize + Copy>(word: &str, choices: &[T]) -> Result<T, String> {
    let found = choices.iter().copied().find(|choice| word_for(choice) == word);
    found.ok_or_else(|| Vec::from_iter(choices.iter().map(word_for)).join(", "))
}
