use crate::Point;

/// Every point's neighbours, in rising order, in one flat table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Adjacency {
    /// Where each point's neighbours start, and lastly where the table ends.
    starts: Vec<u32>,
    neighbors: Vec<Point>,
}

impl Adjacency {
    /// Asks `fill` for the neighbours of each point. Loops and repeats, as on a tiny torus, are dropped.
    pub fn build(len: usize, mut fill: impl FnMut(Point, &mut Vec<Point>)) -> Self {
        let mut starts = Vec::with_capacity(len + 1);
        let mut neighbors = Vec::with_capacity(4 * len);
        let mut around = Vec::new();
        starts.push(0);
        for point in (0..len).map(Point::new) {
            fill(point, &mut around);
            around.sort_unstable();
            around.dedup();
            neighbors.extend(around.drain(..).filter(|&other| other != point));
            starts.push(neighbors.len() as u32);
        }
        Self { starts, neighbors }
    }

    /// Joins the two ends of each edge.
    pub fn from_edges(len: usize, edges: impl IntoIterator<Item = [usize; 2]>) -> Self {
        let mut lists = vec![Vec::new(); len];
        for [a, b] in edges {
            lists[a].push(Point::new(b));
            lists[b].push(Point::new(a));
        }
        Self::build(len, |point, around| around.append(&mut lists[point.index()]))
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn of(&self, point: Point) -> &[Point] {
        &self.neighbors[self.starts[point.index()] as usize..self.starts[point.index() + 1] as usize]
    }
}
