//! Which of many files are programs' outputs, and their texts.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::archive::{self, TooMuch, Unopened, Unpacked, Unpacker};
use super::{class, said};
use crate::core::read::decode;

/// The limits count only the files that are read.
const MOST_FILES: usize = 5000;
const MOST_BYTES: usize = 100 << 20;

const NOT_OUTPUT: &str = "java class jar py pyc ipynb c h cc cpp hpp cs js ts rs go kt rb r m o obj exe dll so sh bat html htm \
    css xml mf iml ctxt bluej properties prefs gradle toml lock yml yaml ini db pdf doc docx odt pages rtf ppt pptx \
    png jpg jpeg gif heic webp bmp tif tiff svg mp4 mov m4v mkv avi webm wmv mp3 m4a wav";

/// One file, by its whole path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    pub path: String,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Body {
    Text(Arc<str>),
    /// A course system's page round what a student typed, which only their own row reads.
    Typed(Arc<str>),
    /// It is source code, a document or a system's litter.
    Skipped,
    /// It repeats itself without end, and is not kept.
    Runaway,
    Unopened(Unopened),
}

impl Body {
    pub fn of(Unpacked { path, is_named, content }: Unpacked) -> Self {
        match content {
            None => Self::Skipped,
            Some(Err(why)) => Self::Unopened(why),
            Some(Ok(bytes)) if said::is_runaway(&bytes) => Self::Runaway,
            Some(Ok(bytes)) => match decode(&bytes) {
                Ok(text) if !is_named && class::is_typed(path) => Self::Typed(text.into()),
                Ok(text) => Self::Text(text.into()),
                Err(refusal) => Self::Unopened(Unopened::NotText(refusal.to_string())),
            },
        }
    }
}

/// The documents in whatever `add` gives the unpacker. `progress` hears how many there are so far.
pub fn documents(
    is_alone: bool,
    progress: &mut dyn FnMut(usize),
    add: &mut dyn FnMut(&mut Unpacker) -> Result<(), TooMuch>,
) -> Result<Vec<Document>, TooMuch> {
    let (mut documents, mut files, mut bytes) = (Vec::new(), 0, 0);
    let mut take = |found: Unpacked| {
        let (path, body) = (found.path.to_owned(), Body::of(found));
        if let Body::Text(text) | Body::Typed(text) = &body {
            (files, bytes) = (files + 1, bytes + text.len());
        }
        documents.push(Document { path, body });
        progress(documents.len());
        if files > MOST_FILES {
            Err(TooMuch::Files)
        } else if bytes > MOST_BYTES {
            Err(TooMuch::Bytes)
        } else {
            Ok(())
        }
    };
    add(&mut Unpacker::new(is_alone, is_wanted, &mut take))?;
    Ok(documents)
}

/// Whether [`documents`] needs the content of a file of this size, or why it would be refused.
pub fn wants(path: &str, inside: &str, size: usize) -> Result<bool, Unopened> {
    let (most, too_large) = archive::limit(path);
    match inside.is_empty() || archive::is_wanted(inside, is_wanted) {
        true if size > most => Err(too_large),
        wants => Ok(wants),
    }
}

/// Whether a file's own name allows that a program printed it.
pub fn is_named_as_output(path: &str) -> bool {
    let (name, extension) = (archive::file_name(path).to_ascii_lowercase(), archive::extension(path));
    let is_about_the_work = |word: &str| ["readme", "makefile", "license"].contains(&word);
    !(archive::is_litter(&name)
        || name.split(|c: char| !c.is_alphabetic()).any(is_about_the_work)
        || NOT_OUTPUT.split_whitespace().any(|other| other == extension))
}

/// Whether a file may have an output in it.
pub fn is_wanted(path: &str) -> bool {
    is_named_as_output(path) || class::is_typed(path)
}
