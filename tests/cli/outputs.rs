//! The rule on what a command's output may replace.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use crate::program::{Run, command, run};

const GAME: &str = "(;SZ[5]PB[Ann]KM[0.5];B[aa]C[mine];W[cc](;B[bb])(;B[dd]))";
const OTHER_GAME: &str = "(;SZ[5]PB[Ben]KM[0.5];B[cc];W[bb])";
const MATCH: &str = "match --first level:1 --second level:1 --board 3 --out m";
/// Each command with each kind of file that it writes, whose name comes last.
const WRITERS: [&str; 9] = [
    "convert a.sgf -o out.sgf",
    "convert a.sgf --json -o out.json",
    "render a.sgf -o out.svg",
    "render a.sgf -o out.png",
    "analyze a.sgf --visits 8 -o out.sgf",
    "analyze a.sgf --visits 8 -o out.json",
    "analyze a.sgf --visits 8 -o out.html",
    "solve --board 1x3 -o out.svg",
    "solve --board 1x3 -o out.png",
];

/// A current folder, with [`GAME`] in `a.sgf` and [`OTHER_GAME`] in `b.sgf`.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().expect("a temporary folder"));
        folder.write("a.sgf", GAME);
        folder.write("b.sgf", OTHER_GAME);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().expect("a folder")).expect("a new folder");
        fs::write(self.path(name), bytes).expect("a new file");
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect("a file of text")
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).expect("a folder").flatten();
        let mut names: Vec<_> = entries.map(|entry| entry.file_name().display().to_string()).collect();
        names.sort();
        names
    }

    fn run_with(&self, line: &str, input: &str) -> Run {
        run(command().args(line.split(' ')).current_dir(&self.0), input.as_bytes())
    }

    #[track_caller]
    fn ok(&self, line: &str) {
        self.run_with(line, "").text();
    }

    /// The command fails before it has a result to print, and leaves the file `name` and the folder as they were.
    #[track_caller]
    fn refuses(&self, line: &str, name: &str, cause: &str) {
        let state = || (fs::read(self.path(name)).expect("the file"), self.names());
        let (before, run) = (state(), self.run_with(line, ""));
        assert!(run.status != 0 && run.stderr.contains(cause) && run.stdout.is_empty(), "{line}: {run:?}");
        assert!(state() == before, "{line}");
    }

    /// Changes a file a minute from now, as far as its date says.
    fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.text(name).contains(old), "{}", self.text(name));
        self.write(name, self.text(name).replace(old, new));
        let file = File::options().write(true).open(self.path(name)).expect("the file");
        file.set_modified(SystemTime::now() + Duration::from_secs(60)).expect("a new date");
    }

    fn protect(&self, name: &str) {
        let mut permissions = fs::metadata(self.path(name)).expect("the file").permissions();
        permissions.set_readonly(true);
        fs::set_permissions(self.path(name), permissions).expect("new permissions");
    }
}

fn output_of(line: &str) -> &str {
    line.rsplit(' ').next().unwrap_or_default()
}

#[test]
fn a_command_replaces_an_empty_file_and_its_own_output_unless_that_is_read_only() {
    for line in WRITERS {
        let (folder, name) = (Folder::new(), output_of(line));
        folder.write(name, "");
        folder.ok(line);
        folder.ok(line);
        folder.protect(name);
        folder.refuses(line, name, "is read-only");
        #[cfg(unix)]
        folder.ok(&format!("{line} --force"));
        assert!(fs::metadata(folder.path(name)).unwrap().permissions().readonly());
        assert_eq!(folder.names(), ["a.sgf", "b.sgf", name]);
    }
}

