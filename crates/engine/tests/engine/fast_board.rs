use anygo_board::{Board, Point};
use anygo_engine::Tuning;
use anygo_engine::fast::{EMPTY, Goban, NOWHERE, Outlook, Spot, Topology};
use anygo_engine::playout::{Order, Playouts, stone};
use anygo_rules::{Action, ColorSet, Game, Illegal, Position};
use anygo_testkit::random;
use fastrand::Rng;
use serde_json::json;

fn liberties(position: &Position, stone: Point) -> Vec<Spot> {
    let is_liberty = |&point: &Point| {
        position.at(point).is_none()
            && position.chain(stone).any(|own| position.board().neighbors(own).contains(&point))
    };
    position.board().points().filter(is_liberty).map(|point| point.index() as Spot).collect()
}

fn assert_same(goban: &Goban<'_>, game: &Game) {
    let (position, color) = (game.position(), game.status().to_play);
    let mut empties = goban.empties().to_vec();
    empties.sort_unstable();
    let mut empties = empties.into_iter();
    for (point, spot) in game.board().points().zip(0..) {
        assert_eq!(goban.at(spot), position.at(point).map_or(EMPTY, stone));
        if position.at(point).is_some() {
            let liberties = liberties(position, point);
            assert_eq!(goban.size(spot), position.chain(point).count());
            assert_eq!(goban.last_liberty(spot), (liberties.len() == 1).then(|| liberties[0]));
            assert_eq!(goban.liberties::<4>(spot).len(), liberties.len().min(4));
            let two = goban.two_liberties(spot).map(|[one, other]| vec![one.min(other), one.max(other)]);
            assert_eq!(two, Some(liberties).filter(|all| all.len() == 2 && goban.is_cramped(spot)));
            continue;
        }
        assert_eq!(empties.next(), Some(spot));
        let is_suicide = position.preview(color, point).is_suicide;
        assert_eq!(goban.outlook(stone(color), spot) == Outlook::Suicide, is_suicide);
        // The fast board knows the simple ko, and no longer cycle.
        match game.field().check(color, point, game.status().playing.after(color)) {
            Ok(()) => assert_eq!(goban.is_legal(stone(color), spot), !is_suicide),
            Err(Illegal::Repeats(moves)) if moves + 1 < game.status().moves || game.rules().colors.len() > 2 => {}
            Err(_) => assert!(!goban.is_legal(stone(color), spot)),
        }
    }
    assert_eq!(empties.next(), None);
    game.rules()
        .colors
        .iter()
        .for_each(|color| assert_eq!(goban.stones(stone(color)), position.stones_of(color).count()));
}

#[test]
fn the_fast_board_agrees_with_the_referee() {
    let mut captures = 0;
    for seed in 0..400 {
        let ko = if seed % 4 == 0 { "tibetan" } else { "positional" };
        let fixed = json!({"bidding": "none", "handicap": 0, "ko": ko, "visibility": "open"});
        let (mut game, mut rng) = (Game::new(random::rules_with(seed, &fixed)), Rng::with_seed(seed));
        let topology = Topology::new(game.board());
        let mut goban = Goban::with_stones(&topology, game.position().stones());
        if ko == "tibetan" {
            goban.ban_cleared_points();
        }
        for _ in 0..3 * topology.len() {
            let Some(point) = rng.choice(game.legal().points) else { break };
            let color = game.status().to_play;
            game.act(Action::play(color, point)).unwrap();
            goban.play(stone(color), point.index() as Spot);
            captures += goban.last_capture().0;
            assert_same(&goban, &game);
        }
    }
    assert!(captures > 2_000, "{captures}");
}

#[test]
fn a_playout_allocates_nothing() {
    for (spec, colors) in [("9", 2), ("geodesic:2", 3), ("4x4x4", 6)] {
        let topology = Topology::new(&Board::from_spec(spec).unwrap());
        let (empty, mut goban) = (Goban::new(&topology), Goban::new(&topology));
        let (mut playouts, mut rng) = (Playouts::new(&topology, &Tuning::BEST), Rng::with_seed(1));
        let allocations = allocation_counter::measure(|| {
            for _ in 0..20 {
                goban.copy_from(&empty);
                playouts.run(&mut goban, &Order::new(ColorSet::first(colors)), 0, NOWHERE, &mut rng);
                assert!(playouts.moves().len() > topology.len() / 2);
            }
        });
        assert_eq!(allocations.count_total, 0);
    }
}
