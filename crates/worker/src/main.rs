//! The engine's Web Worker. `public/worker.js` starts it and passes it each message.

use futoshiki_worker::{Reply, answer};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &js_sys::Uint8Array);
}

#[wasm_bindgen]
pub fn receive(message: &[u8]) -> Result<(), JsError> {
    let request = postcard::from_bytes(message).map_err(|_| JsError::new("the request was garbled"))?;
    answer(request, &mut |reply: Reply| {
        post_message(&postcard::to_allocvec(&reply).unwrap_or_default().as_slice().into());
    });
    Ok(())
}

fn main() {}
