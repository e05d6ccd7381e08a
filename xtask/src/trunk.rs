//! Runs Trunk, with the tools that it needs on the path.

use std::net::{Ipv4Addr, TcpListener};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::tools;

const PORTS_TO_TRY: u16 = 20;

pub fn serve(sh: &Shell, first_port: u16) -> Result<()> {
    let port = free_port(first_port).context("no free port: name one, as in `cargo xtask serve 9000`")?;
    // With a folder of its own, the development build does not replace a release build in dist/.
    hand_over(sh, &["serve", "--port", &port.to_string(), "--dist", "target/serve"])
}

pub fn dist(sh: &Shell) -> Result<()> {
    run_to_end(command(sh, &["build", "--release"])?)?;
    eprintln!("The app is in dist/.");
    Ok(())
}

/// Where the system allows it, Trunk replaces this process, so that whatever stops the one stops the other.
pub fn hand_over(sh: &Shell, arguments: &[&str]) -> Result<()> {
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut command(sh, arguments)?)).context("could not run Trunk");
    #[cfg(not(unix))]
    return run_to_end(command(sh, arguments)?);
}

fn run_to_end(mut trunk: Command) -> Result<()> {
    ensure!(trunk.status().context("could not run Trunk")?.success(), "Trunk failed, as it says above");
    Ok(())
}

/// Installs whatever Trunk will need for these arguments, and returns the command that runs it.
fn command(sh: &Shell, arguments: &[&str]) -> Result<Command> {
    // The changes to the path are for Trunk alone, since they may bring in another version of Rust.
    let sh = &sh.clone();
    tools::provide_wasm_target(sh)?;
    let trunk = tools::provide_trunk(sh)?;
    tools::provide_wasm_bindgen(sh)?;
    if arguments.contains(&"--release") {
        tools::provide_wasm_opt(sh)?;
    }
    // `CARGO` names the cargo that runs this program, which may belong to a Rust with no wasm32 target.
    let mut command = Command::from(cmd!(sh, "{trunk} --skip-version-check {arguments...}").env_remove("CARGO"));
    // Trunk refuses to start if this is `1`, which is how it is usually set.
    if sh.var("NO_COLOR").is_ok_and(|value| !value.is_empty()) {
        command.env("NO_COLOR", "true");
    }
    Ok(command)
}

fn free_port(first: u16) -> Option<u16> {
    (first..=first.saturating_add(PORTS_TO_TRY))
        .find_map(|port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).and_then(|socket| socket.local_addr()).ok())
        .map(|address| address.port())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_in_use_is_passed_over() {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let taken = listener.local_addr().unwrap().port();
        assert!(free_port(taken).unwrap() > taken);
    }
}
