//! The classics under the solver. No answer is kept here: each is computed when it is opened.

use crate::puzzle::Puzzle;

#[derive(PartialEq, Eq)]
pub struct Classic {
    pub title: &'static str,
    query: &'static str,
    pub note: &'static str,
}

impl Classic {
    pub fn puzzle(&self) -> Puzzle {
        self.query.parse::<Puzzle>().expect("a classic is a puzzle")
    }
}

pub const CLASSICS: [Classic; 12] = [
    FOUNTAIN, TEXTBOOK, HALVING, POISSON, POLYA, TARTAGLIA, TWO_TENS, MILK_CANS, FIRST_JARS, TRAP,
    LAST_STRAW, INTERVIEW,
];

pub const FOUNTAIN: Classic = Classic {
    title: "Die Hard's fountain: 3 and 5",
    query: "jugs=3,5&target=4&unit=gallons",
    note: "Four gallons from 3 and 5: the riddle in Die Hard with a Vengeance, and an interview \
           favourite.",
};

pub const TEXTBOOK: Classic = Classic {
    title: "The textbook's 4 and 3",
    query: "jugs=4,3&goal=jug&jug=1&target=2&unit=gallons",
    note: "The water jug problem with which courses in artificial intelligence begin.",
};

pub const HALVING: Classic = Classic {
    title: "Halving eight: 8, 5 and 3",
    query: "jugs=8,5,3&start=8,0,0&tap=no&goal=exact&target=4,4,0",
    note: "Two friends share their wine. It has been told since the Middle Ages.",
};

pub const POISSON: Classic = Classic {
    title: "Poisson's pints: 12, 8 and 5",
    query: "jugs=12,8,5&start=12,0,0&tap=no&goal=exact&target=6,6,0&unit=pints",
    note: "Halving twelve, which is said to have made a mathematician.",
};

pub const POLYA: Classic = Classic {
    title: "Pólya's pails: 4 and 9",
    query: "jugs=4,9&target=6&unit=quarts",
    note: "Six quarts from 4 and 9: the example of working backwards in How to Solve It.",
};

pub const TARTAGLIA: Classic = Classic {
    title: "Tartaglia's thirds: 24, 13, 11 and 5",
    query: "jugs=24,13,11,5&start=24,0,0,0&tap=no&goal=exact&target=8,8,8,0&unit=ounces",
    note: "Three thieves split 24 ounces of balsam, in a puzzle from 16th-century Italy.",
};

pub const TWO_TENS: Classic = Classic {
    title: "Dudeney's two tens: 10, 10, 5 and 4",
    query: "jugs=10,10,5,4&start=10,10,0,0&tap=no&goal=exact&target=*,*,3,3&unit=quarts",
    note: "England's great puzzle maker asks for three quarts in each small measure.",
};

pub const MILK_CANS: Classic = Classic {
    title: "Dudeney's milk cans: 80, 80, 5 and 4",
    query: "jugs=80,80,5,4&start=80,80,0,0&tap=no&goal=exact&target=*,*,2,2&unit=pints",
    note: "Two customers want a quart each, and the milkman has only their jugs to measure with.",
};

pub const FIRST_JARS: Classic = Classic {
    title: "Luchins' first jars: 21, 127 and 3",
    query: "jugs=21,127,3&target=100&unit=quarts",
    note: "In 1942 Abraham Luchins taught people one method with a series of puzzles like this.",
};

pub const TRAP: Classic = Classic {
    title: "Luchins' trap: 23, 49 and 3",
    query: "jugs=23,49,3&target=20&unit=quarts",
    note: "The usual method still works here, so most people missed a much shorter solution.",
};

pub const LAST_STRAW: Classic = Classic {
    title: "Luchins' last straw: 28, 76 and 3",
    query: "jugs=28,76,3&target=25&unit=quarts",
    note: "The usual method fails here, and many people missed the easy solution.",
};

pub const INTERVIEW: Classic = Classic {
    title: "Five from 2 and 6",
    query: "jugs=2,6&goal=any-or-total&target=5",
    note: "The coding interview's test of whether you know the GCD test.",
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::AnnotatedSolution;
    use crate::testing::solved;
    use crate::text::puzzle::amounts;

    #[test]
    fn each_title_has_the_jug_sizes() {
        for classic in CLASSICS {
            let puzzle = classic.puzzle();
            let sizes = amounts(&puzzle, puzzle.capacities());
            assert!(classic.title.ends_with(&sizes), "{}", classic.title);
        }
    }

    #[test]
    fn the_classics_have_their_known_answers() {
        let moves = CLASSICS.map(|classic| match solved(&classic.puzzle()).result {
            Ok(AnnotatedSolution { walk, .. }) => walk.moves() as i32,
            _ => -1,
        });
        assert_eq!(moves, [6, 6, 7, 7, 8, 6, 11, 9, 5, 2, 2, -1]);
    }
}
