//! `serve`: for an operator, or as the desktop game's own club.

mod beside_the_game;
mod greeting;

use std::env;
use std::path::PathBuf;

use clap::{Args, value_parser};

use super::club::database_path;
use super::error::Outcome;
use super::headless::print;
use crate::protocol::Address;
use crate::server::presence::Presence;
use crate::server::{self, Options};

#[derive(Args)]
pub struct Serve {
    /// The address and port to listen on; 0.0.0.0:8080 opens the club to the network
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: String,
    /// The web bundle to serve [default: `dist` here, or `web` beside the program, if there is one]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Take a client's address from X-Forwarded-For; only for a server that nothing but its proxy can reach
    #[arg(long)]
    behind_proxy: bool,
    /// Where players find the club, such as https://example.org/cats; links unfurl with it [default: as each request says]
    #[arg(long, value_name = "URL", value_parser = address_parser)]
    public_url: Option<Address>,
    /// Refuse new players, shows, plays and comments once the database is this large
    #[arg(long, value_name = "MB", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=1 << 30))]
    max_disk_mb: u64,
    /// What one player may write in the long run; an address may write four times as much, and 0 sets no limit
    #[arg(long, value_name = "N", default_value_t = 30)]
    writes_per_minute: u32,
    /// As the desktop game starts it
    #[arg(long, hide = true)]
    beside_the_game: bool,
}

fn address_parser(text: &str) -> Result<Address, Box<dyn std::error::Error + Send + Sync>> {
    Address::read(text).map_err(|error| error.to_string().into())
}

fn usual_bundle() -> Option<PathBuf> {
    // The program may have been started through a link.
    let beside =
        env::current_exe().and_then(|program| program.canonicalize()).map(|it| it.with_file_name("web"));
    [Some("dist".into()), beside.ok()]
        .into_iter()
        .flatten()
        .find(|site: &PathBuf| site.join("offline.js").is_file())
}

pub fn serve(serve: Serve) -> Outcome {
    let options = Options {
        listen: serve.listen,
        web: serve.web.or_else(usual_bundle),
        database: database_path(),
        behind_proxy: serve.behind_proxy,
        public_url: serve.public_url,
        max_disk_mb: serve.max_disk_mb,
        writes_per_minute: serve.writes_per_minute,
        logs: !serve.beside_the_game,
    };
    if serve.beside_the_game {
        return beside_the_game::serve(options);
    }
    let mut claim = None;
    server::serve(&options, |listens, _| {
        let takes_any_port = options.listen.ends_with(":0");
        let usual_port =
            if takes_any_port { Presence::of(&options.database).usual_port } else { listens.port().into() };
        let presence = Presence { listens: listens.to_string(), has_page: options.web.is_some(), usual_port };
        claim = presence.claim(&options.database);
        // A club whose output nobody reads still serves.
        let _ = print(&format!("http://{listens}"));
        greeting::greet(&options, listens);
    })?;
    drop(claim);
    Ok(())
}
