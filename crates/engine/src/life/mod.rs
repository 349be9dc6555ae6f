//! The dead stones and the ownership of a finished position.

mod benson;
mod pieces;

use anygo_board::Point;
use anygo_rules::{ByColor, Color, ColorSet, Position};
use fastrand::Rng;

use crate::Tuning;
use crate::fast::{Goban, NOWHERE, Topology};
use crate::playout::{Order, Playouts};
pub use benson::unconditional;
use pieces::Pieces;

/// How much work an assessment may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Enough to end each of many quick games.
    Quick,
    /// Enough to count a game between people.
    Thorough,
}

/// What becomes of the stones and points of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// Every dead stone, in order.
    pub dead: Vec<Point>,
    /// Every stone that lives in seki, in order.
    pub seki: Vec<Point>,
    /// For each point, each colour's share of it, from 0 to 1.
    pub ownership: Vec<ByColor<f32>>,
}

/// Judges a position in which `colors` have stopped playing. The same position always gets the same answer.
pub fn assess(position: &Position, colors: ColorSet, effort: Effort) -> Assessment {
    let board = &**position.board();
    let topology = Topology::new(board);
    let start = Goban::with_stones(&topology, position.stones());
    let (mut goban, mut playouts) = (start.clone(), Playouts::new(&topology, &Tuning::BEST));
    let (order, mut rng) = (Order::new(colors), Rng::with_seed(1));
    let count = if effort == Effort::Quick { 128 } else { 512 };
    let mut ownership = vec![ByColor::<f32>::default(); board.len()];
    for _ in 0..count {
        goban.copy_from(&start);
        playouts.run(&mut goban, &order, order.any(&mut rng), NOWHERE, &mut rng);
        for (spot, shares) in topology.spots().zip(&mut ownership) {
            if let Some(&color) = Color::ALL.get(usize::from(goban.holder(spot))) {
                shares[color] += 1.0 / count as f32;
            }
        }
    }
    let held = unconditional(position);
    for (shares, holder) in ownership.iter_mut().zip(held).filter(|(_, holder)| holder.is_some()) {
        *shares = ByColor::from_fn(|color| f32::from(Some(color) == holder));
    }
    let is_dead = |chain: &Vec<Point>| position.at(chain[0]).is_some_and(|own| ownership[chain[0].index()][own] < 0.4);
    let mut dead: Vec<Point> =
        Pieces::new(board, |point| position.at(point)).all.into_iter().filter(is_dead).flatten().collect();
    dead.sort_unstable();
    Assessment { dead, seki: Vec::new(), ownership }
}
