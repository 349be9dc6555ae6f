//! `anygo analyze`.

mod graph;
mod output;
mod page;
mod parallel;
mod report;
mod text;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anygo_record::{Record, RecordEditor, Tree};
use anygo_rules::{RuleSet, Settings};
use anygo_study::review::{Depth, Judges, Reviewer, Timeline};
use anygo_wire::review::ReviewEffort;
use anyhow::{Result, anyhow, ensure};
use serde_json::json;

use crate::cli::computer::{THREADS, WeightsFlag};
use crate::cli::katago::KataGoFlags;
use crate::cli::output::Force;
use crate::cli::records::{Records, Source};
use crate::cli::settings::by_color;
use crate::cli::{Usage, between, complain, interrupt};
use crate::commands::score::caveats::Caveats;
use output::ReviewFile;
use parallel::ParallelReview;
use report::Report;

/// Review a game: the lead, the temperature, and the largest mistakes
///
/// The computer reads every position, and looks again where a move seems to cost much. In Bid Go it sets each bid
/// beside the temperature, and names each pass or play that was worth less than the other. Every figure is an
/// estimate. Ctrl-C stops the work, and what has been read is still reported and written.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A record, a folder of records, or - for standard input
    file: PathBuf,
    /// Also write annotated SGF, JSON, or a page that stands alone; - prints the SGF in place of the report.
    /// It can be given several times
    #[arg(short, long, value_name = "OUT.sgf|.json|.html")]
    output: Vec<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// Print a JSON object for each position as soon as it is read, and then one for the game
    #[arg(long)]
    json: bool,
    /// Only sketch the lead and the temperature, in a second or two, and name no mistakes
    #[arg(long)]
    quick: bool,
    /// The effort: the visits of a position's first search on 19x19. The time is in proportion. KataGo makes
    /// half as many
    /// [default: 64, or 8 with --quick]
    #[arg(long, value_name = "N", value_parser = between(1..=1_000_000_u64))]
    visits: Option<u64>,
    /// Only these moves, such as 120, 100-150 or 200-, each with the position before it [default: all, and the end]
    #[arg(long, value_name = "N|FIRST-LAST", value_parser = move_numbers)]
    moves: Option<RangeInclusive<usize>>,
    /// Judge by this rule set [default: the record's, or else japanese]
    #[arg(long, value_name = "NAME")]
    rules: Option<RuleSet>,
    /// White's komi, or each colour's: "white=3 red=6.5" [default: the record's]
    #[arg(long, value_name = "POINTS", allow_hyphen_values = true)]
    komi: Option<String>,
    #[command(flatten)]
    weights: WeightsFlag,
    #[command(flatten)]
    katago: KataGoFlags,
    /// Positions that are read at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = between(THREADS))]
    threads: Option<u16>,
    /// The same seed gives the same review, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

