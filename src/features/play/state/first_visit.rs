//! The board of a first-ever visit. The build draws it, and the three that a fill leads to, so the
//! first move is made before the program arrives.

use super::action::Action;
use super::game::Game;
use super::page::{Phase, Play};
use super::task::PlayTask;
use crate::game::{Event, Gesture};
use crate::puzzle::{Jug, Move};
use crate::router::Arrival;
use crate::store::{Effect, Reducer, Task, TaskContext};
use std::rc::Rc;

impl Play {
    pub fn new(arrival: Arrival) -> Self {
        match arrival {
            Arrival::FirstEver(None) => Self::showing(Phase::Playing(Rc::new(Game::first()))),
            Arrival::FirstEver(Some(jug)) => FirstFill::of(jug).page,
            Arrival::Launch | Arrival::Navigation(_) => Self::showing(Phase::Waiting),
        }
    }
}

/// The first board after its first move, which from empty jugs can only be a fill.
pub struct FirstFill {
    page: Play,
    /// What a screen reader is told of the move.
    pub announcement: String,
}

impl FirstFill {
    pub fn of(jug: Jug) -> Self {
        let mut page = Play::new(Arrival::FirstEver(None));
        let mut announcement = String::new();
        for effect in page.reduce(Action::Gesture(Gesture::Make(Move::Fill(jug)))) {
            if let Effect::Announce(sentence) = effect {
                announcement = sentence;
            }
        }
        page.reduce(Action::Landed);
        // The player has seen the move, so it must not be acted out again.
        page.with_game(|game| {
            game.board.session.event = Event::Began;
            Vec::new()
        });
        Self { page, announcement }
    }

    /// For when the program starts, on whichever page the player has gone on to. A round that
    /// another tab has begun meanwhile is left as it is.
    pub fn save(&self, context: TaskContext) {
        let Some(round) = self.page.game().map(Game::round) else {
            return;
        };
        let opened = context.repository.open_round(round.to_restarted(), None);
        if opened.round.is_untouched() {
            PlayTask::Save(round.clone(), Box::new(opened.handle)).run(context);
        }
    }
}
