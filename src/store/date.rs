//! The UTC date, for daily galaxies, file names and the hall of fame.

use std::time::{SystemTime, UNIX_EPOCH};

/// As `YYYY-MM-DD`.
pub fn today() -> String {
    date_after(day_number())
}

/// Days since the first of January 1970.
pub(super) fn day_number() -> u64 {
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    seconds / 86_400
}

/// The date so many days after the first of January 1970.
pub(super) fn date_after(mut days: u64) -> String {
    let (mut year, mut month): (u64, u64) = (1970, 1);
    loop {
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = match month {
            2 => 28 + u64::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if days < length {
            return format!("{year}-{month:02}-{:02}", days + 1);
        }
        days -= length;
        (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
    }
}

#[test]
fn days_count_into_dates() {
    let dates = [0, 11_016, 20_812, 47_541].map(date_after);
    assert_eq!(dates, ["1970-01-01", "2000-02-29", "2026-12-25", "2100-03-01"]);
}
