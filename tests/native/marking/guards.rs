//! The sandbox, against files and a loopback server that each test sets up.

use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use super::{command, finish, folder_of, run_in, zip_of};

const LINK: &str = "#/magic/check?expect-order=3";

/// A program that is right only if the statement fails.
fn unless(statement: &str) -> String {
    format!(
        "import os, socket, subprocess, glob\ntry:\n    {statement}\n\
         except (OSError, KeyError, IndexError, MemoryError):\n    print('8 1 6\\n3 5 7\\n4 9 2')\n"
    )
}

fn status(statement: &str, more: &[&str]) -> i32 {
    let folder = folder_of(&[("m.py", unless(statement))]);
    finish(
        command(folder.path(), &[&["test", "magic", "--assignment", LINK], more].concat())
            .env("GRADES_KEY", "1"),
    )
    .status
}

#[test]
fn a_program_has_no_network_files_or_environment() {
    let (server, own) = (TcpListener::bind("127.0.0.1:0").unwrap(), folder_of(&[("key.txt", "secret")]));
    let (port, own) = (server.local_addr().unwrap().port(), own.path().display());
    for statement in [
        format!("socket.create_connection(('127.0.0.1', {port}), 2)"),
        format!("open('{own}/key.txt').read()"),
        format!("open('{own}/new.txt', 'w')"),
        format!("open('{}/Cargo.toml').read()", env!("CARGO_MANIFEST_DIR")),
        "os.environ['GRADES_KEY']".to_owned(),
    ] {
        assert_eq!((status(&statement, &[]), status(&statement, &["--trust"])), (0, 1), "{statement}");
    }
}

#[test]
fn memory_processes_and_disk_are_limited() {
    for (within, past) in [
        ("bytearray(1 << 20)", "bytearray(3 << 29)"),
        ("subprocess.Popen(['sleep', '5'])", "[subprocess.Popen(['sleep', '5']) for _ in range(100)]"),
        (
            "open('a', 'wb').write(bytes(1 << 20))",
            "[open(str(n), 'wb').write(bytes(1 << 20)) for n in range(40)]",
        ),
    ] {
        assert_eq!((status(within, &[]), status(past, &[])), (1, 0), "{past}");
    }
}

#[test]
fn a_student_sees_no_other_and_a_zip_writes_nowhere_else() {
    let looks = unless(
        "[path for path in glob.glob('/tmp/**', recursive=True) if 'bobs' in path or path.endswith('/0')][0]",
    );
    let scratch = folder_of(&[("tmp/", "")]);
    let outside = format!("eve/{}{}/escaped.py", "../".repeat(12), scratch.path().display());
    let files = [
        ("ada/m.py", &*looks),
        ("bob/bobs.py", &unless("import time; time.sleep(1); [][0]")),
        (&outside, &unless("[][0]")),
    ];
    let folder = folder_of(&[("class.zip", zip_of(&files))]);
    let args = ["mark", "magic", "--assignment", LINK, "--format", "json", "class.zip"];
    assert_eq!(run_in(&folder, &args).rows(&["status"]), ["pass"; 3]);
    finish(command(folder.path(), &args).env("TMPDIR", scratch.path().join("tmp")));
    assert_eq!(walkdir::WalkDir::new(scratch.path()).into_iter().count(), 2);
}

/// Whether any process has this word on its command line.
fn is_running(word: &str) -> bool {
    let line = |entry: fs::DirEntry| fs::read(entry.path().join("cmdline")).ok();
    let mut lines = fs::read_dir("/proc").unwrap().flatten().filter_map(line);
    lines.any(|line| String::from_utf8_lossy(&line).contains(word))
}

fn eventually(is_so: impl Fn() -> bool) -> bool {
    (0..600).any(|_| {
        thread::sleep(Duration::from_millis(50));
        is_so()
    })
}

#[test]
fn nothing_outlives_its_run_even_when_the_command_is_stopped() {
    let leaving = |seconds: &str| format!("subprocess.Popen(['sleep', '{seconds}'], start_new_session=True)");
    let seconds = format!("91.{}", std::process::id());
    assert_eq!(status(&format!("{}; [][0]", leaving(&seconds)), &[]), 0);
    assert!(eventually(|| !is_running(&seconds)));

    for signal in ["-INT", "-KILL"] {
        let folder =
            folder_of(&[("m.py", unless(&format!("{}.wait()", leaving(&seconds)))), ("tmp/", String::new())]);
        let mut test = command(folder.path(), &["test", "magic", "m.py"]);
        let mut child = test.env("TMPDIR", folder.path().join("tmp")).stderr(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| is_running(&seconds)));
        Command::new("sh").args(["-c", &format!("kill {signal} {}", child.id())]).status().unwrap();
        let code = child.wait().unwrap().code();
        assert!(eventually(|| !is_running(&seconds)), "{signal}");
        if signal == "-INT" {
            assert_eq!((code, fs::read_dir(folder.path().join("tmp")).unwrap().count()), (Some(2), 0));
        }
    }
}
