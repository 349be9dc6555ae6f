//! Positions with what is to be learnt of them, in the file that the trainer's lessons.py reads.

use std::collections::HashSet;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{BufWriter, Write};
use std::path::Path;

use anygo_engine::fast::{EMPTY, Topology};
use anygo_engine::network::{Inputs, PLANES, Question, Relation};
use anyhow::Context;
use serde_json::{Value, json};

/// Each game begins alike. So many lessons on one position give it its due.
const COPIES: u8 = 20;
const PLANE_BYTES: usize = 12;
const _: () = assert!(PLANES <= 8 * PLANE_BYTES);

/// What the network should say of a position. The fields mean what those of its own opinion do.
#[derive(Clone, Debug)]
pub struct Answer {
    /// The share of each point, and last that of a pass.
    pub policy: Vec<f32>,
    /// From -1 to 1.
    pub ownership: Vec<f32>,
    /// In area, without komi or tax.
    pub lead: f32,
    /// If it is known.
    pub swing: Option<f32>,
}

/// Lessons on any boards.
#[derive(Default)]
pub struct Lessons {
    boards: Vec<Value>,
    positions: Vec<[f32; 4]>,
    points: Vec<u8>,
    /// The checksums of positions that are there already.
    known: HashSet<u64>,
}

impl Lessons {
    /// The number of lessons.
    pub fn count(&self) -> usize {
        self.positions.len()
    }

    /// The number by which lessons name a board.
    pub fn board(&mut self, spec: &str, topology: &Topology) -> usize {
        self.boards.iter().position(|known| known["spec"] == spec).unwrap_or_else(|| {
            let lists = |relation: &Relation| -> Vec<Vec<_>> {
                topology.spots().map(|spot| relation.sources(spot).collect()).collect()
            };
            let relations = topology.relations();
            let [neighbors, diagonals, jumps] =
                [&relations.neighbors, &relations.diagonals, &relations.jumps].map(lists);
            self.boards.push(json!({"spec": spec, "neighbors": neighbors, "diagonals": diagonals, "jumps": jumps}));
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
        let (goban, color) = (question.goban, question.colors[0]);
        let passing = answer.policy[answer.ownership.len()];
        self.positions.push([board as f32, answer.lead, answer.swing.unwrap_or(f32::NAN), passing]);
        for (spot, point) in goban.topology().spots().zip(0..) {
            let is_legal = goban.at(spot) == EMPTY && goban.is_legal(color, spot);
            let share = if is_legal { answer.policy[point] } else { 0.0 };
            self.points.extend(&(inputs.shared | inputs.points[point]).to_le_bytes()[..PLANE_BYTES]);
            self.points.extend(inputs.pieces[point].to_le_bytes());
            self.points.extend(((share * 65535.0).round() as u16).to_le_bytes());
            self.points.extend([(answer.ownership[point] * 127.0).round() as i8 as u8, is_legal.into()]);
        }
    }

    /// Writes the file whole, or not at all.
    pub fn save(&self, path: &Path) -> anyhow::Result<()> {
        let part = path.with_extension("part");
        let write = || {
            let mut file = BufWriter::new(fs::File::create(&part)?);
            writeln!(file, "{}", json!({"planes": PLANES, "positions": self.count(), "boards": self.boards}))?;
            self.positions.iter().flatten().try_for_each(|number| file.write_all(&number.to_le_bytes()))?;
            file.write_all(&self.points)?;
            file.flush()?;
            fs::rename(&part, path)
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }
}
