//! Serves the web bundle as it was when the server started, and a page that tells of the show in its address.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use html_escape::encode_quoted_attribute;

use super::database::shows;
use super::reply::{accepts_gzip, encoded, gzip};
use super::request::parameter;
use super::{Club, Refusal};
use crate::fingerprint::{fingerprint, is_in_name};
use crate::protocol::wire::Bill;

const PAGE: &str = "index.html";
const TITLE: &str = "<title>Toebeats</title>";
const BARE_PAGE: &str = include_str!("bare.html");

#[derive(Default)]
pub struct Site {
    page: String,
    files: HashMap<String, Arc<Served>>,
}

enum Served {
    Kept {
        bytes: Bytes,
        tag: String,
        packed: OnceLock<Result<Bytes, Refusal>>,
    },
    /// Songs are too large to keep, and compressed already.
    OnDisk {
        path: PathBuf,
        tag: String,
    },
}

impl Site {
    pub fn read(folder: Option<&Path>) -> Result<Self, String> {
        let Some(folder) = folder else { return Ok(Self { page: BARE_PAGE.into(), ..Self::default() }) };
        let about = |path: &Path, error: &dyn std::error::Error| format!("{}: {error}", path.display());
        let page = fs::read_to_string(folder.join(PAGE));
        let page = page
            .map_err(|error| about(&folder.join(PAGE), &error) + "; `scripts/build-web` writes the site")?;
        let mut files = HashMap::new();
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in walkdir::WalkDir::new(folder).into_iter().filter_entry(is_shown) {
            let entry = entry.map_err(|error| about(folder, &error))?;
            let path = entry.path();
            if entry.file_type().is_file() {
                let parts =
                    path.strip_prefix(folder).unwrap_or(path).iter().map(|part| part.to_string_lossy());
                let served = Served::of(path).map_err(|error| about(path, &error))?;
                files.insert(parts.collect::<Vec<_>>().join("/"), Arc::new(served));
            }
        }
        Ok(Self { page, files })
    }

    /// It names its own club, so that the game visits that.
    fn page(&self, show: Option<&Bill>) -> String {
        let head = show.map_or(TITLE.into(), |Bill { chart, host, .. }| {
            let about = format!("{} invites you to a show of {} notes. Can you top the board?", host.name, chart.notes);
            let [title, about] = [&chart.title, &about].map(encode_quoted_attribute);
            format!(
                "<title>{title} · Toebeats</title>\n<meta property=\"og:title\" content=\"{title}\">\n\
                 <meta property=\"og:description\" content=\"{about}\">\n\
                 <meta property=\"og:site_name\" content=\"Toebeats\">\n<meta name=\"twitter:card\" content=\"summary\">"
            )
        });
        self.page.replacen(TITLE, &(head + "\n<meta name=\"toebeats-club\" content=\".\">"), 1)
    }
}

impl Served {
    fn of(path: &Path) -> std::io::Result<Self> {
        if mime_guess::from_path(path).first_or_octet_stream().type_() == mime_guess::mime::AUDIO {
            let facts = fs::metadata(path)?;
            let tag = fingerprint(format!("{} {:?}", facts.len(), facts.modified()?).into_bytes());
            return Ok(Self::OnDisk { path: path.into(), tag });
        }
        let bytes = fs::read(path)?;
        Ok(Self::Kept {
            tag: fingerprint(bytes.iter().copied()),
            bytes: bytes.into(),
            packed: OnceLock::new(),
        })
    }

    /// Says too whether they are compressed.
    fn bytes(&self, may_pack: bool) -> Result<(Bytes, bool), Refusal> {
        match self {
            Self::OnDisk { path, .. } => {
                Ok((fs::read(path).map_err(|_| Refusal::missing("file"))?.into(), false))
            }
            Self::Kept { bytes, packed, .. } if may_pack => {
                Ok((packed.get_or_init(|| gzip(bytes, Compression::best()).map(Bytes::from)).clone()?, true))
            }
            Self::Kept { bytes, .. } => Ok((bytes.clone(), false)),
        }
    }
}

pub async fn serve(
    State(club): State<Arc<Club>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    let name = percent_encoding::percent_decode_str(uri.path().trim_start_matches('/')).decode_utf8_lossy();
    let (name, may_pack) = (if name.is_empty() { PAGE } else { &name }, accepts_gzip(&headers));
    let file = match club.site.files.get(name) {
        _ if !method.is_safe() => return Err(Refusal::missing("route")),
        _ if name == PAGE => {
            let id = parameter(&uri, "show");
            let show =
                club.database.read(move |base| Ok(id.and_then(|id| shows::bill(base, &id).ok()))).await?;
            let page = club.site.page(show.as_ref());
            Arc::new(Served::Kept {
                tag: fingerprint(page.bytes()),
                bytes: page.into(),
                packed: OnceLock::new(),
            })
        }
        file => Arc::clone(file.ok_or(Refusal::missing("page or route"))?),
    };
    let (Served::Kept { tag, .. } | Served::OnDisk { tag, .. }) = &*file;
    let life = if is_in_name(name) { "public, max-age=31536000, immutable" } else { "no-cache" };
    let caching = [(header::CACHE_CONTROL, life.into()), (header::ETAG, format!("W/\"{tag}\""))];
    if headers
        .get(header::IF_NONE_MATCH)
        .and_then(|tags| tags.to_str().ok())
        .is_some_and(|tags| tags.contains(tag))
    {
        return Ok((StatusCode::NOT_MODIFIED, caching, [(header::VARY, "Accept-Encoding")]).into_response());
    }
    let (bytes, is_gzip) =
        tokio::task::spawn_blocking(move || file.bytes(may_pack)).await.map_err(Refusal::broken)??;
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if kind.type_() == mime_guess::mime::TEXT { "; charset=utf-8" } else { "" };
    Ok((caching, encoded(&format!("{kind}{charset}"), bytes, is_gzip)).into_response())
}
