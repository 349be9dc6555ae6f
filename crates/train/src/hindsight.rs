//! Turns what the searches of one game found into what the network should have said.

use anygo_engine::Candidate;
use anygo_engine::network::Opinion;
use anygo_rules::{Color, Game};

use crate::lessons::Answer;

/// The λ of TD(λ): how much of a surprise is put down to the position one move earlier.
const LEAD_MEMORY: f32 = 0.92;
const OWNERSHIP_MEMORY: f32 = 0.92;
/// The most by which a search raises or lowers the logarithm of a move's odds.
const LARGEST_SHIFT: f32 = 5.0;

/// One move's search, for the colour to play.
pub struct Turn {
    pub color: Color,
    pub round: usize,
    pub policy: Vec<f32>,
    pub ownership: Vec<f32>,
    /// As the network gives it.
    pub lead: f32,
    pub swing: Option<f32>,
    /// The final margin that was expected of the best move.
    pub best: f32,
    /// That of the move that was made, if the search had tried it.
    pub made: Option<f32>,
}

/// The network's policy, with each move that was tried raised or lowered by how it did. With few visits this is a far
/// better lesson than their counts, as Danihelka and others showed for Gumbel AlphaZero.
pub fn improved_policy(opinion: &Opinion, tried: &[Candidate]) -> Vec<f32> {
    let pass = opinion.ownership.len();
    let mut policy = vec![0.0; pass + 1];
    opinion.policy.iter().for_each(|&(spot, share)| policy[usize::from(spot).min(pass)] = share + 1e-6);
    let place = |candidate: &Candidate| candidate.point.map_or(pass, |point| point.index());
    let shares: f32 = tried.iter().map(|candidate| policy[place(candidate)]).sum();
    let usual = tried.iter().map(|candidate| policy[place(candidate)] * candidate.lead).sum::<f32>() / shares.max(1e-9);
    for candidate in tried {
        let trust = candidate.visits as f32 / (candidate.visits as f32 + 1.0);
        let gain = (candidate.lead - usual) / (0.5 + 0.3 * opinion.value.spread);
        policy[place(candidate)] *= (trust * gain).clamp(-LARGEST_SHIFT, LARGEST_SHIFT).exp();
    }
    let sum: f32 = policy.iter().sum();
    policy.iter().map(|odds| odds / sum).collect()
}

/// The answer for each turn. `ending` is the game, if it was played out until every stone stands.
pub fn answers(turns: Vec<Turn>, ending: Option<&Game>) -> Vec<Answer> {
    // What came next, for Black: the round, the margin, the surprises after it, and the ownership.
    let mut next = ending.map(|game| {
        let count = game.count(&[]);
        let [black, white] = [Color::Black, Color::White].map(|color| count.tallies[color].total(game.rules()));
        let holders = game.position().stones().iter().zip(&count.territory).map(|(stone, owner)| stone.or(*owner));
        (0, (black - white).to_f64() as f32, 0.0, holders.map(|holder| holder.map_or(0.0, sign)).collect::<Vec<_>>())
    });
    let mut answers = Vec::new();
    for Turn { color, round, policy, mut ownership, lead, swing, best, made } in turns.into_iter().rev() {
        let (sign, mut surprise) = (sign(color), 0.0);
        if let Some((later_round, margin, later_surprise, later_ownership)) = &next {
            // What changes from one round to the next is due to the bids, and no news about the position.
            let news = made.filter(|_| *later_round == round).map_or(0.0, |made| margin - sign * made);
            surprise = LEAD_MEMORY * (news + later_surprise);
            for (owner, later) in ownership.iter_mut().zip(later_ownership) {
                *owner += OWNERSHIP_MEMORY * (sign * later - *owner);
            }
        }
        next = Some((round, sign * best, surprise, ownership.iter().map(|owner| sign * owner).collect()));
        answers.push(Answer { policy, ownership, lead: lead + sign * surprise, swing });
    }
    answers.reverse();
    answers
}

fn sign(color: Color) -> f32 {
    if color == Color::Black { 1.0 } else { -1.0 }
}
