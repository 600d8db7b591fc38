//! A class's files, kept on disk so that memory holds only the students who are being marked.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::{RunError, private_folder};
use crate::core::check::archive::{TooMuch, Unopened, Unpacked, Unpacker};
use crate::core::check::class::{Folder, Work};
use crate::core::check::files::{self, Body};
use crate::core::check::grade;

/// Each file is stored under its number, so no name in a zip is ever a path.
pub struct Spool {
    folder: TempDir,
    /// Each path, and whether its content is stored, if it was wanted.
    files: Vec<(String, Option<Result<(), Unopened>>)>,
}

impl Spool {
    /// The files that `add` gives the unpacker, by their paths below `root`, whose own name says nothing of them.
    pub fn new(
        root: &Path,
        add: &mut dyn FnMut(&mut Unpacker) -> Result<(), TooMuch>,
    ) -> Result<Self, RunError> {
        let folder = private_folder()?;
        let root = if root.is_dir() { root } else { root.parent().unwrap_or(root) }.join("");
        let (root, mut files) = (root.to_string_lossy().into_owned(), Vec::new());
        let mut take = |Unpacked { path, content, .. }: Unpacked| {
            let store = |bytes: Vec<u8>| Ok(fs::write(folder.path().join(files.len().to_string()), bytes)?);
            let stored = content.map(|content| content.and_then(store));
            let inside = path.strip_prefix(&root).unwrap_or(path);
            files.push((inside.to_owned(), stored));
            Ok(())
        };
        let wants = |path: &str| grade::is_source(path) || files::is_wanted(path);
        add(&mut Unpacker::new(true, wants, &mut take)).map_err(|why| RunError::System(why.to_string()))?;
        Ok(Self { folder, files })
    }

    pub fn paths(&self) -> Vec<&str> {
        self.files.iter().map(|(path, _)| path.as_str()).collect()
    }

    /// Why the one thing that was named could not be opened.
    pub fn refusal(&self) -> Option<String> {
        match &self.files[..] {
            [(path, Some(Err(why)))] => Some(format!("{path}: {why}")),
            _ => None,
        }
    }

    pub fn open(&self, folder: &Folder) -> Work {
        Work::new(folder, &mut |index| {
            let (path, stored) = self.files[index].clone();
            let content = stored.map(|stored| {
                stored.and_then(|()| Ok(fs::read(self.folder.path().join(index.to_string()))?))
            });
            Body::of(Unpacked { path: &path, is_named: false, content })
        })
    }
}
