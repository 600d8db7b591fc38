//! Reading what people bring.

use std::io::Cursor;

use serde::{Deserialize, Serialize};

use super::{Job, Reporter};
use crate::core::check::archive::{Seekable, TooMuch, Unopened, Unpacker};
use crate::core::check::files::{self, Document};
use crate::present::check::{Question, Report};

/// Turn files into texts. Each has its path, which has a folder only if a folder was chosen.
#[derive(Serialize, Deserialize)]
pub struct Unpack(pub Vec<(String, Result<Bytes, Unopened>)>);

/// A file's content, which travels in one copy and not byte by byte.
#[derive(Serialize, Deserialize)]
pub struct Bytes(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Job for Unpack {
    /// How many files are open.
    type Progress = usize;
    type Answer = Result<Vec<Document>, TooMuch>;

    fn run(mut self, reporter: &mut Reporter<usize>) -> Self::Answer {
        let is_alone = self.0.len() == 1;
        let mut add = |unpacker: &mut Unpacker| {
            self.0.drain(..).try_for_each(|(path, bytes)| {
                let mut content = bytes.map(|bytes| Cursor::new(bytes.0));
                let content =
                    content.as_mut().map(|content| content as &mut dyn Seekable).map_err(|why| why.clone());
                unpacker.add(&path, inside(&path), content)
            })
        };
        files::documents(is_alone, &mut |opened| reporter.now_and_then(|| opened), &mut add)
    }
}

impl Unpack {
    /// Whether a file's bytes are needed, or why they will not be read.
    pub fn wants(path: &str, size: usize) -> Result<bool, Unopened> {
        files::wants(path, inside(path), size)
    }
}

/// The end of a path, below the folder that was chosen.
fn inside(path: &str) -> &str {
    path.split_once('/').map_or("", |(_, inside)| inside)
}

impl Job for Question {
    /// The percentage that is done.
    type Progress = usize;
    type Answer = Report;

    fn run(self, reporter: &mut Reporter<usize>) -> Report {
        self.answer(&mut |percent| reporter.now_and_then(|| percent))
    }
}
