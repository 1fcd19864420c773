//! Serves the web bundle as it was when the server started, and a page that tells of the show or the room in its address.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::response::Response;
use mime_guess::mime;
use walkdir::{DirEntry, WalkDir};

use super::files::{Content, Files, name_of};
use super::posters::{self, Posters};
use super::preview::{Preview, address_asked_for};
use super::{Club, Options, Refusal, ServerError};
use crate::fingerprint::is_in_name;
use crate::protocol::Address;

const PAGE: &str = "index.html";
const PAGE_PATH: &str = "/index.html";
const TITLE: &str = "<title>Toebeats</title>";
/// What the bare page says in the place of a link's card.
const BARE_HEADING: &str = "<h1>A Toebeats club</h1>";
const BARE_PAGE: &str = include_str!("bare.html");

pub struct Site {
    /// As the bundle has it.
    page: String,
    files: Files,
    public_url: Option<Address>,
    pub posters: Posters,
}

fn content_of(path: &Path) -> io::Result<Content> {
    if mime_guess::from_path(path).first_or_octet_stream().type_() == mime::AUDIO {
        return Ok(Content::OnDisk { path: path.into(), length: fs::metadata(path)?.len() });
    }
    fs::read(path).map(Content::plain)
}

/// All but hidden files and links.
fn contents_of(folder: &Path) -> Result<Vec<(String, Content)>, ServerError> {
    let unreadable = |path: &Path, error| ServerError::SiteUnreadable { path: path.into(), error };
    let is_shown =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut contents = Vec::new();
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_shown) {
        let entry = entry.map_err(|error| unreadable(folder, error.into()))?;
        if entry.file_type().is_file() {
            let path = entry.path();
            let content = content_of(path).map_err(|error| unreadable(path, error))?;
            contents.push((name_of(path.strip_prefix(folder).unwrap_or(path)), content));
        }
    }
    Ok(contents)
}

/// It names its own club, so that the game visits that.
fn served_page(page: &str, head: &str) -> (String, Content) {
    let page = page.replacen(TITLE, &format!("{head}\n<meta name=\"toebeats-club\" content=\".\">"), 1);
    (PAGE.into(), Content::plain(page))
}

impl Site {
    pub fn read(options: &Options) -> Result<Self, ServerError> {
        let (mut page, mut contents) = (BARE_PAGE.into(), Vec::new());
        if let Some(folder) = &options.web {
            let path = folder.join(PAGE);
            page = fs::read_to_string(&path).map_err(|error| ServerError::NoPage { path, error })?;
            contents = contents_of(folder)?;
        }
        // It comes last, so it takes the place of the bundle's.
        contents.push(served_page(&page, TITLE));
        Ok(Self {
            page,
            files: Files::new(contents),
            public_url: options.public_url.clone(),
            posters: Posters::default(),
        })
    }
}

async fn serve_page(club: &Club, request: Request) -> Result<Response, Refusal> {
    let Some(preview) = Preview::of(club, request.uri()).await? else {
        return club.site.files.clone().serve_as(PAGE_PATH, request).await;
    };
    let address = club.site.public_url.clone().or_else(|| address_asked_for(&request, club.behind_proxy));
    let page = club.site.page.replacen(BARE_HEADING, &preview.card(address.as_ref()), 1);
    let files = Files::new([served_page(&page, &preview.head(address.as_ref()))]);
    let mut response = files.serve_as(PAGE_PATH, request).await?;
    // It may hold what this client has said, so no cache may give it to another.
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("private, no-cache"));
    Ok(response)
}

pub async fn serve(State(club): State<Arc<Club>>, request: Request) -> Result<Response, Refusal> {
    if !request.method().is_safe() {
        return Err(Refusal::missing("route"));
    }
    let path = request.uri().path();
    let (life, mut response) = match (path, posters::name_in(path)) {
        ("/" | PAGE_PATH, _) => ("no-cache", serve_page(&club, request).await?),
        (_, Some(name)) => ("public, max-age=3600", posters::serve(club, name.into(), request).await?),
        _ if is_in_name(path) => {
            ("public, max-age=31536000, immutable", club.site.files.clone().serve(request).await?)
        }
        _ => ("no-cache", club.site.files.clone().serve(request).await?),
    };
    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static(life));
    // A 304 must name it too.
    headers.insert(header::VARY, HeaderValue::from_static("Accept-Encoding"));
    if let Some(kind) =
        headers.get_mut(header::CONTENT_TYPE).filter(|kind| kind.as_bytes().starts_with(b"text/"))
    {
        *kind = HeaderValue::from_bytes(&[kind.as_bytes(), b"; charset=utf-8"].concat())
            .map_err(Refusal::broken)?;
    }
    Ok(response)
}
