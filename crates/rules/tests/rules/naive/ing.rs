//! Ing's ko rule, with whole positions and sets of stones in place of hashes.

use std::collections::BTreeSet;

use anygo_board::Point;
use anygo_rules::Color;

use super::Stones;

const LONGEST: usize = 12;

type Changes = BTreeSet<(Point, Color)>;
/// What makes two plays the same: colour, point, resulting chain, and the stones that come and go.
type Identity = (Color, Point, BTreeSet<Point>, Changes);

#[derive(Clone)]
pub struct Play {
    color: Color,
    point: Point,
    before: Stones,
    after: Stones,
    changes: Changes,
}

impl Play {
    pub fn new(before: &Stones, color: Color, point: Point, after: &Stones) -> Self {
        let changed = before.those(|point| before.at(point) != after.at(point));
        let changes =
            changed.into_iter().map(|point| (point, before.at(point).or(after.at(point)).expect("a stone"))).collect();
        Self { color, point, before: before.clone(), after: after.clone(), changes }
    }

    fn make(before: &Stones, color: Color, point: Point, suicide: bool) -> Option<Self> {
        let placed = before.with(&[point], Some(color));
        let mut captured = placed.breathless();
        captured.retain(|&stone| placed.at(stone) != Some(color));
        let mut after = placed.with(&captured, None);
        if after.liberties(point).is_empty() {
            after = after.with(&Some(after.block(point)).filter(|chain| suicide && chain.len() > 1)?, None);
        }
        Some(Self::new(before, color, point, &after))
    }

    fn identity(&self) -> Identity {
        let chain = self.before.with(&[self.point], Some(self.color)).block(self.point);
        (self.color, self.point, chain.into_iter().collect(), self.changes.clone())
    }
}

#[derive(Default)]
pub struct Plays {
    /// The plays since the last pass.
    run: Vec<Play>,
    /// The plays that are in no completed odd cycle.
    unused: Vec<Play>,
    completed: Vec<Vec<Identity>>,
}

impl Plays {
    pub fn ban(&self, play: &Play, suicide: bool, has_stood: bool) -> Option<&'static str> {
        let cycle = self.odd_cycle(play);
        if cycle.as_ref().is_some_and(|(cycle, _)| self.completed.contains(cycle)) {
            return Some("an odd cycle again");
        }
        let takes_hot_stone = (self.run.len().saturating_sub(LONGEST - 1)..self.run.len()).any(|start| {
            let mut line = self.run[start..].to_vec();
            let is_taken = |hot: &Play| hot.color != play.color && play.changes.contains(&(hot.point, hot.color));
            let captures = line.iter().any(is_taken);
            line.push(play.clone());
            let real = line.len();
            captures && line.windows(2).all(|pair| pair[0].color != pair[1].color) && closes(&mut line, real, suicide)
        });
        takes_hot_stone.then_some("a hot stone").or((has_stood && cycle.is_none()).then_some("spight ko under Ing"))
    }

    /// Notes a play, and says whether it has completed an odd cycle.
    pub fn add(&mut self, play: Play) -> bool {
        self.run.push(play.clone());
        let Some((cycle, unused)) = self.odd_cycle(&play) else {
            self.unused.push(play);
            return false;
        };
        self.unused = unused.into_iter().cloned().collect();
        self.completed.push(cycle);
        true
    }

    pub fn cool(&mut self) {
        self.run.clear();
    }

    /// The odd cycle that a play completes, and the plays that it leaves unused.
    fn odd_cycle(&self, last: &Play) -> Option<(Vec<Identity>, Vec<&Play>)> {
        let (mut cycle, mut balance) = (vec![last.identity()], last.changes.clone());
        let mut unused: Vec<&Play> = self.unused.iter().collect();
        while !balance.is_empty() && cycle.len() <= LONGEST {
            let play = unused.remove(unused.iter().rposition(|play| !play.changes.is_disjoint(&balance))?);
            balance = &balance ^ &play.changes;
            cycle.push(play.identity());
        }
        cycle.sort();
        (cycle.len() % 2 == 1 && cycle.len() <= LONGEST).then_some((cycle, unused))
    }
}

/// Whether further plays can make a ko of a line whose first `real` plays end with the capture.
fn closes(line: &mut Vec<Play>, real: usize, suicide: bool) -> bool {
    let (start, last) = (line[0].before.clone(), line[line.len() - 1].clone());
    let now = &last.after;
    if *now == start {
        return !holds_odd_cycle(line, &Changes::new(), false);
    }
    // A missing stone takes a play, and so does each liberty of a stone that has to go.
    let mut needed: BTreeSet<Point> = BTreeSet::new();
    for point in now.those(|point| now.at(point) != start.at(point)) {
        needed.extend(start.has(point).then_some(point));
        if now.has(point) {
            needed.extend(now.liberties(point));
            needed.extend(now.block(point).into_iter().filter(|&stone| start.has(stone)));
        }
    }
    if line.len() + needed.len().max(1) > LONGEST
        || line[real - 1..line.len() - 1].iter().any(|play| play.after == *now)
    {
        return false;
    }
    let lacks_plays = |color: Color| {
        let missing = needed.iter().filter(|&&point| start.at(point) == Some(color)).count();
        missing + line.iter().filter(|play| play.color == color).count() > LONGEST / 2
    };
    if lacks_plays(Color::Black) || lacks_plays(Color::White) {
        return false;
    }
    let touched = line.iter().flat_map(|play| play.changes.iter().map(|change| change.0).chain([play.point]));
    let mut points: BTreeSet<Point> = touched.collect();
    let adjoining: BTreeSet<Point> = points.iter().flat_map(|&point| now.board.neighbors(point)).copied().collect();
    for stone in (&adjoining | &points).into_iter().filter(|&point| now.has(point)) {
        points.extend(Some(now.liberties(stone)).filter(|liberties| liberties.len() <= 2).into_iter().flatten());
    }
    let color = line[line.len() - 2].color;
    let empty = points.into_iter().filter(|&point| !now.has(point));
    empty.filter_map(|point| Play::make(now, color, point, suicide)).any(|play| {
        line.push(play);
        let is_ko = closes(line, real, suicide);
        line.pop();
        is_ko
    })
}

/// Whether some of the plays, with those chosen so far, are odd in number and leave every stone as it was.
fn holds_odd_cycle(plays: &[Play], balance: &Changes, is_odd: bool) -> bool {
    let [first, rest @ ..] = plays else { return is_odd && balance.is_empty() };
    holds_odd_cycle(rest, balance, is_odd) || holds_odd_cycle(rest, &(balance ^ &first.changes), !is_odd)
}
