//! Chances and means as text, with their digits kept at both ends of the scale.

use std::f64::consts::LN_10;

use igrok::{Phrase, phrase};

use crate::number;

pub(in crate::commands) fn probability(text: &str) -> Result<f64, Phrase> {
    read(text).map(|(chance, _)| chance)
}

/// A chance, and the chance of the opposite. That is worked out from the text, which may have more nines than a
/// number can hold.
pub(super) fn read(text: &str) -> Result<(f64, f64), Phrase> {
    let (part, whole) = match (text.trim().strip_suffix('%'), text.split_once('/')) {
        (Some(share), _) => (share, "100"),
        (_, Some(fraction)) => fraction,
        _ => (text, "1"),
    };
    let chance = number::typed(part).zip(number::typed(whole)).map(|(part, whole)| part / whole);
    let exact = chance.filter(|&chance| chance > 0.5).and_then(|_| opposite(part, whole));
    let chance = chance
        .filter(|chance| (0.0..=1.0).contains(chance) && exact.is_none_or(|opposite| opposite >= 0.0))
        .ok_or_else(|| phrase!("bad-chance"))?
        .abs();
    let has_digits = part.chars().take_while(|c| !matches!(c, 'e' | 'E')).any(|c| matches!(c, '1'..='9'));
    if chance < f64::MIN_POSITIVE && has_digits {
        return Err(phrase!("chance-too-small"));
    }
    Ok((chance, exact.unwrap_or(1.0 - chance)))
}

/// `1 - part / whole`, with the subtraction done in whole numbers of up to 38 digits.
fn opposite(part: &str, whole: &str) -> Option<f64> {
    let digits = |text: &str| {
        let text = number::plain(text, number::Decimal::Point)?;
        let (units, places) = text.split_once('.').unwrap_or((&text, ""));
        Some((format!("{units}{places}").parse::<i128>().ok()?, 10i128.checked_pow(places.len() as u32)?))
    };
    let ((part, part_scale), (whole, whole_scale)) = digits(part).zip(digits(whole))?;
    let (part, whole) = part.checked_mul(whole_scale).zip(whole.checked_mul(part_scale))?;
    Some(whole.checked_sub(part)? as f64 / whole as f64)
}

/// A number to so many significant digits.
fn rounded(number: f64, digits: usize) -> f64 {
    format!("{number:.*e}", digits - 1).parse().unwrap_or(number)
}

/// A number for JSON, without the noise of its last digits unless they tell it from 1.
pub(super) fn tidy(number: f64) -> f64 {
    Some(rounded(number, 14)).filter(|&tidy| tidy != 1.0).unwrap_or(number)
}

/// A number to so many digits. One that is too large or too small to hold is shown from its logarithm, `ln`.
pub(super) fn shown(number: f64, ln: f64, digits: usize) -> String {
    if !number.is_normal() && ln.is_finite() {
        let (log, exponent) = (ln / LN_10, (ln / LN_10).floor());
        // The digits that the exponent takes are lost to the rest.
        let digits = digits.min(14 - exponent.abs().log10() as usize);
        let mantissa = rounded(10f64.powf(log - exponent), digits);
        return if mantissa < 10.0 {
            format!("{mantissa}e{exponent}")
        } else {
            format!("1e{}", exponent + 1.0)
        };
    }
    match rounded(number, digits) {
        number if number.is_infinite() => "∞".to_owned(),
        number if number != 0.0 && !(1e-4..1e12).contains(&number) => format!("{number:e}"),
        number => number.to_string(),
    }
}

/// A chance as a part of `whole`, to so many digits. One near 1 gets as many more as tell it from 1.
pub(super) fn share(chance: f64, ln: f64, whole: f64, digits: usize) -> String {
    /// Nearer to 1 than this, there are too many nines to count.
    const NEAR: f64 = 1e-12;
    let lack = -ln.exp_m1();
    if lack > 0.0 && lack < NEAR {
        return format!("({whole} - {:e})", rounded(whole * lack, 3));
    }
    // Rounding to the first digit that is no nine could leave the lack wrong by half.
    let digits = if lack > 0.0 { digits.max((-lack.log10()) as usize + 2) } else { digits };
    shown(whole * chance, ln + whole.ln(), digits)
}

pub(super) fn percent(chance: f64, ln: f64) -> String {
    share(chance, ln, 100.0, 3) + "%"
}
