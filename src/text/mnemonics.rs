//! Chooses the underlined letters of a menu or a dialog, so that no translation has to.

/// For each label, the byte offset of a letter that no other label has. `None` only where the letters run out.
pub fn assign(labels: &[impl AsRef<str>]) -> Vec<Option<usize>> {
    let options = Vec::from_iter(labels.iter().map(|label| options(label.as_ref())));
    let mut chosen = vec![None; labels.len()];
    // Initials go first, in the order of the labels. The rest is a bipartite matching.
    for (label, own) in options.iter().enumerate() {
        chosen[label] = own.first().copied().filter(|&first| owner(first, &chosen).is_none());
    }
    for label in 0..labels.len() {
        if chosen[label].is_none() {
            find_letter(label, &options, &mut chosen, &mut Vec::new());
        }
    }
    chosen.into_iter().map(|letter| Some(letter?.offset)).collect()
}

/// The key that a label's mnemonic stands for, in lower case.
pub fn key_at(label: &str, offset: usize) -> Option<char> {
    label[offset..].chars().next()?.to_lowercase().next()
}

#[derive(Clone, Copy)]
struct Letter {
    offset: usize,
    key: char,
}

/// The best first: initials, then letters that show an underline well.
fn options(label: &str) -> Vec<Letter> {
    let letters = label.char_indices().filter(|(_, letter)| letter.is_alphanumeric());
    let mut letters = Vec::from_iter(
        letters.filter_map(|(offset, _)| Some(Letter { offset, key: key_at(label, offset)? })),
    );
    let is_inside_a_word = |offset| label[..offset].ends_with(char::is_alphanumeric);
    letters.sort_by_key(|letter| {
        (is_inside_a_word(letter.offset), letter.offset > 0 && "gijlpqyдруфцщьъй".contains(letter.key))
    });
    letters
}

fn owner(letter: Letter, chosen: &[Option<Letter>]) -> Option<usize> {
    chosen.iter().position(|other| other.is_some_and(|other| other.key == letter.key))
}

/// Gives the label a free letter, or else one whose owner can take another.
fn find_letter(
    label: usize,
    options: &[Vec<Letter>],
    chosen: &mut [Option<Letter>],
    tried: &mut Vec<char>,
) -> bool {
    let free = options[label].iter().copied().find(|&letter| owner(letter, chosen).is_none());
    let found = free.or_else(|| {
        options[label].iter().copied().find(|&letter| {
            let is_new = !tried.contains(&letter.key);
            tried.push(letter.key);
            is_new && owner(letter, chosen).is_some_and(|other| find_letter(other, options, chosen, tried))
        })
    });
    chosen[label] = found.or(chosen[label]);
    found.is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(labels: &[&str]) -> String {
        labels
            .iter()
            .zip(assign(labels))
            .map(|(label, at)| at.and_then(|at| key_at(label, at)).unwrap_or('-'))
            .collect()
    }

    #[test]
    fn initials_come_first_and_give_way_only_when_they_must() {
        assert_eq!(keys(&["New", "No guessing", "Custom…", "Classic", "Ход"]), "ngcaх");
        assert_eq!(keys(&["ab", "a"]), "ba");
        assert_eq!(keys(&["a", "A", "…"]), "a--");
    }
}
