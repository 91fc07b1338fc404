//! Tells the formats apart, by a file's name and by its content.

use super::{Document, avf, evf, mbf, mine, rawvf, rmv, rows, tatham};
use crate::phrase;
use crate::text::{Phrase, decode};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputFormat {
    Avf,
    Evf,
    Mbf,
    Mine,
    Mvf,
    Rawvf,
    Rmv,
    Rows,
    Tatham,
}

impl InputFormat {
    /// `.txt` says nothing: any of the text formats is saved so.
    pub fn of_name(name: &str) -> Option<InputFormat> {
        match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "avf" => Some(InputFormat::Avf),
            "evf" => Some(InputFormat::Evf),
            "mbf" | "abf" => Some(InputFormat::Mbf),
            "mine" => Some(InputFormat::Mine),
            "mvf" => Some(InputFormat::Mvf),
            "rawvf" => Some(InputFormat::Rawvf),
            "rmv" => Some(InputFormat::Rmv),
            _ => None,
        }
    }

    pub fn of_content(bytes: &[u8]) -> Option<InputFormat> {
        let binary =
            bytes.iter().take(1024).any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
        match bytes {
            _ if bytes.starts_with(rmv::SIGNATURE) => Some(InputFormat::Rmv),
            _ if bytes.starts_with(b"\x11Minesweeper Clone") => Some(InputFormat::Mvf),
            _ if binary && avf::is_like(bytes) => Some(InputFormat::Avf),
            _ if binary && mbf::is_like(bytes) => Some(InputFormat::Mbf),
            _ if binary && evf::is_like(bytes) => Some(InputFormat::Evf),
            _ => InputFormat::of_text(&decode(bytes)),
        }
    }

    fn of_text(text: &str) -> Option<InputFormat> {
        match text {
            _ if rawvf::is_like(text) => Some(InputFormat::Rawvf),
            _ if tatham::is_like(text) => Some(InputFormat::Tatham),
            _ if mine::is_like(text) => Some(InputFormat::Mine),
            _ if rows::is_like(text) => Some(InputFormat::Rows),
            _ => None,
        }
    }

    pub fn read(self, bytes: &[u8]) -> Result<Document, Phrase> {
        match self {
            InputFormat::Avf => avf::read(bytes).map(Document::Replay),
            InputFormat::Evf => evf::read(bytes).map(Document::Replay),
            InputFormat::Mbf => mbf::read(bytes).map(Document::board),
            InputFormat::Mine => mine::read(&decode(bytes)).map(Document::Position),
            InputFormat::Mvf => Err(phrase!("formats.mvf")),
            InputFormat::Rawvf => rawvf::read(&decode(bytes)),
            InputFormat::Rmv => rmv::read(bytes).map(Document::Replay),
            InputFormat::Rows => rows::read(&decode(bytes)).map(Document::board),
            InputFormat::Tatham => tatham::read(&decode(bytes)),
        }
    }
}