#[test]
fn a_file_of_another_kind_is_replaced_only_by_force() {
    let mut photo = resvg::tiny_skia::Pixmap::new(8, 8).unwrap();
    photo.fill(resvg::tiny_skia::Color::from_rgba8(30, 90, 200, 255));
    let (photo, page) = (photo.encode_png().unwrap(), format!("<!doctype html>\n<pre>{GAME}</pre>\n"));
    let others: [&[u8]; 6] = [
        b"SQLite format 3\0\x10\0\x01\x01\0\x40\x20\x20\0\0\0\x02\0\0\0\x02",
        b"<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\" height=\"9\"><rect x=\"1\"/></svg>",
        b"{\"file\": \"accounts\", \"points\": [3]}\n",
        &photo,
        page.as_bytes(),
        OTHER_GAME.as_bytes(),
    ];
    for line in WRITERS {
        let (folder, name) = (Folder::new(), output_of(line));
        for other in others {
            folder.write(name, other);
            folder.refuses(line, name, "left as it is; write elsewhere, or replace it with --force");
        }
        folder.ok(&format!("{line} --force"));
        assert_ne!(fs::read(folder.path(name)).unwrap(), OTHER_GAME.as_bytes());
    }
}

#[test]
fn what_version_1_wrote_is_an_earlier_output() {
    let stored = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/cli/outputs-v1");
    for line in WRITERS {
        let (folder, name) = (Folder::new(), output_of(line));
        let old = fs::read(stored.join(name.replace("out", line.split(' ').next().unwrap()))).unwrap();
        folder.write(name, old);
        folder.ok(line);
    }
}

#[test]
fn the_record_or_review_of_another_game_stays_but_its_picture_does_not() {
    for line in WRITERS {
        let (folder, name) = (Folder::new(), output_of(line));
        folder.ok(&line.replace("a.sgf", "b.sgf"));
        if line.starts_with("convert") || name == "out.sgf" {
            folder.refuses(line, name, "holds a game or moves that would be lost");
        } else if line.starts_with("analyze") {
            folder.refuses(line, name, "is not an earlier review of this input");
        } else {
            folder.ok(line);
        }
    }
}

#[test]
fn an_output_follows_its_edited_input_but_keeps_its_own_edits() {
    for line in ["convert a.sgf -o out.sgf", "analyze a.sgf --visits 8 -o out.sgf"] {
        let folder = Folder::new();
        folder.ok(line);
        let output = folder.text("out.sgf");
        for (old, new, cause) in [
            ("C[mine", "C[A note.\n\nmine", "other notes"),
            (";B[dd]", ";B[dd];W[ee]", "other notes"),
            (";W[cc]", ";W[cc]TR[aa]", "other notes"),
            (";W[cc]", ";W[cd]", "a game or moves"),
        ] {
            folder.edit("out.sgf", old, new);
            folder.edit("a.sgf", "Ann", "Ann");
            folder.refuses(line, "out.sgf", cause);
            folder.write("out.sgf", &output);
        }
        folder.edit("a.sgf", "C[mine];W[cc](;B[bb])", "C[better];W[cc](;B[bb];W[ee])");
        if xattr::get(folder.path("out.sgf"), "user.anygo.stamp").is_err() {
            // This file system keeps no stamp.
            return folder.refuses(line, "out.sgf", "other notes");
        }
        folder.ok(line);
        assert!(folder.text("out.sgf").contains("better") && !folder.text("out.sgf").contains("mine"));
    }
}

#[test]
fn a_commented_copy_and_a_review_are_not_replaced_by_the_bare_game() {
    let folder = Folder::new();
    folder.write("lesson.sgf", GAME.replace("mine", "the teacher's"));
    folder.ok("analyze a.sgf --quick -o review.sgf");
    folder.ok("convert lesson.sgf -o lesson.sgf");
    folder.edit("a.sgf", "C[mine]", "");
    folder.refuses("convert a.sgf -o lesson.sgf", "lesson.sgf", "comments");
    folder.refuses("convert a.sgf -o review.sgf", "review.sgf", "comments");
    folder.refuses("analyze a.sgf -o lesson.sgf", "lesson.sgf", "not an earlier review");
}

