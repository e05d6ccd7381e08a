//! Joins the English files into one, so that a new file needs no mention anywhere else.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=en");
    let mut files: Vec<PathBuf> =
        fs::read_dir("en")?.map(|entry| entry.map(|it| it.path())).collect::<Result<_, _>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();
    let texts: Vec<String> = files.iter().map(fs::read_to_string).collect::<Result<_, _>>()?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("en.ftl"), texts.join("\n"))?)
}
