//! The generator's Web Worker. `public/worker.js` starts it and passes it each message.

use futoshiki_worker::{generator, port};
use wasm_bindgen::prelude::*;

/// The board waits for this module, and Talc is smaller than Rust's own allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Does one job, and posts its reply to the page.
#[wasm_bindgen]
pub fn receive(request: &[u8]) -> Result<(), JsError> {
    port::post(generator::answer(port::decode(request)?));
    Ok(())
}

fn main() {
    port::report_panics();
}