#[test]
fn an_input_is_replaced_only_if_nothing_of_it_is_lost() {
    let folder = Folder::new();
    folder.refuses("convert a.sgf --json -o ./a.sgf", "a.sgf", "is not JSON");
    for lossy in [
        format!("Dear Ann, here is our game.\n{GAME}").into_bytes(),
        format!("{GAME}\nand the return match\n{OTHER_GAME}").into_bytes(),
        b"(;SZ[5];B[aa]what;W[bb])".to_vec(),
        b"(;CA[UTF-8]C[\xe7\xa2\x81\xe7\xa2\x81\xe7\xa2];B[aa])".to_vec(),
        b"\\HS\n\\[GAMETIME=30\\]\n\\HE\n\\GS\nSTO 0 2 1 3 3\n\\GE\n".to_vec(),
    ] {
        folder.write("c.sgf", lossy);
        folder.refuses("convert c.sgf -o c.sgf", "c.sgf", "would be lost");
    }
    folder.write("c.sgf", b"\xef\xbb\xbf(;FF[3]SZ[5]PB[Ren\xc3\xa9e]KM[650];B[tt])\r\n(;GM[2];B[x])\r\n");
    folder.ok("convert c.sgf -o c.sgf");
    assert!(folder.text("c.sgf").contains("PB[Renée]KM[6.5]"));
    folder.ok("analyze a.sgf --quick -o a.sgf --force");
    assert!(folder.text("a.sgf").contains("anygo: the estimates"));
}

#[test]
fn an_output_inside_the_folder_is_no_input() {
    for line in ["convert . -o all.sgf", "convert . -o in/../in/all.sgf", "analyze . --quick -o in/all.sgf"] {
        let (folder, name) = (Folder::new(), output_of(line));
        folder.write("in/c.sgf", "(;SZ[5];B[ee])");
        for again in [line, line, &format!("{line} --force")] {
            folder.ok(again);
            assert_eq!(folder.text(name).matches("SZ[5]").count(), 3, "{again}");
        }
        fs::remove_file(folder.path("b.sgf")).unwrap();
        folder.refuses(line, name, "would be lost (game 2 of 3)");
    }
    Folder::new().refuses("convert . -o b.sgf", "b.sgf", "a game or moves that would be lost");
}

#[cfg(unix)]
#[test]
fn links_lead_to_the_file_that_is_checked_and_stay_links() {
    use std::os::unix::fs::symlink;

    let folder = Folder::new();
    symlink("a.sgf", folder.path("soft.json")).unwrap();
    fs::hard_link(folder.path("a.sgf"), folder.path("hard.sgf")).unwrap();
    folder.refuses("convert a.sgf --json -o soft.json", "a.sgf", "is not JSON");
    folder.refuses("analyze a.sgf -o hard.sgf", "hard.sgf", "not an earlier review");
    symlink("new.sgf", folder.path("ahead.html")).unwrap();
    folder.refuses("analyze a.sgf -o new.sgf -o ahead.html", "a.sgf", "the same file as another output");
    folder.ok("convert a.sgf -o ahead.html");
    assert!(folder.path("ahead.html").is_symlink() && folder.text("new.sgf").contains("C[mine]"));
    symlink("loop.sgf", folder.path("loop.sgf")).unwrap();
    folder.refuses("convert a.sgf -o loop.sgf", "a.sgf", "cannot write loop.sgf");
}

