//! A reason as a sentence.

use super::{Arg, Figure, Kind, Messages, Motif, Reason, Stake};
use crate::{History, Notation, Step};

/// The most plies of a line that a sentence shows.
const SHOWN: usize = 13;

/// A reason's line, played out.
struct Shown<'a, G: Notation> {
    reason: &'a Reason<G::Move>,
    end: History<G>,
    /// The plies that come before the line.
    from: usize,
    /// Each step for people.
    names: Vec<String>,
    /// The move that the reason is about.
    subject: String,
    /// The move that was played: that one, unless the reason is about a better one.
    played: String,
}

impl<'a, G: Notation> Shown<'a, G> {
    fn new(history: &History<G>, reason: &'a Reason<G::Move>) -> Self {
        let (mut end, from) = (history.clone(), history.steps().len());
        reason.line.iter().try_for_each(|&step| end.step(step)).unwrap_or_default();
        let names = end.names(from);
        let subject = reason.subject.map(|mv| history.game().move_name(history.state(), mv));
        let subject = subject.or_else(|| names.first().cloned()).unwrap_or_default();
        let played = reason
            .instead_of
            .map_or_else(|| subject.clone(), |mv| history.game().move_name(history.state(), mv));
        Self { reason, end, from, names, subject, played }
    }

    /// Where the written line starts: after the pretend pass, which people do not write.
    fn start(&self) -> usize {
        self.reason.line.iter().position(|&step| step == Step::Pass).map_or(0, |pass| pass + 1)
    }

    /// The line as people write it, up to a ply. A long one is cut, but not before `least` plies.
    fn line(&self, plies: usize, least: usize) -> String {
        let (start, mut words) = (self.start(), Vec::new());
        let cut = least.max(start + SHOWN);
        let numbered = self.end.numbers(self.from + start).into_iter().zip(self.names.iter().skip(start));
        for (number, name) in numbered.take(plies.min(cut).saturating_sub(start)) {
            words.extend(number.into_iter().chain([name.clone()]));
        }
        words.extend((plies.min(self.names.len()) > cut).then(|| "…".to_owned()));
        words.join(" ")
    }

    /// People count a forced result in the winner's moves, not in plies.
    fn moves(&self, plies: u32, are_own: bool) -> i64 {
        let game = self.end.game();
        let team = |state| game.turn(state).seat().map(|seat| game.team(seat));
        let Some(states) = self.end.states().get(self.from..self.from + plies as usize) else {
            return plies.div_ceil(2).into();
        };
        states.iter().filter(|state| (team(state) == team(&states[0])) == are_own).count() as i64
    }
}

impl Messages {
    /// A sentence for a reason that was given in the current position of `history`.
    pub fn reason<G: Notation>(&self, history: &History<G>, reason: &Reason<G::Move>) -> String {
        let shown = &Shown::new(history, reason);
        let sentence = match &reason.motif {
            Some(motif) => self.motif(shown, motif),
            None => self.claim(shown),
        };
        // A sentence starts with a capital, but a move keeps its own spelling.
        let first = sentence.split([' ', ',']).next().unwrap_or_default().trim_end_matches(':');
        let is_move =
            first == shown.subject || first == shown.played || shown.names.iter().any(|name| name == first);
        let mut letters = sentence.chars();
        let sentence = match letters.next().filter(|_| !is_move) {
            Some(letter) => letter.to_uppercase().chain(letters).collect(),
            None => sentence,
        };
        let preface = reason.preface.map_or(String::new(), |id| self.say(id, &[]) + " ");
        preface + &sentence.replace("….", "…")
    }

