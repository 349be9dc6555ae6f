//! `anygo convert`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anygo_record::{Problem, Record, RecordError, Tree, clean, relabel};
use anygo_rules::Settings;
use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};

use crate::cli::Usage;
use crate::cli::output::{has_extension, write_file_with};
use crate::cli::records::{Records, Source};

/// Rewrite a record as clean SGF, or as settings and actions in JSON
///
/// It reads SGF, GIB, NGF and UGI in any encoding, and writes FF[4] in UTF-8 with every comment, mark, variation and
/// unknown property. Several games become one collection.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[allow(rustdoc::broken_intra_doc_links, reason = "this is help text")]
pub struct Args {
    /// A record, a folder of records, or - for standard input
    file: PathBuf,
    /// Where to write; - is standard output
    #[arg(short, long, value_name = "OUT.sgf", default_value = "-")]
    output: PathBuf,
    /// Write each game's main line as one JSON object, whose settings and actions `anygo referee` takes
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  anygo convert game.gib -o game.sgf
  anygo convert games/ -o all.sgf
  anygo convert game.sgf --json";

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        if ["gib", "ngf", "ugi", "ugf"].iter().any(|format| has_extension(&self.output, format)) {
            bail!(Usage(format!("{}: that format is only read; name a file ending in .sgf", self.output.display())));
        }
        let mut records = Records::new(std::slice::from_ref(&self.file));
        let Some(first) = self.next_game(&mut records) else { return records.finish() };
        write_file_with(&self.output, |out| self.write(&mut records, first, out))?;
        records.finish()
    }

    fn write(&self, records: &mut Records, first: String, out: &mut dyn Write) -> Result<()> {
        let mut next = Some(first);
        while let Some(game) = next {
            out.write_all(game.as_bytes())?;
            next = self.next_game(records);
        }
        let replaces_input =
            fs::canonicalize(&self.output).is_ok_and(|out| fs::canonicalize(&self.file).is_ok_and(|file| file == out));
        ensure!(
            !(replaces_input && records.has_fault()),
            "{} was left as it is, since a part of it would be lost; write to another file",
            self.output.display()
        );
        Ok(())
    }

    /// The text of the next game that can be converted.
    fn next_game(&self, records: &mut Records) -> Option<String> {
        loop {
            let (source, tree) = records.next_tree()?;
            for problem in tree.problems() {
                if problem.code == Problem::TRUNCATED {
                    records.fail(&source, problem);
                } else {
                    records.note(&source, problem);
                }
            }
            let converted = if self.json {
                to_json(records, &source, &tree).map(|game| format!("{game}\n"))
            } else {
                clean(&tree).map(|tree| tree.to_sgf())
            };
            match converted {
                Ok(text) => return Some(text),
                Err(error) if !(error.is_other_game() && source.in_collection) => records.fail(source, error),
                Err(error) if self.json => records.note(source, format_args!("skipped: {error}")),
                Err(_) => return Some(relabel(&tree).to_sgf()),
            }
        }
    }
}

fn to_json(records: &mut Records, source: &Source, tree: &Tree) -> Result<Value, RecordError> {
    let record = Record::new(tree)?;
    let replay = record.replay(&Settings::default())?;
    records.note_unknown_rules(source, &record);
    replay.problems.iter().skip(tree.problems().len()).for_each(|problem| records.note(source, problem));
    let game = replay.game;
    Ok(json!({
        "file": source.file,
        "game": source.game,
        "recorded": record.result(),
        "settings": game.rules().settings().to_json(),
        "actions": game.entries().map(|entry| entry.action.to_json(game.board())).collect::<Value>(),
    }))
}
