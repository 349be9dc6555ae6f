//! The search with an evaluator that is not the network, and that wants batches.

use std::sync::Mutex;

use anygo_rules::{Game, Rules, Settings};
use fastrand::Rng;
use serde_json::json;

use crate::Tuning;
use crate::fast::{NOWHERE, Spot, Topology};
use crate::network::{Evaluator, Model, Opinion, PerColor, Question, Value};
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
            is_mixed: false,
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
