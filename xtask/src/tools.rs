//! Finds or installs the tools. What is on the path comes first, then conda-forge where
//! micromamba exists, then rustup and `cargo install`. Our own installs live in `.tools/`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::shell::Shell;

const CONDA_PACKAGES: &str = "rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk=0.21.14 binaryen=121";
const TRUNK_VERSION: &str = "0.21.14";
/// Older ones, such as Debian 12's, cannot read what rustc writes.
const OLDEST_WASM_OPT: u32 = 116;
const OLDEST_NODE: u32 = 20;

pub struct WebTools {
    pub shell: Shell,
    /// False if Trunk has to download wasm-opt.
    pub is_complete: bool,
}

pub fn for_web(base: &Shell) -> Result<WebTools> {
    // Its own target folder, as this may be another version of Rust.
    let mut shell =
        base.clone().preferring(".tools/bin")?.with_variable("CARGO_TARGET_DIR", std::path::absolute("target/wasm")?);
    if !(has_wasm_target(&shell) && shell.has("trunk") && has_wasm_opt(&shell)) && shell.has("micromamba") {
        shell = shell.preferring(".tools/conda/bin")?;
        if !Path::new(".tools/conda/bin/trunk").exists() {
            let prefix = shell.clone().with_variable("MAMBA_ROOT_PREFIX", std::path::absolute(".tools/mamba")?);
            prefix.run(&format!("micromamba create --yes --quiet --prefix ./.tools/conda --override-channels --channel conda-forge {CONDA_PACKAGES}"))?;
        }
    }
    if !has_wasm_target(&shell) {
        shell
            .run("rustup target add wasm32-unknown-unknown")
            .context("Rust needs its wasm32 target: rustup target add wasm32-unknown-unknown")?;
    }
    if !shell.has("trunk") {
        base.run(&format!("cargo install trunk --locked --version {TRUNK_VERSION} --root .tools"))?;
    }
    let version = locked_version("wasm-bindgen")?;
    if shell.output("wasm-bindgen --version") != Some(format!("wasm-bindgen {version}")) {
        // A debug build is much quicker to make, and quick enough to run.
        base.run(&format!(
            "cargo install wasm-bindgen-cli --debug --force --version {version} --bin wasm-bindgen --root .tools"
        ))?;
    }
    Ok(WebTools { is_complete: has_wasm_opt(&shell), shell })
}

pub fn for_lints(shell: &Shell) -> Result<()> {
    if shell.output("cargo clippy --version").and(shell.output("cargo fmt --version")).is_none() {
        shell.run("rustup component add clippy rustfmt")?;
    }
    Ok(())
}

/// A shell that has Node.js, the npm packages and the browsers.
pub fn for_browser_tests(base: &Shell) -> Result<Shell> {
    let mut shell = base.clone().preferring(".tools/node/bin")?;
    if !has_node(&shell) && shell.has("micromamba") {
        shell.run("micromamba create --yes --quiet --prefix ./.tools/node --override-channels --channel conda-forge nodejs=22")?;
    }
    if !has_node(&shell) || !shell.has("npm") {
        install_system_packages(&shell, "nodejs npm")?;
        if !has_node(&shell) {
            bail!("the browser tests need Node.js {OLDEST_NODE} or later: install it from https://nodejs.org");
        }
    }
    let modified = |file: &str| fs::metadata(file).and_then(|about| about.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        shell.run("npm ci --no-audit --no-fund")?;
    }
    let is_debian = Path::new("/etc/debian_version").exists()
        && !fs::read_to_string("/etc/os-release").unwrap_or_default().contains("ubuntu");
    let has_chromium = ["chromium", "chromium-browser", "google-chrome"].iter().any(|name| shell.has(name));
    if is_debian {
        let needs = [
            ("chromium", has_chromium),
            ("firefox-esr", shell.has("firefox-esr")),
            ("webkit2gtk-driver", shell.has("WebKitWebDriver")),
            ("xvfb", shell.has("Xvfb")),
        ];
        let missing: Vec<&str> =
            needs.into_iter().filter(|(_, present)| !present).map(|(package, _)| package).collect();
        if !missing.is_empty() {
            install_system_packages(&shell, &missing.join(" "))?;
        }
        shell = shell.with_variable("FUTOSHIKI_ALL_BROWSERS", "1");
    } else if !has_chromium {
        shell.run("npx playwright install chromium")?;
    }
    Ok(shell)
}

fn install_system_packages(shell: &Shell, packages: &str) -> Result<()> {
    if !shell.has("apt-get") {
        bail!("install these with your system's package manager, then run this again: {packages}");
    }
    let install = format!("apt-get install --yes --quiet --no-install-recommends {packages}");
    if shell.output("id -u").as_deref() != Some("0") {
        bail!(
            "some system packages are missing. Run this, then try again:\n\n    sudo apt-get update && sudo {install}"
        );
    }
    shell.run("apt-get update --quiet")?;
    shell.clone().with_variable("DEBIAN_FRONTEND", "noninteractive").run(&install)
}

fn has_wasm_target(shell: &Shell) -> bool {
    shell
        .output("rustc --print target-libdir --target wasm32-unknown-unknown")
        .is_some_and(|folder| Path::new(&folder).is_dir())
}

fn has_wasm_opt(shell: &Shell) -> bool {
    major_version(shell, "wasm-opt --version") >= Some(OLDEST_WASM_OPT)
}

fn has_node(shell: &Shell) -> bool {
    major_version(shell, "node --version") >= Some(OLDEST_NODE)
}

fn major_version(shell: &Shell, line: &str) -> Option<u32> {
    shell.output(line)?.split(|mark: char| !mark.is_ascii_digit()).find_map(|number| number.parse().ok())
}

fn locked_version(package: &str) -> Result<String> {
    let (lock, name) = (fs::read_to_string("Cargo.lock")?, format!("name = \"{package}\""));
    let version = lock.lines().skip_while(|&line| line != name).nth(1).and_then(|line| line.split('"').nth(1));
    version.map(str::to_owned).with_context(|| format!("Cargo.lock has no {package}"))
}
