//! Opening files as a class hands them in: loose, or in zips within zips. Nothing is written or run.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Read, Seek};

use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use crate::core::read::MAX_BYTES;

/// The largest zip that is held in memory: one inside another, or one that the page opens.
pub const LARGEST_ZIP: usize = 200 << 20;
/// A class's zip holds the students' own, and one of those may hold another.
const DEEPEST: usize = 4;
/// What keeps a zip bomb short, skipped and refused files included.
pub const MOST_NAMES: usize = 200_000;
const MOST_UNPACKED: usize = 1 << 30;

/// Why one file has no content. It costs only its own row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Unopened {
    #[error(
        "It is over 10 MB, which is the limit. If a program printed it, that is a runaway: see where its loops end."
    )]
    TooLarge,
    #[error("This zip is over 200 MB, which is the limit. Unpack it, and open the folder.")]
    LargeZip,
    #[error("This zip is damaged, and could not be opened.")]
    DamagedZip,
    #[error("This zip has no files in it.")]
    EmptyZip,
    #[error("This zip is inside too many others, and was not opened.")]
    DeepZip,
    #[error("This zip has several files of one name, and only the last of them could be opened.")]
    Shadowed,
    #[error("It is a link or a device, and not a plain file.")]
    NotPlain,
    #[error("It could not be opened: {0}.")]
    Failed(String),
    #[error("{0}")]
    NotText(String),
}

impl From<io::Error> for Unopened {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

/// Why a whole input is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum TooMuch {
    #[error("There are more than 5,000 files to read, which is the limit. Open them a part at a time.")]
    Files,
    #[error("There are more than 200,000 files, which is the limit. Open them a part at a time.")]
    Names,
    #[error("The files to read come to more than 100 MB, which is the limit. Open them a part at a time.")]
    Bytes,
    #[error("These files have more boards than can be checked at once. Open them a part at a time.")]
    Boards,
}

/// A file that was come upon.
pub struct Unpacked<'a> {
    /// The path of a file in a zip goes on from the zip's own.
    pub path: &'a str,
    /// Whether the person named it, and not a folder or a zip that it is in.
    pub is_named: bool,
    /// There is none if it was not wanted.
    pub content: Option<Result<Vec<u8>, Unopened>>,
}

/// Goes through files and zips, and hands over one file at a time.
pub struct Unpacker<'a> {
    /// Whether to unpack a file, by its path within what the person named.
    wants: fn(&str) -> bool,
    take: &'a mut dyn FnMut(Unpacked) -> Result<(), TooMuch>,
    /// Whether there is just one path, which the paths of a zip's files then need not begin with.
    is_alone: bool,
    names: usize,
    bytes: usize,
}

/// Content that a zip can be read from.
pub trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

impl<'a> Unpacker<'a> {
    pub fn new(
        is_alone: bool,
        wants: fn(&str) -> bool,
        take: &'a mut dyn FnMut(Unpacked) -> Result<(), TooMuch>,
    ) -> Self {
        Self { wants, take, is_alone, names: 0, bytes: 0 }
    }

    /// `inside` is the end of the path, below the folder that the person named. It is empty if they named the file.
    pub fn add(
        &mut self,
        path: &str,
        inside: &str,
        content: Result<&mut dyn Seekable, Unopened>,
    ) -> Result<(), TooMuch> {
        let is_named = inside.is_empty();
        if !is_named && !is_wanted(inside, self.wants) {
            return self.hand_over(path, false, None);
        }
        let content = match content.map(|content| (is_zip(path) || begins_as_zip(path, content), content)) {
            Ok((true, zip)) if self.is_alone && is_named => return self.open_zip(path, "", zip, 0),
            Ok((true, zip)) => return self.open_zip(path, &format!("{path}/"), zip, 0),
            Ok((false, content)) => self.load(content, MAX_BYTES, Unopened::TooLarge)?,
            Err(why) => Err(why),
        };
        self.hand_over(path, is_named, Some(content))
    }

