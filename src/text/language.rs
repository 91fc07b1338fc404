//! The translations that `build.rs` compiles from `resources/languages/`.

use super::{Phrase, Value};

const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Debug)]
pub struct Language {
    /// The file's name, such as `ru`.
    pub code: &'static str,
    plurals: &'static [Plural],
    /// Key and text, sorted by key.
    texts: &'static [(&'static str, &'static str)],
}

/// The numbers that take one plural form. Those that take none use `other`.
#[derive(Debug)]
struct Plural {
    form: &'static str,
    is: &'static [u64],
    last_digit: &'static [u64],
    unless_last_two: &'static [u64],
}

impl Plural {
    fn suits(&self, count: u64) -> bool {
        self.is.contains(&count)
            || self.last_digit.contains(&(count % 10)) && !self.unless_last_two.contains(&(count % 100))
    }
}

impl Language {
    pub fn all() -> &'static [Language] {
        LANGUAGES
    }

    pub fn english() -> &'static Language {
        Language::named("en").expect("English is built in")
    }

    /// Takes a code or a locale name: `ru`, `RU`, `ru-BY`.
    pub fn named(name: &str) -> Option<&'static Language> {
        let code = name.split(['-', '_']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    pub fn of_system() -> &'static Language {
        sys_locale::get_locales().find_map(|name| Language::named(&name)).unwrap_or_else(Language::english)
    }

    /// Every key with its text.
    pub fn texts(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.texts.iter().copied()
    }

    /// The forms that a text with a count must have.
    pub fn plural_forms(&self) -> impl Iterator<Item = &'static str> {
        self.plurals.iter().map(|plural| plural.form).chain(["other"])
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let mut said = String::new();
        let mut rest = self.template(phrase).unwrap_or(phrase.key);
        while let Some((before, tail)) = rest.split_once('{')
            && let Some((name, after)) = tail.split_once('}')
        {
            said += before;
            match phrase.value(name) {
                Some(Value::Text(text)) => said += text,
                Some(Value::Phrase(inner)) => said += &self.say(inner),
                None => debug_assert!(false, "{} needs {name}", phrase.key),
            }
            rest = after;
        }
        said + rest
    }

    /// For the start of a sentence. A user's text there, such as a file's name, stays as it is.
    pub fn say_capitalised(&self, phrase: &Phrase) -> String {
        let said = self.say(phrase);
        let mut letters = said.chars();
        match letters.next().filter(|_| self.starts_with_our_words(phrase)) {
            Some(first) => first.to_uppercase().chain(letters).collect(),
            None => said,
        }
    }

    fn starts_with_our_words(&self, phrase: &Phrase) -> bool {
        let first_value = || phrase.value(self.template(phrase)?.strip_prefix('{')?.split_once('}')?.0);
        match first_value() {
            Some(Value::Text(_)) => false,
            Some(Value::Phrase(inner)) => self.starts_with_our_words(inner),
            None => true,
        }
    }

    fn template(&self, phrase: &Phrase) -> Option<&'static str> {
        self.text(phrase.key).or_else(|| {
            let Value::Text(count) = phrase.value("count")? else { return None };
            let plural = count.parse().ok().and_then(|count| self.plurals.iter().find(|p| p.suits(count)));
            self.text(&format!("{}.{}", phrase.key, plural.map_or("other", |plural| plural.form)))
        })
    }

    fn text(&self, key: &str) -> Option<&'static str> {
        let place = self.texts.binary_search_by_key(&key, |(key, _)| key).ok()?;
        Some(self.texts[place].1)
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.code == other.code
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::phrase;

    #[test]
    fn a_sentence_gets_a_capital_unless_it_starts_with_a_name() {
        let cause = phrase!("store.no-home-folder");
        let said = [cause.clone(), cause.about("my game.txt")]
            .map(|cause| Language::english().say_capitalised(&phrase!("notice.cause", cause = cause)));
        assert_eq!(said, ["There is no home folder.", "my game.txt: there is no home folder."]);
    }

    #[test]
    fn counts_pick_their_plural_form() {
        let say =
            |code, count: u32| Language::named(code).unwrap().say(&phrase!("mines.count", count = count));
        assert_eq!([1, 21].map(|count| say("en", count)), ["1 mine", "21 mines"]);
        assert_eq!(
            [1, 3, 11, 21, 112].map(|count| say("ru-RU", count)),
            ["1 мина", "3 мины", "11 мин", "21 мина", "112 мин"]
        );
    }

    #[test]
    fn braces_in_a_value_stay_text() {
        let said = Language::english().say(&phrase!("mines.count", count = 2).about("{cause}"));
        assert_eq!(said, "{cause}: 2 mines");
    }
}
