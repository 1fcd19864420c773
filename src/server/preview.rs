//! What the page says of the show or the room in its address, for the apps that unfurl a link.

use axum::extract::Request;
use axum::http::Uri;
use html_escape::encode_quoted_attribute;

use super::database::shows;
use super::request::parameter;
use super::{Club, Refusal, posters, standing};
use crate::protocol::Address;
use crate::protocol::room::{CODE_LENGTH, CODE_LETTERS};
use crate::protocol::wire::Bill;
use crate::render::poster::{HEIGHT, WIDTH};

pub struct Preview {
    title: String,
    about: String,
    /// The link's own, with its `?`.
    query: String,
    /// Relative to the page.
    picture: String,
}

/// Where the client has found the club, by its own word. It goes only into that client's answer.
pub fn address_asked_for(request: &Request, behind_proxy: bool) -> Option<Address> {
    let text = |name: &str| request.headers().get(name)?.to_str().ok();
    let is_secure = behind_proxy && text("x-forwarded-proto") == Some("https");
    let host = text("host").filter(|host| !host.contains(['/', '?', '#']))?;
    Address::read(&format!("{}://{host}", if is_secure { "https" } else { "http" })).ok()
}

pub async fn bill_of(club: &Club, id: String) -> Result<Option<Bill>, Refusal> {
    // The page opens even where a standing show cannot be stored.
    let _ = standing::provide(club, &id).await;
    club.database.read(move |base| Ok(shows::bill(base, &id).ok())).await
}

impl Preview {
    /// As in the page, a room comes before a show.
    pub async fn of(club: &Club, link: &Uri) -> Result<Option<Self>, Refusal> {
        Ok(match (parameter(link, "room"), parameter(link, "show")) {
            (Some(code), _) => Self::of_room(&code),
            (_, Some(id)) => bill_of(club, id).await?.as_ref().map(Self::of_show),
            _ => None,
        })
    }

    fn of_show(Bill { id, chart, host, .. }: &Bill) -> Self {
        Self {
            title: chart.title.clone(),
            about: format!(
                "{} invites you to a show of {} notes. Can you top the board?",
                host.name, chart.notes
            ),
            query: format!("?show={id}"),
            picture: posters::path_of(id),
        }
    }

    /// It never asks whether there is such a room, so it is no help in guessing a code.
    fn of_room(code: &str) -> Option<Self> {
        let code = code.to_ascii_uppercase();
        let is_code = code.len() == CODE_LENGTH && code.bytes().all(|letter| CODE_LETTERS.contains(&letter));
        is_code.then(|| Self {
            title: format!("Come and play in room {code}"),
            about: "You are invited to a live room. Bring a cat: all you need is a name.".into(),
            query: format!("?room={code}"),
            picture: posters::path_of(posters::OF_A_ROOM),
        })
    }

    /// The title and the tags. Those that need the club's address are left out without one.
    pub fn head(&self, club: Option<&Address>) -> String {
        let Self { title, about, query, picture } = self;
        let mut tags = vec![
            ("og:title", title.clone()),
            ("og:description", about.clone()),
            ("og:site_name", "Toebeats".into()),
            ("og:type", "website".into()),
            ("twitter:card", if club.is_some() { "summary_large_image" } else { "summary" }.into()),
        ];
        if let Some(club) = club.map(Address::as_str) {
            tags.extend([
                ("og:url", format!("{club}/{query}")),
                ("og:image", format!("{club}/{picture}")),
                ("og:image:type", "image/png".into()),
                ("og:image:width", WIDTH.to_string()),
                ("og:image:height", HEIGHT.to_string()),
                ("og:image:alt", "A band of three cats on their stage".into()),
                ("twitter:image", format!("{club}/{picture}")),
            ]);
        }
        let tag = |(name, content): &(&str, String)| {
            let kind = if name.starts_with("og:") { "property" } else { "name" };
            format!("\n<meta {kind}=\"{name}\" content=\"{}\">", encode_quoted_attribute(content))
        };
        let tags: String = tags.iter().map(tag).collect();
        format!("<title>{} · Toebeats</title>{tags}", encode_quoted_attribute(title))
    }

    /// For a club with no web bundle: what the link leads to, and the link to paste into the game.
    pub fn card(&self, club: Option<&Address>) -> String {
        let [title, about] = [&self.title, &self.about].map(encode_quoted_attribute);
        let link = club.map(|club| format!("<p><code>{}/{}</code></p>", club.as_str(), self.query));
        let (picture, link) = (&self.picture, link.unwrap_or_default());
        format!("<img src=\"{picture}\" alt=\"\">\n<h1>{title}</h1>\n<p>{about}</p>\n{link}")
    }
}
