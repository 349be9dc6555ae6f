//! Runs the network: from the planes, through the blocks, to each point's outputs and the board's.
//!
//! Each layer goes over the whole board before the next begins, so that its weights stay in the nearest cache.

use super::inputs::Inputs;
use super::kernels::{Column, Group, Job, Multiplier, ROWS, Tile};
use super::planes::Planes;
use super::weights::{Block, Network, Reach, SOURCES};
use crate::fast::{Relation, Relations, Spot, USUAL_SOURCES};

const SILENT: Group = [Tile::ZERO; ROWS];

/// The channels of all points of one board. Points that fill up the last group are computed, and heard by none.
pub(super) struct Channels {
    /// What a layer reads has each group's tiles side by side.
    trunk: Vec<Group>,
    heard: Vec<Group>,
    hidden: Vec<Group>,
    /// For each tile, that of all points, and then one that stays silent.
    messages: Vec<Vec<Tile>>,
    /// The largest message in each piece.
    pools: Vec<Tile>,
    pub of_points: Vec<Group>,
    pub of_board: Tile,
}

impl Channels {
    pub fn new(network: &Network, points: usize) -> Self {
        let groups = points.div_ceil(ROWS);
        Self {
            trunk: vec![SILENT; groups * network.trunk],
            heard: vec![SILENT; groups * SOURCES * network.width],
            hidden: vec![SILENT; groups * network.width],
            messages: vec![vec![Tile::ZERO; groups * ROWS + 1]; network.width],
            pools: vec![Tile::ZERO; points],
            of_points: vec![SILENT; groups],
            of_board: Tile::ZERO,
        }
    }
}

/// One run.
pub(super) struct Forward<'a, 't> {
    pub network: &'a Network,
    pub relations: &'a Relations,
    pub inputs: &'a Inputs<'t>,
    pub channels: &'a mut Channels,
}

impl Job for Forward<'_, '_> {
    #[inline(always)]
    fn run(mut self, multiplier: impl Multiplier) {
        self.embed();
        for block in &self.network.blocks {
            self.send(multiplier, &block.send);
            self.listen(block.reach);
            self.update(multiplier, block);
        }
        self.send(multiplier, &self.network.summary);
        self.conclude(multiplier);
    }
}

impl Forward<'_, '_> {
    #[inline(always)]
    fn embed(&mut self) {
        let (network, inputs) = (self.network, self.inputs);
        for (tile, planes) in network.planes.iter().enumerate() {
            let shared = embedded(planes, Tile::ZERO, inputs.shared);
            for (trunk, points) in self.channels.trunk.chunks_exact_mut(network.trunk).zip(inputs.points.chunks(ROWS)) {
                for (channels, &point) in trunk[tile].iter_mut().zip(points) {
                    *channels = embedded(planes, shared, point);
                }
            }
        }
    }

    #[inline(always)]
    fn send(&mut self, multiplier: impl Multiplier, layer: &[Column]) {
        let Channels { trunk, messages, .. } = self.channels;
        for (column, messages) in layer.iter().zip(messages) {
            for (trunk, messages) in trunk.chunks_exact(self.network.trunk).zip(messages.as_chunks_mut::<ROWS>().0) {
                for (message, sum) in messages.iter_mut().zip(&multiplier.apply(column, trunk)) {
                    *message = sum.max(&Tile::ZERO);
                }
            }
            messages[self.inputs.points.len()] = Tile::ZERO;
        }
    }

    /// Gathers what each point hears: its own message, its neighbours', its diagonals' and those within the reach.
    #[inline(always)]
    fn listen(&mut self, reach: Reach) {
        let (Channels { heard, messages, pools, .. }, width) = (&mut *self.channels, self.network.width);
        let (Relations { neighbors, diagonals, jumps }, pieces) = (self.relations, &self.inputs.pieces);
        for (tile, messages) in messages.iter().enumerate() {
            match reach {
                Reach::Jumps => {}
                Reach::Piece => pool_pieces(messages, pieces, pools),
                Reach::Board => pools[0] = largest(&messages[..pieces.len()]),
            }
            for (group, heard) in heard.chunks_exact_mut(SOURCES * width).enumerate() {
                for (row, point) in (0..ROWS).zip(group * ROWS..pieces.len()) {
                    heard[tile][row] = messages[point];
                    heard[width + tile][row] = gather(neighbors, messages, point);
                    heard[2 * width + tile][row] = gather(diagonals, messages, point);
                    heard[3 * width + tile][row] = match reach {
                        Reach::Jumps => gather(jumps, messages, point),
                        Reach::Piece => pools[usize::from(pieces[point])],
                        Reach::Board => pools[0],
                    };
                }
            }
        }
    }

