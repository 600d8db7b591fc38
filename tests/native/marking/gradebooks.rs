//! Filling in the file that each course system exports.

use super::{Ended, RIGHT, folder_of, run_in, zip_of};

const NO_SUM: &str = "8 1 6\n3 5 7\n4 9 2";
const PASSES: &str = "Every part passes.";

fn filled(files: &[(&str, &str)], gradebook: &str, more: &[&str]) -> Ended {
    let folder = folder_of(&[("class.zip", zip_of(files)), ("grades.csv", gradebook.into())]);
    run_in(
        &folder,
        &[&["mark", "magic", "--no-run", "--gradebook", "grades.csv", "class.zip"], more].concat(),
    )
}

/// `{}` is a cell that is empty, and should get the next of the values. Every other byte must stay.
#[track_caller]
fn assert_filled(files: &[(&str, &str)], template: &str, values: &[&str], said: &[&str]) {
    let ended = filled(files, &template.replace("{}", ""), &[]);
    let expected = values.iter().fold(template.to_owned(), |text, value| text.replacen("{}", value, 1));
    assert_eq!(ended.output, expected, "{}", ended.errors);
    said.iter().for_each(|words| assert!(ended.errors.contains(words), "{words}: {}", ended.errors));
}

#[test]
fn canvas_by_id_and_scaled_to_the_column() {
    assert_filled(
        &[
            ("a_11_500_o.txt", RIGHT),
            ("b_12_501_o.txt", NO_SUM),
            ("c_13_502_o.pdf", ""),
            ("stranger_99_503_o.txt", RIGHT),
        ],
        "Student,ID,SIS User ID,Section,HW 3 (77),Current Score\r\n    Points Possible,,,,10.00,(read only)\r\n\
         \"Ek, Ada\",11,007,A,{},\r\n\"Ek, Ada\",12,008,A,{},9.50\r\n\"Young, Cy\",13,,A,3,\r\n\"Zed, Di\",14,,A,,\r\n",
        &["10", "7.1"],
        &["Could not be matched with a row, and have no grade: stranger.", "Zed, Di"],
    );
}

#[test]
fn moodle_in_any_language_with_comments() {
    let files = [("Ada_11_assignsubmission_file/o.txt", RIGHT)];
    assert_filled(
        &files,
        "\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Last modified (grade)\",\"Feedback comments\"\n\
         \"Participant 11\",Ada,Submitted,{},100.00,-,{}\n\"Participant 12\",Bob,None,,100.00,-,\n",
        &["100", PASSES],
        &["Bob"],
    );
    assert_filled(
        &files,
        "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung);Feedback als Kommentar\n\
         Teilnehmer/in11;Ada;Abgegeben;{};7,50;-;{}",
        &["7,5", PASSES],
        &[],
    );
}

#[test]
fn d2l_by_name_and_never_by_a_guess() {
    assert_filled(
        &[
            ("1-7 - Ada Lovelace - Oct 9, 2026 915 AM/o.txt", RIGHT),
            ("2-7 - Bob Ek - Oct 9, 2026 915 AM/o.txt", RIGHT),
        ],
        "OrgDefinedId,Username,Last Name,First Name,HW 3 Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator\n\
         #01,#al,Lovelace,Ada,{},#\n#02,#be1,Ek,Bob,,#\n#03,#be2,Ek,Bob,,#\n",
        &["20"],
        &["Ambiguous, since a name or an id is shared, and have no grade: Bob Ek."],
    );
}

#[test]
fn blackboard_keeps_its_quotes() {
    assert_filled(
        &[
            ("HW_ada_attempt_2026-10-09-09-00-00_o.txt", RIGHT),
            ("HW_bob_attempt_2026-10-09-09-00-00_o.txt", RIGHT),
        ],
        "\"Last Name\",\"Username\",\"HW [Total Pts: 10 Score] |123\",\"Feedback to Learner\"\n\
         \"L\",\"ada\",\"{}\",\"{}\"\n\"E\",\"bob\",\"{}\",\"{}\"\n",
        &["10", PASSES, "10", PASSES],
        &["Entered 2 grades"],
    );
}

#[test]
fn what_the_instructor_has_settled_stays() {
    let files = [("a_11_500_o.txt", RIGHT), ("b_12_501_o.txt", NO_SUM)];
    let gradebook = "Student,ID,HW (7)\nPunkte,,\"1,000\"\nAda,11,EX\nBob,12,{}\n";
    assert_filled(&files, gradebook, &["710"], &["left as they were: a."]);
    let scale = "Identifier,Full name,Grade,Scale\nParticipant 11,Ada,,\"Not yet\nCompetent\"\n";
    assert!(filled(&files, scale, &[]).errors.contains("scale of words"));
}

#[test]
fn a_column_is_named_where_there_are_several() {
    let (files, gradebook) = ([("a_11_500_o.txt", RIGHT)], "Student,ID,HW 1 (70),HW 10 (71)\nAda,11,5,\n");
    for more in [&[][..], &["--column", "hw"], &["--column", "quiz"]] {
        let ended = filled(&files, gradebook, more);
        assert!(
            ended.status == 2 && ended.output.is_empty() && ended.errors.contains("“HW 10 (71)”"),
            "{}",
            ended.errors
        );
    }
    assert!(filled(&files, gradebook, &["--column", "hw 10"]).output.ends_with("Ada,11,5,100\n"));
    assert_eq!(filled(&files, "name,mark\nAda,\n", &[]).status, 2);
}
