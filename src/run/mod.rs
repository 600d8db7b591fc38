//! Building and running a student's program, for the command. What to type, and what it earns, is `core`'s to say.

mod c;
mod class;
mod dialogue;
mod java;
mod marker;
mod project;
mod python;
mod sandbox;
mod spool;
mod tools;

use std::fs::Permissions;
use std::io;
use std::os::unix::fs::PermissionsExt;

pub use class::each_student;
pub use marker::Marker;
pub use spool::Spool;

/// Why nothing can be marked. It is never a student's fault.
#[derive(Clone, Debug, thiserror::Error)]
pub enum RunError {
    #[error("{0} is needed to run this, and was not found. {1}")]
    Missing(&'static str, &'static str),
    #[error(
        "Students’ code runs only in a sandbox, and {0}. On Linux or WSL, install bubblewrap: sudo apt install \
         bubblewrap. For your own code, or inside an autograder’s container, pass --trust."
    )]
    NoSandbox(String),
    #[error("{0} is installed, but does not work in the sandbox: {1}")]
    Broken(&'static str, String),
    #[error("Stopped, with nothing marked.")]
    Interrupted,
    #[error("{0}")]
    System(String),
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::System(error.to_string())
    }
}

/// A temporary folder that no other user can enter, since students' files go in it.
fn private_folder() -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new().permissions(Permissions::from_mode(0o700)).tempdir()
}
