//! The files under the paths that a person names.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use quadrille::core::check::archive::{LARGEST_ZIP, TooMuch, Unopened, Unpacker};
use walkdir::WalkDir;

/// With no path, or with `-`, standard input is read.
pub fn add_all(paths: &[PathBuf], unpacker: &mut Unpacker) -> Result<(), TooMuch> {
    if paths.is_empty() {
        return add_stream("", Ok(io::stdin()), unpacker);
    }
    paths.iter().try_for_each(|path| match path.to_str() {
        Some("-") => add_stream("-", Ok(io::stdin()), unpacker),
        _ if path.is_dir() || path.is_file() => add_under(path, unpacker),
        _ => add_stream(&path.to_string_lossy(), File::open(path), unpacker),
    })
}

/// A pipe cannot seek, as a zip must.
fn add_stream(name: &str, stream: io::Result<impl Read>, unpacker: &mut Unpacker) -> Result<(), TooMuch> {
    let mut bytes = Vec::new();
    match stream.and_then(|stream| stream.take(LARGEST_ZIP as u64).read_to_end(&mut bytes)) {
        Ok(_) => unpacker.add(name, "", Ok(&mut Cursor::new(bytes))),
        Err(error) => unpacker.add(name, "", Err(error.into())),
    }
}

/// Inside a folder, only plain files are opened: a link could lead anywhere, and a pipe never ends.
fn add_under(root: &Path, unpacker: &mut Unpacker) -> Result<(), TooMuch> {
    for entry in WalkDir::new(root).sort_by_file_name() {
        let (path, mut file) = match entry {
            // An empty folder may be all that there is of a student.
            Ok(entry) if entry.depth() > 0 && entry.file_type().is_dir() && is_empty(entry.path()) => {
                (entry.path().join(""), Err(Unopened::NotPlain))
            }
            Ok(entry) if entry.file_type().is_dir() || entry.depth() == 0 && root.is_dir() => continue,
            Ok(entry) if entry.depth() > 0 && !entry.file_type().is_file() => {
                (entry.into_path(), Err(Unopened::NotPlain))
            }
            Ok(entry) => (entry.path().to_owned(), File::open(entry.path()).map_err(Unopened::from)),
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                (path, Err(error.into_io_error().map_or(Unopened::NotPlain, Unopened::from)))
            }
        };
        let path = path.to_string_lossy();
        let inside =
            path.strip_prefix(&*root.to_string_lossy()).unwrap_or(&path).trim_start_matches(['/', '\\']);
        let content = file.as_mut().map(|file| file as _).map_err(|why| why.clone());
        unpacker.add(&path, inside, content)?;
    }
    Ok(())
}

fn is_empty(folder: &Path) -> bool {
    folder.read_dir().is_ok_and(|mut entries| entries.next().is_none())
}
