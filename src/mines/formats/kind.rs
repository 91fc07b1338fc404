//! Tells the formats apart, by a file's name and by its content.

use super::{Document, avf, evf, mbf, mine, rawvf, rmv, rows, tatham};
use crate::phrase;
use crate::text::{Phrase, decode};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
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

impl Kind {
    /// `.txt` says nothing: any of the text formats is saved so.
    pub fn of_name(name: &str) -> Option<Kind> {
        match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "avf" => Some(Kind::Avf),
            "evf" => Some(Kind::Evf),
            "mbf" | "abf" => Some(Kind::Mbf),
            "mine" => Some(Kind::Mine),
            "mvf" => Some(Kind::Mvf),
            "rawvf" => Some(Kind::Rawvf),
            "rmv" => Some(Kind::Rmv),
            _ => None,
        }
    }

    pub fn of_content(bytes: &[u8]) -> Option<Kind> {
        let binary =
            bytes.iter().take(1024).any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
        match bytes {
            _ if bytes.starts_with(rmv::SIGNATURE) => Some(Kind::Rmv),
            _ if bytes.starts_with(b"\x11Minesweeper Clone") => Some(Kind::Mvf),
            _ if binary && avf::is_like(bytes) => Some(Kind::Avf),
            _ if binary && mbf::is_like(bytes) => Some(Kind::Mbf),
            _ if binary && evf::is_like(bytes) => Some(Kind::Evf),
            _ => Kind::of_text(&decode(bytes)),
        }
    }

    fn of_text(text: &str) -> Option<Kind> {
        match text {
            _ if rawvf::is_like(text) => Some(Kind::Rawvf),
            _ if tatham::is_like(text) => Some(Kind::Tatham),
            _ if mine::is_like(text) => Some(Kind::Mine),
            _ if rows::is_like(text) => Some(Kind::Rows),
            _ => None,
        }
    }

    pub fn read(self, bytes: &[u8]) -> Result<Document, Phrase> {
        match self {
            Kind::Avf => avf::read(bytes).map(Document::Replay),
            Kind::Evf => evf::read(bytes).map(Document::Replay),
            Kind::Mbf => mbf::read(bytes).map(Document::board),
            Kind::Mine => mine::read(&decode(bytes)).map(Document::Position),
            Kind::Mvf => Err(phrase!("formats.mvf")),
            Kind::Rawvf => rawvf::read(&decode(bytes)),
            Kind::Rmv => rmv::read(bytes).map(Document::Replay),
            Kind::Rows => rows::read(&decode(bytes)).map(Document::board),
            Kind::Tatham => tatham::read(&decode(bytes)),
        }
    }
}
