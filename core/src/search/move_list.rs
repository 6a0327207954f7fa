use crate::puzzle::{Jug, Move, Step};
use serde::{Deserialize, Serialize};

/// The moves of a route, a byte each: they may run to millions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveList(#[serde(with = "serde_bytes")] Vec<u8>);

impl MoveList {
    pub(super) fn from_codes(codes: Vec<u8>) -> Self {
        Self(codes)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The same route for jugs that stand in these places of a longer row.
    pub(super) fn among(mut self, places: &[Jug]) -> Self {
        if places.iter().copied().eq(0..places.len() as Jug) {
            return self;
        }
        let place = |jug: Jug| places[usize::from(jug)];
        for code in &mut self.0 {
            let mv = match Move::from_code(*code) {
                Move::Fill(jug) => Move::Fill(place(jug)),
                Move::Empty(jug) => Move::Empty(place(jug)),
                Move::Pour(from, to) => Move::Pour(place(from), place(to)),
            };
            *code = mv.code();
        }
        self
    }

    /// The moves after the first `skipped`.
    pub fn moves_from(&self, skipped: usize) -> impl Iterator<Item = Move> + '_ {
        self.0[skipped..].iter().map(|&code| Move::from_code(code))
    }
}

impl FromIterator<Move> for MoveList {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().map(Move::code).collect())
    }
}

impl From<&[Step]> for MoveList {
    fn from(steps: &[Step]) -> Self {
        steps.iter().map(|step| step.mv).collect()
    }
}
