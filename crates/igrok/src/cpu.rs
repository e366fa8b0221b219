//! Processor features, picked at run time.
//!
//! The recursive functions are compiled once for each [`Cpu`]. Each level of the recursion goes through
//! [`Cpu::run`], and whatever is inlined into it, the game's own hooks included, uses that processor's
//! instructions.

use crate::net::simd::Simd;

/// A set of instructions that this machine is known to have.
pub(crate) trait Cpu: Simd + Send {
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
    /// Whether the whole build has them, as with `-Ctarget-cpu=x86-64-v3`. The baseline's copy is then left out.
    pub(crate) const IS_BUILT_IN: bool = cfg!(all(
        target_feature = "avx2",
        target_feature = "bmi1",
        target_feature = "bmi2",
        target_feature = "lzcnt",
        target_feature = "popcnt"
    ));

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

/// AVX-512 with VNNI, beside all that [`Avx2`] has. Only a flat network's evaluation is compiled for it.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(crate) struct Avx512(pub(crate) Avx2, ());

#[cfg(target_arch = "x86_64")]
impl Avx512 {
    /// VBMI2 is not used, but the processors from before it lower their clock for vectors so wide.
    #[inline(always)]
    pub(crate) fn detect(avx2: Avx2) -> Option<Self> {
        use std::arch::is_x86_feature_detected as has;
        (has!("avx512bw") && has!("avx512vnni") && has!("avx512vbmi2")).then_some(Self(avx2, ()))
    }
}

#[cfg(target_arch = "x86_64")]
impl Cpu for Avx512 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512bw,avx512vnni,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: only `detect` makes an `Avx512`, and only when the processor has all of these features.
        unsafe { enabled(work) }
    }
}

/// The vector instructions of 64-bit Arm.
#[cfg(target_arch = "aarch64")]
#[derive(Clone, Copy)]
pub(crate) struct Neon(());

#[cfg(target_arch = "aarch64")]
impl Neon {
    pub(crate) fn detect() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

#[cfg(target_arch = "aarch64")]
impl Cpu for Neon {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "neon")]
        #[inline(never)]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: only `detect` makes a `Neon`, and only when the processor has it.
        unsafe { enabled(work) }
    }
}

/// Evaluates an expression with `$cpu` bound to the best [`Cpu`] that this machine has. After `if false,` it
/// is compiled for the baseline alone.
macro_rules! with_best_cpu {
    ($cpu:ident => $work:expr) => {
        $crate::cpu::with_best_cpu!(if true, $cpu => $work)
    };
    (if $wanted:expr, $cpu:ident => $work:expr) => {
        'found: {
            if const { $wanted } {
                #[cfg(target_arch = "x86_64")]
                if let Some($cpu) = $crate::cpu::Avx2::detect() {
                    break 'found ($work);
                } else if const { $crate::cpu::Avx2::IS_BUILT_IN } {
                    unreachable!("the build needs these features");
                }
                #[cfg(target_arch = "aarch64")]
                if let Some($cpu) = $crate::cpu::Neon::detect() {
                    break 'found ($work);
                }
            }
            let $cpu = $crate::cpu::Baseline;
            break 'found ($work);
        }
    };
}
pub(crate) use with_best_cpu;
