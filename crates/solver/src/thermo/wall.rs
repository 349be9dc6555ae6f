//! A score as a function of the tax on a play: straight pieces, in exact fixed-point numbers.

use anygo_rules::Points;

/// So many make a point. Halves, thirds, fifths and sevenths come out even, many times over.
pub const UNIT: i64 = (1 << 22) * 243 * 25 * 7;
/// Beyond any score.
const FAR: i64 = 1000 * UNIT;

pub fn in_points(amount: i64) -> Points {
    Points::fraction(amount, UNIT)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    at_zero: i64,
    pub slope: i64,
}

impl Line {
    fn level(score: i64) -> Self {
        Self { at_zero: score, slope: 0 }
    }

    fn at(self, tax: i64) -> i64 {
        self.at_zero.saturating_add(self.slope.saturating_mul(tax))
    }

    fn negated(self) -> Self {
        Self { at_zero: -self.at_zero, slope: -self.slope }
    }

    /// Whether it is the higher just above this tax.
    fn is_above(self, other: Self, tax: i64) -> bool {
        (self.at(tax), self.slope) > (other.at(tax), other.slope)
    }

    /// The tax at which the two meet, rounded up.
    fn crossing(self, other: Self) -> Option<i64> {
        let (low, high) = if self.slope < other.slope { (self, other) } else { (other, self) };
        let steeper = high.slope - low.slope;
        (steeper != 0).then(|| -(high.at_zero - low.at_zero).div_euclid(steeper))
    }
}

/// Each piece with the tax from which it holds. The first holds from 0, and the last for ever.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wall(Vec<(i64, Line)>);

impl Wall {
    pub fn level(score: i64) -> Self {
        Self(vec![(0, Line::level(score))])
    }

    /// What a side gets by a play if it has none.
    pub fn hopeless() -> Self {
        Self(vec![(0, Line { at_zero: -FAR, slope: -1 })])
    }

    pub fn line_at(&self, tax: i64) -> Line {
        self.0[self.0.partition_point(|&(from, _)| from <= tax).max(1) - 1].1
    }

    pub fn at(&self, tax: i64) -> i64 {
        self.line_at(tax).at(tax)
    }

    /// Each tax at which it bends, from 0 on, and the score there.
    pub fn corners(&self) -> impl Iterator<Item = (i64, i64)> {
        self.0.iter().map(|&(from, line)| (from, line.at(from)))
    }

    /// The better of this and of what the other side gets by `reply`, less so many taxes.
    pub fn or(&self, reply: &Self, taxes: i64) -> Self {
        let mut best = Self(Vec::with_capacity(self.0.len() + 1));
        for_each_span(self, reply, taxes, |from, _, own, other| {
            best.push(from, if other.is_above(own, from) { other } else { own });
        });
        best
    }

    fn push(&mut self, from: i64, line: Line) {
        self.0.pop_if(|last| last.0 == from);
        if self.0.last().is_none_or(|last| last.1 != line) {
            self.0.push((from, line));
        }
    }

    /// Each side's wall, from what each gets by its best play and from Black's lead if nobody plays.
    ///
    /// Where to play first gains nothing, both pass and leave the position for a lower tax. So the mast goes straight
    /// up unless it is pushed aside, like Elwyn Berlekamp's balloon in a cave.
    pub fn cooled([black, white]: [&Self; 2], standing: i64) -> [Self; 2] {
        let (mut walls, mut mast) = ([Self::default(), Self::default()], standing);
        let mut add = |from, left: Line, right: Line| {
            walls[0].push(from, left);
            walls[1].push(from, right.negated());
        };
        for_each_span(black, white, 0, |from, until, left, right| {
            if left.is_above(right, from) {
                mast = left.at(until);
                return add(from, left, right);
            }
            mast = mast.max(left.at(from)).min(right.at(from));
            let upright = Line::level(mast);
            add(from, upright, upright);
            let closing = [(left, left.slope > 0), (right, right.slope < 0)].into_iter().filter(|side| side.1);
            let met = closing.filter_map(|(line, _)| Some((line.crossing(upright)?, line))).min_by_key(|met| met.0);
            if let Some((tax, line)) = met.filter(|met| met.0 < until) {
                add(tax.max(from), line, line);
                mast = line.at(until);
            }
        });
        walls
    }
}

/// Shows each span of taxes in which `own`, and `other` negated and less so many taxes, neither bend nor cross.
fn for_each_span(own: &Wall, other: &Wall, taxes: i64, mut show: impl FnMut(i64, i64, Line, Line)) {
    let (mut from, mut own, mut other) = (0, own.0.as_slice(), other.0.as_slice());
    while from < FAR {
        let end = |pieces: &[(i64, Line)]| pieces.get(1).map_or(FAR, |next| next.0);
        let (one, reply) = (own[0].1, other[0].1.negated());
        let reply = Line { slope: reply.slope - taxes, ..reply };
        let bend = end(own).min(end(other));
        let until = one.crossing(reply).filter(|&tax| from < tax && tax < bend).unwrap_or(bend);
        show(from, until, one, reply);
        for pieces in [&mut own, &mut other] {
            if end(pieces) == until {
                *pieces = &pieces[1..];
            }
        }
        from = until;
    }
}
