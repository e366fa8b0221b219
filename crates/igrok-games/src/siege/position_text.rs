//! A position as one line of words, such as `turn=4 phase=fire tank=0812 treads=41 post@0801 heavy@0810`.

use igrok::ParseError;

use super::cybertank::{RAMS, TOP_SPEED};
use super::legal::Verdict;
use super::rules::{self, DISABLED_TURNS};
use super::{Order, Phase, Position, Siege, Unit, UnitKind, Weapon};

pub(super) fn write(position: &Position) -> String {
    let tank = &position.tank;
    let list = |counts: [u8; 4]| counts.map(|count| count.to_string()).join("/");
    let mut words = vec![format!("turn={} phase={}", position.turn, position.phase.name())];
    words.extend(tank.hex.map(|hex| format!("tank={hex}")));
    words.extend(tank.has_left.then(|| "tank=left".to_owned()));
    words.push(format!("treads={} weapons={}", tank.treads, list(tank.weapons)));
    words.extend((tank.spent > 0).then(|| format!("spent={}", tank.spent)));
    words.extend((tank.rams > 0).then(|| format!("rams={}", tank.rams)));
    let fired = std::array::from_fn(|weapon| tank.used[weapon] - tank.aimed[weapon]);
    words.extend((fired != [0; 4]).then(|| format!("fired={}", list(fired))));
    for unit in position.units() {
        let mut word = Order::Place { kind: unit.kind, hex: unit.hex, squads: unit.squads }.text(position);
        for (name, count) in
            [("spent", unit.spent - unit.aimed), ("disabled", unit.disabled), ("swept", unit.swept.into())]
        {
            word.extend((count > 0).then(|| format!(":{name}={count}")));
        }
        words.push(word);
    }
    // The pending attack is written as the orders that make it.
    if let Some(target) = position.target {
        let guns = Weapon::ALL.map(|weapon| (weapon.name().to_owned(), tank.aimed[weapon as usize]));
        let firers =
            guns.into_iter().chain(position.units().iter().map(|unit| (unit.hex.to_string(), unit.aimed)));
        words.extend(
            firers.filter(|&(_, count)| count > 0).map(|(firer, count)| format!("{firer}>{target}/{count}")),
        );
    }
    words.extend(position.rolling.then(|| "rolling".to_owned()));
    words.join(" ")
}

/// Reads a position. What it leaves out is as at the start of the first turn, with no defenders.
pub(super) fn read(game: &Siege, text: &str) -> Result<Position, ParseError> {
    let mut position = Position::new(game.forces().cybertank);
    position.phase = Phase::Drive;
    let text = text.to_lowercase();
    let at = |word: &str| format!("`{}`", word.chars().take(40).collect::<String>());
    let (aims, words): (Vec<&str>, Vec<&str>) = text.split_whitespace().partition(|word| word.contains('>'));
    let (units, fields): (Vec<&str>, Vec<&str>) = words.into_iter().partition(|word| word.contains('@'));
    for word in fields {
        read_field(game, &mut position, word).map_err(|error| error.at(at(word)))?;
    }
    let rolling = std::mem::take(&mut position.rolling);
    for word in units {
        read_unit(game, &mut position, word).map_err(|error| error.at(at(word)))?;
    }
    check(&position).map_err(|rule| phrase!(rule))?;
    for word in aims {
        let order = Order::parse(&position, word).map_err(|error| error.at(at(word)))?;
        game.check(&position, order).map_err(|rule| phrase!(rule).at(at(word)))?;
        rules::apply(&mut position, order);
    }
    let victim = position.tank.hex.and_then(|hex| position.unit_at(hex));
    let is_ramming = position.tank.rams > 0 && victim.is_some_and(Unit::can_dodge);
    if rolling && !position.attack().map_or(is_ramming, |attack| attack.odds.needs_roll()) {
        return Err(phrase!("needless-roll").into());
    }
    position.rolling = rolling;
    game.settle(&mut position);
    Ok(position)
}

fn number(text: &str, least: u8, most: u8) -> Result<u8, ParseError> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| ParseError::from(phrase!("needs-number", least, most)))
}

