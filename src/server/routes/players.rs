//! Joining and leaving, the inbox and the purses.

use axum::body::Body;
use axum::extract::State;
use axum::http::Uri;

use super::{Answer, AtClub};
use crate::json::Field;
use crate::protocol::wire::{Claimed, Inbox, Joined, Player};
use crate::protocol::{MAX_NAME, Purse};
use crate::server::database::inbox;
use crate::server::database::players::{self, Member};
use crate::server::reply::{Json, done};
use crate::server::request::{Allowed, Leaver, Lines, count, small_json, words};
use crate::server::{Club, now};

pub const MAX_KEY: usize = 64;

async fn name_in(body: Body, club: &Club) -> Answer<String> {
    words(Field::root(&small_json(body, club).await?).object()?, "name", MAX_NAME, Lines::One)
}

pub async fn join(State(club): AtClub, _: Allowed, body: Body) -> Answer<Json<Joined>> {
    let name = name_in(body, &club).await?;
    club.database.write(move |base| players::join(base, &name, now())).await.map(Json)
}

pub async fn me(member: Member) -> Json<Player> {
    Json(member.player)
}

pub async fn rename(State(club): AtClub, member: Member, body: Body) -> Answer<Json<Player>> {
    let player = Player { name: name_in(body, &club).await?, ..member.player };
    club.database
        .tidy(move |base| players::rename(base, member.key, &player.name).map(|()| Json(player)))
        .await
}

pub async fn leave(State(club): AtClub, Leaver(member): Leaver) -> Answer {
    club.database.tidy(move |base| players::delete(base, member.key)).await.map(|()| done())
}

pub async fn inbox(State(club): AtClub, member: Member, uri: Uri) -> Answer<Json<Inbox>> {
    let limit = count(&uri, "limit", 1..=inbox::KEPT)?.unwrap_or(inbox::KEPT);
    club.database.read(move |base| inbox::read(base, member.key, limit)).await.map(Json)
}

pub async fn claim(State(club): AtClub, member: Member, body: Body) -> Answer<Json<Claimed>> {
    let body = small_json(body, &club).await?;
    let root = Field::root(&body);
    let purse = root.object()?.required("purse")?.choice("purse", &Purse::NAMED)?;
    let key = words(root.object()?, "key", MAX_KEY, Lines::One)?;
    let coins = club.database.tidy(move |base| players::claim(base, member.key, purse, &key)).await?;
    Ok(Json(Claimed { coins }))
}
