//! Serves `dist/` on loopback.

use std::fs;

use anyhow::{Context, Result};
use tiny_http::{Header, Response, Server};

const PORTS_TO_TRY: u16 = 20;

pub fn serve(first_port: u16) -> Result<()> {
    let mut ports = first_port..=first_port.saturating_add(PORTS_TO_TRY);
    let server = ports
        .find_map(|port| Server::http(("127.0.0.1", port)).ok())
        .context("no free port: name one, as in `cargo xtask serve 9000`")?;
    println!("Futoshiki is at http://{}/ (Ctrl+C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        let name = request
            .url()
            .split('?')
            .next()
            .and_then(|path| path.strip_prefix('/'))
            .filter(|name| !name.is_empty())
            .unwrap_or("index.html");
        // dist/ is flat, so a name with a folder in it is not ours.
        let file = Some(name)
            .filter(|name| !name.contains(['/', '\\', ':']))
            .and_then(|name| fs::read(format!("dist/{name}")).ok());
        let response = match (file, Header::from_bytes("Content-Type", content_type(name))) {
            (Some(bytes), Ok(header)) => Response::from_data(bytes).with_header(header),
            _ => Response::from_string("Not found").with_status_code(404),
        };
        if let Err(error) = request.respond(response) {
            eprintln!("a request was dropped: {error}");
        }
    }
    Ok(())
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
