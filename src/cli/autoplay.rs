use super::Output;
use crate::text::Phrase;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &mut Output) -> Result<(), Phrase> {
    todo!()
}
