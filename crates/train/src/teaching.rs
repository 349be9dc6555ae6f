//! Games on rectangles, some of whose positions the teacher explains.
//!
//! Positions that follow each other teach much the same, so the student, which is far quicker, makes most moves. That
//! also shows the teacher the student's own mistakes.

use anygo_board::Board;
use anygo_engine::fast::{Goban, NOWHERE, Spot, Stone, Topology};
use anygo_engine::network::{self, Inference, Inputs, Network};
use fastrand::Rng;

use crate::draw::weighted;
use crate::lessons::{Answer, Lessons, for_two};
use crate::styles::Style;
use crate::teacher::{Opinion, Question, Teacher};

/// The points of all games that the teacher is asked about at once.
const POINTS_AT_ONCE: usize = 3000;
/// The part of the positions that the teacher explains, while much is open and once nearly all is settled.
const TAUGHT_SHARE: f32 = 0.3;
const LATE_TAUGHT_SHARE: f32 = 0.12;
/// The part of the lessons for which the teacher is also asked what happens if the other colour starts.
const SWING_SHARE: f32 = 0.2;

/// One game in progress.
struct TrainingGame<'t> {
    /// Now, one move ago and two moves ago.
    gobans: [Goban<'t>; 3],
    /// The latest first.
    moves: Vec<Spot>,
    styles: [Style; 2],
    /// What the colour to play is thought to lead by.
    lead: f32,
    /// What the student thinks of the position that is to be explained.
    guess: network::Opinion,
    is_over: bool,
}

impl<'t> TrainingGame<'t> {
    fn new(topology: &'t Topology, rng: &mut Rng) -> Self {
        let (gobans, styles) = ([(); 3].map(|()| Goban::new(topology)), [(); 2].map(|()| Style::draw(rng)));
        let mut game = Self { gobans, moves: Vec::new(), styles, lead: 7.0, guess: Default::default(), is_over: false };
        // Stones thrown on the board make a game new from its first lesson. Some are a handicap.
        let is_handicap = rng.u8(..10) == 0;
        let thrown = if is_handicap {
            2 * rng.usize(..topology.len().isqrt() / 3 + 1)
        } else {
            rng.usize(..7).saturating_sub(2)
        };
        for _ in 0..thrown {
            let (goban, color) = (&game.gobans[0], game.to_play());
            let is_fit =
                |spot| goban.is_legal(color, spot) && (!is_handicap || color == 0 && topology.height(spot) > 1);
            let spot = rng.choice(goban.empties().iter().copied().filter(|&spot| is_fit(spot)).collect::<Vec<_>>());
            game.play(spot.unwrap_or(NOWHERE), 7.0);
        }
        game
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
    fn follow(&mut self, policy: &[(Spot, f32)], lead: f32, rng: &mut Rng) {
        let (color, last) = (self.to_play(), self.moves.first().copied().unwrap_or(NOWHERE));
        self.play(self.styles[usize::from(color)].choose(&self.gobans[0], color, last, policy, rng), lead);
        // Once one side owns nearly all, what follows teaches little.
        self.is_over |= lead.abs() > 0.7 * self.gobans[0].topology().len() as f32 && rng.f32() < 0.15;
    }

    /// Lets the student play up to the next position that is taught, and guess the lead there.
    fn advance(&mut self, student: &mut Inference<'_, 't>, rng: &mut Rng) {
        let mut error = None;
        loop {
            let opinion = student.evaluate(&self.for_student());
            let lead = opinion.value.leads[usize::from(self.to_play())];
            // The student's error lasts for some moves, and changes its sign with the colour to play.
            let error = error.get_or_insert(0.6 * (self.lead - lead).clamp(-15.0, 15.0));
            self.lead = lead + *error;
            let is_late = settled(opinion.ownership.iter().map(|shares| shares[0] - shares[1])) > 0.92;
            if self.is_over || rng.f32() < if is_late { LATE_TAUGHT_SHARE } else { TAUGHT_SHARE } {
                return self.guess.clone_from(opinion);
            }
            *error = -*error;
            self.follow(&opinion.policy, self.lead, rng);
        }
    }

    fn for_student(&self) -> network::Question<'_, 't> {
        let recent = std::array::from_fn(|age| self.moves.get(age).copied().unwrap_or(NOWHERE));
        network::Question { recent, ..network::Question::between_two(&self.gobans[0], self.to_play()) }
    }

    fn for_teacher(&self) -> Question<'_, 't> {
        let recent = &self.moves[..self.moves.len().min(5)];
        Question { gobans: self.gobans.each_ref(), to_play: self.to_play(), recent, komi: even_komi(self.lead) }
    }

    /// The same stones with the other colour to play, where the colour to play has this answer.
    fn turned_for_teacher(&self, answer: &Answer) -> Question<'_, 't> {
        let open = 1.0 - settled(answer.ownership.iter().map(|shares| shares[0] - shares[1]));
        let (to_play, swing) = (1 - self.to_play(), 2.0 + 16.0 * open);
        let komi = even_komi(answer.leads[usize::from(to_play)] + swing);
        Question { gobans: [&self.gobans[0]; 3], to_play, recent: &[], komi }
    }

    /// How far the student's guess was from this answer: for the policy, and in like measure for the lead.
    fn surprise(&self, answer: &Answer) -> f32 {
        let points = answer.ownership.len();
        let divergence = |&(spot, guessed): &(Spot, f32)| {
            let share = answer.policy[usize::from(spot).min(points)];
            share * ((share + 1e-5) / (guessed + 1e-5)).ln()
        };
        let error = (answer.leads[0] - self.guess.value.leads[0]).abs();
        self.guess.policy.iter().map(divergence).sum::<f32>().max(0.0) + error / (2.0 + (points as f32).sqrt() / 4.0)
    }
}

fn even_komi(lead: f32) -> f32 {
    (-2.0 * lead).round().clamp(-300.0, 300.0) / 2.0
}

/// How clearly the points are owned on average, from 0 to 1.
fn settled(owners: impl ExactSizeIterator<Item = f32>) -> f32 {
    let points = owners.len() as f32;
    owners.map(f32::abs).sum::<f32>() / points
}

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
    match weighted([(7, 1.0), (9, 46.0), (11, 2.0), (13, 10.0), (19, 31.0), (0, 10.0)].into_iter(), rng) {
        Some(side @ 1..) => (side, side),
        _ => (rng.usize(5..=13), rng.usize(3..=15)),
    }
}
