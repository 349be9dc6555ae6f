//! The review of a record or a finished game. The table hands out a copy, and all the work is done on that.

use std::time::{Duration, Instant};

use anygo_record::{Notebook, Reader};
use anygo_rules::{Game, Settings};
use anygo_study::review::{Course, Reviewer, annotate, notes, play_out};
use anygo_wire::review::{Annotated, AnnotationRequest, Notes, Review, ReviewRequest, VariationRequest, Varied};
use anygo_wire::{ActionRequest, Refusal, Role};

use crate::Table;
use crate::reading::faulty;
use crate::views::{StepFacts, bid_range};

/// One request reads so many positions at most, and begins no further one after so long.
const MOST_READINGS: u32 = 64;
const LONGEST_REQUEST: Duration = Duration::from_millis(700);
/// Every reader sees the same review of a game.
const SEED: u64 = 0;

/// A game that may be studied, since it is over or is a record.
pub struct Study {
    game: Game,
}

/// Such a game with its SGF.
pub struct Manuscript {
    game: Game,
    sgf: String,
    is_upload: bool,
}

impl Table {
    /// The game for study. It is refused while the game is being played.
    pub fn study(&self) -> Result<Study, Refusal> {
        self.at_step(0)?;
        Ok(Study { game: self.game.clone() })
    }

    /// The same with its record.
    pub fn manuscript(&self) -> Result<Manuscript, Refusal> {
        let Study { game } = self.study()?;
        Ok(Manuscript { game, sgf: self.sgf(Role::Spectator)?, is_upload: self.opening.upload.is_some() })
    }

    /// The game after so many steps, or after all, less any that ended it, and gone on with a variation.
    pub(crate) fn varied(&self, steps: Option<u32>, actions: &[ActionRequest]) -> Result<Game, Refusal> {
        let mut game = self.study()?.branch(steps)?;
        play_out(&mut game, actions, |_| {})?;
        Ok(game)
    }
}

impl Study {
    /// Reads some positions, on this thread alone.
    pub fn review(self, request: &ReviewRequest) -> Result<Review, Refusal> {
        let (began, mut course) = (Instant::now(), Course::new(self.game));
        let (moves, from) = (course.moves() as u32, request.from.unwrap_or(0));
        if from > moves {
            return Err(faulty(format!("from: there are only {moves} moves")));
        }
        let count = request.count.unwrap_or(MOST_READINGS).clamp(1, MOST_READINGS);
        let mut reviewer = Reviewer::new(request.effort.unwrap_or_default().into(), SEED);
        let due = (from..=moves).take(count as usize).take_while(|&at| at == from || began.elapsed() < LONGEST_REQUEST);
        let readings: Vec<_> = due.map(|at| reviewer.read(&mut course, at as usize)).collect();
        let next = Some(from + readings.len() as u32).filter(|&next| next <= moves);
        Ok(Review { moves, readings, next })
    }

    /// Plays out a variation, and reads its end if that is asked for.
    pub fn vary(self, request: &VariationRequest) -> Result<Varied, Refusal> {
        let mut game = self.branch(request.steps)?;
        let (from, mut steps) = (game.entries().len() as u32, Vec::new());
        play_out(&mut game, &request.actions, |game| {
            steps.push(StepFacts::of_last(game).step(&game.whole_view(), game.entries().len() - 1));
        })?;
        Ok(Varied {
            from,
            steps,
            state: game.whole_view().state(),
            bid_range: bid_range(game.rules(), game.status()),
            reading: request.read.map(|effort| Reviewer::new(effort.into(), SEED).read_end(game)),
        })
    }

    /// The game from which a variation goes on.
    fn branch(self, steps: Option<u32>) -> Result<Game, Refusal> {
        let last = self.game.entries().len();
        let steps = steps.map_or(last, |steps| steps as usize);
        if steps > last {
            return Err(faulty(format!("steps: there are only {last}")));
        }
        let mut course = Course::new(self.game);
        Ok(course.after(course.open_steps(steps)))
    }
}

impl Manuscript {
    /// The comments and variations that the record holds.
    pub fn notes(self) -> Result<Notes, Refusal> {
        Ok(if self.is_upload { notes(&self.open()?) } else { Notes::default() })
    }

    /// The record with notes and findings written in.
    pub fn annotated(self, request: AnnotationRequest) -> Result<Annotated, Refusal> {
        let (mut notebook, AnnotationRequest { mut notes, readings }) = (self.open()?, request);
        let mut readings = readings.unwrap_or_default();
        if !self.is_upload {
            let written = written_steps(&self.game, notebook.game());
            let comments = notes.comments.iter_mut().map(|comment| &mut comment.steps);
            let variations = notes.variations.iter_mut().map(|variation| &mut variation.steps);
            for steps in comments.chain(variations).chain(readings.iter_mut().map(|reading| &mut reading.steps)) {
                *steps = written.get(*steps as usize).copied().unwrap_or(*steps);
            }
        }
        annotate(&mut notebook, &notes, &readings)?;
        Ok(Annotated { sgf: notebook.to_sgf() })
    }

    fn open(&self) -> Result<Notebook, Refusal> {
        let tree = Reader::new(self.sgf.as_bytes()).next().ok_or_else(|| faulty("the record is empty"))?;
        tree.and_then(|tree| Notebook::open(&tree, &Settings::default()))
            .map_err(|error| faulty(format!("the record cannot be read: {error}")))
    }
}

/// For each number of steps in `game`, how many of them its record has: that leaves out the bids never opened.
fn written_steps(game: &Game, record: &Game) -> Vec<u32> {
    let (mut written, mut kept) = (record.entries().peekable(), 0);
    let count = |entry: anygo_rules::Entry<'_>| {
        let is_bid = matches!(entry.action, anygo_rules::Action::Bid { .. });
        kept += u32::from(written.next_if(|next| !is_bid || next.action == entry.action).is_some());
        kept
    };
    std::iter::once(0).chain(game.entries().map(count)).collect()
}
