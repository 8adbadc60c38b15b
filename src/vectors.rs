//! Compiles a fast solver for several instruction sets, and picks one by the CPU.
//!
//! A solver is written once, over `fearless_simd`'s vectors. All of it must be inlined by force:
//! only then is it compiled with the CPU features of the path that calls it.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

/// An instruction set that this CPU has.
#[derive(Clone, Copy)]
pub(crate) enum Path {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    /// What every CPU of the target has: SSE2, NEON, or plain loops.
    Portable,
}

static PATHS: LazyLock<ArrayVec<Path, 3>> = LazyLock::new(|| {
    let mut paths = ArrayVec::new();
    #[cfg(target_arch = "x86_64")]
    {
        let level = fearless_simd::Level::new();
        paths.extend(level.as_avx512().map(Path::Avx512));
        paths.extend(level.as_avx2().map(Path::Avx2));
    }
    paths.push(Path::Portable);
    paths
});

impl Path {
    /// The fastest first.
    #[inline]
    pub fn all() -> &'static [Self] {
        &PATHS
    }

    pub fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            Self::Portable => "portable",
        }
    }
}

/// The vectors of [`Path::Portable`].
#[inline(always)]
pub(crate) fn portable() -> impl fearless_simd::Simd {
    let level = fearless_simd::Level::baseline();
    cfg_select! {
        target_arch = "x86_64" => level.as_sse2().expect("x86-64 has SSE2"),
        target_arch = "aarch64" => level.as_neon().expect("AArch64 has NEON"),
        _ => fearless_simd::Fallback::new(),
    }
}

/// Runs code that is generic over its vectors: `on!(path, simd => play(simd, input))`.
macro_rules! on {
    ($path:expr, $simd:pat => $code:expr) => {{
        use $crate::vectors::{Path, on, portable};
        match $path {
            #[cfg(target_arch = "x86_64")]
            Path::Avx512(token) => on!(@with token, $simd => $code),
            #[cfg(target_arch = "x86_64")]
            Path::Avx2(token) => on!(@with token, $simd => $code),
            Path::Portable => on!(@with portable(), $simd => $code),
        }
    }};
    (@with $token:expr, $simd:pat => $code:expr) => {{
        let token = $token;
        fearless_simd::Simd::vectorize(token, #[inline(always)] || {
            let $simd = token;
            $code
        })
    }};
}
pub(crate) use on;

/// Makes a solver of `play(simd, input)`. It gives `solve`, which takes the fastest path, and `paths`.
macro_rules! solver {
    ($play:ident) => {
        pub(crate) fn solve(input: &Input) -> Outcome {
            solve_on::<0>(input)
        }

        pub(crate) fn paths() -> impl Iterator<Item = (&'static str, fn(&Input) -> Outcome)> {
            let names = $crate::vectors::Path::all().iter().map(|path| path.name());
            names.zip([solve_on::<0>, solve_on::<1>, solve_on::<2>])
        }

        fn solve_on<const PLACE: usize>(input: &Input) -> Outcome {
            solve_with($crate::vectors::Path::all()[PLACE], input)
        }

        #[inline(never)]
        fn solve_with(path: $crate::vectors::Path, input: &Input) -> Outcome {
            $crate::vectors::on!(path, simd => $play(simd, input))
        }
    };
}
pub(crate) use solver;
