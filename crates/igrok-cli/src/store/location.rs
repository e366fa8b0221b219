//! Where the store is.

use std::path::PathBuf;

use etcetera::BaseStrategy;
use igrok::phrase;

use crate::failure::{At, Result, foreign};

const FILE: &str = "igrok.db";

#[derive(Debug, PartialEq)]
pub(super) struct Location {
    pub(super) path: PathBuf,
    /// Whether it is in the part of a Windows profile that is copied between machines or kept on a server.
    pub(super) is_roaming: bool,
}

impl Location {
    pub(super) fn find() -> Result<Self> {
        if let Some(folder) = std::env::var_os("IGROK_HOME").filter(|folder| !folder.is_empty()) {
            return Ok(Self { path: PathBuf::from(folder).join(FILE), is_roaming: false });
        }
        let folders =
            etcetera::base_strategy::choose_native_strategy().map_err(foreign).at(phrase!("set-home"))?;
        // On Windows, etcetera's data folder is `AppData\Roaming`, and its cache folder is `AppData\Local`.
        let local = if cfg!(windows) { folders.cache_dir() } else { folders.data_dir() };
        Ok(Self::choose(local, folders.data_dir()))
    }

    /// The local folder, unless only the roaming one has a store, as version 0.1.0 left it.
    fn choose(local: PathBuf, roaming: PathBuf) -> Self {
        let [local, roaming] = [local, roaming].map(|folder| folder.join("igrok").join(FILE));
        let is_roaming = !local.exists() && roaming.exists();
        Self { path: if is_roaming { roaming } else { local }, is_roaming }
    }
}

#[cfg(test)]
mod tests {
    use rusqlite::Connection;

    use super::*;
    use crate::store::{Database, Store};

    #[test]
    fn a_new_store_is_local_and_a_roaming_one_is_still_found_and_loses_its_log() {
        let home = tempfile::tempdir().unwrap();
        let choose = || Location::choose(home.path().join("Local"), home.path().join("Roaming"));
        let [local, roaming] = ["Local", "Roaming"].map(|name| home.path().join(name).join("igrok/igrok.db"));
        let mode = |path| -> String {
            Connection::open(path)
                .unwrap()
                .pragma_query_value(None, "journal_mode", |row| row.get(0))
                .unwrap()
        };
        assert_eq!(choose(), Location { path: local.clone(), is_roaming: false });

        let released = Location { path: roaming.clone(), is_roaming: false };
        let id = Database::at(&released).unwrap().add_game("guest", "togyz", None, "{}").unwrap();
        assert_eq!(mode(&roaming), "wal");
        assert_eq!(Database::at(&choose()).unwrap().game(id).unwrap().listed.game, "togyz");
        assert_eq!((mode(&roaming).as_str(), local.exists()), ("delete", false));

        Database::at(&Location { path: local.clone(), is_roaming: false }).unwrap();
        assert_eq!(choose().path, local);
    }
}