const EXAMPLES: &str = "\
Examples:
  anygo analyze game.sgf                              a report in the terminal
  anygo analyze game.sgf -o review.html               and a page with graphs and diagrams
  anygo analyze game.sgf -o review.sgf                and the record with comments and better lines
  anygo analyze game.sgf --moves 80-90 --visits 2000  a close look at one fight";

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let (prints_record, overrides) = (self.output.iter().any(|path| path == Path::new("-")), self.overrides()?);
        ensure!(!(prints_record && self.json), Usage("--json and -o - both need standard output".to_owned()));
        let (mut records, mut gap) = (Records::new(std::slice::from_ref(&self.file)), "");
        let mut outputs = ReviewFile::all(&self.output, self.force, &self.file, &mut records)?;
        let mut read_ahead = VecDeque::new();
        if outputs.iter().any(ReviewFile::has_earlier_games) {
            read_ahead.extend(std::iter::from_fn(|| records.next_tree()));
            if read_ahead.is_empty() {
                return records.finish();
            }
            outputs.iter_mut().try_for_each(|output| output.check_games(&read_ahead))?;
        }
        let threads = self.threads.map_or_else(anygo_engine::cores, usize::from);
        let katago = self.katago.start(threads, |message| complain(message))?;
        let judges = Judges { weights: self.weights.weights.clone(), katago };
        let parallel = ParallelReview { depth: self.depth(), seed: self.seed, threads, judges };
        let (mut unprinted, mut has_failed) = (None, false);
        while !(interrupt::is_stopped() || has_failed)
            && let Some((source, tree)) = read_ahead.pop_front().or_else(|| records.next_tree())
        {
            let (mut report, positions) = match self.open(&mut records, &source, &tree, &overrides) {
                Ok(opened) => opened,
                Err(error) => {
                    records.fail(source, error);
                    continue;
                }
            };
            if let Some(katago) = &parallel.judges.katago
                && !katago.knows(report.timeline.rules())
            {
                let needs = format!("two colours on a plain rectangle of 2 to {} lines a side", katago.largest_side());
                records.note(&source, format_args!("the built-in network judges, since KataGo needs {needs}"));
            }
            (report.readings, has_failed) = parallel.read(&report.timeline, positions, |reading| match self.json {
                true => writeln!(io::stdout(), "{}", report::to_json(reading)),
                false => Ok(()),
            })?;
            if has_failed {
                records.fail(&source, "the review was stopped, since KataGo has failed");
            }
            let text = match self.json {
                true => Some(report.summary().to_string()),
                false if prints_record => None,
                false => Some(format!("{}{}", std::mem::replace(&mut gap, "\n"), text::write(&report))),
            };
            if interrupt::is_stopped() {
                // The files come first, since the same Ctrl-C may have ended the reader of a pipe.
                unprinted = text;
            } else if let Some(text) = text {
                writeln!(io::stdout(), "{text}")?;
            }
            if !report.readings.is_empty() {
                outputs.iter_mut().try_for_each(|output| output.add(&mut report))?;
            }
        }
        // Games that were not reviewed must not vanish from their own file.
        let is_whole = !interrupt::is_stopped() && !records.has_fault();
        for output in &outputs {
            if output.is_input && !is_whole {
                records.fail(self.file.display(), "the review is not complete, so the record was not replaced");
            } else if output.is_taken() && (interrupt::is_stopped() || has_failed) {
                records.note(self.file.display(), "the review was stopped, so the earlier one was not replaced");
            } else {
                output.write(&self.file)?;
            }
        }
        unprinted.map(|text| writeln!(io::stdout(), "{text}")).transpose()?;
        records.finish()
    }

    fn depth(&self) -> Depth {
        let usual = Depth::from(if self.quick { ReviewEffort::Quick } else { ReviewEffort::Full });
        Depth { visits: self.visits.unwrap_or(usual.visits), ..usual }
    }

    fn overrides(&self) -> Result<Settings, Usage> {
        let komi = self.komi.as_deref().map(|text| by_color("komi", text)).transpose()?;
        let settings = Settings::from_json(&json!({"komi": komi})).map_err(|error| Usage(error.to_string()))?;
        Ok(Settings { rules: self.rules, ..settings })
    }

    /// A report without readings, and the positions that it is to have.
    fn open(
        &self,
        records: &mut Records,
        source: &Source,
        tree: &Tree,
        overrides: &Settings,
    ) -> Result<(Report, RangeInclusive<usize>)> {
        let (record, editor) = (Record::new(tree)?, RecordEditor::open(tree, overrides)?);
        if self.rules.is_none() {
            records.note_unknown_rules(source, &record);
        }
        if let Some(problem) = record.replay(overrides)?.problems.first() {
            records.note(source, format_args!("reviewed as it stands, despite a problem (see anygo check): {problem}"));
        }
        let mut timeline = Timeline::for_review(editor.game().clone()).map_err(|no| anyhow!("no review: {no}"))?;
        Reviewer::check_weights(&self.weights.weights, timeline.after(0).rules())?;
        let (moves, wanted) = (timeline.moves(), self.moves.clone().unwrap_or(1..=usize::MAX));
        let first = *wanted.start();
        ensure!(first <= moves.max(1), "there is no move {first}: the game ends at move {moves}");
        let positions = first - 1..=moves.min(wanted.end() - 1);
        let (source, asked) = (source.clone(), positions.clone().count());
        let (is_sketch, is_one_of_many) = (self.quick, source.in_collection || self.file.is_dir());
        let (readings, caveats) = (Vec::new(), Caveats::of_record(&record, overrides)?);
        Ok((
            Report { source, record, caveats, editor, timeline, readings, asked, is_sketch, is_one_of_many },
            positions,
        ))
    }
}

fn move_numbers(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let last = if last.trim().is_empty() { Ok(usize::MAX) } else { last.trim().parse() };
    match [first.trim().parse(), last] {
        [Ok(first @ 1..), Ok(last)] if first <= last => Ok(first..=last),
        _ => Err("expected the number of a move, from 1, or a range such as 100-150".to_owned()),
    }
}
