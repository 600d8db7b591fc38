//! Feedback on a class that was put through the test driver.

use super::conditions::when;
use super::crash::error_name;
use super::queens::{colours, line};
use super::{Feedback, code};
use crate::core::check::Code;
use crate::core::check::queens::driver::BadOutput;
use crate::core::check::queens::{Action, Bug, Case, Failing, Lapse, Member, Run, Showing, Trial};
use crate::present::build::safety;
use crate::present::words::{count, excerpt, list};

/// How a student runs the driver: the sentences, and then the commands.
pub const HOW_TO_RUN: (&str, &str) = (
    "Save QueensCheck.java beside your QueensPuzzle.java, and run these two commands in that folder. \
     Then open queens.txt here. If your class is in a package, put the package’s name after “java QueensCheck”.",
    "javac -encoding UTF-8 -d . QueensPuzzle.java QueensCheck.java\njava QueensCheck > queens.txt",
);

/// The calls of a failing case that are shown.
const MOST_CALLS: usize = 20;

pub fn refusal(why: &BadOutput) -> String {
    match *why {
        BadOutput::OtherFormat => {
            "This is from another version of the test driver. Download it again.".to_owned()
        }
        BadOutput::NoClass => "The driver found no class QueensPuzzle. Compile the two files together; \
             if your class is in a package, put the package’s name after “java QueensCheck”."
            .to_owned(),
        BadOutput::StopsAt(case) => format!(
            "The driver’s output stops at its case {case}. \
             Paste all of it; if that is all, the class never finished that case."
        ),
        BadOutput::OtherCases { run, found } if run == found => {
            "These are not the driver’s own cases. Download it again, and run it unchanged.".to_owned()
        }
        BadOutput::OtherCases { run, found } => {
            format!("The driver runs {run} cases, and {found} are here. Give all the output of one run.")
        }
        BadOutput::NoOutcome(case) => {
            format!(
                "Case {case} of the driver’s output is not whole. Open the file just as the driver wrote it."
            )
        }
    }
}

/// One case.
pub fn of_trial(trial: &Trial, feedback: &mut Feedback) {
    for flaw in &trial.flaws {
        feedback.say(whole(flaw).unwrap_or_else(|| format!("{}.{}", does(flaw), detail(flaw, &trial.case))));
    }
    if trial.flaws.iter().any(|flaw| matches!(flaw.lapse, Lapse::SaysSafe | Lapse::SaysUnsafe)) {
        feedback.link = Some(safety::link_to_attack(&trial.case.board()).to_string());
    }
    // The board is the driver's, so its own verdict says nothing of the class.
    feedback.overrules = true;
    feedback.headline = trial.flaws.is_empty().then(|| "It matches.".to_owned());
}

/// What the cases show together.
pub fn of_run(run: &Run) -> Feedback {
    let headline = match &Code::listed(run.trials.iter().flat_map(Trial::codes))[..] {
        [] => format!("Your class is right on all {} of the test driver.", count(run.trials.len(), "board")),
        codes => code::mismatch(codes),
    };
    let mut feedback = Feedback { headline: Some(headline), ..Feedback::default() };
    for bug in run.bugs() {
        feedback.say(of_bug(&bug));
    }
    for method in Member::ALL {
        if let standing @ Showing::Untried(Some(_)) = run.standing(method) {
            feedback.say(of_method(method, &standing));
        }
    }
    feedback
}

/// How one method did: if it failed, its commonest bug, with the smallest case that shows it.
pub fn of_method(method: Member, standing: &Showing) -> String {
    let name = subject(Some(method));
    match standing {
        Showing::Passed => format!("{name} is right on every board that it was tried on."),
        Showing::Failed(bugs) => bugs.first().map(of_bug).unwrap_or_default(),
        Showing::Untried(Some(Member::Constructor)) => {
            format!("{name} cannot be tried until the constructor works.")
        }
        Showing::Untried(Some(other)) => format!("{name} cannot be tried until {} works.", other.name()),
        Showing::Untried(None) => format!("{name} was not fully tried. Run the latest test driver."),
    }
}

fn of_bug(bug: &Bug) -> String {
    let (flaw, case) = (bug.flaw, &bug.example.case);
    let example = format!("Try {}.{}", calls(case, flaw.method), detail(flaw, case));
    whole(flaw).unwrap_or_else(|| match flaw.lapse {
        // These end the run of their method, or have cases of their own.
        Lapse::Endless | Lapse::Exits | Lapse::Shares | Lapse::Upsets(_) | Lapse::Colours(_) => {
            format!("{}. {example}", does(flaw))
        }
        _ => format!("{} {} {example}", does(flaw), when(bug)),
    })
}

