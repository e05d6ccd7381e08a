//! Runs programs, with the project's own tools on the path.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

#[derive(Clone)]
pub struct Shell {
    path: Vec<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
}

impl Shell {
    /// Also moves this process to the project's root.
    pub fn at_project_root() -> Result<Self> {
        let xtask = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        env::set_current_dir(Path::new(&xtask).join(".."))?;
        Ok(Self { path: env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect(), variables: Vec::new() })
    }

    /// Looks for programs in this folder first.
    pub fn preferring(mut self, folder: &str) -> Result<Self> {
        self.path.insert(0, std::path::absolute(folder)?);
        Ok(self)
    }

    pub fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    pub fn has(&self, program: &str) -> bool {
        self.find(program).is_some()
    }

    /// Runs a command whose words are parted by spaces, and fails if it does.
    pub fn run(&self, line: &str) -> Result<()> {
        eprintln!("$ {line}");
        ensure!(self.command(line)?.status()?.success(), "`{line}` failed");
        Ok(())
    }

    /// What a command prints, if it succeeds.
    pub fn output(&self, line: &str) -> Option<String> {
        let output = self.command(line).ok()?.stderr(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn find(&self, program: &str) -> Option<PathBuf> {
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        let mut candidates = self
            .path
            .iter()
            .flat_map(|folder| endings.iter().map(move |ending| folder.join(format!("{program}{ending}"))));
        candidates.find(|file| file.is_file())
    }

    fn command(&self, line: &str) -> Result<Command> {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(self.find(program).with_context(|| format!("{program} is not installed"))?);
        // The cargo that runs this must not choose the toolchain for a different cargo.
        command.args(words).env("PATH", env::join_paths(&self.path)?).env_remove("CARGO").envs(self.variables.clone());
        Ok(command)
    }
}
