//! Runs the network: from the planes, through the blocks, to each point's outputs and the board's.

use super::inputs::Inputs;
use super::kernels::{Job, Layer, Multiplier, ROWS, Tile};
use super::planes::Planes;
use super::relations::Relations;
use super::weights::{Block, Network, Reach, TRUNK};

/// The channels of all points of one board. Points that fill up the last rows are computed, and heard by none.
pub(super) struct Channels {
    trunk: Vec<[[Tile; TRUNK]; ROWS]>,
    /// Further rows at the end stay silent.
    messages: Vec<[Tile; ROWS]>,
    /// The largest message in each piece.
    pools: Vec<Tile>,
    pub of_points: Vec<[Tile; ROWS]>,
    pub of_board: Tile,
}

impl Channels {
    pub fn new(points: usize) -> Self {
        let groups = points.div_ceil(ROWS);
        Self {
            trunk: vec![[[Tile::ZERO; TRUNK]; ROWS]; groups],
            messages: vec![[Tile::ZERO; ROWS]; groups + 1],
            pools: vec![Tile::ZERO; points],
            of_points: vec![[Tile::ZERO; ROWS]; groups],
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
        let network = self.network;
        let shared = embedded(network, [Tile::ZERO; TRUNK], self.inputs.shared);
        for (trunk, &planes) in self.channels.trunk.as_flattened_mut().iter_mut().zip(&self.inputs.points) {
            *trunk = embedded(network, shared, planes);
        }
        for block in &network.blocks {
            self.send(multiplier, &block.send);
            self.hear(multiplier, block);
        }
        self.send(multiplier, &network.summary);
        for (outputs, summaries) in self.channels.of_points.iter_mut().zip(&self.channels.messages) {
            *outputs = multiplier.apply(&network.of_point, &summaries.map(|summary| [summary]));
        }
        let hidden = multiplier.apply(&network.of_board[0], &[[self.pool_board()]; ROWS])[0].max(&Tile::ZERO);
        self.channels.of_board = multiplier.apply(&network.of_board[1], &[[hidden]; ROWS])[0];
    }
}

impl Forward<'_, '_> {
    #[inline(always)]
    fn send(&mut self, multiplier: impl Multiplier, layer: &Layer<TRUNK>) {
        for (messages, trunk) in self.channels.messages.iter_mut().zip(&self.channels.trunk) {
            for (message, sum) in messages.iter_mut().zip(&multiplier.apply(layer, trunk)) {
                *message = sum.max(&Tile::ZERO);
            }
        }
    }

    #[inline(always)]
    fn hear(&mut self, multiplier: impl Multiplier, block: &Block) {
        match block.reach {
            Reach::Jumps => {}
            Reach::Piece => self.pool_pieces(),
            Reach::Board => self.channels.pools[0] = self.pool_board(),
        }
        let Channels { trunk, messages, pools, .. } = self.channels;
        let (messages, Relations { neighbors, diagonals, jumps }) = (messages.as_flattened(), self.relations);
        let (mut heard, mut hidden) = ([[Tile::ZERO; 4]; ROWS], [[Tile::ZERO]; ROWS]);
        for (group, trunk) in trunk.iter_mut().enumerate() {
            for (point, heard) in (group * ROWS..).zip(&mut heard) {
                heard[0] = messages[point];
                heard[1] = neighbors.gather(messages, point);
                heard[2] = diagonals.gather(messages, point);
                heard[3] = match block.reach {
                    Reach::Jumps => jumps.gather(messages, point),
                    Reach::Piece => pools[self.inputs.pieces.get(point).map_or(0, |&piece| piece.into())],
                    Reach::Board => pools[0],
                };
            }
            for ([hidden], sum) in hidden.iter_mut().zip(&multiplier.apply(&block.hear, &heard)) {
                *hidden = sum.map(|channel| channel.max(channel.saturating_add(4) >> 3));
            }
            for (tile, layer) in block.update.iter().enumerate() {
                for (trunk, change) in trunk.iter_mut().zip(&multiplier.apply(layer, &hidden)) {
                    trunk[tile] = trunk[tile].plus(change);
                }
            }
        }
    }

    #[inline(always)]
    fn pool_pieces(&mut self) {
        let Channels { messages, pools, .. } = self.channels;
        let pieces = &self.inputs.pieces;
        pools[..=usize::from(pieces.iter().copied().max().unwrap_or(0))].fill(Tile::ZERO);
        for (message, &piece) in messages.as_flattened().iter().zip(pieces) {
            let pool = &mut pools[usize::from(piece)];
            *pool = pool.max(message);
        }
    }

    #[inline(always)]
    fn pool_board(&self) -> Tile {
        let mut pool = Tile::ZERO;
        for message in &self.channels.messages.as_flattened()[..self.inputs.points.len()] {
            pool = pool.max(message);
        }
        pool
    }
}

/// Adds the weights of some planes.
#[inline(always)]
fn embedded(network: &Network, mut sum: [Tile; TRUNK], mut planes: Planes) -> [Tile; TRUNK] {
    while planes != 0 {
        for (sum, weights) in sum.iter_mut().zip(&network.planes[planes.trailing_zeros() as usize]) {
            *sum = sum.plus(weights);
        }
        planes &= planes - 1;
    }
    sum
}
