//! How much a visitor downloads, against the limits.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Write;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

const MOST_BEFORE_THE_BOARD: usize = 350_000;
const MOST_IN_ALL: usize = 1_000_000;
const MOST_FOR_THE_READER: usize = 400_000;
/// The app never fetches these.
pub const NOT_DOWNLOADED: [&str; 2] = ["preview.png", "fonts-licence.txt"];
/// The Solve page's board does not wait for files whose names start so.
const LOADED_LATER: [&str; 7] = ["late-", "engine-", "reader-", "worker.js", "sw.js", "manifest", "icon-"];

/// In gzipped bytes.
pub struct Download {
    before_the_board: usize,
    /// Everything that is kept for offline use.
    in_all: usize,
    reader: usize,
}

impl Download {
    pub fn of(files: &BTreeMap<String, Vec<u8>>) -> Result<Self> {
        let mut download = Self { before_the_board: 0, in_all: 0, reader: 0 };
        for (name, bytes) in files.iter().filter(|(name, _)| !NOT_DOWNLOADED.contains(&name.as_str())) {
            let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
            gzip.write_all(bytes)?;
            let size = gzip.finish()?.len();
            download.in_all += size;
            if name.starts_with("reader-") {
                download.reader += size;
            }
            if !LOADED_LATER.iter().any(|later| name.starts_with(later)) {
                download.before_the_board += size;
            }
        }
        Ok(download)
    }

    pub fn ensure_within_limits(&self) -> Result<()> {
        ensure!(self.before_the_board <= MOST_BEFORE_THE_BOARD, "the download before the board is over its limit");
        ensure!(self.in_all <= MOST_IN_ALL, "the whole download is over its limit");
        ensure!(self.reader <= MOST_FOR_THE_READER, "the photo reader is over its limit");
        Ok(())
    }
}

impl fmt::Display for Download {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let against = |bytes: usize, limit: usize| format!("{} KB (limit {})", bytes.div_ceil(1000), limit / 1000);
        let (first, all) = (against(self.before_the_board, MOST_BEFORE_THE_BOARD), against(self.in_all, MOST_IN_ALL));
        write!(
            f,
            "Gzipped: {first} before the Solve page is drawn, {all} in all, {} for the photo reader",
            against(self.reader, MOST_FOR_THE_READER)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Bytes that gzip cannot shrink.
    fn noise(length: usize) -> Vec<u8> {
        let next = |state: &u64| Some(state.wrapping_mul(6364136223846793005).wrapping_add(1));
        std::iter::successors(Some(1), next).map(|state| (state >> 56) as u8).take(length).collect()
    }

    #[test]
    fn a_worker_counts_only_toward_the_whole() {
        for (name, length, is_within) in
            [("app-1.wasm", 360_000, false), ("engine-1.wasm", 360_000, true), ("engine-1.wasm", 1_010_000, false)]
        {
            let download = Download::of(&[(name.to_owned(), noise(length))].into()).unwrap();
            assert_eq!(download.ensure_within_limits().is_ok(), is_within, "{name} of {length}");
        }
    }
}
