//! Plays a bundled chart in a real window, and counts the allocations of game code and of macroquad apart.

use std::alloc::System;
use std::time::{Duration, Instant};

use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use toebeats::app::{FrameLoop, Launch};
use toebeats::chart::Micros;
use toebeats::library::Source;
use toebeats::platform::host::{self, Options};
use toebeats::platform::{Host, open_window};
use toebeats::render::Gpu;
use toebeats::services::Show;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Loading and the lead-in are over by the first, and the last note is still to come at the second.
const MEASURED: std::ops::Range<Micros> = Micros::from_ms(3000)..Micros::from_ms(63_000);

fn allocations() -> usize {
    ALLOCATOR.stats().allocations + ALLOCATOR.stats().reallocations
}

fn main() {
    host::check_display().unwrap();
    open_window(host::window_title(), async {
        let options =
            Options { buffer_ms: None, max_fps: Some(60), describes: false, on_round: Box::new(|_, _| true) };
        let show = Show::load(Source::Bundled("album/ninth-life/insane.json".into()));
        let launch = Launch { show: Some(show), auto: true, ..Launch::default() };
        let (mut gpu, mut game) =
            (Gpu::new().unwrap(), FrameLoop::new(Host::new(options), launch, Gpu::surface()));
        let (mut frames, mut by_game, mut by_macroquad, mut spent) = (0, 0, 0, Duration::ZERO);
        let opened = host::now();
        while host::now() - opened < MEASURED.end {
            let (at_start, began) = (allocations(), Instant::now());
            assert!(game.frame(Gpu::surface()));
            let (after_game, took) = (allocations(), began.elapsed());
            gpu.present(&mut game.app.canvas);
            macroquad::window::next_frame().await;
            game.end_frame();
            if MEASURED.contains(&(host::now() - opened)) {
                frames += 1;
                by_game += after_game - at_start;
                by_macroquad += allocations() - after_game;
                spent += took;
            }
        }
        println!(
            "{frames} frames. Game code: {by_game} allocations in all, and {:.0?} a frame.",
            spent / frames
        );
        println!("macroquad: {:.1} allocations a frame.", by_macroquad as f64 / f64::from(frames));
    });
}
