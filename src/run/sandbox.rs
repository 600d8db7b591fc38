//! Where a student's code is built and run: in bubblewrap, unless it is trusted.

use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

use walkdir::WalkDir;

use super::RunError;
use super::dialogue::{FILE_MARK, converse};
use crate::core::check::grade::{Dialogue, Exam, Stop};

/// What is seen of the system, and of wherever a compiler is installed. No one keeps their own files in these.
const PROGRAM_FOLDERS: [&str; 9] =
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
const SYSTEM_FILES: [&str; 4] =
    ["/etc/alternatives", "/etc/ld.so.cache", "/etc/crypto-policies", "/usr/share/java"];
const MOST_MEMORY: u64 = 1 << 30;
/// Threads count too, and Java has about twenty.
const MOST_PROCESSES: u64 = 64;
const MOST_DISK: u64 = 32 << 20;
/// Ids that no account is likely to have. Each run takes another, since processes are counted by user.
const SPARE_USERS: std::ops::Range<u32> = 61_184..65_519;
/// Runs a command in a copy of a folder, and then prints the file named `$0`, which is lost with the sandbox.
const IN_A_COPY: &str = r#"mark=$1; cp -R "$2/." . || exit; shift 2; "$@"; status=$?
[ -n "$0" ] || exit $status
file=$(find . -type f -name "$0" | head -n 1); [ -n "$file" ] && printf %s "$mark" && cat "$file"; exit $status"#;

/// A command, and what it may use.
pub struct Launch<'a> {
    pub arguments: Vec<OsString>,
    /// Where the compiler or interpreter is installed.
    pub homes: &'a [PathBuf],
    /// The student's own, and all that is seen of anyone's files.
    pub folder: &'a Path,
    pub patience: Duration,
}

pub struct Sandbox {
    /// There is none for code that is trusted.
    bubblewrap: Option<PathBuf>,
    runs: AtomicU32,
    is_interrupted: Arc<AtomicBool>,
}

impl Sandbox {
    /// It is tried once, so that a sandbox that does not work is never taken for a program that does not.
    pub fn new(is_trusted: bool, is_interrupted: Arc<AtomicBool>) -> Result<Self, RunError> {
        let missing = |_| RunError::NoSandbox("there is none here".to_owned());
        let bubblewrap = (!is_trusted).then(|| which::which("bwrap").map_err(missing)).transpose()?;
        let sandbox = Self { bubblewrap, runs: AtomicU32::new(process::id()), is_interrupted };
        let folder = tempfile::tempdir()?;
        let launch = Launch {
            arguments: vec!["true".into()],
            homes: &[],
            folder: folder.path(),
            patience: Duration::from_secs(30),
        };
        match sandbox.run(&launch, &Exam::default())? {
            Dialogue { stop: Stop::Finished, .. } => Ok(sandbox),
            Dialogue { errors, .. } => {
                Err(RunError::NoSandbox(format!("it does not start here ({})", errors.trim())))
            }
        }
    }

    /// Runs a compiler in the student's folder, which it may write to.
    pub fn build(&self, launch: &Launch) -> Result<Dialogue, RunError> {
        converse(self.command(launch, launch.folder, true)?, &[], launch.patience, &self.is_interrupted)
    }

    /// Runs a program in a new copy of its folder, so that no run finds what another wrote.
    pub fn run(&self, launch: &Launch, exam: &Exam) -> Result<Dialogue, RunError> {
        let empty = tempfile::tempdir()?;
        let shell = ["/bin/sh", "-c", IN_A_COPY, exam.file.as_deref().unwrap_or_default(), FILE_MARK];
        let arguments = shell
            .into_iter()
            .map(OsString::from)
            .chain([launch.folder.into()])
            .chain(launch.arguments.clone())
            .collect();
        let command = self.command(&Launch { arguments, ..*launch }, empty.path(), false)?;
        converse(command, &exam.answers, launch.patience, &self.is_interrupted)
    }

    fn command(&self, launch: &Launch, directory: &Path, may_write: bool) -> Result<Command, RunError> {
        let Some(bubblewrap) = &self.bubblewrap else {
            let mut command = Command::new(&launch.arguments[0]);
            command.args(&launch.arguments[1..]).current_dir(directory).env("LC_ALL", "C.UTF-8");
            return Ok(command);
        };
        let mut command = Command::new(bubblewrap);
        command.env_clear().envs([("PATH", "/usr/bin:/bin"), ("LC_ALL", "C.UTF-8"), ("HOME", "/tmp")]);
        command.args([
            "--die-with-parent",
            "--new-session",
            "--unshare-pid",
            "--unshare-net",
            "--unshare-ipc",
            "--unshare-uts",
        ]);
        command.args(["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"]);
        command.args(["--perms", "1777", "--size", &MOST_DISK.to_string(), "--tmpfs", "/tmp"]);
        for path in visible(launch.homes) {
            mount(&mut command, "--ro-bind", &path);
        }
        mount(&mut command, if may_write { "--bind" } else { "--ro-bind" }, launch.folder);
        command.args(["--remount-ro", "/", "--chdir"]).arg(if may_write {
            directory
        } else {
            Path::new("/tmp")
        });
        if rustix::process::geteuid().is_root() {
            // No limit on processes holds for root. The folder is inside one that only root can enter.
            for entry in
                WalkDir::new(launch.folder).into_iter().flatten().filter(|entry| !entry.path_is_symlink())
            {
                fs::set_permissions(entry.path(), fs::Permissions::from_mode(0o777))?;
            }
            let user =
                SPARE_USERS.start + self.runs.fetch_add(1, Ordering::Relaxed) % SPARE_USERS.len() as u32;
            command.args([
                "setpriv",
                "--clear-groups",
                &format!("--reuid={user}"),
                &format!("--regid={user}"),
            ]);
        } else {
            command.arg("--unshare-user");
        }
        let limits = [("data", MOST_MEMORY), ("nproc", MOST_PROCESSES), ("fsize", MOST_DISK), ("core", 0)];
        command
            .arg("prlimit")
            .args(limits.map(|(name, most)| format!("--{name}={most}")))
            .args(&launch.arguments);
        Ok(command)
    }
}

/// The folders on the way to it are made first, since bubblewrap would close them to everyone but root.
fn mount(command: &mut Command, how: &str, path: &Path) {
    for parent in path.ancestors().skip(1).collect::<Vec<_>>().into_iter().rev().skip(1) {
        command.arg("--dir").arg(parent);
    }
    command.arg(how).args([path, path]);
}

fn visible(homes: &[PathBuf]) -> Vec<PathBuf> {
    let homes = [Path::new("/"), Path::new("/usr")].into_iter().chain(homes.iter().map(PathBuf::as_path));
    // Java keeps its settings under /etc, and conda's compilers keep a system of their own.
    let is_needed = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        PROGRAM_FOLDERS.contains(&&*name) || name.ends_with("-linux-gnu")
    };
    let inside =
        |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let java = inside(Path::new("/etc")).filter(|path| path.to_string_lossy().starts_with("/etc/java"));
    let mut paths: Vec<PathBuf> = Vec::new();
    for path in homes.flat_map(inside).filter(is_needed).chain(java).chain(SYSTEM_FILES.map(PathBuf::from)) {
        if path.exists() && !paths.iter().any(|seen| path.starts_with(seen)) {
            paths.push(path);
        }
    }
    paths
}
