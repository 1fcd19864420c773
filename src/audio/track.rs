//! A piece of decoded stereo sound.

use super::resample::Resampler;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    pub sample_rate: u32,
    pub frames: Vec<[i16; 2]>,
}

impl Track {
    pub const FULL_SCALE: f32 = 32768.0;

    pub fn from_floats(sample_rate: u32, frames: impl IntoIterator<Item = [f32; 2]>) -> Self {
        Self { sample_rate, frames: frames.into_iter().map(Self::quantize).collect() }
    }

    pub fn quantize(frame: [f32; 2]) -> [i16; 2] {
        frame.map(|sample| (sample * Self::FULL_SCALE) as i16)
    }

    /// Stems, played together. The other starts `offset_ms` later.
    pub fn mixed(self, other: &Self, offset_ms: f64) -> Self {
        let (mut frames, stride) = (self.frames, f64::from(other.sample_rate) / f64::from(self.sample_rate));
        let delay = (offset_ms * f64::from(self.sample_rate) / 1000.0).round();
        let length = frames.len().max((other.frames.len() as f64 / stride + delay) as usize);
        frames.reserve_exact(length - frames.len());
        frames.resize(length, [0; 2]);
        let resampler = Resampler::default();
        for (index, frame) in frames.iter_mut().enumerate().skip(delay as usize) {
            let position = (index as f64 - delay) * stride;
            let added = if stride == 1.0 {
                other.frames.get(position as usize).copied().unwrap_or_default()
            } else {
                Self::quantize(resampler.read(other, position, stride))
            };
            *frame = [0, 1].map(|side| frame[side].saturating_add(added[side]));
        }
        Self { frames, ..self }
    }

    pub fn seconds(&self) -> f64 {
        self.frames.len() as f64 / f64::from(self.sample_rate)
    }

    /// As a WAV file, which is how a browser takes sound.
    pub fn to_wav(&self) -> Vec<u8> {
        const BYTES_PER_FRAME: u32 = 4;
        const PCM_IN_STEREO: u32 = 1 | 2 << 16;
        const FRAME_OF_16_BIT_SAMPLES: u32 = BYTES_PER_FRAME | 16 << 16;
        let size = self.frames.len() as u32 * BYTES_PER_FRAME;
        let format = [
            16,
            PCM_IN_STEREO,
            self.sample_rate,
            self.sample_rate * BYTES_PER_FRAME,
            FRAME_OF_16_BIT_SAMPLES,
        ];
        let mut wav = Vec::with_capacity(44 + size as usize);
        wav.extend(b"RIFF");
        wav.extend((36 + size).to_le_bytes());
        wav.extend(b"WAVEfmt ");
        wav.extend(format.map(u32::to_le_bytes).as_flattened());
        wav.extend(b"data");
        wav.extend(size.to_le_bytes());
        for sample in self.frames.as_flattened() {
            wav.extend(sample.to_le_bytes());
        }
        wav
    }
}
