//! The article on solving any jug puzzle. Its examples are left to the solver.

use crate::features::help::text;
use crate::text::Section;

pub const OPENING: &str = "Jug puzzles have up to three kinds of move: fill a jug, empty it, or \
    pour it into another until the first is empty or the second is full. First check that the \
    target is possible. Then follow a fixed method to measure it.";

pub const DIVISOR: Section = Section {
    heading: "Why some amounts are impossible",
    paragraphs: &[
        text::GCD_RULE,
        "This gives the GCD test. With a tap and a drain, you can measure every multiple of the \
         GCD that fits in the largest jug, and no other amount in one jug.",
    ],
};

pub const ROUTINE: Section = Section {
    heading: "A method that always works for two jugs",
    paragraphs: &[
        "Choose one jug to pour from. If it is empty, fill it. If the other jug is full, empty \
         the other jug. Otherwise, pour. Repeat until a jug holds the target.",
        "The method always reaches a target that passes the GCD test. It keeps adding one \
         capacity and subtracting the other, and such sums give every multiple of the GCD. This \
         fact is called Bézout's identity.",
        "Then start again, and pour from the other jug. The shorter of your two solutions is the \
         shortest possible.",
    ],
};

pub const BACKWARDS: Section = Section {
    heading: "Working backwards",
    paragraphs: &[text::WORKING_BACKWARDS],
};

pub const SEARCH: Section = Section {
    heading: "More jugs, or no tap",
    paragraphs: &[
        "With three or more jugs, the GCD test still works, but the shortest solution may use all \
         the jugs. With no tap, the test is not enough: an amount can pass it and still be \
         impossible.",
        "Breadth-first search works for every puzzle. A state is a list of the amounts in the \
         jugs. List the states that you can reach in one move, then in two moves, and so on, \
         skipping any that you have seen. The first goal that you find gives a shortest solution. \
         If you run out of new states, there is no solution. This example is from the mathematics \
         site Cut the Knot.",
    ],
};
