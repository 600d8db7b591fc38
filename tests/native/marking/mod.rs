//! `quadrille test` and `quadrille mark`, on real programs and on classes as course systems lay them out.

mod gradebooks;
#[cfg(target_os = "linux")]
mod guards;
mod programs;
mod systems;

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

const RIGHT: &str = "8 1 6\n3 5 7\n4 9 2\nSum = 15\n";
const WRONG: &str = "8 1 6\n3 5 7\n4 9 3\nSum = 15\n";

struct Ended {
    status: i32,
    output: String,
    errors: String,
}

impl Ended {
    fn json(&self) -> Value {
        serde_json::from_str(&self.output).unwrap_or_else(|_| panic!("{}{}", self.output, self.errors))
    }

    /// These keys of each student's row, with `|` between.
    fn rows(&self, keys: &[&str]) -> Vec<String> {
        let text = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
        let row = |row: &Value| keys.iter().map(|&key| text(&row[key])).collect::<Vec<_>>().join("|");
        self.json().as_array().unwrap().iter().map(row).collect()
    }
}

fn command(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
    let needs_trust =
        cfg!(not(target_os = "linux")) && !args.contains(&"--no-run") && !args.contains(&"--trust");
    command.current_dir(folder).args(args).args(needs_trust.then_some("--trust"));
    command
}

fn finish(command: &mut Command) -> Ended {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ended { status: output.status.code().unwrap(), output: text(output.stdout), errors: text(output.stderr) }
}

fn run_in(folder: &TempDir, args: &[&str]) -> Ended {
    finish(&mut command(folder.path(), args))
}

fn run_on_data(args: &[&str]) -> Ended {
    finish(&mut command(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data"), args))
}

/// A path that ends in `/` is an empty folder.
fn folder_of(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = TempDir::with_prefix("class-").unwrap();
    for (name, content) in files {
        fs::create_dir_all(folder.path().join(&name[..name.rfind('/').unwrap_or(0)])).unwrap();
        if !name.ends_with('/') {
            fs::write(folder.path().join(name), content).unwrap();
        }
    }
    folder
}

fn zip_of(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
