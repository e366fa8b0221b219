//! How bad a move was.

/// How bad a move was, by the winning chances that it gave away. So a slower win is no fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Less than 5 points in a hundred.
    Good,
    /// From 5.
    Inaccuracy,
    /// From 10.
    Mistake,
    /// From 15.
    Blunder,
}

impl Verdict {
    pub(super) const INACCURACY: f64 = 0.05;
    pub(super) const MISTAKE: f64 = 0.1;
    const BLUNDER: f64 = 0.15;

    pub(super) fn of(loss: f64) -> Self {
        let steps = [
            (Self::BLUNDER, Self::Blunder),
            (Self::MISTAKE, Self::Mistake),
            (Self::INACCURACY, Self::Inaccuracy),
        ];
        steps.into_iter().find(|&(least, _)| loss >= least).map_or(Self::Good, |(_, verdict)| verdict)
    }

    /// Its name for programs. Its message is `verdict-NAME`.
    pub fn name(self) -> &'static str {
        ["good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}
