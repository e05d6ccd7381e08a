//! Time and memory on 12-megapixel photos. Both come from Linux's `/proc`.

use std::{fs, io, mem};

use futoshiki::Size;
use futoshiki_scan::Picture;
use image::DynamicImage;

use crate::{Materials, Trial};

/// Each photo is read this often, and the fastest counts, as other programs only ever slow it.
const RUNS: usize = 3;

/// Prints the CPU time from pixels to puzzle for each size of grid, and the peak memory of the whole process.
pub fn speed(materials: &Materials, seed: u64) -> io::Result<()> {
    println!("| 12 megapixels | Outcome | CPU time | Peak memory |\n| --- | --- | --: | --: |");
    for size in Size::all() {
        let mut trial = Trial::whole_page(size, materials, seed + u64::from(size.get()));
        let photo = DynamicImage::from(mem::take(&mut trial.shot.image)).into_rgba8();
        let read = || futoshiki_scan::read(&Picture::from_rgba(photo.width(), photo.height(), &photo)?, |_| {});
        forget_peak()?;
        let outcome = trial.outcome(&read());
        let mut fastest = u64::MAX;
        for _ in 0..RUNS {
            let start = cpu_milliseconds()?;
            std::hint::black_box(read().is_ok());
            fastest = fastest.min(cpu_milliseconds()? - start);
        }
        println!("| {size} | {outcome:?} | {fastest} ms | {} MB |", peak_megabytes()?);
    }
    Ok(())
}

fn cpu_milliseconds() -> io::Result<u64> {
    Ok(number_after("", "/proc/self/schedstat")? / 1_000_000)
}

/// Resets the kernel's record of peak memory, because drawing the photo took more than reading it does.
fn forget_peak() -> io::Result<()> {
    fs::write("/proc/self/clear_refs", "5")
}

fn peak_megabytes() -> io::Result<u64> {
    Ok(number_after("VmHWM:", "/proc/self/status")? * 1024 / 1_000_000)
}

fn number_after(label: &str, file: &str) -> io::Result<u64> {
    let text = fs::read_to_string(file)?;
    let number = text.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next()?.parse().ok());
    number.ok_or_else(|| io::Error::other(format!("{file} is not as expected")))
}
