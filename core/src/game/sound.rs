use super::Session;
use crate::puzzle::{Jug, Move};

/// What a move sounds like, as it takes a jug from one fullness to another: 0 is empty, and 1 full.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Tap {
        from: f32,
        to: f32,
    },
    /// With the fullness of the jug that is poured into.
    Pour {
        from: f32,
        to: f32,
    },
    Drain,
    Win,
}

impl Sound {
    /// The sounds of the last gesture.
    pub fn from_session(session: &Session) -> Vec<Self> {
        let Some(mv) = session.move_just_made() else {
            return Vec::new();
        };
        let round = &session.round;
        let capacity = |jug: Jug| round.puzzle().full().of(jug) as f32;
        let before = |jug: Jug| round.get_previous_position().of(jug) as f32 / capacity(jug);
        let after = |jug: Jug| round.position().of(jug) as f32 / capacity(jug);
        let water = match mv {
            Move::Fill(jug) => Self::Tap {
                from: before(jug),
                to: after(jug),
            },
            Move::Pour(_, jug) => Self::Pour {
                from: before(jug),
                to: after(jug),
            },
            Move::Empty(_) => Self::Drain,
        };
        if round.is_won() {
            vec![water, Self::Win]
        } else {
            vec![water]
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::testing::{BOARD, played};

    #[test]
    fn a_pour_sounds_of_the_jug_that_it_fills() {
        assert_eq!(
            Sound::from_session(&played(BOARD, Mode::Standard, "f1 p12")),
            [Sound::Pour { from: 0.0, to: 0.4 }]
        );
        assert_eq!(
            Sound::from_session(&played(BOARD, Mode::Standard, "f1 p12 f1 p12")),
            [Sound::Pour { from: 0.4, to: 0.8 }, Sound::Win]
        );
    }
}
