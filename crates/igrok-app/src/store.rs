//! What the application keeps, wherever a host keeps it.

mod archive;
mod contents;
mod documents;
pub mod rows;
mod studies;

use igrok::profile::Profile;
use igrok::{Phrase, phrase};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::archive::{Archive, Card, Entrant, Filed, ListedRecord, Part, Wanted};
pub use self::contents::{Blob, Contents, Step, WholeChapter, WholeGame, WholeRecord, WholeStudy};
pub(crate) use self::documents::numbered;
pub use self::documents::{Document, Documents};
pub use self::studies::{Chapter, ListedChapter, Studies, Study, Version};
use crate::failure::{At, Failure, Result, foreign};
use crate::place;

/// Games, profiles, studies and the bases of the teachable programs. Others may be using it at the same time.
pub trait Store {
    /// Where it is, for the place in an error.
    fn place(&self) -> String;

    /// Does some work that nobody else can come between, and keeps all of it or none. Inside other such work it is a
    /// part of that. `work` is called once.
    fn transaction(&self, work: &mut dyn FnMut() -> Result<()>) -> Result<()>;

    fn add_game(&self, person: &str, game: &str, start: Option<&str>, settings: &str) -> Result<i64>;
    fn game(&self, id: i64) -> Result<Saved>;
    /// The games that have a move, the latest first: everyone's, or one person's.
    fn games(&self, person: Option<&str>) -> Result<Vec<Listed>>;
    /// Makes a game's moves from `from` on these, and sets its result and the rule for it. Unless it is new, it must
    /// not have changed since the time `known`. Returns the time of this change, which is always a later one.
    fn save_game(
        &self,
        id: i64,
        known: Option<u64>,
        from: usize,
        moves: &[(String, u64)],
        end: Option<(String, &str)>,
    ) -> Result<u64>;
    /// Moves a game on from one stage of study to the next: 0 is new, 1 counted in its profile, 2 gone over.
    /// Returns whether it was at that stage, so that two processes never both take the step.
    fn advance_study(&self, id: i64, from: u8) -> Result<bool>;
    /// A person's latest finished games that are counted but not yet gone over.
    fn unstudied(&self, person: &str, game: &str, most: usize) -> Result<Vec<i64>>;
    fn delete_game(&self, id: i64) -> Result<()>;

    /// Whether profiles are kept of a person.
    fn is_watched(&self, person: &str) -> Result<bool>;
    fn set_watched(&self, person: &str, is_watched: bool) -> Result<()>;
    /// A game here is its name with its settings.
    fn profile_text(&self, person: &str, game: &str) -> Result<Option<String>>;
    fn set_profile_text(&self, person: &str, game: &str, text: &str) -> Result<()>;
    /// Gives all that one person has to a name that has nothing.
    fn rename_person(&self, old: &str, new: &str) -> Result<()>;
    /// The games in which a person has a profile.
    fn profiled(&self, person: &str) -> Result<Vec<String>>;
    /// Forgets a person's profile in one game, or in all. The games stay, and are not studied again.
    fn wipe(&self, person: &str, game: Option<&str>) -> Result<()>;

    /// The number and the content of a base's latest step.
    fn base(&self, kind: &str, name: &str) -> Result<Option<(i64, String)>>;
    /// Writes a step of a base, and drops those before `oldest`.
    fn set_base(&self, kind: &str, name: &str, step: i64, content: &str, oldest: i64) -> Result<()>;
    /// Drops a base's latest step, unless it is the only one left of several. Returns whether it did.
    fn undo_base(&self, kind: &str, name: &str) -> Result<bool>;
    fn base_names(&self, kind: &str) -> Result<Vec<String>>;
    /// How many steps of a base are kept.
    fn base_steps(&self, kind: &str, name: &str) -> Result<usize>;
    /// Gives all the steps of a base another kind and name, which must be free.
    fn move_base(&self, from: (&str, &str), to: (&str, &str)) -> Result<()>;

    /// All that it holds, but for what can be made again from the rest.
    fn contents(&self) -> Result<Contents>;
    /// Adds a game with its own times, or puts it in the place of another. Returns its number.
    fn put_game(&self, replaced: Option<i64>, game: &WholeGame) -> Result<i64>;

    /// The archive of the coach's workbench.
    fn archive(&self) -> Result<&dyn Archive>;
    fn studies(&self) -> Result<&dyn Studies>;
}

pub fn no_game(id: i64) -> Failure {
    phrase!("not-in-store").at(place::numbered_game(id)).into()
}

pub fn changed_elsewhere(id: i64) -> Failure {
    phrase!("changed-elsewhere").at(place::numbered_game(id)).into()
}

pub fn no_study(id: i64) -> Failure {
    phrase!("not-among-studies").at(phrase!("numbered-study", number = id)).into()
}

pub fn no_chapter(id: i64) -> Failure {
    phrase!("not-among-studies").at(phrase!("numbered-chapter", number = id)).into()
}

