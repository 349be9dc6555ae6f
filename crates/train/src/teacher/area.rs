//! The area as the network was taught to see it: stones and enclosed points, less what Benson's algorithm proves dead.

use anygo_engine::fast::{EMPTY, Goban, Spot, Stone};

/// Connected points without a stone of one colour.
struct Region {
    points: Vec<Spot>,
    /// The heads of that colour's chains around it.
    walls: Vec<Spot>,
    /// Those that touch every empty point.
    sustained: Vec<Spot>,
    /// The number of points that touch no wall.
    inner: usize,
}

/// The colour to which each point counts, or [`EMPTY`].
pub fn owners(goban: &Goban<'_>) -> Vec<Stone> {
    let mut owners: Vec<_> = goban.topology().spots().map(|spot| goban.at(spot)).collect();
    for color in [0, 1].into_iter().filter(|&color| goban.stones(color) > 0) {
        let regions = regions(goban, color);
        for (region, is_safe) in regions.iter().zip(safety(&regions, owners.len())) {
            let is_certain = is_safe && region.inner <= 1;
            if is_certain || region.points.iter().all(|&spot| goban.at(spot) == EMPTY) {
                // The eye of a dead group stays with the colour that is certain of it.
                for &spot in &region.points {
                    let owner = &mut owners[usize::from(spot)];
                    *owner = if is_certain || *owner == EMPTY { color } else { *owner };
                }
            }
        }
    }
    owners
}

fn regions(goban: &Goban<'_>, color: Stone) -> Vec<Region> {
    let topology = goban.topology();
    let (mut regions, mut is_seen) = (Vec::new(), vec![false; topology.len()]);
    for &seed in goban.empties() {
        if std::mem::replace(&mut is_seen[usize::from(seed)], true) {
            continue;
        }
        let heads = |spot| {
            topology.neighbors(spot).iter().filter(|&&next| goban.at(next) == color).map(|&next| goban.head(next))
        };
        let mut region = Region { points: vec![seed], walls: Vec::new(), sustained: heads(seed).collect(), inner: 0 };
        let mut visited = 0;
        while let Some(&spot) = region.points.get(visited) {
            visited += 1;
            region.walls.extend(heads(spot));
            region.inner += usize::from(heads(spot).next().is_none());
            if goban.at(spot) == EMPTY {
                region.sustained.retain(|&chain| heads(spot).any(|head| head == chain));
            }
            let open = topology.neighbors(spot).iter().filter(|&&next| goban.at(next) != color);
            region.points.extend(open.filter(|&&next| !std::mem::replace(&mut is_seen[usize::from(next)], true)));
        }
        region.sustained.sort_unstable();
        region.sustained.dedup();
        regions.push(region);
    }
    regions
}

/// For each region, whether all its walls live even if their colour always passes.
fn safety(regions: &[Region], points: usize) -> Vec<bool> {
    let mut is_safe = vec![true; regions.len()];
    loop {
        let mut eyes = vec![0_u16; points];
        for (region, _) in regions.iter().zip(&is_safe).filter(|&(_, &is_safe)| is_safe) {
            region.sustained.iter().for_each(|&head| eyes[usize::from(head)] += 1);
        }
        let is_walled = |region: &Region| region.walls.iter().all(|&head| eyes[usize::from(head)] >= 2);
        let next: Vec<_> = regions.iter().map(is_walled).collect();
        if next == is_safe {
            return is_safe;
        }
        is_safe = next;
    }
}
