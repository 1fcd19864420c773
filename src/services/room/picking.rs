//! Opens a room on a song, or picks its next. The host's own song goes up first.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::setlist::OwnSongs;
use crate::json::{Stored, Value};
use crate::library::Source;
use crate::platform::{Job, Transfer};
use crate::protocol::room::{FromPlayer, MAX_CHOICES};
use crate::protocol::wire::{Album, Created, Opened};
use crate::protocol::{Address, MAX_SONG_BYTES};
use crate::round::Rules;
use crate::services::club_client::{Answer, Client};
use crate::services::club_errors::ClubError;
use crate::services::club_writes::Write;
use crate::services::{Services, library};

/// Of an upload, what the sounds stand for.
const SONGS_PERCENT: usize = 95;

/// A song with its difficulties, of which a room takes the first [`MAX_CHOICES`].
#[derive(Clone, Debug)]
pub enum Pick {
    /// A bundled song's id.
    Album(String),
    /// The ids of a club's shows.
    Shows(Vec<String>),
    /// Charts of the library.
    Own(Vec<Source>),
}

/// What has gone up, so that the host need not download it.
type Uploaded = Rc<RefCell<OwnSongs>>;

async fn upload(
    client: &Client,
    sources: &[Source],
    rules: Rules,
    sent: &Uploaded,
    progress: Transfer,
) -> Answer<Vec<String>> {
    let mut ids = Vec::new();
    for source in sources.iter().take(MAX_CHOICES) {
        let (mut chart, files) = library::unpack(source).await.map_err(ClubError::BadSong)?;
        if files.iter().any(|file| file.bytes.len() > MAX_SONG_BYTES) {
            return Err(ClubError::SongTooLarge);
        }
        let (mut names, count) = (Vec::new(), files.len());
        for (place, file) in files.into_iter().enumerate() {
            let known = sent
                .borrow()
                .iter()
                .find(|(_, known)| known.bytes == file.bytes)
                .map(|(name, _)| name.clone());
            let name = match known {
                Some(name) => name,
                None => {
                    let [from, to] = [place, place + 1].map(|done| (SONGS_PERCENT * done / count) as u8);
                    let name = client.upload_song(&file, progress.part(from..to)).await?;
                    sent.borrow_mut().push((name.clone(), Arc::new(file)));
                    name
                }
            };
            names.push(name);
        }
        chart.name_songs(names);
        let body = format!(r#"{{"chart":{},"rules":"{}"}}"#, chart.to_json(), rules.name());
        ids.push(client.read::<Created>(&client.send("POST", "room-shows", body.into()).finish().await?)?.id);
    }
    Ok(ids)
}

async fn shows_of(
    pick: Pick,
    client: &Client,
    rules: Rules,
    sent: &Uploaded,
    progress: Transfer,
) -> Answer<Vec<String>> {
    let mut shows = match pick {
        Pick::Shows(shows) => shows,
        Pick::Own(sources) => upload(client, &sources, rules, sent, progress).await?,
        Pick::Album(song) => {
            let album = client.get::<Album>("album").finish().await?.shows.into_iter();
            album.filter(|show| show.song == song).map(|show| show.id).collect()
        }
    };
    shows.truncate(MAX_CHOICES);
    if shows.is_empty() { Err(ClubError::NoSuchSong) } else { Ok(shows) }
}

impl Services {
    /// It is a [`Write::OpenRoom`], which is done with the room's code.
    pub fn open_room(&mut self, club: &Address, pick: Pick) {
        let (client, rules, progress, sent) =
            (self.client(club), self.rules(), Transfer::default(), Uploaded::default());
        let request = {
            let (client, sent, progress) = (client.clone(), Rc::clone(&sent), progress.clone());
            async move {
                let shows = shows_of(pick, &client, rules, &sent, progress).await?;
                let body = Value::object([("show", shows[0].to_value()), ("shows", shows.to_value())]);
                client.send_json("POST", "rooms", body).finish().await
            }
        };
        let settle = move |services: &mut Self, answer: Answer<Vec<u8>>| {
            let Opened { code } = client.read(&answer?)?;
            services.club.own_songs = sent.take();
            if code.is_empty() { Err(client.not_a_club()) } else { Ok(Some(code)) }
        };
        self.write_to_club((club, Write::OpenRoom), (Job::new(request), progress), Box::new(settle));
    }

    /// The host's. It is a [`Write::Pick`].
    pub fn pick_for_room(&mut self, pick: Pick) {
        let Some(link) = self.room.as_ref().map(|visit| visit.link.clone()) else { return };
        let (client, rules, progress) = (self.client(&link.club), self.rules(), Transfer::default());
        let (sent, shows) = (Uploaded::default(), Rc::new(RefCell::new(Vec::new())));
        let request = {
            let (sent, shows, progress) = (Rc::clone(&sent), Rc::clone(&shows), progress.clone());
            async move {
                shows.replace(shows_of(pick, &client, rules, &sent, progress).await?);
                Ok(Vec::new())
            }
        };
        let club = link.club.clone();
        let settle = move |services: &mut Self, answer: Answer<Vec<u8>>| {
            answer?;
            if let Some(visit) = services.room.as_mut().filter(|visit| visit.link == link) {
                services.club.own_songs = sent.take();
                visit.say(&FromPlayer::Pick { shows: shows.take() });
            }
            Ok(None)
        };
        self.write_to_club((&club, Write::Pick), (Job::new(request), progress), Box::new(settle));
    }
}
