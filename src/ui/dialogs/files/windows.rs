//! Open and Save As on Windows, which has its own dialogs for them.

use fltk::dialog::{NativeFileChooser, NativeFileChooserOptions, NativeFileChooserType};

use super::Request;
use crate::app::FileType;

pub fn open(request: Request) {
    let (style, types) = (request.owner.style, request.purpose.file_types());
    let kind = if request.is_saving() {
        NativeFileChooserType::BrowseSaveFile
    } else {
        NativeFileChooserType::BrowseFile
    };
    let mut chooser = NativeFileChooser::new(kind);
    chooser.set_title(&style.say(&request.purpose.title()));
    chooser.set_option(NativeFileChooserOptions::SaveAsConfirm);
    // FLTK adds a line for all files itself.
    let filter =
        |kind: &FileType| format!("{}\t*.{{{}}}\n", style.say(&kind.name), kind.extensions.join(","));
    chooser
        .set_filter(&String::from_iter(types.iter().filter(|kind| !kind.extensions.is_empty()).map(filter)));
    if request.is_saving() {
        // With its folder, so that the name is free where it is proposed.
        chooser.set_preset_file(&request.folder.join(&request.name).to_string_lossy());
    }
    chooser.show();
    if let Some(typed) = chooser.filenames().into_iter().find(|path| path.file_name().is_some()) {
        request.finish(typed, chooser.filter_value() as usize);
    }
}
