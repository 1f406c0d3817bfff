//! `matchfall completions` and `matchfall man`

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use crate::{Status, output};

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  source <(matchfall completions bash)")]
pub struct Completions {
    /// The shell that will run it
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "matchfall", &mut script);
        output::print(script).map(|()| Status::Answered)
    }
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  matchfall man | man -l -")]
pub struct Man;

impl Man {
    pub fn run(self) -> Result<Status> {
        let mut cli = Cli::command().disable_help_subcommand(true);
        cli.build();
        let mut page = Vec::new();
        let top = clap_mangen::Man::new(cli.clone());
        top.render_title(&mut page)?;
        top.render_name_section(&mut page)?;
        describe(&cli, &mut page)?;
        output::print(page).map(|()| Status::Answered)
    }
}

/// Writes a command and those under it as sections of one page, which is all that a user of
/// `cargo install` can be expected to put in place.
fn describe(command: &Command, page: &mut Vec<u8>) -> Result<()> {
    let man = clap_mangen::Man::new(command.clone());
    let mut sections = Vec::new();
    man.render_synopsis_section(&mut sections)?;
    man.render_description_section(&mut sections)?;
    man.render_options_section(&mut sections)?;
    if command.get_after_help().is_some() {
        sections.extend(b".nf\n");
        man.render_extra_section(&mut sections)?;
        sections.extend(b".fi\n");
    }
    let title = command.get_bin_name().unwrap_or(command.get_name()).to_uppercase();
    page.extend(format!(".SH \"{title}\"\n").bytes());
    for line in String::from_utf8(sections)?.lines() {
        page.extend(if line.starts_with(".SH") { ".PP" } else { line }.bytes().chain(*b"\n"));
    }
    command.get_subcommands().try_for_each(|subcommand| describe(subcommand, page))
}
