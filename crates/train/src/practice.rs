//! Self-play, for what the teacher does not know: other boards, more colours, and bidding. The search teaches here.

use std::sync::Arc;

use anygo_board::Point;
use anygo_engine::fast::{Goban, NOWHERE, Spot, Topology};
use anygo_engine::network::{Inference, Inputs, Network, Opinion, PerColor, Question, Recent};
use anygo_engine::playout::{Order, stone};
use anygo_engine::{Analysis, Candidate, Computer, Config, Search, Tuning};
use anygo_rules::{Action, Bidding, Color, Game, Phase, Points};
use anyhow::Context;
use fastrand::Rng;

use crate::draw::weighted;
use crate::exercise::Exercise;
use crate::hindsight::{Turn, answers, improved_policy, leads_by_ownership};
use crate::lessons::{Answer, Lessons, per_color};

/// The part of the moves that get a full search. The others only bring the game on, and teach no policy, since the
/// lead and the ownership need many games more than they need good ones. The idea is David Wu's.
const FULL_SHARE: f32 = 0.22;
/// The part of the others that are lessons. With more of one game, the network learns that game by heart.
const QUICK_TAUGHT_SHARE: f32 = 0.3;
/// The part of the full searches that are repeated with the other colour to play.
const SWING_SHARE: f32 = 0.2;
/// The part of the early moves that are passes, in a game without bids. Only they show what a stone more is worth.
const PASS_SHARE: f32 = 0.05;
/// The part of the first four moves that are random plays, and of the others in the first third of a game. An opponent
/// does not keep to the network's own openings.
const FIRST_WILD_SHARE: f32 = 0.35;
const WILD_SHARE: f32 = 0.02;
/// Where the points are on average so clearly owned, a few visits will do, and few lessons.
const SETTLED: f32 = 0.98;

/// A network that plays itself.
pub struct Practice {
    /// Who plays.
    pub network: Arc<Network>,
    /// What it plays, each as often as its weight says.
    pub exercises: Vec<Exercise>,
    /// For a full search.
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
        let (board, rules) = weighted(exercises, &mut self.rng).context("there is no board")?.draw(&mut self.rng)?;
        let mut game = Game::new(rules.clone());
        let (topology, network) = (Topology::new(game.board()), self.network.clone());
        let (board, mut inputs) = (self.lessons.board(&board, &topology), Inputs::new(&topology));
        let mut inference = Inference::new(&network, &topology);
        // Playing for points alone keeps a game instructive however lopsided it gets.
        let tuning = Tuning { guided_score_share: 1.0, paid_score_share: 1.0, guided_whim: 0.5, ..Tuning::BEST };
        let (weights, seed) = (Some(network.clone()), self.rng.u64(..));
        let mut computer =
            Computer::new(Config { weights, seed, tuning, search: Search::Network, ..Config::default() });

