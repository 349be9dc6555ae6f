//! Writes a reader's notes and a review's findings into a record.

use anygo_record::{NodeIndex, RecordEditor};
use anygo_rules::{Action, Game};
use anygo_wire::review::{Comment, Notes, Reading, Variation};
use anygo_wire::{Color, Refusal, ServerReason};

use super::findings::{Mistake, bid_words, largest_mistakes, lead_words, misjudged_words};
use super::notes::MOST_VARIATIONS;
use super::timeline::Timeline;
use super::{PASS, play_out};

/// So many of the largest mistakes are marked, and get the better line as a variation.
const MARKED_MISTAKES: usize = 20;

/// Adds `notes` and the findings of `readings` to `editor`. After a refusal it may hold some of them.
pub fn annotate(editor: &mut RecordEditor, notes: &Notes, readings: &[Reading]) -> Result<(), Refusal> {
    if notes.variations.len() > MOST_VARIATIONS {
        return Err(ServerReason::TooManyVariations { max: MOST_VARIATIONS }.into());
    }
    let mut timeline = Timeline::new(editor.game().clone());
    let within =
        |what: &'static str, number: usize| move |refusal: Refusal| refusal.within(&format!("{what} {number}"));
    for (number, comment) in (1..).zip(&notes.comments) {
        write(editor, place(editor, comment.steps).map_err(within("comment", number))?, comment);
    }
    // In the order of the game, each position is reached from the one before.
    let mut variations: Vec<_> = (1..).zip(&notes.variations).collect();
    variations.sort_by_key(|(_, variation)| variation.steps);
    for (number, variation) in variations {
        add_variation(editor, &mut timeline, variation).map_err(within("variation", number))?;
    }
    for (number, reading) in (1..).zip(readings) {
        add_reading(editor, reading).map_err(within("reading", number))?;
    }
    for mistake in largest_mistakes(readings, MARKED_MISTAKES) {
        let steps = mistake.reading.steps;
        editor.add_blame(place(editor, steps + 1)?);
        let line = legal_part(timeline.after(steps as usize), &mistake.reading.line);
        if let Some(&[first, ..]) = editor.add_variation(steps as usize, &line).as_deref() {
            editor.add_comment(first, &format!("anygo: about {:.1} points better.", mistake.verdict.cost));
        }
    }
    Ok(())
}

fn place(editor: &RecordEditor, steps: u32) -> Result<NodeIndex, Refusal> {
    editor.place(steps as usize).ok_or_else(|| ServerReason::TooFewSteps { max: editor.game().entries().len() }.into())
}

fn write(editor: &mut RecordEditor, place: NodeIndex, comment: &Comment) {
    if comment.replace == Some(true) {
        editor.clear_comment(place);
    }
    editor.add_comment(place, &comment.text);
}

fn add_variation(editor: &mut RecordEditor, timeline: &mut Timeline, variation: &Variation) -> Result<(), Refusal> {
    place(editor, variation.steps)?;
    let steps = timeline.open_steps(variation.steps as usize);
    let mut game = timeline.after(steps);
    play_out(&mut game, &variation.actions, |_| {})?;
    let actions: Vec<Action> = game.actions().skip(steps).collect();
    let places = editor.add_variation(steps, &actions).ok_or(ServerReason::BranchInSetup { steps })?;
    for comment in &variation.comments {
        let place = comment.steps.checked_sub(1).and_then(|index| places.get(index as usize));
        let outside = || {
            Refusal::malformed(format!("a comment's steps must be from 1 to {}, not {}", places.len(), comment.steps))
        };
        write(editor, *place.ok_or_else(outside)?, comment);
    }
    Ok(())
}

fn add_reading(editor: &mut RecordEditor, reading: &Reading) -> Result<(), Refusal> {
    let before = place(editor, reading.steps)?;
    let bids = bid_words(reading).map(|bids| format!(" The bids were {bids}.")).unwrap_or_default();
    let (lead, temperature) = (lead_words(reading), reading.temperature);
    editor.add_comment(before, &format!("anygo: {lead}, temperature {temperature:.1}.{bids}"));
    if let Some(&lead) = reading.lead.get(&Color::Black).filter(|_| editor.game().rules().colors.len() == 2) {
        editor.add_lead(before, lead);
    }
    for words in Mistake::of(reading).map(|mistake| mistake.words()).into_iter().chain(misjudged_words(reading)) {
        editor.add_comment(place(editor, reading.steps + 1)?, &format!("anygo: {words}."));
    }
    Ok(())
}

/// The moves of `line` for as long as the referee allows them: a search knows neither superko nor a round's end.
fn legal_part(mut game: Game, line: &[String]) -> Vec<Action> {
    let make = |name: &String| {
        let color = game.status().to_play;
        let action = if name == PASS { Action::pass(color) } else { Action::play(color, game.board().point(name)?) };
        game.act(action.clone()).ok().map(|()| action)
    };
    line.iter().map_while(make).collect()
}
