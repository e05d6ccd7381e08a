//! `cargo xtask`: every command installs what it is missing.

mod dist;
mod download;
mod serve;
mod shell;
mod tools;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use shell::Shell;

const USAGE: &str = "usage: cargo xtask COMMAND

  serve [PORT]   build the app and serve it on loopback (port 8080, or the next free one)
  dist           build the app into dist/
  test           run lints, type checks, engine tests and browser tests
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
    let shell = Shell::at_project_root()?;
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["serve"] => dist::build(&shell).and_then(|()| serve::serve(8080)),
        ["serve", port] => {
            let port = port.parse().with_context(|| format!("{port} is not a port number"))?;
            dist::build(&shell).and_then(|()| serve::serve(port))
        }
        ["dist"] => dist::build(&shell),
        ["test"] => test(&shell),
        ["bench"] => bench(&shell),
        [] | ["--help" | "-h" | "help"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("{USAGE}"),
    }
}

fn test(shell: &Shell) -> Result<()> {
    let browsers = tools::for_browser_tests(shell)?;
    tools::for_lints(shell)?;
    let web = tools::for_web(shell)?;
    shell.run("cargo fmt --all --check")?;
    shell.run("cargo fmt --manifest-path fuzz/Cargo.toml --check")?;
    shell.run(&format!("cargo clippy --locked --workspace --all-targets {} -- -D warnings", peers(shell)))?;
    web.shell.run("cargo clippy --locked --package futoshiki-web --package futoshiki-worker --features futoshiki-worker/wasm --target wasm32-unknown-unknown -- -D warnings")?;
    browsers.run("npm run lint")?;
    browsers.run("npm run typecheck")?;
    shell.run("cargo test --locked --workspace")?;
    dist::build_with(&web)?.ensure_within_limits()?;
    browsers.run("npm test")
}

fn bench(shell: &Shell) -> Result<()> {
    let browsers = tools::for_browser_tests(shell)?;
    dist::build(shell)?;
    shell.run("cargo build --locked --release --package futoshiki-cli")?;
    shell.run(&format!("cargo run --locked --release --package futoshiki-bench {}", peers(shell)))?;
    browsers.run("npm run bench")
}

/// The benchmark's SAT solver is built from C++, so it is left out where there is no compiler.
fn peers(shell: &Shell) -> &'static str {
    if shell.has("c++") { "--features futoshiki-bench/cadical" } else { "" }
}
