//! Games on rectangles, some of whose positions the teacher explains.
//!
//! Positions that follow each other teach much the same, so once there is a student, which is far quicker, it makes
//! most moves. That also shows the teacher the student's own mistakes.

use anygo_board::Board;
use anygo_engine::fast::{Goban, NOWHERE, Spot, Stone, Topology};
use anygo_engine::network::{self, Evaluator, Inputs, Network};
use fastrand::Rng;

use crate::draw::weighted;
use crate::lessons::{Answer, Lessons};
use crate::teacher::{Opinion, Question, Teacher};

/// The points of all games that the teacher is asked about at once.
const POINTS_AT_ONCE: usize = 2400;
/// The part of the moves that the teacher makes beside a student.
const TAUGHT_SHARE: f32 = 0.4;
/// A search is full of poor plays, and Bid Go of passes, so the teacher must show how to answer those too.
const WILD_SHARE: f32 = 0.02;
const PASS_SHARE: f32 = 0.012;
/// The part of the lessons for which the teacher is also asked what happens if the other colour starts.
const SWING_SHARE: f32 = 0.25;
/// The teacher plays slackly if the komi is further than this from making the game even.
const LOPSIDED: f32 = 12.0;

/// One game in progress.
struct Bout<'t> {
    /// Now, one move ago and two moves ago.
    gobans: [Goban<'t>; 3],
    /// The latest first.
    moves: Vec<Spot>,
    /// What the colour to play is thought to lead by.
    lead: f32,
    is_over: bool,
}

impl<'t> Bout<'t> {
    fn new(topology: &'t Topology, rng: &mut Rng) -> Self {
        let mut bout =
            Self { gobans: [(); 3].map(|()| Goban::new(topology)), moves: Vec::new(), lead: 7.0, is_over: false };
        // Stones thrown on the board make a game new from its first lesson.
        for _ in 0..[0, 0, 0, 1, 2, 2, 3, 4][rng.usize(..8)] {
            let goban = &bout.gobans[0];
            let legal = goban.empties().iter().copied().filter(|&spot| goban.is_legal(bout.to_play(), spot));
            let spot = rng.choice(legal.collect::<Vec<_>>()).unwrap_or(NOWHERE);
            bout.play(spot, 7.0);
        }
        bout
    }

    fn to_play(&self) -> Stone {
        (self.moves.len() % 2) as Stone
    }

    fn play(&mut self, spot: Spot, lead: f32) {
        let (color, points) = (self.to_play(), self.gobans[0].topology().len());
        self.gobans.rotate_right(1);
        let [now, before, _] = &mut self.gobans;
        now.copy_from(before);
        now.play(color, spot);
        self.moves.insert(0, spot);
        self.lead = -lead;
        self.is_over = self.moves.starts_with(&[NOWHERE; 2]) || 2 * self.moves.len() > 3 * points;
    }

    /// Makes a move that is drawn from a policy.
    fn follow(&mut self, policy: impl Iterator<Item = (Spot, f32)> + Clone, lead: f32, rng: &mut Rng) {
        let points = self.gobans[0].topology().len();
        let (luck, is_opening) = (rng.f32(), self.moves.len() < points.isqrt());
        let power = if luck < WILD_SHARE {
            0.25
        } else if is_opening {
            0.7
        } else {
            1.15
        };
        let drawn = weighted(policy.map(|(spot, share)| (spot, share.powf(power))), rng);
        self.play(drawn.filter(|_| luck < 1.0 - PASS_SHARE).unwrap_or(NOWHERE), lead);
        // Once one side owns nearly all, what follows teaches little.
        self.is_over |= lead.abs() > 0.8 * points as f32 && rng.f32() < 0.25;
    }

    fn for_student(&self, tax: f32) -> network::Question<'_, 't> {
        let recent = std::array::from_fn(|age| self.moves.get(age).copied().unwrap_or(NOWHERE));
        network::Question { goban: &self.gobans[0], colors: [self.to_play(), 1 - self.to_play()], recent, tax }
    }

    fn for_teacher(&self) -> Question<'_, 't> {
        let recent = &self.moves[..self.moves.len().min(5)];
        Question { gobans: self.gobans.each_ref(), to_play: self.to_play(), recent, komi: even_komi(self.lead) }
    }
}

fn even_komi(lead: f32) -> f32 {
    (-2.0 * lead).round().clamp(-300.0, 300.0) / 2.0
}

/// Who teaches whom.
pub struct Class<'a> {
    /// It explains positions.
    pub teacher: Teacher,
    /// Without one the teacher makes every move.
    pub student: Option<&'a Network>,
    /// What has been taught.
    pub lessons: Lessons,
    /// The source of all that is random.
    pub rng: Rng,
}

