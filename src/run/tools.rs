//! Finding the user's own compilers, behind whatever links and shims lead to them.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::RunError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Java,
    Python,
    C,
    Cpp,
}

/// A compiler or an interpreter.
#[derive(Clone, Debug)]
pub struct Tool {
    pub program: PathBuf,
    /// Where it is installed, which the sandbox must show.
    pub homes: Vec<PathBuf>,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::Java, Self::Python, Self::C, Self::Cpp];

    pub fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension {
            "java" => Self::Java,
            "py" => Self::Python,
            "c" => Self::C,
            "cc" | "cpp" | "cxx" => Self::Cpp,
            _ => return None,
        })
    }

    /// The name of its tool, and how to get that.
    pub fn needs(self) -> (&'static str, &'static str) {
        match self {
            Self::Java => ("javac", "Install a JDK: sudo apt install default-jdk, or brew install openjdk."),
            Self::Python => ("python3", "Install Python: sudo apt install python3, or brew install python."),
            Self::C => ("cc", "Install a C compiler: sudo apt install gcc, or xcode-select --install."),
            Self::Cpp => ("c++", "Install a C++ compiler: sudo apt install g++, or xcode-select --install."),
        }
    }

    pub fn tool(self) -> Result<Tool, RunError> {
        let (name, advice) = self.needs();
        let found = match self {
            Self::Java => java(),
            Self::Python => python(),
            Self::C => compiler(&["cc", "gcc", "clang"]),
            Self::Cpp => compiler(&["c++", "g++", "clang++"]),
        };
        found.ok_or(RunError::Missing(name, advice))
    }
}

fn said_by(program: &str, arguments: &[&str]) -> Option<String> {
    let output =
        Command::new(program).args(arguments).output().ok().filter(|output| output.status.success())?;
    String::from_utf8([output.stdout, output.stderr].concat()).ok()
}

fn java() -> Option<Tool> {
    let settings = said_by("javac", &["-J-XshowSettings:properties", "-version"])?;
    let home = Path::new(settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?);
    // Java 8 names the runtime that is inside its kit.
    let kit = home.ancestors().take(2).find(|kit| kit.join("bin/javac").exists())?;
    Some(Tool { program: kit.join("bin/javac"), homes: vec![kit.to_owned(), home.to_owned()] })
}

fn python() -> Option<Tool> {
    let said = said_by(
        "python3",
        &["-c", "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')"],
    )?;
    let mut paths = said.lines().take(3).map(PathBuf::from);
    Some(Tool { program: paths.next()?, homes: paths.collect() })
}

/// It keeps the name that it was found by, since one program may be a compiler for both languages.
fn compiler(names: &[&str]) -> Option<Tool> {
    let found = names.iter().find_map(|name| which::which(name).ok())?;
    let home = |program: &Path| Some(program.parent()?.parent()?.to_owned());
    Some(Tool { homes: vec![home(&found)?, home(&found.canonicalize().ok()?)?], program: found })
}
