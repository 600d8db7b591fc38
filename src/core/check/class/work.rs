//! What one student handed in, opened.

use super::systems::Origin;
use super::{Folder, Student, typed};
use crate::core::check::archive::is_litter;
use crate::core::check::files::Body;

/// One file, under the name that the student gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Handed {
    pub name: String,
    pub body: Body,
    /// Whether it was typed into a box, which does not keep spaces faithfully.
    pub is_typed: bool,
}

/// One student's last attempt.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    pub student: Student,
    pub files: Vec<Handed>,
    pub attempts: usize,
    /// Whether it is known which attempt was the last.
    pub is_dated: bool,
}

impl Work {
    /// `open` gives the body of the file that has this index among the class's paths.
    pub fn new(folder: &Folder, open: &mut dyn FnMut(usize) -> Body) -> Self {
        let mut student = folder.student.clone();
        let mut files = Vec::new();
        for (index, label) in folder.files.iter().filter(|(_, label)| !is_litter(&label.file)) {
            let text = match (open(*index), label.origin) {
                (Body::Typed(receipt), Origin::Receipt) => {
                    if let Some((name, username)) = typed::signatory(&receipt) {
                        (student.name, student.id) = (name.to_owned(), username.to_owned());
                    }
                    // With nothing typed, it has a sentence to say so.
                    Some(typed::from_receipt(&receipt)).filter(|text| text.trim().lines().count() > 1)
                }
                (Body::Typed(html), _) => {
                    Some(typed::from_html(&html)).filter(|text| !text.trim().is_empty())
                }
                (body, _) => {
                    files.push(Handed { name: label.file.clone(), body, is_typed: false });
                    None
                }
            };
            files.extend(text.map(|text| Handed {
                name: String::new(),
                body: Body::Text(text.into()),
                is_typed: true,
            }));
        }
        Self { student, files, attempts: folder.attempts, is_dated: folder.is_dated }
    }
}

impl Handed {
    pub fn text(&self) -> Option<&str> {
        if let Body::Text(text) = &self.body { Some(text) } else { None }
    }
}
