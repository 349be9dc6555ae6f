//! The point that decides whether a small space makes one eye or two.

use crate::fast::{EMPTY, Goban, Outlook, SmallSet, Spot, Stone};

/// A larger space has room for two eyes wherever the first stone goes.
const LARGEST_SPACE: usize = 7;

type Space = SmallSet<{ LARGEST_SPACE + 1 }>;

/// The best play for `color` in the small space around `seed` that `owner` encloses, if one matters.
///
/// Both sides want the point that cuts the space into the most pieces, and failing that the one that touches most of
/// it. On a grid these are the vital points of the well-known shapes.
pub(super) fn vital_point(goban: &Goban<'_>, color: Stone, owner: Stone, seed: Spot) -> Option<Spot> {
    let neighbors = |spot| goban.topology().neighbors(spot);
    let space: Space = goban.small_region(seed, |spot| goban.at(spot) != owner);
    if space.is_full() || space.len() < 3 {
        return None;
    }
    let worth = |&spot: &Spot| {
        let inner = neighbors(spot).iter().filter(|neighbor| space.contains(neighbor)).count();
        let is_open = inner >= 2
            && goban.at(spot) == EMPTY
            && goban.is_legal(color, spot)
            && !matches!(goban.outlook(color, spot), Outlook::Atari { size: 2.., .. });
        // Of two such points the one further from a corner is better: that is how bent four dies.
        is_open.then(|| (inner + pieces_without(goban, &space, spot), inner, neighbors(spot).len(), spot))
    };
    space.iter().filter_map(worth).max().map(|(.., spot)| spot)
}

/// The one colour whose stones are next to the small empty region around `spot`.
pub(super) fn encloser(goban: &Goban<'_>, spot: Spot) -> Option<Stone> {
    let (mut region, mut searched, mut owner) = (Space::default(), 0, None);
    region.insert(spot);
    while let Some(&inside) = region.get(searched) {
        searched += 1;
        for &neighbor in goban.topology().neighbors(inside) {
            match goban.at(neighbor) {
                EMPTY => region.insert(neighbor),
                stone if *owner.get_or_insert(stone) != stone => return None,
                _ => {}
            }
        }
        if region.is_full() {
            return None;
        }
    }
    owner
}

fn pieces_without(goban: &Goban<'_>, space: &[Spot], cut: Spot) -> usize {
    let (mut seen, mut pieces) = (Space::default(), 0);
    for &start in space.iter().filter(|&&spot| spot != cut) {
        if !seen.contains(&start) {
            pieces += 1;
            let piece: Space = goban.small_region(start, |spot| spot != cut && space.contains(&spot));
            piece.iter().for_each(|&spot| seen.insert(spot));
        }
    }
    pieces
}
