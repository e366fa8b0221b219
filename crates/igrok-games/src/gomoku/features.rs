//! What a network over sites sees of an empty point: the four lines through it, and its kind for each colour.
//!
//! Features are numbered as Black sees them. Networks depend on the numbers, so they must never change.

use std::sync::LazyLock;

use super::kind::{self, KINDS};
use super::rules::Rule;
use super::shape::{Shapes, Window};

/// The features of lines come first, from 2 on.
const LINES: usize = 7_426;
/// Kinds have features of their own for renju's Black, for its White, and for a colour under any other rule.
const ROLES: usize = 3;
pub(super) const FEATURES: usize = LINES + 2 * ROLES * KINDS;

/// The feature of each line of eight points, which it shares with its mirror image. One with no stone has none.
pub(super) struct Lines(Box<[u16; 1 << 16]>);

pub(super) type FreeShapes = [u8; LINES.next_power_of_two()];

impl Lines {
    pub(super) fn get() -> &'static Self {
        static TABLE: LazyLock<Lines> = LazyLock::new(Lines::new);
        &TABLE
    }

    /// The feature of the four points on each side of a window's middle.
    #[inline(always)]
    pub(super) fn feature(&self, Window(bits): Window) -> u16 {
        self.0[usize::from((bits >> 2 & 0xFF | bits >> 4 & 0xFF00) as u16)]
    }

    /// Both colours' shapes for each feature of a line with a stone, in freestyle, where no further point matters.
    pub(super) fn free_shapes() -> &'static FreeShapes {
        static TABLE: LazyLock<FreeShapes> = LazyLock::new(|| {
            let (lines, shapes, mut table) = (Lines::get(), Shapes::of(Rule::Freestyle), [0; _]);
            for line in 0..1 << 16 {
                let window = Window((line & 0xFF) << 2 | (line & 0xFF00) << 4);
                table[usize::from(lines.feature(window))] = shapes.both(window);
            }
            table
        });
        &TABLE
    }

    fn new() -> Self {
        const LOW_BITS: u16 = 0x5555;
        let stones = |line: u16| (line ^ line >> 1) & LOW_BITS;
        let recoloured = |line: u16| line ^ (3 * stones(line));
        let mirrored = |line: u16| recoloured(line.reverse_bits());
        // Beyond a point that is off the board, all are.
        let is_possible = |line: u16| {
            let edges = (line & line >> 1 & LOW_BITS) >> 8;
            edges << 2 & 0x55 & !edges == 0
        };
        let (mut features, mut next) = (vec![0; 1 << 16], 2);
        for line in (0..=u16::MAX)
            .filter(|&line| stones(line) != 0 && is_possible(line) && is_possible(mirrored(line)))
        {
            if features[usize::from(line)] == 0 {
                for (line, feature) in [(recoloured(line), next + 1), (line, next)] {
                    (features[usize::from(line)], features[usize::from(mirrored(line))]) = (feature, feature);
                }
                next += 2;
            }
        }
        assert_eq!(usize::from(next), LINES);
        Self(features.try_into().expect("there is a feature for each line"))
    }
}

/// For each colour, the feature of each kind. One that is less than a two has none.
pub(super) type Kinds = [[u16; KINDS]; 2];

pub(super) fn of_kinds(rule: Rule) -> &'static Kinds {
    static TABLES: LazyLock<[Kinds; 2]> = LazyLock::new(|| [[0, 0], [1, 2]].map(of_roles));
    &TABLES[usize::from(rule == Rule::Renju)]
}

fn of_roles(roles: [usize; 2]) -> Kinds {
    [0, 1].map(|colour| {
        std::array::from_fn(|kind| match kind as u8 {
            kind::FOUL | kind::TWO.. => (LINES + 2 * (roles[colour] * KINDS + kind) + colour) as u16,
            _ => 0,
        })
    })
}
