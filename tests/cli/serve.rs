//! `anygo serve`, as a process.
#![cfg(unix)]

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tungstenite::Message;

use crate::program::{anygo, command};

struct Served {
    child: Child,
    stdout: BufReader<ChildStdout>,
    url: String,
}

impl Served {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("the program starts");
        let (mut stdout, mut line) = (BufReader::new(child.stdout.take().expect("a pipe")), String::new());
        stdout.read_line(&mut line).expect("a line");
        let url = line.trim().strip_prefix("anygo is at ").expect("the address comes first").to_owned();
        Self { child, stdout, url }
    }

    fn post(&self, path: &str, token: &Value, body: Value) -> Value {
        let agent = ureq::Agent::from(ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build());
        let bearer = format!("Bearer {}", token.as_str().unwrap_or_default());
        let answer = agent.post(format!("{}{path}", self.url)).header("authorization", bearer).send_json(body);
        answer.expect("an answer").into_body().read_json().expect("JSON")
    }

    /// The rest of the output, and the log.
    fn stop(mut self, signal: &str) -> (String, String) {
        assert!(Command::new("kill").args([signal, &self.child.id().to_string()]).status().expect("kill").success());
        let (mut output, mut log) = (String::new(), String::new());
        self.child.stderr.take().expect("a pipe").read_to_string(&mut log).expect("text");
        self.stdout.read_to_string(&mut output).expect("text");
        assert_eq!(self.child.wait().expect("it ends").code(), Some(0), "{log}");
        (output, log)
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn in_folder(folder: &Path) -> Command {
    let mut command = command();
    command.env("ANYGO_LISTEN", "127.0.0.1:0").env("ANYGO_DATABASE", folder.join("games.db"));
    command
}

#[test]
fn anygo_alone_serves_and_takes_its_settings_from_the_environment() {
    let folder = tempfile::tempdir().unwrap();
    let settings =
        [("ANYGO_GAMES_PER_HOUR", "1"), ("ANYGO_LAN", "no"), ("ANYGO_PUBLIC_URL", ""), ("ANYGO_LOG_LEVEL", " ")];
    let served = Served::start(in_folder(folder.path()).envs(settings));
    assert!(served.post("/api/games", &Value::Null, json!({}))["id"].is_string());
    assert_eq!(served.post("/api/games", &Value::Null, json!({}))["error"], "too-many");

    let second = crate::program::run(&mut in_folder(folder.path()), b"");
    assert!(second.status == 1 && second.stderr.contains("another anygo"), "{second:?}");
    let (output, _) = served.stop("-INT");
    assert!(output.contains("--lan") && output.contains("games.db"), "{output}");
}

#[test]
fn the_fullest_log_is_json_and_holds_no_secret() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--log-level", "debug", "--log-format", "json", "--public-url", "https://go.example.org/"];
    let served = Served::start(in_folder(folder.path()).args(flags).env("RUST_LOG", "trace"));
    let settings = json!({"rules": "bid", "seats": [{"color": "white", "kind": "invited"}]});
    let game = served.post("/api/games", &Value::Null, settings);
    let (black, invitation) = (&game["seats"][0]["token"], &game["seats"][1]["invitation"]);
    assert!(invitation["url"].as_str().unwrap().starts_with("https://go.example.org/join/"));
    let path = format!("/api/games/{}", game["id"].as_str().unwrap());
    let claimed = served.post(&format!("{path}/claims"), &Value::Null, json!({"code": invitation["code"]}));
    assert_eq!(served.post(&format!("{path}/actions"), black, json!({"do": "bid", "amount": "7 1/3"}))["ok"], true);
    served.post(&format!("/{0}?token={0}", black.as_str().unwrap()), black, json!({}));
    let (mut socket, _) = tungstenite::connect(format!("{}{path}/live", served.url.replace("http", "ws"))).unwrap();
    socket.send(Message::text(json!({"type": "hello", "token": claimed["token"]}).to_string())).unwrap();
    assert!(socket.read().unwrap().to_text().unwrap().contains("\"update\""));

    let (_, log) = served.stop("-TERM");
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/api/games/{id}/actions" && line["status"] == 200), "{log}");
    for secret in [black, &game["host_token"], &invitation["code"], &claimed["token"], &json!("22/3"), &json!("7 1/3")]
    {
        assert!(!log.contains(secret.as_str().unwrap()), "{log}");
    }
}

#[test]
fn wrong_settings_are_explained_before_anything_is_made() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("games.db");
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    for (flags, status, cause) in [
        (&["--listen", &taken][..], 1, "cannot listen"),
        (&["--listen", "127.0.0.1:0", "--lan"], 2, "others can reach"),
        (&["--listen", "127.0.0.1:0", "--client", "no such folder"], 1, "no index.html"),
        (&["--public-url", "https://example.org/go"], 2, "no path"),
        (&["--trusted-proxy", "nginx"], 2, "10.0.0.0/8"),
        (&["--max-connections", "0"], 2, "whole number"),
    ] {
        let run = anygo(["serve", "--database", database.to_str().unwrap()].iter().chain(flags));
        assert!(run.status == status && run.stderr.contains(cause), "{run:?}");
    }
    assert!(!database.exists());
}
