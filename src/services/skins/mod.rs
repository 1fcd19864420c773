//! The player's own note skins: adds, lists and deletes them, and keeps the chosen one's pictures at hand.

#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod places;

use std::rc::Rc;
use std::sync::Arc;

pub use places::skin_among;

use super::{Services, Store};
use crate::art::own_skin::{PICTURE_SIDE, Pictures};
use crate::import::skin::Found;
use crate::json::{Worded, quoted};
use crate::platform::host::{self, Brought};
use crate::platform::{Job, Shelf, StorageError, Stored};
use crate::progress::Text;
use crate::sharing::{InFile, is_safe_path};
use crate::words::skins;

/// A stored skin lies among the player's own files, and so is in a backup. It has a folder to itself, since
/// a backup's folder that differs from the one here gets another name.
const STORED_AS: [&str; 2] = ["skin.", "/pictures"];
/// What the id of one that is read in place begins with.
const IN_FOLDER: &str = "skins/";
const MAX_NAME: usize = 40;
const DECODED_AT_ONCE: usize = 4;

/// A stored skin's id is its name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SkinId(pub String);

impl SkinId {
    pub fn name(&self) -> &str {
        self.0.strip_prefix(IN_FOLDER).unwrap_or(&self.0)
    }

    pub fn is_stored(&self) -> bool {
        !self.0.starts_with(IN_FOLDER)
    }

    fn path(&self) -> String {
        STORED_AS.join(&self.0)
    }
}

/// With what has been left out of them.
type Read = (Pictures, Vec<Worded>);

#[derive(Default)]
pub struct Skins {
    /// As it was when it was last asked for.
    pub list: Vec<SkinId>,
    /// Of the chosen one.
    pub pictures: Option<Rc<Pictures>>,
    /// What was wrong with the one that was added or read last.
    pub troubles: Vec<Worded>,
    pub is_adding: bool,
    /// The id that `pictures` are of, or will be.
    chosen: String,
    reading: Option<Job<Read>>,
    is_stale: bool,
}

async fn decoded(mut found: Found) -> Read {
    let (mut pictures, mut waiting) = (Pictures::default(), std::mem::take(&mut found.pictures).into_iter());
    while waiting.len() > 0 {
        let batch = waiting.by_ref().take(DECODED_AT_ONCE).map(|(slots, file)| {
            (slots, file.name, Job::new(host::decode_cover(file.bytes, [PICTURE_SIDE; 2])).begun())
        });
        for (slots, name, decoding) in Vec::from_iter(batch) {
            match decoding.finish().await {
                Ok(picture) => pictures.add(&slots, picture),
                Err(cause) => found.leave_out(&name, cause),
            }
        }
    }
    if pictures.count() == 0 && found.troubles.is_empty() {
        let why = if found.name.is_empty() {
            skins::none_among().into()
        } else {
            skins::none_in(quoted(&found.name))
        };
        found.troubles.push(Worded(why));
    }
    (pictures, found.troubles)
}

/// One that has gone is done without, and without a word.
async fn read(id: SkinId, store: Store) -> Read {
    // The page's first module has no need of what follows.
    if cfg!(not(target_arch = "wasm32")) && !id.is_stored() {
        let Some(paths) = places::in_folders(&store).remove(id.name()) else { return Read::default() };
        return decoded(places::find(paths).await).await;
    }
    let (path, unread) = (id.path(), |trouble| (Pictures::default(), vec![trouble]));
    match if is_safe_path(&path) { store.own_file(&path).await } else { Ok(None) } {
        Ok(None) => Read::default(),
        Ok(Some(bytes)) => match Pictures::decode(&bytes) {
            Some(pictures) => (pictures, Vec::new()),
            None => unread(Worded::of(InFile(path, skins::damaged()))),
        },
        Err(error) => unread(Worded::of(error)),
    }
}

/// Under a number too, if another skin has that name.
async fn keep(name: &str, pictures: &Pictures, store: &Store) -> Stored<SkinId> {
    let words =
        name.split(|letter: char| !letter.is_alphanumeric() && letter != '-').filter(|it| !it.is_empty());
    let name: String = Vec::from_iter(words).join(" ").chars().take(MAX_NAME).collect();
    let (name, bytes) = (if name.is_empty() { skins::my_skin() } else { name.trim_end() }, pictures.encode());
    let (mut id, mut copies) = (SkinId(name.into()), 1);
    while store.own_file(&id.path()).await?.is_some_and(|other| other != bytes) {
        copies += 1;
        id = SkinId(format!("{name} {copies}"));
    }
    store.storage.put(Shelf::Own, &id.path(), Arc::new(bytes), "").finish().await.map(|()| id)
}

