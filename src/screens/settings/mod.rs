//! The settings, in five tabs.

mod keys;

use super::calibrate::CalibrationPage;
use super::loading::Loading;
use super::{Frame, Screen, Step, push};
use crate::art::sprite;
use crate::platform::host::{self, FileReader};
use crate::platform::{Job, Stored};
use crate::progress::{Dial, Switch};
use crate::render::{figures, theme};
use crate::round::{Moment, Rules};
use crate::services::Services;
use crate::ui::{Rows, Slider, Ui};
use keys::KeysTab;

const TABS: [&str; 5] = ["Play", "Sound", "Screen", "Keys", "Save"];

#[derive(Default)]
pub struct SettingsPage {
    tab: usize,
    keys: KeysTab,
    /// The file that the player is choosing to import.
    choice: Option<Job<Option<Stored<FileReader>>>>,
}

pub fn dial(ui: &mut Ui, rows: &mut Rows, services: &mut Services, (label, unit): (&str, &str), dial: Dial) {
    let (value, range) = (services.settings().get(dial), dial.range());
    let shown = if *range.start() < 0 { format!("{value:+}{unit}") } else { format!("{value}{unit}") };
    if let Some(value) =
        ui.slider(&Slider { label, value, shown: &shown, range, step: dial.step }, rows.take(Slider::HEIGHT))
    {
        services.set(move |settings| settings.set(dial, value));
    }
}

fn switch(ui: &mut Ui, rows: &mut Rows, services: &mut Services, label: &str, switch: Switch) {
    let on = services.settings().is_on(switch);
    if ui.switch(label, on, rows.control()) {
        services.set(move |settings| settings.turn(switch, !on));
    }
}

pub fn fold_tabs(ui: &mut Ui, rows: &mut Rows, services: &mut Services) {
    ui.note(rows, "Fold wide charts to three lanes, for two thumbs:");
    let (tabs, chosen) =
        (["By touch", "Always", "Never"].map(|label| (label, None)), services.settings().get(Dial::FOLD));
    if let Some(tab) = ui.tabs(&tabs, chosen as usize, rows.take(theme::TOUCH_TARGET)) {
        services.overrides.fold = false;
        services.set(move |settings| settings.set(Dial::FOLD, tab as i32));
    }
}

fn play_tab(ui: &mut Ui, rows: &mut Rows, services: &mut Services) -> Step {
    for (label, rules) in [("Precise rules", Rules::Precise), ("Expert rules", Rules::Expert)] {
        let on = services.rules() == rules;
        if ui.switch(label, on, rows.control()) {
            services.overrides.rules = None;
            services.set(move |settings| settings.choose(if on { Rules::Stage } else { rules }));
        }
    }
    ui.note(rows, "Precise rules grade within 45, 90 and 140 ms. Expert rules grade within 16, 40, 73, 103 and 127 ms, releases too. With neither, early presses are forgiven more than late ones. Each has its own bests.");
    dial(ui, rows, services, ("Time a note is on screen", " ms"), Dial::SCROLL);
    switch(ui, rows, services, "Never speed up dense charts", Switch::ONE_SPEED);
    fold_tabs(ui, rows, services);
    dial(ui, rows, services, ("Lane width", "%"), Dial::LANE_WIDTH);
    dial(ui, rows, services, ("Dim the stage", "%"), Dial::DIM);
    switch(ui, rows, services, "Upscroll", Switch::UPSCROLL);
    switch(ui, rows, services, "Error bar", Switch::ERROR_BAR);
    if ui.button("Play the tutorial", rows.control()) { push(Loading::tutorial()) } else { Step::Stay }
}

fn sound_tab(ui: &mut Ui, rows: &mut Rows, services: &mut Services) -> Step {
    let calibrates = ui.icon_button("Calibrate", sprite::ICON_HEADPHONES, rows.control());
    let output = services.settings().output();
    ui.note(rows, &format!("In use: {}, with an offset of {:+} ms.", output.name, output.offset_ms));
    dial(ui, rows, services, ("Music", "%"), Dial::MUSIC);
    dial(ui, rows, services, ("Tones", "%"), Dial::TONES);
    if host::SETS_BUFFER {
        dial(ui, rows, services, ("Sound buffer", " ms"), Dial::BUFFER);
        ui.note(rows, "A smaller buffer answers a press sooner. Raise it if the sound crackles.");
    }
    if calibrates { push(CalibrationPage) } else { Step::Stay }
}

fn screen_tab(ui: &mut Ui, rows: &mut Rows, services: &mut Services) {
    switch(ui, rows, services, "Full screen", Switch::FULL_SCREEN);
    dial(ui, rows, services, ("Frame cap", " fps"), Dial::FRAME_CAP);
    switch(ui, rows, services, "Reduced motion", Switch::REDUCED_MOTION);
    switch(ui, rows, services, "No flashing", Switch::NO_FLASHING);
    switch(ui, rows, services, "A shape for each lane", Switch::LANE_SHAPES);
    ui.note(rows, "Shapes tell the lanes apart without colour.");
}

impl SettingsPage {
    fn save_tab(&mut self, ui: &mut Ui, rows: &mut Rows, services: &mut Services) {
        ui.note(
            rows,
            &services
                .save_store
                .trouble
                .as_ref()
                .map_or("Progress is saved as you go.".into(), ToString::to_string),
        );
        if ui.icon_button("Export", sprite::ICON_EXPORT, rows.control()) {
            services.export_backup();
        }
        ui.note(rows, "One file with your progress, replays, own charts and songs. It opens on a desktop and in a browser alike.");
        if ui.icon_button("Import", sprite::ICON_PLUS, rows.control()) && self.choice.is_none() {
            self.choice = Some(services.desktop.choose_large_file());
        }
        ui.note(rows, "Adds all that the file has to yours, and takes its settings.");
        if let Some(progress) = &services.backup {
            figures::meter(ui.canvas, rows.take(12.0), progress.share(), theme::MINT);
        }
    }
}

impl Screen for SettingsPage {
    fn name(&self) -> &'static str {
        "Settings"
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        self.keys.capture(frame);
        if let Some(chosen) = self.choice.as_mut().and_then(Job::poll) {
            self.choice = None;
            match chosen {
                Some(file) => frame.services.import_backup(file),
                None => frame.services.tell_that_no_file_was_chosen(),
            }
        }
        Step::Stay
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let mut rows = ui.page("Settings", 480.0, None);
        if let Some(tab) = ui.tabs(&TABS.map(|label| (label, None)), self.tab, rows.take(theme::TOUCH_TARGET))
        {
            self.tab = tab;
            ui.scroll_to(0.0);
        }
        let services = &mut *frame.services;
        ui.scroll(rows.0, |ui, rows| {
            match self.tab {
                0 => return play_tab(ui, rows, services),
                1 => return sound_tab(ui, rows, services),
                2 => screen_tab(ui, rows, services),
                3 => self.keys.controls(ui, rows, services),
                _ => self.save_tab(ui, rows, services),
            }
            Step::Stay
        })
    }

    fn listens(&self, _now: Moment) -> bool {
        !self.keys.is_waiting()
    }
}
