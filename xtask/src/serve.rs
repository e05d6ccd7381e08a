//! Serves `dist/` on loopback.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result};
use tiny_http::{Header, Response, Server};

const PORTS_TO_TRY: u16 = 20;
/// At the root, the app's service worker would take charge of whatever is served on this port next.
const FOLDER: &str = "/futoshiki/";
/// Replaces one that an earlier version left there.
const RETIRING_WORKER: &str = "registration.unregister();";

pub fn serve(dist: &Path, first_port: u16) -> Result<()> {
    let mut ports = first_port..=first_port.saturating_add(PORTS_TO_TRY);
    let server = ports
        .find_map(|port| Server::http(("127.0.0.1", port)).ok())
        .context("no free port: name one, as in `cargo xtask serve 9000`")?;
    println!("Futoshiki is at http://{}{FOLDER} (Ctrl+C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        let response = answer(dist, request.url().split('?').next().unwrap_or_default());
        if let Err(error) =
            request.respond(response.unwrap_or_else(|| Response::from_string("Not found").with_status_code(404)))
        {
            eprintln!("a request was dropped: {error}");
        }
    }
    Ok(())
}

fn answer(dist: &Path, path: &str) -> Option<Response<Cursor<Vec<u8>>>> {
    let (name, bytes) = match path {
        "/" | "/futoshiki" => {
            return Some(
                Response::from_string("")
                    .with_status_code(302)
                    .with_header(Header::from_bytes("Location", FOLDER).ok()?),
            );
        }
        "/sw.js" => (path, RETIRING_WORKER.into()),
        FOLDER => ("index.html", fs::read(dist.join("index.html")).ok()?),
        // dist/ is flat, so a name with a folder in it is not ours.
        _ => (
            path,
            fs::read(dist.join(path.strip_prefix(FOLDER).filter(|name| !name.contains(['/', '\\', ':']))?)).ok()?,
        ),
    };
    Some(Response::from_data(bytes).with_header(Header::from_bytes("Content-Type", content_type(name)).ok()?))
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_served_under_the_folder_and_nowhere_else() {
        let status =
            |path| answer(Path::new(env!("CARGO_MANIFEST_DIR")), path).map(|response| response.status_code().0);
        let paths = ["/futoshiki/Cargo.toml", "/", "/Cargo.toml", "/futoshiki/../Cargo.toml"];
        assert_eq!(paths.map(status), [Some(200), Some(302), None, None]);
    }
}
