//! The constants of the classic players. Each is a setting, so that a match can try another value.

use igrok::ParseError;

use crate::Spec;

macro_rules! constants {
    ($($(#[$doc:meta])+ $name:ident = $value:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(super) struct Temper {
            $($(#[$doc])+ pub(super) $name: f32,)+
        }

        impl Temper {
            pub(super) const TUNED: Self = Self { $($name: $value,)+ };

            /// Takes a setting for each constant, with `-` for `_` in its name.
            pub(super) fn take(spec: &mut Spec) -> Result<Self, ParseError> {
                let mut take = |name: &str| spec.take_number(&name.replace('_', "-"), 0.0..=1000.0);
                Ok(Self { $($name: take(stringify!($name))?.unwrap_or(Self::TUNED.$name),)+ })
            }
        }
    };
}

constants! {
    // The attacker, in points of HEXVAL unless a line says otherwise.

    /// DAMAGECONSTANT: the cost of each point of attack strength that can reach a hex.
    caution = 13.0,
    /// TARGETCONSTANT: the worth of a whole turn's progress.
    drive = 150.0,
    /// The cost of a turn that gains no ground.
    stall = 135.0,
    /// The cost, in turns, of a howitzer's shot on a route.
    shelling = 0.5,
    /// The worth of each pursuing vehicle that a ridge holds up.
    ridge = 4.0,
    /// The worth of the lanes halfway between the centre line and the sides, and the cost of an edge column.
    lane = 3.0,
    /// What a rush adds to `drive`.
    rush = 180.0,
    /// The last turn on which the cybertank waits for an artillery defence to come out.
    lure = 3.0,
    /// The worth of a stray hovercraft that a sideways move catches.
    zigzag = 65.0,
    /// The worth of a hex that none of the nearby force can reach.
    divide = 40.0,
    /// The %HIT from guns at which no missile is added.
    suffice = 45.0,
    /// How many missiles are kept for the post.
    reserve = 1.0,
    /// From 1 on, each gun goes where it gains most, and not to the target with the lowest %HIT.
    greed = 0.0,

    // The defender's movement, where a shot in this turn is worth 1.

    /// The percentage of the mobile strength that must be able to fire before the slow units close in.
    mass = 55.0,
    /// They close in anyway when the cybertank is so many turns from its goal.
    alarm = 6.0,
    /// The cost to a tank of standing on the cybertank's route, where all its weapons can reach.
    wary = 0.75,
    /// The same for a hovercraft.
    hover_wary = 0.5,
    /// The same for infantry.
    foot_wary = 0.25,
    /// The share of that cost which each hex of the cybertank's detour takes off.
    detour = 0.22,
    /// The cost to a tank of each step by which it would fall short of firing next turn.
    lag = 0.53,
    /// The same for a hovercraft.
    hover_lag = 0.2,
    /// The same for infantry.
    foot_lag = 0.45,
    /// The cost to a tank of each hex between it and the cybertank's goal.
    guard = 0.01,
    /// The same for infantry.
    foot_guard = 0.01,
    /// The cost to any unit of each step that it would need to fire next turn.
    near = 0.02,
    /// A vehicle rams to slow the cybertank when that is within so many turns of its goal.
    ram = 1.0,

    // The defender's fire, in tread units.

    /// The worth of a missile.
    missile = 10.0,
    /// The worth of a main gun.
    main = 45.0,
    /// The worth of a secondary gun.
    secondary = 12.0,
    /// The worth of an antipersonnel gun.
    ap = 0.1,
}
