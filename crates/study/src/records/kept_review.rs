//! The review of a game's main line, which is kept so that no position is read twice.

use std::collections::BTreeMap;
use std::time::Instant;

use anygo_record::{Document, NodeId, READING, Reader};
use anygo_rules::Game;
use anygo_wire::Refusal;
use anygo_wire::records::{GamePhase, KeptReading, KeptReview, PhaseLoss};
use anygo_wire::review::{Reading, ReviewEffort};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::review::{Judges, LONGEST_REQUEST, MOST_MISTAKES, Timeline, largest_mistakes};

/// Each phase begins after so many moves for every 360 points, which on 19x19 is the usual division.
const PHASES: [(GamePhase, usize); 3] = [(GamePhase::Opening, 0), (GamePhase::Middle, 50), (GamePhase::Endgame, 150)];

/// A reading that is stored beside a record.
#[derive(Clone, Debug)]
pub struct StoredReading {
    /// The game of the record, from 0.
    pub game: usize,
    /// The moves before its position.
    pub moves: usize,
    /// Its JSON.
    pub text: String,
}

/// A reading as it is stored and written into a record, so it may gain optional fields, but none may change.
#[derive(Clone, Serialize, Deserialize)]
struct Kept {
    /// Stands for the rules and all actions up to the reading's own move. After an edit it no longer fits.
    line: String,
    effort: ReviewEffort,
    reading: Reading,
}

impl Kept {
    /// Any reading of KataGo's is above any of the built-in network's.
    fn rank(&self) -> (bool, bool) {
        (self.reading.judge.is_some(), self.effort == ReviewEffort::Full)
    }

    /// Whether a new reading would be better by its judge or its effort, and worse by neither.
    fn is_outdone_by(&self, by_katago: bool, effort: ReviewEffort) -> bool {
        let (old, new) = (self.rank(), (by_katago, effort == ReviewEffort::Full));
        new != old && new.0 >= old.0 && new.1 >= old.1
    }
}

struct Position {
    node: NodeId,
    line: String,
    kept: Option<Kept>,
}

/// A game's main line, and the readings that fit it.
pub struct GameReview {
    game: usize,
    timeline: Timeline,
    positions: Vec<Position>,
    /// Whether new readings would be KataGo's.
    by_katago: bool,
}

impl GameReview {
    pub(super) fn new(document: &Document, game: usize, stored: &[StoredReading]) -> Result<Self, Refusal> {
        let (played, nodes) = document.main_game()?;
        let (lines, timeline) = (lines(&played), Timeline::for_review(played)?);
        let stored =
            BTreeMap::from_iter(stored.iter().filter(|one| one.game == game).map(|one| (one.moves, &*one.text)));
        let position = |moves: usize| {
            let steps = timeline.steps_before(moves);
            let node = nodes[nodes.partition_point(|node| node.1 <= steps).saturating_sub(1)].0;
            let line = lines[(steps + 1).min(lines.len() - 1)].clone();
            let own =
                document.properties(node).filter(|property| property.0 == READING).flat_map(|property| property.1);
            let found = own.chain(stored.get(&moves).map(|&text| text.into()));
            let found = found.filter_map(|text| serde_json::from_str::<Kept>(&text).ok());
            let fitting = found.filter(|kept| kept.line == line && kept.reading.moves as usize == moves);
            Position { node, kept: fitting.max_by_key(Kept::rank), line }
        };
        Ok(Self { game, positions: (0..=timeline.moves()).map(position).collect(), timeline, by_katago: false })
    }

    /// Says who would read further. What the built-in network has read is then wanted again, if KataGo can judge.
    pub fn offer(&mut self, judges: &Judges) {
        self.by_katago = judges.katago_for(self.timeline.rules()).is_some();
    }

    /// The game on the main line.
    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    fn lacking(&self, effort: ReviewEffort) -> impl Iterator<Item = usize> {
        let suffices = move |kept: &Kept| !kept.is_outdone_by(self.by_katago, effort);
        (0..self.positions.len()).filter(move |&moves| !self.positions[moves].kept.as_ref().is_some_and(suffices))
    }

