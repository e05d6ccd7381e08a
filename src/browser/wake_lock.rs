//! Keeps the screen on. `web-sys` has this only among its unstable interfaces.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    type WakeLockSentinel;

    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"], catch)]
    fn request(kind: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

/// The screen stays on until this is dropped, unless the browser cannot do that or refuses to.
pub struct WakeLock(Option<JsFuture>);

impl WakeLock {
    pub fn request() -> Self {
        Self(request("screen").ok().map(JsFuture::from))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        if let Some(answer) = self.0.take() {
            spawn_local(async { _ = answer.await.map(|lock| lock.unchecked_into::<WakeLockSentinel>().release()) });
        }
    }
}
