//! Completes the service worker, `public/sw.js`, which keeps the app for offline use.

use anyhow::Result;
use sha2::{Digest, Sha256};

use super::staging::Staging;

const SERVICE_WORKER: &str = "sw.js";
/// The app never fetches the first two, and the browser keeps the service worker itself.
const NOT_KEPT: [&str; 3] = ["preview.png", "fonts-licence.txt", SERVICE_WORKER];

/// Tells the service worker which files to keep, and the hash that each must have.
pub fn list_files(staging: &Staging) -> Result<()> {
    let mut files = Vec::new();
    for name in staging.names()?.iter().filter(|name| !NOT_KEPT.contains(&name.as_str())) {
        files.push(format!("{name}:{:x}", Sha256::digest(staging.read(name)?)));
    }
    staging.fill_in(SERVICE_WORKER, "__FILES__", &files.join(" "))
}

/// A release build that was once served at the same address has left its service worker in the browser, which would
/// go on showing that build. The browser replaces it with this one, which removes itself.
pub fn retire_service_worker(staging: &Staging) -> Result<()> {
    staging.write(SERVICE_WORKER, "skipWaiting();\naddEventListener(\"activate\", () => registration.unregister());\n")
}