impl dyn Store + '_ {
    /// A [transaction](Store::transaction) that has a result.
    pub fn at_once<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let (mut work, mut done) = (Some(work), None);
        self.transaction(&mut || {
            done = work.take().map(|work| work()).transpose()?;
            Ok(())
        })?;
        Ok(done.expect("a transaction that succeeds has done its work"))
    }

    pub fn profile(&self, person: &str, game: &str) -> Result<Profile> {
        let Some(text) = self.profile_text(person, game)? else { return Ok(Profile::default()) };
        Profile::parse(bare_name(game), &text).at(phrase!("profile-damaged", game, person).at(self.place()))
    }

    pub fn change_profile(
        &self,
        person: &str,
        game: &str,
        change: impl FnOnce(&mut Profile) -> Result<()>,
    ) -> Result<()> {
        self.at_once(|| {
            let mut profile = self.profile(person, game)?;
            change(&mut profile)?;
            self.set_profile_text(person, game, &profile.to_text(bare_name(game)))
        })
    }
}

/// A game's name without its settings.
fn bare_name(game: &str) -> &str {
    game.split(':').next().unwrap_or(game)
}

/// What the list of games says of one.
#[derive(Clone, Serialize)]
pub struct Listed {
    pub id: i64,
    pub person: String,
    /// Its name with its settings.
    pub game: String,
    /// The first position, unless it is the usual one.
    #[serde(skip)]
    pub start: Option<String>,
    /// Who plays and how, as JSON.
    #[serde(skip)]
    pub settings: String,
    pub result: Option<String>,
    pub rule: Option<String>,
    /// In UTC, as `2026-01-31 18:05`.
    pub started: String,
    /// When it last changed, in milliseconds since 1970.
    pub updated: u64,
    pub plies: usize,
}

impl Listed {
    /// Whether it is this game. One that is named without settings stands for all its variants.
    pub fn is_of(&self, game: &str) -> bool {
        self.game == game || bare_name(&self.game) == game
    }
}

/// A game with its moves, and the milliseconds that each took.
pub struct Saved {
    pub listed: Listed,
    pub moves: Vec<(String, u64)>,
}

/// How many changes to a base can be taken back.
const UNDO_STEPS: i64 = 20;

/// What a teachable program keeps under a name, as JSON.
pub trait Kept: Serialize + DeserializeOwned {
    const KIND: &'static str;
}

/// One named base in the store.
pub struct Shelf {
    store: Box<dyn Store>,
    pub name: String,
}

impl Shelf {
    /// `name` is as it was typed.
    pub fn new(store: Box<dyn Store>, name: &str) -> Result<Self, Phrase> {
        let name = name.trim().to_lowercase();
        if name.is_empty() { Err(phrase!("base-needs-name")) } else { Ok(Self { store, name }) }
    }

    /// The base, for the place in an error.
    pub fn place(&self) -> Phrase {
        phrase!("base", name = self.name)
    }

    fn latest<T: Kept>(&self) -> Result<Option<(i64, T)>> {
        let Some((step, content)) = self.store.base(T::KIND, &self.name)? else { return Ok(None) };
        let kept = serde_json::from_str(&content).map_err(foreign);
        Ok(Some((step, kept.at(phrase!("base-damaged", name = self.name).at(self.store.place()))?)))
    }

    /// What is kept, if anything is.
    pub fn get<T: Kept>(&self) -> Result<Option<T>> {
        Ok(self.latest()?.map(|(_, kept)| kept))
    }

    /// Changes what is kept now, which another process may have changed since it was last read.
    pub fn change<T: Kept>(&self, change: impl FnOnce(Option<T>) -> Result<T>) -> Result<()> {
        self.write(1, change)
    }

    /// The same, as a part of the last change, so that one `undo` takes back both.
    pub fn amend<T: Kept>(&self, change: impl FnOnce(Option<T>) -> Result<T>) -> Result<()> {
        self.write(0, change)
    }

    fn write<T: Kept>(&self, steps: i64, change: impl FnOnce(Option<T>) -> Result<T>) -> Result<()> {
        self.store.at_once(|| {
            let (step, kept) = self.latest()?.unzip();
            let (step, content) = (
                step.map_or(1, |step| step + steps),
                serde_json::to_string(&change(kept)?).map_err(foreign)?,
            );
            self.store.set_base(T::KIND, &self.name, step, &content, step - UNDO_STEPS)
        })
    }

    /// Takes back the last change. Taking back the very first leaves no base.
    pub fn undo<T: Kept>(&self) -> Result<()> {
        if self.store.undo_base(T::KIND, &self.name)? {
            Ok(())
        } else {
            Err(phrase!("no-change-to-undo")).at(self.place())
        }
    }

    /// The names of all the bases of a kind.
    pub fn names<T: Kept>(&self) -> Result<Vec<String>> {
        self.store.base_names(T::KIND)
    }
}
