//! Files that tower-http serves from memory. It sees to encodings, ranges and conditional requests.

use std::collections::HashMap;
use std::io::{self, Cursor, SeekFrom};
use std::path::{Component, Path, PathBuf};
use std::pin::Pin;
use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll};
use std::time::SystemTime;
use std::{fs, future};

use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::http::{StatusCode, Uri};
use axum::response::Response;
use flate2::Compression;
use futures_util::future::BoxFuture;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tokio::task::spawn_blocking;
use tower_http::services::ServeDir;
use tower_http::services::fs::{Backend, File, Metadata};

use super::{Refusal, gzip};

pub enum Content {
    /// It is compressed once, for the first client that takes that.
    Plain {
        bytes: Bytes,
        gzipped: OnceLock<Option<Bytes>>,
    },
    Gzipped(Bytes),
    /// For what is too large to keep, and compressed already.
    OnDisk {
        path: PathBuf,
        length: u64,
    },
}

impl Content {
    pub fn plain(bytes: impl Into<Bytes>) -> Self {
        Self::Plain { bytes: bytes.into(), gzipped: OnceLock::new() }
    }

    pub fn compressed_already(bytes: impl Into<Bytes>) -> Self {
        Self::Plain { bytes: bytes.into(), gzipped: OnceLock::from(None) }
    }

    fn length(&self) -> u64 {
        match self {
            Self::Plain { bytes, .. } => bytes.len() as u64,
            Self::Gzipped(bytes) => gzip::length_of(bytes),
            Self::OnDisk { length, .. } => *length,
        }
    }

    /// `None` if they take work to get.
    fn at_hand(&self, as_gzip: bool) -> Option<io::Result<Bytes>> {
        let bytes = match (self, as_gzip) {
            (Self::Plain { bytes, .. }, false) | (Self::Gzipped(bytes), true) => Some(bytes.clone()),
            (Self::Plain { gzipped, .. }, true) => gzipped.get()?.clone(),
            (Self::OnDisk { .. }, true) => None,
            (Self::Gzipped(_) | Self::OnDisk { .. }, false) => return None,
        };
        Some(bytes.ok_or(io::ErrorKind::NotFound.into()))
    }

    /// The bytes that are not at hand.
    fn work_out(&self) -> io::Result<Bytes> {
        match self {
            Self::Plain { bytes, gzipped } => {
                let shrunk =
                    || gzip::compress(bytes, Compression::best()).ok().filter(|it| it.len() < bytes.len());
                gzipped
                    .get_or_init(|| shrunk().map(Bytes::from))
                    .clone()
                    .ok_or(io::ErrorKind::NotFound.into())
            }
            Self::Gzipped(bytes) => gzip::expand(bytes).map(Bytes::from),
            Self::OnDisk { path, .. } => fs::read(path).map(Bytes::from),
        }
    }
}

#[derive(Clone)]
pub struct Files {
    /// By their paths, with `/` between the parts.
    contents: Arc<HashMap<String, Arc<Content>>>,
    /// It dates them all, and so makes their tags. A file's own date may stay the same from build to build.
    made: SystemTime,
}

/// A path's name among [`Files`].
pub fn name_of(path: &Path) -> String {
    let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
    parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}

impl Files {
    pub fn new(contents: impl IntoIterator<Item = (String, Content)>) -> Self {
        let contents = contents.into_iter().map(|(name, content)| (name, Arc::new(content)));
        Self { contents: Arc::new(contents.collect()), made: SystemTime::now() }
    }

    /// Answers with the file at `path`, whichever the request names.
    pub async fn serve_as(self, path: &'static str, mut request: Request) -> Result<Response, Refusal> {
        *request.uri_mut() = Uri::from_static(path);
        self.serve(request).await
    }

    pub async fn serve(self, request: Request) -> Result<Response, Refusal> {
        match ServeDir::with_backend("", self).precompressed_gzip().try_call(request).await {
            Ok(response) if response.status() != StatusCode::NOT_FOUND => Ok(response.map(Body::new)),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Refusal::broken(error)),
            _ => Err(Refusal::missing("page or route")),
        }
    }

    /// Says too whether `path` stands for the compressed form, as `game.js.gz` does for that of `game.js`.
    fn find(&self, path: &Path) -> io::Result<(Arc<Content>, bool)> {
        let name = name_of(path);
        let as_gzip = || Some((self.contents.get(name.strip_suffix(".gz")?)?, true));
        let found = self.contents.get(&name).map(|content| (content, false)).or_else(as_gzip);
        found.map(|(content, as_gzip)| (Arc::clone(content), as_gzip)).ok_or(io::ErrorKind::NotFound.into())
    }
}

impl Backend for Files {
    type File = Opened;
    type Metadata = Facts;
    type OpenFuture = BoxFuture<'static, io::Result<Opened>>;
    type MetadataFuture = BoxFuture<'static, io::Result<Facts>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        let (found, made) = (self.find(&path), self.made);
        Box::pin(async move {
            let (content, as_gzip) = found?;
            let bytes = match content.at_hand(as_gzip) {
                Some(bytes) => bytes?,
                None => spawn_blocking(move || content.work_out()).await??,
            };
            Ok(Opened { facts: Facts { length: bytes.len() as u64, made }, bytes: Cursor::new(bytes) })
        })
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        if let Ok((content, false)) = self.find(&path) {
            return Box::pin(future::ready(Ok(Facts { length: content.length(), made: self.made })));
        }
        let opening = self.open(path);
        Box::pin(async { Ok(opening.await?.facts) })
    }
}

#[derive(Clone, Copy)]
pub struct Facts {
    length: u64,
    made: SystemTime,
}

impl Metadata for Facts {
    fn is_dir(&self) -> bool {
        false
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.made)
    }

    fn len(&self) -> u64 {
        self.length
    }
}

pub struct Opened {
    facts: Facts,
    bytes: Cursor<Bytes>,
}

impl File for Opened {
    type Metadata = Facts;
    type MetadataFuture<'a> = future::Ready<io::Result<Facts>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        future::ready(Ok(self.facts))
    }
}

impl AsyncRead for Opened {
    fn poll_read(mut self: Pin<&mut Self>, task: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.bytes).poll_read(task, buffer)
    }
}

impl AsyncSeek for Opened {
    fn start_seek(mut self: Pin<&mut Self>, to: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.bytes).start_seek(to)
    }

    fn poll_complete(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.bytes).poll_complete(task)
    }
}
