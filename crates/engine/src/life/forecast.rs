//! What the network expects of each chain. It sees at a glance the room to live that random play often throws away.

use std::sync::LazyLock;

use anygo_rules::{Color, ColorSet, Position};

use super::survey::{Fate, Survey};
use crate::fast::{Goban, Topology};
use crate::network::{Inference, Network, Question};

/// The judge has weights of its own, to which its bounds are tuned, so that no count changes with the player's.
static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")).expect("every count in the tests reads them"));

/// For each chain, its mean ownership: from -1 if it is sure to die, to 1.
///
/// A colour that is not `playing` will not make the plays that the network expects, so the endings speak for it.
pub(super) fn forecast(survey: &Survey<'_>, topology: &Topology, playing: ColorSet) -> Vec<f32> {
    let chains = &survey.chains.all;
    let mut forecast: Vec<f32> = (0..chains.len()).map(|chain| 1.0 - 2.0 * survey.chance(chain, Fate::Dead)).collect();
    for color in playing.iter() {
        let ownership = ownership(survey.position, topology, color);
        for (chain, stones) in chains.iter().enumerate().filter(|&(chain, _)| survey.color(chain) == color) {
            forecast[chain] = stones.iter().map(|stone| ownership[stone.index()]).sum::<f32>() / stones.len() as f32;
        }
    }
    forecast
}

/// Halfway between `color` starting and its rivals starting. The rivals count as one colour.
fn ownership(position: &Position, topology: &Topology, color: Color) -> Vec<f32> {
    let side = |own| if own == color { Color::Black } else { Color::White };
    let stones: Vec<_> = position.stones().iter().map(|stone| stone.map(side)).collect();
    let goban = Goban::with_stones(topology, &stones);
    let mut inference = Inference::new(&NETWORK, topology);
    let [own, rivals] =
        [0, 1].map(|starter| inference.evaluate(&Question::between_two(&goban, starter)).ownership.clone());
    own.iter().zip(rivals).map(|(own, rivals)| own[0] - rivals[1]).collect()
}