fn read_field(game: &Siege, position: &mut Position, word: &str) -> Result<(), ParseError> {
    let (tank, whole) = (&mut position.tank, game.forces().cybertank);
    let counts = |text: &str| match text.split('/').collect::<Vec<_>>()[..] {
        [missile, main, secondary, ap] => {
            let count = |text, weapon: Weapon| {
                number(text, 0, whole.count(weapon)).map_err(|error| error.at(weapon.name()))
            };
            Ok([
                count(missile, Weapon::Missile)?,
                count(main, Weapon::Main)?,
                count(secondary, Weapon::Secondary)?,
                count(ap, Weapon::Antipersonnel)?,
            ])
        }
        _ => Err(ParseError::from(phrase!("needs-four-counts"))),
    };
    match word.split_once('=').unwrap_or((word, "")) {
        ("turn", text) => position.turn = number(text, 1, game.forces().turns as u8 + 1)?.into(),
        ("phase", text) => {
            let phase = Phase::ALL.into_iter().find(|phase| phase.name() == text);
            let wrong = || phrase!("unknown-phase", phases = Phase::ALL.map(Phase::name).join(", "));
            position.phase = phase.ok_or_else(wrong)?;
        }
        ("tank", "left") => (tank.hex, tank.has_left) = (None, true),
        ("tank", text) => {
            let hex = text.parse()?;
            game.check_ground(hex).map_err(|rule| phrase!(rule))?;
            (tank.hex, tank.has_left) = (Some(hex), false);
        }
        ("treads", text) => tank.treads = number(text, 0, whole.treads)?,
        ("weapons", text) => tank.weapons = counts(text)?,
        ("fired", text) => tank.used = counts(text)?,
        ("spent", text) => tank.spent = number(text, 0, TOP_SPEED)?,
        ("rams", text) => tank.rams = number(text, 0, RAMS)?,
        ("rolling", "") => position.rolling = true,
        _ => {
            return Err(phrase!("unknown-word").into());
        }
    }
    Ok(())
}

fn read_unit(game: &Siege, position: &mut Position, word: &str) -> Result<(), ParseError> {
    let mut parts = word.split(':');
    let order @ Order::Place { kind, hex, squads } =
        Order::parse(position, parts.next().unwrap_or_default())?
    else {
        return Err(phrase!("bad-unit").into());
    };
    // Until the cybertank enters, the defenders stand as they were set up.
    let is_set_up = position.tank.hex.is_none() && !position.tank.has_left;
    let phase = std::mem::replace(&mut position.phase, Phase::Setup);
    let verdict = if is_set_up {
        game.check(position, order)
    } else {
        game.check_purchase(position, kind, hex, squads)
    };
    position.phase = phase;
    verdict.map_err(|rule| phrase!(rule))?;

    let mut unit = Unit::new(kind, hex, squads);
    for part in parts {
        match part.split_once('=').unwrap_or((part, "1")) {
            ("spent", text) if phase >= Phase::Move => unit.spent = number(text, 0, squads)?,
            ("disabled", text) if kind.is_vehicle() && !is_set_up => {
                unit.disabled = number(text, 0, DISABLED_TURNS - u8::from(!phase.is_attackers()))?;
            }
            ("swept", "1") if kind == UnitKind::Infantry && phase == Phase::Fire => unit.swept = true,
            _ => {
                return Err(phrase!("bad-unit-state").into());
            }
        }
    }
    position.add(unit);
    Ok(())
}

/// Checks that the parts of a position fit its phase.
fn check(position: &Position) -> Verdict {
    let (tank, phase) = (&position.tank, position.phase);
    let is_waiting = tank.hex.is_none() && !tank.has_left;

    let broken = [
        (phase == Phase::Setup && !is_waiting, "enters-after-set-up"),
        (
            is_waiting && (phase > Phase::Drive || position.turn > 1 || tank.spent > 0 || tank.treads == 0),
            "needs-tank-hex",
        ),
        (is_waiting && phase == Phase::Drive && position.post().is_none(), "needs-post"),
        (phase != Phase::Drive && tank.spent > 0, "spent-needs-drive"),
        (tank.rams > tank.spent, "rams-above-spent"),
        (phase != Phase::Fire && tank.used != [0; 4], "fired-needs-fire"),
        (tank.used.iter().zip(tank.weapons).any(|(&used, count)| used > count), "too-many-fired"),
        (tank.used[Weapon::Missile as usize] > 0, "fired-missile"),
    ];
    broken.into_iter().find(|&(is_broken, _)| is_broken).map_or(Ok(()), |(_, rule)| Err(rule))
}
