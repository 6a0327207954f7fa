use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wasm_bindgen::prelude::wasm_bindgen;

/// Ordered from small to large. Some repeat another with ten times as many states.
const FIXED: [&str; 22] = [
    "jugs=5,2&target=3",
    "jugs=3,5&target=4",
    "jugs=8,5,3&start=8,0,0&tap=no&goal=exact&target=4,4,0",
    "jugs=3,7,10&target=5",
    "jugs=7,11,18&target=9",
    "jugs=21,127,3&target=100",
    "jugs=24,13,11,5&start=24,0,0,0&tap=no&goal=exact&target=8,8,8,0",
    "jugs=80,80,5,4&start=80,80,0,0&tap=no&goal=exact&target=*,*,2,2",
    "jugs=22003,31237&goal=any-or-total&target=123",
    "jugs=1009,2003,3001,4001,5003,9001&target=5989",
    "jugs=248,249,250&target=124",
    "jugs=314,315,316&target=157",
    "jugs=701,853,997&target=500",
    "jugs=998,999,1000&target=499",
    "jugs=99983,100000&target=50000",
    "jugs=999983,1000000&target=500000",
    "jugs=1999983,999983,1000000&start=1999983,0,0&tap=no&target=500000",
    "jugs=199983,99983,100000&start=199983,0,0&tap=no&target=50000",
    "jugs=1000,499,500,501&start=1000,0,0,0&tap=no&target=250",
    "jugs=314,315,316&goal=exact&target=157,100,0",
    "jugs=97,98,99,100&target=49",
    "jugs=35,36,37,38,39,40&target=18",
];

#[wasm_bindgen]
pub fn fixed_queries() -> Vec<String> {
    FIXED.map(String::from).to_vec()
}

/// Small and large puzzles for each number of jugs: one amount with a tap and without, and exact
/// amounts with a tap.
#[wasm_bindgen]
pub fn drawn_queries(seed: u32) -> Vec<String> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let mut queries = Vec::new();
    for (jugs, large, large_exact) in [
        (2, 600_000, 600_000),
        (3, 3_000, 700),
        (4, 600, 70),
        (5, 1_000, 22),
        (6, 1_500, 13),
        (8, 2_000, 6),
    ] {
        // Without a tap the same jugs have fewer positions.
        for (kind, large) in [
            ("tap", large),
            ("no tap", large * 4),
            ("exact", large_exact),
        ] {
            for size in [large.min(30), large, large] {
                let capacities: Vec<u32> = (0..jugs)
                    .map(|_| rng.random_range(size / 2..=size))
                    .collect();
                let mut amounts: Vec<u32> = capacities
                    .iter()
                    .map(|&full| rng.random_range(0..=full))
                    .collect();
                let target = rng.random_range(1..size / 2);
                let rest = match kind {
                    "tap" => format!("start={}&target={target}", list(&amounts)),
                    "no tap" => format!("start={}&tap=no&target={target}", list(&amounts)),
                    _ => {
                        amounts[0] = 0;
                        format!("goal=exact&target={}", list(&amounts))
                    }
                };
                queries.push(format!("jugs={}&{rest}", list(&capacities)));
            }
        }
    }
    queries
}

pub fn list(amounts: &[u32]) -> String {
    amounts
        .iter()
        .map(u32::to_string)
        .collect::<Vec<_>>()
        .join(",")
}
