//! The search with an evaluator that is not the network, and that wants batches.

use std::sync::Mutex;

use anygo_rules::{Color, Game, Rules, Settings};
use fastrand::Rng;
use serde_json::json;

use super::aim::{Aim, Outcome};
use super::descent::Step;
use super::tree::{Edge, Node, ROOT, Tree};
use crate::Tuning;
use crate::fast::{NOWHERE, Spot, Topology};
use crate::network::{Evaluator, Model, Opinion, PerColor, Question, Value};
use crate::playout::Order;
use crate::search::{Budget, Restrictions, Searcher, Situation};

const TREASURE: Spot = 7;
const BATCH: usize = 8;

/// Thinks all plays alike, and that whoever has one certain point leads. It notes the size of each batch.
#[derive(Default)]
struct Mock(Mutex<Vec<usize>>);

impl Model for Mock {
    fn evaluator<'a, 't: 'a>(&'a self, _: &'t Topology) -> Box<dyn Evaluator<'t> + Send + 'a> {
        Box::new(self)
    }
}

impl<'t> Evaluator<'t> for &Mock {
    fn batch_size(&self) -> usize {
        BATCH
    }

    fn evaluate_all(&mut self, questions: &[Question<'_, 't>], opinions: &mut [Opinion]) {
        self.0.lock().unwrap().push(questions.len());
        for (&Question { goban, to_play, order, .. }, opinion) in questions.iter().zip(opinions) {
            let legal = goban.empties().iter().copied().filter(|&spot| goban.is_legal(to_play, spot));
            let mut leads = PerColor::default();
            if order.all().any(|color| color == goban.at(TREASURE)) {
                order.all().for_each(|color| leads[usize::from(color)] = -30.0 / (order.count() - 1) as f32);
                leads[usize::from(goban.at(TREASURE))] = 30.0;
            }
            *opinion = Opinion {
                policy: legal.chain([NOWHERE]).map(|spot| (spot, 0.04)).collect(),
                ownership: vec![PerColor::default(); goban.topology().len()],
                value: Value { leads, spread: 3.0, swing: 0.0 },
            };
        }
    }
}

#[test]
fn it_fills_batches_spends_its_visits_and_finds_what_the_evaluator_likes() {
    for (colors, threads) in [(2, 1), (3, 1), (6, 2)] {
        let game =
            Game::new(Rules::new(&Settings::from_json(&json!({"board": "5", "colors": colors})).unwrap()).unwrap());
        let (topology, restrictions, mock) = (Topology::new(game.board()), Restrictions::default(), Mock::default());
        let situation = Situation::new(&topology, &game.view(None), game.position(), &restrictions);
        let budget = Budget {
            playouts: 1000,
            time: None,
            threads,
            memory: 1 << 24,
            is_thrifty: false,
            notes_ownership_by_move: false,
        };
        let mut searcher = Searcher { tuning: &Tuning::BEST, network: Some(&mock), rng: Rng::with_seed(1) };
        let findings = searcher.search(&situation, budget);
        assert_eq!((findings.best(), findings.playouts), (TREASURE, 1000), "{colors} colours");
        assert!(findings.expectation.win_rates[0] > 0.9 && findings.expectation.lead(0) > 10.0);
        let batches = mock.0.into_inner().unwrap();
        assert!(batches.contains(&BATCH) && batches.len() < 500, "{batches:?}");
    }
}

#[test]
fn a_refuted_exchange_is_doubted_wherever_else_it_is_made() {
    // The root has three moves, of which the first two are the same exchange. The first has an answer.
    let node = |exchange, children: &[u32]| {
        let edges = children.iter().map(|&child| Edge { spot: child as Spot, prior: 0.1, child }).collect();
        Node { exchange, edges, pending: 2, ..Node::default() }
    };
    let nodes =
        vec![node(None, &[1, 2, 3]), node(Some(7), &[4]), node(Some(7), &[]), node(Some(8), &[]), node(None, &[])];
    let mut tree = Tree::new(Order::new([Color::Black, Color::White].into_iter().collect()), nodes, Aim::default());
    let game = Game::new(Rules::new(&Settings::default()).unwrap());
    let (topology, restrictions) = (Topology::new(game.board()), Restrictions::default());
    let stakes = Situation::new(&topology, &game.view(None), game.position(), &restrictions).stakes;
    let tuning = Tuning { guided_hindsight: 0.5, guided_score_share: 0.0, ..Tuning::BEST };
    tree.aim = Aim::new(&stakes, &Outcome::default(), 1.0, &tuning);
    for (line, win) in [(&[1][..], 0.8), (&[1, 4], 0.2), (&[2], 0.8), (&[3], 0.8)] {
        let path: Vec<_> = line.iter().map(|&node| Step { spot: 0, node, next: 0 }).collect();
        tree.back_up(&path, &Outcome { wins: [win, 1.0 - win, 0.0, 0.0, 0.0, 0.0], ..Outcome::default() }, &tuning);
    }
    let rewards = [2, 3].map(|id| tree.node(id).total.reward(0));
    assert!((rewards[0] - 0.5).abs() < 1e-5 && (rewards[1] - 0.8).abs() < 1e-5, "{rewards:?}");
    assert_eq!(tree.node(ROOT).total.visits, 4);
}
