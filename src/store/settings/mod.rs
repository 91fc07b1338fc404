//! `settings.toml` on disk. Each write edits the file as it then is, so other copies' and hand edits stay.

mod text;

use std::path::PathBuf;

use text::{SettingsText, UnknownKey, WrongValue};

use super::events::Events;
use super::folders::{FolderLock, read_small_file, replace_damaged};
use crate::settings::{Settings, keys};
use crate::text::Phrase;
use crate::{files, phrase};

pub struct SettingsFile {
    folder: PathBuf,
    wanted: Settings,
    /// For each of [`keys`], whether it has changed here and is not written yet.
    changed: Vec<bool>,
    /// A write should be tried. If the file must not be written, this stays off until the next change.
    is_due: bool,
}

impl SettingsFile {
    pub fn new(folder: PathBuf) -> SettingsFile {
        SettingsFile {
            folder,
            wanted: Settings::default(),
            changed: vec![false; keys().count()],
            is_due: false,
        }
    }

    fn path(&self) -> PathBuf {
        self.folder.join("settings.toml")
    }

    fn read(&self) -> Result<SettingsText, Phrase> {
        Ok(SettingsText::read(&read_small_file(&self.path())?.unwrap_or_default()))
    }

    pub fn load(&mut self, events: &mut Events) -> Settings {
        let path = self.path();
        let Ok(text) = self.read().map_err(|cause| events.unreadable(&path, cause)) else {
            return Settings::default();
        };
        let (settings, wrong) = text.settings();
        if text.is_newer() {
            events.newer(&path);
        } else if text.is_damaged {
            (self.wanted, self.is_due) = (settings, true);
        } else {
            self.tell_broken_lines(&text, events);
            for WrongValue { line, key, value, allowed } in wrong {
                let notice =
                    phrase!("store.wrong-value", line = line, key = key, value = value, allowed = allowed);
                events.tell_once(notice.with("file", path.display()));
            }
            for UnknownKey { line, key, allowed } in text.unknown_keys() {
                let notice = phrase!("store.unknown-key", line = line, key = key, allowed = allowed);
                events.tell_once(notice.with("file", path.display()));
            }
        }
        settings
    }

    fn tell_broken_lines(&self, text: &SettingsText, events: &mut Events) {
        for line in &text.broken_lines {
            events.tell_once(phrase!("store.broken-line", file = self.path().display(), line = line));
        }
    }

    pub fn change(&mut self, before: &Settings, now: &Settings) {
        for (place, key) in keys().enumerate() {
            self.changed[place] |= (key.get)(before).to_string() != (key.get)(now).to_string();
            if key.is_tied && (self.changed[place] || self.changed[place - 1]) {
                self.changed[place - 1..=place].fill(true);
            }
        }
        (self.wanted, self.is_due) = (*now, true);
    }

    pub fn write(&mut self, events: &mut Events) -> Result<(), Phrase> {
        if !self.is_due {
            return Ok(());
        }
        let (_lock, path) = (FolderLock::take_creating(&self.folder)?, self.path());
        let text = self.read().map_err(|cause| cause.about(path.display()))?;
        if text.is_newer() {
            events.newer(&path);
        } else if files::check_not_protected(&path).is_err() {
            if text.is_damaged {
                events.damaged(&path, None);
            }
            events.tell_once(phrase!("store.write-protected", file = path.display()));
        } else if text.is_damaged {
            let aside = replace_damaged(
                &path,
                &SettingsText::read(&[]).edited(&Vec::from_iter(keys()), &self.wanted),
            )?;
            events.damaged(&path, Some(&aside));
            self.changed.fill(false);
        } else if !text.broken_lines.is_empty() {
            self.tell_broken_lines(&text, events);
        } else if text.is_garbled {
            events.tell_once(phrase!("store.not-utf-8", file = path.display()));
        } else {
            let changed = Vec::from_iter(keys().zip(&self.changed).filter_map(|(key, is)| is.then_some(key)));
            files::replace(&path, &text.edited(&changed, &self.wanted))?;
            self.changed.fill(false);
        }
        self.is_due = false;
        Ok(())
    }
}