#[cfg(unix)]
#[test]
fn a_device_or_a_pipe_is_written_to() {
    let folder = Folder::new();
    folder.ok("convert a.sgf -o /dev/null");
    let printed = folder.run_with("convert a.sgf -o /dev/stdout", "").text();
    assert!(printed.contains("C[mine]"));
    assert!(std::process::Command::new("mkfifo").arg(folder.path("pipe")).status().unwrap().success());
    let pipe = folder.path("pipe");
    let reader = std::thread::spawn(|| fs::read_to_string(pipe).unwrap());
    folder.ok("convert a.sgf -o pipe");
    assert_eq!(reader.join().unwrap(), printed);
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_the_search() {
    let folder = Folder::new();
    folder.write("folder.svg/file", "");
    folder.refuses("solve --board 7 --time 3600 -o no/such.svg", "a.sgf", "there is no such folder");
    folder.refuses("solve --board 7 --time 3600 -o folder.svg --force", "a.sgf", "it is a folder");
    folder.refuses("convert a.sgf -o new/", "a.sgf", "it is a folder");
}

#[test]
fn one_foreign_page_leaves_the_whole_manual_unwritten() {
    let folder = Folder::new();
    folder.write("anygo-solve.1", ".TH SOLVE 1\nMy own notes.\n");
    folder.refuses("man -o .", "anygo-solve.1", "is not a page of anygo's manual");
    folder.ok("man -o . --force");
    folder.ok("man -o .");
    assert!(folder.text("anygo-solve.1").contains("thermograph"));
}

#[test]
fn a_match_replaces_only_the_record_that_it_left_without_a_line() {
    let (folder, resume) = (Folder::new(), format!("{MATCH} --games 3 --resume"));
    folder.ok(&format!("{MATCH} --games 3"));
    let (list, last) = (folder.text("m/games.jsonl"), folder.text("m/game-0003.sgf"));
    folder.write("m/games.jsonl", list.split_inclusive('\n').next().unwrap());
    folder.write("m/game-0003.sgf", GAME);
    folder.refuses(&resume, "m/game-0003.sgf", "is not a record of this match");
    folder.write("m/game-0003.sgf", last);
    folder.ok(&resume);
    assert_eq!(folder.text("m/games.jsonl"), list);

    folder.refuses(&format!("{MATCH} --games 1 --seed 9"), "m/games.jsonl", "holds a match");
    folder.ok(&format!("{MATCH} --games 1 --seed 9 --force"));
    assert!(folder.text("m/games.jsonl").lines().count() == 1 && !folder.path("m/game-0002.sgf").exists());
    folder.protect("m/games.jsonl");
    folder.refuses(&format!("{resume} --seed 9"), "m/games.jsonl", "is read-only");
}

#[test]
fn a_game_whose_file_is_read_only_goes_on_in_a_new_one() {
    let folder = Folder::new();
    folder.run_with("play --board 5", "c3\nsave kept.sgf\n").text();
    folder.protect("kept.sgf");
    let (kept, run) = (folder.text("kept.sgf"), folder.run_with("play kept.sgf", "b2\nsave kept.sgf\n"));
    assert!(run.stderr.contains("is read-only") && folder.text("kept.sgf") == kept, "{run:?}");
    assert!(folder.text("anygo-game.sgf").contains(";W[bd]"));
}

#[test]
fn printsgf_replaces_only_the_same_game() {
    let folder = Folder::new();
    let same = "play b c3\nprintsgf g.sgf\nundo\nplay b b2\nprintsgf g.sgf\n";
    assert!(!folder.run_with("gtp --board 5", same).text().contains('?'));
    let others = "play b b2\nprintsgf g.sgf\nclear_board\nplay b a1\nprintsgf g.sgf\nloadsgf a.sgf\nprintsgf a.sgf\n";
    assert_eq!(folder.run_with("gtp --board 5", others).text().matches("left as it is").count(), 2);
    assert!(folder.text("g.sgf").contains(";B[bd]") && folder.text("a.sgf") == GAME);
    folder.run_with("gtp --board 5 --force", others).text();
    assert!(folder.text("g.sgf").contains(";B[ae]"));
}

#[test]
fn a_backup_spares_a_read_only_file() {
    let folder = Folder::new();
    folder.write("monday.db", "");
    folder.protect("monday.db");
    folder.refuses("backup monday.db --database games.db", "monday.db", "is read-only");
}
