//! Asks before a chart, a song or a pack is deleted, and says how much would go.

use super::song_list::cards;
use super::{Dialog, Step, push};
use crate::library::{ChartId, Origin, SongId};
use crate::services::Services;
use crate::ui::Ui;
use crate::words;

#[derive(Clone, Debug, PartialEq)]
pub enum Deletion {
    Chart(ChartId),
    Song(SongId),
    Pack(String),
}

impl Deletion {
    /// The charts, the question and what follows from a yes.
    fn plan(&self, services: &Services) -> Option<(Vec<ChartId>, String, String)> {
        let library = &services.library;
        Some(match self {
            Self::Chart(chart) => {
                let song = library.song_of(*chart)?;
                if song.charts.len() == 1 {
                    return Self::Song(song.id).plan(services);
                }
                let name = cards::full_name(*chart, library);
                (vec![*chart], words::make::ask_delete(name), words::make::chart_goes().into())
            }
            Self::Song(song) => {
                let song = library.song(*song)?;
                let consequence = words::make::song_goes(song.charts.len());
                (song.charts.clone(), words::make::ask_delete(&song.title), consequence)
            }
            Self::Pack(name) => {
                let (pack, mut songs, mut charts) = (Origin::Pack(name.clone()), 0, Vec::new());
                for song in services.stored_songs_of(&pack) {
                    songs += 1;
                    charts.extend(&song.charts);
                }
                (charts, words::make::ask_delete_pack(name), words::make::pack_goes(songs))
            }
        })
    }

    /// `ui` is that of the button that has just been used.
    pub fn ask(&self, ui: &Ui, services: &Services) -> Step {
        let Some((charts, question, consequence)) = self.plan(services) else { return Step::Stay };
        let deed = move |services: &mut Services| services.delete_charts(&charts);
        push(Dialog::confirm(ui, [&question, &consequence], words::make::confirm_delete(), deed))
    }
}
