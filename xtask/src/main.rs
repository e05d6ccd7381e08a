//! `cargo xtask`: every command installs what it is missing.

mod dist;
mod download;
mod serve;
mod tools;
mod wasm;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

use self::dist::Effort;
use self::download::Download;
use self::tools::WasmRust;

const USAGE: &str = "usage: cargo xtask COMMAND

  serve [PORT]   build the app and serve it on loopback (port 8080, or the next free one)
  dist           build the app into dist/
  test           run lints, type checks, Rust tests and browser tests
  bench          measure the engine, the command line and the page";

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("\nerror: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let sh = Shell::new()?;
    sh.change_dir(cargo_metadata::MetadataCommand::new().no_deps().exec()?.workspace_root);
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["serve"] => serve(&sh, 8080),
        ["serve", port] => serve(&sh, port.parse().with_context(|| format!("{port} is not a port number"))?),
        ["dist"] => dist(&sh),
        ["test"] => test(&sh),
        ["bench"] => bench(&sh),
        [] | ["--help" | "-h" | "help"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("{USAGE}"),
    }
}

/// A download over its limits is only a warning here.
fn dist(sh: &Shell) -> Result<()> {
    if let Err(excess) = build_to_publish(sh)?.ensure_within_limits() {
        eprintln!("warning: {excess}, which fails `cargo xtask test`");
    }
    Ok(())
}

fn build_to_publish(sh: &Shell) -> Result<Download> {
    let download = Download::of(&dist::build(sh, Effort::Smallest)?)?;
    eprintln!("The app is in dist/. {download}");
    Ok(download)
}

fn serve(sh: &Shell, port: u16) -> Result<()> {
    dist::build(sh, Effort::Quickest)?;
    eprintln!("The app is in dist/. To publish it, `cargo xtask dist` makes it smaller.");
    serve::serve(&sh.current_dir().join("dist"), port)
}

fn test(sh: &Shell) -> Result<()> {
    let npm = tools::for_browser_tests(sh)?;
    tools::for_lints(sh)?;
    let peers = peers(sh);
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo fmt --manifest-path fuzz/Cargo.toml --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets {peers...} -- -D warnings").run()?;
    let packages = ["--package=futoshiki-web", "--package=futoshiki-worker", "--features=futoshiki-worker/wasm"];
    WasmRust::find(sh)?.cargo(sh, "clippy").args(packages).args(["--", "-D", "warnings"]).run()?;
    cmd!(sh, "{npm} run lint").run()?;
    cmd!(sh, "{npm} run typecheck").run()?;
    cmd!(sh, "cargo test --locked --workspace").run()?;
    build_to_publish(sh)?.ensure_within_limits()?;
    Ok(cmd!(sh, "{npm} test").run()?)
}

fn bench(sh: &Shell) -> Result<()> {
    let (npm, peers) = (tools::for_browser_tests(sh)?, peers(sh));
    dist(sh)?;
    cmd!(sh, "cargo build --locked --release --package futoshiki-cli").run()?;
    cmd!(sh, "cargo run --locked --release --package futoshiki-bench {peers...}").run()?;
    Ok(cmd!(sh, "{npm} run bench").run()?)
}

/// The benchmark's SAT solver is built from C++, so it is left out where there is no compiler.
fn peers(sh: &Shell) -> Option<&'static str> {
    tools::find(sh, "c++").map(|_| "--features=futoshiki-bench/cadical")
}