impl Services {
    /// Whether the chosen skin is still on its way.
    pub fn awaits_skin(&self) -> bool {
        self.skins.reading.is_some() || self.skins.chosen != self.settings().text(Text::SKIN)
    }

    /// Follows the settings.
    pub(super) fn keep_skin_at_hand(&mut self) {
        // A backup's settings come before its files.
        self.skins.is_stale |= self.backup.is_some();
        let is_stale = self.backup.is_none() && std::mem::take(&mut self.skins.is_stale);
        let chosen = self.save_store.save().settings.text(Text::SKIN);
        if self.skins.chosen != chosen || is_stale {
            chosen.clone_into(&mut self.skins.chosen);
            self.skins.reading = Some(match chosen {
                "" => Job::done(Read::default()),
                id => Job::new(read(SkinId(id.into()), self.store.clone())),
            });
        }
        if let Some((pictures, troubles)) = self.skins.reading.as_mut().and_then(Job::poll) {
            (self.skins.reading, self.skins.pictures) =
                (None, (pictures.count() > 0).then(|| pictures.into()));
            if let Some(first) = troubles.first() {
                self.notices.add(skins::falls_back(first));
                self.skins.troubles = troubles;
            }
        }
    }

    /// `None` is one of ours. It is read afresh, so that its maker sees what they have changed.
    pub fn choose_skin(&mut self, id: Option<SkinId>) {
        let id = id.map(|id| id.0).unwrap_or_default();
        (self.skins.is_stale, self.skins.troubles) = (true, Vec::new());
        self.set(move |settings| settings.write(Text::SKIN, &id));
    }

    pub fn list_skins(&mut self) {
        let store = self.store.clone();
        let listing = host::off_the_frame(async move || {
            let id = |path: &str| {
                Some(SkinId(path.strip_prefix(STORED_AS[0])?.strip_suffix(STORED_AS[1])?.into()))
            };
            let mut list = Vec::from_iter(store.own_files().await?.iter().filter_map(|path| id(path)));
            list.extend(
                places::in_folders(&store).into_keys().map(|name| SkinId([IN_FOLDER, &name].concat())),
            );
            list.sort_by_key(|id| id.name().to_lowercase());
            Ok::<_, StorageError>(list)
        });
        self.errand(async {
            let list = listing.finish().await;
            |services: &mut Self| match list {
                Ok(list) => services.skins.list = list,
                Err(error) => services.skins.troubles = vec![Worded::of(error)],
            }
        });
    }

    pub fn skin_folder_hint(&self) -> Option<String> {
        places::folder_hint(&self.store)
    }

    pub fn add_picked_skin(&mut self, brought: Brought) {
        self.add_skin(places::find(brought));
    }

    /// Stores it with those of its pictures that can be read, and chooses it.
    pub fn add_skin(&mut self, found: impl Future<Output = Found> + 'static) {
        let store = self.store.clone();
        (self.skins.is_adding, self.skins.troubles) = (true, Vec::new());
        self.errand(async move {
            let found = found.await;
            let (name, (pictures, mut troubles)) = (found.name.clone(), decoded(found).await);
            let kept = if pictures.count() > 0 { Some(keep(&name, &pictures, &store).await) } else { None };
            let id = kept.and_then(|kept| kept.map_err(|error| troubles.insert(0, Worded::of(error))).ok());
            |services: &mut Self| {
                services.notices.add(match (&id, troubles.first()) {
                    (Some(id), None) => skins::added(quoted(id.name())),
                    (Some(id), Some(first)) => skins::added_in_part(quoted(id.name()), first),
                    (None, first) => skins::not_added(first.map_or("", |first| first)),
                });
                if id.is_some() {
                    services.choose_skin(id);
                    services.list_skins();
                }
                (services.skins.is_adding, services.skins.troubles) = (false, troubles);
            }
        });
    }

    pub fn delete_skin(&mut self, id: SkinId) {
        let removal = self.store.storage.remove(Shelf::Own, &id.path());
        self.errand(async {
            let removed = removal.finish().await;
            move |services: &mut Self| {
                match removed {
                    Err(error) => services.notices.add(skins::not_deleted(error)),
                    Ok(()) if services.settings().text(Text::SKIN) == id.0 => services.choose_skin(None),
                    Ok(()) => {}
                }
                services.list_skins();
            }
        });
    }
}
