//! Has the teacher explain positions of games on rectangles, and makes lessons of its answers.

use anygo_board::Board;
use anygo_engine::fast::{NOWHERE, Topology};
use anygo_engine::network::{self, Inference, Inputs, Network};
use fastrand::Rng;

use crate::draw::weighted;
use crate::lessons::{Answer, Lessons, for_two};
use crate::taught_game::{TrainingGame, even_komi, settled};
use crate::teacher::{Opinion, Question, Teacher};

/// The points of all games that the teacher is asked about at once.
const POINTS_AT_ONCE: usize = 3000;
/// The part of the lessons for which the teacher is also asked what happens if the other colour starts.
const SWING_SHARE: f32 = 0.2;

/// Who teaches whom.
pub struct Teaching<'a> {
    /// It explains positions.
    pub teacher: Teacher,
    /// It makes most of the moves.
    pub student: &'a Network,
    /// What has been taught.
    pub lessons: Lessons,
    /// The source of all that is random.
    pub rng: Rng,
}

impl Teaching<'_> {
    /// Plays a set of games on one rectangle, in step with each other.
    pub fn teach(&mut self, size: (usize, usize)) -> anyhow::Result<()> {
        let spec = format!("{}x{}", size.0, size.1);
        let topology = Topology::new(&Board::from_spec(&spec)?);
        let (board, mut inputs) = (self.lessons.board(&spec, &topology), Inputs::new(&topology));
        let mut student = Inference::new(self.student, &topology);
        let games = (POINTS_AT_ONCE / topology.len()).min(48);
        let mut games: Vec<TrainingGame<'_>> =
            (0..games).map(|_| TrainingGame::new(&topology, &mut self.rng)).collect();
        while !games.is_empty() {
            games.iter_mut().for_each(|game| game.advance(&mut student, &mut self.rng));
            let answers = self.explain(size, games.iter().map(TrainingGame::for_teacher).collect());
            let turned = games.iter().zip(&answers).map(|(game, answer)| game.turned_for_teacher(answer));
            let turned = if self.rng.f32() < SWING_SHARE { turned.collect() } else { Vec::new() };
            let mut turned = self.explain(size, turned).into_iter();
            for (game, mut answer) in games.iter_mut().zip(answers) {
                let (mut question, surprise) = (game.for_student(), game.surprise(&answer));
                let policy: Vec<_> = topology.spots().chain([NOWHERE]).zip(answer.policy.iter().copied()).collect();
                let (own, lead) = (usize::from(question.to_play), answer.leads[usize::from(question.to_play)]);
                if let Some(mut other) = turned.next() {
                    answer.swing = Some((lead - other.leads[own]).max(0.0));
                    (other.swing, other.surprise) = (answer.swing, surprise);
                    let turned = network::Question::between_two(question.goban, 1 - question.to_play);
                    let tax = levy(&mut other, &mut self.rng);
                    self.lessons.add(board, &mut inputs, &network::Question { tax, ..turned }, &other);
                }
                (question.tax, answer.surprise) = (levy(&mut answer, &mut self.rng), surprise);
                self.lessons.add(board, &mut inputs, &question, &answer);
                game.follow(&policy, lead, &mut self.rng);
            }
            games.retain(|game| !game.is_over);
        }
        Ok(())
    }

    /// The teacher plays slackly and counts poorly far from an even game, so there it is asked again, at a better komi.
    fn explain(&mut self, (width, height): (usize, usize), mut questions: Vec<Question<'_, '_>>) -> Vec<Answer> {
        let mut opinions = self.teacher.answer(width, height, &questions);
        let komis: Vec<f32> =
            questions.iter().zip(&opinions).map(|(asked, told)| even_komi(told.lead - asked.komi)).collect();
        let is_lopsided =
            |&index: &usize| (komis[index] - questions[index].komi).abs() > 6.0 + (width * height) as f32 / 30.0;
        let lopsided: Vec<usize> = (0..questions.len()).filter(is_lopsided).collect();
        lopsided.iter().for_each(|&index| questions[index].komi = komis[index]);
        let again: Vec<_> = lopsided.iter().map(|&index| questions[index]).collect();
        for (index, opinion) in lopsided.into_iter().zip(self.teacher.answer(width, height, &again)) {
            opinions[index] = opinion;
        }
        let answer = |(question, opinion): (Question<'_, '_>, Opinion)| {
            let (color, lead) = (question.to_play, opinion.lead - question.komi);
            let shares = |owner: &f32| for_two(color, 0.5 + 0.5 * owner, 0.5 - 0.5 * owner);
            let (ownership, leads) = (opinion.ownership.iter().map(shares).collect(), for_two(color, lead, -lead));
            let Opinion { policy, hints, .. } = opinion;
            Answer { policy, ownership, leads, hints, teaches_policy: true, ..Answer::default() }
        };
        questions.into_iter().zip(opinions).map(answer).collect()
    }
}

/// Draws a tax for a lesson. The teacher knows of none, but where the swing is known it is clear when to pass.
fn levy(answer: &mut Answer, rng: &mut Rng) -> f32 {
    let Some(swing) = answer.swing.filter(|_| rng.u8(..3) > 0) else {
        let passing = answer.policy.last().copied().unwrap_or_default();
        let settled = settled(answer.ownership.iter().map(|shares| shares[0] - shares[1]));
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
    match weighted([(7, 1.0), (9, 52.0), (11, 2.0), (13, 10.0), (19, 31.0), (0, 10.0)].into_iter(), rng) {
        Some(side @ 1..) => (side, side),
        _ => (rng.usize(5..=13), rng.usize(3..=15)),
    }
}
