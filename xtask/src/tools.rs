//! Finds or installs the tools of the build. A suitable one on the path comes first. The others go into `.tools/`,
//! from conda-forge if micromamba exists, since that is quickest, and otherwise by rustup or `cargo install`.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];
/// Trunk.toml asks for this version or a later one.
const TRUNK_VERSION: [u32; 3] = [0, 21, 14];
/// Trunk.toml asks for exactly this version.
const WASM_OPT_VERSION: u32 = 121;
const BUNDLE_LICENSES_VERSION: &str = "5.0.0";
/// Where wasm-bindgen spends its time. It runs on every edit, so these are optimised, and the rest compiles quickly.
const WASM_BINDGEN_HOT_CRATES: [&str; 5] =
    ["rustc-demangle", "walrus", "wasm-bindgen-cli-support", "wasm-encoder", "wasmparser"];

/// Puts a Rust with the wasm32 target on the path. It may be another version than the one that runs this.
pub fn provide_wasm_target(sh: &Shell) -> Result<()> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
    if !Path::new(&libraries).is_dir() && !provide_from_conda(sh, "rust", &CONDA_RUST)? {
        cmd!(sh, "rustup target add {WASM_TARGET}").run().context("Rust needs its wasm32 target")?;
    }
    Ok(())
}

pub fn provide_trunk(sh: &Shell) -> Result<PathBuf> {
    put_first_on_path(sh, sh.current_dir().join(".tools/bin"))?;
    let version = TRUNK_VERSION.map(|part| part.to_string()).join(".");
    if version_of(sh, "trunk")[..] < TRUNK_VERSION[..]
        && !provide_from_conda(sh, "trunk", &[&format!("trunk={version}")])?
    {
        cargo_install(sh, "trunk", &version, &[])?;
    }
    find(sh, "trunk").context("Trunk was installed, but cannot be found")
}

/// The program must be of the same version as the app's wasm-bindgen library.
pub fn provide_wasm_bindgen(sh: &Shell) -> Result<()> {
    put_first_on_path(sh, sh.current_dir().join(".tools/bin"))?;
    let package_id = cmd!(sh, "cargo pkgid wasm-bindgen").read()?;
    let (_, version) = package_id.rsplit_once('@').context("cargo did not give wasm-bindgen's version")?;
    if version_of(sh, "wasm-bindgen") == parse_version(version) {
        return Ok(());
    }
    let optimised = WASM_BINDGEN_HOT_CRATES.map(|name| format!("--config=profile.dev.package.{name}.opt-level=1"));
    let mut options = vec!["--bin=wasm-bindgen", "--no-default-features"];
    options.extend(optimised.iter().map(String::as_str));
    cargo_install(sh, "wasm-bindgen-cli", version, &options)
}

/// Without micromamba this does nothing, and Trunk downloads the right version itself.
pub fn provide_wasm_opt(sh: &Shell) -> Result<()> {
    if version_of(sh, "wasm-opt") != [WASM_OPT_VERSION] {
        provide_from_conda(sh, "binaryen", &[&format!("binaryen={WASM_OPT_VERSION}")])?;
    }
    Ok(())
}

pub fn provide_bundle_licenses(sh: &Shell) -> Result<PathBuf> {
    const NAME: &str = "cargo-bundle-licenses";
    put_first_on_path(sh, sh.current_dir().join(".tools/bin"))?;
    if version_of(sh, NAME) != parse_version(BUNDLE_LICENSES_VERSION) {
        cargo_install(sh, NAME, BUNDLE_LICENSES_VERSION, &[])?;
    }
    find(sh, NAME).context("cargo-bundle-licenses was installed, but cannot be found")
}

pub fn install_lints(sh: &Shell) -> Result<()> {
    if ["clippy", "fmt"].iter().any(|tool| cmd!(sh, "cargo {tool} --version").ignore_stderr().read().is_err()) {
        cmd!(sh, "rustup component add clippy rustfmt").run()?;
    }
    Ok(())
}

pub fn find(sh: &Shell, program: &str) -> Option<PathBuf> {
    which::which_in(program, sh.var_os("PATH"), sh.current_dir()).ok()
}

/// The parts of the program's version number, or none if the program is missing.
pub fn version_of(sh: &Shell, program: &str) -> Vec<u32> {
    let answer = find(sh, program).and_then(|path| cmd!(sh, "{path} --version").ignore_stderr().read().ok());
    parse_version(&answer.unwrap_or_default())
}

fn parse_version(text: &str) -> Vec<u32> {
    let number = text.split(|mark: char| !mark.is_ascii_digit() && mark != '.').find(|word| !word.is_empty());
    number.unwrap_or_default().split('.').map_while(|part| part.parse().ok()).collect()
}

/// Installs the packages into `.tools/NAME`, and puts them on the path. Returns false if there is no micromamba.
pub fn provide_from_conda(sh: &Shell, name: &str, packages: &[&str]) -> Result<bool> {
    let Some(micromamba) = find(sh, "micromamba") else { return Ok(false) };
    let tools = sh.current_dir().join(".tools");
    let (prefix, receipt) = (tools.join(name), tools.join(format!("{name}.installed")));
    if sh.read_file(&receipt).ok() != Some(packages.join(" ")) {
        cmd!(sh, "{micromamba} create --yes --quiet --prefix {prefix} --override-channels --channel conda-forge {packages...}")
            .env("MAMBA_ROOT_PREFIX", tools.join("mamba"))
            .run()?;
        sh.write_file(receipt, packages.join(" "))?;
    }
    put_first_on_path(sh, prefix.join("bin"))?;
    Ok(true)
}

/// Builds into `.tools/bin` without optimising, which takes a fraction of the time.
fn cargo_install(sh: &Shell, package: &str, version: &str, options: &[&str]) -> Result<()> {
    let profile = ["--debug", "--config=profile.dev.debug=false", "--config=profile.dev.debug-assertions=false"];
    let install =
        || cmd!(sh, "cargo install {package} --version {version} --force --root .tools {profile...} {options...}");
    if install().arg("--locked").run().is_err() {
        // A mirror of the registry may lack a version that the tool's lock file names.
        eprintln!("Trying again with the newest versions of the libraries that {package} uses.");
        install().run()?;
    }
    Ok(())
}

fn put_first_on_path(sh: &Shell, folder: PathBuf) -> Result<()> {
    let path = sh.var_os("PATH").unwrap_or_default();
    let others: Vec<PathBuf> = env::split_paths(&path).filter(|other| *other != folder).collect();
    sh.set_var("PATH", env::join_paths([folder].into_iter().chain(others))?);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_tool_s_version_is_read() {
        assert_eq!(parse_version("trunk 0.21.14"), [0, 21, 14]);
        assert_eq!(parse_version("wasm-opt version 121 (version_121)"), [121]);
        assert_eq!(parse_version("v18.19.0"), [18, 19, 0]);
        assert!(parse_version("").is_empty());
    }

    #[test]
    fn trunk_toml_asks_for_the_versions_that_are_installed() {
        let settings = include_str!("../../Trunk.toml");
        let version = |key| parse_version(settings.lines().find(|line| line.starts_with(key)).unwrap());
        assert_eq!(version("trunk-version"), TRUNK_VERSION);
        assert_eq!(version("wasm_opt"), [WASM_OPT_VERSION]);
    }
}
