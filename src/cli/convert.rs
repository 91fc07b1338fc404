//! `mines convert`.

use std::path::PathBuf;

use serde_json::json;

use super::inspect::Input;
use super::{Output, batch};
use crate::mines::formats::{self, Document, Format};
use crate::text::Phrase;
use crate::{files, phrase};

#[derive(clap::Args)]
pub struct Args {
    /// A board, position, replay or saved game; - is standard input
    from: PathBuf,
    /// The file to write, which is replaced if it exists: .rawvf, .mbf, .txt or .mine
    to: PathBuf,
}

pub fn run(Args { from, to }: Args, out: &mut Output) -> Result<(), Phrase> {
    let name = to.to_string_lossy();
    let format = Format::of_name(&name).ok_or_else(|| phrase!("formats.cannot-write").about(&name))?;
    let converted = batch::with_input(&from, |bytes| match Input::read(bytes, &from)? {
        Input::Document(document) => formats::write(&document, format),
        Input::Saved { game, .. } => formats::write(&Document::of(&game, format)?, format),
    });
    let save = |bytes: Vec<u8>| files::replace(&to, &bytes).map_err(|error| Phrase::from(error).about(&name));
    match converted.and_then(save) {
        Ok(()) => out.result(&json!({ "file": name, "format": format.extension() }), |language| {
            language.say(&phrase!("formats.written", file = &name))
        }),
        Err(cause) => out.refuse(&cause),
    }
    Ok(())
}
