//! Runs a loop with AVX2 where the processor has it, even if the judge compiles without it.
//!
//! The compiler must be able to vectorise the loop, so all that the loop calls must be inlined.
//!
//! This is the library's one `unsafe`. Where a contest forbids that, cut the body down to `work()`.
//!
//! ```
//! use shared::vectors::with_vectors;
//!
//! assert_eq!(with_vectors(|| [3, 1, 2].iter().min()), Some(&1));
//! ```

/// Runs `work`, with AVX2 where the processor has it.
#[inline]
#[allow(unsafe_code)]
pub fn with_vectors<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if std::is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn wide<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has just said that it has these instructions.
        return unsafe { wide(work) };
    }
    work()
}
