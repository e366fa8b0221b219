//! Which tables some folders hold. pyrrhic takes every table for present, and trusts each file that it maps.

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use cozy_chess::{Board, Color, Piece};
use igrok::{ParseError, ToPhrase};

/// Each kind's extension and first bytes.
const WDL: (&str, [u8; 4]) = ("rtbw", [0x71, 0xE8, 0x23, 0x5D]);
const DTZ: (&str, [u8; 4]) = ("rtbz", [0xD7, 0x66, 0x0C, 0xA5]);
/// The most men that pyrrhic can look up.
const MOST_MEN: usize = 7;
/// The men in the order of a table's name.
const MEN: [(char, Piece); 6] = [
    ('K', Piece::King),
    ('Q', Piece::Queen),
    ('R', Piece::Rook),
    ('B', Piece::Bishop),
    ('N', Piece::Knight),
    ('P', Piece::Pawn),
];

/// How many of each of [`MEN`] the two sides have.
type Material = [[usize; 6]; 2];

pub(super) struct Files {
    /// The men of the largest WDL table, or 0 if there is none.
    pub(super) most_men: u32,
    dtz: HashSet<String>,
}

impl Files {
    /// Lists the tables and checks that each looks whole. A file that no table is named as is passed over.
    pub(super) fn find(folders: &[PathBuf]) -> Result<Self, ParseError> {
        let mut files = Self { most_men: 0, dtz: HashSet::new() };
        for folder in folders {
            files.add(folder).map_err(|error| error.to_phrase().at(folder.display()))?;
        }
        Ok(files)
    }

    fn add(&mut self, folder: &Path) -> std::io::Result<()> {
        for entry in folder.read_dir()? {
            let entry = entry?.path();
            let Some(material) = entry.file_stem().and_then(|stem| material(stem.to_str()?)) else {
                continue;
            };
            let is_its =
                |kind: &(&str, _)| entry.extension().is_some_and(|own| own.eq_ignore_ascii_case(kind.0));
            let Some(kind) = [WDL, DTZ].into_iter().find(is_its) else { continue };
            // What counts is the file that pyrrhic will open. Where letter case does not matter, it is this one.
            let name = name(material);
            let path = folder.join(&name).with_extension(kind.0);
            if !path.is_file() {
                continue;
            }
            check(&path, kind.1)
                .map_err(|error| std::io::Error::other(error.to_phrase().at(format!("{name}.{}", kind.0))))?;
            if kind == WDL {
                self.most_men = self.most_men.max(material.as_flattened().iter().sum::<usize>() as u32);
            } else {
                self.dtz.insert(name);
            }
        }
        Ok(())
    }

    pub(super) fn has_dtz(&self, board: &Board) -> bool {
        let side = |color| MEN.map(|(_, piece)| board.colored_pieces(color, piece).len() as usize);
        self.dtz.contains(&name(Color::ALL.map(side)))
    }
}

/// The men in a name such as `KRPvKR`, in any letter case.
fn material(name: &str) -> Option<Material> {
    let name = name.to_ascii_uppercase();
    let (first, second) = name.split_once('V')?;
    let material = [first, second].map(|side| MEN.map(|(letter, _)| side.matches(letter).count()));
    let men: usize = material.as_flattened().iter().sum();
    (men + 1 == name.len() && men <= MOST_MEN && material.iter().all(|side| side[0] == 1)).then_some(material)
}

/// A table's name has the side with more men first, or else the one with the better men.
fn name(mut material: Material) -> String {
    material.sort_by_key(|side| std::cmp::Reverse((side.iter().sum::<usize>(), *side)));
    let letters = |side: [usize; 6]| {
        MEN.iter()
            .zip(side)
            .flat_map(|(&(letter, _), count)| std::iter::repeat_n(letter, count))
            .collect::<String>()
    };
    material.map(letters).join("v")
}

fn check(path: &Path, magic: [u8; 4]) -> std::io::Result<()> {
    let (mut file, mut head) = (std::fs::File::open(path)?, [0; 4]);
    if file.metadata()?.len() % 64 != 16 || file.read_exact(&mut head).is_err() || head != magic {
        return Err(std::io::Error::other(phrase!("not-a-table")));
    }
    Ok(())
}