    /// Has `read` read the first few positions that lack a reading with this effort, and gives what is to be stored.
    pub fn go_on(
        &mut self,
        effort: ReviewEffort,
        mut read: impl FnMut(&mut Timeline, usize) -> Result<Reading, Refusal>,
    ) -> Result<Vec<StoredReading>, Refusal> {
        let (began, mut new) = (Instant::now(), Vec::new());
        for moves in Vec::from_iter(self.lacking(effort)) {
            let position = &mut self.positions[moves];
            let kept = match read(&mut self.timeline, moves) {
                Ok(reading) => Kept { line: position.line.clone(), effort, reading },
                Err(refusal) if new.is_empty() => return Err(refusal),
                Err(_) => break,
            };
            new.push(StoredReading { game: self.game, moves, text: written(position.kept.insert(kept)) });
            if began.elapsed() >= LONGEST_REQUEST {
                break;
            }
        }
        Ok(new)
    }

    pub(super) fn readings(&self) -> Vec<Reading> {
        self.positions.iter().filter_map(|position| Some(position.kept.as_ref()?.reading.clone())).collect()
    }

    pub(super) fn timeline(&self) -> Timeline {
        self.timeline.clone()
    }

    /// The review so far, with the readings of the positions that are `wanted`.
    pub fn report(&self, is_wanted: impl Fn(usize) -> bool) -> KeptReview {
        let readings = self.readings();
        let kept = |(_, Position { node, kept, .. }): (usize, &Position)| {
            kept.clone().map(|Kept { effort, reading, .. }| KeptReading { node: *node, effort, reading })
        };
        KeptReview {
            positions: self.positions.len() as u32,
            unread: self.lacking(ReviewEffort::Quick).count() as u32,
            not_full: self.lacking(ReviewEffort::Full).count() as u32,
            readings: self
                .positions
                .iter()
                .enumerate()
                .filter(|&(moves, _)| is_wanted(moves))
                .filter_map(kept)
                .collect(),
            mistakes: largest_mistakes(&readings, MOST_MISTAKES).iter().map(|one| one.reading.moves).collect(),
            phases: losses(&readings, self.game().board().len()),
        }
    }

    /// The document, with each reading in its node.
    pub(super) fn written_into(&self, mut document: Document) -> Document {
        for same in self.positions.chunk_by(|one, other| one.node == other.node) {
            document.set(same[0].node, READING, same.iter().filter_map(|position| position.kept.as_ref()).map(written));
        }
        document
    }
}

/// A record of one game, with these `readings` of `game` in its nodes, unless they hold better ones. Readings that were
/// made under other rules than the record's are left out.
pub fn with_readings(sgf: &str, game: &Game, readings: &[Reading], effort: ReviewEffort) -> Option<String> {
    let document = Document::from(&Reader::new(sgf.as_bytes()).next()?.ok()?);
    let mut review = GameReview::new(&document, 0, &[]).ok().filter(|review| lines(review.game()) == lines(game))?;
    for reading in readings {
        let position = review.positions.get_mut(reading.moves as usize)?;
        let new = Kept { line: position.line.clone(), effort, reading: reading.clone() };
        position.kept = position.kept.take().into_iter().chain([new]).max_by_key(Kept::rank);
    }
    Some(review.written_into(document).to_tree().to_sgf())
}

fn written(kept: &Kept) -> String {
    serde_json::to_string(kept).expect("a reading has only text for keys")
}

/// For each number of actions, a short hash of the rules and those actions.
fn lines(game: &Game) -> Vec<String> {
    let actions = game.actions().map(|action| action.to_json(game.board()));
    let parts = [game.rules().settings().to_json()].into_iter().chain(actions);
    let hashes = parts.scan(Sha256::new(), |hash, part| {
        hash.update(part.to_string());
        Some(hash.clone().finalize())
    });
    hashes.map(|hash| hash[..6].iter().map(|byte| format!("{byte:02x}")).collect()).collect()
}

/// What each colour has lost in each phase that has moves, on a board of so many points.
pub fn losses(readings: &[Reading], points: usize) -> Vec<PhaseLoss> {
    let begin = |(phase, moves): (GamePhase, usize)| PhaseLoss {
        phase,
        from: (moves * points / 360) as u32 + 1,
        moves: BTreeMap::new(),
        loss: BTreeMap::new(),
    };
    let mut phases = Vec::from(PHASES.map(begin));
    for (number, verdict) in readings.iter().filter_map(|reading| Some((reading.moves + 1, reading.played.as_ref()?))) {
        if let Some(phase) = phases.iter_mut().rfind(|phase| phase.from <= number) {
            *phase.moves.entry(verdict.color).or_default() += 1;
            *phase.loss.entry(verdict.color).or_default() += verdict.cost;
        }
    }
    phases.retain(|phase| !phase.moves.is_empty());
    phases
}
