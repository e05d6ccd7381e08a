//! The command line's peak memory over a long batch. It reads Linux's `/proc`.

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::process::{Command, Stdio};

const PUZZLE: &str = "5:0,0,0,0,2,0UD,0,0,0,0L,0,0,0L,0,0U,0D,0,0D,0,0D,0R,0,0,0,0,";

pub fn command_line() {
    if let [Some(fewer), Some(more)] = [100_000, 1_000_000].map(peak_kilobytes) {
        println!(
            "\nThe command line's peak memory: {fewer} KB for 100,000 lines, {more} KB for 1,000,000 ({:.2}x)",
            more / fewer
        );
    } else {
        println!(
            "\nThe command line's memory was not measured: that needs Linux, and a release build of futoshiki-cli."
        );
    }
}

/// The peak memory of `solve --lines` over this many lines, or None if it cannot be measured here.
fn peak_kilobytes(lines: usize) -> Option<f64> {
    let mut command = Command::new(std::env::current_exe().ok()?.with_file_name("futoshiki"));
    let mut child =
        command.args(["solve", "-", "--lines", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
    let mut input = BufWriter::new(child.stdin.take()?);
    // The input is handed back open, so that the process is still there to be measured.
    let feeder = std::thread::spawn(move || {
        (0..lines).try_for_each(|_| writeln!(input, "{PUZZLE}")).and_then(|()| input.flush()).map(|()| input)
    });
    let answers = BufReader::new(child.stdout.take()?).lines().take(lines);
    assert_eq!(answers.filter(|line| line.as_ref().is_ok_and(|line| line.contains("unique"))).count(), lines);
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
    drop(feeder.join());
    child.wait().ok()?;
    status.ok()?.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok())
}