    #[inline(always)]
    fn update(&mut self, multiplier: impl Multiplier, block: &Block) {
        let (Channels { trunk, heard, hidden, .. }, width) = (&mut *self.channels, self.network.width);
        for (tile, column) in block.hear.iter().enumerate() {
            for (heard, hidden) in heard.chunks_exact(SOURCES * width).zip(hidden.chunks_exact_mut(width)) {
                for (hidden, sum) in hidden[tile].iter_mut().zip(&multiplier.apply(column, heard)) {
                    *hidden = sum.map(|channel| channel.max(channel.saturating_add(4) >> 3));
                }
            }
        }
        for (tile, column) in block.update.iter().enumerate() {
            for (hidden, trunk) in hidden.chunks_exact(width).zip(trunk.chunks_exact_mut(self.network.trunk)) {
                for (trunk, change) in trunk[tile].iter_mut().zip(&multiplier.apply(column, hidden)) {
                    *trunk = trunk.plus(change);
                }
            }
        }
    }

    /// Reads the outputs from the last messages.
    #[inline(always)]
    fn conclude(&mut self, multiplier: impl Multiplier) {
        let (Channels { heard, hidden, messages, of_points, of_board, .. }, network) =
            (&mut *self.channels, self.network);
        let (summary, hidden) = (&mut heard[..network.width], &mut hidden[..network.width]);
        for (group, outputs) in of_points.iter_mut().enumerate() {
            for (summary, messages) in summary.iter_mut().zip(&*messages) {
                *summary = messages.as_chunks().0[group];
            }
            *outputs = multiplier.apply(&network.of_point, summary);
        }
        for (summary, messages) in summary.iter_mut().zip(&*messages) {
            summary[0] = largest(&messages[..self.inputs.points.len()]);
        }
        for (hidden, column) in hidden.iter_mut().zip(&network.board_hidden) {
            hidden[0] = multiplier.apply(column, summary)[0].max(&Tile::ZERO);
        }
        *of_board = multiplier.apply(&network.of_board, hidden)[0];
    }
}

/// Adds the weights of some planes.
#[inline(always)]
fn embedded(weights: &[Tile], mut sum: Tile, mut planes: Planes) -> Tile {
    while planes != 0 {
        sum = sum.plus(&weights[planes.trailing_zeros() as usize]);
        planes &= planes - 1;
    }
    sum
}

/// The sum of the messages that a point hears, of which none is negative. A sum of more than the usual number is
/// scaled down to as many, so that any graph looks somewhat like a grid.
#[inline(always)]
fn gather(relation: &Relation, messages: &[Tile], point: usize) -> Tile {
    let of = |source: Spot| &messages[usize::from(source)];
    let ([one, two, three, four], rest) = relation.split_sources(point);
    let mut sum = of(one).plus(of(two)).plus(of(three)).plus(of(four));
    if rest.is_empty() {
        return sum;
    }
    for &source in rest {
        sum = sum.zip(of(source), |sum, term| (sum as u16).saturating_add(term as u16) as i16);
    }
    let scale = ((USUAL_SOURCES << 16) / (USUAL_SOURCES + rest.len())) as u16;
    sum.map(|sum| (((u32::from(sum as u16) * u32::from(scale)) >> 16) as u16).min(i16::MAX as u16) as i16)
}

#[inline(always)]
fn pool_pieces(messages: &[Tile], pieces: &[u16], pools: &mut [Tile]) {
    pools[..=usize::from(pieces.iter().copied().max().unwrap_or(0))].fill(Tile::ZERO);
    for (message, &piece) in messages.iter().zip(pieces) {
        let pool = &mut pools[usize::from(piece)];
        *pool = pool.max(message);
    }
}

#[inline(always)]
fn largest(messages: &[Tile]) -> Tile {
    let mut pool = Tile::ZERO;
    for message in messages {
        pool = pool.max(message);
    }
    pool
}
