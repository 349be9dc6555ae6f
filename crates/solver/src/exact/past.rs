//! What has happened on the way to a position, and how much of that a result relies on.
//!
//! Under superko a position has no value of its own. A win holds under any past that still has the positions which
//! barred the loser, and has none of those that the winner moves to. So each result carries both.

/// The words of a [`Filter`]. The last is for passes.
const WORDS: usize = 25;
const PASSES: usize = WORDS - 1;

/// Something that has happened, such as that a position has stood.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    id: u64,
    /// Its place in a [`Filter`], which is the same for all images of a position.
    bit: u16,
}

impl Mark {
    /// Of a position. Positions with other numbers of stones go into other words, so that the many late ones of a
    /// long proof do not hide which early ones it avoids.
    #[inline]
    pub fn of_position(id: u64, likeness: u64, stones: [u32; 2]) -> Self {
        let word = (5 * stones[0] + stones[1]) % PASSES as u32;
        Self { id, bit: (64 * word) as u16 + (likeness % 64) as u16 }
    }

    pub fn of_pass(id: u64, likeness: u64) -> Self {
        Self { id, bit: 64 * PASSES as u16 + (likeness % 64) as u16 }
    }

    fn is_pass(self) -> bool {
        usize::from(self.bit / 64) == PASSES
    }
}

/// A set of marks that may seem to have more than it has, but never fewer.
#[derive(Clone, Copy, Default)]
struct Filter([u64; WORDS]);

impl Filter {
    #[inline]
    fn add(&mut self, mark: Mark) {
        self.0[usize::from(mark.bit / 64)] |= 1 << (mark.bit % 64);
    }

    #[inline]
    fn may_have(&self, mark: Mark) -> bool {
        self.0[usize::from(mark.bit / 64)] >> (mark.bit % 64) & 1 == 1
    }

    fn forget_positions(&mut self) {
        self.0[..PASSES].fill(0);
    }
}

/// The marks that the rules remember.
#[derive(Default)]
pub struct Past {
    marks: Vec<Mark>,
    filter: Filter,
    /// The positions before this place have been forgotten.
    horizon: usize,
}

/// A past as it was.
pub struct PastSavepoint(usize, Filter, usize);

impl Past {
    #[inline]
    pub fn has(&self, mark: Mark) -> bool {
        self.filter.may_have(mark) && self.marks[if mark.is_pass() { 0 } else { self.horizon }..].contains(&mark)
    }

    pub fn add(&mut self, mark: Mark) {
        self.filter.add(mark);
        self.marks.push(mark);
    }

    pub fn forget_positions(&mut self) {
        self.filter.forget_positions();
        self.horizon = self.marks.len();
    }

    pub fn now(&self) -> PastSavepoint {
        PastSavepoint(self.marks.len(), self.filter, self.horizon)
    }

    pub fn go_back(&mut self, &PastSavepoint(marks, filter, horizon): &PastSavepoint) {
        self.marks.truncate(marks);
        (self.filter, self.horizon) = (filter, horizon);
    }
}

/// What a result assumes of the past.
#[derive(Clone, Default)]
pub struct Dependencies {
    present: Vec<Mark>,
    absent: Filter,
    /// Whether the winner counts on safe stones, which needs that it has never given any up.
    pub on_safety: bool,
}

impl Dependencies {
    pub fn needs(&mut self, mark: Mark) {
        if !self.present.contains(&mark) {
            self.present.push(mark);
        }
    }

    pub fn avoids(&mut self, mark: Mark) {
        self.absent.add(mark);
    }

    /// Notes that the line itself brings this mark about.
    pub fn is_given(&mut self, mark: Mark) {
        self.present.retain(|&needed| needed != mark);
    }

    pub fn forget_positions(&mut self) {
        self.absent.forget_positions();
    }

    pub fn join(&mut self, other: &Self) {
        other.present.iter().for_each(|&mark| self.needs(mark));
        self.absent.0.iter_mut().zip(other.absent.0).for_each(|(word, other)| *word |= other);
        self.on_safety |= other.on_safety;
    }

    /// Whether it holds for every image of its position. Only needed marks tell the images apart.
    pub fn is_symmetric(&self) -> bool {
        self.present.is_empty()
    }

    pub fn is_met_by(&self, past: &Past) -> bool {
        self.absent.0.iter().zip(past.filter.0).fold(0, |both, (absent, present)| both | absent & present) == 0
            && self.present.iter().all(|&mark| past.has(mark))
    }
}

/// How one move has read and changed the past.
#[derive(Default)]
pub struct Trace {
    made: [Option<Mark>; 3],
    /// Where the move has counted how often something has happened: the last time that it has, and the next.
    counted: Option<(Option<Mark>, Mark)>,
    has_forgotten: bool,
}

impl Trace {
    pub fn add(&mut self, past: &mut Past, mark: Mark) {
        past.add(mark);
        self.made = [Some(mark), self.made[0], self.made[1]];
    }

    /// Notes that something has happened once more, and says for which time. `nth` gives the mark of each time.
    pub fn count(&mut self, past: &mut Past, nth: impl Fn(u64) -> Mark) -> u64 {
        let before = (1..).take_while(|&time| past.has(nth(time))).count() as u64;
        self.counted = Some(((before > 0).then(|| nth(before)), nth(before + 1)));
        self.add(past, nth(before + 1));
        before + 1
    }

    pub fn forget_positions(&mut self, past: &mut Past) {
        past.forget_positions();
        self.has_forgotten = true;
    }

    /// Turns what a result after the move relies on into what it relies on before it.
    pub fn take_back(&self, dependencies: &mut Dependencies) {
        self.made.iter().flatten().for_each(|&mark| dependencies.is_given(mark));
        if self.has_forgotten {
            dependencies.forget_positions();
        }
        if let Some((last, next)) = self.counted {
            last.into_iter().for_each(|mark| dependencies.needs(mark));
            dependencies.avoids(next);
        }
    }
}
