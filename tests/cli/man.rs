use std::fs;

use crate::program::anygo;

/// The first word of each line under "Commands:".
fn commands() -> Vec<String> {
    let help = anygo(["--help"]).text();
    let rows = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = rows.filter_map(|row| row.strip_prefix("  ")?.split(' ').next());
    names.filter(|name| !["", "help"].contains(name)).map(str::to_owned).collect()
}

#[test]
fn every_command_has_a_page_with_the_flags_of_its_help() {
    let folder = tempfile::tempdir().unwrap();
    let pages = folder.path().join("man/man1");
    anygo(["man", "-o", pages.to_str().unwrap()]).text();
    let front = fs::read_to_string(pages.join("anygo.1")).unwrap();
    assert_eq!(anygo(["man"]).text(), front);
    let commands = commands();
    assert!(commands.contains(&"score".to_owned()), "{commands:?}");
    for name in commands {
        assert!(front.replace(r"\-", "-").contains(&format!("anygo-{name}(1)")), "{name}");
        let page = fs::read_to_string(pages.join(format!("anygo-{name}.1"))).unwrap();
        assert_eq!(anygo(["man", &name.to_uppercase()]).text(), page);
        let help = anygo([&name, "--help"]).text();
        for flag in help.lines().filter_map(|line| line.strip_prefix("      --")?.split([' ', '[']).next()) {
            assert!(page.replace(r"\-", "-").contains(&format!("--{flag}")), "{name} --{flag}");
        }
    }
}

#[test]
fn a_page_names_the_variables_of_the_environment() {
    assert!(anygo(["man", "serve"]).text().contains("ANYGO_PUBLIC_URL"));
}

#[test]
fn an_unknown_command_has_no_page() {
    let run = anygo(["man", "scor"]);
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains("\"scor\" is no command") && run.stderr.contains("score"), "{run:?}");
}
