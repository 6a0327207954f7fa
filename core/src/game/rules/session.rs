//! A gesture becomes nothing, a change of selection, or a move.

use super::{Claim, Gesture, Hint, Round};
use crate::puzzle::{Jug, Move, MoveError};
use std::cmp::Ordering;

/// What the last gesture came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Began,
    PickedUp(Jug),
    PutBack(Jug),
    NothingHeld,
    Moved(Move),
    Still(MoveError),
    AlreadyOver,
    Read,
    GaveUp,
    NotAllowed,
    Undid(Move),
    NothingToUndo,
    NothingToRedo,
    Restarted,
    UndidRestart,
    /// Each hint in the same position gives more away.
    Hinted(Hint),
    /// A hint at a dead end, which costs nothing.
    ShowedWayBack,
    /// With whether the claim was true.
    Declared(Claim, bool),
}

/// A round, and the player's hands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub round: Round,
    pub selected: Jug,
    pub held: Option<Jug>,
    pub event: Event,
    /// How the move just made changed the distance to the goal. An undo, a restart or a refused move
    /// clears it, because it would seem to describe that gesture.
    pub trend: Option<Ordering>,
    /// Whether the player would rather not see the shortest route until the end.
    pub hides_shortest: bool,
    /// The last hint given in this position.
    hint: Option<Hint>,
    undone: Vec<Move>,
    /// The attempt that Restart put aside, which Undo brings back until the next move.
    before_restart: Option<Round>,
}

impl Session {
    pub fn new(round: Round) -> Self {
        Self {
            round,
            selected: 0,
            held: None,
            event: Event::Began,
            trend: None,
            hides_shortest: false,
            hint: None,
            undone: Vec::new(),
            before_restart: None,
        }
    }

    /// On a level or an extra, the first hint reveals the counter, regardless of the setting.
    pub fn shows_shortest(&self) -> bool {
        let round = &self.round;
        if round.is_over() {
            true
        } else if round.rules().has_par {
            round.was_helped() && !round.hides_answer()
        } else {
            !self.hides_shortest
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.round.steps().is_empty() || self.can_undo_restart()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn can_undo_restart(&self) -> bool {
        self.before_restart.is_some()
    }

    /// The move that the last gesture made, if it made one.
    pub fn move_just_made(&self) -> Option<Move> {
        match self.event {
            Event::Moved(mv) => Some(mv),
            _ => None,
        }
    }

    /// Gives what the gesture came to; `None` if it did no more than choose a jug.
    pub fn apply(&mut self, gesture: Gesture) -> Option<Event> {
        self.choose(gesture);
        self.event = self.respond(gesture)?;
        self.trend = match self.event {
            Event::Moved(_) => self.round.get_trend(),
            Event::Still(_) | Event::Undid(_) | Event::Restarted | Event::UndidRestart => None,
            _ => self.trend,
        };
        Some(self.event)
    }

    fn choose(&mut self, gesture: Gesture) {
        let wanted = match gesture {
            Gesture::Left => self.selected.saturating_sub(1),
            Gesture::Right => self.selected + 1,
            Gesture::Choose(jug) | Gesture::Touch(Some(jug)) => jug,
            Gesture::Make(Move::Fill(jug) | Move::Empty(jug) | Move::Pour(_, jug)) => jug,
            _ => self.selected,
        };
        let last = self.round.puzzle().jugs().end - 1;
        self.selected = wanted.min(last);
    }

    fn respond(&mut self, gesture: Gesture) -> Option<Event> {
        let rules = self.round.rules();
        let is_over = self.round.is_over();
        Some(match gesture {
            Gesture::Choose(_) | Gesture::Left | Gesture::Right => return None,
            Gesture::Read => Event::Read,
            _ if !gesture.is_allowed_by(rules) => Event::NotAllowed,
            _ if is_over && rules.is_ending_final => Event::AlreadyOver,
            Gesture::Undo => self.undo(),
            Gesture::Restart => self.restart(),
            _ if is_over => Event::AlreadyOver,
            Gesture::Redo => self.redo(),
            Gesture::Hint => self.take_hint(),
            Gesture::Declare(claim) if rules.hides_answer => {
                Event::Declared(claim, self.round.declare(claim))
            }
            Gesture::GiveUp if rules.is_counted => self.give_up(),
            Gesture::Declare(_) | Gesture::GiveUp => return None,
            Gesture::PutBack => self.held.take().map_or(Event::NothingHeld, Event::PutBack),
            Gesture::Make(mv) => self.play_anew(mv),
            Gesture::Fill => self.play_anew(Move::Fill(self.selected)),
            Gesture::Empty => self.play_anew(Move::Empty(self.selected)),
            Gesture::Touch(_) => self.touch(),
        })
    }

    fn touch(&mut self) -> Event {
        match self.held.take() {
            None => {
                self.held = Some(self.selected);
                Event::PickedUp(self.selected)
            }
            Some(held) if held == self.selected => Event::PutBack(held),
            Some(held) => self.play_anew(Move::Pour(held, self.selected)),
        }
    }

    fn play(&mut self, mv: Move) -> Event {
        self.held = None;
        match self.round.play(mv) {
            Err(why) => Event::Still(why),
            Ok(()) => {
                self.hint = None;
                // Undoing this attempt must stop at its start, and not run on into the last.
                self.before_restart = None;
                Event::Moved(mv)
            }
        }
    }

    /// Plays a move of the player's own, after which what was undone cannot be redone.
    fn play_anew(&mut self, mv: Move) -> Event {
        let event = self.play(mv);
        if event == Event::Moved(mv) {
            self.undone.clear();
        }
        event
    }

    fn undo(&mut self) -> Event {
        if let Some(mv) = self.take_back() {
            return Event::Undid(mv);
        }
        let Some(mut earlier) = self.before_restart.take() else {
            return Event::NothingToUndo;
        };
        // A hint taken since then tells as much about the earlier attempt.
        if self.round.was_helped() {
            earlier.mark_helped();
        }
        self.round = earlier;
        self.undone.clear();
        Event::UndidRestart
    }

    fn take_back(&mut self) -> Option<Move> {
        self.held = None;
        self.hint = None;
        let mv = self.round.undo()?;
        self.undone.push(mv);
        Some(mv)
    }

    fn redo(&mut self) -> Event {
        match self.undone.pop() {
            Some(mv) => self.play(mv),
            None => Event::NothingToRedo,
        }
    }

    /// On a level this is a new attempt, which owes nothing to a hint and cannot be redone into.
    fn restart(&mut self) -> Event {
        if !self.round.is_untouched() {
            self.before_restart = Some(self.round.clone());
        }
        while self.take_back().is_some() {}
        if self.round.rules().has_par {
            self.round = self.round.to_restarted();
            self.undone.clear();
        }
        Event::Restarted
    }

    fn take_hint(&mut self) -> Event {
        let round = &self.round;
        if round.is_stuck() {
            return Event::ShowedWayBack;
        }
        let is_goal_near = round.get_distance().is_some_and(|distance| distance <= 2);
        let hint = match self.hint.map_or(Hint::LastMove, Hint::next) {
            // The previous hint already described the only intermediate state.
            Hint::Aim if is_goal_near => Hint::Move,
            hint => hint,
        };
        self.hint = Some(hint);
        self.round.mark_helped();
        Event::Hinted(hint)
    }

    fn give_up(&mut self) -> Event {
        self.held = None;
        self.round.give_up();
        Event::GaveUp
    }
}
