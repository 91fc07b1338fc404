//! Writes the man pages and shell completions, from the command line's definition, under the given prefix.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use minefield::cli::Arguments;

const COMPLETIONS: [(Shell, &str); 3] = [
    (Shell::Bash, "share/bash-completion/completions/minefield"),
    (Shell::Fish, "share/fish/vendor_completions.d/minefield.fish"),
    (Shell::Zsh, "share/zsh/vendor-completions/_minefield"),
];
const GAMES_SECTION: &str = "6";
const LAST_SECTIONS: &str = include_str!("../resources/packaging/debian/manual-end.roff");

fn main() -> io::Result<()> {
    let prefix =
        PathBuf::from(env::args_os().nth(1).ok_or(io::Error::other("name a folder, such as /usr/local"))?);
    for (shell, path) in COMPLETIONS {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Arguments::command(), "minefield", &mut script);
        write(&prefix.join(path), &script)?;
    }
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    write_pages(&program, &prefix.join(format!("share/man/man{GAMES_SECTION}")))
}

fn write_pages(command: &Command, folder: &Path) -> io::Result<()> {
    let source = concat!("Minefield ", env!("CARGO_PKG_VERSION"));
    let page = Man::new(command.clone()).section(GAMES_SECTION).source(source).manual("Games");
    let mut text = Vec::new();
    page.render(&mut text)?;
    text.extend(LAST_SECTIONS.as_bytes());
    write(&folder.join(page.get_filename()), &text)?;
    command.get_subcommands().try_for_each(|inner| write_pages(inner, folder))
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)
}
