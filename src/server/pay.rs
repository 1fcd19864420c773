//! What a visit earns the visitor and the host, and how it makes a show popular.

const FULL_TIP: f64 = 30.0;
/// The share that a player's first visit to a show pays, the second, and so on.
const REPEAT_SHARES: [f64; 4] = [1.0, 0.5, 0.25, 0.1];
const HOST_COINS_PER_DAY: u32 = 300;
const POPULARITY_HALF_LIFE_SECONDS: f64 = 7.0 * 86_400.0;

/// `worth` is from 0 to 1, by the run's accuracy and the chart's size.
pub fn tip(worth: f64, earlier_visits: usize) -> u32 {
    (FULL_TIP * worth * REPEAT_SHARES[earlier_visits.min(REPEAT_SHARES.len() - 1)]).ceil() as u32
}

pub fn host_share(tip: u32, earned_today: u32) -> u32 {
    tip.div_ceil(2).min(HOST_COINS_PER_DAY.saturating_sub(earned_today))
}

/// Heat is the logarithm of a sum in which each new visitor counts twice as much as one a week before. So
/// old visits fade, though no row is ever updated for that.
pub fn heated(heat: f64, at: u64) -> f64 {
    let visit = at as f64 / POPULARITY_HALF_LIFE_SECONDS;
    heat.max(visit) + (1.0 + (-(heat - visit).abs()).exp2()).log2()
}