    fn open_zip(
        &mut self,
        path: &str,
        folder: &str,
        zip: &mut dyn Seekable,
        depth: usize,
    ) -> Result<(), TooMuch> {
        let Ok(mut zip) = ZipArchive::new(zip) else { return self.refuse(path, Unopened::DamagedZip) };
        let before = self.names;
        let name =
            |index| zip.name_for_index(index).and_then(Result::ok).unwrap_or_default().replace('\\', "/");
        let in_order: Vec<String> = (0..zip.len()).map(name).collect();
        let names: BTreeSet<&str> = in_order.iter().map(String::as_str).collect();
        for (index, name) in in_order.iter().map(String::as_str).enumerate() {
            let (path, is_zip) = (format!("{folder}{name}"), is_zip(name));
            // An empty folder is handed over, since it may be all that there is of a student.
            if name.ends_with('/') && names.range(name..).nth(1).is_some_and(|next| next.starts_with(name)) {
                continue;
            } else if !is_wanted(name, self.wants) {
                self.hand_over(&path, false, None)?;
                continue;
            }
            let (most, too_large) = limit(name);
            let content = match zip.by_index(index) {
                Ok(_) if is_zip && depth + 1 == DEEPEST => Err(Unopened::DeepZip),
                Ok(file) if file.is_symlink() => Err(Unopened::NotPlain),
                Ok(file) if file.size() > most as u64 => Err(too_large),
                Ok(mut file) => self.load(&mut file, most, too_large)?,
                Err(error) => Err(Unopened::Failed(error.to_string())),
            };
            match content {
                Ok(bytes) if is_zip => {
                    self.open_zip(&path, &format!("{path}/"), &mut Cursor::new(bytes), depth + 1)?;
                }
                content => self.hand_over(&path, false, Some(content))?,
            }
        }
        if zip.has_duplicate_names() {
            self.refuse(path, Unopened::Shadowed)?;
        }
        if self.names == before { self.refuse(path, Unopened::EmptyZip) } else { Ok(()) }
    }

    fn load(
        &mut self,
        content: &mut dyn Read,
        most: usize,
        too_large: Unopened,
    ) -> Result<Result<Vec<u8>, Unopened>, TooMuch> {
        let mut bytes = Vec::new();
        let read = content.take(most as u64 + 1).read_to_end(&mut bytes);
        self.bytes += bytes.len();
        match read {
            _ if self.bytes > MOST_UNPACKED => Err(TooMuch::Bytes),
            Ok(length) => Ok(if length > most { Err(too_large) } else { Ok(bytes) }),
            Err(error) => Ok(Err(error.into())),
        }
    }

    fn refuse(&mut self, path: &str, why: Unopened) -> Result<(), TooMuch> {
        self.hand_over(path, false, Some(Err(why)))
    }

    fn hand_over(
        &mut self,
        path: &str,
        is_named: bool,
        content: Option<Result<Vec<u8>, Unopened>>,
    ) -> Result<(), TooMuch> {
        self.names += 1;
        if self.names > MOST_NAMES {
            Err(TooMuch::Names)
        } else {
            (self.take)(Unpacked { path, is_named, content })
        }
    }
}

pub(super) fn is_wanted(inside: &str, wants: fn(&str) -> bool) -> bool {
    !is_litter(inside) && !inside.ends_with('/') && (is_zip(inside) || wants(inside))
}

/// The most bytes of a file that are held in memory, and the refusal past them.
pub(super) fn limit(path: &str) -> (usize, Unopened) {
    if is_zip(path) { (LARGEST_ZIP, Unopened::LargeZip) } else { (MAX_BYTES, Unopened::TooLarge) }
}

/// The last part of a path.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// In lower case.
pub fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase()
}

pub fn is_zip(path: &str) -> bool {
    extension(path) == "zip"
}

/// What systems and tools leave behind, such as `.git` and `.DS_Store`.
pub fn is_litter(path: &str) -> bool {
    path.split(['/', '\\'])
        .any(|part| part == "__MACOSX" || part.starts_with('.') && !matches!(part, "." | ".."))
}

/// A zip that comes through a pipe has no name to say so.
fn begins_as_zip(path: &str, content: &mut dyn Seekable) -> bool {
    let mut start = [0; 4];
    let is_unnamed = extension(path).is_empty();
    let is_zip = is_unnamed && content.read_exact(&mut start).is_ok() && start == *b"PK\x03\x04";
    content.rewind().is_ok() && is_zip
}
