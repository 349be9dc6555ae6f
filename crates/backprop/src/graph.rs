//! Some positions as one graph, and the messages that go along it, forwards and backwards.

use crate::product::ROWS;

/// The channels that are handled at once.
pub const TILE: usize = 32;
/// A sum of more terms than this is scaled down, as in the engine.
const USUAL_SOURCES: usize = 4;

/// A list of points for each row.
#[derive(Default)]
pub struct Lists {
    /// All lists, one after another.
    pub points: Vec<u32>,
    /// Where each begins, and then where the last ends.
    pub bounds: Vec<u32>,
}

impl Lists {
    fn row(&self, row: usize) -> (&[u32], f32) {
        let points = &self.points[self.bounds[row] as usize..self.bounds[row + 1] as usize];
        (points, USUAL_SOURCES as f32 / points.len().max(USUAL_SOURCES) as f32)
    }
}

/// A few positions.
#[derive(Default)]
pub struct Graph {
    /// What the network is told of each point.
    pub planes: Vec<u128>,
    /// Three rows for each point: itself, its neighbours and its diagonals.
    pub near: Lists,
    /// One row for each point.
    pub jumps: Lists,
    /// The number of each point's chain or empty region, and of its position.
    pub pieces: Vec<u32>,
    /// See `pieces`.
    pub boards: Vec<u32>,
}

impl Graph {
    /// The number of points, filled up for the products.
    pub(crate) fn rows(&self) -> usize {
        self.planes.len().next_multiple_of(ROWS)
    }

    /// The groups in which a block of this reach takes the maximum, unless it sums over jumps.
    fn groups(&self, reach: u8) -> Option<&[u32]> {
        (reach != b'j').then_some(if reach == b'p' { &self.pieces } else { &self.boards })
    }

    /// Each list that a point hears the sum of, with the place of that sum among the four things that it hears.
    fn sums(&self, reach: u8, point: usize) -> impl Iterator<Item = (usize, (&[u32], f32))> {
        let near = (0..3).map(move |source| (source, self.near.row(3 * point + source)));
        near.chain((reach == b'j').then(|| (3, self.jumps.row(point))))
    }

    /// Fills `heard` with four messages for each point.
    pub(crate) fn listen(&self, reach: u8, messages: &[i16], heard: &mut Vec<i16>) {
        let tiles = messages.len() / self.rows() / TILE;
        heard.resize(4 * messages.len(), 0);
        heard[4 * tiles * TILE * self.planes.len()..].fill(0);
        let (messages, heard) = (messages.as_chunks::<TILE>().0, heard.as_chunks_mut::<TILE>().0);
        for point in 0..self.planes.len() {
            for (source, (points, scale)) in self.sums(reach, point) {
                for tile in 0..tiles {
                    let mut sum = [0_u16; TILE];
                    for &from in points {
                        combine(&mut sum, &messages[from as usize * tiles + tile], |sum, term| {
                            sum.saturating_add(term as u16)
                        });
                    }
                    if scale < 1.0 {
                        let scale = u32::from((scale * 65536.0) as u16);
                        sum.iter_mut().for_each(|sum| *sum = ((u32::from(*sum) * scale) >> 16) as u16);
                    }
                    combine(&mut heard[(4 * point + source) * tiles + tile], &sum, |_, sum| sum.min(32767) as i16);
                }
            }
        }
        let Some(groups) = self.groups(reach) else { return };
        let mut pools = vec![[0; TILE]; count(groups) * tiles];
        for (pool, message, _) in places(groups, tiles) {
            combine(&mut pools[pool], &messages[message], i16::max);
        }
        places(groups, tiles).for_each(|(pool, _, far)| heard[far] = pools[pool]);
    }

    /// From what was heard and its gradient, finds that of the messages before they were rectified.
    pub(crate) fn listen_back(
        &self,
        reach: u8,
        (messages, heard): (&[i16], &[i16]),
        of_heard: &[f32],
        of_messages: &mut Vec<f32>,
    ) {
        let tiles = messages.len() / self.rows() / TILE;
        of_messages.clear();
        of_messages.resize(messages.len(), 0.0);
        let (messages, heard) = (messages.as_chunks::<TILE>().0, heard.as_chunks::<TILE>().0);
        let (of_heard, of_messages) = (of_heard.as_chunks::<TILE>().0, of_messages.as_chunks_mut::<TILE>().0);
        for point in 0..self.planes.len() {
            for (source, (points, scale)) in self.sums(reach, point) {
                for tile in 0..tiles {
                    let gradient = of_heard[(4 * point + source) * tiles + tile];
                    for &from in points {
                        combine(&mut of_messages[from as usize * tiles + tile], &gradient, |sum, term| {
                            sum + scale * term
                        });
                    }
                }
            }
        }
        if let Some(groups) = self.groups(reach) {
            // Messages that tie for the maximum share its gradient.
            let is_largest = |message: usize, far: usize| {
                let mut marks = [0.0; TILE];
                for ((mark, own), largest) in marks.iter_mut().zip(&messages[message]).zip(&heard[far]) {
                    *mark = f32::from(own == largest);
                }
                marks
            };
            let mut pools = vec![([0.0; TILE], [0.0; TILE]); count(groups) * tiles];
            for (pool, message, far) in places(groups, tiles) {
                combine(&mut pools[pool].0, &of_heard[far], |sum, term| sum + term);
                combine(&mut pools[pool].1, &is_largest(message, far), |ties, tie| ties + tie);
            }
            pools.iter_mut().for_each(|(sums, ties)| combine(sums, ties, |sum, ties| sum / ties));
            for (pool, message, far) in places(groups, tiles) {
                let mut share = is_largest(message, far);
                combine(&mut share, &pools[pool].0, |mark, gradient| mark * gradient);
                combine(&mut of_messages[message], &share, |sum, term| sum + term);
            }
        }
        for (gradient, message) in of_messages.iter_mut().zip(messages) {
            combine(gradient, message, |gradient, message| if message > 0 { gradient } else { 0.0 });
        }
    }
}

fn count(groups: &[u32]) -> usize {
    groups.iter().max().map_or(0, |&last| last as usize + 1)
}

/// For each tile of each point: the place of its group's maximum, of its message, and of where it hears that maximum.
fn places(groups: &[u32], tiles: usize) -> impl Iterator<Item = (usize, usize, usize)> {
    groups.iter().enumerate().flat_map(move |(point, &group)| {
        (0..tiles)
            .map(move |tile| (group as usize * tiles + tile, point * tiles + tile, (4 * point + 3) * tiles + tile))
    })
}

#[inline(always)]
pub fn combine<A: Copy, B: Copy>(into: &mut [A; TILE], other: &[B; TILE], join: impl Fn(A, B) -> A) {
    let (mut results, other) = (*into, *other);
    for channel in 0..TILE {
        results[channel] = join(results[channel], other[channel]);
    }
    *into = results;
}
