//! The commands that run students' programs: `test` for one, and `mark` for a class.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{fs, slice};

use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use quadrille::core::check::class::{Folder, Gradebook, Roster};
use quadrille::core::check::grade::{self, Status};
use quadrille::core::read::decode;
use quadrille::present::check::assignment;
use quadrille::present::class::{self, Class, Marksheet, StudentRow};
use quadrille::run::{Marker, Spool, each_student};
use quadrille::{Judge, Puzzle};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use crate::{COULD_NOT_TRY, csv_lines, harmless, json_lines, paths, print_lines, puzzle_parser};

pub const TEST_STATUS: &str =
    "Exit status: 0 if every part passes; 1 if one does not; 2 if it could not try.";
pub const MARK_STATUS: &str =
    "Exit status: 0 if every student passes; 1 if one does not; 2 if it could not try.";

/// What is asked for, and where it is run.
#[derive(Args)]
struct Setup {
    /// Which assignment
    #[arg(value_parser = puzzle_parser(&grade::COURSEWORK))]
    puzzle: Puzzle,
    /// The Check link that says what was asked for, in quotes
    #[arg(long, value_name = "LINK")]
    assignment: Option<String>,
    /// Run with no sandbox: for your own code, or inside an autograder's container
    #[arg(long)]
    trust: bool,
}

#[derive(Args)]
pub struct TestArgs {
    #[command(flatten)]
    setup: Setup,
    /// What to print
    #[arg(long, value_enum, default_value = "text")]
    format: TestFormat,
    /// The source: a file, a folder or a zip
    #[arg(default_value = ".")]
    path: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum TestFormat {
    /// Each part, with its points
    Text,
    /// The same, as an object
    Json,
    /// The same, as results.json
    Gradescope,
}

#[derive(Args)]
pub struct MarkArgs {
    #[command(flatten)]
    setup: Setup,
    /// Run nothing, and mark the outputs that were handed in
    #[arg(long, conflicts_with = "trust")]
    no_run: bool,
    /// Print this CSV from the course system, with the grades filled in
    #[arg(long, value_name = "FILE", conflicts_with = "format")]
    gradebook: Option<PathBuf>,
    /// Part of the heading of the gradebook's column, if it has several
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// What to print
    #[arg(long, value_enum, default_value = "csv")]
    format: MarkFormat,
    /// The course system's zip, or a folder with a folder for each student
    path: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum MarkFormat {
    /// A row for each student
    Csv,
    /// The same, as a list of objects
    Json,
}

impl Setup {
    fn judge(&self) -> Result<Judge, String> {
        let of_link = |link: &String| assignment::judge(self.puzzle, link);
        self.assignment.as_ref().map_or(Ok(Judge::of_course(self.puzzle)), of_link)
    }

    /// What the assignment's link has before its `#`.
    fn site(&self) -> Option<&str> {
        let (site, _) = self.assignment.as_ref()?.trim().split_once('#')?;
        Some(site).filter(|site| !site.is_empty())
    }

    /// A signal ends the runs, and not the command, which then has time to clear up after them.
    fn marker(&self, judge: &Judge) -> io::Result<Marker> {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            signal_hook::flag::register(signal, is_interrupted.clone())?;
        }
        Ok(Marker::new(judge.clone(), self.trust, is_interrupted))
    }
}

fn spool(path: &PathBuf, marker: &Marker) -> Result<Spool, Box<dyn Error>> {
    let spool = Spool::new(path, &mut |unpacker| paths::add_all(slice::from_ref(path), unpacker))?;
    marker.go_on()?;
    spool.refusal().map_or(Ok(spool), |why| Err(why.into()))
}

impl TestArgs {
    pub fn run(self) -> Result<u8, Box<dyn Error>> {
        let (judge, site) = (self.setup.judge()?, self.setup.site());
        let marker = self.setup.marker(&judge)?;
        let spool = spool(&self.path, &marker)?;
        let work = spool.open(&Folder::of_all(&spool.paths()));
        let marksheet = Marksheet::new(&judge, &marker.grade(&work)?);
        print_lines(match self.format {
            TestFormat::Text if marksheet.status == Status::Review => return Err(marksheet.comment.into()),
            TestFormat::Text => marksheet.lines(site),
            TestFormat::Json => json_lines(&marksheet.json(site))?,
            TestFormat::Gradescope => json_lines(&marksheet.gradescope(site))?,
        })?;
        Ok(match marksheet.status {
            Status::Pass => 0,
            Status::Fail => 1,
            Status::Review => COULD_NOT_TRY,
        })
    }
}

impl MarkArgs {
    pub fn run(self) -> Result<u8, Box<dyn Error>> {
        let judge = self.setup.judge()?;
        // A wrong file is refused before the long part.
        let gradebook = self.gradebook.as_deref().map(|path| self.open_gradebook(path)).transpose()?;
        let marker = self.setup.marker(&judge)?;
        let spool = spool(&self.path, &marker)?;
        let paths = spool.paths();
        let roster = Roster::new(&paths);
        if roster.folders.is_empty() {
            return Err("There are no students’ files there.".into());
        }

        let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} students, {eta} to go")?;
        let bar = ProgressBar::new(roster.folders.len() as u64).with_style(style);
        bar.tick();
        let rows = each_student(&roster.folders, |folder| {
            marker.go_on()?;
            let work = spool.open(folder);
            let grade = if self.no_run { grade::of_outputs(&judge, &work) } else { marker.grade(&work)? };
            bar.inc(1);
            Ok(StudentRow::new(&judge, &work, &grade))
        });
        bar.finish_and_clear();
        let class = Class { rows: rows? };

        let mut summary = class.summary();
        summary.extend(class::nobodys(roster.others.iter().map(|&index| paths[index])));
        match (gradebook, self.format) {
            (Some(gradebook), _) => {
                let filled = gradebook.fill(&class.rows.iter().map(StudentRow::posting).collect::<Vec<_>>());
                io::stdout().write_all(filled.text.as_bytes())?;
                summary.extend(class::filled(&filled));
            }
            (None, MarkFormat::Csv) => print_lines(csv_lines(&class.csv()))?,
            (None, MarkFormat::Json) => print_lines(json_lines(&class.json())?)?,
        }
        summary.iter().try_for_each(|line| writeln!(io::stderr(), "{}", harmless(line)))?;
        Ok(class.rows.iter().any(StudentRow::needs_attention).into())
    }

    /// A byte order mark is kept, since Excel and some course systems go by it.
    fn open_gradebook(&self, path: &Path) -> Result<Gradebook, String> {
        let open = || -> Result<Gradebook, Box<dyn Error>> {
            let bytes = fs::read(path)?;
            let text = decode(&bytes)?;
            let mark = if text.as_bytes() == bytes { "" } else { "\u{feff}" };
            Ok(Gradebook::new(&format!("{mark}{text}"), self.column.as_deref())?)
        };
        open().map_err(|why| format!("{}: {why}", path.display()))
    }
}