impl Class<'_> {
    /// Plays a set of games on one rectangle, in step with each other.
    pub fn teach(&mut self, width: usize, height: usize) -> anyhow::Result<()> {
        let spec = format!("{width}x{height}");
        let topology = Topology::new(&Board::from_spec(&spec)?);
        let (board, mut inputs) = (self.lessons.board(&spec, &topology), Inputs::new(&topology));
        let mut student = self.student.map(|network| Evaluator::new(network, &topology));
        let games = (POINTS_AT_ONCE / topology.len()).min(48);
        let mut bouts: Vec<Bout<'_>> = (0..games).map(|_| Bout::new(&topology, &mut self.rng)).collect();
        while !bouts.is_empty() {
            if let Some(student) = &mut student {
                bouts.iter_mut().for_each(|bout| advance(bout, student, &mut self.rng));
            }
            let questions: Vec<_> = bouts.iter().map(Bout::for_teacher).collect();
            let opinions = self.teacher.answer(width, height, &questions);
            let swings = self.swings(width, height, &questions, &opinions);
            for ((bout, opinion), swing) in bouts.iter_mut().zip(opinions).zip(swings) {
                let Opinion { policy, ownership, lead: surplus, .. } = opinion;
                let mut answer = Answer { policy, ownership, lead: surplus - even_komi(bout.lead), swing };
                let policy: Vec<_> = topology.spots().chain([NOWHERE]).zip(answer.policy.iter().copied()).collect();
                if surplus.abs() < LOPSIDED * (1.0 + topology.len() as f32 / 100.0) {
                    let mut question = bout.for_student(levy(&mut answer, &mut self.rng));
                    if self.rng.u8(..25) == 0 {
                        question.recent.fill(NOWHERE);
                    }
                    self.lessons.add(board, &mut inputs, &question, &answer);
                }
                bout.follow(policy.into_iter(), answer.lead, &mut self.rng);
            }
            bouts.retain(|bout| !bout.is_over);
        }
        Ok(())
    }

    /// For some of the positions, how much less the lead is if the other colour starts.
    fn swings(
        &mut self,
        width: usize,
        height: usize,
        asked: &[Question<'_, '_>],
        told: &[Opinion],
    ) -> Vec<Option<f32>> {
        let mut swings = vec![None; asked.len()];
        if self.rng.f32() > SWING_SHARE {
            return swings;
        }
        let leads = asked.iter().zip(told).map(|(question, opinion)| opinion.lead - question.komi);
        let turned = asked.iter().zip(told).zip(leads.clone()).map(|((question, opinion), lead)| {
            let settled = opinion.ownership.iter().map(|owner| owner.abs()).sum::<f32>() / (width * height) as f32;
            let komi = even_komi(2.0 + 16.0 * (1.0 - settled) - lead);
            Question { gobans: [question.gobans[0]; 3], to_play: 1 - question.to_play, recent: &[], komi }
        });
        let turned: Vec<_> = turned.collect();
        let others = self.teacher.answer(width, height, &turned);
        for (((swing, lead), question), other) in swings.iter_mut().zip(leads).zip(&turned).zip(others) {
            *swing = Some((lead + other.lead - question.komi).max(0.0));
        }
        swings
    }
}

/// Lets the student play up to the next position that is taught, and guess the lead there.
fn advance<'t>(bout: &mut Bout<'t>, student: &mut Evaluator<'_, 't>, rng: &mut Rng) {
    let mut error = None;
    loop {
        let opinion = student.evaluate(&bout.for_student(0.0));
        // The student's error lasts for some moves, and changes its sign with the colour to play.
        let error = error.get_or_insert(0.6 * (bout.lead - opinion.value.lead).clamp(-15.0, 15.0));
        bout.lead = opinion.value.lead + *error;
        if bout.is_over || rng.f32() < TAUGHT_SHARE {
            return;
        }
        *error = -*error;
        bout.follow(opinion.policy.iter().copied(), bout.lead, rng);
    }
}

/// Draws a tax for a lesson. The teacher knows of none, but where the swing is known it is clear when to pass.
fn levy(answer: &mut Answer, rng: &mut Rng) -> f32 {
    let Some(swing) = answer.swing else {
        let passing = answer.policy.last().copied().unwrap_or_default();
        let settled = answer.ownership.iter().map(|owner| owner.abs()).sum::<f32>() / answer.ownership.len() as f32;
        // While much is open, every play is worth more than a small tax.
        let safe = if passing < 0.01 { 1.0 + 8.0 * (0.7 - settled).max(0.0) } else { 1.0 };
        return [0.0, 0.0, 1.0, safe][rng.usize(..4)];
    };
    let tax = 1.0 + 15.0 * rng.f32().powf(1.5);
    let passing = 1.0 / (1.0 + ((swing - tax) / (0.4 + 0.15 * tax)).exp());
    answer.policy.iter_mut().for_each(|share| *share *= 1.0 - passing);
    answer.policy.last_mut().into_iter().for_each(|share| *share += passing);
    tax
}

/// A rectangle to teach on. Most are the boards that people play on.
pub fn draw_size(rng: &mut Rng) -> (usize, usize) {
    match weighted([(7, 1.0), (9, 42.0), (11, 2.0), (13, 11.0), (19, 30.0), (0, 14.0)].into_iter(), rng) {
        Some(side @ 1..) => (side, side),
        _ => (rng.usize(5..=13), rng.usize(3..=15)),
    }
}
