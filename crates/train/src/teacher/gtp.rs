//! Asks KataGo itself for its network's opinions.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use anygo_engine::fast::{NOWHERE, Spot, Stone};
use anyhow::{Context, Result, bail, ensure};

use super::Opinion;

/// Commands for KataGo, which are sent all at once.
#[derive(Default)]
pub struct Script {
    commands: Vec<String>,
    width: usize,
    height: usize,
    /// For each question, the colour to play and the number of points.
    asked: Vec<(Stone, usize)>,
}

impl Script {
    /// Begins a game in which colour 1, White, receives `komi`.
    pub fn start(&mut self, width: usize, height: usize, komi: f32) {
        (self.width, self.height) = (width, height);
        self.commands.push(format!("rectangular_boardsize {width} {height}\nclear_board"));
        self.commands.push(format!("kata-set-rules chinese\nkomi {komi}"));
    }

    /// Plays upside down, so that KataGo's order of points is ours.
    pub fn play(&mut self, color: Stone, spot: Spot) {
        let (row, column) = (usize::from(spot) / self.width, usize::from(spot) % self.width);
        let vertex = match spot {
            NOWHERE => "pass".to_owned(),
            _ => format!("{}{}", char::from(b"ABCDEFGHJKLMNOPQRST"[column]), self.height - row),
        };
        self.commands.push(format!("play {} {vertex}", if color == 0 { 'b' } else { 'w' }));
    }

    pub fn ask(&mut self, to_play: Stone) {
        self.commands.push("kata-raw-nn 0".to_owned());
        self.asked.push((to_play, self.width * self.height));
    }

    /// The answers to the questions, in order.
    pub fn run(&self, katago: &Path, model: &Path, config: &Path) -> Result<Vec<Opinion>> {
        // A file, since a pipe could fill up while nobody reads the answers.
        let mut input = tempfile::tempfile()?;
        writeln!(input, "{}", self.commands.join("\n"))?;
        input.rewind()?;
        let mut command = Command::new(katago);
        command.arg("gtp").arg("-model").arg(model).arg("-config").arg(config).stdin(input);
        let output = command.output().with_context(|| format!("cannot run {}", katago.display()))?;
        ensure!(output.status.success(), "KataGo failed: {}", String::from_utf8_lossy(&output.stderr).trim());
        let text = String::from_utf8_lossy(&output.stdout);
        if let Some(refusal) = text.lines().find(|line| line.starts_with('?')) {
            bail!("KataGo refused a command: {refusal}");
        }
        let answers: Vec<_> = text.split("= symmetry").skip(1).collect();
        ensure!(answers.len() == self.asked.len(), "KataGo gave {} answers of {}", answers.len(), self.asked.len());
        answers.iter().zip(&self.asked).map(|(answer, &(to_play, points))| parse(answer, to_play, points)).collect()
    }
}

fn parse(answer: &str, to_play: Stone, points: usize) -> Result<Opinion> {
    let numbers = |key: &str, count: usize| {
        let words = answer.split_whitespace().skip_while(|&word| word != key).skip(1).take(count);
        let numbers: Vec<f32> = words.map_while(|word| word.parse().ok()).collect();
        ensure!(numbers.len() == count, "KataGo's answer lacks {key}");
        Ok(numbers)
    };
    let number = |key| numbers(key, 1).map(|numbers| numbers[0]);
    let (sign, win) = if to_play == 1 { (1.0, "whiteWin") } else { (-1.0, "whiteLoss") };
    // An illegal point is NaN, which `max` turns into 0.
    let plays = numbers("policy", points)?.into_iter().map(|share| share.max(0.0));
    Ok(Opinion {
        hints: Vec::new(),
        policy: plays.chain([number("policyPass")?]).collect(),
        ownership: numbers("whiteOwnership", points)?.iter().map(|owner| sign * owner).collect(),
        lead: sign * number("whiteLead")?,
        deviation: (number("whiteScoreSelfplaySq")? - number("whiteScoreSelfplay")?.powi(2)).max(0.0).sqrt(),
        win: number(win)?,
    })
}
