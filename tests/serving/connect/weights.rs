//! `--weights`, for the server's computer and for one that connects.

use anygo_wire::Color::{Black, White};
use serde_json::json;

use super::{Scene, link};
use crate::harness::{Database, Server, TestGame, eventually};

/// Whether the first move, which is a computer's, is in a corner of 5x5.
fn begins_in_a_corner(table: &TestGame) -> bool {
    let first = eventually("the first play", || table.plays().first().cloned());
    ["A1", "A5", "E1", "E5"].contains(&&*first)
}

#[test]
fn a_connected_computer_uses_the_weights_that_it_is_given() {
    let (scene, folder) = (Scene::new(), tempfile::tempdir().unwrap());
    let lazy = anygo_testkit::lazy_weights(folder.path());
    for (flags, is_lazy) in [(&[][..], false), (&["--weights", &lazy], true)] {
        let table = scene.invite(json!({"board": 5}), &[Black]);
        let _bot = scene.connect(&[&[link(&table, Black), "visits:1"], flags].concat());
        assert_eq!(begins_in_a_corner(&table), is_lazy, "{flags:?}");
    }
}

#[test]
fn the_servers_computer_uses_the_weights_that_it_is_given() {
    let folder = tempfile::tempdir().unwrap();
    let lazy = anygo_testkit::lazy_weights(folder.path());
    for (flags, is_lazy) in [(&[][..], false), (&["--weights", &lazy], true)] {
        let database = Database::sqlite();
        let server = Server::with_flags(&database, flags);
        let seats = json!([{"color": Black, "kind": "computer", "level": 4}]);
        let table = server.client().create(&json!({"board": 5, "seats": seats}));
        let _watcher = table.listen(White);
        assert_eq!(begins_in_a_corner(&table), is_lazy, "{flags:?}");
    }
}
