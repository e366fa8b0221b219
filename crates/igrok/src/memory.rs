//! Hints that make large tables faster. Where a platform has no such hint, they do nothing.

/// Starts fetching a value into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is only a hint that changes no memory, and every x86-64 processor has it.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
            std::ptr::from_ref(_value).cast(),
        );
    }
}

/// Probes land all over the table, so with small pages most of them would miss the address cache.
#[cfg(target_os = "linux")]
pub(crate) fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skip = start.align_offset(HUGE_PAGE);
    if let Some(len) = size_of_val(memory).checked_sub(skip) {
        // SAFETY: the range lies inside `memory`, which is borrowed mutably, and this advice leaves its
        // contents alone. If the kernel declines, the pages stay small.
        unsafe { libc::madvise(start.add(skip).cast(), len / HUGE_PAGE * HUGE_PAGE, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn ask_for_huge_pages<T>(_memory: &mut [T]) {}
