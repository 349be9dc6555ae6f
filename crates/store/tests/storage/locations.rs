//! Naming a database.

use anygo_store::{Location, Store};

use crate::at;

#[test]
fn a_file_may_be_written_in_the_usual_ways() {
    for name in ["/a/b.db", " /a/b.db\n", "sqlite:/a/b.db", "SQLite:///a/b.db", "sqlite:///a/b.db?mode=rwc"] {
        assert_eq!(at(name).to_string(), "/a/b.db");
    }
    assert_eq!(at("sqlite://b.db").to_string(), std::env::current_dir().unwrap().join("b.db").to_string_lossy());
    assert_eq!(at("sqlite:~/b.db").to_string(), std::env::home_dir().unwrap().join("b.db").to_string_lossy());
    for name in ["", "sqlite:", ":memory:", "sqlite::memory:"] {
        assert!(name.parse::<Location>().is_err(), "{name}");
    }
}

#[test]
fn a_password_is_never_shown() {
    for name in ["postgres://u:secret@h:5/d", "PostgreSQL://u@h:5/d?password=secret", "postgres://u:a@secret@h:5/d"] {
        assert_eq!(format!("{0} {0:?}", at(name)), "postgres://u@h:5/d postgres://u@h:5/d");
    }
    for name in [
        "postgres://u:12/secret@h/d",
        "postgres://u:secret#1@h/d",
        "postgres://u:secret@h:port/d",
        "postgres:/u:secret@h/d",
        "postgress://u:secret@h/d",
        "user:secret@h/d",
        "host=h password=secret",
    ] {
        let error = name.parse::<Location>().unwrap_err();
        assert!(!format!("{error} {error:?}").contains("secret"), "{error}");
    }
}

#[tokio::test]
async fn a_failure_to_connect_gives_the_cause_without_the_password() {
    let Some(mut server) = anygo_testkit::postgres() else { return };
    let url = server.url().replace("anygo@", "anygo:secret@");
    let missing = Store::open(&format!("{url}x")).await.err().unwrap().to_string();
    assert_eq!(missing, "the database failed: database \"postgresx\" does not exist");
    server.sql(&url, "CREATE DATABASE postgres1 ENCODING LATIN1 TEMPLATE template0");
    assert!(Store::open(&format!("{url}1")).await.err().unwrap().to_string().contains("encoding is LATIN1"));
    server.stop();
    let down = Store::open(&url).await.err().unwrap().to_string();
    assert!(down.contains("refused") && !down.contains("secret"), "{down}");
}
