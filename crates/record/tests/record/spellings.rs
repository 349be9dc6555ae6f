use anygo_record::Record;

fn record(properties: &str) -> Record {
    Record::parse(format!("(;{properties})").as_bytes()).unwrap()
}

#[test]
fn komi_comes_out_in_points() {
    let cases = [
        ("KM[0.500000]", "0.5"),
        ("KM[ 6,5 ]", "6.5"),
        ("KM[-59.5]", "-59.5"),
        ("KM[100]", "100"),
        ("KM[6.5 points]", "6.5"),
        ("KM[６．５]", "6.5"),
        ("KM[650]", "6.5"),
        ("KM[375]", "7.5"),
        ("KM[3.75]", "7.5"),
        ("KM[3又3/4子]", "7.5"),
        ("KM[50]AP[foxwq]", "0.5"),
        ("KM[350]AP[foxwq]RU[Chinese]", "7"),
        ("KM[3.75]AP[anygo:0.1.0]", "3.75"),
        ("KO[5目半]", "5.5"),
        ("KM[逆コミ5目]", "-5"),
        ("KM[Reverse 5.5]", "-5.5"),
        ("KM[7.4999999]", "7.5"),
        ("KM[0.100000001490116]", "0.1"),
        ("KM[五目半]", "5.5"),
        ("KM[黑贴三又四分之三子]", "7.5"),
        ("KM[五又二分之一]", "5.5"),
        ("KM[七]", "7"),
        ("KM[七点五]", "7.5"),
        ("KM[七点半]", "7.5"),
        ("KM[5点5目]", "5.5"),
        ("KM[五半]", "5.5"),
        ("KM[四目五分]", "4.5"),
        ("KM[半目]", "0.5"),
        ("KM[三又四分之三]", "7.5"),
        ("KM[三子又四分之三]", "7.5"),
        ("KM[3¾子]", "7.5"),
        ("KM[贴二子半]", "5"),
        ("KM[柒目半]", "7.5"),
        ("KM[十二目]", "12"),
        ("KM[7.5 (3.75子)]", "7.5"),
        ("KM[白贴五目]", "-5"),
        ("KM[无贴目]", "0"),
        ("KM[6집반]", "6.5"),
        ("KM[여섯 집 반]", "6.5"),
        ("KM[덤 오호반]", "5.5"),
        ("KM[six and a half]", "6.5"),
        ("KM[five and one half points]", "5.5"),
        ("KM[Seven point five]", "7.5"),
        ("KM[half a point]", "0.5"),
        ("KM[three and three quarters stones]", "7.5"),
        ("KM[minus four]", "-4"),
        ("KM[6 and 1/2]", "6.5"),
        ("KM[-5目半]", "-5.5"),
        ("KM[no komi]", "0"),
    ];
    for (properties, komi) in cases {
        assert_eq!(record(properties).komi().unwrap().to_string(), komi, "{properties}");
    }
    for no_komi in ["KM[]", "KM[1e9]", "KM[NaN]", "KM[inf]", "KM[5.5 or 6.5]", "KM[twenty five]", "KM[열여섯집]"] {
        assert_eq!(record(no_komi).komi(), None, "{no_komi}");
    }
    assert_eq!(record("KM[lots]").problems()[0].message, "KM[lots] is no komi, and was taken as 0");
}

#[test]
fn results_come_out_as_ff4_spells_them() {
    let cases = [
        ("RE[b+resign]", "B+R"),
        ("RE[W+Time]", "W+T"),
        ("RE[B+Forfeit]", "B+F"),
        ("RE[W + 5]", "W+5"),
        ("RE[B+2.50]", "B+2.5"),
        ("RE[B+]", "B+"),
        ("RE[Jigo]", "0"),
        ("RE[void]", "Void"),
        ("RE[?]", "?"),
        ("RE[left unfinished]", "left unfinished"),
        ("RE[White wins by 2.5!]", "W+2.5"),
        ("RE[White loses on time]", "B+T"),
        ("RE[Black resigns]", "W+R"),
        ("RE[180手完 白中押し勝ち]", "W+R"),
        ("RE[231手完 黒3目半勝ち]", "B+3.5"),
        ("RE[白半目勝ち]", "W+0.5"),
        ("RE[黑胜1又3/4子]", "B+3.5"),
        ("RE[백 불계승]", "W+R"),
        ("RE[白三目半勝ち]", "W+3.5"),
        ("RE[二百三十手完 黒二十一目勝ち]", "B+21"),
        ("RE[黒十目勝ち]", "B+10"),
        ("RE[黑胜一又四分之三子]", "B+3.5"),
        ("RE[白胜四分之三子]", "W+1.5"),
        ("RE[黑胜2点5目]", "B+2.5"),
        ("RE[White wins by three and a half points]", "W+3.5"),
        ("RE[白胜两子半]", "W+5"),
        ("RE[白 三郎 勝ち]", "W+"),
        ("RE[黑贴3又3/4子 白胜1/4子]", "W+0.5"),
        ("RE[Black wins against White]", "B+"),
        ("RE[a win for White over Black]", "W+"),
        ("RE[W+ (moves after 200 not known)]", "W+"),
        ("RE[B+2.5 {time 3}]", "B+2.5"),
        ("RE[B+ (on time)]", "B+T"),
        ("RE[B+(3.5)]", "B+3.5"),
        ("RE[W+0.25]KM[7.5]", "W+0.5"),
        ("RE[W+0.25]KM[6.25]", "W+0.25"),
        ("RE[B+2.5]KM[0]RU[Chinese]AP[foxwq]", "B+5"),
    ];
    for (properties, result) in cases {
        assert_eq!(record(properties).result(), Some(result), "{properties}");
    }
}

#[test]
fn rules_are_known_by_many_names() {
    let cases = [
        ("", "japanese"),
        ("Japanese Rules", "japanese"),
        ("korean", "korean"),
        ("中国规则", "chinese"),
        ("AGA", "aga-territory"),
        ("AGA (Territory)", "aga-territory"),
        ("AGA (Area)", "aga-area"),
        ("New Zealand", "new-zealand"),
        ("GOE", "ing"),
        ("Old Chinese", "mig-mang"),
        ("Tang (Japanese + group tax)", "mig-mang"),
    ];
    for (written, name) in cases {
        let record = record(&format!("RU[{written}]"));
        assert_eq!((record.rule_set().name(), record.unknown_rules()), (name, None), "{written}");
    }
    assert_eq!(record("RU[Our club's]").unknown_rules(), Some("Our club's"));
}
