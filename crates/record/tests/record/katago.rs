use anygo_record::KataGoRules;
use anygo_rules::Rules;
use serde_json::json;

fn parse(text: &str) -> KataGoRules {
    text.parse().unwrap()
}

fn switches(rules: &Rules) -> String {
    let Rules { rule_set, count, ko, compensation, suicide, seki_points, disputes, .. } = rules;
    format!("{rule_set} {count} {ko} {compensation} {suicide} {seki_points} {disputes}")
}

#[test]
fn names_and_fields_become_switches() {
    let cases = [
        ("koPOSITIONALscoreAREAtaxNONEsui1", "chinese area positional none true true play"),
        ("koSIMPLEscoreAREAtaxSEKIsui0whbN", "chinese area basic n false false play"),
        ("koSITUATIONALscoreAREAtaxNONEsui0whbN-1fpok1", "aga-area area situational n-1 false true play"),
        ("koSIMPLEscoreTERRITORYsui0", "japanese territory basic none false false confirm"),
        ("koSPIGHTscoreTERRITORYtaxNONEsui1", "japanese territory spight none true true confirm"),
        (r#"{"tax":"ALL","suicide":false}"#, "mig-mang stones positional none false true play"),
        ("Stone_Scoring", "mig-mang stones basic none false true play"),
        ("chinese", "chinese area basic n false true play"),
        ("chinese-ogs", "chinese area positional n false true play"),
        ("tromp-taylor", "tromp-taylor area positional none true true none"),
    ];
    for (text, wanted) in cases {
        let rules = Rules::new(&parse(text).settings()).unwrap();
        assert_eq!(switches(&rules), wanted, "{text}");
        assert_eq!(switches(&Rules::new(&KataGoRules::of(&rules).settings()).unwrap()), wanted, "{text}, and back");
    }
}

#[test]
fn one_field_changes_alone() {
    let mut rules = parse("japanese");
    rules.set("scoring", "area").unwrap();
    let wanted = json!({
        "friendlyPassOk": false, "hasButton": false, "ko": "SIMPLE", "scoring": "AREA", "suicide": false,
        "tax": "SEKI", "whiteHandicapBonus": "0",
    });
    assert_eq!(rules.to_json(), wanted);
}

#[test]
fn what_has_no_switch_is_named() {
    assert_eq!(parse("aga-button").unsupported(), Some("a button"));
    assert_eq!(parse("ancient-territory").unsupported(), Some("a group tax on territory"));
    assert_eq!(parse("ancient-area").unsupported(), None);
}

#[test]
fn a_fault_is_named() {
    let refusal = |text: &str| text.parse::<KataGoRules>().unwrap_err().to_string();
    assert_eq!(refusal("koSIMPLEtaxSOME"), "tax: \"SOME\" is none of NONE, SEKI, ALL");
    assert_eq!(refusal("club"), "\"club\" names no rules of KataGo's");
    assert_eq!(refusal(r#"{"colour":1}"#), "KataGo's rules have no field \"colour\"");
}
