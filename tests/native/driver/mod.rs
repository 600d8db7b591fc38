//! The test driver: in real Java on right classes and wrong ones, and on samples of each format.

mod formats;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use quadrille::Puzzle;
use quadrille::core::check::queens::{Member, Run, Showing, driver};
use quadrille::core::check::{Judge, Outcome};
use quadrille::present::feedback::driver::of_method;

/// A line of `classes.txt`.
struct Class<'a> {
    line: &'a str,
    package: String,
    at_fault: &'a str,
    words: &'a str,
    source: String,
}

impl<'a> Class<'a> {
    fn new((index, line): (usize, &'a str)) -> Self {
        let fields: Vec<&str> = line.split(" ¦ ").collect();
        let (package, mut source) = (format!("p{index}"), own_file(&format!("{}.java", fields[2])));
        for edit in &fields[3..] {
            let (old, new) = edit.split_once(" →").unwrap();
            assert_eq!(source.matches(old).count(), 1, "{line}");
            source = source.replace(old, new.trim());
        }
        Self {
            line,
            at_fault: fields[0],
            words: fields[1],
            source: format!("package {package}; {source}"),
            package,
        }
    }

    /// It would hold up the others in one JVM.
    fn gets_stuck(&self) -> bool {
        self.words.contains("never finishes") || self.words.contains("System.exit")
    }

    /// What is untrue in what is said of it.
    fn misjudged(&self, output: &str) -> Option<String> {
        assert!(output.is_ascii());
        let judged = Judge::new(Puzzle::Queens).text(output);
        let run = judged.run.as_ref().expect(self.line);
        let failed = methods(run, |standing| matches!(standing, Showing::Failed(_))).join(" ");
        let untried = methods(run, |standing| matches!(standing, Showing::Untried(_)));
        let said = Member::ALL.map(|method| of_method(method, &run.standing(method))).join("\n");
        // Only a board that cannot be built or seen keeps a method from being tried.
        let may_be_untried = ["constructor", "placeQueen", "getBoard toString"].contains(&self.at_fault);
        let is_fair = failed == self.at_fault.replace("right", "")
            && (may_be_untried || untried.is_empty())
            && failed.is_empty() == (judged.outcome() == Outcome::Pass);
        (!is_fair || !said.contains(self.words)).then(|| format!("{}\n{said}", self.line))
    }
}

fn own_file(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/native/driver").join(name)).unwrap()
}

fn methods(run: &Run, test: fn(&Showing) -> bool) -> Vec<&'static str> {
    Member::ALL.into_iter().filter(|&method| test(&run.standing(method))).map(Member::name).collect()
}

fn output_of(program: &str, folder: &Path, arguments: &[&str]) -> Vec<u8> {
    let done = Command::new(program).current_dir(folder).args(arguments).stderr(Stdio::inherit()).output();
    let done =
        done.unwrap_or_else(|error| panic!("{program} is needed, and scripts/test installs it: {error}"));
    assert!(done.status.success(), "{program} failed");
    done.stdout
}

fn compile(classes: &[Class]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("driver");
    fs::remove_dir_all(&folder).ok();
    let own = [
        ("QueensCheck.java".to_owned(), driver::source()),
        ("RunAll.java".to_owned(), own_file("RunAll.java")),
    ];
    let theirs =
        classes.iter().map(|class| (format!("{}/QueensPuzzle.java", class.package), class.source.clone()));
    let files: Vec<(String, String)> = theirs.chain(own).collect();
    for (name, source) in &files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), source).unwrap();
    }
    let names = files.iter().map(|(name, _)| name.as_str());
    output_of("javac", &folder, &["-encoding", "UTF-8"].into_iter().chain(names).collect::<Vec<_>>());
    folder
}

#[test]
fn right_classes_pass_and_each_bug_costs_only_its_own_method() {
    let list = own_file("classes.txt");
    let classes: Vec<Class> =
        list.lines().skip(1).filter(|line| !line.is_empty()).enumerate().map(Class::new).collect();
    let folder = &compile(&classes);
    let output = |class: &Class| folder.join(format!("{}.txt", class.package));
    let (stuck, others): (Vec<&Class>, Vec<&Class>) = classes.iter().partition(|class| class.gets_stuck());
    thread::scope(|scope| {
        for class in stuck {
            let arguments = ["-cp", ".", "QueensCheck", &class.package];
            scope.spawn(move || fs::write(output(class), output_of("java", folder, &arguments)).unwrap());
        }
        let packages = others.iter().map(|class| class.package.as_str());
        output_of("java", folder, &["-cp", ".", "RunAll"].into_iter().chain(packages).collect::<Vec<_>>());
    });
    let misjudged = |class: &Class| class.misjudged(&fs::read_to_string(output(class)).unwrap());
    let wrong: Vec<String> = classes.iter().filter_map(misjudged).collect();
    assert!(wrong.is_empty(), "{} of {}:\n\n{}", wrong.len(), classes.len(), wrong.join("\n\n"));
}
