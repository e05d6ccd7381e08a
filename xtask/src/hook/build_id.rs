//! Gives the build an id, and puts it into the names of the files that Trunk does not hash. A page then finds only the
//! workers and the catalogue of its own build.

use anyhow::Result;
use sha2::{Digest, Sha256};

use super::staging::Staging;

/// `public/boot.js` installs no service worker for a build with this id.
pub const DEVELOPMENT: &str = "development";

/// An id that changes whenever any file does.
pub fn from_contents(staging: &Staging) -> Result<String> {
    let mut hash = Sha256::new();
    for name in staging.names()? {
        hash.update(&name);
        hash.update(staging.read(&name)?);
    }
    Ok(format!("{:x}", hash.finalize())[..12].to_owned())
}

pub fn stamp(staging: &Staging, id: &str) -> Result<()> {
    let page = staging.read_text("index.html")?;
    for name in staging.names()? {
        if let Some(language) = name.strip_suffix(".ftl") {
            staging.rename(&name, &format!("{language}-{id}.ftl"))?;
        }
        // The page names its own wasm, so every other is a worker's.
        if let Some(worker) = name.strip_suffix("_bg.wasm").filter(|_| !page.contains(&name)) {
            staging.rename(&name, &format!("{worker}-{id}.wasm"))?;
            staging.rename(&format!("{worker}.js"), &format!("{worker}-{id}.js"))?;
        }
    }
    ["index.html", "licences.html", "sw.js"].iter().try_for_each(|name| staging.fill_in(name, "__BUILD__", id))
}
