//! The functions of our JavaScript plugin in `web/`, made safe to call.

use std::task::Poll;

#[link(wasm_import_module = "env")]
// SAFETY: these match `web/plugin.js`. Those marked safe take only numbers.
unsafe extern "C" {
    pub safe fn page_now() -> f64;
    pub safe fn page_today() -> u32;
    pub safe fn page_wall_clock() -> f64;
    pub safe fn page_set_up(song_volume: f32, tone_volume: f32, max_fps: u32, full_screen: bool);
    pub safe fn page_warn_on_leaving(warns: bool);
    safe fn job_size(job: u32) -> i32;
    safe fn job_failed(job: u32) -> bool;
    safe fn job_drop(job: u32);
    fn job_start(
        work: *const u8,
        work_length: usize,
        subject: *const u8,
        subject_length: usize,
        data: *const u8,
        data_length: usize,
    ) -> u32;
    fn job_copy(job: u32, into: *mut u8);
    fn page_publish(report: *const u8, report_length: usize, replay: *const u8, replay_length: usize);
    fn input_drain(into: *mut f64, capacity: usize) -> usize;
    fn input_arm(lanes: u32, top: f32, left: f32, lane_width: f32, key_lanes: *const u8, first_tone: u32);
    fn speaker_heard(into: *mut f64) -> bool;
    pub safe fn speaker_output() -> u32;
    pub safe fn speaker_load(song_job: u32, tone_count: usize);
    pub safe fn speaker_play(position: f64, at_ms: f64, speed: f64);
    pub safe fn speaker_stop();
    pub safe fn speaker_fade_out(seconds: f64);
    pub safe fn speaker_schedule(tone: usize, position: f64);
}

/// Lets miniquad's loader check that the script and the module belong together.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn toebeats_crate_version() -> u32 {
    1
}

/// Work that the page does. The page keeps the result, such as a decoded song, until this is dropped.
#[derive(Debug)]
pub struct PageJob(pub u32);

impl PageJob {
    /// `work` is a name in `web/jobs.js`.
    pub fn with(work: &str, subject: &str, data: &[u8]) -> Self {
        // SAFETY: the page copies all three before it returns.
        Self(unsafe {
            job_start(work.as_ptr(), work.len(), subject.as_ptr(), subject.len(), data.as_ptr(), data.len())
        })
    }

    pub fn start(work: &str, subject: &str) -> Self {
        Self::with(work, subject, &[])
    }

    /// For work that is done by the time that it has started.
    pub fn at_once(&self) -> Result<Vec<u8>, String> {
        let Poll::Ready(result) = self.result() else { return Err(String::new()) };
        result
    }

    pub fn result(&self) -> Poll<Result<Vec<u8>, String>> {
        let Ok(size) = usize::try_from(job_size(self.0)) else { return Poll::Pending };
        let mut bytes = vec![0; size];
        // SAFETY: the page writes `size` bytes.
        unsafe { job_copy(self.0, bytes.as_mut_ptr()) };
        Poll::Ready(if job_failed(self.0) {
            Err(String::from_utf8_lossy(&bytes).into_owned())
        } else {
            Ok(bytes)
        })
    }

    pub async fn finish(&self) -> Result<Vec<u8>, String> {
        std::future::poll_fn(|_| self.result()).await
    }
}

impl Drop for PageJob {
    fn drop(&mut self) {
        job_drop(self.0);
    }
}

pub fn publish(report: &str, replay: &str) {
    // SAFETY: the page reads both texts before it returns.
    unsafe { page_publish(report.as_ptr(), report.len(), replay.as_ptr(), replay.len()) }
}

/// Kind, time in milliseconds, key or pointer, x and y.
pub type RawEvent = [f64; 5];

pub fn drain(buffer: &mut [RawEvent]) -> &[RawEvent] {
    // SAFETY: the page writes at most `capacity` events.
    let count = unsafe { input_drain(buffer.as_mut_ptr().cast(), buffer.len()) };
    &buffer[..count]
}

/// `key_lanes` has each key's lane, or 255. Lane 0 sounds the tone `first_tone`.
pub fn arm(lanes: u32, [top, left, lane_width]: [f32; 3], key_lanes: &[u8; 256], first_tone: u32) {
    // SAFETY: the page copies the 256 bytes before it returns.
    unsafe { input_arm(lanes, top, left, lane_width, key_lanes.as_ptr(), first_tone) }
}

/// A song position in seconds, and when it is heard in milliseconds.
pub fn heard() -> Option<[f64; 2]> {
    let mut pair = [0.0; 2];
    // SAFETY: the page writes two numbers.
    unsafe { speaker_heard(pair.as_mut_ptr()) }.then_some(pair)
}
