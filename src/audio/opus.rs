//! Decodes the packets of an Opus stream. symphonia finds them, but has no decoder.

use ropus::OpusMSDecoder;

use super::container::OPUS_RATE;

/// 120 ms.
const LONGEST_PACKET: usize = 5760;

pub struct Opus {
    decoder: OpusMSDecoder,
    pub channels: usize,
    /// The frames that come before the song.
    pub pre_skip: usize,
    samples: Vec<i16>,
}

impl Opus {
    /// From the stream's `OpusHead` packet.
    pub fn of(head: &[u8]) -> Option<Self> {
        let &[_, count, skip_low, skip_high, _, _, _, _, gain_low, gain_high, family, ref table @ ..] =
            head.get(8..)?
        else {
            return None;
        };
        let channels = usize::from(count);
        let (streams, pairs, mut mapping) = match (family, table) {
            (0, _) if channels <= 2 => (1, count / 2, vec![0, 1]),
            (1.., [streams, pairs, mapping @ ..]) => (*streams, *pairs, mapping.get(..channels)?.to_vec()),
            _ => return None,
        };
        // The right side must come second, where surround sound has its centre.
        if family == 1 && channels > 2 && channels != 4 {
            mapping.swap(1, 2);
        }
        let mut decoder =
            OpusMSDecoder::new(OPUS_RATE as i32, count.into(), streams.into(), pairs.into(), &mapping)
                .ok()?;
        decoder.set_gain(i16::from_le_bytes([gain_low, gain_high]).into());
        let pre_skip = u16::from_le_bytes([skip_low, skip_high]).into();
        Some(Self { decoder, channels, pre_skip, samples: vec![0; LONGEST_PACKET * channels] })
    }

    /// Its channels' samples by turns. `None` if it is damaged.
    pub fn decode(&mut self, packet: &[u8]) -> Option<&[i16]> {
        // With no bytes, the decoder would make 120 ms up.
        let length = i32::try_from(packet.len()).ok().filter(|&length| length > 0)?;
        let frames =
            self.decoder.decode(Some(packet), length, &mut self.samples, LONGEST_PACKET as i32, false);
        self.samples.get(..usize::try_from(frames.ok()?).ok()? * self.channels)
    }
}
