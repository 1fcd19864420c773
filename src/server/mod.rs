//! `toebeats serve`: the club's server. It believes no score, and runs each replay through the game's own round.

mod activity;
mod connections;
pub mod database;
mod error;
mod files;
mod gzip;
mod log;
pub mod network;
mod packed;
mod pay;
mod posters;
pub mod presence;
mod preview;
mod rates;
mod refusal;
mod reply;
mod request;
pub mod rooms;
mod routes;
mod scorer;
mod site;
mod standing;
pub mod trace;
mod verify;

use std::net::SocketAddr;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, SystemTime};

use tokio::net::TcpListener;
use tokio::sync::{Semaphore, oneshot};

use database::Database;
pub use error::ServerError;
use log::Log;
use rates::Rates;
pub use refusal::Refusal;
use rooms::Rooms;
use scorer::ScorerCache;
use site::Site;

use crate::protocol::Address;

const RATES_SWEEP: Duration = Duration::from_secs(10);
const SONGS_SWEEP: Duration = Duration::from_secs(600);
/// Readers of the database, besides those that score.
const READERS: usize = 4;

pub struct Options {
    pub listen: String,
    pub web: Option<PathBuf>,
    pub database: PathBuf,
    /// Whether a client's address is the last in `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// Where players find it, if that is known.
    pub public_url: Option<Address>,
    pub max_disk_mb: u64,
    /// Of one player. 0 sets no limit.
    pub writes_per_minute: u32,
    pub logs: bool,
}

struct Club {
    database: Database,
    site: Site,
    rates: Rates,
    scorers: ScorerCache,
    rooms: Rooms,
    repertoire: standing::Repertoire,
    log: Log,
    behind_proxy: bool,
    /// In bytes, for the large bodies that are on their way in.
    room: Arc<Semaphore>,
    cores: Arc<Semaphore>,
}

impl Club {
    /// Work that a request can make long. It waits its turn, so reads go on meanwhile.
    async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let core = Arc::clone(&self.cores).acquire_owned().await.map_err(Refusal::broken)?;
        let work = move || {
            let _core = core;
            work()
        };
        tokio::task::spawn_blocking(work).await.map_err(Refusal::broken)?
    }
}

/// In seconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// Serves until the process is told to stop. `on_listening` is given the club's address, and another way to stop it.
pub fn serve(
    options: &Options,
    on_listening: impl FnOnce(SocketAddr, Box<dyn FnOnce() + Send>),
) -> Result<(), ServerError> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let most_connections = connections::raise_limit();
    let site = Site::read(options)?;
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .max_blocking_threads(cores + READERS)
        .build();
    let runtime = runtime.map_err(ServerError::CannotStart)?;
    let cannot_listen = |error| ServerError::CannotListen { address: options.listen.clone(), error };
    let listener = runtime.block_on(TcpListener::bind(&options.listen)).map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    let (database, writer) = Database::open(&options.database, options.max_disk_mb << 20)?;
    let club = Arc::new(Club {
        database,
        site,
        rates: Rates::new(options.writes_per_minute),
        scorers: ScorerCache::default(),
        repertoire: standing::Repertoire::default(),
        rooms: Rooms::new(connections::most_in_rooms(most_connections)),
        log: Log::start(options.logs),
        behind_proxy: options.behind_proxy,
        room: Arc::new(Semaphore::new(request::ROOM)),
        cores: Arc::new(Semaphore::new(cores)),
    });
    runtime.spawn(sweep_songs(Arc::clone(&club)));
    runtime.spawn(standing::store_album_soon(Arc::clone(&club)));
    runtime.spawn(sweep_rates(Arc::clone(&club)));
    runtime.block_on(async {
        let signal = connections::stop_signal().map_err(ServerError::CannotStart)?;
        let unreadable = |refusal| ServerError::Database { path: options.database.clone(), refusal };
        rooms::reopen(&club).await.map_err(unreadable)?;
        let (ask, asked) = oneshot::channel();
        on_listening(address, Box::new(|| _ = ask.send(())));
        let stop = async {
            tokio::select! {
                () = signal => {}
                Ok(()) = asked => {}
            }
        };
        connections::serve(listener, routes::router(club), most_connections, stop).await;
        Ok::<_, ServerError>(())
    })?;
    // With the last task goes the database, whose writer then ends.
    drop(runtime);
    writer.join().map_err(|_| ServerError::WriterBrokeDown)
}

async fn sweep_rates(club: Arc<Club>) {
    loop {
        tokio::time::sleep(RATES_SWEEP).await;
        club.rates.forget_the_rested();
        club.rooms.forget_the_rested();
    }
}

async fn sweep_songs(club: Arc<Club>) {
    loop {
        let sweep = |base: &_| {
            database::room_shows::sweep(base, now())?;
            database::songs::sweep(base, now())
        };
        if let Err(refusal) = club.database.tidy(sweep).await {
            club.log.line(format!("unused songs are not removed: {}", refusal.cause));
        }
        tokio::time::sleep(SONGS_SWEEP).await;
    }
}
