//! Drives Play as a player does.

use super::{Memory, Tab, gestures, parse_route};
use crate::features::play::{Action, Play};
use crate::game::Round;
use crate::puzzle::Move;
use crate::router::{Arrival, Route};
use std::rc::Rc;

impl Tab<Play> {
    pub fn play(store: &Rc<Memory>) -> Self {
        Self::new(Play::new(Arrival::Launch), store)
    }

    pub fn launch(&mut self, address: &str) -> &mut Self {
        self.page = Play::new(Arrival::Launch);
        self.is_worker_started = false;
        self.arrive(address, Arrival::Launch)
    }

    pub fn go(&mut self, address: &str) -> &mut Self {
        self.is_worker_started = true;
        self.arrive(address, Arrival::Navigation(1))
    }

    pub fn arrive(&mut self, address: &str, arrival: Arrival) -> &mut Self {
        let Route::Play(params) = parse_route(address) else {
            panic!("{address} is not Play's")
        };
        self.address = address.into();
        self.press(Action::Arrive(params, arrival))
    }

    /// Sends an action, and follows wherever it leads.
    pub fn press(&mut self, action: Action) -> &mut Self {
        self.dispatch(action);
        self.finish_request();
        if std::mem::take(&mut self.is_navigation_pending) {
            self.go(&self.address.clone())
        } else {
            self
        }
    }

    pub fn make(&mut self, step: Move) {
        gestures(step)
            .into_iter()
            .for_each(|gesture| self.dispatch(Action::Gesture(gesture)));
    }

    /// Makes moves such as `f1 p12`.
    pub fn moves(&mut self, moves: &str) -> &mut Self {
        moves
            .split_whitespace()
            .for_each(|text| self.make(text.parse::<Move>().unwrap()));
        self
    }

    pub fn win(&mut self) -> &mut Self {
        let route = self
            .round()
            .get_shortest_path_after(self.round().steps().len(), usize::MAX);
        route.into_iter().for_each(|step| self.make(step.mv));
        self
    }

    pub fn round(&self) -> &Round {
        self.page.game().expect("a board").round()
    }

    pub fn made(&self) -> usize {
        self.round().steps().len()
    }
}
