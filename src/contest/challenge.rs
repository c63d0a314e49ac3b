//! From a date to its challenge. Links to past days must keep their match, so nothing here may
//! change. `tests/fixtures/challenges.txt` pins sixty of them, opponents and all.

use crate::opponents::Difficulty;
use crate::{Error, Mode, Options, Seat, Side};
use time::{Date, Month};

/// For each day of the week, from Monday: the mode, the opponent and its level.
const WEEK: [(Mode, &str, u32); 7] = [
    (Mode::Arcade, "vision:follow", 12),
    (Mode::Classic, "champion", 8),
    (Mode::Arcade, "adaptive", 10),
    (Mode::Arcade, "linear", 18),
    (Mode::Classic, "adaptive", 12),
    (Mode::Power, "tactician", 10),
    (Mode::Arcade, "champion", 9),
];
const POINTS: u32 = 3;

pub fn challenge(year: u16, month: u8, day: u8) -> Result<Options, Error> {
    let date = Month::try_from(month).and_then(|it| Date::from_calendar_date(year.into(), it, day));
    let date = date.map_err(|error| Error::new(&format!("that is no date: {error}")))?;
    let (mode, opponent, level) = WEEK[usize::from(date.weekday().number_days_from_monday())];
    let seed = 10_000 * u32::from(year) + 100 * u32::from(month) + u32::from(day);
    let seat = Seat::opponent(opponent)?.at(Difficulty::Level(level));
    let options = Options::default().with_mode(mode).with_seat(Side::Right, seat);
    Ok(options.with_points(POINTS).with_seed(seed))
}
