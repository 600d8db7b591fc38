//! The command, run as a terminal or an autograder runs it.

use std::io::Write;
use std::process::{Command, Stdio};

fn run(args: &[&str], input: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
    let mut child = command
        .args(args)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn what_it_builds_it_accepts() {
    let (status, square) = run(&["latin", "3", "2"], "");
    assert_eq!((status, &*square), (Some(0), " 2  3  1\n 3  1  2\n 1  2  3\n"));
    assert_eq!(run(&["check", "latin", "--compare"], &square).0, Some(0));
    assert_eq!(run(&["check", "magic", "--compare"], &run(&["magic", "7"], "").1).0, Some(0));
}

#[test]
fn a_map_of_regions_is_checked() {
    let check = |text| run(&["check", "regions"], text);
    assert_eq!(check("AaBB\nCABb\ncCBB\nCCdD").0, Some(0));
    assert!(matches!(check("AAbB\nCaBB\nCCBB\nCCDD"), (Some(1), said) if said.contains("touch at a corner")));
    assert!(matches!(check("AABB\nAABB\nCCCC\nCCCC"), (Some(2), said) if said.contains("too few regions")));
}

#[test]
fn the_status_tells_a_fault_from_no_reading() {
    let (right, wrong) = ("tests/data/mistakes/magic-00.txt", "tests/data/mistakes/magic-08.txt");
    for (args, status) in [
        (&["check", "magic", right][..], 0),
        (&["check", "magic", wrong], 1),
        (&["check", "magic", right, "no-such-file"], 1),
        (&["check", "magic", "no-such-file"], 2),
        (&["check", "magic"], 2),
        (&["check", "chess"], 2),
        (&["magic", "2"], 2),
        (&["--help"], 0),
    ] {
        assert_eq!(run(args, "").0, Some(status), "{args:?}");
    }
    assert!(run(&["check", "magic", wrong], "").1.contains("Your program put it below the taken cell."));
}

#[test]
fn marks_come_as_csv_or_json() {
    let marks = |format| {
        run(&["check", "latin", "--compare", "--format", format, "tests/data/mistakes/class.zip"], "").1
    };
    assert!(
        marks("csv").starts_with("file,board,verdict,match,mistakes,message,outcome\n")
            && marks("csv").lines().count() == 83
    );
    assert_eq!(serde_json::from_str::<serde_json::Value>(&marks("json")).unwrap()[0]["mistakes"][0], "first");
}

#[test]
fn a_symbol_cannot_steer_the_terminal() {
    let (_, said) = run(&["check", "latin"], "\"a\u{9b}2J\",b\n\"a\u{9b}2J\",b");
    assert!(said.contains("a\u{fffd}2J"), "{said}");
}

#[test]
fn a_file_name_cannot_steer_the_terminal_in_any_format() {
    for format in ["text", "csv", "json"] {
        let (_, said) = run(&["check", "latin", "--format", format, "a\u{1b}\u{9b}\u{202e}b"], "");
        assert!(said.contains("\u{fffd}b") && !said.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{said:?}");
    }
}

#[test]
fn a_missing_file_is_named_once() {
    let (_, said) = run(&["check", "magic", "no-such-file"], "");
    assert!(said.starts_with("no-such-file: ") && said.matches("no-such-file").count() == 1, "{said}");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output =
        Command::new(env!("CARGO_BIN_EXE_quadrille")).args(["magic", "99"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn an_assignment_is_a_link() {
    let quarter_turn = "4 3 8\n9 5 1\n2 7 6";
    for (puzzle, link, text, status) in [
        ("magic", "#/magic/check", quarter_turn, 1),
        ("magic", "https://example.org/q/#/magic/check?compare=on&expect-turn=right", quarter_turn, 0),
        ("magic", "#/magic/check?expect-turn=any", quarter_turn, 0),
        ("magic", "#/magic/check?expect-turn=any&expect-order=5", quarter_turn, 1),
        ("magic", "#/magic/check?expect-turn=free", "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1", 0),
        ("magic", "#/magic/check?expect-turn=free", "9 2 7\n4 6 8\n5 10 3", 1),
        ("magic", "#/magic/check?expect-sum=on", "8 1 6\n3 5 7\n4 9 2", 1),
        ("magic", "#/magic/check?expect-sum=on", "8 1 6\n3 5 7\n4 9 2\n魔法陣の定和は15です", 0),
        ("magic", "#/magic/check?expect-sum=on", "8 1 6\n3 5 7\n4 9 2\n魔法陣の定和は14です", 1),
        ("latin", "#/latin/check?expect-shift=right&spacing=off", "2,3,1\n1,2,3\n3,1,2", 0),
        ("latin", "#/latin/check?expect-shift=right", "2,3,1\n1,2,3\n3,1,2", 1),
        ("latin", "#/latin/check?spacing=off&expect-first=1", "2 3 1\n3 1 2\n1 2 3", 1),
        ("queens", "#/queens/check?expect-order=4", "2 4 1 3", 0),
        ("queens", "#/queens/check?expect-order=5", "2 4 1 3", 1),
        ("queens", "#/queens/check?expect-order=4", ".Q..\n...Q\n....\n..Q.", 1),
        ("queens", "#/queens/check?expect-order=4", "Q...\nQ...\nQ...\nQ...\nNot safe", 1),
        ("queens", "#/queens/check", "[-1, -1, -1, -1]", 1),
        ("magic", "#/magic/check?expect-turn=sideways", "", 2),
        ("magic", "#/latin/check", "", 2),
    ] {
        let (found, said) = run(&["check", puzzle, "--assignment", link], text);
        assert_eq!(found, Some(status), "{link}\n{text}\n{said}");
    }
}

#[test]
fn a_named_path_is_read_even_under_a_dot_folder() {
    let folder = format!("{}/.work", env!("CARGO_TARGET_TMPDIR"));
    std::fs::create_dir_all(format!("{folder}/.git")).unwrap();
    for (name, text) in
        [("a.txt", "8 1 6\n3 5 7\n4 9 2"), ("b.txt", "8 1 6\n3 5 7\n4 9 3"), (".git/HEAD", "1 2")]
    {
        std::fs::write(format!("{folder}/{name}"), text).unwrap();
    }
    let outcomes = |paths: &[&str]| {
        let (_, marks) = run(&[&["check", "magic", "--format", "csv"], paths].concat(), "");
        marks.lines().skip(1).map(|row| row.rsplit(',').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(outcomes(&[&folder]), ["skipped", "pass", "fail"]);
    assert_eq!(outcomes(&[&format!("{folder}/a.txt"), &format!("{folder}/b.txt")]), ["pass", "fail"]);
}
