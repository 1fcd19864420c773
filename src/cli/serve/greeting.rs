//! What `serve` tells its operator as it opens: where the club is, and a QR code that leads there.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;

use crate::json::printable;
use crate::render::qr;
use crate::server::{Options, network};

/// White on black, whatever the terminal's own colours are.
const PAINT: [&str; 2] = ["\x1b[38;5;231;48;5;16m", "\x1b[0m"];

pub fn greet(options: &Options, listens: SocketAddr) {
    let site =
        options.web.as_ref().map_or("no web bundle".into(), |site| format!("the page in {}", site.display()));
    let data = options.database.display();
    let mut lines = vec![printable(&format!(
        "The club is open at http://{listens}, with {site} and its data in {data}."
    ))];
    if options.web.is_none() {
        lines.push(
            "So only the desktop game can play here. For phones, run the program of a release archive, or \
             `scripts/build-web` first."
                .into(),
        );
    }
    let others = network::from_others(listens, network::interfaces());
    let others: Vec<String> = others.iter().map(|address| format!("http://{address}")).collect();
    match (&options.public_url, &others[..]) {
        (Some(public), _) => {
            lines.push(format!("Players come in at {}", public.as_str()));
            lines.extend(code_of(public.as_str()));
        }
        (None, _) if options.behind_proxy => {
            lines.push("Name its address with `--public-url`, so that links unfurl with their pictures.".into());
        }
        (None, [best, rest @ ..]) => {
            lines.push(format!("On the same network, open {best}"));
            lines.extend(code_of(best));
            if !rest.is_empty() {
                lines.push(format!("If that is the wrong network, try {}", rest.join(" or ")));
            }
        }
        (None, []) if listens.ip().is_loopback() => lines.push(format!(
            "Only this machine can reach it. `--listen 0.0.0.0:{}` opens it to your network, and prints a QR code.",
            listens.port()
        )),
        (None, []) => lines.push("This machine is on no network yet.".into()),
    }
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

/// Two modules to a character, whose ink is the light ones: without colours, it suits a dark terminal.
fn code_of(text: &str) -> Vec<String> {
    // Windows' old console would print the colours' codes.
    let takes_colours = io::stderr().is_terminal() && (cfg!(unix) || env::var_os("WT_SESSION").is_some());
    let [before, after] = if takes_colours { PAINT } else { [""; 2] };
    let line = |rows: &[Vec<bool>]| {
        let is_light = |row: usize, x: usize| usize::from(rows.get(row).is_none_or(|row| !row[x]));
        let blocks = (0..rows[0].len()).map(|x| [' ', '▀', '▄', '█'][is_light(0, x) + 2 * is_light(1, x)]);
        format!("{before}{}{after}", blocks.collect::<String>())
    };
    qr::modules(text).chunks(2).map(line).collect()
}
