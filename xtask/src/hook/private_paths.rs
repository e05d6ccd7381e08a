//! Keeps the builder's own folders out of the published wasm, where panic messages name each library's source file.
//!
//! rustc's `--remap-path-prefix` would do this, but Trunk cannot pass a flag that depends on the machine, and Cargo's
//! `trim-paths` is not stable yet.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::staging::Staging;

pub fn blank_out(sh: &Shell, staging: &Staging) -> Result<()> {
    let folders = library_folders(sh)?;
    for name in staging.names()?.iter().filter(|name| name.ends_with(".wasm")) {
        let mut wasm = staging.read(name)?;
        for folder in &folders {
            overwrite(&mut wasm, folder.as_os_str().as_encoded_bytes());
        }
        staging.write(name, wasm)?;
    }
    Ok(())
}

/// The folders that hold the source of other people's crates, and of the standard library.
fn library_folders(sh: &Shell) -> Result<Vec<PathBuf>> {
    let cargo_home = home::cargo_home()?;
    let mut folders = sh.read_dir(cargo_home.join("registry").join("src")).unwrap_or_default();
    folders.push(cargo_home.join("git"));
    folders.push(PathBuf::from(cmd!(sh, "rustc --print sysroot").read()?).join("lib"));
    Ok(folders)
}

/// The filler has the path's own length, since the code finds each string by its offset.
fn overwrite(wasm: &mut [u8], path: &[u8]) {
    let starts: Vec<usize> = memchr::memmem::find_iter(wasm, path).collect();
    for start in starts {
        wasm[start..start + path.len()].fill(b'.');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mention_goes_and_nothing_moves() {
        let mut wasm = *b"\0/home/a/x.rs\0/home/a/y.rs";
        overwrite(&mut wasm, b"/home/a");
        assert_eq!(&wasm, b"\0......./x.rs\0......./y.rs");
    }
}
