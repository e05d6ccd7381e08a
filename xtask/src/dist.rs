//! Builds `dist/`: the wasm modules, the style sheet, the page, and the list of files to keep offline.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use xshell::Shell;

use crate::download::NOT_DOWNLOADED;
use crate::tools;
use crate::wasm::{self, BUILD, Files};

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Without wasm-opt.
    Quickest,
    Smallest,
}

pub fn build(sh: &Shell, effort: Effort) -> Result<Files> {
    let wasm_opt = if effort == Effort::Smallest { tools::wasm_opt(sh)? } else { None };
    if effort == Effort::Smallest && wasm_opt.is_none() {
        eprintln!("warning: wasm-opt would make the download smaller. Install it, or Node.js, which can fetch it");
    }
    let mut files = wasm::build(sh, wasm_opt.as_deref())?;
    for path in sh.read_dir("public")? {
        files.insert(path.file_name().unwrap_or_default().to_string_lossy().into_owned(), sh.read_binary_file(path)?);
    }
    for (_, script) in files.iter_mut().filter(|(name, _)| name.ends_with(".js")) {
        *script = minifier::js::minify(str::from_utf8(script)?).to_string().into();
    }
    files.insert(format!("style-{BUILD}.css"), style_sheet(sh, "style/main.css")?.into());
    files.insert(format!("dark-{BUILD}.css"), style_sheet(sh, "style/dark.css")?.into());
    let early_script = files.remove("early.js").context("public/early.js is missing")?;
    files.insert("index.html".to_owned(), page(sh, &String::from_utf8(early_script)?)?.into());

    let files = stamped(files)?;
    sh.remove_path("dist")?;
    for (name, bytes) in &files {
        sh.write_file(Path::new("dist").join(name), bytes)?;
    }
    Ok(files)
}

/// With its imports put in place, and without comments or indentation.
fn style_sheet(sh: &Shell, path: &str) -> Result<String> {
    let mut sheet = String::new();
    for line in sh.read_file(path)?.lines().map(str::trim) {
        match line.strip_prefix("@import \"").and_then(|rest| rest.strip_suffix("\";")) {
            _ if line.starts_with("/*") => ensure!(line.ends_with("*/"), "{path} has a comment of more than one line"),
            Some(name) => sheet += &style_sheet(sh, &format!("style/{name}"))?,
            None => sheet += line,
        }
        sheet += if line.ends_with([';', '{', '}']) { "" } else { " " };
    }
    Ok(sheet)
}

fn page(sh: &Shell, early_script: &str) -> Result<String> {
    let site = address(sh, "FUTOSHIKI_SITE_URL")?;
    let site = if site.is_empty() { site } else { format!("{}/", site.trim_end_matches('/')) };
    Ok(sh
        .read_file("index.html")?
        .replace("__EARLY_SCRIPT_HASH__", &BASE64_STANDARD.encode(Sha256::digest(early_script)))
        .replace("__EARLY_SCRIPT__", early_script)
        .replace("__SITE_URL__", &site)
        .replace("__REPORT_URL__", &address(sh, "FUTOSHIKI_REPORT_URL")?))
}

/// An optional address from the environment, ready for an HTML attribute.
fn address(sh: &Shell, variable: &str) -> Result<String> {
    let address = sh.var(variable).unwrap_or_default();
    let is_known =
        address.is_empty() || ["https://", "http://", "mailto:"].iter().any(|scheme| address.starts_with(scheme));
    ensure!(is_known, "{variable} must start with https://, http:// or mailto:");
    Ok(address.replace('&', "&amp;").replace('"', "&quot;"))
}

/// Fills in the build's id, and gives the service worker every file's hash.
fn stamped(files: Files) -> Result<Files> {
    let whole = files.iter().fold(Sha256::new(), |hash, (name, bytes)| hash.chain_update(name).chain_update(bytes));
    let build = &format!("{:x}", whole.finalize())[..12];
    let mut files: Files = files.into_iter().map(|(name, bytes)| (name.replace(BUILD, build), bytes)).collect();
    for (_, file) in files.iter_mut().filter(|(name, _)| name.ends_with(".js") || name.ends_with(".html")) {
        fill_in(file, BUILD, build)?;
    }
    let offline = files.iter().filter(|(name, _)| *name != "sw.js" && !NOT_DOWNLOADED.contains(&name.as_str()));
    let hashes: Vec<String> = offline.map(|(name, bytes)| format!("{name}:{:x}", Sha256::digest(bytes))).collect();
    fill_in(files.get_mut("sw.js").context("public/sw.js is missing")?, "__FILES__", &hashes.join(" "))?;
    Ok(files)
}

fn fill_in(file: &mut Vec<u8>, blank: &str, value: &str) -> Result<()> {
    *file = str::from_utf8(file)?.replace(blank, value).into();
    Ok(())
}
