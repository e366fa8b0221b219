//! A stable sort for the short lists of generic code.
//!
//! The standard one is some ten kilobytes of code for each type and each closure, and so for each game again.

use std::cmp::Ordering;

pub(crate) trait InsertionSort<T> {
    fn insertion_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn insertion_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.insertion_sort_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> InsertionSort<T> for [T] {
    fn insertion_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for end in 1..self.len() {
            let place = self[..end].partition_point(|earlier| compare(earlier, &self[end]).is_le());
            for at in (place..end).rev() {
                self.swap(at, at + 1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_orders_as_the_standard_stable_sort_does() {
        let rng = &mut crate::Rng::new(1);
        for len in 0..40 {
            let mut ours: Vec<(usize, usize)> = (0..len).map(|place| (rng.below(5), place)).collect();
            let mut standard = ours.clone();
            ours.insertion_sort_by_key(|item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
