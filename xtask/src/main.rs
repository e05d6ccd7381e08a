//! `cargo xtask`: each command installs the tools that it lacks, and then runs them. Trunk does the building.

mod browsers;
mod hook;
mod tools;
mod trunk;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

use self::tools::WASM_TARGET;

const USAGE: &str = "usage: cargo xtask COMMAND

  serve [PORT]   serve a development build on loopback (port 8080, or the next free one), and rebuild it on each edit
  dist           build the app to publish, into dist/
  test           run lints, type checks, Rust tests and browser tests
  bench          measure the engine, the command line and the page
  trunk ARGS     run Trunk itself, with its tools on the path";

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
    sh.change_dir(sh.var("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?);
    sh.change_dir(sh.current_dir().parent().context("xtask is not in the workspace")?);
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["serve"] => trunk::serve(&sh, 8080),
        ["serve", port] => trunk::serve(&sh, port.parse().with_context(|| format!("{port} is not a port number"))?),
        ["dist"] => trunk::dist(&sh),
        ["test"] => test(&sh),
        ["bench"] => bench(&sh),
        ["trunk", arguments @ ..] => trunk::hand_over(&sh, arguments),
        // Trunk runs this one, as Trunk.toml tells it to.
        ["post-build"] => hook::post_build(&sh),
        [] | ["--help" | "-h" | "help"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("{USAGE}"),
    }
}

fn test(sh: &Shell) -> Result<()> {
    let npm = browsers::prepare(sh)?;
    tools::install_lints(sh)?;
    let sat_solver = sat_solver_feature(sh);
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo fmt --manifest-path fuzz/Cargo.toml --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets {sat_solver...} -- -D warnings").run()?;
    lint_as_wasm(sh)?;
    cmd!(sh, "{npm} run lint").run()?;
    cmd!(sh, "{npm} run typecheck").run()?;
    cmd!(sh, "cargo test --locked --workspace").run()?;
    trunk::dist(sh)?;
    Ok(cmd!(sh, "{npm} test").run()?)
}

fn lint_as_wasm(sh: &Shell) -> Result<()> {
    let sh = &sh.clone();
    tools::provide_wasm_target(sh)?;
    let cargo = tools::find(sh, "cargo").context("cargo is not on the path")?;
    let packages = ["--package=futoshiki-web", "--package=futoshiki-worker"];
    let clippy = cmd!(sh, "{cargo} clippy --locked --target {WASM_TARGET} {packages...} -- -D warnings");
    // `CARGO` names the cargo that runs this program, which may belong to a Rust with no wasm32 target.
    Ok(clippy.env_remove("CARGO").run()?)
}

fn bench(sh: &Shell) -> Result<()> {
    let (npm, sat_solver) = (browsers::prepare(sh)?, sat_solver_feature(sh));
    trunk::dist(sh)?;
    cmd!(sh, "cargo build --locked --release --package futoshiki-cli").run()?;
    cmd!(sh, "cargo run --locked --release --package futoshiki-bench {sat_solver...}").run()?;
    Ok(cmd!(sh, "{npm} run bench").run()?)
}

/// The SAT solver that the benchmark compares with is built from C++, so it is left out where there is no compiler.
fn sat_solver_feature(sh: &Shell) -> Option<&'static str> {
    tools::find(sh, "c++").map(|_| "--features=futoshiki-bench/cadical")
}
