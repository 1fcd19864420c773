//! How a cat's parts move. The game draws by this, and the build scans the same frames for the offset table.

/// The side of a cat's canvas, in pixels.
pub const CANVAS: f32 = 288.0;
pub const FEET: [f32; 2] = [144.0, 282.0];

/// A breed's layers from back to front, which is their order on its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Tail,
    Body,
    LeftEar,
    RightEar,
    Head,
    Eyes,
    LeftPaw,
    RightPaw,
}

impl Part {
    /// With the id of each one's group in a breed's file.
    pub const NAMED: [(&str, Self); 8] = [
        ("tail", Self::Tail),
        ("body", Self::Body),
        ("ear-left", Self::LeftEar),
        ("ear-right", Self::RightEar),
        ("head", Self::Head),
        ("eyes", Self::Eyes),
        ("paw-left", Self::LeftPaw),
        ("paw-right", Self::RightPaw),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Animation {
    #[default]
    Idle,
    Meow,
    Hiss,
    Lick,
}

impl Animation {
    pub const NAMED: [(&str, Self); 4] =
        [("idle", Self::Idle), ("meow", Self::Meow), ("hiss", Self::Hiss), ("lick", Self::Lick)];
}

/// Shifts are in pixels, and turns in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub head: [f32; 2],
    /// Outwards.
    pub ears: f32,
    pub tail: f32,
    /// The body's height, as a share of that at rest.
    pub squash: f32,
    /// The left one, outwards, and its shift.
    pub paw: f32,
    pub lift: [f32; 2],
    /// Outwards. Only an instrument moves it.
    pub right_paw: f32,
}

/// A part is stretched and turned clockwise about `pivot`, and then shifted.
#[derive(Clone, Copy, Debug)]
pub struct Joint {
    pub pivot: [f32; 2],
    pub stretch: [f32; 2],
    pub radians: f32,
    pub shift: [f32; 2],
}

impl Joint {
    pub fn shifted(shift: [f32; 2]) -> Self {
        Self::turned(FEET, 0.0, shift)
    }

    fn turned(pivot: [f32; 2], degrees: f32, shift: [f32; 2]) -> Self {
        Self { pivot, stretch: [1.0; 2], radians: degrees.to_radians(), shift }
    }
}

pub fn between(from: [f32; 2], to: [f32; 2], share: f32) -> [f32; 2] {
    [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

impl Pose {
    /// As the breed is drawn.
    pub const REST: Self =
        Self { head: [0.0; 2], ears: 0.0, tail: 0.0, squash: 1.0, paw: 0.0, lift: [0.0; 2], right_paw: 0.0 };

    pub fn towards(&self, other: &Self, share: f32) -> Self {
        let [ears, tail] = between([self.ears, self.tail], [other.ears, other.tail], share);
        let [squash, paw] = between([self.squash, self.paw], [other.squash, other.paw], share);
        let (head, lift) = (between(self.head, other.head, share), between(self.lift, other.lift, share));
        Self { head, ears, tail, squash, paw, lift, ..*self }
    }

    pub fn joint(&self, part: Part) -> Joint {
        match part {
            Part::Tail => Joint::turned([180.0, 262.0], self.tail, [0.0; 2]),
            Part::Body => {
                Joint { stretch: [1.5 - self.squash / 2.0, self.squash], ..Joint::shifted([0.0; 2]) }
            }
            Part::LeftEar => Joint::turned([96.0, 84.0], -self.ears, self.head),
            Part::RightEar => Joint::turned([192.0, 84.0], self.ears, self.head),
            Part::Head | Part::Eyes => Joint::shifted(self.head),
            Part::LeftPaw => Joint::turned([112.0, 200.0], self.paw, self.lift),
            Part::RightPaw => {
                Joint::turned([176.0, 200.0], -self.right_paw, [0.0, 70.0 * (1.0 - self.squash)])
            }
        }
    }
}
