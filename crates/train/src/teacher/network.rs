//! The trunk of the network: a first convolution and residual blocks.

use anyhow::{Result, bail};

use super::Opinion;
use super::features::{Features, GLOBAL, SPATIAL};
use super::file::Reader;
use super::heads::Heads;
use super::layers::{Activation, Weights, add, vectors};
use super::product::{LANES, Vector};
use super::winograd::{Convolution, Planes, Tiling};

/// The side of the first convolution.
const STEM: usize = 5;

/// Buffers that are kept from batch to batch.
#[derive(Default)]
pub struct Workspace {
    trunk: Vec<Vector>,
    middle: Vec<Vector>,
    planes: Planes,
}

/// All the weights.
pub struct Network {
    /// The number of vectors at a point of the trunk.
    depth: usize,
    stem: Vec<Vector>,
    global: Weights,
    blocks: Vec<Block>,
    heads: Heads,
}

struct Block {
    first: Convolution,
    middle_depth: usize,
    /// Pools the last of the middle channels into a bias for the others.
    pooling: Option<(Activation, Weights)>,
    second: Convolution,
}

impl Network {
    pub fn read(reader: &mut Reader<'_>) -> Result<Self> {
        reader.word()?;
        reader.expect(8, "the model version")?;
        reader.expect(SPATIAL, "the number of spatial features")?;
        reader.expect(GLOBAL, "the number of global features")?;
        reader.word()?;
        let (blocks, channels) = (reader.count()?, reader.count()?);
        // Four more widths, which the layers repeat.
        (0..4).try_for_each(|_| reader.count().map(drop))?;
        let stem = Weights::read_convolution(reader, STEM, SPATIAL)?.with_outputs(channels)?;
        let global = Weights::read_dense(reader, GLOBAL)?.with_outputs(channels)?;
        let blocks = (0..blocks).map(|_| Block::read(reader, channels)).collect::<Result<_>>()?;
        let heads = Heads::read(reader, channels)?;
        Ok(Self { depth: channels / LANES, stem: vectors(&stem.values), global, blocks, heads })
    }

    pub fn run(&mut self, tiling: Tiling, batch: &[Features], workspace: &mut Workspace) -> Vec<Opinion> {
        workspace.trunk.clear();
        for features in batch {
            self.push_stem(tiling, features, &mut workspace.trunk);
        }
        for block in &mut self.blocks {
            block.run(tiling, batch.len(), workspace);
        }
        let boards = workspace.trunk.chunks_mut(tiling.points() * self.depth).zip(batch);
        boards.map(|(board, features)| self.heads.judge(board, &features.legal, &mut workspace.middle)).collect()
    }

    /// Few features are set at a point, so adding their weights is quicker than a product.
    fn push_stem(&self, tiling: Tiling, features: &Features, trunk: &mut Vec<Vector>) {
        let (Tiling { width, height, .. }, reach) = (tiling, STEM / 2);
        let bias = vectors(&self.global.apply(&features.global));
        for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
            let start = trunk.len();
            trunk.extend_from_slice(&bias);
            for row in y.saturating_sub(reach)..height.min(y + reach + 1) {
                for column in x.saturating_sub(reach)..width.min(x + reach + 1) {
                    let tap = (row + reach - y) * STEM + column + reach - x;
                    let mut bits = features.spatial[row * width + column];
                    while bits != 0 {
                        let input = tap * SPATIAL + bits.trailing_zeros() as usize;
                        add(&mut trunk[start..], &self.stem[input * self.depth..]);
                        bits &= bits - 1;
                    }
                }
            }
        }
    }
}

impl Block {
    fn read(reader: &mut Reader<'_>, channels: usize) -> Result<Self> {
        let pools = match reader.word()? {
            "ordinary_block" => false,
            "gpool_block" => true,
            kind => bail!("a block of the kind {kind:.40} is not supported"),
        };
        reader.word()?;
        let activation = Activation::read(reader, channels)?;
        let mut weights = Weights::read_convolution(reader, 3, channels)?;
        let (regular, mut pooling) = (weights.outputs, None);
        if pools {
            let pooled = Weights::read_convolution(reader, 3, channels)?;
            let activation = Activation::read(reader, pooled.outputs)?;
            pooling = Some((activation, Weights::read_dense(reader, 3 * pooled.outputs)?.with_outputs(regular)?));
            weights = weights.beside(&pooled);
        }
        let (middle_depth, first) = (weights.outputs / LANES, Convolution::new(activation, weights));
        let activation = Activation::read(reader, regular)?;
        let weights = Weights::read_convolution(reader, 3, regular)?.with_outputs(channels)?;
        Ok(Self { first, middle_depth, pooling, second: Convolution::new(activation, weights) })
    }

    fn run(&mut self, tiling: Tiling, boards: usize, Workspace { trunk, middle, planes }: &mut Workspace) {
        let depth = self.middle_depth;
        middle.clear();
        middle.resize(boards * tiling.points() * depth, Vector::ZERO);
        self.first.add_to(tiling, trunk, middle, planes);
        if let Some((activation, to_bias)) = &self.pooling {
            for board in middle.chunks_mut(tiling.points() * depth) {
                let bias = vectors(&to_bias.apply(&activation.pool(board, depth, depth - activation.depth())));
                board.chunks_mut(depth).for_each(|point| add(point, &bias));
            }
        }
        self.second.add_to(tiling, middle, trunk, planes);
    }
}
