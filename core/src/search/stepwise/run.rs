use super::{Line, Machine, SearchConfig, Space};
use std::rc::Rc;

/// The number of steps between two snapshots.
const SNAPSHOT_INTERVAL: usize = 8_192;

/// A finished search that can be reopened at any step. A step is a number of lines run.
///
/// There is one "stop" at the start, and one for each visited node: at the end of its expansion or,
/// in recursion, after its goal test. The last node's stop is the end of the search.
#[derive(PartialEq, Eq)]
pub struct Run {
    snapshots: Vec<Machine>,
    stops: Vec<usize>,
    pub end: Machine,
}

impl Run {
    pub fn new(space: Rc<Space>, search: SearchConfig) -> Self {
        let mut machine = Machine::new(space, search);
        let mut snapshots = Vec::new();
        let mut stops = vec![0];
        let mut step = 0;
        let mut goal_test_step = 0;
        while !machine.is_finished() {
            if step % SNAPSHOT_INTERVAL == 0 {
                snapshots.push(machine.clone());
            }
            let previous_line = machine.line;
            machine.step();
            let begins_visit = match machine.line {
                Line::Deepen => true,
                Line::Visit => previous_line != Line::Deepen,
                _ => false,
            };
            if begins_visit {
                stops.push(if search.is_recursive() {
                    goal_test_step
                } else {
                    step
                });
            }
            step += 1;
            if machine.line == Line::GoalTest {
                goal_test_step = step;
            }
        }
        stops.push(step);
        stops.dedup();
        Self {
            snapshots,
            stops,
            end: machine,
        }
    }

    pub fn last_step(&self) -> usize {
        self.stops[self.stops.len() - 1]
    }

    /// Returns the machine after `step` lines.
    pub fn replay_to(&self, step: usize) -> Machine {
        let index = (step / SNAPSHOT_INTERVAL).min(self.snapshots.len() - 1);
        let mut machine = self.snapshots[index].clone();
        for _ in index * SNAPSHOT_INTERVAL..step {
            machine.step();
        }
        machine
    }

    /// Returns the first stop after `step`, or `step` if there is none.
    pub fn find_next_stop(&self, step: usize) -> usize {
        self.stops
            .get(self.count_stops(step))
            .copied()
            .unwrap_or(step)
    }

    /// Returns the last stop before `step`, or 0.
    pub fn find_previous_stop(&self, step: usize) -> usize {
        self.stops[self
            .stops
            .partition_point(|&stop| stop < step)
            .saturating_sub(1)]
    }

    /// Returns the stop after `expansion_count` expansions, or the last step.
    pub fn get_stop(&self, expansion_count: usize) -> usize {
        self.stops[expansion_count.min(self.stops.len() - 1)]
    }

    /// Returns the number of stops up to and including `step`.
    pub fn count_stops(&self, step: usize) -> usize {
        self.stops.partition_point(|&stop| stop <= step)
    }

    pub fn is_stop(&self, step: usize) -> bool {
        self.stops.binary_search(&step).is_ok()
    }

    /// Returns the machine at each stop.
    pub fn iter_stops(&self) -> impl Iterator<Item = Machine> {
        let mut machine = self.replay_to(0);
        let mut step = 0;
        self.stops.iter().map(move |&stop| {
            while step < stop {
                machine.step();
                step += 1;
            }
            machine.clone()
        })
    }
}
