//! Open and Save As on Windows, which has its own dialogs for them.

use fltk::dialog::{NativeFileChooser, NativeFileChooserOptions, NativeFileChooserType};

use super::Parent;
use crate::app::{FilePurpose, FileType, Message};
use crate::phrase;
use crate::ui::queue;

pub fn open(purpose: FilePurpose, parent: Parent) {
    let (saving, types) = (purpose != FilePurpose::Open, purpose.file_types());
    let kind = if saving { NativeFileChooserType::BrowseSaveFile } else { NativeFileChooserType::BrowseFile };
    let mut chooser = NativeFileChooser::new(kind);
    chooser.set_title(&parent.style.say(&purpose.title()));
    chooser.set_option(NativeFileChooserOptions::SaveAsConfirm);
    // FLTK adds a line for all files itself.
    let filter =
        |kind: &FileType| format!("{}\t*.{{{}}}\n", parent.style.say(&kind.name), kind.extensions.join(","));
    chooser
        .set_filter(&String::from_iter(types.iter().filter(|kind| !kind.extensions.is_empty()).map(filter)));
    chooser.show();
    let Some(typed) = chooser.filenames().into_iter().find(|path| path.file_name().is_some()) else { return };
    let chosen = types.get(chooser.filter_value() as usize).unwrap_or(&types[0]);
    let path = if saving { chosen.complete(typed.clone(), &types) } else { typed.clone() };
    // Windows has asked only about the name as it was typed.
    let unasked = path != typed && path.exists();
    let question = phrase!("confirm.overwrite", name = path.display());
    let choose = move || queue::send(Message::File(purpose, path));
    if unasked { super::confirm(&question, &phrase!("button.replace"), parent, choose) } else { choose() }
}
