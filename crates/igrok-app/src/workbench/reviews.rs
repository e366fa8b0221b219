//! Reviewing games for a report, and keeping the reviews.

use std::collections::BTreeMap;

use igrok::explain::{Language, Messages};
use igrok::player::{Limits, Signals};
use igrok::{Seat, phrase};
use igrok_games::Spec;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::puzzle::Puzzle;
use super::scoresheet::line;
use super::{Scoresheet, mining};
use crate::catalogue::{AnyPlayer, Board, Judge, Review, Setup};
use crate::failure::{At, Result, foreign};
use crate::store::{Archive, Part};
use crate::{place, words};

/// The nodes a move of a review, unless somebody asks for others.
pub const NODES: u64 = 100_000;

/// Who judges games, and how.
#[derive(Clone)]
pub struct Reviewer<'a> {
    pub spec: Spec,
    pub setup: Setup,
    pub limits: Limits,
    pub seed: u64,
    pub signals: Option<&'a Signals>,
}

impl Reviewer<'_> {
    pub(super) fn player(&self, board: &dyn Board) -> Result<AnyPlayer> {
        let mut player = board.player(&self.spec, self.setup)?;
        board.restart().seat(&mut player, Seat(0), self.seed);
        Ok(player)
    }

    /// One review, worded in each of some languages. `progress` is told how many plies are done.
    pub fn review(
        &self,
        board: &dyn Board,
        languages: &[Language],
        progress: &mut dyn FnMut(usize),
    ) -> Result<Reviewed> {
        let messages: Vec<Messages> =
            languages.iter().map(|&language| words::messages(language, Some(board))).collect();
        let judge = &mut Judge {
            player: &mut self.player(board)?,
            limits: self.limits,
            signals: self.signals,
            messages: &messages[0],
        };
        let reviews = board.review_in(judge, &messages[1..], progress)?;
        Ok(Reviewed(languages.iter().map(|language| language.code()).zip(reviews).collect()))
    }

    /// All that the store keeps of a game's review.
    pub fn in_full(&self, sheet: &Scoresheet, progress: &mut dyn FnMut(usize)) -> Result<Full> {
        let reviewed = self.review(&*sheet.board, Language::ALL, progress)?;
        let digest = reviewed.digest();
        let puzzles = self.puzzles(sheet, &digest, None)?;
        // The study shows it in place of a review of its own, so it must be at least as good.
        let is_thorough = self.spec.to_string() == "search"
            && self.setup.options.level.is_none()
            && self.limits.nodes >= Some(NODES);
        let whole = if is_thorough {
            miniz_oxide::deflate::compress_to_vec(&json(&reviewed.0)?, 6)
        } else {
            Vec::new()
        };
        Ok(Full { line: line(&*sheet.board), parts: [json(&digest)?, json(&puzzles)?, whole] })
    }

    /// The puzzles from one seat's mistakes, or from all.
    pub fn puzzles(&self, sheet: &Scoresheet, digest: &Digest, seat: Option<Seat>) -> Result<Vec<Puzzle>> {
        mining::mine(self, sheet, digest, seat)
    }
}

fn json(value: &impl Serialize) -> Result<Vec<u8>> {
    Ok(serde_json::to_vec(value).map_err(foreign)?)
}

/// A review, by the codes of its languages.
pub struct Reviewed(BTreeMap<&'static str, Review>);

impl Reviewed {
    pub fn digest(&self) -> Digest {
        let review = self.0.values().next().expect("a review has a language");
        let graded = |(place, judged): (usize, &crate::catalogue::Judged)| {
            let said = |(&code, own): (&&str, &Review)| {
                Some((code.to_owned(), own.moves[place].reasons.first()?.text.clone()))
            };
            let remark = (judged.is_fault() || judged.motif.is_some()).then(|| Remark {
                verdict: judged.verdict.to_owned(),
                motif: judged.motif.map(str::to_owned),
                kind: judged.reasons.first().map_or("", |reason| reason.kind).to_owned(),
                numbered: judged.numbered.clone(),
                best: judged.better.name.clone(),
                reasons: self.0.iter().filter_map(said).collect(),
            });
            Graded {
                ply: judged.ply,
                seat: judged.seat,
                loss: judged.win.map(|_| judged.loss().max(0.0)),
                remark,
            }
        };
        Digest {
            accuracy: review.accuracy.clone(),
            moves: review.moves.iter().enumerate().map(graded).collect(),
        }
    }
}

/// A review that is ready for the store.
pub struct Full {
    line: String,
    parts: [Vec<u8>; 3],
}

impl Full {
    pub fn keep(&self, archive: &dyn Archive) -> Result<()> {
        archive.keep_review(&self.line, self.parts.each_ref().map(Vec::as_slice))
    }
}

/// What a report needs of a review. This is a format of the store: fields can be added with a default, and never changed.
#[derive(Serialize, Deserialize)]
pub struct Digest {
    /// For each seat.
    pub accuracy: Vec<f64>,
    pub moves: Vec<Graded>,
}

#[derive(Serialize, Deserialize)]
pub struct Graded {
    pub ply: usize,
    pub seat: u8,
    /// The winning chances that it gave away, if it has a value.
    pub loss: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remark: Option<Remark>,
}

/// What is said of a fault, or of a short win that was missed.
#[derive(Serialize, Deserialize)]
pub struct Remark {
    pub verdict: String,
    pub motif: Option<String>,
    /// That of the first reason.
    pub kind: String,
    pub numbered: String,
    /// The better move, for people.
    pub best: String,
    /// The first reason, by the code of each language.
    pub reasons: BTreeMap<String, String>,
}

impl Remark {
    pub fn is_mistake(&self) -> bool {
        ["mistake", "blunder"].contains(&self.verdict.as_str())
    }

    /// Whether the fault is in what the move did not do, and not in what it allowed.
    pub fn is_miss(&self) -> bool {
        ["missed-win", "missed-gain", "better", "stronger"].contains(&self.kind.as_str())
    }
}

impl Digest {
    pub fn kept(archive: &dyn Archive, sheet: &Scoresheet) -> Result<Option<Self>> {
        read(archive.review(&line(&*sheet.board), Part::Digest)?).at(place::numbered_game(sheet.number))
    }

    pub fn of(&self, seat: Seat) -> impl Iterator<Item = &Graded> {
        self.moves.iter().filter(move |graded| graded.seat == seat.0)
    }
}

pub(super) fn read<T: DeserializeOwned>(part: Option<Vec<u8>>) -> Result<Option<T>, igrok::Phrase> {
    part.map(|bytes| {
        serde_json::from_slice(&bytes).map_err(|error| phrase!("review-damaged", error = foreign(error)))
    })
    .transpose()
}

/// The review that the store has of a board's game, as the route `review` answers.
pub fn kept_whole(archive: &dyn Archive, board: &dyn Board, language: Language) -> Option<Value> {
    let bytes =
        miniz_oxide::inflate::decompress_to_vec(&archive.review(&line(board), Part::Whole).ok()??).ok()?;
    serde_json::from_slice::<BTreeMap<String, Value>>(&bytes).ok()?.remove(language.code())
}
