//! Serves the web bundle as it was when the server started, and a page that tells of the show in its address.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::response::Response;
use html_escape::encode_quoted_attribute;
use mime_guess::mime;
use walkdir::{DirEntry, WalkDir};

use super::database::shows;
use super::files::{Content, Files, name_of};
use super::request::parameter;
use super::{Club, Refusal, ServerError};
use crate::fingerprint::is_in_name;
use crate::protocol::wire::Bill;

const PAGE: &str = "index.html";
const PAGE_PATH: &str = "/index.html";
const TITLE: &str = "<title>Toebeats</title>";
const BARE_PAGE: &str = include_str!("bare.html");

pub struct Site {
    /// As the bundle has it.
    page: String,
    files: Files,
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
fn served_page(page: &str, show: Option<&Bill>) -> (String, Content) {
    let head = show.map_or(TITLE.into(), |Bill { chart, host, .. }| {
            let about = format!("{} invites you to a show of {} notes. Can you top the board?", host.name, chart.notes);
            let [title, about] = [&chart.title, &about].map(encode_quoted_attribute);
            format!(
                "<title>{title} · Toebeats</title>\n<meta property=\"og:title\" content=\"{title}\">\n\
                 <meta property=\"og:description\" content=\"{about}\">\n\
                 <meta property=\"og:site_name\" content=\"Toebeats\">\n<meta name=\"twitter:card\" content=\"summary\">"
            )
        });
    let page = page.replacen(TITLE, &(head + "\n<meta name=\"toebeats-club\" content=\".\">"), 1);
    (PAGE.into(), Content::plain(page))
}

impl Site {
    pub fn read(folder: Option<&Path>) -> Result<Self, ServerError> {
        let (mut page, mut contents) = (BARE_PAGE.into(), Vec::new());
        if let Some(folder) = folder {
            let path = folder.join(PAGE);
            page = fs::read_to_string(&path).map_err(|error| ServerError::NoPage { path, error })?;
            contents = contents_of(folder)?;
        }
        // It comes last, so it takes the place of the bundle's.
        contents.push(served_page(&page, None));
        Ok(Self { page, files: Files::new(contents) })
    }
}

async fn serve_page(club: &Club, request: Request) -> Result<Response, Refusal> {
    let mut files = club.site.files.clone();
    if let Some(id) = parameter(request.uri(), "show")
        && let Some(show) = club.database.read(move |base| Ok(shows::bill(base, &id).ok())).await?
    {
        files = Files::new([served_page(&club.site.page, Some(&show))]);
    }
    files.serve_as(PAGE_PATH, request).await
}

pub async fn serve(State(club): State<Arc<Club>>, request: Request) -> Result<Response, Refusal> {
    if !request.method().is_safe() {
        return Err(Refusal::missing("route"));
    }
    let path = request.uri().path();
    let life = if is_in_name(path) { "public, max-age=31536000, immutable" } else { "no-cache" };
    let mut response = match path {
        "/" | PAGE_PATH => serve_page(&club, request).await?,
        _ => club.site.files.clone().serve(request).await?,
    };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(life));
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
