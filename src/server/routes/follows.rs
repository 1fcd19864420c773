//! Whom a player follows, and a board of those alone.

use axum::extract::{Path, State};

use super::{Answer, AtClub};
use crate::protocol::wire::{Board, Follows};
use crate::server::database::players::Member;
use crate::server::database::{board, follows, shows};
use crate::server::reply::Json;

pub async fn list(State(club): AtClub, member: Member) -> Answer<Json<Follows>> {
    club.database.read(move |base| follows::list(base, member.key)).await.map(Json)
}

pub async fn add(State(club): AtClub, member: Member, Path(id): Path<String>) -> Answer<Json<Follows>> {
    let add =
        move |base: &_| follows::add(base, member.key, &id).and_then(|()| follows::list(base, member.key));
    club.database.write(add).await.map(Json)
}

pub async fn remove(State(club): AtClub, member: Member, Path(id): Path<String>) -> Answer<Json<Follows>> {
    let remove =
        move |base: &_| follows::remove(base, member.key, &id).and_then(|()| follows::list(base, member.key));
    club.database.tidy(remove).await.map(Json)
}

pub async fn board(State(club): AtClub, member: Member, Path(id): Path<String>) -> Answer<Json<Board>> {
    club.database
        .read(move |base| board::of_friends(base, shows::find(base, &id)?, member.key))
        .await
        .map(Json)
}
