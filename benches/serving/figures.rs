//! Percentiles and targets.

use std::time::Duration;

#[derive(Default)]
pub struct Verdict {
    pub has_missed: bool,
}

impl Verdict {
    pub fn at_most(&mut self, what: &str, figure: f64, target: f64, unit: &str) {
        let is_met = figure <= target;
        println!("  {what}: {figure:.2} {unit} (target: at most {target}){}", if is_met { "" } else { " MISSED" });
        self.has_missed |= !is_met;
    }
}

/// The milliseconds that this share of the times do not exceed.
pub fn percentile(times: &[Duration], share: f64) -> f64 {
    let mut times = times.to_vec();
    times.sort_unstable();
    let rank = (share * times.len() as f64).ceil() as usize;
    times[rank.clamp(1, times.len()) - 1].as_secs_f64() * 1e3
}
