//! Runs the `console` blocks, and has the program parse every other command line that the pages give.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use anygo_testkit::program;

use crate::assert_none;
use crate::page::{Page, files, pages, root};

const ANYGO: &str = env!("CARGO_BIN_EXE_anygo");
/// Where the pages take the server to be.
const USUAL_ADDRESS: &str = "http://127.0.0.1:4646";
/// Stands on both sides of a command's exit status in the output of a page's script.
const SEPARATOR: char = '\x1e';

/// One command of a `console` block.
struct Example {
    command: String,
    shown: String,
    /// Whether the output depends on the computer's judgement or on time, so that it cannot be compared.
    varies: bool,
    /// Whether the exit status is to be 1.
    fails: bool,
}

fn examples(page: &Page) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    for block in page.blocks.iter().filter(|block| block.kind.starts_with("console")) {
        assert!(block.text.starts_with("$ "), "{}", page.fault("a console block must begin with a command"));
        for line in block.text.lines() {
            match (line.strip_prefix("$ "), line.strip_prefix("> "), examples.last_mut()) {
                (Some(command), ..) => examples.push(Example {
                    command: command.into(),
                    shown: String::new(),
                    varies: block.kind == "console varies",
                    fails: false,
                }),
                (_, Some(more), Some(last)) if last.shown.is_empty() => last.command += &format!("\n{more}"),
                (.., Some(last)) => last.shown += &format!("{line}\n"),
                _ => unreachable!("the first line is a command"),
            }
        }
        examples.last_mut().expect("a command").fails = block.kind == "console fails";
    }
    examples
}

/// Whether the output is as shown, where `...` stands for any text.
fn is_as_shown(output: &str, shown: &str) -> bool {
    let tidy = |text: &str| text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    let (output, shown) = (tidy(output), tidy(shown));
    let [first, middle @ .., last] = &shown.split("...").collect::<Vec<_>>()[..] else { return output == shown };
    let after_middle = |rest| middle.iter().try_fold(rest, |rest: &str, part| Some(rest.split_once(part)?.1));
    output.strip_prefix(first).and_then(after_middle).is_some_and(|rest| rest.ends_with(last))
}

/// A command that has a home of its own, and none of the user's settings for anygo.
fn isolated(name: &str, home: &Path) -> Command {
    let folder = Path::new(ANYGO).parent().expect("the program's folder").display();
    let mut command = Command::new(name);
    command.env_clear().env("PATH", format!("{folder}:{}", env::var("PATH").unwrap_or_default()));
    command.env("HOME", home).current_dir(home).stdin(Stdio::null());
    command
}

struct Server(Child);

impl Server {
    fn start(home: &Path) -> (Self, String) {
        let mut command = isolated(ANYGO, home);
        command.args(["serve", "--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Self(command.spawn().expect("the program starts"));
        let mut line = String::new();
        BufReader::new(server.0.stdout.take().expect("a pipe")).read_line(&mut line).expect("a line");
        let address = line.trim_end().strip_prefix("anygo is at ").expect("the server's address").to_owned();
        (server, address)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Runs a page's examples in one shell, in a new folder that holds a copy of `examples/`.
fn wrong_examples(page: &Page) -> Vec<String> {
    let (examples, home) = (examples(page), tempfile::tempdir().expect("a temporary folder"));
    fs::create_dir(home.path().join("examples")).expect("a new folder");
    for file in files("examples") {
        fs::copy(&file, home.path().join("examples").join(file.file_name().expect("a name"))).expect("a copy");
    }
    for block in &page.blocks {
        if let Some(name) = block.kind.strip_prefix("python ") {
            fs::write(home.path().join(name), &block.text).expect("a new file");
        }
    }
    let mut script = String::from("exec 2>&1; set -o pipefail\n");
    script.extend(examples.iter().map(|it| format!("{}\nprintf '{SEPARATOR}%d{SEPARATOR}' $?\n", it.command)));
    let server = script.contains(USUAL_ADDRESS).then(|| Server::start(home.path()));
    let address = server.as_ref().map_or(USUAL_ADDRESS, |(_, address)| address);
    let run = isolated("bash", home.path()).args(["-c", &script.replace(USUAL_ADDRESS, address)]).output();
    let printed = String::from_utf8_lossy(&run.expect("bash runs").stdout).replace(address, USUAL_ADDRESS);
    let mut parts = printed.split(SEPARATOR);
    let fault = |example: &Example| {
        let (output, status) = (parts.next().unwrap_or_default(), parts.next().unwrap_or("none"));
        let has_status = status == if example.fails { "1" } else { "0" };
        let is_right = has_status && (example.varies || is_as_shown(output, &example.shown));
        (!is_right).then(|| page.fault(&format!("`{}` has the status {status}, after:\n{output}", example.command)))
    };
    examples.iter().filter_map(fault).collect()
}

fn has_tools() -> bool {
    ["bash", "curl", "jq", "python3"].into_iter().all(|name| program(name).is_some())
}

#[test]
fn the_examples_print_what_the_pages_show() {
    if has_tools() {
        let with_examples: Vec<Page> = pages().into_iter().filter(|page| !examples(page).is_empty()).collect();
        assert!(!with_examples.is_empty());
        assert_none(with_examples.iter().flat_map(wrong_examples));
    }
}

#[test]
fn a_wrong_output_or_status_is_noticed() {
    let Some(_) = program("bash") else { return };
    let faults = |block: &str| wrong_examples(&Page::parse(root(), &format!("```{block}\n```"))).len();
    assert_eq!(faults("console\n$ echo one two three\none ... three"), 0);
    assert_eq!(faults("console\n$ echo one two three\none ... two"), 1);
    assert_eq!(faults("console\n$ echo one"), 1);
    assert_eq!(faults("console varies\n$ anygo board nothing"), 1);
    assert_eq!(faults("console fails\n$ true"), 1);
}

/// The arguments of a line that calls anygo, perhaps after `sudo -u anygo` or the setting of a variable.
fn arguments(line: &str) -> Option<Vec<String>> {
    let words = shlex::split(line.trim_start_matches("sudo -u anygo "))?;
    let mut words = words.into_iter().skip_while(|word| word.contains('='));
    let is_argument = |word: &String| !word.starts_with(['>', '|', '&']);
    (words.next()? == "anygo").then(|| words.take_while(is_argument).collect())
}

/// The commands of `sh` blocks may take long, or need a server or root. With `--help` they are only parsed.
fn wrong_usages(page: &Page) -> Vec<String> {
    let scripts = page.blocks.iter().filter(|block| block.kind == "sh").map(|block| block.text.replace("\\\n", ""));
    let lines: Vec<String> = scripts.flat_map(|script| script.lines().map(str::to_owned).collect::<Vec<_>>()).collect();
    let fault = |line: &String| {
        let run = isolated(ANYGO, root()).args(arguments(line)?).arg("--help").output().expect("the program runs");
        (!run.status.success()).then(|| page.fault(&format!("`{line}`: {}", String::from_utf8_lossy(&run.stderr))))
    };
    lines.iter().filter_map(fault).collect()
}

#[test]
fn the_other_commands_can_be_parsed() {
    assert_none(pages().iter().flat_map(wrong_usages));
}

#[test]
fn an_unknown_command_flag_or_value_is_noticed() {
    let markdown = "```sh\nanygo fly\nA=1 anygo serve --fly\nanygo match --games many\nanygo board 9 # right\n```";
    assert_eq!(wrong_usages(&Page::parse(root(), markdown)).len(), 3);
}
