//! A save from before the tour enters it with the stars of its bests.

use super::{Gig, Leg};
use crate::concert::Skill;
use crate::progress::quests::Deed;
use crate::progress::{Record, Save};

/// The songs of release 0.1, each with the hashes of its charts.
const FIRST_ALBUM: [(&str, &str); 9] = [
    ("bossa-meowva", "285821e37ddc1792 977af4ea0f34940b ca999eab4115ee64 caf30e25fe3af852"),
    ("knock-it-over", "fde9dbd455a3855b 6d9f940e3d4e109a a0e3d6f2706f62e2 3689f2f87d001ddc"),
    ("midnight-zoomies", "17e3769b3216cc41 e7e82ce41052c201 1a7bdca257911685 c27e8b3896196df6"),
    ("ninth-life", "f4379e956989f1b2 fd5b5a669d27d5cf 6f308b50bf0adb59 6ffddb1a593cadb8"),
    ("red-dot-disco", "0e8b88ab049774b1 6e0ada21b2d36b66 bf1448acd61b3ac8 d1881226b8c94da9"),
    ("ships-cat", "985955e9a4b2646c 5d56b663b1dd042a 2ff334add0679a84 ca3b2002d9d14dbd"),
    ("slow-blink", "5d237e477ee89e7e 193f94f2f24feb97 73c0dec55d3f78c6 4fdc9b287245eda8"),
    ("sunbeam-loaf", "2383d5b949d1eb49 ac972b74eb7abf68 79ef53d3c32c6f10 ad69a5f2274c9dc7"),
    ("whisker-moon", "13f71327fb820aa1 165f0083d5c53e32 cd5e6b08a4b4bb23 87cd2b423c456925"),
];

impl Save {
    /// A song's stars, on any chart and under any rules, count as that many of its goals.
    pub(in crate::progress) fn enter_the_tour(&mut self) {
        for (song, hashes) in FIRST_ALBUM {
            let is_its = |key: &str| hashes.split(' ').any(|hash| key.starts_with(hash));
            let bests = self.records.iter().filter(|(key, _)| is_its(key)).map(|(_, best)| best);
            let stars = bests.map(Record::stars).max().unwrap_or(0);
            let gig = Leg::all_of(0).flat_map(Leg::gigs).find(|gig: &Gig| gig.song() == song);
            if let Some(gig) = gig.filter(|_| stars > 0) {
                self.tour.credit(gig, stars);
                // Each of those charts has them all.
                for skill in [Skill::Tap, Skill::Hold, Skill::Slide, Skill::Return] {
                    self.tour.learn(skill);
                }
            }
        }
        self.form.start_from(self.journal.best(Deed::Level));
    }
}
