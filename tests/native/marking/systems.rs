//! Whose files are whose.

use quadrille::core::check::files;
use quadrille::present::check::{Brought, Question, Report, assignment};
use quadrille::{Judge, Outcome, Puzzle};

use super::programs::assert_fair;
use super::{RIGHT, WRONG, folder_of, run_in, run_on_data, zip_of};

const TWO_FILES: &str = "#/latin/check?expect-files=latin_square_5_2.txt,latin_square_12_7.txt";

/// The rows, which must be the same from a zip, from that zip unpacked, and from a zip of that folder.
fn rows(files: &[(&str, &str)]) -> Vec<String> {
    let inside: Vec<(String, &str)> =
        files.iter().map(|&(name, text)| (format!("Week 3/{name}"), text)).collect();
    let inside: Vec<(&str, &str)> = inside.iter().map(|(name, text)| (name.as_str(), *text)).collect();
    let (unpacked, zips) =
        (folder_of(&inside), folder_of(&[("a.zip", zip_of(files)), ("b.zip", zip_of(&inside))]));
    let marked = |folder, path| run_in(folder, &["mark", "magic", "--no-run", "--format", "json", path]);
    let all = [
        marked(&zips, "a.zip"),
        marked(&zips, "b.zip"),
        marked(&unpacked, "Week 3"),
        marked(&unpacked, "Week 3/"),
    ];
    let [rows, others @ ..] = all.map(|ended| ended.rows(&["student", "id", "status"]));
    assert!(others.iter().all(|other| *other == rows), "{rows:?} {others:?}");
    rows
}

fn on_the_page(judge: Judge, zip: &[u8]) -> Report {
    let documents = files::documents(true, &mut |_| (), &mut |unpacker| {
        unpacker.add("class.zip", "", Ok(&mut std::io::Cursor::new(zip)))
    });
    Question { judge, brought: Brought::Files(documents.unwrap().into()) }.answer(&mut |_| ())
}

#[test]
fn the_command_and_the_page_give_a_class_of_outputs_the_same_fair_rows() {
    for (name, zip) in [
        ("canvas", &include_bytes!("../../data/classes/canvas.zip")[..]),
        ("d2l", include_bytes!("../../data/classes/d2l.zip")),
    ] {
        let path = format!("classes/{name}.zip");
        let marked = |format| {
            run_on_data(&["mark", "latin", "--no-run", "--assignment", TWO_FILES, "--format", format, &path])
        };
        assert_fair(&marked("json").json(), include_str!("../../data/classes/students.json"), None);
        let class = on_the_page(assignment::judge(Puzzle::Latin, TWO_FILES).unwrap(), zip).class.unwrap();
        assert_eq!(class.csv().trim_start_matches('\u{feff}'), marked("csv").output.trim_end());
        assert!(class.by_need().is_sorted_by_key(|row| row.status));
    }
}

#[test]
fn the_page_gives_the_command_for_source_and_fails_a_file_that_is_lacking() {
    let report = on_the_page(Judge::new(Puzzle::Magic), include_bytes!("../../data/sources/magic.zip"));
    assert_eq!(report.command.as_deref(), Some("quadrille mark magic class.zip"));
    let judge = assignment::judge(Puzzle::Magic, "#/magic/check?expect-files=out.txt,it's.java").unwrap();
    let report =
        on_the_page(judge, &zip_of(&[("ada/out.txt", RIGHT), ("ada/it's.java", ""), ("bob/out.txt", RIGHT)]));
    assert_eq!((report.outcome(), &*report.name(report.opening())), (Outcome::Fail, "bob/it's.java"));
}

#[test]
fn canvas() {
    let typed = "<html><head><title>HW 3</title></head><body><h1>HW 3: Cy</h1><p>8 1 6<br>3 5 7<br>4&nbsp;9 2</p><p>Sum 15</p></body></html>";
    let files = [
        ("lovelaceada_LATE_11_5001_out-1.txt", RIGHT),
        ("o_neilbob_12_5002_my_3_out.txt", WRONG),
        ("youngcy_13_text.html", typed),
        ("zedan_14_5004_out.pdf", ""),
    ];
    assert_eq!(
        rows(&files),
        ["lovelaceada|11|pass", "o_neilbob|12|fail", "youngcy|13|pass", "zedan|14|review"]
    );
}

