//! Settings in JSON on the first line, and an action for the referee on each of the others.
#![no_main]

use anygo_fuzz::{check_saving, knowledge};
use anygo_record::GameInfo;
use anygo_rules::{Action, Game, Rules, Settings};
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut lines = bytes.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice::<Value>(line).ok());
    let settings = lines.next().and_then(|settings| Settings::from_json(&settings).ok());
    let Some(rules) = settings.and_then(|settings| Rules::new(&settings).ok()) else { return };
    let mut game = Game::new(rules);
    let mut before_last = None;
    for action in lines.filter_map(|line| Action::from_json(&line).ok()) {
        assert_eq!(Action::from_json(&action.to_json()).as_ref(), Ok(&action), "a written action reads back wrongly");
        let before = game.clone();
        match game.act_named(&action) {
            Ok(()) => before_last = Some(before),
            Err(refusal) => assert!(is_same(&game, &before), "a refusal changes the game: {refusal}"),
        }
    }
    check_views(&game);
    check_saving(&game, &GameInfo::default());
    if let Some(before) = before_last {
        game.undo();
        assert!(is_same(&game, &before), "undo leads somewhere new");
        assert_eq!((knowledge(&game), game.legal()), (knowledge(&before), before.legal()));
    }
});

fn is_same(one: &Game, other: &Game) -> bool {
    one.entries().eq(other.entries())
        && one.status() == other.status()
        && one.position().stones() == other.position().stones()
}

/// Every seat's view can be written, and offers it all that is legal.
fn check_views(game: &Game) {
    for seat in game.rules().colors.iter().map(|color| Some(color.into())).chain([None]) {
        let view = game.view(seat);
        assert!(view.to_json().is_object() && view.history_json().is_object());
    }
    let offered = game.view(Some(game.status().to_play.into())).legal().points;
    assert!(game.legal().points.iter().all(|point| offered.binary_search(point).is_ok()), "a view hides a play");
}
