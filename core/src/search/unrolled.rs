//! Code that is written out for each number of jugs.

/// `for jug in 0..N`, written out. A build for size unrolls no loop, and only without one can a
/// position stay in registers.
macro_rules! for_each_jug {
    ($jug:ident < $end:expr, $body:block) => {
        for_each_jug!($jug < $end, $body, 0 1 2 3 4 5 6 7)
    };
    ($jug:ident < $end:expr, $body:block, $($place:literal)+) => {{$(
        let $jug: usize = $place;
        if $jug < $end $body
    )+}};
}

/// Boxes a search that is compiled for a few numbers of jugs. The others are padded with jugs of
/// 0 litres.
macro_rules! compiled_for {
    ($puzzle:expr, $search:ident::new $arguments:tt) => {
        match $puzzle.capacities().len() {
            ..=2 => Box::new($search::<2>::new $arguments),
            3 => Box::new($search::<3>::new $arguments),
            4 => Box::new($search::<4>::new $arguments),
            5 => Box::new($search::<5>::new $arguments),
            6 => Box::new($search::<6>::new $arguments),
            _ => Box::new($search::<{ $crate::puzzle::MAX_JUGS }>::new $arguments),
        }
    };
}

pub(super) use {compiled_for, for_each_jug};
