//! Many files at once: a bad one costs its own row, and none is dropped unsaid.

use quadrille::present::check::Report;
use quadrille::{Outcome, Puzzle};

use crate::judging::{ask, unpack, zip};

const RIGHT: &[u8] = b"8 1 6\n3 5 7\n4 9 2";

fn marked(class: &[u8]) -> Report {
    ask(Puzzle::Magic, unpack(&[("class.zip", class)]).unwrap(), false)
}

fn rows(report: &Report) -> Vec<(&str, Outcome)> {
    report.marks().map(|mark| (mark.file, mark.outcome)).collect()
}

#[test]
fn zips_nest_and_a_damaged_file_costs_only_its_row() {
    let inner = zip(&[("out/=square.txt", RIGHT), ("Magic.java", b"class Magic {}")]);
    let report = marked(&zip(&[("ada.zip", &inner), ("bo.zip", &inner[..40]), ("=cy.txt", b"8 1\n3 5 7")]));
    let expected = [
        ("ada.zip/out/=square.txt", Outcome::Pass),
        ("ada.zip/Magic.java", Outcome::Skipped),
        ("bo.zip", Outcome::Unread),
        ("=cy.txt", Outcome::Unread),
    ];
    assert_eq!((rows(&report), report.exit_status()), (expected.into(), 1));
    assert!(report.csv().contains("\n\"'=cy.txt\",,unread,"));
}

#[test]
fn a_huge_file_a_video_and_a_repository_cost_only_their_rows() {
    let (huge, runaway) = (vec![b'1'; 11 << 20], "8 1 6\n3 5 7\n4 9 3\n\n".repeat(20_000));
    let objects: Vec<String> = (0..6000).map(|number| format!("di/.git/objects/{number}")).collect();
    let mut files =
        vec![("al.txt", &huge[..]), ("bo.mp4", &huge), ("cy.txt", runaway.as_bytes()), ("di/out", RIGHT)];
    files.extend(objects.iter().map(|name| (&**name, &b"x"[..])));
    let report = marked(&zip(&files));
    let expected = [Outcome::Unread, Outcome::Skipped, Outcome::Fail, Outcome::Pass];
    assert!(rows(&report)[..4].iter().map(|row| row.1).eq(expected) && report.entries.len() == 6004);
    assert!(
        report.entries[0].headline().contains("10 MB") && report.entries[2].headline().contains("runaway")
    );
}

#[test]
fn a_second_file_of_one_name_is_not_dropped_unsaid() {
    let mut class = zip(&[("one.txt", b"8 1 6\n3 5 7\n4 9 3"), ("two.txt", RIGHT)]);
    while let Some(place) = class.windows(3).position(|name| name == b"two") {
        class[place..place + 3].copy_from_slice(b"one");
    }
    let report = marked(&class);
    assert!(
        report.exit_status() == 1 && report.csv().contains("several files of one name"),
        "{}",
        report.csv()
    );
}

#[test]
fn too_many_outputs_are_refused() {
    let names: Vec<String> = (0..5001).map(|number| format!("{number}.txt")).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, RIGHT)).collect();
    assert!(unpack(&many).err().unwrap().contains("5,000 files"));
}
