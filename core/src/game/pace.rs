use crate::puzzle::Move;

/// How a move is played out, for the eye and the ear alike, in milliseconds from its start. The
/// move itself counts at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveTiming {
    pub flow_starts: u32,
    pub flow_stops: u32,
    /// When every jug is at rest again.
    pub ends: u32,
}

impl MoveTiming {
    /// How long water takes to fall. Every other time is a multiple of it, so that a few evenly
    /// spaced keyframes meet them all.
    pub const FALL: u32 = 80;

    pub const FILLING: Self = Self {
        flow_starts: 0,
        flow_stops: 400,
        ends: 560,
    };

    pub const TIPPING: Self = Self {
        flow_starts: 240,
        flow_stops: 640,
        ends: 880,
    };

    pub fn for_move(mv: Move) -> Self {
        match mv {
            Move::Fill(_) => Self::FILLING,
            Move::Empty(_) | Move::Pour(..) => Self::TIPPING,
        }
    }

    /// How many times water could fall while it lasts.
    pub fn beats(self) -> u8 {
        (self.ends / Self::FALL) as u8
    }

    /// When the last of the water has fallen.
    pub const fn lands(self) -> u32 {
        self.flow_stops + Self::FALL
    }
}
