//! Self-play, for what the teacher does not know: other boards, and bidding. The search is the teacher here.

use std::str::FromStr;
use std::sync::Arc;

use anygo_board::{Board, Point};
use anygo_engine::fast::{Goban, NOWHERE, Spot, Topology};
use anygo_engine::network::{Evaluator, Inputs, Network, Opinion, Question, Recent};
use anygo_engine::{Analysis, Candidate, Computer, Config, Search, Tuning};
use anygo_rules::{Action, Color, Game, Phase, Points, Rules, Settings};
use anyhow::Context;
use fastrand::Rng;
use serde_json::json;

use crate::draw::weighted;
use crate::hindsight::{Turn, answers, improved_policy};
use crate::lessons::Lessons;

/// The part of the positions that are also searched with the other colour to play.
const SWING_SHARE: f32 = 0.08;
/// The part of the early moves that are passes, in a game without bids. Only they show what a stone more is worth.
const PASS_SHARE: f32 = 0.1;
/// Where the points are on average so clearly owned, a few visits will do, and few lessons.
const SETTLED: f32 = 0.96;

/// A game to practise, written `BOARD=WEIGHT`, or for Bid Go `BOARD+bids=WEIGHT`.
#[derive(Clone, Debug)]
pub struct Exercise {
    spec: String,
    has_bids: bool,
    weight: f32,
}

impl FromStr for Exercise {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (game, weight) = text.rsplit_once('=').context("expected BOARD=WEIGHT or BOARD+bids=WEIGHT")?;
        let spec = game.strip_suffix("+bids").unwrap_or(game);
        Board::from_spec(spec)?;
        let weight = weight.parse().ok().filter(|weight: &f32| weight.is_finite() && *weight > 0.0);
        Ok(Self { spec: spec.into(), has_bids: spec != game, weight: weight.context("expected a weight above 0")? })
    }
}

/// A network that plays itself.
pub struct Practice {
    /// Who plays.
    pub network: Arc<Network>,
    /// What it plays, each as often as its weight says.
    pub exercises: Vec<Exercise>,
    /// For each move.
    pub visits: u64,
    /// What has been found.
    pub lessons: Lessons,
    /// The source of all that is random.
    pub rng: Rng,
}

impl Practice {
    /// Plays a game, and adds its lessons.
    pub fn play(&mut self) -> anyhow::Result<()> {
        let exercises = self.exercises.iter().map(|exercise| (exercise, exercise.weight));
        let Exercise { spec, has_bids, .. } = weighted(exercises, &mut self.rng).context("there is no board")?.clone();
        let settings = json!({"board": spec, "rules": if has_bids { "bid" } else { "chinese" }});
        let mut game = Game::new(Rules::new(&Settings::from_json(&settings)?)?);
        let (topology, network) = (Topology::new(game.board()), self.network.clone());
        let (board, mut inputs) = (self.lessons.board(&spec, &topology), Inputs::new(&topology));
        let mut evaluator = Evaluator::new(&network, &topology);
        // Playing for points alone keeps a game instructive however lopsided it gets.
        let tuning = Tuning { guided_score_share: 1.0, paid_score_share: 1.0, guided_whim: 0.5, ..Tuning::BEST };
        let (weights, seed) = (Some(network.clone()), self.rng.u64(..));
        let mut computer =
            Computer::new(Config { weights, seed, tuning, search: Search::Network, ..Config::default() });

        let (mut turns, mut positions) = (Vec::new(), Vec::new());
        while matches!(game.phase(), Phase::Bidding | Phase::Playing) && game.status().moves < 3 * topology.len() {
            let position = Stand::new(&game, &topology);
            let opinion = evaluator.evaluate(&position.question());
            if game.phase() == Phase::Bidding {
                self.bid(&mut game, opinion)?;
                continue;
            }
            let is_settled =
                opinion.ownership.iter().map(|owner| owner.abs()).sum::<f32>() > SETTLED * topology.len() as f32;
            computer.config.visits = Some(if is_settled { self.visits / 4 } else { self.visits }.max(1));
            turns.push(self.take_turn(&mut game, &mut computer, opinion)?);
            positions.push((!is_settled || self.rng.u8(..4) == 0).then_some(position));
        }
        let ending = (game.phase() == Phase::Counting && !has_bids).then_some(&game);
        for (position, answer) in positions.iter().zip(answers(turns, ending)) {
            position.iter().for_each(|position| self.lessons.add(board, &mut inputs, &position.question(), &answer));
        }
        Ok(())
    }