#[test]
fn moodle() {
    let files = [
        ("Ada Lovelace_11_assignsubmission_file/hw/out.txt", RIGHT),
        ("Ada Lovelace_12_assignsubmission_file_/out.txt", WRONG),
        ("Björn Ek_13_assignsubmission_file_out.txt", RIGHT),
        (
            "Cy Young_14_assignsubmission_onlinetext/texteenligne.html",
            "<p>8 1 6</p><p>3 5 7</p><p>4 9 2</p><p>Somme : 15</p>",
        ),
    ];
    assert_eq!(
        rows(&files),
        ["Ada Lovelace|11|pass", "Ada Lovelace|12|fail", "Björn Ek|13|pass", "Cy Young|14|pass"]
    );
}

#[test]
fn d2l_counts_the_last_attempt_by_its_date() {
    let files = [
        ("11-7 - Ada - Oct 9, 2026 915 AM - out.txt", WRONG),
        ("11-7 - Ada - Oct 9, 2026 1015 AM - out.txt", RIGHT),
        ("12-7 - Bob - Dec 1, 2026 12_05 AM/out.txt", RIGHT),
        ("12-7 - Bob - Dec 1, 2026 4:17 PM/out.txt", WRONG),
        ("13-7 - Cy - 9 paź 2026 1015/out.txt", RIGHT),
        ("13-7 - Cy - 2 lis 2026 1015/out.txt", WRONG),
        ("index.html", "<html></html>"),
    ];
    assert_eq!(rows(&files), ["Ada|11|pass", "Bob|12|fail", "Cy|13|review"]);
}

#[test]
fn blackboard_has_names_and_typed_answers_in_its_receipts() {
    let receipt = |who: &str, typed: &str| {
        format!(
            "Name: {who}\nAssignment: HW_3\nDate Submitted: Friday, October 9, 2026\nCurrent Grade: Needs Grading\n\n\
             Submission Field:\n{typed}\n\nComments:\nThere are no student comments for this assignment.\n\nFiles:\nNo files were attached.\n"
        )
    };
    let none = "There is no student submission text data for this assignment.";
    let files = [
        ("HW_3_a_l_attempt_2026-10-09-09-00-00.txt", &*receipt("Ada Lovelace (a_l)", none)),
        ("HW_3_a_l_attempt_2026-10-09-09-00-00_out.txt", WRONG),
        ("HW_3_a_l_attempt_2026-10-10-08-00-00.txt", &receipt("Ada Lovelace (a_l)", none)),
        ("HW_3_a_l_attempt_2026-10-10-08-00-00_better.txt", RIGHT),
        (
            "HW_3_bob_attempt_2026-10-09-09-00-00.txt",
            &receipt("Bob Ek (bob)", &format!("<p>{}</p>", RIGHT.replace('\n', "<br>"))),
        ),
        ("HW_3_cy_attempt_2026-10-09-09-00-00.txt", &receipt("Cy Young (cy)", none)),
    ];
    assert_eq!(rows(&files), ["Ada Lovelace|a_l|pass", "Bob Ek|bob|pass", "Cy Young|cy|review"]);
}

#[test]
fn plain_folders_and_one_that_is_empty() {
    let files = [
        ("ada/src/out.txt", RIGHT),
        ("ada/.git/HEAD", "1 2"),
        ("bob/out.txt", WRONG),
        ("cy/", ""),
        (".DS_Store", ""),
    ];
    assert_eq!(rows(&files), ["ada||pass", "bob||fail", "cy||review"]);
}

#[test]
fn folders_with_numbers_in_their_names_are_not_canvass() {
    let files = [("cs_101_2025_ann/o.txt", RIGHT), ("cs_101_2025_bob/o.txt", WRONG)];
    assert_eq!(rows(&files), ["cs_101_2025_ann||pass", "cs_101_2025_bob||fail"]);
}

#[test]
fn a_name_stays_text() {
    let folder = folder_of(&[("=1+1/out.txt", RIGHT), ("a\u{1b}[2J/out.pdf", "")]);
    let ended = run_in(&folder, &["mark", "magic", "--no-run", "."]);
    assert!(ended.output.contains("\n\"'=1+1\",,pass,100,100,"), "{}", ended.output);
    assert!(!format!("{}{}", ended.output, ended.errors).contains('\u{1b}'));
}
