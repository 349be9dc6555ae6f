//! Numbers as people type them, as JSON has them, and as records spell a komi or a result.
#![no_main]

use anygo_rules::Points;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(number) = text.parse::<Points>() {
        check(number);
        assert_eq!(format!(" {text}\t").parse(), Ok(number), "space changes a number");
    }
    if let Some(number) = serde_json::from_str(text).ok().and_then(|json| Points::from_json(&json).ok()) {
        check(number);
    }
    if !text.contains([']', '\\']) {
        for root in ["RU[Japanese]", "RU[Chinese]AP[foxwq]"] {
            anygo_fuzz::check_records(format!("(;CA[UTF-8]SZ[2]{root}KM[{text}]RE[{text}])").as_bytes());
        }
    }
});

fn check(number: Points) {
    assert!(number.abs() <= Points::whole(100_000));
    for number in [number, -number, number.to_decimal()] {
        assert_eq!(number.to_string().parse(), Ok(number), "a printed number reads back as another");
    }
    assert!((number.to_decimal() - number).abs() <= Points::fraction(1, 10_000));
}
