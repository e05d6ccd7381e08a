//! Finds or installs the tools. What is on the path comes first, then conda-forge where micromamba exists, then
//! rustup, npm and apt. Our own installs live in `.tools/`.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Cmd, Shell, cmd};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];
const BINARYEN_VERSION: &str = "121";
/// Older ones, such as Debian 12's, cannot read what rustc writes.
const OLDEST_WASM_OPT: u32 = 116;
const OLDEST_NODE: u32 = 20;

/// A Rust that has the wasm32 target. It may not be the one that runs this.
pub struct WasmRust {
    path: OsString,
    cargo: PathBuf,
}

impl WasmRust {
    pub fn find(sh: &Shell) -> Result<Self> {
        let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
        let mut path = sh.var_os("PATH").unwrap_or_default();
        if !Path::new(&libraries).is_dir() {
            match from_conda(sh, "rust", &CONDA_RUST)? {
                Some(folder) => path = path_with(sh, folder)?,
                None => cmd!(sh, "rustup target add {WASM_TARGET}").run().context("Rust needs its wasm32 target")?,
            }
        }
        Ok(Self { cargo: which::which_in("cargo", Some(&path), sh.current_dir())?, path })
    }

    /// With a target folder of its own, as this may be another version of Rust.
    pub fn cargo<'a>(&self, sh: &'a Shell, command: &str) -> Cmd<'a> {
        let cargo = &self.cargo;
        cmd!(sh, "{cargo} {command} --locked --target {WASM_TARGET} --target-dir target/wasm")
            .env("PATH", &self.path)
            .env_remove("CARGO")
    }
}

/// None if there is neither micromamba nor npm to install it with.
pub fn wasm_opt(sh: &Shell) -> Result<Option<PathBuf>> {
    if major_version(sh, "wasm-opt") >= Some(OLDEST_WASM_OPT) {
        return Ok(find(sh, "wasm-opt"));
    }
    let folder = match (from_conda(sh, "binaryen", &[&format!("binaryen={BINARYEN_VERSION}")])?, find(sh, "npm")) {
        (Some(folder), _) => folder,
        (None, Some(npm)) => {
            cmd!(sh, "{npm} install --no-audit --no-fund --prefix .tools/npm binaryen@{BINARYEN_VERSION}.0.0").run()?;
            sh.current_dir().join(".tools/npm/node_modules/.bin")
        }
        (None, None) => return Ok(None),
    };
    Ok(Some(which::which_in("wasm-opt", Some(folder), sh.current_dir())?))
}

pub fn for_lints(sh: &Shell) -> Result<()> {
    if ["clippy", "fmt"].iter().any(|tool| cmd!(sh, "cargo {tool} --version").ignore_stderr().read().is_err()) {
        cmd!(sh, "rustup component add clippy rustfmt").run()?;
    }
    Ok(())
}

/// Sees to Node.js, the npm packages and the browsers, and returns npm.
pub fn for_browser_tests(sh: &Shell) -> Result<PathBuf> {
    let has_node = || major_version(sh, "node") >= Some(OLDEST_NODE) && find(sh, "npm").is_some();
    if !has_node() {
        match from_conda(sh, "node", &["nodejs=22"])? {
            Some(folder) => sh.set_var("PATH", path_with(sh, folder)?),
            None => install_system_packages(sh, &["nodejs", "npm"])?,
        }
    }
    ensure!(has_node(), "the browser tests need Node.js {OLDEST_NODE} or later: install it from https://nodejs.org");
    let npm = find(sh, "npm").context("npm is not installed")?;
    let modified = |file: &str| sh.current_dir().join(file).metadata().and_then(|about| about.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        cmd!(sh, "{npm} ci --no-audit --no-fund").run()?;
    }

    let lacks = |programs: &[&str]| programs.iter().all(|program| find(sh, program).is_none());
    let lacks_chromium = lacks(&["chromium", "chromium-browser", "google-chrome"]);
    if sh.read_file("/etc/os-release").is_ok_and(|system| system.lines().any(|line| line == "ID=debian")) {
        let needs = [
            ("chromium", lacks_chromium),
            ("firefox-esr", lacks(&["firefox-esr"])),
            ("webkit2gtk-driver", lacks(&["WebKitWebDriver"])),
            ("xvfb", lacks(&["Xvfb"])),
        ];
        let missing: Vec<&str> =
            needs.into_iter().filter_map(|(package, is_missing)| is_missing.then_some(package)).collect();
        if !missing.is_empty() {
            install_system_packages(sh, &missing)?;
        }
        sh.set_var("FUTOSHIKI_ALL_BROWSERS", "1");
    } else if lacks_chromium {
        cmd!(sh, "{npm} exec playwright install chromium").run()?;
    }
    Ok(npm)
}

pub fn find(sh: &Shell, program: &str) -> Option<PathBuf> {
    which::which_in(program, sh.var_os("PATH"), sh.current_dir()).ok()
}

/// The folder of the packages' programs, or None without micromamba.
fn from_conda(sh: &Shell, name: &str, packages: &[&str]) -> Result<Option<PathBuf>> {
    let Some(micromamba) = find(sh, "micromamba") else { return Ok(None) };
    let tools = sh.current_dir().join(".tools");
    let (prefix, receipt) = (tools.join(name), tools.join(format!("{name}.installed")));
    if sh.read_file(&receipt).ok() != Some(packages.join(" ")) {
        cmd!(sh, "{micromamba} create --yes --quiet --prefix {prefix} --override-channels --channel conda-forge {packages...}")
            .env("MAMBA_ROOT_PREFIX", tools.join("mamba"))
            .run()?;
        sh.write_file(receipt, packages.join(" "))?;
    }
    Ok(Some(prefix.join("bin")))
}

fn install_system_packages(sh: &Shell, packages: &[&str]) -> Result<()> {
    let names = packages.join(" ");
    ensure!(find(sh, "apt-get").is_some(), "install these with your system's package manager, then try again: {names}");
    if cmd!(sh, "id -u").read()? != "0" {
        bail!(
            "some system packages are missing. Run this, then try again:\n\n    sudo apt-get update && sudo apt-get install {names}"
        );
    }
    cmd!(sh, "apt-get update --quiet").run()?;
    let install = cmd!(sh, "apt-get install --yes --quiet --no-install-recommends {packages...}");
    Ok(install.env("DEBIAN_FRONTEND", "noninteractive").run()?)
}

fn path_with(sh: &Shell, first: PathBuf) -> Result<OsString> {
    Ok(env::join_paths([first].into_iter().chain(env::split_paths(&sh.var_os("PATH").unwrap_or_default())))?)
}

fn major_version(sh: &Shell, program: &str) -> Option<u32> {
    let version = sh.cmd(find(sh, program)?).arg("--version").ignore_stderr().read().ok()?;
    version.split(|mark: char| !mark.is_ascii_digit()).find_map(|number| number.parse().ok())
}
