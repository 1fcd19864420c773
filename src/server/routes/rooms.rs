//! Opening a room, bringing a chart for it, and entering it.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, State};
use axum::http::request::Parts;

use super::{Answer, AtClub};
use crate::json::Field;
use crate::protocol::wire::{Created, Opened};
use crate::round::Rules;
use crate::server::activity::Activity;
use crate::server::database::players::Member;
use crate::server::database::room_shows;
use crate::server::database::shows::{self, StoredChart};
use crate::server::reply::Json;
use crate::server::request::{Upload, client, small_json};
use crate::server::rooms::{self, Visitor, offers_of};
use crate::server::{Refusal, now, standing, verify};

pub async fn open(State(club): AtClub, member: Member, body: Body) -> Answer<Json<Opened>> {
    let body = small_json(body, &club).await?;
    let (root, mut shows) = (Field::root(&body), Vec::new());
    let show = root.object()?.required("show")?.text()?.to_owned();
    root.object()?.fill("shows", &mut shows)?;
    if shows.is_empty() {
        standing::provide(&club, &show).await?;
        let id = show.clone();
        let siblings = club.database.read(move |base| shows::siblings(base, &id)).await?;
        shows.extend(siblings.into_iter().map(|sibling| sibling.id));
    }
    shows.push(show);
    let offers = offers_of(&club, shows).await?;
    // By itself, so that a room that is stored is kept though its host hangs up.
    let code = tokio::spawn(rooms::open(club, member, offers)).await.map_err(Refusal::broken)??;
    Ok(Json(Opened { code }))
}

fn chart_in(upload: Upload) -> Answer<StoredChart> {
    let body = upload.json()?;
    let root = Field::root(&body);
    let object = root.object()?;
    let chart = verify::chart(object.required("chart")?)?;
    let rules = object.optional("rules")?.map(|field| field.choice("rules", &Rules::NAMED)).transpose()?;
    StoredChart::of(&chart, rules.unwrap_or_default())
}

pub async fn bring(State(club): AtClub, member: Member, body: Body) -> Answer<Json<Created>> {
    let upload = Upload::receive(body, verify::MAX_BODY, &club).await?;
    let chart = club.compute(move || chart_in(upload)).await?;
    let id = club.database.write(move |base| room_shows::add(base, member.key, &chart, now())).await?;
    Ok(Json(Created { id }))
}

/// It takes any code, since a browser cannot read the status of a refusal.
pub async fn enter(
    State(club): AtClub,
    Path(code): Path<String>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    parts: Parts,
) -> Answer {
    let cause = "a room is a WebSocket: a proxy must pass on the Upgrade and Connection headers";
    let upgrade = upgrade.map_err(|_| Refusal::bad("", cause))?;
    let activity = parts.extensions.get::<Arc<Activity>>().ok_or(Refusal::broken("no connection"))?.clone();
    let (code, address) = (code.to_ascii_uppercase(), client(&parts, &club));
    Ok(Visitor { club, code, address, activity }.accept(upgrade))
}
