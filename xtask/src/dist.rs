//! Builds `dist/`: runs Trunk, stamps the build, and holds the download to its limit.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;
use std::{env, fs};

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::shell::Shell;
use crate::tools::{self, WebTools};

const MOST_GZIPPED_BYTES: usize = 300_000;
/// Only link previews fetch this.
const NOT_DOWNLOADED: &str = "preview.png";

type Files = BTreeMap<String, Vec<u8>>;

pub fn build(shell: &Shell) -> Result<()> {
    build_with(&tools::for_web(shell)?)
}

pub fn build_with(tools: &WebTools) -> Result<()> {
    // Trunk reads NO_COLOR as a boolean, and refuses the usual 1.
    let shell = tools.shell.clone().with_variable("NO_COLOR", env::var_os("NO_COLOR").is_some().to_string());
    let shell = match crate_folders() {
        Some(flags) => shell.with_variable("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", flags),
        None => shell,
    };
    shell.run(if tools.is_complete { "trunk build --offline" } else { "trunk build" })?;
    stamp(&read_dist()?)?;
    check_size(&read_dist()?)
}

/// Flags that keep the builder's own folders out of the panic messages in the download.
fn crate_folders() -> Option<String> {
    let registries = fs::read_dir(Path::new(&env::var_os("CARGO_HOME")?).join("registry/src")).ok()?;
    let folders = registries
        .filter_map(|entry| entry.ok()?.path().into_os_string().into_string().ok())
        .filter(|folder| !folder.contains(' '));
    Some(folders.map(|folder| format!("--remap-path-prefix={folder}= ")).collect())
}

fn read_dist() -> Result<Files> {
    let read = |entry: fs::DirEntry| Ok((entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?));
    fs::read_dir("dist")?.map(|entry| read(entry?)).collect()
}

fn stamp(files: &Files) -> Result<()> {
    let (site, report) = (address("FUTOSHIKI_SITE_URL")?, address("FUTOSHIKI_REPORT_URL")?);
    let site = if site.is_empty() { site } else { format!("{}/", site.trim_end_matches('/')) };
    let mut hasher = DefaultHasher::new();
    (files, &site, &report).hash(&mut hasher);
    let build = format!("{:012x}", hasher.finish() >> 16);
    let offline: Vec<&str> = files
        .keys()
        .map(String::as_str)
        .filter(|name| !["index.html", "sw.js", NOT_DOWNLOADED].contains(name))
        .collect();
    // The minifier drops the quotes around plain words, which an address needs back.
    let page = fs::read_to_string("dist/index.html")?
        .replace("=__REPORT_URL__", "=\"__REPORT_URL__\"")
        .replace("=__SITE_URL__preview.png", "=\"__SITE_URL__preview.png\"");
    fs::write(
        "dist/index.html",
        page.replace("__BUILD__", &build).replace("__SITE_URL__", &site).replace("__REPORT_URL__", &report),
    )?;
    fs::write(
        "dist/sw.js",
        fs::read_to_string("dist/sw.js")?.replace("__BUILD__", &build).replace("__FILES__", &offline.join(" ")),
    )?;
    eprintln!("Build {build} is in dist/");
    Ok(())
}

/// An optional address from the environment, ready for an HTML attribute.
fn address(variable: &str) -> Result<String> {
    let address = env::var(variable).unwrap_or_default();
    let is_known =
        address.is_empty() || ["https://", "http://", "mailto:"].iter().any(|scheme| address.starts_with(scheme));
    ensure!(is_known, "{variable} must start with https://, http:// or mailto:");
    Ok(address.replace('&', "&amp;").replace('"', "&quot;"))
}

fn check_size(files: &Files) -> Result<()> {
    let mut total = 0;
    for (_, bytes) in files.iter().filter(|(name, _)| *name != NOT_DOWNLOADED) {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(bytes)?;
        total += gzip.finish()?.len();
    }
    eprintln!("A first visit downloads {} KB gzipped (limit {} KB)", total.div_ceil(1000), MOST_GZIPPED_BYTES / 1000);
    ensure!(total <= MOST_GZIPPED_BYTES, "the download is over its limit");
    Ok(())
}
