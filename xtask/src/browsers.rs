//! Installs what the browser tests need: Node.js, the npm packages and the browsers.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

use crate::tools::{self, find};

const OLDEST_NODE: u32 = 20;
/// Debian 12 has only Node.js 18.
const FIRST_DEBIAN_WITH_NEW_NODE: u32 = 13;
const CHROMIUM_PROGRAMS: &[&str] = &["chromium", "chromium-browser", "google-chrome"];
/// Each Debian package that the tests need, with the programs that would do in its place.
const DEBIAN_PACKAGES: [(&str, &[&str]); 4] = [
    ("chromium", CHROMIUM_PROGRAMS),
    ("firefox-esr", &["firefox-esr", "firefox"]),
    ("webkit2gtk-driver", &["WebKitWebDriver"]),
    ("xvfb", &["Xvfb"]),
];

/// Returns npm. Whatever the person has to install themselves is reported all at once.
pub fn prepare(sh: &Shell) -> Result<PathBuf> {
    let has_node = tools::version_of(sh, "node").first() >= Some(&OLDEST_NODE) && find(sh, "npm").is_some()
        || tools::provide_from_conda(sh, "node", &["nodejs=22"])?;
    let has_any = |programs: &[&str]| programs.iter().any(|program| find(sh, program).is_some());
    let debian = debian_version(&sh.read_file("/etc/os-release").unwrap_or_default());

    let mut missing = Missing::on(debian, has_node, has_any);
    if !missing.packages.is_empty() && cmd!(sh, "id -u").read()? == "0" {
        install_with_apt(sh, &std::mem::take(&mut missing.packages))?;
    }
    if let Some(instructions) = missing.instructions() {
        bail!("{instructions}");
    }

    let npm = find(sh, "npm").context("npm is not installed")?;
    let modified = |file: &str| sh.current_dir().join(file).metadata().and_then(|about| about.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        cmd!(sh, "{npm} ci --no-audit --no-fund").run()?;
    }
    if debian.is_some() {
        // With this set, a missing Firefox or WebKit fails its tests. Elsewhere they are skipped.
        sh.set_var("FUTOSHIKI_ALL_BROWSERS", "1");
    } else if !has_any(CHROMIUM_PROGRAMS) {
        cmd!(sh, "{npm} exec playwright install chromium").run()?;
    }
    Ok(npm)
}

/// What has to be installed for the whole system.
struct Missing {
    /// The Debian packages.
    packages: Vec<&'static str>,
    /// Whether Node.js is needed, and cannot be had from those packages.
    needs_node_download: bool,
}

impl Missing {
    fn on(debian: Option<u32>, has_node: bool, has_any: impl Fn(&[&str]) -> bool) -> Self {
        let lacking = DEBIAN_PACKAGES.into_iter().filter(|(_, programs)| debian.is_some() && !has_any(programs));
        let mut packages: Vec<&str> = lacking.map(|(package, _)| package).collect();
        let apt_has_node = debian >= Some(FIRST_DEBIAN_WITH_NEW_NODE);
        if !has_node && apt_has_node {
            packages.extend(["nodejs", "npm"]);
        }
        Self { packages, needs_node_download: !has_node && !apt_has_node }
    }

    fn instructions(&self) -> Option<String> {
        let mut steps = Vec::new();
        if !self.packages.is_empty() {
            steps.push(format!("  - Run: sudo apt-get update && sudo apt-get install {}", self.packages.join(" ")));
        }
        if self.needs_node_download {
            steps.push(format!("  - Install Node.js {OLDEST_NODE} or later, with npm, from https://nodejs.org"));
        }
        let list = steps.join("\n");
        (!steps.is_empty()).then(|| format!("the browser tests need more software. Do this, then try again:\n\n{list}"))
    }
}

/// None for another system. Debian's unreleased versions have no number, and count as the newest.
fn debian_version(os_release: &str) -> Option<u32> {
    let field = |name: &str| os_release.lines().find_map(|line| Some(line.strip_prefix(name)?.trim_matches('"')));
    (field("ID=")? == "debian").then(|| field("VERSION_ID=").and_then(|number| number.parse().ok()).unwrap_or(u32::MAX))
}

fn install_with_apt(sh: &Shell, packages: &[&str]) -> Result<()> {
    cmd!(sh, "apt-get update --quiet").run()?;
    let install = cmd!(sh, "apt-get install --yes --quiet --no-install-recommends {packages...}");
    Ok(install.env("DEBIAN_FRONTEND", "noninteractive").run()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn instructions_for_a_bare(os_release: &str) -> String {
        Missing::on(debian_version(os_release), false, |_| false).instructions().unwrap()
    }

    #[test]
    fn debian_12_is_told_everything_at_once_and_not_to_take_node_from_apt() {
        let instructions = instructions_for_a_bare("VERSION_ID=\"12\"\nID=debian");
        assert!(instructions.contains("install chromium firefox-esr webkit2gtk-driver xvfb\n"), "{instructions}");
        assert!(instructions.contains("Node.js 20 or later"), "{instructions}");
    }

    #[test]
    fn debian_13_takes_node_from_apt() {
        assert!(instructions_for_a_bare("VERSION_ID=\"13\"\nID=debian").ends_with("xvfb nodejs npm"));
    }

    #[test]
    fn another_system_is_not_sent_to_apt() {
        assert!(!instructions_for_a_bare("ID=ubuntu\nID_LIKE=debian").contains("apt-get"));
    }

    #[test]
    fn a_complete_system_is_asked_for_nothing() {
        assert_eq!(Missing::on(Some(12), true, |_| true).instructions(), None);
    }
}
