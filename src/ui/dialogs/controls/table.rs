//! What a list holds: columns, rows and their order.

use std::cmp::Ordering;

use crate::text::Phrase;
use crate::ui::style::Align;

pub struct Column {
    pub title: Phrase,
    pub align: Align,
    /// It takes the spare width, and its text is elided where there is too little.
    pub is_flexible: bool,
}

#[derive(Clone)]
pub struct Item {
    pub text: String,
    /// Compared in turn when the list is sorted. Where they are equal or absent, the text decides.
    value: Vec<f64>,
}

#[derive(Clone, Default)]
pub struct Row {
    pub items: Vec<Item>,
    /// Rows of a lower section stay above the rest in any order, as folders do above files.
    pub section: u8,
    pub is_wrong: bool,
}

#[derive(Clone, Copy)]
pub struct Sort {
    pub column: usize,
    pub descending: bool,
}

impl Column {
    pub fn text(title: Phrase) -> Column {
        Column { title, align: Align::Left, is_flexible: false }
    }

    pub fn number(title: Phrase) -> Column {
        Column { align: Align::Right, ..Column::text(title) }
    }

    pub fn flexible(title: Phrase) -> Column {
        Column { is_flexible: true, ..Column::text(title) }
    }
}

impl Item {
    pub fn text(text: String) -> Item {
        Item { text, value: Vec::new() }
    }

    pub fn valued(text: String, value: impl IntoIterator<Item = f64>) -> Item {
        Item { text, value: value.into_iter().collect() }
    }

    /// Empty items come last.
    fn compare(&self, other: &Item) -> Ordering {
        let by_text = || natural_key(&self.text).cmp(&natural_key(&other.text));
        let by_value = self.value.partial_cmp(&other.value).unwrap_or(Ordering::Equal);
        self.text.is_empty().cmp(&other.text.is_empty()).then(by_value).then_with(by_text)
    }
}

impl Row {
    pub fn of(items: impl IntoIterator<Item = Item>) -> Row {
        Row { items: items.into_iter().collect(), ..Row::default() }
    }
}

/// Ignores letter case, and puts "F2" before "F10": a longer run of digits is a larger number.
fn natural_key(text: &str) -> Vec<(usize, Vec<u8>)> {
    let lower = text.to_lowercase();
    let runs = lower.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_vec())).collect()
}

/// The numbers of the rows, from the top of the list down.
pub fn order(rows: &[Row], sort: Option<Sort>) -> Vec<usize> {
    let mut order = Vec::from_iter(0..rows.len());
    if let Some(Sort { column, descending }) = sort {
        order.sort_by(|&one, &other| {
            let by_item = rows[one].items[column].compare(&rows[other].items[column]);
            rows[one].section.cmp(&rows[other].section).then(if descending {
                by_item.reverse()
            } else {
                by_item
            })
        });
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_sort_by_value_within_their_section() {
        let time =
            |text: &str, seconds| Row { section: 1, ..Row::of([Item::valued(text.into(), [seconds])]) };
        let rows = [time("0:10:00", 600.0), time("9.5 s", 9.5), Row::of([Item::text("..".into())])];
        assert_eq!(order(&rows, Some(Sort { column: 0, descending: false })), [2, 1, 0]);
        assert_eq!(order(&rows, Some(Sort { column: 0, descending: true })), [2, 0, 1]);
    }

    #[test]
    fn numbers_within_text_sort_as_numbers() {
        let rows = ["F10", "", "f2", "Enter"].map(|text| Row::of([Item::text(text.into())]));
        assert_eq!(order(&rows, Some(Sort { column: 0, descending: false })), [3, 2, 0, 1]);
    }
}
