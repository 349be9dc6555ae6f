//! Star points, and the fixed handicap stones of the Go Text Protocol.

use crate::{Board, Point};

/// The low, middle and high star line across a board with this many lines.
fn star_lines(size: usize) -> Option<[usize; 3]> {
    let low = match size {
        0..7 => return None,
        7..13 => 2,
        _ => 3,
    };
    Some([low, size / 2, size - 1 - low])
}

impl Board {
    /// Where `stones` fixed handicap stones go, in GTP's order.
    ///
    /// Only plain square boards have such points: none under 7 lines, four on 7x7 and even sizes, else nine.
    /// A handicap of less than two stones has none either.
    pub fn fixed_handicap(&self, stones: usize) -> Option<Vec<Point>> {
        let (size, _) = self.rectangle().filter(|(columns, rows)| columns == rows)?;
        let [low, middle, high] = star_lines(size)?;
        let most = if size == 7 || size % 2 == 0 { 4 } else { 9 };
        if !(2..=most).contains(&stones) {
            return None;
        }
        let corners = [[low, low], [high, high], [low, high], [high, low]];
        let sides = [[low, middle], [high, middle], [middle, low], [middle, high]];
        let centre = (stones >= 5 && stones % 2 == 1).then_some([middle, middle]);
        let around = corners.into_iter().chain(sides).take(stones - usize::from(centre.is_some()));
        let grid = self.grid()?;
        around.chain(centre).map(|at| grid.point_at(&at)).collect()
    }

    /// The points that a drawing marks with a dot. Only grids of two dimensions have any.
    pub fn star_points(&self) -> Vec<Point> {
        let Some(grid) = self.grid() else { return Vec::new() };
        let &[columns, rows] = grid.dimensions() else { return Vec::new() };
        let mut stars = Vec::new();
        if let (Some([left, centre, right]), Some([bottom, middle, top])) = (star_lines(columns), star_lines(rows)) {
            stars.extend([[left, bottom], [right, bottom], [left, top], [right, top]]);
            if columns % 2 == 1 && columns >= 15 {
                stars.extend([[centre, bottom], [centre, top]]);
            }
            if rows % 2 == 1 && rows >= 15 {
                stars.extend([[left, middle], [right, middle]]);
            }
        }
        // On 7 lines a centre dot would crowd the other four.
        if [columns, rows].iter().all(|&size| size % 2 == 1 && size >= 5 && size != 7) {
            stars.push([columns / 2, rows / 2]);
        }
        let mut stars: Vec<Point> = stars.iter().filter_map(|at| grid.point_at(at)).collect();
        stars.sort_unstable();
        stars
    }
}
