//! The photo reader's Web Worker. `public/worker.js` starts it and passes it each message.

use futoshiki_worker::{port, reader};
use wasm_bindgen::prelude::*;

/// Does one job, and posts its replies to the page.
#[wasm_bindgen]
pub fn receive(request: &[u8], pixels: &[u8]) -> Result<(), JsError> {
    reader::answer(&port::decode(request)?, pixels, &mut port::post);
    Ok(())
}

fn main() {
    port::report_panics();
}
