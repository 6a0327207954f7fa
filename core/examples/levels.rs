//! Grades the journey's levels. With the argument `find`, grades some extras of each family, as
//! candidates for more.

use water_jugs_core::game::journey::levels;
use water_jugs_core::game::{Family, Grade, generate_extra_puzzle};
use water_jugs_core::puzzle::Puzzle;

const CANDIDATES: u64 = 20;

fn grade(puzzle: &Puzzle) -> String {
    match Grade::from_puzzle(puzzle) {
        Some(grade) => format!(
            "{:2} moves {:3} routes {:3.0} tries {:2} dead ends",
            grade.moves, grade.routes, grade.tries, grade.dead_ends
        ),
        None => "impossible".into(),
    }
}

fn main() {
    if std::env::args().any(|argument| argument == "find") {
        for family in Family::ALL {
            println!("# {}", family.name());
            let mut found = Vec::new();
            for seed in 0..CANDIDATES {
                let puzzle = generate_extra_puzzle(seed, family, &found);
                println!("{:44} {puzzle}", grade(&puzzle));
                found.push(puzzle);
            }
        }
    } else {
        for (number, level) in (1..).zip(levels()) {
            let puzzle = &level.puzzle;
            println!("{number:2} {:44} {}: {puzzle}", grade(puzzle), level.name);
        }
    }
}