    /// Both bid about the swing, so that rounds are now too dear and now too cheap.
    fn bid(&mut self, game: &mut Game, opinion: &Opinion) -> anyhow::Result<()> {
        let range = game.status().bid_range(game.rules());
        for color in [Color::Black, Color::White] {
            let quarters = 4.0 * (opinion.value.swing - 1.0) * (0.4 + 0.8 * self.rng.f32());
            let wish = (Points::whole(1) / 4 * quarters as usize).min(range.max);
            game.act(Action::Bid { by: color.into(), amount: wish })?;
        }
        Ok(())
    }

    fn take_turn(&mut self, game: &mut Game, computer: &mut Computer, opinion: &Opinion) -> anyhow::Result<Turn> {
        let (color, round) = (game.status().to_play, game.status().round_number);
        let analysis = computer.analyze(&game.view(None));
        let best = analysis.candidates.first().context("a search has found no move")?;
        let chosen = self.choose(game, &analysis, opinion).unwrap_or(best.point);
        let swing = (round == 0 && self.rng.f32() < SWING_SHARE).then(|| swing(game, computer, best.lead)).flatten();
        let tax = tax(game);
        game.act(chosen.map_or(Action::Pass { by: color.into() }, |point| Action::play(color, point)))?;
        Ok(Turn {
            color,
            round,
            policy: improved_policy(opinion, &analysis.candidates),
            ownership: analysis.ownership.iter().map(|shares| 2.0 * shares[color] - 1.0).collect(),
            lead: best.lead - analysis.banked + tax.min(opinion.value.swing) / 2.0,
            swing,
            best: best.lead,
            made: analysis.candidates.iter().find(|tried| tried.point == chosen).map(|made| made.lead),
        })
    }

    /// Another move than the best, if one is called for.
    fn choose(&mut self, game: &Game, analysis: &Analysis, opinion: &Opinion) -> Option<Option<Point>> {
        let (color, board, best) = (game.status().to_play, game.board(), &analysis.candidates[0]);
        let is_early = game.status().round_number == 0 && game.status().moves < 2 * board.len().isqrt();
        if is_early && game.view(None).last_play().is_some() && self.rng.f32() < PASS_SHARE {
            return Some(None);
        }
        if best.point.is_some() {
            let power = if game.status().moves < board.len().isqrt() { 0.8 } else { 3.0 };
            let odds = |candidate: &Candidate| (candidate.point, (candidate.visits as f32).powf(power));
            return weighted(analysis.candidates.iter().map(odds), &mut self.rng).filter(Option::is_some);
        }
        if game.status().round_number > 0 {
            return None;
        }
        // Only capturing the stones that it takes for dead shows whether they are.
        let is_claimed = |&point: &Point| {
            game.position().at(point).is_some_and(|stone| stone != color)
                && analysis.ownership[point.index()][color] > 0.5
        };
        let plays = opinion.policy.iter().filter(|(spot, _)| *spot != NOWHERE);
        let plays = plays.map(|&(spot, share)| (Point::new(spot.into()), share));
        let attacks = plays.filter(|&(point, _)| board.neighbors(point).iter().any(is_claimed) && game.is_legal(point));
        attacks.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(point, _)| Some(point))
    }
}

/// How much less than `lead` the colour to play has if it passes.
fn swing(game: &Game, computer: &Computer, lead: f32) -> Option<f32> {
    let mut passed = game.clone();
    passed.act(Action::Pass { by: game.status().to_play.into() }).ok().filter(|()| passed.phase() == Phase::Playing)?;
    let answer = Computer::new(computer.config.clone()).analyze(&passed.view(None));
    Some((lead + answer.candidates.first()?.lead).max(0.0))
}

fn tax(game: &Game) -> f32 {
    let temperature = game.status().current_round().map_or(0.0, |round| round.temperature.to_f64() as f32);
    temperature + f32::from(game.rules().filling_costs())
}

/// What the network is asked about.
struct Stand<'t> {
    goban: Goban<'t>,
    to_play: u8,
    recent: Recent,
    tax: f32,
}

impl<'t> Stand<'t> {
    fn new(game: &Game, topology: &'t Topology) -> Self {
        let (view, mut goban) = (game.view(None), Goban::with_stones(topology, game.position().stones()));
        let mut moves = view.last_moves();
        let recent = std::array::from_fn(|_| moves.next().flatten().map_or(NOWHERE, |point| point.index() as Spot));
        if game.phase() == Phase::Playing {
            goban.ban(game.board().points().filter(|&point| !game.is_legal(point)).map(|point| point.index() as Spot));
        }
        Self { goban, to_play: game.status().to_play.index() as u8, recent, tax: tax(game) }
    }

    fn question(&self) -> Question<'_, 't> {
        Question { goban: &self.goban, colors: [self.to_play, 1 - self.to_play], recent: self.recent, tax: self.tax }
    }
}
