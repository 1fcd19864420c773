//! The settings, in five tabs.

mod keys;

use super::loading::Loading;
use super::title::Title;
use super::tuning::Tuning;
use super::{Frame, Next, Scene, Session, backups, go};
use crate::art::sprite;
use crate::platform::Job;
use crate::platform::host::{self, FileReader};
use crate::progress::{Dial, Switch};
use crate::render::{figures, theme};
use crate::round::{Moment, Rules};
use crate::ui::{Rows, Slider, Ui};
use keys::KeysTab;

const TABS: [&str; 5] = ["Play", "Sound", "Screen", "Keys", "Save"];

#[derive(Default)]
pub struct SettingsPage {
    tab: usize,
    keys: KeysTab,
    /// The file that the player is choosing to import.
    choice: Option<Job<Option<Result<FileReader, String>>>>,
}

pub fn dial(ui: &mut Ui, rows: &mut Rows, session: &mut Session, (label, unit): (&str, &str), dial: Dial) {
    let (value, range) = (session.settings().get(dial), dial.range());
    let shown = if *range.start() < 0 { format!("{value:+}{unit}") } else { format!("{value}{unit}") };
    if let Some(value) =
        ui.slider(&Slider { label, value, shown: &shown, range, step: dial.step }, rows.take(Slider::HEIGHT))
    {
        session.set(move |settings| settings.set(dial, value));
    }
}

fn switch(ui: &mut Ui, rows: &mut Rows, session: &mut Session, label: &str, switch: Switch) {
    let on = session.settings().is_on(switch);
    if ui.switch(label, on, rows.control()) {
        session.set(move |settings| settings.turn(switch, !on));
    }
}

pub fn fold_tabs(ui: &mut Ui, rows: &mut Rows, session: &mut Session) {
    ui.note(rows, "Fold wide charts to three lanes, for two thumbs:");
    let (tabs, chosen) =
        (["By touch", "Always", "Never"].map(|label| (label, None)), session.settings().get(Dial::FOLD));
    if let Some(tab) = ui.tabs(&tabs, chosen as usize, rows.take(theme::TOUCH_TARGET)) {
        session.forced_fold = false;
        session.set(move |settings| settings.set(Dial::FOLD, tab as i32));
    }
}

fn play_tab(ui: &mut Ui, rows: &mut Rows, session: &mut Session) -> Next {
    for (label, rules) in [("Precise rules", Rules::Precise), ("Expert rules", Rules::Expert)] {
        let on = session.rules() == rules;
        if ui.switch(label, on, rows.control()) {
            session.forced_rules = None;
            session.set(move |settings| settings.choose(if on { Rules::Stage } else { rules }));
        }
    }
    ui.note(rows, "Precise rules grade within 45, 90 and 140 ms. Expert rules grade within 16, 40, 73, 103 and 127 ms, releases too. With neither, early presses are forgiven more than late ones. Each has its own bests.");
    dial(ui, rows, session, ("Time a note is on screen", " ms"), Dial::SCROLL);
    switch(ui, rows, session, "Never speed up dense charts", Switch::ONE_SPEED);
    fold_tabs(ui, rows, session);
    dial(ui, rows, session, ("Lane width", "%"), Dial::LANE_WIDTH);
    dial(ui, rows, session, ("Dim the stage", "%"), Dial::DIM);
    switch(ui, rows, session, "Upscroll", Switch::UPSCROLL);
    switch(ui, rows, session, "Error bar", Switch::ERROR_BAR);
    ui.button("Play the tutorial", rows.control()).then(|| go(Loading::tutorial()))?
}

fn sound_tab(ui: &mut Ui, rows: &mut Rows, session: &mut Session) -> Next {
    let calibrates = ui.icon_button("Calibrate", sprite::ICON_HEADPHONES, rows.control());
    let output = session.settings().output();
    ui.note(rows, &format!("In use: {}, with an offset of {:+} ms.", output.name, output.offset_ms));
    dial(ui, rows, session, ("Music", "%"), Dial::MUSIC);
    dial(ui, rows, session, ("Tones", "%"), Dial::TONES);
    if host::SETS_BUFFER {
        dial(ui, rows, session, ("Sound buffer", " ms"), Dial::BUFFER);
        ui.note(rows, "A smaller buffer answers a press sooner. Raise it if the sound crackles.");
    }
    calibrates.then(|| go(Tuning))?
}

fn screen_tab(ui: &mut Ui, rows: &mut Rows, session: &mut Session) {
    switch(ui, rows, session, "Full screen", Switch::FULL_SCREEN);
    dial(ui, rows, session, ("Frame cap", " fps"), Dial::FRAME_CAP);
    switch(ui, rows, session, "Reduced motion", Switch::REDUCED_MOTION);
    switch(ui, rows, session, "No flashing", Switch::NO_FLASHING);
    switch(ui, rows, session, "A shape for each lane", Switch::LANE_SHAPES);
    ui.note(rows, "Shapes tell the lanes apart without colour.");
}

impl SettingsPage {
    pub fn at_sound() -> Self {
        Self { tab: 1, ..Self::default() }
    }

    fn save_tab(&mut self, ui: &mut Ui, rows: &mut Rows, session: &mut Session) {
        ui.note(rows, session.keeper.trouble.as_deref().unwrap_or("Progress is saved as you go."));
        if ui.icon_button("Export", sprite::ICON_EXPORT, rows.control()) {
            backups::export(session);
        }
        ui.note(rows, "One file with your progress, replays, own charts and songs. It opens on a desktop and in a browser alike.");
        if ui.icon_button("Import", sprite::ICON_PLUS, rows.control()) && self.choice.is_none() {
            self.choice = Some(Job::new(FileReader::choose()));
        }
        ui.note(rows, "Adds all that the file has to yours, and takes its settings.");
        if let Some(progress) = &session.backup {
            figures::meter(ui.canvas, rows.take(12.0), progress.share(), theme::MINT);
        }
    }
}

impl Scene for SettingsPage {
    fn update(&mut self, frame: &mut Frame) -> Next {
        self.keys.capture(frame);
        let chosen = self.choice.as_mut()?.poll()?;
        self.choice = None;
        match chosen {
            Some(file) => backups::import(file, frame.session),
            None => frame.session.notices.add(host::NO_FILE),
        }
        None
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Next {
        let (mut rows, leaves) = ui.page("Settings", 480.0, None);
        if let Some(tab) = ui.tabs(&TABS.map(|label| (label, None)), self.tab, rows.take(theme::TOUCH_TARGET))
        {
            self.tab = tab;
            ui.scroll_to(0.0);
        }
        let session = &mut *frame.session;
        let next = ui.scroll(rows.0, |ui, rows| {
            match self.tab {
                0 => return play_tab(ui, rows, session),
                1 => return sound_tab(ui, rows, session),
                2 => screen_tab(ui, rows, session),
                3 => self.keys.controls(ui, rows, session),
                _ => self.save_tab(ui, rows, session),
            }
            None
        });
        if leaves { go(Title::default()) } else { next }
    }

    fn listens(&self, _now: Moment) -> bool {
        !self.keys.is_waiting()
    }
}
