//! A route played out on the jugs.

use super::playback::{Cue, Playback};
use super::text;
use crate::game::MoveTiming;
use crate::puzzle::{Move, Position, Puzzle, Step};
use crate::search::Walk;
use crate::store::{Effect, Reducer};
use std::convert::Infallible;
use std::rc::Rc;

const PACE_MILLISECONDS: u32 = 1_100;

#[derive(Clone)]
pub struct Replay {
    pub puzzle: Puzzle,
    pub walk: Rc<Walk>,
    pub playback: Playback,
    /// Whether the last change made a move, which is the only kind that is animated.
    has_stepped: bool,
    /// Whether that move's water has yet to land.
    is_in_flight: bool,
}

#[derive(Clone)]
pub enum ReplayAction {
    Cue(Cue),
    /// Makes the move with this number, wherever the replay was.
    Choose(usize),
    Landed,
    /// Starts afresh on this route, unless it is the one being played.
    Show(Puzzle, Rc<Walk>),
}

impl From<Cue> for ReplayAction {
    fn from(cue: Cue) -> Self {
        Self::Cue(cue)
    }
}

impl Replay {
    pub fn new(puzzle: Puzzle, walk: Rc<Walk>) -> Self {
        Self {
            playback: Playback::new(walk.moves()),
            puzzle,
            walk,
            has_stepped: false,
            is_in_flight: false,
        }
    }

    /// The last of so many steps.
    fn step(&self, made: usize) -> Option<Step> {
        let before = made.checked_sub(1)?;
        self.walk.steps_after(&self.puzzle, before).next()
    }

    fn get_position_after(&self, made: usize) -> Position {
        match self.step(made) {
            Some(step) => step.position,
            None => self.puzzle.start(),
        }
    }

    pub fn position(&self) -> Position {
        self.get_position_after(self.playback.at)
    }

    pub fn get_previous_position(&self) -> Position {
        self.get_position_after(self.playback.at.saturating_sub(1))
    }

    /// The amounts that the eye has seen arrive.
    pub fn landed(&self) -> Position {
        if self.is_in_flight {
            self.get_previous_position()
        } else {
            self.position()
        }
    }

    fn last_move(&self) -> Option<Move> {
        self.step(self.playback.at).map(|step| step.mv)
    }

    pub fn move_to_animate(&self) -> Option<Move> {
        if self.has_stepped {
            self.last_move()
        } else {
            None
        }
    }

    pub fn caption(&self) -> String {
        let Playback { at, last, .. } = self.playback;
        text::caption(&self.puzzle, self.last_move(), at, last)
    }

    /// A jump is animated only if it is to make the move that it lands on.
    fn follow(&mut self, cue: Cue, makes_move: bool) -> Vec<Effect<Self>> {
        let before = self.playback.at;
        if !self.playback.follow(cue, before + 1) {
            return Vec::new();
        }
        let sentence = || self.announcement();
        let mut effects = vec![self.playback.tick_or_announce(PACE_MILLISECONDS, sentence)];
        if self.playback.at != before {
            self.has_stepped = makes_move || self.playback.at == before + 1;
            let wait = self
                .move_to_animate()
                .map(|mv| MoveTiming::for_move(mv).lands());
            self.is_in_flight = wait.is_some();
            effects.extend(
                wait.map(|wait| Effect::ScheduleAfterAnimation(wait, ReplayAction::Landed)),
            );
        }
        effects
    }

    fn announcement(&self) -> String {
        text::announcement(&self.puzzle, &self.caption(), self.position())
    }
}

impl Reducer for Replay {
    type Action = ReplayAction;
    type Task = Infallible;

    fn reduce(&mut self, action: ReplayAction) -> Vec<Effect<Self>> {
        match action {
            ReplayAction::Cue(cue) => self.follow(cue, false),
            ReplayAction::Choose(number) => self.follow(Cue::Go(number), true),
            ReplayAction::Landed => {
                self.is_in_flight = false;
                Vec::new()
            }
            ReplayAction::Show(puzzle, walk) => {
                if puzzle != self.puzzle || walk != self.walk {
                    *self = Self::new(puzzle, walk);
                }
                Vec::new()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Tab, WIN, puzzle};

    #[test]
    fn autoplay_is_silent_until_it_stops_and_a_late_tick_does_nothing() {
        let puzzle = puzzle("jugs=4,10,16&target=8");
        let walk = Walk::new(
            &puzzle,
            WIN.split(' ')
                .map(|text| text.parse::<Move>().unwrap())
                .collect(),
        );
        let mut tab = Tab::new(Replay::new(puzzle, walk.into()), &Rc::default());
        for cue in [Cue::PlayOrPause, Cue::PlayOrPause, Cue::Tick] {
            tab.dispatch(cue.into());
        }
        assert_eq!((tab.page.playback.at, tab.said.len()), (1, 1));
        tab.dispatch(Cue::PlayOrPause.into());
        tab.settle();
        assert_eq!(
            tab.said[1..],
            ["Move 4 of 4. Pour the 16-litre jug into the 4-litre jug. Amounts: 4, 0 and 8."]
        );
    }

    #[test]
    fn a_chosen_move_is_made_from_wherever_the_replay_was_and_its_amounts_wait_for_the_water() {
        let puzzle = puzzle("jugs=3,5&target=4");
        let route = [Move::Fill(1), Move::Pour(1, 0), Move::Empty(0)];
        let walk = Walk::new(&puzzle, route.into_iter().collect());
        let mut replay = Replay::new(puzzle, walk.into());
        replay.reduce(ReplayAction::Choose(3));
        assert_eq!(replay.move_to_animate(), Some(Move::Empty(0)));
        assert_eq!(*replay.position(), [0, 2]);
        assert_eq!(*replay.landed(), [3, 2]);
        replay.reduce(ReplayAction::Landed);
        assert_eq!(*replay.landed(), [0, 2]);
    }

    #[test]
    fn a_replay_starts_afresh_for_another_route_even_one_with_the_same_figures() {
        let puzzle = puzzle("jugs=3,5&goal=total&target=8");
        let walk = |moves: [Move; 2]| Rc::new(Walk::new(&puzzle, moves.into_iter().collect()));
        let show = |moves| ReplayAction::Show(puzzle.clone(), walk(moves));
        let draft = [Move::Fill(0), Move::Fill(1)];
        let mut tab = Tab::new(Replay::new(puzzle.clone(), walk(draft)), &Rc::default());
        tab.dispatch(Cue::Go(1).into());
        tab.dispatch(show(draft));
        assert_eq!(*tab.page.position(), [3, 0]);
        tab.dispatch(show([Move::Fill(1), Move::Fill(0)]));
        assert_eq!(*tab.page.position(), [0, 0]);
        tab.dispatch(Cue::Go(1).into());
        assert_eq!(*tab.page.position(), [0, 5]);
    }
}
