//! A chart's tempo, offset and changes of tempo, typed or tapped.

use crate::art::sprite;
use crate::chart::Micros;
use crate::controls::Key;
use crate::editor::{Keep, TapTempo, Timing};
use crate::platform::{EventKind, PointerPhase};
use crate::render::{Rect, Style, theme, vec2};
use crate::round::Moment;
use crate::screens::Frame;
use crate::screens::editor::{Editor, bar_of};
use crate::ui::{Look, Rows, Ui, columns};

const MAX_DIGITS: usize = 16;
/// Those nearest the cursor.
const CHANGES_SHOWN: usize = 12;

#[derive(Default)]
pub struct TimingPage {
    keeps_times: bool,
    taps: TapTempo,
    /// Taps along to the song give its offset too.
    tapped_along: bool,
    /// Where the pad is, and whether it has the focus.
    pad: (Rect, bool),
}

/// A decimal comma is read, unless it could as well part thousands.
fn number_in(text: &str) -> Result<f64, &'static str> {
    if text.split_once(',').is_some_and(|(_, after)| after.len() == 3) {
        return Err("That comma could mean two things. Use a point, or leave it out.");
    }
    text.replace(',', ".").parse().map_err(|_| "That is not a number.")
}

fn number(ui: &mut Ui, rows: &mut Rows, label: &str, value: f64, frame: &mut Frame) -> Option<f64> {
    let typed = number_in(&ui.entry(rows, (label, ""), &value.to_string(), MAX_DIGITS)?);
    typed.inspect_err(|cause| frame.services.notices.replace(*cause)).ok()
}

fn pick(ui: &mut Ui, rows: &mut Rows, choices: &[(&str, Timing)]) -> Option<Timing> {
    let buttons = choices.iter().zip(columns(rows.take(theme::TOUCH_TARGET), choices.len(), 6.0));
    buttons
        .filter(|((label, _), area)| ui.button(label, *area))
        .map(|((_, timing), _)| *timing)
        .reduce(|first, _| first)
}

impl TimingPage {
    pub fn is_tap(&self, event: EventKind) -> bool {
        match event {
            EventKind::KeyDown(key) => self.pad.1 && key.in_menus() == Key::ENTER,
            EventKind::Pointer { phase: PointerPhase::Down, x, y, .. } => self.pad.0.contains(vec2(x, y)),
            _ => false,
        }
    }

    pub fn tap(&mut self, at: Moment, song_time: Option<Micros>) {
        if std::mem::replace(&mut self.tapped_along, song_time.is_some()) != self.tapped_along {
            self.taps = TapTempo::default();
        }
        self.taps.tap(song_time.unwrap_or(at - Moment(0)));
    }

    /// Gives what the taps ask for, and whether the author starts or stops the song.
    fn tapping(
        &mut self,
        editor: &Editor,
        keep: Keep,
        ui: &mut Ui,
        rows: &mut Rows,
    ) -> (Vec<(Timing, Keep)>, bool) {
        let (chart, areas) = (editor.document.chart(), columns(rows.take(66.0), 3, 6.0).collect::<Vec<_>>());
        let (caption, icon) = if editor.playback.is_some() {
            ("Pause", sprite::ICON_PAUSE)
        } else {
            ("With clicks", sprite::ICON_PLAY)
        };
        let listens = ui.tool("Listen", caption, Look::icon(icon), true, areas[0]);
        let colour = if self.taps.count() % 2 == 1 { theme::GOLD } else { theme::PINK };
        // A tap counts as it lands. A blip at its end would be off the beat.
        if ui.tool("Tap", "Tap the beat", Look::icon(sprite::PAW).lit(Some(colour)), true, areas[1]) {
            ui.hush();
        }
        self.pad = (ui.in_sight(areas[1]), ui.has_focus());
        let reading = self.taps.reading();
        let caption = reading.map_or("Tap 4 or more".into(), |(bpm, _)| format!("Use {bpm} BPM"));
        let uses = ui.tool("Use taps", &caption, Look::icon(sprite::ICON_CHECK), reading.is_some(), areas[2]);
        let Some((bpm, beat_ms)) = reading.filter(|_| uses) else { return (Vec::new(), listens) };

        // They are of the stretch that the cursor is in.
        let mut edits = Timing::heard(chart, editor.cursor_step(), bpm, keep);
        if self.tapped_along && matches!(edits[0], (Timing::Bpm(_), _)) {
            // On the finer of the two grids, or taps on every other beat would move the notes by a whole one.
            let is_halved = matches!(edits[..], [_, _]) && bpm < chart.bpm;
            let beat = 60_000.0 / bpm / if is_halved { (chart.bpm / bpm).round() } else { 1.0 };
            let beats = ((chart.offset_ms - beat_ms) / beat).round();
            edits.push((Timing::Offset((beat_ms + beats * beat).round()), keep));
        }
        (edits, listens)
    }

