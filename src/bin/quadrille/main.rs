//! The command: the page's checks, for a terminal or an autograder.

#[cfg(unix)]
mod grading;
mod paths;

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, ValueEnum};
use quadrille::core::check::queens::driver;
use quadrille::core::check::{Assignment, files};
use quadrille::present::check::{Brought, Question, assignment};
use quadrille::{Judge, LatinSquare, MagicSquare, Puzzle, latin, magic};
use serde::Serialize;

const EXIT_STATUS: &str = "Exit status: 0 if all that was not skipped passes; 2 if nothing could be read, or for bad \
                           usage; otherwise 1.";
const COULD_NOT_TRY: u8 = 2;

/// Marks programs for queens, magic squares and Latin squares, and checks what they print.
#[derive(Parser)]
#[command(name = "quadrille", version)]
enum Command {
    /// Build and run one student's program, and give each part of the assignment its points
    #[cfg(unix)]
    #[command(after_help = grading::TEST_STATUS)]
    Test(grading::TestArgs),
    /// Do the same for a class, and print a row for each student or fill in a gradebook
    #[cfg(unix)]
    #[command(after_help = grading::MARK_STATUS)]
    Mark(grading::MarkArgs),
    /// Check what a program printed, and name the rule that it broke
    #[command(after_help = EXIT_STATUS)]
    Check(Check),
    /// Print the magic square of an order
    Magic {
        /// 1, or 3 to 99
        order: usize,
    },
    /// Print the cyclic Latin square of an order, from a first number
    Latin {
        /// 3 to 99
        order: usize,
        /// The top left number, from 1 to the order
        first: usize,
    },
    /// Print QueensCheck.java, the test driver for a QueensPuzzle class
    Driver,
}

#[derive(Args)]
struct Check {
    /// What the boards are
    #[arg(value_parser = puzzle_parser(&Puzzle::ALL))]
    puzzle: Puzzle,
    /// Compare with the assignment's expected output
    #[arg(long)]
    compare: bool,
    /// The Check link that says what was asked for; it implies --compare
    #[arg(long, value_name = "LINK")]
    assignment: Option<String>,
    /// What to print
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Files, folders and zips; with none, or with -, standard input
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

fn puzzle_parser(puzzles: &[Puzzle]) -> impl TypedValueParser<Value = Puzzle> + use<> {
    PossibleValuesParser::new(puzzles.iter().map(|puzzle| puzzle.slug()))
        .try_map(|slug| Puzzle::from_slug(&slug).ok_or("no puzzle"))
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The page's sentences
    Text,
    /// The marks
    Csv,
    /// The marks, as a list of objects
    Json,
}

fn main() -> ExitCode {
    let status = run(Command::parse()).unwrap_or_else(|error| {
        writeln!(io::stderr(), "quadrille: {}", harmless(&error.to_string())).ok();
        COULD_NOT_TRY
    });
    ExitCode::from(status)
}

fn run(command: Command) -> Result<u8, Box<dyn Error>> {
    match command {
        #[cfg(unix)]
        Command::Test(test) => return test.run(),
        #[cfg(unix)]
        Command::Mark(mark) => return mark.run(),
        Command::Check(check) => return check.run(),
        Command::Magic { order } => print(MagicSquare::new(magic::Order::new(order)?))?,
        Command::Latin { order, first } => print(LatinSquare::cyclic(latin::Order::new(order)?, first)?)?,
        Command::Driver => print(driver::source().trim_end())?,
    }
    Ok(0)
}

/// A reader that has seen enough, such as `head`, is no error.
fn print(text: impl Display) -> io::Result<()> {
    match writeln!(io::stdout().lock(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

impl Check {
    fn run(self) -> Result<u8, Box<dyn Error>> {
        let judge = match &self.assignment {
            Some(link) => assignment::judge(self.puzzle, link)?,
            None if self.compare => Judge::new(self.puzzle).comparing(Assignment::default()),
            None => Judge::new(self.puzzle),
        };
        let is_alone = self.paths.len() <= 1;
        let documents =
            files::documents(is_alone, &mut |_| (), &mut |unpacker| paths::add_all(&self.paths, unpacker))?;
        if documents.is_empty() {
            return Err("There are no files there.".into());
        }
        let report = Question { judge, brought: Brought::Files(documents.into()) }.answer(&mut |_| ());
        print_lines(match self.format {
            Format::Text => report.lines(),
            Format::Csv => csv_lines(&report.csv()),
            Format::Json => json_lines(&Vec::from_iter(report.marks()))?,
        })?;
        Ok(report.exit_status())
    }
}

/// The byte order mark is for a spreadsheet that opens a download. It would trip a script.
fn csv_lines(csv: &str) -> Vec<String> {
    csv.trim_start_matches('\u{feff}').split('\n').map(str::to_owned).collect()
}

fn json_lines(value: &impl Serialize) -> serde_json::Result<Vec<String>> {
    Ok(serde_json::to_string_pretty(value)?.lines().map(str::to_owned).collect())
}

fn print_lines(lines: Vec<String>) -> io::Result<()> {
    print(lines.iter().map(|line| harmless(line)).collect::<Vec<_>>().join("\n"))
}

/// A file's name or a symbol must not be able to steer the terminal, or to turn the rest of a line backwards.
fn harmless(line: &str) -> String {
    let sets_direction = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    line.replace(|c: char| c.is_control() || sets_direction(c), "\u{fffd}")
}
