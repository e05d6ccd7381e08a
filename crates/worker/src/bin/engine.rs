//! The engine's Web Worker. `public/worker.js` starts it and passes it each message.

use futoshiki_worker::{answer, port};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn receive(request: &[u8]) -> Result<(), JsError> {
    answer(port::decode(request)?, &mut port::post);
    Ok(())
}

fn main() {}
