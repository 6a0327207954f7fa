//! What the player has chosen, kept beside the rounds.

use super::RoundRepository;
use crate::game::Difficulty;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub difficulty: Difficulty,
    pub theme: Theme,
    /// Whether single letters are shortcuts.
    pub shortcuts: bool,
    pub coach: bool,
    pub sound: bool,
    /// Whether the distance to the goal is shown during a round.
    pub counter: bool,
    /// Whether anything moves, if the system allows it too.
    pub motion: bool,
    /// Whether the key table opens when the board receives keyboard focus.
    pub legend: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self::from_lookup(|_| None)
    }
}

impl Preferences {
    /// Whatever is missing or damaged takes its default.
    fn from_lookup(get: impl Fn(&str) -> Option<String>) -> Self {
        let is = |key, value| get(key).as_deref() == Some(value);
        Self {
            difficulty: Difficulty::ALL
                .into_iter()
                .find(|difficulty| is("level", difficulty.name()))
                .unwrap_or_default(),
            theme: Theme::ALL
                .into_iter()
                .find(|theme| is("theme", theme.name()))
                .unwrap_or_default(),
            shortcuts: !is("shortcuts", "off"),
            coach: !is("coach", "off"),
            sound: is("sound", "on"),
            counter: !is("counter", "off"),
            motion: !is("motion", "off"),
            legend: !is("legend", "off"),
        }
    }
}

/// One choice. Each has its own key, so that two tabs cannot undo each other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    Difficulty(Difficulty),
    Theme(Theme),
    Shortcuts(bool),
    Coach(bool),
    Sound(bool),
    Counter(bool),
    Motion(bool),
    Legend(bool),
}

impl RoundRepository<'_> {
    pub fn load_preferences(self) -> Preferences {
        Preferences::from_lookup(|key| self.storage.get(key))
    }

    /// Turns the coach off, unless the player has turned it on in Settings.
    pub(super) fn disable_coach_by_default(self) {
        if self.storage.get("coach").is_none() {
            self.save_preference(Preference::Coach(false));
        }
    }

    /// Returns whether the value was persisted.
    pub fn save_preference(self, preference: Preference) -> bool {
        let switch = |is_on| if is_on { "on" } else { "off" };
        let (key, value) = match preference {
            Preference::Difficulty(difficulty) => ("level", difficulty.name()),
            Preference::Theme(theme) => ("theme", theme.name()),
            Preference::Shortcuts(is_on) => ("shortcuts", switch(is_on)),
            Preference::Coach(is_on) => ("coach", switch(is_on)),
            Preference::Sound(is_on) => ("sound", switch(is_on)),
            Preference::Counter(is_on) => ("counter", switch(is_on)),
            Preference::Motion(is_on) => ("motion", switch(is_on)),
            Preference::Legend(is_on) => ("legend", switch(is_on)),
        };
        self.storage.set(key, value)
    }
}
