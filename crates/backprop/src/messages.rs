//! The messages that go along a graph in one block, forwards and backwards.

use std::ops::Range;

use crate::buffers::{TILE, combine, room};
use crate::graph::{Graph, Relation, USUAL_SOURCES};
use crate::layer::{CHANNEL_UNIT, round};

/// A point hears its own message, its neighbours', its diagonals' and those within the block's reach.
pub const SOURCES: usize = 4;

/// What all rows have sent, and what follows from that.
pub struct Messages<'a> {
    /// The neighbours, the diagonals, and in some blocks the jumps.
    relations: &'a [Relation],
    /// In the other blocks, each row's group.
    groups: &'a [u32],
    /// Whether a group hears √(1 + sum) − 1, and not the maximum.
    is_counted: bool,
    /// The tiles in a row.
    width: usize,
    sent: &'a [[i16; TILE]],
    pools: Vec<[i16; TILE]>,
}

/// The gradients of what was sent, and of what the groups hear.
#[derive(Default)]
pub struct Gradients {
    pub of_sent: Vec<f32>,
    of_pools: Vec<[f32; TILE]>,
}

impl<'a> Messages<'a> {
    /// `sent` ends with a silent row, and has no negative number.
    pub fn new(graph: &'a Graph, reach: u8, sent: &'a [i16]) -> Self {
        let groups = b"pzb".iter().position(|&letter| letter == reach).map_or(&[][..], |sort| &graph.groups[sort]);
        let (sent, is_counted) = (sent.as_chunks().0, reach == b'z');
        let width = sent.len() / (graph.planes.len() + 1);
        let len = groups.iter().max().map_or(0, |&last| (last as usize + 1) * width);
        let relations = &graph.relations[..if groups.is_empty() { 3 } else { 2 }];
        let mut pools = vec![[0; TILE]; len];
        if is_counted {
            let mut sums = vec![[CHANNEL_UNIT; TILE]; len];
            each_member(groups, width, |pool, own| combine(&mut sums[pool], &sent[own], |a, b| a + f32::from(b)));
            let root = |_, sum: f32| round((sum * CHANNEL_UNIT).sqrt().min(32767.0) - CHANNEL_UNIT);
            pools.iter_mut().zip(&sums).for_each(|(pool, sums)| combine(pool, sums, root));
        } else {
            each_member(groups, width, |pool, own| combine(&mut pools[pool], &sent[own], i16::max));
        }
        Self { relations, groups, is_counted, width, sent, pools }
    }

    /// What these rows hear.
    pub fn listen<'b>(&self, rows: Range<usize>, heard: &'b mut Vec<i16>) -> &'b [i16] {
        let width = self.width;
        let heard = room(heard, rows.len() * SOURCES * width * TILE);
        for (row, heard) in rows.zip(heard.as_chunks_mut::<TILE>().0.chunks_exact_mut(SOURCES * width)) {
            for tile in 0..width {
                heard[tile] = self.sent[row * width + tile];
                for (source, relation) in self.relations.iter().enumerate() {
                    heard[(1 + source) * width + tile] = self.sum(relation, row, tile);
                }
                if let Some(&group) = self.groups.get(row) {
                    heard[3 * width + tile] = self.pools[group as usize * width + tile];
                }
            }
        }
        heard
    }

    #[inline(always)]
    fn sum(&self, relation: &Relation, row: usize, tile: usize) -> [i16; TILE] {
        let (of, rest) = (|from: u32| &self.sent[from as usize * self.width + tile], &relation.rest[row]);
        let mut sum = [0; TILE];
        for from in relation.first[row] {
            combine(&mut sum, of(from), i16::saturating_add);
        }
        if !rest.is_empty() {
            for &from in rest {
                combine(&mut sum, of(from), |sum, term| (sum as u16).saturating_add(term as u16) as i16);
            }
            let scale = u32::from(((USUAL_SOURCES << 16) / (USUAL_SOURCES + rest.len())) as u16);
            combine(&mut sum, &[(); TILE], |sum, ()| {
                (((u32::from(sum as u16) * scale) >> 16) as u16).min(32767) as i16
            });
        }
        sum
    }

    /// Makes `gradients` ready for [`Messages::listen_back`].
    pub fn clear(&self, Gradients { of_sent, of_pools }: &mut Gradients) {
        room(of_sent, self.sent.len() * TILE).fill(0.0);
        of_pools.clear();
        of_pools.resize(self.pools.len(), [0.0; TILE]);
    }

    /// Passes on the gradient of what these rows have heard.
    pub fn listen_back(&self, rows: Range<usize>, of_heard: &[f32], gradients: &mut Gradients) {
        let (width, of_sent) = (self.width, gradients.of_sent.as_chunks_mut::<TILE>().0);
        let add = |sums: &mut [f32; TILE], terms: &[f32; TILE]| combine(sums, terms, |sum, term| sum + term);
        for (row, of_heard) in rows.zip(of_heard.as_chunks::<TILE>().0.chunks_exact(SOURCES * width)) {
            for tile in 0..width {
                add(&mut of_sent[row * width + tile], &of_heard[tile]);
                for (source, Relation { first, rest }) in self.relations.iter().enumerate() {
                    let (mut terms, rest) = (of_heard[(1 + source) * width + tile], &rest[row]);
                    if !rest.is_empty() {
                        let scale = USUAL_SOURCES as f32 / (USUAL_SOURCES + rest.len()) as f32;
                        terms.iter_mut().for_each(|term| *term *= scale);
                        rest.iter().for_each(|&from| add(&mut of_sent[from as usize * width + tile], &terms));
                    }
                    for from in first[row] {
                        add(&mut of_sent[from as usize * width + tile], &terms);
                    }
                }
                if let Some(&group) = self.groups.get(row) {
                    add(&mut gradients.of_pools[group as usize * width + tile], &of_heard[3 * width + tile]);
                }
            }
        }
    }

    /// Once all rows have had their turn, leaves the gradient of the messages before they were rectified.
    pub fn finish(&self, Gradients { of_sent, of_pools }: &mut Gradients) {
        let of_sent = of_sent.as_chunks_mut::<TILE>().0;
        if self.is_counted {
            let slope = |gradient: f32, pool: i16| gradient * 0.5 * CHANNEL_UNIT / (CHANNEL_UNIT + f32::from(pool));
            of_pools.iter_mut().zip(&self.pools).for_each(|(gradient, pool)| combine(gradient, pool, slope));
            each_member(self.groups, self.width, |pool, own| combine(&mut of_sent[own], &of_pools[pool], |a, b| a + b));
        } else {
            // Of messages that tie for the maximum, the first takes its gradient.
            each_member(self.groups, self.width, |pool, own| {
                let (mut gap, mut taken) = (self.pools[pool], of_pools[pool]);
                combine(&mut gap, &self.sent[own], i16::wrapping_sub);
                combine(&mut taken, &gap, |gradient, gap| if gap == 0 { gradient } else { 0.0 });
                combine(&mut of_pools[pool], &taken, |left, taken| left - taken);
                combine(&mut of_sent[own], &taken, |sum, term| sum + term);
            });
        }
        for (gradient, message) in of_sent.iter_mut().zip(self.sent) {
            combine(gradient, message, |gradient, message| if message > 0 { gradient } else { 0.0 });
        }
    }
}

/// For each tile of each row, gives `visit` the place of its group's tile and its own.
#[inline(always)]
fn each_member(groups: &[u32], width: usize, mut visit: impl FnMut(usize, usize)) {
    for (row, &group) in groups.iter().enumerate() {
        (0..width).for_each(|tile| visit(group as usize * width + tile, row * width + tile));
    }
}
