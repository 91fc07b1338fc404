//! A folder's files, as the rows of a list.

use std::path::{Path, PathBuf};
use std::{fs, io};

use chrono::{DateTime, Utc};

use super::names;
use crate::app::FileType;
use crate::app::view::words;
use crate::phrase;
use crate::store::local_minute;
use crate::text::Phrase;
use crate::ui::dialogs::controls::table::{Column, Item, Row};
use crate::ui::style::Style;

/// In the order that they are listed in.
#[derive(Clone, Copy, PartialEq)]
pub enum EntryKind {
    Parent,
    Folder,
    File,
}

#[derive(Clone)]
pub struct Entry {
    pub path: PathBuf,
    pub kind: EntryKind,
    bytes: u64,
    changed: Option<DateTime<Utc>>,
}

/// The folders in it and the files of this type, but for hidden ones.
pub fn read(folder: &Path, file_type: &FileType) -> io::Result<Vec<Entry>> {
    let up = folder.parent().map(|_| Entry {
        path: folder.join(".."),
        kind: EntryKind::Parent,
        bytes: 0,
        changed: None,
    });
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let entries = paths.filter(|path| !names::shown(path).starts_with('.')).filter_map(|path| {
        let facts = fs::metadata(&path).ok().filter(|facts| facts.is_dir() || file_type.holds(&path))?;
        let kind = if facts.is_dir() { EntryKind::Folder } else { EntryKind::File };
        Some(Entry { path, kind, bytes: facts.len(), changed: facts.modified().ok().map(DateTime::from) })
    });
    Ok(up.into_iter().chain(entries).collect())
}

pub fn columns() -> Vec<Column> {
    vec![
        Column::flexible(phrase!("file-window.name")),
        Column::number(phrase!("file-window.size")),
        Column::text(phrase!("file-window.changed")),
    ]
}

impl Entry {
    pub fn row(&self, style: Style) -> Row {
        let (name, size) = match self.kind {
            EntryKind::File => {
                (names::shown(&self.path), Item::valued(style.say(&size(self.bytes)), [self.bytes as f64]))
            }
            _ => (names::shown(&self.path) + "/", Item::text(String::new())),
        };
        let seconds = self.changed.map(|date| date.timestamp() as f64);
        let changed = Item::valued(self.changed.map(local_minute).unwrap_or_default(), seconds);
        Row { section: self.kind as u8, ..Row::of([Item::text(name), size, changed]) }
    }
}

fn size(bytes: u64) -> Phrase {
    match bytes.div_ceil(1024) {
        kilobytes @ ..1024 => phrase!("file-window.kilobytes", number = kilobytes),
        kilobytes => phrase!("file-window.megabytes", number = words::decimal(kilobytes as f64 / 1024.0, 1)),
    }
}
