//! The game's requests to a club.

use std::rc::Rc;
use std::sync::Arc;

use nanoserde::SerJson;

use super::Show;
use crate::json::{self, Field, Stored, Value, excerpt};
use crate::platform::{Download, Job, Network, NetworkError, Request};
use crate::progress::lineup::Lineup;
use crate::protocol::wire::{Created, Failure};
use crate::protocol::{Address, MAX_SONG_BYTES, escaped};
use crate::round::Replay;
use crate::sharing::File;
use crate::{library, words};

const PATIENCE_SECONDS: u32 = 30;
/// For a song, or for a large body.
const LONG_PATIENCE_SECONDS: u32 = 900;
const SMALL_BODY: usize = 128 << 10;

/// Why a request has come to nothing, in words for the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    /// 0 where it is not a club's own refusal.
    pub status: u16,
    pub cause: String,
}

impl Trouble {
    /// Whether the same request would always be refused.
    pub fn is_final(&self) -> bool {
        matches!(self.status, 400 | 404 | 413 | 422)
    }

    /// Whether the club does not know the player's token, or has banned it.
    pub fn is_stranger(&self) -> bool {
        matches!(self.status, 401 | 403)
    }
}

impl From<String> for Trouble {
    fn from(cause: String) -> Self {
        Self { status: 0, cause }
    }
}

pub type Answer<T> = Result<T, Trouble>;

#[derive(Clone)]
pub struct Client {
    pub address: Address,
    /// Empty for a visitor with no name.
    pub token: String,
    pub network: Rc<dyn Network>,
}

pub fn show_path(show: &str, rest: &str) -> String {
    format!("shows/{}{rest}", escaped(show))
}

fn read<T: Stored>(bytes: &[u8]) -> Option<T> {
    T::read(Field::root(&json::read(bytes).ok()?)).ok()
}

impl Client {
    /// `path` is below `/api/`.
    pub fn send(&self, method: &'static str, path: &str, body: Vec<u8>) -> Job<Answer<Vec<u8>>> {
        self.send_watched(method, path, body, Download::default())
    }

    fn send_watched(
        &self,
        method: &'static str,
        path: &str,
        body: Vec<u8>,
        download: Download,
    ) -> Job<Answer<Vec<u8>>> {
        let is_large = path.starts_with("songs") || body.len() > SMALL_BODY;
        let seconds = if is_large { LONG_PATIENCE_SECONDS } else { PATIENCE_SECONDS };
        // A public read with no token needs no preflight in a browser.
        let token = if method == "GET" && !path.starts_with("me") { "" } else { &self.token }.into();
        let request = Request {
            method,
            url: format!("{}/api/{path}", self.address.as_str()),
            token,
            body,
            seconds,
            max_bytes: MAX_SONG_BYTES,
            download,
        };
        let (club, network) = (self.address.without_scheme().to_owned(), Rc::clone(&self.network));
        let hint = if self.address.may_lack_https() { words::club::if_no_https() } else { "" };
        Job::new(async move {
            let silent = |cause| words::club::club_does_not(&club, cause);
            let (status, bytes) = network.request(request).finish().await.map_err(|error| {
                silent(match error {
                    NetworkError::Silent => String::new(),
                    NetworkError::TimedOut => words::club::in_time().into(),
                    NetworkError::Other(cause) => format!(" ({cause})"),
                }) + hint
            })?;
            match read(&bytes) {
                _ if status == 200 => Ok(bytes),
                Some(Failure { error }) if !error.is_empty() => {
                    Err(Trouble { status, cause: words::club::the_club_says(error) })
                }
                _ => Err(silent(words::club::as_club_does(status)).into()),
            }
        })
    }

    fn exchange<T: Stored + 'static>(
        &self,
        method: &'static str,
        path: &str,
        body: Vec<u8>,
    ) -> Job<Answer<T>> {
        let (job, strange) = (self.send(method, path, body), self.no_club());
        Job::new(async move { read(&job.finish().await?).ok_or(strange) })
    }

    /// For an answer that no club would give.
    pub fn no_club(&self) -> Trouble {
        words::club::what_answers_no(self.address.without_scheme()).into()
    }

    pub fn get<T: Stored + 'static>(&self, path: &str) -> Job<Answer<T>> {
        self.exchange("GET", path, Vec::new())
    }

    /// `body` is JSON.
    pub fn write<T: Stored + 'static>(
        &self,
        method: &'static str,
        path: &str,
        body: String,
    ) -> Job<Answer<T>> {
        self.exchange(method, path, body.into())
    }

    pub fn post<T: Stored + 'static>(&self, path: &str, body: Value) -> Job<Answer<T>> {
        self.write("POST", path, body.serialize_json())
    }

    pub async fn fetch_show(self, id: String, song: Download) -> Answer<Show> {
        let text = self.send("GET", &show_path(&id, "/chart"), Vec::new()).finish().await?;
        let read = library::read_chart(&text).map_err(|problem| words::club::chart_cannot_read(problem));
        let (chart, mut files) = (read?.chart, Vec::new());
        for name in chart.song_files() {
            let path = format!("songs/{}", escaped(name));
            let bytes = self.send_watched("GET", &path, Vec::new(), song.clone()).finish().await?;
            files.push(Arc::new(File { name: excerpt(&chart.title), bytes }));
        }
        Ok(Show::of(chart, files).await?)
    }

    /// Gives the show's id. A chart that is a fold goes up as a chart in its own right.
    pub async fn publish(self, show: Show, replay: Replay, band: Lineup) -> Answer<String> {
        let (Show { mut chart, files, .. }, mut names) = (show, Vec::new());
        if files.iter().any(|file| file.bytes.len() > MAX_SONG_BYTES) {
            let cause = words::club::club_takes_song(MAX_SONG_BYTES >> 20);
            return Err(cause.into());
        }
        for file in files {
            names.push(self.exchange::<Created>("POST", "songs", file.bytes.clone()).finish().await?.id);
        }
        chart.name_songs(names);
        let (chart, replay) = (chart.to_json(), Replay { folded: false, ..replay }.to_json());
        let body =
            format!(r#"{{"chart":{chart},"replay":{replay},"band":{}}}"#, band.to_value().serialize_json());
        Ok(self.write::<Created>("POST", "shows", body).finish().await?.id)
    }
}