        while game.phase() == Phase::Handicap {
            let action = computer.decide(&game.view(Some(Color::Black.into())));
            game.act(action.context("the computer has placed no handicap stone")?)?;
        }
        let (mut turns, mut positions) = (Vec::new(), Vec::new());
        let longest = (1 + rules.colors.len()) * topology.len();
        while matches!(game.phase(), Phase::Bidding | Phase::Playing) && game.status().moves < longest {
            let position = Snapshot::new(&game, &topology);
            let opinion = inference.evaluate(&position.question());
            if game.phase() == Phase::Bidding {
                self.bid(&mut game, opinion)?;
                continue;
            }
            let largest_shares = opinion.ownership.iter().map(|shares| shares.iter().copied().fold(0.0, f32::max));
            let is_settled = largest_shares.sum::<f32>() > SETTLED * topology.len() as f32;
            let is_full = self.rng.f32() < if is_settled { FULL_SHARE / 4.0 } else { FULL_SHARE };
            computer.config.visits = Some(if is_full { self.visits } else { self.visits.div_ceil(8) });
            turns.push(self.take_turn(&mut game, &mut computer, opinion, is_full)?);
            positions.push((is_full || !is_settled && self.rng.f32() < QUICK_TAUGHT_SHARE).then_some(position));
        }
        let ending = (game.phase() == Phase::Counting && rules.bidding == Bidding::None).then_some(&game);
        for (position, answer) in positions.iter().zip(answers(turns, game.status().playing, ending)) {
            position.iter().for_each(|position| self.lessons.add(board, &mut inputs, &position.question(), &answer));
        }
        Ok(())
    }

    /// All bid about the swing, so that rounds are now too dear and now too cheap.
    fn bid(&mut self, game: &mut Game, opinion: &Opinion) -> anyhow::Result<()> {
        let range = game.status().bid_range(game.rules());
        for color in game.status().to_act().iter() {
            let quarters = 4.0 * (opinion.value.swing - 1.0) * (0.4 + 0.8 * self.rng.f32());
            let wish = (Points::whole(1) / 4 * quarters as usize).min(range.max).floor_to(range.step);
            game.act(Action::Bid { by: color.into(), amount: wish.max(range.min) })?;
        }
        Ok(())
    }

    fn take_turn(
        &mut self,
        game: &mut Game,
        computer: &mut Computer,
        opinion: &Opinion,
        is_full: bool,
    ) -> anyhow::Result<Turn> {
        let (color, round) = (game.status().to_play, game.status().round_number);
        let analysis = computer.analyze(&game.view(None));
        let best = analysis.candidates.first().context("a search has found no move")?;
        let chosen = self.choose(game, &analysis, opinion).unwrap_or(best.point);
        let measures_swing = is_full && round == 0 && self.rng.f32() < SWING_SHARE;
        let mut answer = Answer {
            policy: improved_policy(opinion, &analysis.candidates),
            ownership: ownership(&analysis),
            swing: measures_swing.then(|| swing(game, computer, &analysis)).flatten(),
            teaches_policy: is_full,
            ..Answer::default()
        };
        answer.leads[color.index()] = best.lead - analysis.banked + tax(game).min(opinion.value.swing) / 2.0;
        game.act(chosen.map_or(Action::Pass { by: color.into() }, |point| Action::play(color, point)))?;
        let made = analysis.candidates.iter().find(|tried| tried.point == chosen).map(|made| made.lead);
        Ok(Turn { color, round, answer, best: best.lead, made })
    }

    /// Another move than the best, if one is called for.
    fn choose(&mut self, game: &Game, analysis: &Analysis, opinion: &Opinion) -> Option<Option<Point>> {
        let (color, board, best) = (game.status().to_play, game.board(), &analysis.candidates[0]);
        let is_early = game.status().round_number == 0 && game.status().moves < 2 * board.len().isqrt();
        if is_early && game.view(None).last_play().is_some() && self.rng.f32() < PASS_SHARE {
            return Some(None);
        }
        if best.point.is_some() {
            let wild = if game.status().moves < 4 { FIRST_WILD_SHARE } else { WILD_SHARE };
            if 3 * game.status().moves < board.len() && self.rng.f32() < wild {
                return self
                    .rng
                    .choice(board.points().filter(|&point| game.is_legal(point)).collect::<Vec<_>>())
                    .map(Some);
            }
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

fn ownership(analysis: &Analysis) -> Vec<PerColor> {
    analysis.ownership.iter().map(|shares| per_color(|color| shares[color])).collect()
}

/// How much less than this analysis says the colour to play has if it passes.
fn swing(game: &Game, computer: &Computer, analysis: &Analysis) -> Option<f32> {
    let (mut passed, color, colors) = (game.clone(), game.status().to_play, game.status().playing);
    passed.act(Action::Pass { by: color.into() }).ok().filter(|()| passed.phase() == Phase::Playing)?;
    let after = Computer::new(computer.config.clone()).analyze(&passed.view(None));
    let [before, after] = match colors.len() {
        2 => [analysis.candidates.first()?.lead, -after.candidates.first()?.lead],
        _ => [analysis, &after].map(|analysis| leads_by_ownership(&ownership(analysis), colors)[color.index()]),
    };
    Some((before - after).max(0.0))
}

fn tax(game: &Game) -> f32 {
    let temperature = game.status().current_round().map_or(0.0, |round| round.temperature.to_f64() as f32);
    temperature + f32::from(game.rules().filling_costs())
}

/// What the network is asked about.
struct Snapshot<'t> {
    goban: Goban<'t>,
    to_play: u8,
    order: Order,
    recent: Recent,
    tax: f32,
}

impl<'t> Snapshot<'t> {
    fn new(game: &Game, topology: &'t Topology) -> Self {
        let (view, mut goban) = (game.view(None), Goban::with_stones(topology, game.position().stones()));
        let mut moves = view.last_moves();
        let recent = std::array::from_fn(|_| moves.next().flatten().map_or(NOWHERE, |point| point.index() as Spot));
        if game.phase() == Phase::Playing {
            goban.ban(game.board().points().filter(|&point| !game.is_legal(point)).map(|point| point.index() as Spot));
        }
        Self {
            goban,
            to_play: stone(game.status().to_play),
            order: Order::new(game.status().playing),
            recent,
            tax: tax(game),
        }
    }

    fn question(&self) -> Question<'_, 't> {
        let Self { to_play, order, recent, tax, .. } = *self;
        Question { goban: &self.goban, to_play, order, recent, tax }
    }
}
