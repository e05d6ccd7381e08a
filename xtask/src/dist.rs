//! Builds `dist/`: runs Trunk, then minifies and stamps what it wrote.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::download::{Download, NOT_DOWNLOADED};
use crate::shell::Shell;
use crate::tools::{self, WebTools};

/// The wasm modules that run in workers.
const WORKERS: [&str; 1] = ["engine"];

type Files = BTreeMap<String, Vec<u8>>;

/// A download over its limits is only a warning here.
pub fn build(shell: &Shell) -> Result<()> {
    if let Err(excess) = build_with(&tools::for_web(shell)?)?.ensure_within_limits() {
        eprintln!("warning: {excess}, which fails `cargo xtask test`");
    }
    Ok(())
}

pub fn build_with(tools: &WebTools) -> Result<Download> {
    // Trunk reads NO_COLOR as a boolean, and refuses the usual 1.
    let shell = tools.shell.clone().with_variable("NO_COLOR", env::var_os("NO_COLOR").is_some().to_string());
    let shell = match crate_folders() {
        Some(flags) => shell.with_variable("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", flags),
        None => shell,
    };
    shell.run(if tools.is_complete { "trunk build --offline" } else { "trunk build" })?;
    minify_scripts()?;
    stamp()?;
    let download = Download::of(&read_dist()?, &WORKERS)?;
    eprintln!("{download}");
    Ok(download)
}

/// Trunk leaves wasm-bindgen's glue, and the scripts that it only copies, as they are.
fn minify_scripts() -> Result<()> {
    for name in read_dist()?.into_keys().filter(|name| name.ends_with(".js")) {
        let (path, script) = (format!("dist/{name}"), fs::read_to_string(format!("dist/{name}"))?);
        fs::write(path, minifier::js::minify(&script).to_string())?;
    }
    Ok(())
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

fn stamp() -> Result<()> {
    let (site, report) = (address("FUTOSHIKI_SITE_URL")?, address("FUTOSHIKI_REPORT_URL")?);
    let site = if site.is_empty() { site } else { format!("{}/", site.trim_end_matches('/')) };
    let mut hasher = DefaultHasher::new();
    (read_dist()?, &site, &report).hash(&mut hasher);
    let build = format!("{:012x}", hasher.finish() >> 16);
    // Trunk puts no hash in a worker's names. With the build's, a page can only find its own worker.
    for worker in WORKERS {
        fs::rename(format!("dist/{worker}.js"), format!("dist/{worker}-{build}.js"))?;
        fs::rename(format!("dist/{worker}_bg.wasm"), format!("dist/{worker}-{build}.wasm"))?;
    }
    let files = read_dist()?;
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
