//! Processor features, picked at run time.
//!
//! The recursive functions are compiled once for each [`Cpu`]. Each level of the recursion goes through
//! [`Cpu::run`], and whatever is inlined into it, the game's own hooks included, uses that processor's
//! instructions.

/// A set of instructions that this machine is known to have.
pub(crate) trait Cpu: Copy + Send {
    /// Calls `work`, compiled for this set.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
}

/// What every machine of the build's target has.
#[derive(Clone, Copy)]
pub(crate) struct Baseline;

impl Cpu for Baseline {
    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// AVX2 and the bit instructions that came with it.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    pub(crate) fn detect() -> Option<Self> {
        use std::arch::is_x86_feature_detected as has;
        (has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")).then_some(Self(()))
    }
}

#[cfg(target_arch = "x86_64")]
impl Cpu for Avx2 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: only `detect` makes an `Avx2`, and only when the processor has all of these features.
        unsafe { enabled(work) }
    }
}

/// Evaluates an expression with `$cpu` bound to the best [`Cpu`] that this machine has.
macro_rules! with_best_cpu {
    ($cpu:ident => $work:expr) => {
        'found: {
            #[cfg(target_arch = "x86_64")]
            if let Some($cpu) = $crate::search::cpu::Avx2::detect() {
                break 'found $work;
            }
            let $cpu = $crate::search::cpu::Baseline;
            break 'found $work;
        }
    };
}
pub(crate) use with_best_cpu;
