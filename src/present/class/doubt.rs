//! Why a person must look at a student's work.

use super::part::{given, sentences};
use crate::core::check::grade::{Doubt, Part, is_source};
use crate::present::words::list;

pub fn told(doubt: &Doubt) -> String {
    match doubt {
        Doubt::NoSource(files) => format!("There is no Java, Python, C or C++ to run. {}", handed_in(files)),
        Doubt::NoOutput(files) if files.iter().any(|file| is_source(file)) => {
            format!("There is source, which was not run, and no output. {}", handed_in(files))
        }
        Doubt::NoOutput(files) => format!("There is no output that can be read. {}", handed_in(files)),
        Doubt::AsksMore => "It asks for something else before the order, such as a name or a choice from a menu.".to_owned(),
        Doubt::NoClass => "There is source, but no Java class named QueensPuzzle.".to_owned(),
        Doubt::Needs(error) => format!("It could not be tried here, which may be no fault of its own: {error}"),
        Doubt::Several(files) => format!("There are several programs, and it is not clear which is meant: {}.", list(files)),
        Doubt::Unclear(sample) if sample.judged.content.is_some() => {
            "The numbers are right and the spacing is not, but it was typed into a box that may have changed the spaces.".to_owned()
        }
        Doubt::Unclear(sample) => format!("{} It could not be read for sure. {}", given(sample), sentences(sample, Part::Square)),
        Doubt::Mistyped(error) => format!("It does not compile, but it was typed into a box that may have changed it: {error}"),
        Doubt::DriverStopped => "The class stopped the test driver before its end.".to_owned(),
        Doubt::Undated => "There are several attempts, and their dates could not be put in order.".to_owned(),
    }
}

fn handed_in(files: &[String]) -> String {
    let names: Vec<&str> =
        files.iter().map(|name| if name.is_empty() { "a typed answer" } else { name }).collect();
    if names.is_empty() {
        "Nothing was handed in.".to_owned()
    } else {
        format!("Handed in: {}.", list(&names))
    }
}
