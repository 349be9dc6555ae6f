//! `anygo solve`.

mod marks;
mod report;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anygo_arena::seconds;
use anygo_rules::{Color, Game, Phase};
use anygo_solver::{Limits, Region, Unsolvable, solve, solve_region};
use anygo_study::values::region_value;
use anygo_wire::values::RegionValue;
use anyhow::{Context, Result, bail};

use crate::cli::output::{has_extension, write_file};
use crate::cli::settings::SettingsFlags;
use crate::cli::{Usage, between, complain, records};
use crate::diagram::{png, thermograph};
use report::Report;

/// What a position of a thermograph takes, and a time in which it is done even among many cycles.
const POSITION_BYTES: usize = 600;
const POSITION_TIME: Duration = Duration::from_micros(100);

/// Find the exact value of a small game or an enclosed region, or its thermograph
///
/// The value is Black's lead with perfect play by both colours, komi included, under the referee's own rules. Boards
/// of up to about 12 points take seconds. At the limit on time it gives proven bounds instead.
///
/// A thermograph gives the mean value, the temperature, and whether the first play is sente or gote.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  anygo solve --board 3x3 --komi 0
  anygo solve --board 3x3 --rules bid
  anygo solve game.sgf --move 212 --region A1-D2,E1 -o thermograph.svg")]
pub struct Args {
    /// A record whose position is solved (- for standard input); else the game that the settings describe
    file: Option<PathBuf>,
    /// The position after this many moves of the record, passes included [default: all]
    #[arg(long = "move", value_name = "N", requires = "file")]
    moves: Option<usize>,
    /// Only these points and rectangles, such as A1-C2,D1: the empty points and the stones at stake. All that they
    /// touch must be stones, which are taken to be alive
    #[arg(long, value_name = "POINTS")]
    region: Option<String>,
    /// Give only the thermograph, as it does under bidding
    #[arg(long)]
    thermograph: bool,
    /// Draw the thermograph, to a file ending in .svg or .png
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The most time for the search
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "60")]
    time: Duration,
    /// The most memory for what it has found
    #[arg(long, value_name = "MB", value_parser = between(1..=1_000_000_u32), default_value = "512")]
    memory: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    settings: SettingsFlags,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        if let Some(path) =
            self.output.as_ref().filter(|path| !has_extension(path, "svg") && !has_extension(path, "png"))
        {
            bail!(Usage(format!("{}: the name of a picture must end in .svg or .png", path.display())));
        }
        let game = match &self.file {
            Some(path) => self.recorded(path).with_context(|| path.display().to_string())?,
            None => Game::new(self.settings.rules()?),
        };
        let began = Instant::now();
        let marked = self.region.as_deref().map(|text| marks::read(game.board(), text)).transpose()?;
        let region = marked.map(|points| Region::enclosed(game.position(), &points)).transpose()?;
        let is_thermograph_all = self.thermograph || game.rules().has_bidding();
        let thermograph = match is_thermograph_all || self.output.is_some() {
            true => Some(self.thermograph(&game, region.as_ref())?),
            false => region.as_ref().and_then(|region| self.thermograph(&game, Some(region)).map_err(complain).ok()),
        };
        let limits = self.limits();
        let solutions = match &region {
            _ if is_thermograph_all => Vec::new(),
            None => vec![(game.status().to_play, solve(&game, limits)?)],
            Some(region) => {
                let limits = Limits { time: limits.time / 2, ..limits };
                let solved = |first| Ok((first, solve_region(&game, region, first, limits)?));
                [Color::Black, Color::White].into_iter().map(solved).collect::<Result<_, Unsolvable>>()?
            }
        };
        if let (Some(path), Some(value)) = (&self.output, &thermograph) {
            let svg = thermograph::draw(value);
            write_file(
                path,
                &if has_extension(path, "png") { png::Picture::new(&svg)?.to_png()? } else { svg.into() },
            )?;
        }
        let report = Report { game: &game, region: region.as_ref(), solutions, thermograph, time: began.elapsed() };
        let text = if self.json { format!("{}\n", report.to_json()) } else { report.to_text() };
        io::stdout().write_all(text.as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }

    fn limits(&self) -> Limits {
        Limits { time: self.time, memory: (self.memory as usize).saturating_mul(1_000_000) }
    }

    fn thermograph(&self, game: &Game, region: Option<&Region>) -> Result<RegionValue, Unsolvable> {
        let Limits { time, memory } = self.limits();
        let most_positions = (memory / POSITION_BYTES).min(time.div_duration_f64(POSITION_TIME) as usize);
        match region {
            Some(region) => region_value(game, region, most_positions),
            None if game.rules().colors.len() > 2 => Err(Unsolvable::ManyColors),
            None if game.phase() == Phase::Handicap => Err(Unsolvable::Handicap),
            None => region_value(game, &Region::whole(game.position())?, most_positions),
        }
    }

    fn recorded(&self, path: &Path) -> Result<Game> {
        let record = records::only_game(path, "solved")?;
        let total = record.moves().count();
        if let Some(moves) = self.moves.filter(|&moves| moves > total) {
            bail!("there is no move {moves}: the game ends at move {total}");
        }
        let replay = record.replay_to(&self.settings.settings()?, self.moves.unwrap_or(total))?;
        if let Some(problem) = replay.problems.first() {
            complain(format_args!("{}: {problem}; solved as it stands", path.display()));
        }
        // A game that has stopped is taken up where it was still being played.
        let mut game = replay.game;
        let has_stopped =
            |game: &Game| matches!(game.phase(), Phase::Counting | Phase::Finished) || game.status().disputes > 0;
        while has_stopped(&game) && game.undo().is_some() {}
        Ok(game)
    }
}
