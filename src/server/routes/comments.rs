//! Comments and reports.

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::Uri;

use super::players::MAX_KEY;
use super::{Answer, AtClub, MAX_PAGE, page_of};
use crate::json::{Field, Stored};
use crate::protocol::MAX_COMMENT;
use crate::protocol::wire::Comments;
use crate::server::database::players::Member;
use crate::server::database::reports::{self, Subject};
use crate::server::database::{comments, shows};
use crate::server::reply::{Json, done};
use crate::server::request::{Lines, small_json, words};
use crate::server::{Refusal, now};

pub async fn list(State(club): AtClub, Path(id): Path<String>, uri: Uri) -> Answer<Json<Comments>> {
    let page = page_of(&uri, MAX_PAGE)?;
    club.database.read(move |base| comments::list(base, shows::find(base, &id)?, page)).await.map(Json)
}

pub async fn add(
    State(club): AtClub,
    member: Member,
    Path(id): Path<String>,
    uri: Uri,
    body: Body,
) -> Answer<Json<Comments>> {
    let (page, body) = (page_of(&uri, MAX_PAGE)?, small_json(body, &club).await?);
    let root = Field::root(&body);
    let object = root.object()?;
    let text = words(object, "text", MAX_COMMENT, Lines::Many)?;
    let key = object.optional("key")?.map(|_| words(object, "key", MAX_KEY, Lines::One)).transpose()?;
    let added = club.database.write(move |base| {
        let show = shows::find(base, &id)?;
        comments::add(base, show, member.key, &text, key.as_deref(), now())?;
        comments::list(base, show, page)
    });
    added.await.map(Json)
}

pub async fn delete(
    State(club): AtClub,
    member: Member,
    Path((id, comment)): Path<(String, String)>,
) -> Answer {
    let comment = comment.parse().map_err(|_| Refusal::missing("comment"))?;
    let delete = move |base: &_| comments::delete(base, comment, Some((member.key, shows::find(base, &id)?)));
    club.database.tidy(delete).await.map(|()| done())
}

/// It needs no token, since anyone may see what is reported.
pub async fn report(State(club): AtClub, member: Option<Member>, body: Body) -> Answer {
    let body = small_json(body, &club).await?;
    let root = Field::root(&body);
    let object = root.object()?;
    let subject = match (object.text("show")?, object.optional("comment")?, object.text("player")?) {
        (Some(id), None, None) => Subject::Show(id.into()),
        (None, Some(id), None) => Subject::Comment(u64::read(id)? as i64),
        (None, None, Some(id)) => Subject::Player(id.into()),
        (Some(show), None, Some(player)) => Subject::Score { show: show.into(), player: player.into() },
        _ => {
            let cause = "a report names one of `show`, `comment` and `player`, or a `player` and a `show`";
            return Err(Refusal::bad("", cause));
        }
    };
    let (reason, reporter) =
        (words(object, "reason", MAX_COMMENT, Lines::Many)?, member.map(|member| member.key));
    club.database
        .tidy(move |base| reports::add(base, &subject, reporter, &reason, now()))
        .await
        .map(|()| done())
}
