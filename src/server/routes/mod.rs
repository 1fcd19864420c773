//! The routes, and what every answer has in common. `docs/openapi.json` describes each.

mod comments;
mod follows;
mod players;
mod rooms;
mod shows;
mod songs;
mod standing;

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post, put};

use super::database::Page;
use super::reply::json_text;
use super::request::{client, count};
use super::{Club, Refusal, site};
use crate::protocol::MAX_PAGE;

const MAX_OFFSET: u32 = 10_000;
const OPENAPI: &str = include_str!("../../../docs/openapi.json");

type AtClub = State<Arc<Club>>;
type Answer<T = Response> = Result<T, Refusal>;

pub fn router(club: Arc<Club>) -> Router {
    Router::new()
        .route("/api/health", get(health))
        .route("/api/openapi.json", get(async || json_text(OPENAPI)))
        .route("/api/players", post(players::join))
        .route("/api/me", get(players::me).put(players::rename).delete(players::leave))
        .route("/api/me/inbox", get(players::inbox))
        .route("/api/me/claims", post(players::claim))
        .route("/api/me/follows", get(follows::list))
        .route("/api/me/follows/{player}", put(follows::add).delete(follows::remove))
        .route("/api/me/boards/{show}", get(follows::board))
        .route("/api/album", get(standing::album))
        .route("/api/daily", get(standing::daily))
        .route("/api/songs", post(songs::upload))
        .route("/api/songs/{song}", get(songs::download))
        .route("/api/shows", get(shows::list).post(shows::publish))
        .route("/api/shows/{show}", get(shows::bill).delete(shows::delete))
        .route("/api/shows/{show}/chart", get(shows::chart))
        .route("/api/shows/{show}/plays", post(shows::play))
        .route("/api/shows/{show}/leaderboard", get(shows::leaderboard))
        .route("/api/shows/{show}/replays/{player}", get(shows::replay))
        .route("/api/shows/{show}/comments", get(comments::list).post(comments::add))
        .route("/api/shows/{show}/comments/{comment}", delete(comments::delete))
        .route("/api/reports", post(comments::report))
        .route("/api/rooms", post(rooms::open))
        .route("/api/rooms/{code}", get(rooms::enter))
        .route("/api/room-shows", post(rooms::bring))
        .route_layer(middleware::from_fn_with_state(Arc::clone(&club), standing::provide))
        .fallback(site::serve)
        .layer(middleware::from_fn_with_state(Arc::clone(&club), around))
        .with_state(club)
}

fn page_of(uri: &Uri, usual_limit: u32) -> Answer<Page> {
    let (offset, limit) = (count(uri, "offset", 0..=MAX_OFFSET)?, count(uri, "limit", 1..=MAX_PAGE)?);
    Ok(Page { offset: offset.unwrap_or(0), limit: limit.unwrap_or(usual_limit) })
}

async fn health(State(club): AtClub) -> Answer {
    club.database.check_health().await?;
    Ok(json_text(concat!(r#"{"status":"ok","version":""#, env!("CARGO_PKG_VERSION"), r#""}"#)))
}

async fn around(State(club): AtClub, request: Request, next: Next) -> Response {
    let ((parts, body), began) = (request.into_parts(), Instant::now());
    let (method, uri, from) = (parts.method.clone(), parts.uri.clone(), client(&parts, &club));
    let mut response = match method {
        Method::OPTIONS => preflight(),
        _ => next.run(Request::from_parts(parts, body)).await,
    };
    let status = response.status();
    // The router's own refusals are not JSON.
    if status.is_client_error() && response.extensions().get::<Refusal>().is_none() {
        response = Refusal::new(status, status.canonical_reason().unwrap_or_default().to_lowercase())
            .into_response();
    }
    let refusal = response.extensions_mut().remove::<Refusal>();
    if refusal.is_some() || !method.is_safe() {
        let [from, cause] = [from.map(|from| from.to_string()), refusal.map(|refusal| refusal.cause)]
            .map(Option::unwrap_or_default);
        let (path, ms) = (crate::json::excerpt(uri.path()), began.elapsed().as_millis());
        club.log
            .line(format!("{from} {method} {path} {} {ms} ms {cause}", status.as_u16()).trim_end().into());
    }
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if uri.path().starts_with("/api/") {
        // There are no cookies, so a page of any origin can do only what its token lets it.
        headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
        headers
            .insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static("default-src 'none'; sandbox"));
        headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    }
    response
}

fn preflight() -> Response {
    let headers = [
        (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, PUT, DELETE"),
        (header::ACCESS_CONTROL_ALLOW_HEADERS, "Authorization, Content-Type"),
        (header::ACCESS_CONTROL_MAX_AGE, "7200"),
    ];
    (StatusCode::NO_CONTENT, headers).into_response()
}
