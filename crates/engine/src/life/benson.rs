//! David Benson's unconditional life (1976): chains that nobody can capture though their owner always passes.

use anygo_board::Point;
use anygo_rules::{Color, ColorSet, Position};

use super::pieces::Pieces;

/// A connected piece of the points on which one colour has no stone.
struct Region {
    /// That colour's chains around it.
    walls: Vec<usize>,
    /// Those in which it keeps a liberty, whatever the others play.
    eye_of: Vec<usize>,
    is_enclosed: bool,
}

/// For each point, the colour that holds it whatever the others play: its unconditionally living chains, and the
/// regions within them in which nobody else can live.
///
/// An eye must touch its chain at every point, where Benson asks that only of the empty ones: suicide or a third
/// colour could clear the rest.
pub fn unconditional(position: &Position) -> Vec<Option<Color>> {
    let mut held = vec![None; position.board().len()];
    let colors: ColorSet = position.stones().iter().flatten().copied().collect();
    for color in colors.iter() {
        held_by(position, color).into_iter().for_each(|point| held[point.index()] = Some(color));
    }
    held
}

fn held_by(position: &Position, color: Color) -> Vec<Point> {
    let board = &**position.board();
    let chains = Pieces::new(board, |point| (position.at(point) == Some(color)).then_some(()));
    let spaces = Pieces::new(board, |point| chains.of(point).is_none().then_some(()));
    let touches = |point: Point, chain| board.neighbors(point).iter().any(|&next| chains.of(next) == Some(chain));
    let region = |points: &Vec<Point>| {
        let mut eye_of = chains.beside(board, &points[..1]);
        eye_of.retain(|&chain| points.iter().all(|&point| touches(point, chain)));
        Region { walls: chains.beside(board, points), eye_of, is_enclosed: true }
    };
    let mut regions: Vec<Region> = spaces.all.iter().map(region).collect();

    let mut eyes = vec![0; chains.all.len()];
    regions.iter().flat_map(|region| &region.eye_of).for_each(|&chain| eyes[chain] += 1);
    let mut mortal: Vec<usize> = (0..eyes.len()).filter(|&chain| eyes[chain] < 2).collect();
    while let Some(chain) = mortal.pop() {
        for space in spaces.beside(board, &chains.all[chain]) {
            if std::mem::take(&mut regions[space].is_enclosed) {
                for &other in &regions[space].eye_of {
                    eyes[other] -= 1;
                    mortal.extend((eyes[other] == 1).then_some(other));
                }
            }
        }
    }

    // Another colour could have eyes only on points that touch no wall, and it needs two.
    let is_inner = |point: &&Point| board.neighbors(**point).iter().all(|&next| chains.of(next).is_none());
    let is_held = |points: &[Point], region: &Region| {
        region.is_enclosed && !region.walls.is_empty() && points.iter().filter(is_inner).count() < 2
    };
    let living = chains.all.iter().zip(&eyes).filter(|&(_, &eyes)| eyes >= 2).map(|(stones, _)| stones);
    let within = spaces.all.iter().zip(&regions).filter(|(points, region)| is_held(points, region));
    living.chain(within.map(|(points, _)| points)).flatten().copied().collect()
}
