//! Made-up songs to listen to. The ear's network has learnt from none of them.

use std::f64::consts::TAU;

use toebeats::audio::stems::WHOLE;
use toebeats::audio::{Stems, Track, scores};
use toebeats::chart::Chart;
use toebeats::listening::{Hearing, Order};

/// Each sound has a start, a pitch and a length.
pub fn beeps(sample_rate: u32, seconds: f64, sounds: impl IntoIterator<Item = (f64, f64, f64)>) -> Track {
    let rate = f64::from(sample_rate);
    let mut samples = vec![0.0; (seconds * rate) as usize];
    for (start, hertz, length) in sounds {
        for (frame, sample) in
            samples.iter_mut().skip((start * rate) as usize).take((length * rate) as usize).enumerate()
        {
            let time = frame as f64 / rate;
            *sample += (0.4 * (TAU * hertz * time).sin() * ((length - time) / 0.03).min(1.0)) as f32;
        }
    }
    Track::from_floats(sample_rate, samples.into_iter().map(|sample| [sample; 2]))
}

pub fn clicks(bpm: f64, first: f64, seconds: f64) -> impl Iterator<Item = (f64, f64, f64)> {
    (0..)
        .map(move |beat| (first + f64::from(beat) * 60.0 / bpm, 1000.0, 0.03))
        .take_while(move |click| click.0 < seconds)
}

/// In E minor. Its sections have eight bars, and its chorus is the louder.
const BAND: &str = "
voice lead  singer   level=2 reverb=0.3
voice strum electric level=-7
voice wall  fuzz     level=-6 transpose=12
voice bass  finger
voice kick  kitkick  level=-2 human=1
voice snare kitsnare level=-2 human=1
voice hat   hat      level=-10
voice crash crash    level=-9
chord Em E2 G3 B3 E4
chord C  C2 G3 C4 E4
chord G  G1 G3 B3 D4
chord D  D2 A3 D4 F#4
chord Am A1 A3 C4 E4
section verse 8
  chords Em | Em | Am | Am | C | D | Em | Em
  lead   . E4 E4 G4 A4 - B4 - | G4 - E4 - . . . . | . A4 A4 C5 B4 - A4 - | E4 - - - - - . . | G4 - G4 A4 - G4 E4 - | F#4 - - A4 - - D4 - | E4 - - - - - . . | .
  lyrics lead ha lo mi na
  strum  x--x--x-
  bass   r-----r-
  kick   X....x..
  snare  .x.x
  hat    xxxx
section chorus 8
  chords C | G | D | Em | C | G | Am | Em
  lead   E5 - E5 D5 E5 - G5 - | D5 - B4 D5 - B4 G4 - | A4 B4 D5 - F#5 - E5 D5 | E5 - - - - - . . | G5 - G5 F#5 E5 - C5 - | B4 D5 - G5 - D5 B4 - | C5 B4 A4 B4 C5 - D5 - | ~E5 - - - . . . .
  lyrics lead wo o la ya
  strum  xxxxxxxx
  wall   r-r-rrr-
  bass   rrrrrrfr
  kick   X..xX.x.
  snare  .X.X *3 | ....X.......X.xx
  hat    XxXxXxXx
  crash  X | .
";

/// Verses and choruses in turn, each from one tempo to another.
pub fn band(tempos: &[[f64; 2]]) -> synth::Score {
    let section = |(index, [from, to]): (usize, &[f64; 2])| {
        let like = ["verse", "chorus"][index % 2];
        format!("section part{index} like {like}\nbpm {from} to {to}\nplay part{index}\n")
    };
    let sections: String = tempos.iter().enumerate().map(section).collect();
    scores::read(format!("bpm {}{BAND}{sections}", tempos[0][0]).as_bytes()).unwrap()
}

pub fn played(score: &synth::Score) -> Track {
    Stems::played_from(score.clone(), WHOLE).together()
}

pub fn hear(song: &Track) -> Hearing {
    Hearing::of(&song.mono()).unwrap()
}

pub fn generated(hearing: &Hearing, order: impl Into<Order>) -> Chart {
    hearing.chart(&[order.into()]).charts.remove(0)
}

pub fn times(chart: &Chart) -> Vec<f64> {
    chart.notes.iter().map(|note| chart.tempo_map().time_at(note.step).seconds()).collect()
}
