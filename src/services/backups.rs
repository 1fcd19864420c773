//! Makes and takes in backups while the player goes on, and offers one where the storage may not last.

use super::{Prompt, Services, export_report};
use crate::platform::Stored;
use crate::platform::host::{self, FileReader};
use crate::progress::{Save, Text};
use crate::services::backup::{self, Backup, Progress, Unstored};
use crate::words;

/// In bests. A find counts as one, and so does a chart that the game has made.
const WORTH_A_BACKUP: u32 = 20;
const WORTH_OF_EDITING: u32 = 20;
const WORTH_OF_A_NAME: u32 = 5;

fn at_stake(services: &Services) -> u32 {
    let (save, listings) = (services.save(), services.library.listings());
    let charts = listings.filter(|listing| services.store.own_name(&listing.source).is_some()).count();
    let has_edited = !save.settings.text(Text::LAST_CHART).is_empty();
    (save.records.len() + save.found.len() + charts) as u32
        + WORTH_OF_A_NAME * save.memberships.len() as u32
        + WORTH_OF_EDITING * u32::from(has_edited)
}

fn mark(services: &mut Services) {
    let stake = at_stake(services);
    services.save_store.change(move |save| save.backup_mark = stake);
}

/// `None`, with a word to the player, while another is under way.
fn begin(services: &mut Services) -> Option<Progress> {
    if services.backup.is_some() {
        services.notices.add(words::backups::one_at_a_time());
        return None;
    }
    Some(services.backup.insert(Progress::default()).clone())
}

fn restore(mut backup: Backup, progress: Progress, services: &mut Services) {
    hold_back_tokens(&mut backup.save, services);
    let theirs = backup.save.clone();
    let (rewards, files) = backup.restore(&mut services.save_store, services.store.clone(), progress);
    if services.save().has_rival_band(&theirs) {
        services.prompts.push_back(Prompt::TakeBand(theirs.band));
    }
    services.errand(async move {
        let outcome = files.finish().await;
        move |services: &mut Services| {
            services.backup = None;
            services.diary.imports += 1;
            let shortfall = match outcome {
                Ok(restored) => {
                    let shortfall = restored.shortfall();
                    for listing in restored.charts {
                        services.library.put(listing);
                    }
                    shortfall
                }
                Err(cause) => Some(cause.to_string()),
            };
            let unsaved =
                services.save_store.has_unsaved().then(|| words::backups::imported_unsaved().into());
            mark(services);
            services.notices.add(shortfall.or(unsaved).unwrap_or(words::backups::imported().into()));
            for reward in rewards {
                services.notices.add(words::backups::reward(&reward.reason, reward.coins));
            }
        }
    });
}

/// Where joining would ask before it stores a token, so does an import.
fn hold_back_tokens(theirs: &mut Save, services: &mut Services) {
    let mut tokens = Vec::new();
    for member in &mut theirs.memberships {
        let is_stored = services.save().memberships.iter().any(|ours| ours.token == member.token);
        if !is_stored && services.club.asks_before_remembering(&member.club) {
            member.for_this_visit = true;
            tokens.push(member.token.clone());
        }
    }
    if !tokens.is_empty() {
        services.prompts.push_back(Prompt::RememberTokens(tokens));
    }
}

impl Services {
    /// Asks again each time that there is half as much more to lose.
    pub fn offer_backup_if_due(&mut self) {
        if self.store.storage.lasts() || self.backup.is_some() || !self.prompts.is_empty() {
            return;
        }
        let last = self.save().backup_mark;
        if at_stake(self).saturating_sub(last) >= WORTH_A_BACKUP.max(last / 2) {
            mark(self);
            self.prompts.push_back(Prompt::OfferBackup);
        }
    }

    pub fn export_backup(&mut self) {
        let Some(progress) = begin(self) else { return };
        let file = self.desktop.export_large_file(backup::FILE_NAME);
        let unstored = Unstored { replays: self.backlog.replays(), plays: self.diary.unstored().into() };
        let (save, store) = (self.save().clone(), self.store.clone());
        self.errand(async move {
            let write = async { backup::write(save, unstored, store, file?, progress).finish().await };
            let outcome = write.await;
            move |services: &mut Services| {
                services.backup = None;
                if outcome.is_ok() {
                    mark(services);
                }
                services.notices.add(export_report(outcome));
            }
        });
    }

    pub fn import_backup(&mut self, file: Stored<FileReader>) {
        let Some(progress) = begin(self) else { return };
        self.errand(async move {
            let opened = match file {
                Ok(file) => host::off_the_frame(async move || Backup::open(file).await).finish().await,
                Err(error) => Err(error.into()),
            };
            move |services: &mut Services| match opened {
                Ok(backup) => restore(backup, progress, services),
                Err(cause) => {
                    services.backup = None;
                    services.notices.add(words::backups::nothing_was_imported(cause));
                }
            }
        });
    }
}
