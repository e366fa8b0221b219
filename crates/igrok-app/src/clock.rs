//! A game's clock, as people write it.

use igrok::arena::TimeControl;
use igrok::{Phrase, phrase};

pub fn time_control(text: &str) -> Result<TimeControl, Phrase> {
    let read = || {
        let (period, clock) = match text.split_once('/') {
            Some((moves, clock)) => (Some(moves.parse().ok().filter(|&moves| moves > 0)?), clock),
            None => (None, text),
        };
        let (base, increment) = clock.split_once('+').unwrap_or((clock, "0"));
        let mut time = TimeControl::new(millis(base).filter(|&base| base > 0)?, millis(increment)?);
        time.period = period;
        Some(time)
    };
    read().ok_or_else(|| phrase!("bad-time-control"))
}

/// The same for a game against a person, which has no periods.
pub fn clock(text: &str) -> Result<TimeControl, Phrase> {
    time_control(text).ok().filter(|clock| clock.period.is_none()).ok_or_else(|| phrase!("bad-clock"))
}

/// The milliseconds of `S`, `M:S` or `H:M:S`.
fn millis(text: &str) -> Option<u64> {
    let mut fields = text.trim().rsplitn(3, ':');
    let mut seconds = fields.next()?.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0)?;
    for (field, unit) in fields.zip([60.0, 3600.0]) {
        if seconds >= unit {
            return None;
        }
        seconds += unit * f64::from(field.parse::<u32>().ok()?);
    }
    (seconds <= 1e7).then(|| (seconds * 1e3).round() as u64)
}
