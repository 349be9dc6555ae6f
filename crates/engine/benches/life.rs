//! The time to find the dead stones, on one thread: `cargo bench -p anygo-engine --bench life`.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use anygo_board::Board;
use anygo_engine::Tuning;
use anygo_engine::fast::{Goban, NOWHERE, Topology};
use anygo_engine::life::{Effort, assess};
use anygo_engine::playout::{Order, Playouts};
use anygo_rules::{Color, ColorSet, Position};
use fastrand::Rng;

/// A playout that stopped after this many moves for each point.
fn position(board: &Arc<Board>, colors: ColorSet, moves_a_point: f32, rng: &mut Rng) -> Position {
    let topology = Topology::new(board);
    let (mut goban, mut playouts) = (Goban::new(&topology), Playouts::new(&topology, &Tuning::BEST));
    playouts.run(&mut goban.clone(), &Order::new(colors), 0, NOWHERE, rng);
    for turn in playouts.moves().iter().take((moves_a_point * board.len() as f32) as usize) {
        goban.play(turn.color, turn.spot);
    }
    let stone = |(spot, point)| Some((*Color::ALL.get(usize::from(goban.at(spot)))?, point));
    Position::with_stones(board.clone(), topology.spots().zip(board.points()).filter_map(stone))
}

fn main() {
    let mut rng = Rng::with_seed(1);
    println!("board        colours  stage   effort     mean ms  most ms");
    for (spec, colors, count) in [("9", 2, 8), ("19", 2, 3), ("16x16x16", 2, 1), ("8x8x8x8", 2, 1), ("52", 6, 1)] {
        let board = Arc::new(Board::from_spec(spec).expect("a board"));
        let playing = ColorSet::first(colors);
        for (stage, moves_a_point) in [("early", 0.2), ("late", 0.9)] {
            let positions: Vec<_> = (0..count).map(|_| position(&board, playing, moves_a_point, &mut rng)).collect();
            for (name, effort) in [("quick", Effort::Quick), ("thorough", Effort::Thorough)] {
                let time = |position| {
                    let start = Instant::now();
                    black_box(assess(position, playing, effort));
                    start.elapsed().as_secs_f64() * 1e3
                };
                let times: Vec<f64> = positions.iter().map(time).collect();
                let (mean, most) =
                    (times.iter().sum::<f64>() / f64::from(count), times.into_iter().fold(0.0, f64::max));
                println!("{spec:<12} {colors:>7}  {stage:<7} {name:<9} {mean:>8.1} {most:>8.1}");
            }
        }
    }
}
