//! What lasts from scene to scene.

use std::collections::VecDeque;

use super::Next;
use super::backlog::Backlog;
use super::club::Stay;
use super::club::courier::Courier;
use super::question::Question;
use crate::art::Venue;
use crate::chart::Note;
use crate::library::{Library, Summary};
use crate::platform::backup::Progress;
use crate::platform::{Arrival, Device, Job, Store, host};
use crate::progress::lineup::Lineup;
use crate::progress::{Dial, Keeper, Lineage, Output, Save, Settings};
use crate::render::Supply;
use crate::render::stage::Stage;
use crate::round::{Replay, Report, Rules};
use crate::ui::Notices;

type Ending = Box<dyn FnOnce(&mut Session)>;

pub struct Session {
    pub library: Library,
    pub keeper: Keeper,
    pub store: Store,
    pub(super) backlog: Backlog,
    /// Of the backup that is being made or taken in.
    pub(super) backup: Option<Progress>,
    pub storage_lasts: fn() -> bool,
    /// The origins of the pages around this one.
    pub framed_by: Vec<String>,
    /// They wait for a screen that can make way.
    pub(super) questions: VecDeque<Question>,
    /// From the command line or the page's address, until the player picks others.
    pub forced_rules: Option<Rules>,
    pub forced_fold: bool,
    /// The listing that was chosen last, and what the list is searched for.
    pub chosen: Option<usize>,
    pub query: String,
    pub stage: Stage,
    /// The notes' pictures, without which no round can start.
    pub round_art: Supply,
    /// What the latest press was made with.
    pub device: Device,
    /// A finished round, for the host to be told of.
    pub finished: Option<(Report, Replay)>,
    pub notices: Notices,
    pub quits: bool,
    /// What the player has just brought, for the director to open.
    pub arrival: Option<Arrival>,
    /// The scene that an aside leads back to.
    pub parked: Next,
    /// The guests and the visit that it had.
    pub(super) parked_visit: (Option<Lineup>, Option<Stay>),
    /// The band of a show that has come by a link.
    pub guests: Option<Lineup>,
    /// The address of the club that the page or a link has named. It comes before the player's own.
    pub club: Option<String>,
    pub(super) stay: Option<Stay>,
    pub(super) courier: Courier,
    /// The notes that were copied last, in any chart.
    pub clipboard: Vec<Note>,
    /// Work that outlives its scene.
    errands: Vec<Job<Ending>>,
    /// The lineup that is on stage, and the venue that it prefers to any song's.
    staged: (Lineup, Option<Venue>),
}

impl Session {
    pub fn new(store: Store) -> Self {
        Self {
            library: Library::default(),
            keeper: store.open_save(),
            store,
            backlog: Backlog::default(),
            backup: None,
            storage_lasts: host::storage_lasts,
            framed_by: host::framed_by(),
            questions: VecDeque::new(),
            forced_rules: None,
            forced_fold: false,
            chosen: None,
            query: String::new(),
            stage: Stage::default(),
            round_art: Supply::default(),
            device: Device::default(),
            finished: None,
            notices: Notices::default(),
            quits: false,
            arrival: None,
            parked: None,
            parked_visit: (None, None),
            guests: None,
            club: None,
            stay: None,
            courier: Courier::default(),
            clipboard: Vec::new(),
            errands: Vec::new(),
            staged: Default::default(),
        }
    }

    pub fn save(&self) -> &Save {
        self.keeper.save()
    }

    pub fn settings(&self) -> &Settings {
        &self.save().settings
    }

    pub fn rules(&self) -> Rules {
        self.stay.as_ref().map(|stay| stay.rules).or(self.forced_rules).unwrap_or(self.settings().rules())
    }

    /// Whether a chart of so many lanes is played folded.
    pub fn folds(&self, lanes: u32) -> bool {
        let by_touch = self.device == Device::Touch && lanes > 3;
        self.forced_fold || [by_touch, true, false][self.settings().get(Dial::FOLD) as usize]
    }

    /// Of the chart as it would be played now.
    pub fn lineage_of(&self, summary: &Summary) -> Lineage {
        summary.lineage(self.folds(summary.lanes))
    }

    pub fn set(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.keeper.change(move |save| change(&mut save.settings));
    }

    /// Changes the output that is in use.
    pub fn tune(&mut self, change: impl Fn(&mut Output) + 'static) {
        self.set(move |settings| settings.change_output(&change));
    }

    /// Takes the band to a song's venue, unless it has one of its own.
    pub fn visit(&mut self, venue: Venue) {
        self.stage.venue = self.staged.1.unwrap_or(venue);
    }

    /// The band that is on stage.
    pub fn lineup(&self) -> &Lineup {
        self.guests.as_ref().unwrap_or(&self.save().band)
    }

    pub fn receive(&mut self, guests: Lineup) {
        self.guests = Some(guests);
        self.keep_up();
    }

    /// Does slow work, and then what that gives.
    pub fn errand<F: FnOnce(&mut Self) + 'static>(&mut self, work: impl Future<Output = F> + 'static) {
        self.errands.push(Job::new(async { Box::new(work.await) as Ending }));
    }

    pub fn is_idle(&self) -> bool {
        self.errands.is_empty()
    }

    /// An errand that may end with something to tell the player.
    pub fn chore(&mut self, work: impl Future<Output = Option<String>> + 'static) {
        self.errand(async {
            let told = work.await;
            |session: &mut Self| told.into_iter().for_each(|text| session.notices.add(text))
        });
    }

    pub fn export_replay(&mut self, key: String) {
        let store = self.store.clone();
        self.chore(async move {
            let name = format!("toebeats-replay-{key}.json");
            let exported = best_replay(&store, &key).await.map(|bytes| host::export(&name, &bytes));
            Some(exported.unwrap_or_else(|message| message))
        });
    }

    /// Brings the stage and the notices up to date with the save.
    pub(super) fn keep_up(&mut self) {
        let lineup = self.guests.as_ref().unwrap_or(&self.keeper.save().band);
        if *lineup != self.staged.0 {
            self.stage.set_band(lineup.band());
            let before = std::mem::replace(&mut self.staged, (lineup.clone(), lineup.venue())).1;
            if before != self.staged.1 {
                self.visit(Venue::default());
            }
        }
        self.keeper.news.drain(..).for_each(|text| self.notices.add(text));
        let endings: Vec<Ending> = self.errands.iter_mut().filter_map(Job::poll).collect();
        self.errands.retain(Job::is_running);
        endings.into_iter().for_each(|ending| ending(self));
    }
}

/// The error is for the player.
pub async fn best_replay(store: &Store, key: &str) -> Result<Vec<u8>, String> {
    let replay = store.replay(key).await.map_err(|cause| format!("The replay cannot be read: {cause}"))?;
    replay.ok_or_else(|| "No replay of that best is stored here.".into())
}