    /// What the motif's move does, led up to from the reason's own move, and then the line if that adds anything.
    fn motif<G: Notation>(&self, shown: &Shown<'_, G>, motif: &Motif) -> String {
        let name = |ply: usize| shown.names.get(ply).map_or("", String::as_str);
        let is_reply = matches!(shown.reason.kind, Kind::Refuted(_) | Kind::Allows) && motif.ply > 0;
        let mut frames = Vec::from_iter(motif.link.map(|link| (link, name(motif.ply))));
        match shown.reason.kind {
            Kind::ForcedLoss(_) => frames = vec![("lost", name(motif.ply))],
            _ if is_reply && motif.link == Some("later") => frames[0].0 = "allows-later",
            _ if is_reply && motif.link == Some("threatens") && motif.ply > 3 => {
                frames.push(("allows-later", name(motif.ply - 2)));
            }
            _ if is_reply => frames.push(("allows", name(1))),
            Kind::Missed(_) | Kind::Better if motif.link == Some("later") => frames[0].0 = "missed-later",
            Kind::Better if motif.is_defensive => frames.push(("neglects", &shown.subject)),
            Kind::Missed(_) | Kind::Better => frames.push(("missed", &shown.subject)),
            _ => frames.push(("move", &shown.subject)),
        }

        let mut text = self.phrase(&format!("does-{}", motif.phrase), &motif.figures);
        let mut hides_move = false;
        for (depth, (frame, mv)) in frames.into_iter().enumerate() {
            let mut figures = motif.figures.clone();
            figures.extend([
                ("does", Figure::Text(text)),
                ("move", a_move(mv)),
                ("first", a_move(name(usize::from(is_reply)))),
                ("played", a_move(&shown.played)),
            ]);
            let own = self.find_phrase(&format!("{frame}-{}", motif.phrase), &figures).filter(|_| depth == 0);
            hides_move |= own.is_some();
            text = own.unwrap_or_else(|| self.phrase(&format!("frame-{frame}"), &figures));
        }

        let plies = motif.plies.unwrap_or(usize::MAX).min(shown.names.len());
        let named = if matches!(motif.link, Some("later" | "if-taken")) { 0 } else { motif.ply + 1 };
        let line = shown.line(plies, if hides_move { 0 } else { motif.ply + 1 });
        let id = if plies > named || hides_move && plies > 0 { "claim-and-line" } else { "claim" };
        self.say(id, &[("claim", Arg::Text(&text)), ("line", Arg::Text(&line))])
    }

    /// The message of the reason's kind.
    fn claim<G: Notation>(&self, shown: &Shown<'_, G>) -> String {
        let amount = |units: i32| self.say("amount", &[("units", Arg::Number(units.unsigned_abs().into()))]);
        let percent = |percent: u8| format!("{percent}%");
        let (mut number, mut what, mut size) = (0, String::new(), String::new());
        let kind = &shown.reason.kind;
        match *kind {
            Kind::ForcedWin(plies) => number = shown.moves(plies, true),
            Kind::ForcedLoss(plies) => number = shown.moves(plies, false),
            Kind::Draw(rule) => what = self.member("ending", rule),
            Kind::Material(units) | Kind::Margin(units) => what = amount(units),
            Kind::Threat(stake) | Kind::Parry(stake) | Kind::Refuted(stake) | Kind::Missed(stake) => {
                what = if let Stake::Material(units) = stake { amount(units) } else { what };
            }
            Kind::Rollouts(games, share) => (number, what) = (games.into(), percent(share)),
            Kind::Beads(own, all) => (number, what) = (all.into(), own.to_string()),
            Kind::Safe(others) => number = others.into(),
            Kind::Term(theme, change) => {
                (what, size) = (self.member("term", theme), format!("{:+.2}", f64::from(change) / 100.0));
            }
            Kind::Motif(name) => what = self.member("motif", name),
            Kind::OnlyMove(share) => what = percent(share),
            Kind::Worse(own, best) | Kind::Stronger(own, best) => {
                (what, size) = (percent(own), percent(best))
            }
            Kind::Equal => what = shown.names.first().cloned().unwrap_or_default(),
            _ => {}
        }
        let mut figures = vec![
            ("move", Figure::text(&shown.subject)),
            ("played", a_move(&shown.subject)),
            ("first", a_move(shown.names.first().map_or("", String::as_str))),
            ("line", Figure::Text(shown.line(usize::MAX, 0))),
            ("moves", Figure::Number(number)),
            ("what", Figure::Text(what)),
            ("size", Figure::Text(size)),
        ];
        if let Kind::Own(_, own) = kind {
            figures.extend(own.iter().cloned());
        }
        self.phrase(&format!("reason-{}", kind.name()), &figures)
    }
}

/// A move's name as it stands in a sentence. Where moves are numbers, a word keeps them apart from counts.
fn a_move(name: &str) -> Figure {
    Figure::Phrase("a-move", vec![("name", Figure::text(name))])
}
