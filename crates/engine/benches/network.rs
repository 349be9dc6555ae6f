//! The network's speed on one thread, against the core's peak and against KataGo's CPU build:
//! `cargo bench --package anygo-engine --bench network -- KATAGO MODEL CONFIG`, with absolute paths.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use anygo_board::Board;
use anygo_engine::network::{Kernel, Network};
use anygo_engine::speed;

const TURN: Duration = Duration::from_millis(400);
/// The cycles from one 64-bit multiplication to the next, on the cores of AMD and Intel since 2017.
const MULTIPLY_CYCLES: f64 = 3.0;

/// Cycles a second, from a chain of multiplications of which each waits for the last.
fn clock() -> f64 {
    const STEPS: u32 = 50_000_000;
    let start = Instant::now();
    black_box((0..black_box(STEPS)).fold(black_box(3_u64), |number, _| number.wrapping_mul(number)));
    MULTIPLY_CYCLES * f64::from(STEPS) / start.elapsed().as_secs_f64()
}

/// Its evaluations a second by its own benchmark, on one core. Two searching threads let it make batches.
fn katago(paths: &[String], side: usize) -> f64 {
    let [program, model, config] = paths else { return f64::NAN };
    let arguments = format!("benchmark -boardsize {side} -visits {} -numpositions 2 -threads 1,2", 1500 / side);
    let mut command = Command::new("taskset");
    command.args(["-c", "0", program]).args(arguments.split(' ')).args(["-model", model, "-config", config]);
    let output = command.output().expect("taskset and KataGo can be started");
    let text = String::from_utf8_lossy(&output.stdout);
    let finished = text.split(['\r', '\n']).filter_map(|line| line.split_once("nnEvals/s = "));
    finished.filter_map(|(_, rest)| rest.split(' ').next()?.parse().ok()).reduce(f64::max).expect("KataGo reports")
}

fn main() {
    let paths: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    for side in [9, 19] {
        let board = Board::from_spec(&side.to_string()).expect("a board");
        let products = (Network::built_in().products_per_point() * board.len()) as f64;
        for kernel in Kernel::available() {
            let [rate, clock, ratio] = speed::compare(|| [speed::evaluations(&board, kernel, TURN), clock()]);
            let (per_cycle, gigahertz) = (products * ratio, clock / 1e9);
            println!(
                "{side}x{side} {kernel}: {rate:.0} a second, {per_cycle:.1} products a cycle at {gigahertz:.2} GHz"
            );
        }
        if !paths.is_empty() {
            let ours = || speed::evaluations(&board, Kernel::fastest(), TURN);
            let [ours, theirs, ratio] = speed::compare(|| [ours(), katago(&paths, side)]);
            println!("{side}x{side}: {ours:.0} a second against KataGo's {theirs:.0}, which is {ratio:.1} times");
        }
    }
}
