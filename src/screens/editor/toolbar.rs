//! The editor's buttons: above and below the field on a phone, and at its sides on a wide screen.

use super::commands::Command;
use super::{Editor, Tool, bar_of};
use crate::art::{Sprite, sprite};
use crate::chart::STEPS_PER_BEAT;
use crate::render::hud::Clock;
use crate::render::{Colour, Rect, Style, Surface, theme, vec2};
use crate::screens::Frame;
use crate::ui::{Look, Ui, columns};
use crate::words;

const GAP: f32 = 4.0;
const ROW: f32 = 50.0;
const STATUS: f32 = 38.0;
const WIDE_FROM: f32 = 560.0;

type Button = (&'static str, Sprite, Command);

fn chart_buttons() -> [Button; 6] {
    [
        (words::editor::back(), sprite::ICON_BACK, Command::Leave),
        (words::editor::undo(), sprite::ICON_UNDO, Command::Undo),
        (words::editor::redo(), sprite::ICON_REDO, Command::Redo),
        (words::editor::timing(), sprite::ICON_METRONOME, Command::Timing),
        (words::editor::details(), sprite::ICON_TAG, Command::Details),
        (words::editor::share(), sprite::ICON_SHARE, Command::Share),
    ]
}

fn selection_buttons() -> [Button; 6] {
    [
        (words::editor::all(), sprite::ICON_ALL, Command::All),
        (words::editor::copy(), sprite::ICON_COPY, Command::Copy),
        (words::editor::paste(), sprite::ICON_PASTE, Command::Paste),
        (words::editor::mirror(), sprite::ICON_MIRROR, Command::Mirror),
        (words::editor::to_grid(), sprite::ICON_ALIGN, Command::Align),
        (words::editor::delete(), sprite::ICON_BIN, Command::Delete),
    ]
}

fn view_buttons() -> [Button; 6] {
    [
        (words::editor::draw(), sprite::ICON_PENCIL, Command::Use(Tool::Draw)),
        (words::editor::select(), sprite::ICON_SELECT, Command::Use(Tool::Select)),
        (words::editor::snap(), sprite::ICON_MAGNET, Command::Snap),
        (words::editor::zoom_out(), sprite::ICON_ZOOM_OUT, Command::ZoomOut),
        (words::editor::zoom_in(), sprite::ICON_ZOOM_IN, Command::ZoomIn),
        (words::editor::help(), sprite::ICON_HELP, Command::Help),
    ]
}

fn sound_buttons() -> [Button; 4] {
    [
        (words::editor::listen(), sprite::ICON_PLAY, Command::Play),
        (words::editor::speed(), sprite::ICON_SPEED, Command::Speed),
        (words::editor::record(), sprite::ICON_RECORD, Command::Record),
        (words::editor::test(), sprite::PAW, Command::Test),
    ]
}

pub struct Places {
    pub field: Rect,
    status: Rect,
    /// Each group's first row, and how many buttons it has across.
    groups: [Option<(Rect, usize)>; 4],
}

impl Places {
    pub fn on(surface: Surface, tool: Tool) -> Self {
        let (size, pitch) = (surface.size, ROW + GAP);
        if size.x < WIDE_FROM {
            let row = |y: f32, across| Some((Rect::new(GAP, y, size.x - 2.0 * GAP, ROW), across));
            let from_bottom = |rows: f32| size.y - rows * pitch;
            let (status, selects) =
                (Rect::new(8.0, pitch + 2.0, size.x - 12.0, STATUS), tool == Tool::Select);
            let bottom = from_bottom(if selects { 3.0 } else { 2.0 }) - GAP;
            let groups = [
                row(GAP, 6),
                row(from_bottom(3.0), 6).filter(|_| selects),
                row(from_bottom(2.0), 6),
                row(from_bottom(1.0), 4),
            ];
            return Self {
                field: Rect::new(0.0, status.bottom() + 2.0, size.x, bottom - status.bottom() - 2.0),
                status,
                groups,
            };
        }
        let whole = surface.column(900.0);
        let (side, height) = ((0.22 * whole.w).max(146.0), if surface.is_short() { ROW } else { ROW + 8.0 });
        let middle = Rect { x: whole.x + side, w: whole.w - 2.0 * side, ..whole };
        let at = |x: f32, y: f32, across| Some((Rect::new(x, y, side, height), across));
        let (left, right, top, low) =
            (whole.x - 10.0, middle.right() + 10.0, 10.0, size.y - 2.0 * (height + GAP) - 6.0);
        Self {
            field: Rect { y: STATUS + 6.0, h: size.y - STATUS - 6.0, ..middle },
            status: Rect { y: 3.0, h: STATUS, ..middle },
            groups: [at(left, top, 3), at(left, low, 3), at(right, top, 3), at(right, low, 2)],
        }
    }
}

/// A button's caption, icon and colour, as things stand.
fn state(editor: &Editor, (label, icon, command): Button) -> (String, Sprite, Option<Colour>) {
    let plays = editor.playback.is_some() && !editor.is_recording();
    match command {
        Command::Use(tool) => (label.into(), icon, (tool == editor.tool).then_some(theme::GOLD)),
        Command::Snap => (words::editor::snap_fraction(editor.snap.0), icon, None),
        Command::Speed => (format!("{}%", editor.speed_percent), icon, None),
        Command::Play if plays => (words::editor::pause().into(), sprite::ICON_PAUSE, Some(theme::GOLD)),
        Command::Record if editor.is_recording() => {
            (words::editor::stop().into(), sprite::ICON_PAUSE, Some(theme::CORAL))
        }
        Command::Test => (label.into(), icon, Some(theme::PINK)),
        _ => (label.into(), icon, None),
    }
}

/// Says whether the author asks for the next snag.
fn status(editor: &Editor, ui: &mut Ui, area: Rect) -> bool {
    let (chart, snags) = (editor.document.chart(), editor.survey.snags.len());
    let button = Rect { x: area.right() - 84.0, w: 84.0, ..area };
    let room = if snags > 0 { area.w - 92.0 } else { area.w };
    let (heading, small) = (Style::new(theme::BODY, theme::CREAM), Style::new(theme::SMALL, theme::LILAC));
    let name =
        [chart.title.as_str()].into_iter().chain(chart.difficulty.as_deref()).collect::<Vec<_>>().join(" · ");
    ui.canvas.text(&name, area.point() + vec2(0.0, 11.0), heading.left().within(room));

    let (saved, count) = (editor.autosave.status(&editor.document), chart.notes.len());
    let notes = match editor.document.selection().len() {
        0 => words::editor::notes(count),
        selected => words::editor::selected(selected, count),
    };
    let place = words::editor::place(Clock(editor.cursor.seconds() as i32), bar_of(editor.cursor_step()));
    let facts = [place.as_str(), &notes, saved].join(" · ");
    let colour = if editor.autosave.has_trouble() { theme::CORAL } else { theme::LILAC };
    ui.canvas.text(
        &facts.trim_end_matches(" · "),
        area.point() + vec2(0.0, 28.0),
        Style { colour, ..small.left().within(room) },
    );
    snags > 0
        && ui.tool(
            words::editor::next_snag(),
            &words::editor::snags_to_fix(snags),
            Look::icon(sprite::ICON_WARNING).lit(Some(theme::CORAL)),
            true,
            button,
        )
}

pub fn controls(editor: &Editor, ui: &mut Ui, frame: &Frame) -> Option<Command> {
    let (places, mut asked) = (Places::on(frame.surface, editor.tool), None);
    for (buttons, group) in [&chart_buttons()[..], &selection_buttons(), &view_buttons(), &sound_buttons()]
        .into_iter()
        .zip(places.groups)
    {
        let Some((first, across)) = group else { continue };
        let areas = (0..2_u8)
            .flat_map(|row| columns(first.offset(vec2(0.0, f32::from(row) * (first.h + GAP))), across, GAP));
        for (&button @ (label, _, command), area) in buttons.iter().zip(areas) {
            let (caption, icon, colour) = state(editor, button);
            if ui.tool(label, &caption, Look::icon(icon).lit(colour), editor.can(command, frame), area) {
                asked = Some(command);
            }
            ui.suggest_if(command == Command::Test);
        }
    }
    let view = editor.viewport(frame.surface);
    ui.lanes(view.band, editor.document.chart().lanes);
    let next_beat = view.y_of(editor.document.tempo().time_at(editor.cursor_step() + STEPS_PER_BEAT));
    ui.region(
        &words::widgets::beat_from_the_cursor(),
        Rect { y: next_beat, h: view.line_y - next_beat, ..view.band },
    );
    let snag = status(editor, ui, places.status).then_some(Command::NextSnag);
    asked.or(snag)
}
