//! `anygo convert`.

use std::path::PathBuf;
use std::process::ExitCode;

use anygo_record::{Problem, Record, RecordError, clean, relabel};
use anygo_rules::Settings;
use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

use crate::cli::Usage;
use crate::cli::output::{EarlierGames, Force, Output, RecordFormat, has_extension};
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
    #[command(flatten)]
    force: Force,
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
        let format = if self.json { RecordFormat::Json } else { RecordFormat::Sgf };
        let mut output = Output::for_records(&self.output, Some(self.force), format)?.made_from(&self.file);
        let mut records = Records::new(std::slice::from_ref(&self.file));
        if self.file.is_dir() {
            records.leave_out(&output, &self.file);
        }
        let Some(first) = self.next_game(&mut records, &mut output.earlier_games) else { return records.finish() };
        let (mut writer, mut next) = (output.begin()?, Some(first));
        while let Some(game) = next {
            writer.write_all(game.as_bytes()).with_context(|| output.failure())?;
            next = self.next_game(&mut records, &mut output.earlier_games);
        }
        output.finish(writer)?;
        records.finish()
    }

    /// The text of the next game that can be converted.
    fn next_game(&self, records: &mut Records, earlier: &mut EarlierGames) -> Option<String> {
        loop {
            let (source, tree) = records.next_tree()?;
            let record = Record::new(&tree);
            let problems = record.as_ref().map_or(tree.problems(), Record::problems);
            for (index, problem) in problems.iter().enumerate() {
                if problem.code == Problem::TRUNCATED {
                    records.fail(&source, problem);
                } else if self.json || index < tree.problems().len() {
                    records.note(&source, problem);
                }
            }
            let converted = if self.json {
                let game = record.and_then(|record| to_json(records, &source, &record));
                game.inspect(|game| earlier.account_for_json(game)).map(|game| format!("{game}\n"))
            } else {
                clean(&tree).inspect(|_| earlier.account_for(&tree)).map(|tree| tree.to_sgf())
            };
            match converted {
                Ok(text) => return Some(text),
                Err(error) if !(error.is_other_game() && source.in_collection) => records.fail(source, error),
                Err(error) if self.json => records.note(source, format_args!("skipped: {error}")),
                Err(_) => {
                    earlier.account_for(&tree);
                    return Some(relabel(&tree).to_sgf());
                }
            }
        }
    }
}

fn to_json(records: &mut Records, source: &Source, record: &Record) -> Result<Value, RecordError> {
    let replay = record.replay(&Settings::default())?;
    records.note_unknown_rules(source, record);
    replay.problems.iter().skip(record.problems().len()).for_each(|problem| records.note(source, problem));
    let game = replay.game;
    Ok(json!({
        "file": source.file,
        "game": source.game,
        "recorded": record.result(),
        "settings": game.rules().settings().to_json(),
        "actions": game.entries().map(|entry| entry.action.to_json(game.board())).collect::<Value>(),
    }))
}
