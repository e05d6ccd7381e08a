//! The photo reader's Web Worker. `public/worker.js` starts it and passes it each message.

use futoshiki_worker::reader::{Pixels, STRAIGHT_SIDE};
use futoshiki_worker::{ReaderReply, port, reader};
use wasm_bindgen::prelude::*;

/// Does one job, and posts its replies to the page.
#[wasm_bindgen]
pub fn receive(request: &[u8], width: u32, height: u32, bytes: &[u8]) -> Result<(), JsError> {
    reader::answer(&port::decode(request)?, Pixels { width, height, bytes }, &mut |reply| match &reply {
        ReaderReply::Done(Ok(photo)) => port::post_with_picture(&reply, STRAIGHT_SIDE, &photo.straightened),
        _ => port::post(reply),
    });
    Ok(())
}

fn main() {
    port::report_panics();
}
