//! Streaks of daily games.

use std::collections::HashSet;

use time::Date;

/// How many days running are among those `played`. A streak lives until the end of `today`.
pub(super) fn streak(played: &HashSet<&str>, today: Date) -> usize {
    let was_played = |day: &Date| played.contains(day.to_string().as_str());
    let earlier = std::iter::successors(today.previous_day(), |day| day.previous_day());
    earlier.take_while(was_played).count() + usize::from(was_played(&today))
}

#[test]
fn a_streak_waits_for_today_and_ends_at_a_gap() {
    let played = HashSet::from(["2026-12-21", "2026-12-23", "2026-12-24"]);
    let december = |day| Date::from_calendar_date(2026, time::Month::December, day).unwrap();
    assert_eq!([24, 25, 26].map(|day| streak(&played, december(day))), [2, 2, 0]);
}
