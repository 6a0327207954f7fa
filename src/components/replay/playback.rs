//! Stepping and autoplay, for a route and for a search alike.

use crate::store::{Effect, Reducer};

/// A place in a sequence of steps, from 0 to `last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playback {
    pub at: usize,
    pub last: usize,
    pub is_playing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Go(usize),
    PlayOrPause,
    Tick,
}

impl Playback {
    pub fn new(last: usize) -> Self {
        Self {
            at: 0,
            last,
            is_playing: false,
        }
    }

    /// Autoplay goes on to `next`, or from the end back to the start. `false` for a tick that was
    /// already on its way when autoplay stopped.
    pub fn follow(&mut self, cue: Cue, next: usize) -> bool {
        match cue {
            Cue::Tick if !self.is_playing => return false,
            Cue::Go(at) => self.stop_at(at),
            Cue::PlayOrPause if self.is_playing => self.stop_at(self.at),
            Cue::PlayOrPause if self.at == self.last => self.play_from(0),
            Cue::PlayOrPause | Cue::Tick => self.play_from(next),
        }
        true
    }

    pub fn stop_at(&mut self, at: usize) {
        self.at = at.min(self.last);
        self.is_playing = false;
    }

    fn play_from(&mut self, at: usize) {
        self.at = at.min(self.last);
        self.is_playing = self.at < self.last;
    }

    /// Autoplay is silent until it stops: speech could not keep up, and would queue.
    pub fn tick_or_announce<R: Reducer>(
        &self,
        pace: u32,
        sentence: impl FnOnce() -> String,
    ) -> Effect<R>
    where
        R::Action: From<Cue>,
    {
        if self.is_playing {
            Effect::Schedule(pace, Cue::Tick.into())
        } else {
            Effect::Announce(sentence())
        }
    }
}
