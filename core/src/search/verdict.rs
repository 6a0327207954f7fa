/// How a search ended, in the solver and in the lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// With the length of the route that was found.
    Found {
        moves: usize,
        is_shortest: bool,
    },
    /// By arithmetic alone.
    Solvable,
    Impossible,
    TooLarge,
}
