//! A large file is bound by the wait for memory. These shorten it: huge pages, and fetching ahead.

/// Starts to fetch an item that will soon be read.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], place: usize) {
    #[cfg(target_arch = "x86_64")]
    for line in 0..size_of::<T>().div_ceil(64) + usize::from(size_of::<T>() > 32) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let address = items.as_ptr().wrapping_add(place).cast::<i8>().wrapping_add(64 * line);
        // SAFETY: a prefetch is a hint that cannot fault at any address, and every x86-64 processor has it.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (items, place);
}

/// An empty list with room for so many items, if there is the memory.
pub(crate) fn with_room<T>(items: usize) -> Option<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(items).ok()?;
    ask_for_huge_pages(list.spare_capacity_mut());
    Some(list)
}

/// Makes room for more items, and returns whether there is the memory.
#[inline(always)]
pub(crate) fn grow<T>(list: &mut Vec<T>, more: usize) -> bool {
    list.capacity() - list.len() >= more || move_out(list, more, list.len().saturating_mul(4))
}

/// The same in longer strides, and so with less copying, for a list that has a limit. With a limit of zero it
/// grows as little as it can.
#[inline(always)]
pub(crate) fn grow_within<T>(list: &mut Vec<T>, more: usize, most: usize) -> bool {
    list.capacity() - list.len() >= more || move_out(list, more, most.min(list.len().saturating_mul(16)))
}

/// The list moves to a new place, since growing where it is would break up its huge pages. Room that is never written
/// costs nothing, but where address space is short, the list grows by an eighth.
#[cold]
fn move_out<T>(list: &mut Vec<T>, more: usize, wanted: usize) -> bool {
    match (wanted > 0 || list.is_empty()).then(|| with_room((list.len() + more).max(wanted))).flatten() {
        Some(mut larger) => {
            larger.append(list);
            *list = larger;
            true
        }
        None => list.try_reserve_exact(more.max(list.len() / 8)).is_ok(),
    }
}

#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    if size_of_val(memory) < 2 * HUGE_PAGE {
        return;
    }
    // All of its pages get the advice. A part of them would split the mapping, which then could not grow in place.
    let start = memory.as_mut_ptr().cast::<u8>();
    // SAFETY: `sysconf` only reads. The range is the pages that `memory` lies on, so it is mapped, and this advice leaves
    // their contents alone. If the kernel declines, the pages stay small.
    unsafe {
        let before = start.addr() % libc::sysconf(libc::_SC_PAGESIZE) as usize;
        libc::madvise(start.wrapping_sub(before).cast(), before + size_of_val(memory), libc::MADV_HUGEPAGE);
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages<T>(_memory: &mut [T]) {}
