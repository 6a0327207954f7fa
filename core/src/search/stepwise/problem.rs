//! What can be searched. A search needs only a start, successors and a goal.

use crate::puzzle::{Goal, Measure, Position, Puzzle};
use crate::search::Objective;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Jugs(Puzzle),
    /// A state is a square, as (x, y).
    Maze,
    /// A state is the digit that each wheel shows.
    Lock,
}

/// From the bottom row up.
pub const MAZE: [&str; 7] = [
    "......#", ".####.#", "....#.#", ".##.#.#", ".#..###", ".#.....", "...###.",
];
pub const MAZE_EXIT: [u32; 2] = [6, 6];
/// Each move is `(dx, dy)`.
pub const MAZE_MOVES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// Each move is `(wheel, step)`.
pub const LOCK_TURNS: [(usize, i32); 6] = [(0, 1), (0, -1), (1, 1), (1, -1), (2, 1), (2, -1)];
pub const DIGITS: u32 = 5;
pub const COMBINATION: [u32; 3] = [2, 0, 2];
pub const JAMMED: [[u32; 3]; 4] = [[1, 0, 2], [2, 0, 1], [2, 1, 2], [1, 0, 0]];

impl Problem {
    pub fn start(&self) -> Position {
        match self {
            Self::Jugs(puzzle) => puzzle.start(),
            Self::Maze => Position::new(&[0, 0]),
            Self::Lock => Position::new(&[0, 0, 0]),
        }
    }

    /// A move is identified by its index in the default order.
    pub fn move_count(&self) -> usize {
        match self {
            Self::Jugs(puzzle) => puzzle.moves().count(),
            Self::Maze => MAZE_MOVES.len(),
            Self::Lock => LOCK_TURNS.len(),
        }
    }

    /// Returns the result of each move in the default order, or `None` if it cannot be made.
    pub fn get_successors(&self, state: Position) -> Vec<Option<Position>> {
        let keep_unless_wall =
            |successor: Position| (!self.is_wall(&successor)).then_some(successor);
        match self {
            Self::Jugs(puzzle) => puzzle
                .moves()
                .map(|mv| puzzle.apply_move(state, mv).ok())
                .collect(),
            Self::Maze => MAZE_MOVES
                .iter()
                .map(|&direction| keep_unless_wall(move_in_maze(state, direction)))
                .collect(),
            Self::Lock => LOCK_TURNS
                .iter()
                .map(|&turn| keep_unless_wall(turn_wheel(state, turn)))
                .collect(),
        }
    }

    pub fn is_goal(&self, state: &[u32]) -> bool {
        match self {
            Self::Jugs(puzzle) => puzzle.goal().is_met(state),
            Self::Maze => state == MAZE_EXIT,
            Self::Lock => state == COMBINATION,
        }
    }

    fn is_wall(&self, state: &[u32]) -> bool {
        match self {
            Self::Jugs(_) => false,
            Self::Maze => {
                MAZE.get(state[1] as usize)
                    .and_then(|row| row.as_bytes().get(state[0] as usize))
                    != Some(&b'.')
            }
            Self::Lock => JAMMED.iter().any(|jammed| jammed == state),
        }
    }

    /// The maze's walls, or the settings that jam the lock.
    pub fn list_walls(&self) -> Vec<Position> {
        match self {
            Self::Jugs(_) => Vec::new(),
            Self::Maze => self
                .list_grid_points()
                .filter(|state| self.is_wall(state))
                .collect(),
            Self::Lock => JAMMED.iter().map(|jam| Position::new(jam)).collect(),
        }
    }

    /// Returns every pair on the grid, reachable or not.
    pub fn list_grid_points(&self) -> impl Iterator<Item = Position> {
        let [x_max, y_max] = self.get_grid_size().unwrap_or_default();
        (0..=x_max).flat_map(move |a| (0..=y_max).map(move |b| Position::new(&[a, b])))
    }

    /// Returns `objective` for jugs. A problem with no water counts moves.
    pub fn resolve_objective(&self, objective: Objective) -> Objective {
        match self {
            Self::Jugs(_) => objective,
            Self::Maze | Self::Lock => Objective::MoveCount,
        }
    }

    /// Returns the edge cost for uniform-cost search.
    pub fn get_cost(&self, objective: Objective, state: Position, successor: Position) -> u64 {
        match self.resolve_objective(objective) {
            Objective::MoveCount => 1,
            Objective::WaterMoved => list_differences(&state, &successor)
                .max()
                .unwrap_or(0)
                .into(),
            Objective::WaterDrawn => successor.total().saturating_sub(state.total()),
        }
    }

    /// Returns the distance from `state` to the goal: in litres for jugs, and otherwise in moves,
    /// ignoring walls.
    pub fn get_distance(&self, state: Position) -> u64 {
        match self {
            Self::Jugs(puzzle) => get_litres_from_goal(puzzle, state),
            Self::Maze => list_differences(&state, &MAZE_EXIT).map(u64::from).sum(),
            Self::Lock => list_differences(&state, &COMBINATION)
                .map(|gap| u64::from(gap.min(DIGITS - gap)))
                .sum(),
        }
    }

    /// Returns the largest x and y, if states are pairs.
    pub fn get_grid_size(&self) -> Option<[u32; 2]> {
        match self {
            Self::Jugs(puzzle) => puzzle.capacities().try_into().ok(),
            Self::Maze => Some([MAZE[0].len() as u32 - 1, MAZE.len() as u32 - 1]),
            Self::Lock => None,
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Self::Jugs(puzzle) = self {
            Some(puzzle)
        } else {
            None
        }
    }

    pub fn measure(&self) -> Measure {
        self.puzzle().map(Puzzle::measure).unwrap_or_default()
    }

    pub fn format_state(&self, state: &[u32]) -> String {
        self.measure().position(state)
    }
}

/// A negative coordinate wraps to a value that is outside the maze.
fn move_in_maze(state: Position, (dx, dy): (i32, i32)) -> Position {
    Position::new(&[
        state[0].wrapping_add_signed(dx),
        state[1].wrapping_add_signed(dy),
    ])
}

fn turn_wheel(mut state: Position, (wheel, step): (usize, i32)) -> Position {
    state[wheel] = (state[wheel] + DIGITS).wrapping_add_signed(step) % DIGITS;
    state
}

fn list_differences(state: &[u32], goal: &[u32]) -> impl Iterator<Item = u32> {
    state
        .iter()
        .zip(goal)
        .map(|(actual, expected)| actual.abs_diff(*expected))
}

fn get_litres_from_goal(puzzle: &Puzzle, state: Position) -> u64 {
    let goal = puzzle.goal();
    let by_jug = puzzle.jugs().filter_map(|jug| {
        Some(
            goal.get_required_amount(jug)?
                .abs_diff(state.of(jug).into()),
        )
    });
    if let Goal::Exact(_) = goal {
        return by_jug.sum();
    }
    let by_total = goal.total().map(|total| total.abs_diff(state.total()));
    by_jug.chain(by_total).min().unwrap_or(0)
}
