//! The Help page.

use crate::text::Section;

/// This and [`GCD_RULE`] are also in the article on methods.
pub const WORKING_BACKWARDS: &str = "To work backwards, start from the target and ask what the \
    last move must be. Suppose you need 4 litres from jugs of 3 and 5 litres. A full 5-litre jug \
    keeps 4 litres if you pour 1 litre out, so the 3-litre jug must already hold 2 litres. \
    Filling the 3-litre jug from a full 5-litre jug leaves 2 litres, so start with that. Then \
    empty the 3-litre jug, pour the 2 litres into it, refill the 5-litre jug and pour again.";
pub const GCD_RULE: &str = "The greatest common divisor (GCD) of the jug sizes is the largest \
    number that divides all of them. Starting from empty jugs, you can measure only its \
    multiples. For example, jugs of 4 and 6 litres have a GCD of 2, so they can measure 2 litres \
    but never 3.";

pub const RULES: &[Section] = &[
    Section {
        heading: "Rules",
        paragraphs: &[
            "Get exactly the target amount into any one jug. The jugs have no markings, so \
             there are only three moves: fill a jug to the top, empty it completely, or pour \
             it into another jug.",
            "To pour, tap or click one jug and then another, or drag one onto another. Water \
             flows until the first jug is empty or the second is full. An action that moves \
             no water does not use a move.",
        ],
    },
    Section {
        heading: "Moves left",
        paragraphs: &[
            "Random and daily boards give you the best possible number of moves plus six, \
             with no undo. “Shortest from here” is the smallest number of moves that you \
             still need. You lose when it is greater than your moves left. You can hide it in \
             Settings.",
            "After a round, Review shows which moves helped. “Try again” opens the board as a \
             practice round, with undo, hints and no move limit.",
        ],
    },
];

pub const STRATEGY: &[Section] = &[
    Section {
        heading: "Working backwards",
        paragraphs: &[WORKING_BACKWARDS],
    },
    Section {
        heading: "The greatest common divisor rule",
        paragraphs: &[
            GCD_RULE,
            "The ruler below the jugs crosses out the amounts that you cannot measure, and \
             marks the target with a star. If the GCD is 1, you can measure every amount that \
             fits in a jug.",
            "Random and daily boards can always be solved in 4 to 9 moves. One chapter of the \
             journey includes impossible levels, and tells you so.",
        ],
    },
];

pub const MODES: &[Section] = &[
    Section {
        heading: "The daily board",
        paragraphs: &[
            "Everyone gets the same board each day, from easy on Monday to hard on Sunday. \
             Your streak grows when you win a board that you started on its date. Use the \
             calendar to play earlier boards.",
        ],
    },
    Section {
        heading: "The journey",
        paragraphs: &[
            "Each chapter introduces a new idea, such as jugs that start part full. All \
             levels are unlocked, there is no move limit, and your best result is kept.",
            "You earn 3 stars for the best possible number of moves with no hints, 2 stars \
             for up to two extra moves, and 1 star for any other solution. The first hint \
             describes the last move, the second gives an amount to aim for, and the third \
             gives the next move.",
            "After you complete a chapter, “Play an extra board” creates a new puzzle with \
             the same rules. The last two chapters have no extra boards.",
        ],
    },
];

pub const FOR_TEACHERS: &str = "The search visualizer steps through six search algorithms in your \
    textbook's conventions. You can present it full screen, or embed it in a course page. \
    Worksheets give each group its own puzzle to trace, with an answer key.";

pub fn describe_visualizer_keys(has_letters: bool) -> String {
    let letters = if has_letters {
        " P plays and pauses."
    } else {
        ""
    };
    format!("In the visualizer, → and ← step by one state, or by one line with Shift.{letters}")
}

pub const QUESTIONS: &[Section] = &[
    Section {
        heading: "Does it work offline?",
        paragraphs: &[
            "Yes, after your first visit. Every move is saved on this device, and Statistics \
             lists your unfinished rounds.",
        ],
    },
    Section {
        heading: "Can I lose my saved rounds?",
        paragraphs: &[
            "Clearing your browser's data erases them. Safari, and every browser on an iPhone \
             or iPad, may also delete them after a week without a visit. To keep them safe, \
             export a backup in Settings.",
            "Safari does not delete the data of an app on the Home Screen, but that app \
             starts with no saved rounds. Export a backup first, and then import it in the \
             app.",
        ],
    },
    Section {
        heading: "Why is there no sound?",
        paragraphs: &[
            "Sound is off until you turn it on, above the board or in Settings. On an iPhone, \
             the silent switch also mutes it.",
        ],
    },
    Section {
        heading: "Does it work with a screen reader?",
        paragraphs: &[
            "Yes. Tab to the Jugs toolbar and use the arrow keys. Each move is announced, and \
             R reads the whole board. On a touch screen, use each jug's Fill and Empty \
             buttons.",
        ],
    },
    Section {
        heading: "What does it cost?",
        paragraphs: &[
            "It is free, with no ads, account or tracking. Your rounds stay on your device \
             unless you export them.",
        ],
    },
];
