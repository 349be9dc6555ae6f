//! Turns what the searches of one game found into what the network should have said.

use anygo_engine::Candidate;
use anygo_engine::network::{Opinion, PerColor};
use anygo_rules::{Color, ColorSet, Game};

use crate::lessons::{Answer, for_two, per_color};

/// The λ of TD(λ) over one turn of each colour: how much of a surprise is put down to the position before them.
const MEMORY: f32 = 0.8;
/// The most by which a search raises or lowers the logarithm of a move's odds.
const LARGEST_SHIFT: f32 = 5.0;
/// The power to which the network's own odds are raised first. Or else each round would make it surer, until its
/// searches tried nothing new.
const SOFTENING: f32 = 0.9;

/// One move's search.
pub struct Turn {
    pub color: Color,
    pub round: usize,
    /// What the search has found, with the lead of the colour to play as the network gives it.
    pub answer: Answer,
    /// The final margin that the colour to play expected of the best move.
    pub best: f32,
    /// That of the move that was made, if the search had tried it.
    pub made: Option<f32>,
}

/// The network's policy, with each move that was tried raised or lowered by how it did. With few visits this is a far
/// better lesson than their counts, as Danihelka and others showed for Gumbel AlphaZero.
pub fn improved_policy(opinion: &Opinion, tried: &[Candidate]) -> Vec<f32> {
    let pass = opinion.ownership.len();
    let mut policy = vec![0.0; pass + 1];
    opinion.policy.iter().for_each(|&(spot, share)| policy[usize::from(spot).min(pass)] = share.powf(SOFTENING) + 1e-6);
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
pub fn answers(mut turns: Vec<Turn>, colors: ColorSet, ending: Option<&Game>) -> Vec<Answer> {
    let memory = MEMORY.powf(1.0 / colors.len() as f32);
    let mut later = ending.map(|game| final_ownership(game, colors)).unwrap_or_default();
    for Turn { answer, .. } in turns.iter_mut().rev() {
        for (share, later) in answer.ownership.as_flattened_mut().iter_mut().zip(later.as_flattened()) {
            *share += memory * (later - *share);
        }
        later.clone_from(&answer.ownership);
    }
    if colors.len() == 2 {
        correct_leads(&mut turns, memory, ending);
    } else {
        turns.iter_mut().for_each(|Turn { answer, .. }| answer.leads = leads_by_ownership(&answer.ownership, colors));
    }
    turns.into_iter().map(|turn| turn.answer).collect()
}

/// A neutral point is shared alike.
fn final_ownership(game: &Game, colors: ColorSet) -> Vec<PerColor> {
    let shares = |holder: Option<Color>| {
        let holders = holder.map_or(colors, |holder| [holder].into_iter().collect());
        per_color(|color| f32::from(holders.contains(color)) / holders.len() as f32)
    };
    game.position()
        .stones()
        .iter()
        .zip(game.count(&[]).territory)
        .map(|(stone, owner)| shares(stone.or(owner)))
        .collect()
}

/// Each colour's lead over the mean of the others.
pub fn leads_by_ownership(ownership: &[PerColor], colors: ColorSet) -> PerColor {
    per_color(|color| {
        let area: f32 = ownership.iter().map(|shares| shares[color.index()]).sum();
        let lead = area - (ownership.len() as f32 - area) / (colors.len() - 1) as f32;
        if colors.contains(color) { lead } else { 0.0 }
    })
}

/// Between two colours, adds to each lead what later searches found that it had missed. Unlike the ownership, this
/// leaves out what a move cost that was known to be poor.
fn correct_leads(turns: &mut [Turn], memory: f32, ending: Option<&Game>) {
    // What came next, for Black: the round, the margin, and the surprises after it.
    let mut next = ending.map(|game| {
        let count = game.count(&[]);
        let [black, white] = [Color::Black, Color::White].map(|color| count.tallies[color].total(game.rules()));
        (0, (black - white).to_f64() as f32, 0.0)
    });
    for Turn { color, round, answer, best, made } in turns.iter_mut().rev() {
        let sign = if *color == Color::Black { 1.0 } else { -1.0 };
        let surprise = next.map_or(0.0, |(later_round, margin, later_surprise)| {
            // What changes from one round to the next is due to the bids, and no news about the position.
            let news = made.filter(|_| later_round == *round).map_or(0.0, |made| margin - sign * made);
            memory * (news + later_surprise)
        });
        next = Some((*round, sign * *best, surprise));
        let lead = sign * answer.leads[color.index()] + surprise;
        answer.leads = for_two(0, lead, -lead);
    }
}
