//! The settings for names and for the metrics, as an operator gives them.

use super::{fails, on};
use crate::harness::{Database, Server, anygo};

#[test]
fn names_and_the_metrics_token_come_from_the_environment() {
    let (database, mut command) = (Database::sqlite(), anygo());
    command.env("ANYGO_ALLOW_HOST", "one.example, two.example").env("ANYGO_METRICS_TOKEN", "secret-token");
    command.env("ANYGO_LOG_LEVEL", "debug");
    let server = Server::spawn(command, &database.url()).listening();
    let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
    let status = |host| {
        let request = agent.get(format!("http://{}/api/games", server.address)).header("host", host);
        request.call().unwrap().status().as_u16()
    };
    assert_eq!(["one.example", "two.example", "three.example"].map(status), [200, 200, 403]);
    assert_eq!([Some("secret-token"), None].map(|token| server.client().get("/metrics", token).status), [200, 401]);
    assert!(!server.log().contains("secret"));

    let serve = |flag, value| on(&database, &["serve", "--listen", "127.0.0.1:0", flag, value]);
    fails(&mut serve("--metrics-token", "a secret"), 2, "without spaces");
    fails(&mut serve("--allow-host", "*.example"), 2, "no path or wildcard");
}
