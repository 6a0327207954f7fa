//! Runs `proptest` with a fixed seed, so that every run checks the same cases.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRunner};

fn create_runner(case_count: u32) -> TestRunner {
    TestRunner::new(Config {
        cases: case_count,
        rng_algorithm: RngAlgorithm::XorShift,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        max_local_rejects: u32::MAX,
        ..Config::default()
    })
}

/// Calls `check` on `case_count` values. If it panics, reports the smallest failing value.
#[track_caller]
pub fn check_property<S: Strategy>(case_count: u32, strategy: S, check: impl Fn(S::Value)) {
    let result = create_runner(case_count).run(&strategy, |value| {
        check(value);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}

/// Returns `count` values with no shrinking, for a test that checks them in one external process.
pub fn sample_values<S: Strategy>(count: u32, strategy: S) -> Vec<S::Value> {
    let mut runner = create_runner(count);
    (0..count)
        .map(|_| strategy.new_tree(&mut runner).unwrap().current())
        .collect()
}
