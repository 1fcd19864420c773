//! What a player has done on the tour, and what is due next. It only grows, so two copies merge without a conflict.

use std::collections::BTreeMap;

use super::{Aim, Booking, GOALS, Gig, Leg, STAR_PRIZES, Scene};
use crate::charter::Difficulty;
use crate::concert::{Count, Feats, Skill};
use crate::progress::{Item, Reward, Save};
use crate::round::PASS_PERCENT;
use crate::words;

const COINS_A_STAR: u32 = 10;
/// On the first tour, each duel that is lost takes this much off its rival's accuracy, in percent.
const TIRING: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Entry {
    /// A bit for each goal that has been met.
    goals: u32,
    cleared: bool,
    /// Before it was cleared.
    failures: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tour {
    /// By the tour's number and the song's id.
    songs: BTreeMap<String, Entry>,
    /// Those that have been seen or skipped.
    scenes: BTreeMap<String, bool>,
    /// A bit for each [`Skill`] that a song has brought in.
    skills: u32,
}

crate::stored!(Entry: goals, cleared, failures);
crate::stored!(Tour: songs, scenes, skills);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Scene(Scene),
    Gig(Gig),
}

/// What a round has meant for the tour.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// Whether it has met the first goal.
    pub clears: bool,
    /// For each goal: how far the round has come, and whether that is a new star.
    pub goals: [(Option<Count>, bool); GOALS],
    /// Those that its stars have brought.
    pub prizes: Vec<Item>,
    pub reward: Option<Reward>,
}

fn key_of(gig: Gig) -> String {
    format!("{}/{}", gig.leg.lap + 1, gig.song())
}

fn name_of(scene: Scene) -> String {
    let part = if matches!(scene, Scene::Arrival(_)) { "arrival" } else { "farewell" };
    format!("{}/{}/{part}", scene.leg().lap + 1, scene.leg().stop().place)
}

impl Tour {
    fn entry(&self, gig: Gig) -> Entry {
        self.songs.get(&key_of(gig)).copied().unwrap_or_default()
    }

    pub fn met_goals(&self, gig: Gig) -> [bool; GOALS] {
        let goals = self.entry(gig).goals;
        std::array::from_fn(|goal| goals >> goal & 1 == 1)
    }

    pub fn stars_of(&self, gigs: impl Iterator<Item = Gig>) -> Count {
        let goals: Vec<bool> = gigs.flat_map(|gig| self.met_goals(gig)).collect();
        Count { done: goals.iter().filter(|&&is_met| is_met).count() as u32, of: goals.len() as u32 }
    }

    pub fn stars(&self) -> u32 {
        self.stars_of(Gig::all()).done
    }

    /// With how many stars it takes.
    pub fn next_star_prize(&self) -> Option<(u32, &'static str)> {
        let stars = self.stars();
        STAR_PRIZES.into_iter().find(|&(needed, _)| needed > stars)
    }

    pub fn is_cleared(&self, gig: Gig) -> bool {
        self.entry(gig).cleared
    }

    /// Of a song that has not been cleared.
    pub fn failures(&self, gig: Gig) -> u32 {
        if self.is_cleared(gig) { 0 } else { self.entry(gig).failures }
    }

    /// The one where the band is: the first whose duel is not won, or else the last.
    pub fn leg(&self) -> Leg {
        Leg::all().find(|leg| !self.is_cleared(leg.duel())).or(Leg::all().last()).unwrap_or_default()
    }

    /// A duel waits for the other songs of its stop.
    pub fn is_open(&self, gig: Gig) -> bool {
        let is_ready = || gig.leg.gigs().all(|other| other == gig || self.is_cleared(other));
        gig.leg <= self.leg() && (!gig.is_duel() || is_ready())
    }

    pub fn has_seen(&self, scene: Scene) -> bool {
        self.scenes.contains_key(&name_of(scene))
    }

    pub fn see(&mut self, scene: Scene) {
        self.scenes.insert(name_of(scene), true);
    }

    pub fn knows(&self, skill: Skill) -> bool {
        self.skills >> skill as u32 & 1 == 1
    }

    pub(super) fn learn(&mut self, skill: Skill) {
        self.skills |= 1 << skill as u32;
    }

    /// `None` once both tours are over.
    pub fn due(&self) -> Option<Due> {
        let unseen = |scene| (!self.has_seen(scene)).then_some(Due::Scene(scene));
        Leg::all().find_map(|leg| {
            let gig = || leg.gigs().find(|&gig| !self.is_cleared(gig)).map(Due::Gig);
            unseen(Scene::Arrival(leg)).or_else(gig).or_else(|| unseen(Scene::Farewell(leg)))
        })
    }

    pub fn book(&self, gig: Gig, difficulty: Difficulty) -> Booking {
        let mut goals = gig.goals();
        if let (Aim::Win(percent), 0) = (&mut goals[0].aim, gig.leg.lap) {
            *percent =
                percent.saturating_sub(self.failures(gig).saturating_mul(TIRING)).max(PASS_PERCENT as u32);
        }
        Booking { gig, difficulty, goals }
    }

    /// A duel is still to be won, whatever its stars.
    pub(super) fn credit(&mut self, gig: Gig, stars: usize) {
        let entry = self.songs.entry(key_of(gig)).or_default();
        entry.goals |= (1 << stars) - 1;
        entry.cleared |= !gig.is_duel();
    }

    pub(in crate::progress) fn merge(&mut self, other: &Self) {
        for (key, theirs) in &other.songs {
            let ours = self.songs.entry(key.clone()).or_default();
            ours.goals |= theirs.goals;
            ours.cleared |= theirs.cleared;
            ours.failures = ours.failures.max(theirs.failures);
        }
        self.scenes.extend(other.scenes.clone());
        self.skills |= other.skills;
    }
}

impl Save {
    pub fn finish_gig(&mut self, booking: &Booking, feats: &Feats) -> Review {
        let (Booking { gig, difficulty, goals }, mut review) = (*booking, Review::default());
        for &skill in &feats.skills {
            self.tour.learn(skill);
        }
        let entry = self.tour.songs.entry(key_of(gig)).or_default();
        review.clears = goals[0].is_met(feats, difficulty);
        entry.cleared |= review.clears;
        entry.failures = entry.failures.saturating_add((!entry.cleared).into());
        for (index, goal) in goals.into_iter().enumerate() {
            let is_new = goal.is_met(feats, difficulty) && entry.goals >> index & 1 == 0;
            entry.goals |= u32::from(is_new) << index;
            review.goals[index] = (goal.count(feats, difficulty), is_new);
        }
        let stars = review.goals.iter().filter(|(_, is_new)| *is_new).count();
        let coins = COINS_A_STAR * stars as u32;
        self.earn(coins);
        review.reward = (stars > 0).then(|| Reward { reason: words::tour::new_stars(stars), coins });
        if review.clears && gig.is_duel() {
            for id in gig.leg.prize_ids() {
                self.receive(id);
            }
        }
        review.prizes = self.collect_star_prizes();
        review
    }

    /// Gives those that are new.
    pub(in crate::progress) fn collect_star_prizes(&mut self) -> Vec<Item> {
        let stars = self.tour.stars();
        let due = STAR_PRIZES.into_iter().filter(|&(needed, _)| needed <= stars);
        due.filter(|&(_, id)| self.receive(id.into())).filter_map(|(_, id)| Item::of_id(id)).collect()
    }
}
