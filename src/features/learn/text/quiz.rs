//! The question in each part of the guided lesson, and the explanation of each answer.

use crate::features::learn::model::Part;
use crate::text::right_or_wrong;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Quiz {
    pub question: &'static str,
    pub answers: [QuizAnswer; 3],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct QuizAnswer {
    pub label: &'static str,
    pub is_correct: bool,
    pub explanation: &'static str,
}

impl QuizAnswer {
    const fn correct(label: &'static str, explanation: &'static str) -> Self {
        Self {
            label,
            is_correct: true,
            explanation,
        }
    }

    const fn incorrect(label: &'static str, explanation: &'static str) -> Self {
        Self {
            label,
            is_correct: false,
            explanation,
        }
    }
}

impl Quiz {
    /// Returns `None` for the last part, which has exercises instead.
    pub fn for_part(part: Part) -> Option<Self> {
        match part {
            Part::Puzzle => Some(PUZZLE),
            Part::Graph => Some(GRAPH),
            Part::Loop => Some(LOOP),
            Part::SeenSet => Some(SEEN_SET),
            Part::Queue => Some(QUEUE),
            Part::Shortest => Some(SHORTEST),
            Part::Code => Some(CODE),
            Part::Complexity => Some(COMPLEXITY),
            Part::GcdTest => Some(GCD_TEST),
            Part::Pattern => None,
        }
    }

    pub fn format_feedback(&self, answer_index: usize) -> String {
        let answer = self.answers[answer_index];
        format!(
            "{} {}",
            right_or_wrong(answer.is_correct),
            answer.explanation
        )
    }

    pub fn get_correct_answer(&self) -> QuizAnswer {
        let answer = self.answers.into_iter().find(|answer| answer.is_correct);
        answer.expect("each quiz has one correct answer")
    }
}

const PUZZLE: Quiz = Quiz {
    question: "The state is (0, 5). You pour the 5-litre jug into the 3-litre jug. What is the \
               new state?",
    answers: [
        QuizAnswer::incorrect(
            "(3, 0)",
            "Pouring spills nothing. The water that does not fit stays in the 5-litre jug.",
        ),
        QuizAnswer::correct(
            "(3, 2)",
            "The pour stops when the 3-litre jug is full, so 2 litres stay in the 5-litre jug.",
        ),
        QuizAnswer::incorrect(
            "(2, 3)",
            "The amounts are right, but their order is not. The first number is for the 3-litre \
             jug, which is now full.",
        ),
    ],
};

const GRAPH: Quiz = Quiz {
    question: "Emptying the 5-litre jug changes (3, 2) to (3, 0). Which single move changes (3, \
               0) back to (3, 2)?",
    answers: [
        QuizAnswer::incorrect(
            "Fill the 5-litre jug",
            "The tap fills a jug to the top, so that move leads to (3, 5).",
        ),
        QuizAnswer::incorrect(
            "Pour into the 5-litre jug",
            "That move transfers all 3 litres, so it leads to (0, 3).",
        ),
        QuizAnswer::correct(
            "No move does",
            "Some moves cannot be undone, which is why each edge has a direction. In the graph, \
             these one-way edges are the faint arrows across the middle.",
        ),
    ],
};

const LOOP: Quiz = Quiz {
    question: "The search pops (0, 3). It then pushes (0, 5), (3, 3), (0, 0) and (3, 0), in that \
               order. Which state does it pop next?",
    answers: [
        QuizAnswer::incorrect(
            "(0, 5)",
            "That state was pushed first, so the other three are above it on the stack.",
        ),
        QuizAnswer::incorrect(
            "(3, 3)",
            "That is the only new state, but the search does not know this. It always pops the \
             top state.",
        ),
        QuizAnswer::correct(
            "(3, 0)",
            "That state was pushed last, so it is on top. The search has expanded it before, and \
             will now repeat the same two moves forever.",
        ),
    ],
};

const SEEN_SET: Quiz = Quiz {
    question: "So far, the search has pushed (0, 0), (0, 5), (3, 0), (3, 5) and (0, 3). Now it \
        expands (0, 3), whose successors are (0, 5), (3, 3), (0, 0) and (3, 0). Which of those \
        does it push?",
    answers: [
        QuizAnswer::correct(
            "Only (3, 3)",
            "The other three states are in the seen set, so the search skips them. That breaks \
             the loop.",
        ),
        QuizAnswer::incorrect(
            "(0, 5) and (3, 3)",
            "A state enters the seen set as soon as it is pushed. (0, 5) is already on the stack, \
             so the search skips it.",
        ),
        QuizAnswer::incorrect(
            "All four",
            "That is what the search did without a seen set. Now it skips (0, 0), (3, 0) and (0, \
             5), because it has pushed them before.",
        ),
    ],
};

const QUEUE: Quiz = Quiz {
    question: "From front to back, the queue holds (3, 0), (3, 5) and (3, 2). The search dequeues \
               (3, 0) and enqueues (0, 3). Which state does it dequeue next?",
    answers: [
        QuizAnswer::incorrect(
            "(0, 3)",
            "A stack would return the newest state. In a queue, the newest state is at the back.",
        ),
        QuizAnswer::incorrect(
            "(3, 2)",
            "That state was enqueued after (3, 5), so (3, 5) is ahead of it.",
        ),
        QuizAnswer::correct(
            "(3, 5)",
            "It is the oldest state in the queue, so it is now at the front.",
        ),
    ],
};

const SHORTEST: Quiz = Quiz {
    question: "BFS stops when it dequeues the goal (3, 4), at depth 6. Another goal, (3, 1), is \
               not yet in the seen set. How many moves does it take to reach (3, 1) from the \
               start?",
    answers: [
        QuizAnswer::incorrect(
            "5 or fewer",
            "If (3, 1) needed 5 moves or fewer, BFS would have dequeued it earlier and stopped \
             there.",
        ),
        QuizAnswer::incorrect(
            "Exactly 6",
            "BFS has expanded every state at depth 5, so every state at depth 6 is already in the \
             seen set.",
        ),
        QuizAnswer::correct(
            "7 or more",
            "Every state within 6 moves is already in the seen set, so any other state needs at \
             least 7 moves.",
        ),
    ],
};

const CODE: Quiz = Quiz {
    question: "Suppose the target is 9 litres, which is more than both jugs hold together. What \
               does BFS do?",
    answers: [
        QuizAnswer::incorrect(
            "It runs forever",
            "There are only 16 states, and each is enqueued once, so the queue becomes empty.",
        ),
        QuizAnswer::correct(
            "It tests all 16 states",
            "Then the queue is empty and the loop ends. That proves that the target is \
             impossible.",
        ),
        QuizAnswer::incorrect(
            "It stops at once",
            "BFS never compares the target with the capacities. It only runs the goal test on \
             each state that it reaches.",
        ),
    ],
};

const COMPLEXITY: Quiz = Quiz {
    question: "A 7-litre jug has 8 possible amounts, and an 11-litre jug has 12. That gives at \
        most 8 × 12 = 96 states. But every move leaves at least one jug empty or full. How many \
        states can you reach?",
    answers: [
        QuizAnswer::incorrect(
            "18",
            "That is 7 + 11, which is too few. With the 7-litre jug empty or full, there are \
             already 2 × 12 = 24 states.",
        ),
        QuizAnswer::correct(
            "36",
            "The 7-litre jug is empty or full in 2 × 12 = 24 states. The 11-litre jug is empty or \
             full in 2 × 8 = 16 states. Four states are in both groups, so the total is 24 + 16 − \
             4 = 36.",
        ),
        QuizAnswer::incorrect(
            "All 96",
            "In a state such as (2, 6), neither jug is empty or full. No move can end in such a \
             state.",
        ),
    ],
};

const GCD_TEST: Quiz = Quiz {
    question: "Which of these amounts is impossible to measure with jugs of 10 and 14 litres?",
    answers: [
        QuizAnswer::incorrect(
            "2 litres",
            "The GCD of 10 and 14 is 2, and two jugs can always measure their GCD.",
        ),
        QuizAnswer::correct(
            "7 litres",
            "The GCD of 10 and 14 is 2, so every move leaves an even amount in each jug.",
        ),
        QuizAnswer::incorrect(
            "12 litres",
            "12 is a multiple of the GCD, which is 2, and it fits in the larger jug.",
        ),
    ],
};
