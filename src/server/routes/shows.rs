//! Shows, their plays and their boards.

use axum::body::Body;
use axum::extract::{Path, Request, State};
use axum::http::Uri;
use nanoserde::SerJson;

use super::{Answer, AtClub, MAX_PAGE, page_of};
use crate::json::{Field, Stored, quoted};
use crate::progress::lineup::Lineup;
use crate::protocol::MAX_SEARCH;
use crate::protocol::wire::{Bill, Bills, Board, Published};
use crate::round::Replay;
use crate::server::database::players::{self, Member};
use crate::server::database::shows::{self, Draft, Search, StoredChart};
use crate::server::database::{board, plays};
use crate::server::files::{Content, Files};
use crate::server::packed::unpack;
use crate::server::reply::{Json, done, json_text};
use crate::server::request::{Upload, parameter};
use crate::server::rooms::Entry;
use crate::server::scorer::{Scorer, scorer_of};
use crate::server::{Refusal, now, verify};

const USUAL_PAGE: u32 = 20;
const MAX_BAND_BYTES: usize = 2 << 10;

pub async fn list(State(club): AtClub, uri: Uri) -> Answer<Json<Bills>> {
    let popular = match parameter(&uri, "sort").as_deref() {
        None | Some("new") => false,
        Some("popular") => true,
        Some(other) => {
            return Err(Refusal::bad("sort", format!("{} is neither new nor popular", quoted(other))));
        }
    };
    let (words, page) = (parameter(&uri, "q").unwrap_or_default(), page_of(&uri, USUAL_PAGE)?);
    if words.chars().nth(MAX_SEARCH).is_some() {
        return Err(Refusal::bad("q", format!("longer than the limit of {MAX_SEARCH} characters")));
    }
    let search = Search { popular, words, host: parameter(&uri, "host") };
    club.database.read(move |base| shows::list(base, &search, page)).await.map(Json)
}

fn draft_of(upload: Upload) -> Answer<Draft> {
    let body = upload.json()?;
    let root = Field::root(&body);
    let (object, mut band) = (root.object()?, Lineup::default());
    let written = verify::chart(object.required("chart")?)?;
    let (replay, sheet) = verify::replay(object.required("replay")?, &written)?;
    object.fill("band", &mut band)?;
    if band.to_value().serialize_json().len() > MAX_BAND_BYTES {
        return Err(Refusal::too_large(format!("band: larger than the limit of {MAX_BAND_BYTES} bytes")));
    }
    // The show is of the chart that its host has passed.
    let scorer = Scorer::new(if replay.folded { written.folded() } else { written }, replay.rules);
    Ok(Draft {
        run: scorer.score(replay, sheet).1,
        chart: StoredChart::of(&scorer.chart, scorer.rules)?,
        band,
    })
}

pub async fn publish(State(club): AtClub, member: Member, body: Body) -> Answer<Json<Published>> {
    let upload = Upload::receive(body, verify::MAX_BODY, &club).await?;
    let draft = club.compute(move || draft_of(upload)).await?;
    club.database.write(move |base| shows::publish(base, member.key, &draft, now())).await.map(Json)
}

pub async fn bill(State(club): AtClub, Path(id): Path<String>) -> Answer<Json<Bill>> {
    club.database.read(move |base| shows::bill(base, &id)).await.map(Json)
}

pub async fn delete(State(club): AtClub, member: Member, Path(id): Path<String>) -> Answer {
    club.database.tidy(move |base| shows::delete(base, &id, Some(member.key))).await.map(|()| done())
}

/// It goes as it is stored, if the client can take that.
pub async fn chart(State(club): AtClub, Path(id): Path<String>, request: Request) -> Answer {
    let gzipped = club.database.read(move |base| shows::chart_gzip(base, shows::find(base, &id)?)).await?;
    Files::new([("chart.json".into(), Content::Gzipped(gzipped.into()))])
        .serve_as("/chart.json", request)
        .await
}

pub async fn play(State(club): AtClub, member: Member, Path(id): Path<String>, body: Body) -> Answer {
    let upload = Upload::receive(body, verify::MAX_BODY, &club).await?;
    let scorer = scorer_of(&club, id.clone()).await?;
    let scored = club.compute(move || {
        let body = upload.json()?;
        let root = Field::root(&body);
        let (replay, sheet) = verify::replay(root.object()?.required("replay")?, &scorer.chart)?;
        let (report, run, round) = scorer.score(replay, sheet);
        Ok((report.to_json(), run, Entry::of(root.object()?, &round)))
    });
    let (report, run, entry) = scored.await?;
    let verdict = match entry {
        Some(entry) => entry.record(club, id, member.key, run).await?,
        None => club.database.write(move |base| plays::record(base, &id, member.key, &run, now())).await?,
    };
    let members = report.strip_suffix('}').unwrap_or(&report);
    Ok(json_text(format!("{members},\"club\":{}}}", verdict.to_value().serialize_json())))
}

pub async fn leaderboard(State(club): AtClub, Path(id): Path<String>, uri: Uri) -> Answer<Json<Board>> {
    let (page, own) = (page_of(&uri, MAX_PAGE)?, parameter(&uri, "player"));
    club.database
        .read(move |base| board::read(base, shows::find(base, &id)?, page, own.as_deref()))
        .await
        .map(Json)
}

pub async fn replay(State(club): AtClub, Path((id, player)): Path<(String, String)>) -> Answer {
    let read = move |base: &_| {
        let show = shows::find(base, &id)?;
        let packed = board::packed_replay(base, show, players::key_of(base, &player)?)?;
        let (offset, inputs) = unpack(&packed).ok_or(Refusal::broken("a stored replay is damaged"))?;
        Ok(json_text(Replay { rules: show.rules, offset, inputs, ..Replay::default() }.to_json()))
    };
    club.database.read(read).await
}
