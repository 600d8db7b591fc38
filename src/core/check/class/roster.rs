//! Sorting a class's paths into students. Every path is someone's, or is the course system's own.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::systems::{Label, System};
use crate::core::check::archive::{extension, file_name, is_litter, is_zip};

/// Someone who handed something in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    /// As the course system wrote it, or else the name of their folder.
    pub name: String,
    /// The course system's, if there is one.
    pub id: String,
    pub system: Option<System>,
}

/// One student's last attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder {
    pub student: Student,
    /// Each file's index among the class's paths.
    pub(super) files: Vec<(usize, Label)>,
    pub attempts: usize,
    /// Whether it is known which attempt was the last.
    pub is_dated: bool,
}

/// The students of a class, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    pub folders: Vec<Folder>,
    /// The indexes of the paths that are no student's, such as D2L's `index.html`.
    pub others: Vec<usize>,
    /// Whether the names are a course system's, or there are several folders. Loose files may be one person's.
    pub is_class: bool,
}

impl Roster {
    /// A path that ends in `/` is a folder, which may be all that there is of a student.
    pub fn new(paths: &[&str]) -> Self {
        let paths: Vec<String> = paths.iter().map(|path| path.replace('\\', "/")).collect();
        let root = common_root(&paths);
        let system = System::ALL.into_iter().find(|&system| is_from(system, &paths, root));
        let (mut students, mut others) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for (index, path) in paths.iter().enumerate().filter(|(_, path)| !path.contains("__MACOSX/")) {
            let labelled = system.and_then(|system| system.label(path));
            let own = path.get(root..).unwrap_or_default();
            let (system, label) = (system.filter(|_| labelled.is_some()), labelled.or_else(|| plain(own)));
            match label {
                Some(label) => {
                    let key = (label.student.clone(), label.id.clone(), system.is_some());
                    students.entry(key).or_default().push((index, label));
                }
                None => others.extend((!own.is_empty() && !is_litter(own)).then_some(index)),
            }
        }
        let folder = |((name, id, is_labelled), files)| {
            Folder::new(Student { name, id, system: system.filter(|_| is_labelled) }, files)
        };
        let mut folders: Vec<Folder> = students.into_iter().map(folder).collect();
        take_off_title(&mut folders);
        let is_in_folder =
            |path: &String| path.get(root..).is_some_and(|own| own.contains('/') && !is_litter(own));
        let is_class = system.is_some() || folders.len() > 1 && paths.iter().any(is_in_folder);
        Self { folders, others, is_class }
    }
}

impl Folder {
    fn new(student: Student, mut files: Vec<(usize, Label)>) -> Self {
        let attempts = files.iter().map(|(_, label)| &label.attempt).collect::<BTreeSet<_>>().len();
        let is_dated = attempts == 1 || files.iter().all(|(_, label)| label.time.is_some());
        let last = files.iter().map(|(_, label)| label.time).max().flatten();
        files.retain(|(_, label)| label.time == last && !label.file.is_empty() && !label.file.ends_with('/'));
        Self { student, files, attempts, is_dated }
    }

    /// All of these paths, as one person's.
    pub fn of_all(paths: &[&str]) -> Self {
        let label = |path: &&str| {
            let labelled = System::ALL.into_iter().find_map(|system| system.label(path));
            let file = labelled.map_or_else(|| (*path).to_owned(), |label| label.file);
            Label { file, ..Label::default() }
        };
        Self::new(Student::default(), paths.iter().map(label).enumerate().collect())
    }
}

/// The length of the folders that every path is in, short of the students' own.
fn common_root(paths: &[String]) -> usize {
    let files: Vec<&String> = paths.iter().filter(|path| !path.ends_with('/') && !is_litter(path)).collect();
    let Some(first) = files.first() else { return 0 };
    let is_root = |&end: &usize| {
        let root = &first[..end];
        let is_in_line =
            |path: &String| path.starts_with(root) || root.starts_with(path.as_str()) || is_litter(path);
        let is_project = files.iter().any(|path| path.get(end..).is_some_and(|own| own.starts_with("src/")));
        paths.iter().all(is_in_line) && !is_project && files.iter().any(|path| path[end..].contains('/'))
    };
    first.match_indices('/').map(|(at, _)| at + 1).take_while(is_root).last().unwrap_or(0)
}

/// Whether most of what is at the top is named as this system names things.
fn is_from(system: System, paths: &[String], root: usize) -> bool {
    let files = paths.iter().filter(|path| !path.ends_with('/') && !is_litter(path));
    let (mut labelled, mut others) = (BTreeSet::new(), BTreeSet::new());
    for path in files {
        match system.label(path) {
            Some(label) => labelled.insert((label.student, label.id)),
            None => plain(&path[root..]).is_some_and(|label| others.insert(label.student)),
        };
    }
    // Canvas makes no folders, and `cs_101_2025_ann` could be any instructor's name for one.
    let is_named = |path: &String| {
        path.split_inclusive('/').any(|part| {
            (!part.ends_with('/') || is_zip(part.trim_end_matches('/'))) && system.label(part).is_some()
        })
    };
    labelled.len() > others.len() && (system != System::Canvas || paths.iter().any(is_named))
}

/// A folder, a zip or a loose file is named for its student.
fn plain(path: &str) -> Option<Label> {
    let (top, file) = path.split_once('/').unwrap_or((path, path));
    let is_file = !path.contains('/') || is_zip(top);
    let student = if is_file { top.rsplit_once('.').map_or(top, |(stem, _)| stem) } else { top };
    let is_about_the_class = ["index", "readme"].contains(&student.to_lowercase().as_str())
        || ["csv", "xls", "xlsx"].contains(&extension(file_name(top)).as_str());
    let is_students = !(top.is_empty() || is_litter(top) || is_file && is_about_the_class);
    is_students.then(|| Label { student: student.to_owned(), file: file.to_owned(), ..Label::default() })
}

/// Blackboard puts the assignment's title before each username. A receipt, where there is one, has the last word.
fn take_off_title(folders: &mut [Folder]) {
    let is_titled = |folder: &Folder| folder.student.system == Some(System::Blackboard);
    let names: Vec<String> =
        folders.iter().filter(|folder| is_titled(folder)).map(|folder| folder.student.name.clone()).collect();
    let Some(first) = names.first() else { return };
    let is_shared = |&end: &usize| names.iter().all(|name| name.starts_with(&first[..end]));
    let title = first.match_indices('_').map(|(at, _)| at + 1).rfind(is_shared).unwrap_or(0);
    for Folder { student, .. } in folders.iter_mut().filter(|folder| is_titled(folder)) {
        student.id = student.name.split_off(title);
        student.name.clone_from(&student.id);
    }
}
