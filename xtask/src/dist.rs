//! Builds `dist/`: the wasm modules, the style sheet, the page, and the list of files to keep offline.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use xshell::Shell;

use crate::download::{Download, NOT_DOWNLOADED};
use crate::{tools, wasm};

/// In a file's name or text, this becomes the build's id. So a page can only find the files of its own build.
const BUILD: &str = "__BUILD__";

type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Without wasm-opt.
    Quickest,
    Smallest,
}

pub fn build(sh: &Shell, effort: Effort) -> Result<Download> {
    let wasm_opt = if effort == Effort::Smallest { tools::wasm_opt(sh)? } else { None };
    if effort == Effort::Smallest && wasm_opt.is_none() {
        eprintln!("warning: wasm-opt would make the download smaller. Install it, or Node.js, which can fetch it");
    }
    wasm::compile(sh)?;
    eprintln!("Linking and shrinking.");
    let mut files = public_files(sh)?;
    for module in wasm::MODULES {
        let (script, wasm) = module.link(sh, wasm_opt.as_deref())?;
        files.insert(format!("{}-{BUILD}.js", module.name), minified(&script).into());
        files.insert(format!("{}-{BUILD}.wasm", module.name), wasm);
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
    let download = Download::of(&files)?;
    eprintln!("The app is in dist/. {download}");
    Ok(download)
}

fn public_files(sh: &Shell) -> Result<Files> {
    let mut files = Files::new();
    for path in sh.read_dir("public")? {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let bytes =
            if name.ends_with(".js") { minified(&sh.read_file(path)?).into() } else { sh.read_binary_file(path)? };
        files.insert(name, bytes);
    }
    Ok(files)
}

fn minified(script: &str) -> String {
    minifier::js::minify(script).to_string()
}

/// With its imports put in place, and without comments or indentation.
fn style_sheet(sh: &Shell, path: &str) -> Result<String> {
    let mut sheet = String::new();
    for line in sh.read_file(path)?.lines().map(str::trim).filter(|line| !line.starts_with("/*")) {
        match line.strip_prefix("@import \"").and_then(|rest| rest.strip_suffix("\";")) {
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
    fill_in(&mut files, "index.html", BUILD, build)?;
    let offline = files.iter().filter(|(name, _)| !["sw.js", NOT_DOWNLOADED].contains(&name.as_str()));
    let hashes: Vec<String> = offline.map(|(name, bytes)| format!("{name}:{:x}", Sha256::digest(bytes))).collect();
    fill_in(&mut files, "sw.js", BUILD, build)?;
    fill_in(&mut files, "sw.js", "__FILES__", &hashes.join(" "))?;
    Ok(files)
}

fn fill_in(files: &mut Files, name: &str, blank: &str, value: &str) -> Result<()> {
    let file = files.get_mut(name).with_context(|| format!("{name} is missing"))?;
    *file = str::from_utf8(file)?.replace(blank, value).into();
    Ok(())
}