    fn changes(editor: &Editor, ui: &mut Ui, rows: &mut Rows, frame: &mut Frame) -> Option<Timing> {
        let (chart, step, mut wanted) =
            (editor.document.chart(), editor.snap.nearest(editor.cursor_step()), None);
        ui.words(rows, "Tempo changes", Style::new(theme::LABEL, theme::GOLD).left());
        let before = chart.tempo.partition_point(|change| change.step <= step);
        for (index, change) in
            chart.tempo.iter().enumerate().skip(before.saturating_sub(CHANGES_SHOWN / 2)).take(CHANGES_SHOWN)
        {
            let place = format!(
                "Bar {}, beat {}",
                bar_of(change.step),
                (change.step.rem_euclid(8.0) * 50.0).round() / 100.0 + 1.0
            );
            let bin = Rect {
                x: rows.0.right() - theme::TOUCH_TARGET,
                w: theme::TOUCH_TARGET,
                h: theme::TOUCH_TARGET,
                ..rows.0
            };
            let (mut left, bpm) =
                (Rows(Rect { w: rows.0.w - bin.w - 6.0, ..rows.0 }), chart.bpm_at(change.step));
            wanted = number(ui, &mut left, &place, bpm, frame)
                .map(|bpm| Timing::Change { step: change.step, bpm })
                .or(wanted);
            wanted = ui
                .icon_button(&format!("Remove {place}"), sprite::ICON_BIN, bin)
                .then_some(Timing::Remove(index))
                .or(wanted);
            rows.take(bin.h);
        }
        let adds = ui.icon_button("Add one at the line", sprite::ICON_PLUS, rows.control());
        wanted.or(adds.then(|| Timing::Change { step, bpm: chart.bpm_at(step) }))
    }

    /// Says whether the author starts or stops the song.
    pub fn controls(&mut self, editor: &mut Editor, ui: &mut Ui, rows: &mut Rows, frame: &mut Frame) -> bool {
        let (bpm, offset) = (editor.document.chart().bpm, editor.document.chart().offset_ms);
        let choices = [("Notes keep steps", None), ("Notes keep times", None)];
        let picked = ui.tabs(&choices, self.keeps_times.into(), rows.take(theme::TOUCH_TARGET));
        let (keep, meaning) = match self.keeps_times {
            false => (Keep::Steps, "Notes move with the grid, but for Halve and Double."),
            true => (Keep::Times, "Notes stay put, and only the grid moves."),
        };
        self.keeps_times = picked.map_or(self.keeps_times, |tab| tab == 1);
        ui.note(rows, meaning);

        let chosen = |timing| (timing, keep);
        let mut wanted = Vec::from_iter(number(ui, rows, "BPM", bpm, frame).map(Timing::Bpm).map(chosen));
        // These count the same music in another way, so the notes stay on it.
        let recounts = [("Halve", Timing::Bpm(bpm / 2.0)), ("Double", Timing::Bpm(bpm * 2.0))];
        wanted.extend(pick(ui, rows, &recounts).map(|timing| (timing, Keep::Times)));
        wanted.extend(number(ui, rows, "Offset, ms", offset, frame).map(Timing::Offset).map(chosen));
        let nudge = |label, ms: f64| (label, Timing::Offset(((offset + ms) * 1e3).round() / 1e3));
        let nudges = [nudge("-10", -10.0), nudge("-1", -1.0), nudge("+1", 1.0), nudge("+10", 10.0)];
        wanted.extend(pick(ui, rows, &nudges).map(chosen));
        let (tapped, listens) = self.tapping(editor, keep, ui, rows);
        wanted.extend(tapped);
        ui.note(rows, "Tap along to the song to find its offset too.");
        wanted.extend(Self::changes(editor, ui, rows, frame).map(chosen));

        editor.document.group(true);
        for (timing, keep) in wanted {
            editor.edit(frame, |document| document.retime(timing, keep));
        }
        editor.document.group(false);
        listens
    }
}
