//! `anygo referee`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;

use anygo_board::Board;
use anygo_record::{GameInfo, Record, RecordError};
use anygo_rules::{Action, Code, Game, Refusal, Request, Rules, Settings, excerpt};
use anyhow::Result;
use serde_json::{Value, json};

use crate::cli::lines::Lines;
use crate::cli::settings::SettingsFlags;

/// Room for the largest graph, or a long record.
const MAX_REQUEST_BYTES: usize = 16 << 20;
const REQUESTS: [&str; 7] = ["new", "legal", "history", "view", "undo", "save", "load"];

/// Referee games for another program: one JSON request a line, each answered with one line
///
/// It starts with a game under the given settings. docs/referee.md describes every request and answer.
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Args {
    #[command(flatten)]
    settings: SettingsFlags,
}

const EXAMPLE: &str = r#"Requests:
  {"do":"new","board":"9","rules":"bid"}         {"do":"legal"}
  {"do":"bid","color":"black","amount":"6.5"}    {"do":"history"}
  {"do":"play","color":"black","point":"E5"}     {"do":"view","color":"white"}
  {"do":"pass","color":"white"}                  {"do":"undo"}
  {"do":"accept","color":"black","dead":["A1"]}  {"do":"save"}
  {"do":"dispute","color":"white"}               {"do":"load","sgf":"..."}
  {"do":"resign","color":"black"}"#;

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let mut referee = Referee {
            game: Game::new(self.settings.rules()?),
            info: GameInfo::default(),
            flags: self.settings.settings()?,
        };
        let mut out = io::stdout().lock();
        for line in Lines::new(io::stdin().lock(), MAX_REQUEST_BYTES) {
            let line = line?;
            if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
                continue;
            }
            let answer = line.map_err(Refusal::request).and_then(|line| referee.answer(&line));
            out.write_all(format!("{}\n", answer.unwrap_or_else(|refusal| refusal.to_json())).as_bytes())?;
            out.flush()?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

struct Referee {
    game: Game,
    /// The players and the occasion of a loaded game, which saving keeps.
    info: GameInfo,
    /// What a new game has unless its request says otherwise.
    flags: Settings,
}

impl Referee {
    fn answer(&mut self, line: &str) -> Result<Value, Refusal> {
        let request = serde_json::from_str(line).map_err(|error| Refusal::request(format!("not JSON: {error}")))?;
        let mut request = Request::new(request)?;
        match request.verb()?.as_str() {
            "new" => {
                self.game = Game::new(Rules::new(&settings(request)?.or(self.flags.clone()))?);
                self.info = GameInfo::default();
            }
            "save" => {
                return request
                    .finish()
                    .map(|()| json!({"ok": true, "sgf": anygo_record::save(&self.game, &self.info)}));
            }
            "load" => return self.load(request),
            "legal" => return request.finish().map(|()| self.game.legal_json()),
            verb @ ("history" | "view") => {
                let seat = request.optional_seat()?;
                request.finish()?;
                seat.map(|seat| self.game.check_seat(seat)).transpose()?;
                return Ok(match (verb, seat) {
                    ("view", _) => self.game.view(seat).to_json(),
                    (_, Some(_)) => self.game.view(seat).history_json(),
                    (_, None) => self.game.history_json(),
                });
            }
            "undo" => {
                request.finish()?;
                self.game.undo().ok_or_else(|| Refusal::request("there is no action to take back"))?;
            }
            verb if Action::VERBS.contains(&verb) => self.game.act_named(&Action::from_request(verb, request)?)?,
            verb => {
                let (verb, choices) = (excerpt(verb), [&Action::VERBS[..], &REQUESTS].concat().join(", "));
                return Err(Refusal::request(format!("do: {verb:?} is no request; choose from {choices}")));
            }
        }
        Ok(self.game.whole_view().to_json())
    }

    /// Replays the first game of a record as it stands, under its own settings.
    fn load(&mut self, mut request: Request) -> Result<Value, Refusal> {
        let text =
            request.required("sgf", |sgf| Ok(sgf.as_str().ok_or("expected the record as a string")?.to_owned()))?;
        request.finish()?;
        let refusal = |error: RecordError| Refusal::request(format!("sgf: {error}"));
        let record = Record::parse(text.as_bytes()).map_err(refusal)?;
        let replay = record.replay(&Settings::default()).map_err(refusal)?;
        (self.game, self.info) = (replay.game, record.info().clone());
        let mut state = self.game.whole_view().to_json();
        if !replay.problems.is_empty() {
            state["problems"] = replay.problems.iter().map(ToString::to_string).collect();
        }
        Ok(state)
    }
}

/// The referee runs on its user's own machine, so its boards may come from files.
fn settings(mut request: Request) -> Result<Settings, Refusal> {
    let board = request.optional("board", |board| Ok(board.clone()))?;
    let board = board.map(|board| board.as_str().map_or_else(|| Board::from_json(&board), Board::open));
    let board = board.transpose().map_err(|error| Refusal::new(Code::Settings, error.to_string()))?;
    Ok(Settings { board: board.map(Arc::new), ..Settings::from_json(&request.rest())? })
}
