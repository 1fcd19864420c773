//! The album's shows, and the song of the day's.

use axum::extract::{RawPathParams, Request, State};
use axum::http::Uri;
use axum::middleware::Next;

use super::{Answer, AtClub};
use crate::charter::Difficulty;
use crate::json::quoted;
use crate::progress::Daily;
use crate::protocol::standing::daily_at;
use crate::protocol::wire::{Album, AlbumShow, Today};
use crate::server::database::board;
use crate::server::reply::Json;
use crate::server::request::{count, parameter};
use crate::server::standing::{self, Programme};
use crate::server::{Club, Refusal, now};

/// The ids hold though the disk takes nothing now. Each show is tried again when it is asked for.
async fn stored(programme: Programme, club: &Club) -> Answer<Vec<AlbumShow>> {
    if let Err(refusal) = programme.store(club).await {
        club.log.line(format!("standing shows are not stored: {}", refusal.cause));
    }
    club.database.read(move |base| board::with_players(base, programme.shows())).await
}

pub async fn album(State(club): AtClub) -> Answer<Json<Album>> {
    Ok(Json(Album { shows: stored(Programme::whole_album(&club).await?, &club).await? }))
}

pub async fn daily(State(club): AtClub, uri: Uri) -> Answer<Json<Today>> {
    let today = daily_at(now()).day;
    let daily = Daily { day: count(&uri, "day", today.saturating_sub(1)..=today + 1)?.unwrap_or(today) };
    let wanted = parameter(&uri, "difficulty").unwrap_or(Difficulty::Medium.name().into());
    let shows = stored(Programme::of_song(&club, daily.song(), Some(daily)).await?, &club).await?;
    let show = shows.iter().find(|show| show.difficulty.eq_ignore_ascii_case(&wanted));
    let unknown =
        || Refusal::bad("difficulty", format!("{} is not easy, medium, hard or insane", quoted(&wanted)));
    let id = show.ok_or_else(unknown)?.id.clone();
    Ok(Json(Today { id, day: daily.day, twist: daily.twist().words()[0].into(), shows }))
}

/// Comes before every route that names a show.
pub async fn provide(State(club): AtClub, path: RawPathParams, request: Request, next: Next) -> Answer {
    if let Some((_, id)) = path.iter().find(|(name, _)| *name == "show") {
        standing::provide(&club, id).await?;
    }
    Ok(next.run(request).await)
}
