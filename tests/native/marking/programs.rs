//! Programs in Java, Python, C and C++, built and run.

use std::fs;

use serde_json::{Value, json};

use super::{command, finish, folder_of, run_in, run_on_data};

/// The rows of a sample class, each of which must have a status that its list allows.
pub fn assert_fair(rows: &Value, list: &str, puzzle: Option<&str>) {
    let list: Vec<Value> = serde_json::from_str(list).unwrap();
    let list: Vec<&Value> = list.iter().filter(|student| student["puzzle"].as_str() == puzzle).collect();
    assert_eq!(rows.as_array().unwrap().len(), list.len());
    for (row, student) in rows.as_array().unwrap().iter().zip(list) {
        assert!(row["student"].as_str().unwrap().ends_with(student["student"].as_str().unwrap()));
        assert!(student["status"].as_array().unwrap().contains(&row["status"]), "{student} {row}");
        assert_eq!(row["points"].is_null(), row["status"] == "review", "{row}");
        assert_eq!(row["points"] == row["out_of"], row["status"] == "pass", "{row}");
    }
}

/// Each entry is a row's place from 1, its points, and words of its comment.
fn assert_class(puzzle: &str, expected: &[(usize, u32, &str)]) {
    let ended = run_on_data(&["mark", puzzle, "--format", "json", &format!("sources/{puzzle}.zip")]);
    let rows = ended.json();
    assert_fair(&rows, include_str!("../../data/sources/students.json"), Some(puzzle));
    for &(place, points, words) in expected {
        let row = &rows[place - 1];
        assert!(row["points"] == points && row["comment"].as_str().unwrap().contains(words), "{row}");
    }
    assert!(ended.status == 1 && ended.errors.contains("The commonest mistakes:"), "{}", ended.errors);
}

#[test]
fn a_class_of_magic_squares_in_java() {
    assert_class(
        "magic",
        &[
            (4, 38, "Input: 5. Your numbers are right up to 5."),
            (5, 0, "Magic.java:5: error: ';' expected"),
            (6, 13, "Timeout"),
            (8, 75, "The magic number:"),
        ],
    );
}

#[test]
fn a_class_of_latin_squares_in_java() {
    assert_class("latin", &[(6, 25, "Endless printing"), (8, 84, "Asking again: Input: 2, then 5, then 2.")]);
}

#[test]
fn one_bug_in_a_queens_class_costs_its_own_method() {
    assert_class("queens", &[(3, 70, "rising diagonal"), (8, 90, "getBoard"), (10, 80, "toString")]);
}

/// Each folder's name begins with its fair status.
#[test]
fn other_languages_and_styles() {
    let marked = |puzzle| run_on_data(&["mark", puzzle, "--format", "json", &format!("programs/{puzzle}")]);
    let rows =
        ["magic", "latin"].map(|puzzle| marked(puzzle).rows(&["status", "student", "comment"])).concat();
    assert!(rows.len() > 20);
    for row in &rows {
        let (status, rest) = row.split_once('|').unwrap();
        assert!(rest.starts_with(status), "{row}");
    }
    for words in ["at line 5 of m.py", "m.py:2: SyntaxError", "The 100 is out of range", "Input: 99, then 1."]
    {
        assert!(rows.iter().any(|row| row.contains(words)), "{words}");
    }
    assert!(cfg!(not(target_os = "linux")) || rows.iter().any(|row| row.contains("at line 9 of magic.c")));
}

#[test]
fn one_program_is_told_its_parts_and_given_a_link() {
    let link = "https://example.org/q/#/magic/check?expect-sum=on&points=16";
    let test = |more: &[&str]| {
        run_on_data(
            &[&["test", "magic", "--assignment", link, "programs/magic/fail-python-always-65/m.py"], more]
                .concat(),
        )
    };
    let ended = test(&[]);
    assert_eq!(ended.status, 1);
    assert!(ended.output.ends_with("12 of 16 points.\n"), "{}", ended.output);
    assert!(
        ended.output.contains("https://example.org/q/#/magic/check?compare=on&expect-order=3&expect-sum=on")
    );
    let results = test(&["--format", "gradescope"]).json();
    let scores =
        results["tests"].as_array().unwrap().iter().map(|test| json!([test["score"], test["max_score"]]));
    assert_eq!(
        (&results["score"], json!(scores.collect::<Vec<_>>())),
        (&json!(12), json!([[2, 2], [10, 10], [0, 4]]))
    );
    assert_eq!(test(&["--format", "json"]).json()["parts"][2]["status"], "fail");
}

#[test]
fn the_assignment_decides_what_is_right() {
    for (link, status) in
        [("#/magic/check", 0), ("#/magic/check?expect-turn=mirror", 1), ("#/magic/check?expect-turn=any", 0)]
    {
        let ended =
            run_on_data(&["test", "magic", "--assignment", link, "programs/magic/fail-python-always-65"]);
        // Its magic number is right only at order 5.
        assert_eq!(ended.status, 1, "{link}");
        let at_five = format!("{link}{}expect-order=5", if link.contains('?') { '&' } else { '?' });
        let ended =
            run_on_data(&["test", "magic", "--assignment", &at_five, "programs/magic/fail-python-always-65"]);
        assert_eq!(ended.status, status, "{at_five}: {}", ended.output);
    }
}

#[test]
fn what_cannot_be_tried_is_no_students_fail() {
    let folder = folder_of(&[
        ("ada/Magic.java", "class Magic { public static void main(String[] a) {} }"),
        ("bob/a.pdf", ""),
    ]);
    let tools = folder_of(&[("bin/", "")]);
    for name in ["cp", "find", "head"] {
        std::os::unix::fs::symlink(which::which(name).unwrap(), tools.path().join("bin").join(name)).unwrap();
    }
    let without_tools =
        |args: &[&str]| finish(command(folder.path(), args).env("PATH", tools.path().join("bin")));
    for verb in ["test", "mark"] {
        let ended = without_tools(&[verb, "magic", "--trust", "."]);
        assert!(
            ended.status == 2 && ended.output.is_empty() && ended.errors.contains("Install a JDK"),
            "{}",
            ended.errors
        );
    }
    if cfg!(target_os = "linux") {
        let ended = without_tools(&["mark", "magic", "."]);
        assert!(ended.status == 2 && ended.errors.contains("bubblewrap") && ended.errors.contains("--trust"));
    }
    for path in ["bob", "nowhere"] {
        assert_eq!(run_in(&folder, &["test", "magic", path]).status, 2, "{path}");
    }
    assert_eq!(run_in(&folder, &["mark", "magic", "nowhere.zip"]).status, 2);
}

#[test]
fn the_gradescope_recipe_writes_its_results() {
    let docs = include_str!("../../../docs/marking.md");
    let recipe = docs.split("```bash\n").nth(1).unwrap().split("```").next().unwrap();
    let program = include_str!("../../data/programs/latin/fail-python-100/l.py");
    let root = folder_of(&[("submission/l.py", program), ("source/", ""), ("results/", "")]);
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_quadrille"), root.path().join("source/quadrille"))
        .unwrap();
    let script = recipe.replace("/autograder", root.path().to_str().unwrap());
    assert_eq!(finish(std::process::Command::new("bash").args(["-c", &script])).status, 0);
    let results: Value =
        serde_json::from_slice(&fs::read(root.path().join("results/results.json")).unwrap()).unwrap();
    assert_eq!((&results["score"], &results["tests"][3]["status"]), (&json!(8), &json!("failed")));
}
