//! Positions with what is to be learnt of them, in the file that the trainer's lessons.py reads.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{BufWriter, Write};
use std::path::Path;

use anygo_engine::fast::{EMPTY, Relation, Topology};
use anygo_engine::network::{Inputs, PerColor, Question};
use anygo_rules::Color;
use anyhow::Context;
use serde_json::{Value, json};
use tempfile::NamedTempFile;

/// Each game begins alike. So many lessons on one position give it its due.
const COPIES: u8 = 10;

/// What the network should say of a position. The first fields mean what those of its own opinion do.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// The share of each point, and last that of a pass.
    pub policy: Vec<f32>,
    /// Each colour's share of each point.
    pub ownership: Vec<PerColor>,
    /// In area, without komi or tax.
    pub leads: PerColor,
    /// If it is known.
    pub swing: Option<f32>,
    /// Whether the policy is better than the network's own. That of a short search is not.
    pub teaches_policy: bool,
    /// How far the network was from this answer. A surprising lesson is repeated more often.
    pub surprise: f32,
    /// For each point, what the teacher's last layers hold there. Lessons of one file have equally many a point.
    pub hints: Vec<f32>,
}

/// Lessons on any boards. The file has the colours in turn order, from the one to play.
#[derive(Default)]
pub struct Lessons {
    boards: Vec<Value>,
    positions: Vec<[f32; 12]>,
    points: Vec<u8>,
    hints: Vec<u8>,
    point_count: usize,
    /// The checksums of positions that are there already.
    known: HashSet<u64>,
}

impl Lessons {
    /// The number of lessons.
    pub fn count(&self) -> usize {
        self.positions.len()
    }

    /// The number of their points, to which the work of making and of learning them is in proportion.
    pub fn points(&self) -> usize {
        self.point_count
    }

    /// The number by which lessons name a board.
    pub fn board(&mut self, name: &str, topology: &Topology) -> usize {
        self.boards.iter().position(|known| known["name"] == name).unwrap_or_else(|| {
            let lists = |relation: &Relation| -> Vec<Vec<_>> {
                topology.spots().map(|spot| relation.sources(spot).collect()).collect()
            };
            let relations = topology.relations();
            let [neighbors, diagonals, jumps] =
                [&relations.neighbors, &relations.diagonals, &relations.jumps].map(lists);
            self.boards.push(json!({"name": name, "neighbors": neighbors, "diagonals": diagonals, "jumps": jumps}));
            self.boards.len() - 1
        })
    }

    /// Adds a lesson, unless there are enough on the very same question.
    pub fn add<'t>(&mut self, board: usize, inputs: &mut Inputs<'t>, question: &Question<'_, 't>, answer: &Answer) {
        inputs.read(question);
        let checksum =
            |copy: u8| BuildHasherDefault::<DefaultHasher>::new().hash_one((inputs.shared, &inputs.points, copy));
        if !(0..COPIES).any(|copy| self.known.insert(checksum(copy))) {
            return;
        }
        let (goban, colors) = (question.goban, question.order.count() as f32);
        let (passing, swing) = (answer.policy[answer.ownership.len()], answer.swing.unwrap_or(f32::NAN));
        let facts = [board as f32, colors, swing, passing, answer.teaches_policy.into(), answer.surprise];
        self.positions.push(bytemuck::cast([facts, in_turn_order(question, &answer.leads)]));
        for (spot, point) in goban.topology().spots().zip(0..) {
            let is_legal = goban.at(spot) == EMPTY && goban.is_legal(question.to_play, spot);
            let share = if is_legal { answer.policy[point] } else { 0.0 };
            self.points.extend((inputs.shared | inputs.points[point]).to_le_bytes());
            self.points.extend(inputs.pieces[point].to_le_bytes());
            self.points.extend(inputs.zones.numbers[point].to_le_bytes());
            self.points.extend(((share * 65535.0).round() as u16).to_le_bytes());
            self.points
                .extend(in_turn_order(question, &answer.ownership[point]).map(|share| (share * 255.0).round() as u8));
            self.points.extend([is_legal.into(), inputs.kinds[point]]);
        }
        // The root keeps a rare large value from drowning the others.
        self.hints.extend(answer.hints.iter().map(|hint| (64.0 * hint.sqrt()).round() as u8));
        self.point_count += goban.topology().len();
    }

    /// Writes the file whole, or not at all.
    pub fn save(&self, path: &Path) -> anyhow::Result<()> {
        let (positions, points, hints) = (self.count(), self.points(), self.hints.len() / self.points().max(1));
        let write = || -> anyhow::Result<()> {
            let mut file = BufWriter::new(NamedTempFile::new_in(path.parent().context("that is no file's name")?)?);
            let header = json!({"positions": positions, "points": points, "hints": hints, "boards": self.boards});
            writeln!(file, "{header}")?;
            self.positions.iter().flatten().try_for_each(|number| file.write_all(&number.to_le_bytes()))?;
            file.write_all(&self.points)?;
            file.write_all(&self.hints)?;
            file.into_inner()?.persist(path)?;
            Ok(())
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }
}

/// The numbers of the colour to play, of the next, and so on.
pub fn in_turn_order(question: &Question<'_, '_>, numbers: &PerColor) -> PerColor {
    let mut colors = question.order.from(question.to_play);
    std::array::from_fn(|_| colors.next().map_or(0.0, |color| numbers[usize::from(color)]))
}

/// A number for each colour.
pub fn per_color(number: impl Fn(Color) -> f32) -> PerColor {
    std::array::from_fn(|index| number(Color::ALL[index]))
}

/// One number for `color`, which is Black or White, and one for the other.
pub fn for_two(color: u8, own: f32, other: f32) -> PerColor {
    let mut numbers = PerColor::default();
    (numbers[usize::from(color)], numbers[usize::from(1 - color)]) = (own, other);
    numbers
}
