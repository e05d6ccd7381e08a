//! Builds the wasm modules, each with the script that loads it.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Cmd, Shell, cmd};

use crate::tools::{WASM_TARGET, WasmRust};

/// What rustc may use, and every browser that we support has.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// The first is for splitting. The second makes each small copy one instruction, which is smaller but slower.
const PAGE_FLAGS: [&str; 2] = ["-Clink-arg=--emit-relocs", "-Cllvm-args=--max-store-memcpy=1"];
const FOR_SIZE: &[&str] = &["-Oz", "-Oz", "--reorder-functions-by-name"];
const FOR_SPEED: &[&str] = &["-O3"];
const MODULES: [(&str, &[&str]); 4] =
    [("app", FOR_SIZE), ("late", FOR_SIZE), ("engine", FOR_SPEED), ("reader", FOR_SPEED)];
/// In a file's name or text, this becomes the build's id. So a page can only find the files of its own build.
pub const BUILD: &str = "__BUILD__";
/// The script that fetches the page's late views, as the page's wasm names it.
const LINK_SCRIPT: &str = "./link.js";

/// By name.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The page is built for size, as the board waits for it, and the workers for speed.
pub fn build(sh: &Shell, wasm_opt: Option<&Path>) -> Result<Files> {
    let rust = WasmRust::find(sh)?;
    let _flags = sh.push_env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", hide_crate_folders().unwrap_or_default());
    eprintln!("Compiling the page, the engine and the photo reader. The first time, this takes a few minutes.");
    run_together([
        rust.cargo(sh, "rustc").args(["--profile=web", "--package=futoshiki-web", "--"]).args(PAGE_FLAGS),
        // The page's build is the longer and ends on one core, so these leave it a core at the start.
        rust.cargo(sh, "build").args(["--jobs=-1", "--release", "--package=futoshiki-worker", "--features=wasm"]),
    ])?;

    eprintln!("Linking.");
    let (compiled, scratch) = (sh.current_dir().join("target/wasm").join(WASM_TARGET), sh.create_temp_dir()?);
    let link = split(&compiled.join("web/futoshiki-web.wasm"), scratch.path())?;
    let in_scratch = |name: &str| scratch.path().join(name);
    let app = bind(&in_scratch("app.wasm"), &in_scratch("app.wasm"))?;
    // The semicolon is for the minifier, which takes the line's end away.
    let app = patched(&app, &format!("from \"{LINK_SCRIPT}\""), &format!("from \"./link-{BUILD}.js\";"))?;
    let mut scripts = vec![("app", app), ("link", link)];
    for worker in ["engine", "reader"] {
        let name = format!("{worker}.wasm");
        scripts.push((worker, bind(&compiled.join("release").join(&name), &in_scratch(&name))?));
    }

    if let Some(wasm_opt) = wasm_opt {
        eprintln!("Shrinking.");
        run_together(MODULES.map(|(name, passes)| {
            let wasm = in_scratch(&format!("{name}.wasm"));
            cmd!(sh, "{wasm_opt} {FEATURES...} {passes...} --strip-producers {wasm} --output {wasm}")
        }))?;
    }

    let mut files: Files =
        scripts.into_iter().map(|(name, script)| (format!("{name}-{BUILD}.js"), script.into())).collect();
    for (name, _) in MODULES {
        files.insert(format!("{name}-{BUILD}.wasm"), sh.read_binary_file(in_scratch(&format!("{name}.wasm")))?);
    }
    Ok(files)
}

/// Starts them all at once, as none keeps every core busy, and waits for each.
fn run_together<const N: usize>(commands: [Cmd<'_>; N]) -> Result<()> {
    // Several progress bars would draw over each other.
    let running =
        commands.map(|it| (it.to_string(), Command::from(it.env("CARGO_TERM_PROGRESS_WHEN", "never")).spawn()));
    let ended = running.map(|(name, child)| (name, child.and_then(|mut child| child.wait())));
    for (name, status) in ended {
        ensure!(
            status.with_context(|| format!("could not run `{name}`"))?.success(),
            "`{name}` failed, as it says above"
        );
    }
    Ok(())
}

/// Writes the page as `app.wasm` and `late.wasm`, and returns the script that joins them.
fn split(page: &Path, folder: &Path) -> Result<String> {
    let (wasm, main, script) = (fs::read(page)?, folder.join("app.wasm"), format!("./app-{BUILD}.js"));
    let mut options = wasm_split_cli_support::Options::new(&wasm);
    (options.output_dir, options.main_out_path) = (folder, &main);
    (options.main_module, options.link_name) = (&script, LINK_SCRIPT);
    let parts = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?.split_modules;
    let [late] = &parts[..] else { bail!("the page split into {parts:?}, and not into one late part") };
    fs::rename(late, folder.join("late.wasm"))?;
    let name = late.file_name().unwrap_or_default().to_string_lossy();
    let link =
        patched(&fs::read_to_string(folder.join(LINK_SCRIPT))?, &format!("./{name}"), &format!("./late-{BUILD}.wasm"))?;
    // Some hosts send the wrong type for wasm, which a browser will not compile as it arrives.
    patched(&link, "instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),")
}

fn patched(script: &str, from: &str, to: &str) -> Result<String> {
    ensure!(script.contains(from), "a generated script no longer has `{from}`");
    Ok(script.replace(from, to))
}

/// Runs wasm-bindgen, and returns the script that loads what it wrote.
fn bind(from: &Path, to: &Path) -> Result<String> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(from).web(true)?.omit_default_module_path(true).keep_lld_exports(true);
    let mut output = bindgen.generate_output()?;
    // Leptos depends on wasm-streams for its server functions, whose exports would keep its code alive.
    let exports = &mut output.wasm_mut().exports;
    let unused: Vec<_> = exports.iter().filter(|it| it.name.contains("intounderlying")).map(|it| it.id()).collect();
    for export in unused {
        exports.delete(export);
    }
    output.wasm_mut().emit_wasm_file(to)?;
    Ok(output.js().to_owned())
}

/// Flags that keep the builder's own folders out of the panic messages in the download.
fn hide_crate_folders() -> Option<String> {
    let registries = fs::read_dir(Path::new(&env::var_os("CARGO_HOME")?).join("registry/src")).ok()?;
    let folders = registries
        .filter_map(|entry| entry.ok()?.path().into_os_string().into_string().ok())
        .filter(|folder| !folder.contains(' '));
    Some(folders.map(|folder| format!("--remap-path-prefix={folder}= ")).collect())
}
