use anygo_arena::PlayerSpec;

#[test]
fn specs_are_read_as_people_type_them() {
    for (typed, shown) in [
        (" Level: 3 ", "level:3"),
        (
            "playouts:10, bids=Half, threads=2,resign=no,memory=64",
            "playouts:10, bids=Half, threads=2,resign=no,memory=64",
        ),
        ("time:0.5,exploration=0.2", "time:0.5,exploration=0.2"),
        ("GTP: 'my engine' --a=b,c", "gtp:'my engine' --a=b,c"),
    ] {
        assert_eq!(typed.parse::<PlayerSpec>().unwrap().to_string(), shown);
    }
}

#[test]
fn a_faulty_spec_is_refused_with_the_cause() {
    for (typed, cause) in [
        ("gnugo", "\"gnugo\" is no player; write level:N"),
        ("level:9", "level: expected a number from 1 to 8"),
        ("level", "level: expected a number"),
        ("playouts:0", "playouts: expected a number from 1"),
        ("playouts:1,000", "expected NAME=VALUE after a comma, not \"000\""),
        ("time:nan", "time: expected seconds"),
        ("time:1e300", "time: expected seconds"),
        ("time:1,level=2", "a level must come first"),
        ("time:1,bids=triple", "bids: expected estimated, half"),
        ("time:1,threads=0", "threads: expected a number"),
        ("time:1,luck=2", "luck: there is no such option"),
        ("time:1,exploration=inf", "exploration: expected a number"),
        ("visits:0", "visits: expected a number from 1"),
        ("time:1,search=oracle", "search: expected auto, network or playouts"),
        ("time:1,weights=no such file", "weights: \"no such file\" cannot be read"),
        ("json: ", "a command must follow"),
        ("gtp:engine 'open", "ends inside quotes"),
    ] {
        let error = typed.parse::<PlayerSpec>().unwrap_err().to_string();
        assert!(error.contains(cause), "{typed}: {error}");
    }
}
