//! Runs the network: from the planes, through the blocks, to each point's outputs and the board's.
//!
//! Each layer goes over the whole board before the next begins, so that its weights stay in the nearest cache.

use std::ops::Range;

use super::inputs::{Inputs, KINDS};
use super::kernels::{Column, Group, Job, Multiplier, ROWS, Tile, WIDTH};
use super::messages::{gather, largest, pool_pieces, pool_zones};
use super::planes::Planes;
use super::weights::{Block, Layer, Network, Reach, SOURCES};
use crate::fast::{Relations, Spot};

const SILENT: Group = [Tile::ZERO; ROWS];

/// The channels of all points of one board.
pub(super) struct Channels {
    /// The points of each group, which are of one kind. The last group of a kind is filled up with repeats.
    groups: Vec<[Spot; ROWS]>,
    /// The groups of each kind.
    ranges: [Range<usize>; KINDS],
    /// What a layer reads has each group's tiles side by side.
    trunk: Vec<Group>,
    heard: Vec<Group>,
    hidden: Vec<Group>,
    /// For each tile, that of all points in the board's order, and then some that stay silent.
    messages: Vec<Vec<Tile>>,
    /// What each piece or zone hears, and the sums of the zones' messages.
    pools: Vec<Tile>,
    sums: Vec<[i32; WIDTH]>,
    /// In the board's order.
    pub of_points: Vec<Group>,
    pub of_board: Tile,
}

impl Channels {
    pub fn new(network: &Network, points: usize) -> Self {
        let groups = points / ROWS + KINDS;
        Self {
            groups: vec![[0; ROWS]; groups],
            ranges: Default::default(),
            trunk: vec![SILENT; groups * network.trunk],
            heard: vec![SILENT; groups * SOURCES * network.width],
            hidden: vec![SILENT; groups * network.hidden],
            messages: vec![vec![Tile::ZERO; groups * ROWS]; network.width.max(network.hidden)],
            pools: vec![Tile::ZERO; points],
            sums: vec![[0; WIDTH]; points],
            of_points: vec![SILENT; points.div_ceil(ROWS)],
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
        self.sort();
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
    fn sort(&mut self) {
        let (rows, mut row) = (self.channels.groups.as_flattened_mut(), 0);
        for (kind, range) in (0..).zip(&mut self.channels.ranges) {
            let first = row;
            for (spot, &own) in (0..).zip(&self.inputs.kinds) {
                rows[row] = spot;
                row += usize::from(own == kind);
            }
            while row % ROWS > 0 {
                rows[row] = rows[row - 1];
                row += 1;
            }
            *range = first / ROWS..row / ROWS;
        }
    }

    #[inline(always)]
    fn embed(&mut self) {
        let (Channels { groups, ranges, trunk, .. }, network, inputs) =
            (&mut *self.channels, self.network, self.inputs);
        for (tile, planes) in network.planes.iter().enumerate() {
            let shared = embedded(planes, Tile::ZERO, inputs.shared);
            for (trunk, spots) in trunk.chunks_exact_mut(network.trunk).zip(&groups[..ranges[KINDS - 1].end]) {
                for (channels, &spot) in trunk[tile].iter_mut().zip(spots) {
                    *channels = embedded(planes, shared, inputs.points[usize::from(spot)]);
                }
            }
        }
    }

    #[inline(always)]
    fn send(&mut self, multiplier: impl Multiplier, layer: &Layer) {
        let (Channels { groups, ranges, trunk, messages, .. }, depth) = (&mut *self.channels, self.network.trunk);
        for (range, tile, column) in columns(layer, ranges) {
            let messages = &mut messages[tile][..];
            for group in range {
                let sums = multiplier.apply(column, &trunk[group * depth..][..depth]);
                for (&spot, sum) in groups[group].iter().zip(&sums) {
                    messages[usize::from(spot)] = sum.max(&Tile::ZERO);
                }
            }
        }
    }

    /// Gathers what each point hears: its own message, its neighbours', its diagonals' and those within the reach.
    #[inline(always)]
    fn listen(&mut self, reach: Reach) {
        let Channels { groups, ranges, heard, messages, pools, sums, .. } = &mut *self.channels;
        let (Relations { neighbors, diagonals, jumps }, width) = (self.relations, self.network.width);
        let (pieces, zones) = (&self.inputs.pieces, &self.inputs.zones.numbers);
        for (tile, messages) in messages[..width].iter().enumerate() {
            match reach {
                Reach::Jumps => {}
                Reach::Piece => pool_pieces(messages, pieces, pools),
                Reach::Board => pools[0] = largest(&messages[..pieces.len()]),
                Reach::Zone => pool_zones(messages, zones, sums, pools),
            }
            for (spots, heard) in groups[..ranges[KINDS - 1].end].iter().zip(heard.chunks_exact_mut(SOURCES * width)) {
                for (row, &spot) in spots.iter().enumerate() {
                    let point = usize::from(spot);
                    heard[tile][row] = messages[point];
                    heard[width + tile][row] = gather(neighbors, messages, point);
                    heard[2 * width + tile][row] = gather(diagonals, messages, point);
                    heard[3 * width + tile][row] = match reach {
                        Reach::Jumps => gather(jumps, messages, point),
                        Reach::Piece => pools[usize::from(pieces[point])],
                        Reach::Board => pools[0],
                        Reach::Zone => pools[usize::from(zones[point])],
                    };
                }
            }
        }
    }

    #[inline(always)]
    fn update(&mut self, multiplier: impl Multiplier, block: &Block) {
        let Channels { ranges, trunk, heard, hidden, .. } = &mut *self.channels;
        let Network { trunk: depth, width, hidden: breadth, .. } = *self.network;
        for (range, tile, column) in columns(&block.hear, ranges) {
            for group in range {
                let sums = multiplier.apply(column, &heard[group * SOURCES * width..][..SOURCES * width]);
                for (hidden, sum) in hidden[group * breadth + tile].iter_mut().zip(&sums) {
                    *hidden = sum.map(|channel| channel.max(channel.saturating_add(4) >> 3));
                }
            }
        }
        for (range, tile, column) in columns(&block.update, ranges) {
            for group in range {
                let changes = multiplier.apply(column, &hidden[group * breadth..][..breadth]);
                for (trunk, change) in trunk[group * depth + tile].iter_mut().zip(&changes) {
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
        let (summary, hidden) = (&mut heard[..network.hidden], &mut hidden[..network.hidden]);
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

/// Each column of a layer, after the groups that it is for and the tile that it gives.
#[inline(always)]
fn columns<'a>(layer: &'a Layer, ranges: &[Range<usize>]) -> impl Iterator<Item = (Range<usize>, usize, &'a Column)> {
    let kinds = ranges.iter().zip(layer);
    kinds.flat_map(|(range, columns)| columns.iter().enumerate().map(|(tile, column)| (range.clone(), tile, column)))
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
