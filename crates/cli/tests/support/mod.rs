//! Runs the real binary.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn futoshiki() -> Command {
    Command::new(env!("CARGO_BIN_EXE_futoshiki"))
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = futoshiki()
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It may stop reading early, which is what some tests are about.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn objects(arguments: &str, input: &str) -> Vec<Value> {
    run(&format!("{arguments} --json"), input).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
