//! Rows of weights in floating point.

use crate::net::simd::{Floats, Simd};

/// Rows of so many units, which start on a cache line.
pub(super) struct Rows<const UNITS: usize> {
    floats: Vec<f32>,
    start: usize,
    len: usize,
}

impl<const UNITS: usize> Rows<UNITS> {
    pub(super) fn zeros(rows: usize) -> Self {
        const LINE: usize = 64;
        let floats = vec![0.0; (rows + 1) * UNITS];
        Self { start: floats.as_ptr().align_offset(LINE).min(UNITS), len: rows * UNITS, floats }
    }

    #[inline(always)]
    pub(super) fn get(&self) -> &[[f32; UNITS]] {
        self.floats[self.start..][..self.len].as_chunks().0
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self) -> &mut [[f32; UNITS]] {
        self.floats[self.start..][..self.len].as_chunks_mut().0
    }
}

/// `sums += row`
#[inline(always)]
pub(super) fn add_row<const UNITS: usize>(simd: impl Simd, sums: &mut [f32; UNITS], row: &[f32; UNITS]) {
    let rows: &[Floats] = row.as_chunks().0;
    for (sums, row) in sums.as_chunks_mut().0.iter_mut().zip(rows) {
        *sums = simd.add_floats(*sums, row);
    }
}

/// `sums += row * factor`
#[inline(always)]
pub(super) fn add_scaled_row<const UNITS: usize>(
    simd: impl Simd,
    sums: &mut [f32; UNITS],
    row: &[f32; UNITS],
    factor: f32,
) {
    add_row(simd, sums, &each(row, row, |unit, _| unit * factor));
}

/// The sum of the products of two rows.
#[inline(always)]
pub(super) fn dot<const UNITS: usize>(simd: impl Simd, these: &[f32; UNITS], those: &[f32; UNITS]) -> f32 {
    total(simd, &each(these, those, |this, that| this * that))
}

/// The sum of a row, added up in an order that suits vectors.
#[inline(always)]
pub(super) fn total<const UNITS: usize>(simd: impl Simd, row: &[f32; UNITS]) -> f32 {
    let mut sums = Floats::default();
    for part in row.as_chunks().0 {
        sums = simd.add_floats(sums, part);
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}

/// A row made of two others, unit by unit.
#[inline(always)]
pub(super) fn each<const UNITS: usize>(
    these: &[f32; UNITS],
    those: &[f32; UNITS],
    make: impl Fn(f32, f32) -> f32,
) -> [f32; UNITS] {
    let mut made = [0.0; UNITS];
    for unit in 0..UNITS {
        made[unit] = make(these[unit], those[unit]);
    }
    made
}
