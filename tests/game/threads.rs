//! Work on another thread always comes to an end.

use toebeats::audio::SoundError;
use toebeats::platform::host;

#[test]
fn a_panic_in_a_worker_is_an_error_for_the_screen_that_waits() {
    let job = host::off_the_frame::<(), SoundError>(async || panic!("on purpose"));
    assert_eq!(
        host::wait_for(job.finish()).map_err(|error| error.to_string()),
        Err("cannot be worked on, by a fault in Toebeats itself".into())
    );
}
