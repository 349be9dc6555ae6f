//! `anygo komi`.

use std::io::{self, Write};
use std::process::ExitCode;

use anygo_rules::{ByColor, Color, Outcome, Points, Rules};
use anyhow::{Result, bail};
use serde_json::json;

use crate::cli::Usage;
use crate::cli::settings::SettingsFlags;
use crate::cli::table::table;

/// The columns of Hutchinson's table, in half points.
const KOMI_IN_HALVES: [i64; 8] = [0, 1, 11, 13, 15, 16, 17, 19];
/// His rows run from an even split to this many half points above it.
const ROWS_ABOVE_EVEN: i64 = 11;

/// Show who wins by how much, for each komi and each total of Black's
///
/// This is Craig R. Hutchinson's table, for any board. It counts by area, where the two totals add up to the board.
/// A half point is a neutral point shared. The komi of the given settings is always among the columns.
#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each komi
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    settings: SettingsFlags,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let rules = self.settings.rules()?;
        if rules.colors.len() > 2 {
            bail!(Usage("colors: the table needs two colours, as only then does one total decide the game".into()));
        }
        let komi_table = KomiTable::new(rules);
        let text = if self.json { komi_table.to_json_lines() } else { komi_table.to_text() };
        io::stdout().write_all(text.as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }
}

struct KomiTable {
    rules: Rules,
    own_komi: Points,
    komis: Vec<Points>,
    totals: Vec<Points>,
}

impl KomiTable {
    fn new(rules: Rules) -> Self {
        let half = Points::fraction(1, 2);
        let own_komi = rules.komi[Color::White] - rules.komi[Color::Black];
        let mut komis = KOMI_IN_HALVES.map(|halves| Points::fraction(halves, 2)).to_vec();
        komis.push(own_komi);
        let mut table = Self { rules, own_komi, komis, totals: Vec::new() };
        let usual = (0..=ROWS_ABOVE_EVEN).map(|halves| table.to_exceed(Points::ZERO) + half * halves as usize);
        // A komi far from the usual ones brings the rows at which it decides the game.
        let deciding = table.to_exceed(own_komi).floor_to(half);
        let possible = Points::ZERO..=table.rules.board.len().into();
        table.totals = usual.chain([deciding, deciding + half]).filter(|total| possible.contains(total)).collect();
        for numbers in [&mut table.komis, &mut table.totals] {
            numbers.sort_unstable();
            numbers.dedup();
        }
        table
    }

    fn to_exceed(&self, komi: Points) -> Points {
        (Points::from(self.rules.board.len()) + komi + self.rules.compensation_for(Color::White)) / 2
    }

    fn white_margin(&self, komi: Points, black: Points) -> Points {
        (self.to_exceed(komi) - black) * 2
    }

    fn result(&self, komi: Points, black: Points) -> String {
        let mut score = ByColor::default();
        score[Color::White] = self.white_margin(komi, black);
        Outcome::counted(&self.rules, self.rules.colors, score, Vec::new()).result(&self.rules)
    }

    fn to_json_lines(&self) -> String {
        let line = |&komi: &Points| {
            let row = |&black: &Points| {
                let (margin, result) = (self.white_margin(komi, black), self.result(komi, black));
                json!({"black": black, "white_margin": margin, "result": result})
            };
            let rows: Vec<_> = self.totals.iter().map(row).collect();
            format!("{}\n", json!({"komi": komi, "black_must_exceed": self.to_exceed(komi), "rows": rows}))
        };
        self.komis.iter().map(line).collect()
    }

    fn to_text(&self) -> String {
        let row = |label: String, cell: &dyn Fn(Points) -> String| {
            std::iter::once(label).chain(self.komis.iter().map(|&komi| cell(komi))).collect::<Vec<_>>()
        };
        let mark = |komi| if komi == self.own_komi { "*" } else { "" };
        let mut rows = vec![
            row("komi".into(), &|komi| format!("{}{komi}", mark(komi))),
            row("Black must exceed".into(), &|komi| self.to_exceed(komi).to_string()),
            Vec::new(),
        ];
        rows.extend(
            self.totals.iter().map(|&black| row(format!("Black has {black}"), &|komi| self.result(komi, black))),
        );
        let Rules { board, rule_set, .. } = &self.rules;
        let compensation = match self.rules.compensation_for(Color::White) {
            points if points.is_zero() => String::new(),
            points => format!(" White also gets {points} for the handicap."),
        };
        let size = if board.len() == 1 { "1 point".into() } else { format!("{} points", board.len()) };
        let heading = format!("Results by area on {board}, which has {size}.{compensation}");
        format!("{heading}\n\n{}\n* this game's komi, under {rule_set} rules\n", table(&rows, 1))
    }
}
