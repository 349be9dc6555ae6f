//! Which search the computer uses in a game, and with which weights.

use std::str::FromStr;

use anygo_rules::{Bidding, Rules, Trait, Visibility, excerpt, json};
use thiserror::Error;

use super::Config;
use crate::network::Network;

/// How positions are judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Search {
    /// By whichever is stronger in the game, or by playouts if there is a limit on them and none on visits.
    #[default]
    Auto,
    /// By the network.
    Network,
    /// By playouts.
    Playouts,
}

impl FromStr for Search {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match json::key(text).as_str() {
            "auto" => Ok(Self::Auto),
            "network" => Ok(Self::Network),
            "playouts" => Ok(Self::Playouts),
            _ => Err(format!("expected auto, network or playouts, not {:?}", excerpt(text))),
        }
    }
}

/// Why weights that were given would play no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum UnusedWeights {
    /// The player's own limits or search rule the network out.
    #[error(
        "the weights would go unused, since this player searches by playouts: give it visits, time or a level from 4"
    )]
    Playouts,
    /// The stones are unseen.
    #[error("the weights would go unused, since phantom Go is searched by playouts")]
    Phantom,
    /// They are of format 1, and the game has this many colours.
    #[error("the weights would go unused, since they know only two colours and this game has {0}")]
    Colors(usize),
}

impl Config {
    /// Checks that the weights, if any were given, are what judges positions under these rules.
    pub fn check_weights(&self, rules: &Rules) -> Result<(), UnusedWeights> {
        let (Some(weights), colors) = (&self.weights, rules.colors.len()) else { return Ok(()) };
        match self.implied_search() {
            Search::Playouts => Err(UnusedWeights::Playouts),
            Search::Auto if rules.visibility == Visibility::Phantom => Err(UnusedWeights::Phantom),
            _ if !weights.knows_colors(colors) => Err(UnusedWeights::Colors(colors)),
            _ => Ok(()),
        }
    }

    pub(super) fn implied_search(&self) -> Search {
        let counts_playouts = self.playouts.is_some() && self.visits.is_none();
        if self.search == Search::Auto && counts_playouts { Search::Playouts } else { self.search }
    }

    /// The network, if it is what judges positions in this game.
    pub(super) fn network_for(&self, rules: &Rules, sees_stones: bool) -> Option<&Network> {
        match self.implied_search() {
            Search::Auto => self.trusted_network(rules).filter(|_| sees_stones),
            Search::Network => self.trusted_network(rules).or(Some(Network::built_in())),
            Search::Playouts => None,
        }
    }

    /// The weights that were given if they can judge this game, and else those that are built in. But those underrate
    /// a play against a paid pass among more than two colours.
    pub(super) fn trusted_network(&self, rules: &Rules) -> Option<&Network> {
        let given = self.weights.as_deref().filter(|network| network.knows_colors(rules.colors.len()));
        given.or_else(|| (rules.colors.len() == 2 || rules.bidding == Bidding::None).then(|| &**Network::built_in()))
    }
}

/// Whether the game has a rule that the fast board does not know, so that it takes the general search.
pub(super) fn needs_referee(Rules { variants, .. }: &Rules) -> bool {
    variants.first_that(Trait::ChangesFights).is_some() || variants.count_captures() || !variants.worth().is_empty()
}
