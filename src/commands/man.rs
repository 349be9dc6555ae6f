//! `anygo man`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anygo_rules::excerpt;
use anyhow::{Context, Result};
use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::cli::Usage;
use crate::cli::output::{Force, Output, head};

/// Print a manual page, or write them all to a folder
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The command whose page is printed [default: the page of anygo itself]
    command: Option<String>,
    /// Write the page of anygo, and one for each command, to this folder
    #[arg(short, long, value_name = "FOLDER", conflicts_with = "command")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

const EXAMPLES: &str = "\
Examples:
  anygo man score | man -l -              read one page
  anygo man -o ~/.local/share/man/man1    install them all";

impl Args {
    pub fn run(self, program: clap::Command) -> Result<ExitCode> {
        let mut program = program.disable_help_subcommand(true);
        program.build();
        match (self.output, self.command) {
            (Some(folder), _) => {
                fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
                // One page that may not be replaced leaves them all as they are.
                for (command, output) in outputs(&program, &folder, self.force)? {
                    output.write(&page(command)?)?;
                }
            }
            (None, Some(name)) => io::stdout().write_all(&page(find(&program, &name)?)?)?,
            (None, None) => io::stdout().write_all(&page(&program)?)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn shown(command: &Command) -> impl Iterator<Item = &Command> {
    command.get_subcommands().filter(|inner| !inner.is_hide_set())
}

fn find<'a>(program: &'a Command, name: &str) -> Result<&'a Command, Usage> {
    program.find_subcommand(name.trim().to_lowercase()).ok_or_else(|| {
        let names: Vec<_> = shown(program).map(Command::get_name).collect();
        Usage(format!("{:?} is no command; choose from {}", excerpt(name), names.join(", ")))
    })
}

/// The files for the page of `command`, and for those of the commands in it.
fn outputs<'a>(command: &'a Command, folder: &Path, force: Force) -> Result<Vec<(&'a Command, Output)>> {
    let path = folder.join(Man::new(command.clone()).get_filename());
    let is_title = |line: &str| line.starts_with(".TH anygo") && line.contains(r#" \& "anygo "#);
    let output = Output::new(&path, Some(force), "a page of anygo's manual", |file| head(file).lines().any(is_title))?;
    let mut all = vec![(command, output)];
    for inner in shown(command) {
        all.extend(outputs(inner, folder, force)?);
    }
    Ok(all)
}

fn page(command: &Command) -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let man = Man::new(command.clone().after_help(None).after_long_help(None));
    // An empty date would vanish from the title line, and the source would take its place.
    man.date(r"\&").source(concat!("anygo ", env!("CARGO_PKG_VERSION"))).render(&mut page)?;
    // The generator would fill the examples like prose, which breaks their columns.
    if let Some(notes) = command.get_after_long_help().or(command.get_after_help()) {
        let mut section = Roff::new();
        section.control("SH", ["NOTES"]).control("nf", []).text([roman(notes.to_string())]).control("fi", []);
        section.to_writer(&mut page)?;
    }
    Ok(page)
}
