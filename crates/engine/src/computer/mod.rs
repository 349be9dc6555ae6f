//! The computer player: what to do in each phase, from a seat's view alone.

mod analysis;
mod bids;
mod clock;
mod config;
mod counting;
mod endgame;
mod general;
mod general_analysis;
mod general_turn;
mod ground;
mod handicap;
mod hiding;
mod memory;
mod method;
mod natural;
mod phantom;
mod reopening;
mod settled;
mod temperature;
mod trial;
mod turn;

use std::sync::Arc;

use anygo_board::{Board, Point};
use anygo_rules::{Action, Phase, Position, Seat, View, Visibility};
use fastrand::Rng;

use crate::fast::Topology;
use crate::network::Network;
use crate::search::{Budget, Searcher, Situation};
pub use analysis::{Analysis, Appraisal, Candidate};
pub use bids::readable_bid;
pub use clock::Clock;
pub use config::{Bids, Config, LEVELS};
pub use ground::guess_temperature;
use memory::Memory;
pub use method::{Search, UnusedWeights};

/// A player for any seat in any game. It keeps its tree from one decision to the next.
pub struct Computer {
    /// How it plays, which may change between decisions.
    pub config: Config,
    board: Option<(Arc<Board>, Topology)>,
    memory: Memory,
}

/// One decision in the making.
struct Decision<'a> {
    view: &'a View,
    config: &'a Config,
    topology: &'a Topology,
    budget: Budget,
    searcher: Searcher<'a>,
    memory: &'a mut Memory,
}

impl Computer {
    /// A player that has seen no game yet.
    pub fn new(config: Config) -> Self {
        Self { config, board: None, memory: Memory::default() }
    }

    /// What the view's seat does now, if anything. In hidden play the referee may refuse a play as illegal: then
    /// ask again. In a team the computer goes along with a partner who accepts or resigns.
    pub fn decide(&mut self, view: &View) -> Option<Action> {
        let (seat, status) = (view.seat()?, view.status());
        if let Some(action) = view.joining_vote() {
            return Some(action);
        }
        let is_next = seat.player.is_none_or(|player| player == status.next_player(view.rules(), seat.color));
        if !status.to_act().contains(seat.color) || !(is_next || status.phase == Phase::Counting) {
            return None;
        }
        match status.phase {
            Phase::Handicap => self.think(view).handicap_stone().map(|point| Action::Play { by: seat, point }),
            Phase::Hiding => Some(Action::Hide { by: seat, points: self.think(view).hiding_places() }),
            Phase::Bidding => Some(Action::Bid { by: seat, amount: self.think(view).bid(seat.color) }),
            Phase::Playing => Some(self.think(view).take_turn(seat)),
            Phase::Counting => match counting::settle(view, seat, self.config.budget(view.rules().board.len(), false))?
            {
                Action::Accept { by, dead } => Some(self.accept_or_reopen(view, by, dead)),
                action => Some(action),
            },
            Phase::Finished => None,
        }
    }

    /// Names these stones `dead`, unless the seat does better to reopen play and close a border.
    pub fn accept_or_reopen(&mut self, view: &View, by: Seat, dead: Vec<Point>) -> Action {
        let reopens = self.think(view).gains_by_reopening(by.color, &dead);
        if reopens { Action::Reopen { by } } else { Action::Accept { by, dead } }
    }

    /// Searches for the colour to play. Called again on the same position, it goes on with the same tree.
    pub fn analyze(&mut self, view: &View) -> Analysis {
        self.think(view).analyze()
    }

    /// What the best play is worth, in the game's own way of counting.
    pub fn temperature(&mut self, view: &View) -> f32 {
        let color = view.seat().map(|seat| seat.color).filter(|&color| view.status().playing.contains(color));
        self.think(view).temperature(color.unwrap_or(view.status().to_play))
    }

    fn think<'a>(&'a mut self, view: &'a View) -> Decision<'a> {
        let board = &view.rules().board;
        self.board.take_if(|(known, _)| !Arc::ptr_eq(known, board));
        let (_, topology) = self.board.get_or_insert_with(|| (board.clone(), Topology::new(board)));
        let moment = (view.status().moves as u64) << 32 | (view.recent_tries().len() as u64) << 8;
        let color = view.seat().map_or(0, |seat| seat.color.index() as u64);
        let rng = Rng::with_seed(Rng::with_seed(self.config.seed).u64(..) ^ moment ^ color);
        self.memory.restrict(&self.config.restrictions);
        let network = self.config.network_for(view.rules(), view.visibility() != Visibility::Phantom);
        Decision {
            view,
            config: &self.config,
            topology,
            budget: self.config.budget(board.len(), network.is_some()),
            searcher: Searcher { tuning: &self.config.tuning, network: network.map(|network| network as _), rng },
            memory: &mut self.memory,
        }
    }
}

impl<'a> Decision<'a> {
    /// The position, or where stones are unseen one that fits all that the seat knows.
    fn position(&mut self) -> Position {
        match self.view.recall() {
            Some(field) => field.position().clone(),
            None => phantom::Clues::new(self.view).sample(&mut self.searcher.rng),
        }
    }

    fn situation(&mut self) -> Situation<'a> {
        let position = self.position();
        Situation::new(self.topology, self.view, &position, &self.config.restrictions)
    }

    /// The network, if it is to say what plays are worth while playouts choose them. A few playouts see something to
    /// gain in every position, and would pay more for their stones than the whole board is worth.
    fn network_for_prices(&self) -> Option<&'a Network> {
        let is_asked =
            self.config.prices_by_network && self.searcher.network.is_none() && phantom::has_picture(self.view);
        self.config.trusted_network(self.view.rules()).filter(|_| is_asked)
    }

    /// Whether the game has gone on far longer than any that is played in earnest. From then on the computer only
    /// passes and bids low, so that it ends whatever cycle the board allows.
    fn is_overlong(&self) -> bool {
        let status = self.view.status();
        let coupons = status.progress.as_ref().map_or(0, |progress| progress.coupons_taken);
        status.moves > coupons + 100 + 3 * self.view.rules().colors.len() * self.topology.len()
    }
}
