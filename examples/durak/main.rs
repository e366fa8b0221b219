//! Every igrok command, for Durak.

mod notation;
mod rules;

use igrok::ParseError;
use igrok_cli::{Catalogue, Kit, Spec};
use rules::Durak;

impl Kit for Durak {
    const NAME: &'static str = "durak";
    const SETTINGS: &'static [&'static str] = &["players=2|3|4"];
    /// The deal makes each game different.
    const OPENING_PLIES: usize = 0;

    type Guide = ();

    fn from_spec(spec: &mut Spec) -> Result<Self, ParseError> {
        Ok(Durak(spec.take_number("players", 2..=4)?.unwrap_or(2)))
    }

    fn spec(&self) -> Spec {
        let mut spec = Spec::new(Self::NAME);
        spec.set("players", &self.0.to_string());
        spec
    }

    fn guide(&self, _: &mut Spec) -> Result<(), ParseError> {
        Ok(())
    }
}

fn main() -> std::process::ExitCode {
    igrok_cli::run(Catalogue::default().with::<Durak>())
}
