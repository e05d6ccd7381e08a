//! Builds the wasm modules, each with the script that loads it.

use std::path::Path;
use std::{env, fs};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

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

pub struct Module {
    /// In `dist/`.
    pub name: &'static str,
    binary: &'static str,
    profile: &'static str,
    /// For wasm-opt.
    passes: &'static [&'static str],
}

/// The page is built for size, as the board waits for it, and the workers for speed.
pub const MODULES: [Module; 3] = [
    Module {
        name: "app",
        binary: "futoshiki-web",
        profile: "web",
        passes: &["--flatten", "--rereloop", "-Oz", "-Oz", "--reorder-functions-by-name"],
    },
    Module { name: "engine", binary: "engine", profile: "release", passes: &["-O3"] },
    Module { name: "reader", binary: "reader", profile: "release", passes: &["-O3"] },
];

pub fn compile(sh: &Shell) -> Result<()> {
    let rust = WasmRust::find(sh)?;
    let _flags = sh.push_env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", hide_crate_folders().unwrap_or_default());
    eprintln!("Compiling the page. The first time, this takes a few minutes.");
    rust.cargo(sh, "build").args(["--profile=web", "--package=futoshiki-web"]).run()?;
    eprintln!("Compiling the engine and the photo reader.");
    Ok(rust.cargo(sh, "build").args(["--release", "--package=futoshiki-worker", "--features=wasm"]).run()?)
}

impl Module {
    /// The script, and the wasm.
    pub fn link(&self, sh: &Shell, wasm_opt: Option<&Path>) -> Result<(String, Vec<u8>)> {
        let Self { binary, profile, passes, .. } = *self;
        let compiled = sh.current_dir().join(format!("target/wasm/{WASM_TARGET}/{profile}/{binary}.wasm"));
        let mut bindgen = Bindgen::new();
        bindgen.input_path(&compiled).web(true)?.omit_default_module_path(true).remove_name_section(wasm_opt.is_none());
        let mut output = bindgen.generate_output()?;
        // Leptos depends on wasm-streams for its server functions, whose exports would keep its code alive.
        let exports = &mut output.wasm_mut().exports;
        let unused: Vec<_> = exports.iter().filter(|it| it.name.contains("intounderlying")).map(|it| it.id()).collect();
        for export in unused {
            exports.delete(export);
        }
        let linked = compiled.with_extension("linked.wasm");
        output.wasm_mut().emit_wasm_file(&linked)?;
        if let Some(wasm_opt) = wasm_opt {
            cmd!(sh, "{wasm_opt} {FEATURES...} {passes...} {linked} --output {linked}").quiet().run()?;
        }
        Ok((output.js().to_owned(), sh.read_binary_file(linked)?))
    }
}

/// Flags that keep the builder's own folders out of the panic messages in the download.
fn hide_crate_folders() -> Option<String> {
    let registries = fs::read_dir(Path::new(&env::var_os("CARGO_HOME")?).join("registry/src")).ok()?;
    let folders = registries
        .filter_map(|entry| entry.ok()?.path().into_os_string().into_string().ok())
        .filter(|folder| !folder.contains(' '));
    Some(folders.map(|folder| format!("--remap-path-prefix={folder}= ")).collect())
}