/// All that there is to say, where it is the same on any board.
fn whole(flaw: &Failing) -> Option<String> {
    let wanted = flaw.method.map_or("", declaration);
    Some(match &flaw.lapse {
        Lapse::Missing(None) => format!("Your class has no “{wanted}”."),
        Lapse::Missing(Some(nearest)) => format!("Your class needs “{wanted}”, and has “{nearest}”."),
        Lapse::Marks(row) => format!(
            "toString should draw each square as “Qu”, “██” or two spaces, and nothing else. It gives “{}”.",
            excerpt(row)
        ),
        _ => return None,
    })
}

fn does(flaw: &Failing) -> String {
    let has = if flaw.method.is_some_and(Member::builds) { "leaves" } else { "shows" };
    let does = match &flaw.lapse {
        Lapse::Missing(_) => "is missing",
        Lapse::Threw(error) => &format!("stops with {}", error_name(error)),
        Lapse::Endless => "never finishes",
        Lapse::Exits => "ends the whole program with System.exit",
        Lapse::Skipped => "was not called, since it never came back from an earlier board",
        Lapse::NoBoard => &format!("{has} no usable board"),
        Lapse::WrongSize(_) => &format!("{has} a board of the wrong size"),
        Lapse::WrongQueens(_) => &format!("{has} other queens than were asked for"),
        Lapse::Marks(_) => "draws other marks",
        Lapse::Spacing => "has the wrong spacing",
        Lapse::Colours(_) => "makes the wrong squares dark",
        Lapse::SaysSafe => "wrongly says safe",
        Lapse::SaysUnsafe => "wrongly says not safe",
        Lapse::Wavers => "gives another answer when it is asked again",
        Lapse::Changes => "changes the board",
        Lapse::Upsets(other) => {
            &format!("does not make the board as new: after it, {} goes wrong", other.name())
        }
        Lapse::Shares => "changes a board that was made earlier, as happens when a field is static",
    };
    let at = flaw.at.as_ref().map(|at| format!(" (at {at})")).unwrap_or_default();
    format!("{} {does}{at}", subject(flaw.method))
}

/// A further sentence, if there is one, with a space before it.
fn detail(flaw: &Failing, case: &Case) -> String {
    match &flaw.lapse {
        Lapse::WrongSize(size) => format!(" The board is then {size}, not {}.", case.size),
        Lapse::WrongQueens(queens) if queens.is_empty() => " The board is then empty.".to_owned(),
        Lapse::WrongQueens(queens) => {
            let squares: Vec<String> =
                queens.iter().map(|queen| format!("[{}][{}]", queen.row, queen.col)).collect();
            format!(" The board then has {}, at {}.", count(queens.len(), "queen"), list(&squares))
        }
        Lapse::Spacing => {
            " Each square should be two characters, with nothing between squares or rows.".to_owned()
        }
        Lapse::Colours(wrong) => format!(" {}", colours(*wrong)),
        Lapse::SaysSafe => case.board().conflicts().first().map_or_else(String::new, |conflict| {
            format!(" The queens at {} share {}.", list(&conflict.queens), line(conflict.line.into()))
        }),
        Lapse::SaysUnsafe => " No queen attacks another.".to_owned(),
        _ => String::new(),
    }
}

/// A case as the student would write it.
fn calls(Case { size, actions }: &Case, asked: Option<Member>) -> String {
    let call = |action: &Action| match action {
        Action::Place(cell) => format!("; placeQueen({}, {})", cell.row, cell.col),
        Action::Clear => "; clearBoard()".to_owned(),
        Action::Ask => asked.map(|method| format!("; {}()", method.name())).unwrap_or_default(),
        Action::Other => format!("; new QueensPuzzle({}, {}).placeQueen(0, 0)", size.rows + 1, size.cols + 1),
    };
    let shown: String = actions.iter().take(MOST_CALLS).map(call).collect();
    let rest = if actions.len() > MOST_CALLS { "; and so on" } else { "" };
    format!("new QueensPuzzle({}, {}){shown}{rest}", size.rows, size.cols)
}

fn subject(method: Option<Member>) -> &'static str {
    match method {
        None => "Your class",
        Some(Member::Constructor) => "The constructor",
        Some(method) => method.name(),
    }
}

fn declaration(method: Member) -> &'static str {
    match method {
        Member::Constructor => "public QueensPuzzle(int rows, int columns)",
        Member::GetBoard => "public boolean[][] getBoard()",
        Member::PlaceQueen => "public void placeQueen(int row, int column)",
        Member::ClearBoard => "public void clearBoard()",
        Member::AllQueensSafe => "public boolean allQueensSafe()",
        Member::ToString => "public String toString()",
    }
}
