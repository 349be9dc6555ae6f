use anygo_rules::{Game, Visibility};
use anygo_testkit::random::{self, Actor};

#[test]
fn a_seat_is_offered_what_the_referee_allows_and_learns_nothing_more() {
    let mut hidden = 0;
    for seed in 0..150 {
        let (mut game, mut actor) = (Game::new(random::rules(seed)), Actor::new(seed, false));
        for _ in 0..60 {
            let Some(color) = game.status().to_act().iter().next() else { break };
            let (view, truth) = (game.view(Some(color.into())), game.legal());
            let offered = view.legal();
            if view.visibility() == Visibility::Phantom && !offered.points.is_empty() {
                let is_open =
                    |point: &_| game.position().at(*point) != Some(color) && !view.recent_tries().contains(point);
                assert_eq!(offered.points, game.board().points().filter(is_open).collect::<Vec<_>>(), "seed {seed}");
                assert!(truth.pass || !offered.pass, "seed {seed}");
                hidden += usize::from(offered != truth);
            } else {
                assert_eq!(offered, truth, "seed {seed}");
            }
            _ = game.act(actor.action(&game));
        }
    }
    assert!(hidden > 100, "only {hidden} positions hid anything");
}
