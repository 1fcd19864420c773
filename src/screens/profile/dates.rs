//! Days since 1970, in words.

use crate::words::profile;

/// The year, the month from 0 and the day from 1. Counted from March, a year has its leap day last.
fn date_of(day: u32) -> (u64, usize, u64) {
    const DAYS_BEFORE_1970: u64 = 719_468;
    const ERA: u64 = 146_097;
    let days = u64::from(day) + DAYS_BEFORE_1970;
    let of_era = days % ERA;
    let year = (of_era - of_era / 1460 + of_era / 36_524 - of_era / (ERA - 1)) / 365;
    let of_year = of_era - (365 * year + year / 4 - year / 100);
    let from_march = (5 * of_year + 2) / 153;
    let month = (from_march + 2) % 12;
    (days / ERA * 400 + year + u64::from(month < 2), month as usize, of_year - (153 * from_march + 2) / 5 + 1)
}

pub fn name(day: u32, today: u32) -> String {
    let (year, month, date) = date_of(day);
    let month = profile::months().split(' ').nth(month).unwrap_or_default();
    match today.checked_sub(day) {
        Some(0) => profile::today().into(),
        Some(1) => profile::yesterday().into(),
        _ if year == date_of(today).0 => profile::date(date, month),
        _ => profile::date_with_year(date, month, year),
    }
}
