use super::Session;

/// What a first-time player needs to be told next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching {
    Fill,
    PickUp,
    Pour,
    Counter,
}

impl Coaching {
    /// `None` from the move after the first pour: by then the player has shown that they can play.
    pub fn of(session: &Session) -> Option<Self> {
        let round = &session.round;
        let rules = round.rules();
        let is_first_level = rules.level.is_some_and(|level| level.index == 0);
        if round.is_over() || !(rules.is_counted || is_first_level) {
            return None;
        }
        match round.find_first_pour() {
            Some(before) if rules.is_counted && before + 1 == round.steps().len() => {
                session.shows_shortest().then_some(Self::Counter)
            }
            Some(_) => None,
            None if session.held.is_some() => Some(Self::Pour),
            None if round.position().total() > 0 => Some(Self::PickUp),
            // A level opens with its own line.
            None if is_first_level => None,
            None => Some(Self::Fill),
        }
    }
}
