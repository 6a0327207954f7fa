use super::unrolled::for_each_jug;
use crate::puzzle::{Litres, MAX_JUGS};

/// Stands for a face where there is no jug empty or full, which only a start can be on.
const INSIDE: usize = 2 * MAX_JUGS;

/// Numbers the positions with some jug empty or full: the only ones a move can lead to.
///
/// They lie on the faces of the box of all positions. A position belongs to the last face it
/// touches, and is numbered within that face by its other jugs.
pub(super) struct Rim<const N: usize> {
    /// What each jug holds on its two faces. No amount matches for a jug of 0 litres.
    ends: [[Litres; 2]; N],
    faces: [Face<N>; INSIDE + 1],
    size: u64,
}

#[derive(Clone, Copy)]
struct Face<const N: usize> {
    /// Where its numbers begin.
    first: u64,
    /// What a litre of each jug adds.
    strides: [u64; N],
}

impl<const N: usize> Rim<N> {
    /// `None` if the numbers would not fit in a `u64`.
    pub fn new(capacities: &[Litres; N], total_varies: bool) -> Option<Self> {
        let inside = Face {
            first: 0,
            strides: [0; N],
        };
        let mut rim = Self {
            ends: [[Litres::MAX; 2]; N],
            faces: [inside; _],
            size: 1,
        };
        for jug in (0..N).filter(|&jug| capacities[jug] > 0) {
            let others = (0..N).filter(|&other| other != jug);
            // Where the total is fixed, one jug's amount follows from the rest.
            let implied = if total_varies {
                None
            } else {
                others.clone().max_by_key(|&other| capacities[other])
            };
            let mut strides = [0; N];
            let mut area = 1_u64;
            for other in others.filter(|&other| Some(other) != implied) {
                strides[other] = area;
                area = area.checked_mul(u64::from(capacities[other]) + 1)?;
            }
            rim.ends[jug] = [0, capacities[jug]];
            for face in [2 * jug, 2 * jug + 1] {
                let first = rim.size;
                rim.faces[face] = Face { first, strides };
                rim.size = first.checked_add(area)?;
            }
        }
        Some(rim)
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    #[inline(always)]
    pub fn number(&self, amounts: &[Litres; N]) -> u64 {
        let mut face = INSIDE;
        for_each_jug!(jug < N, {
            if amounts[jug] == self.ends[jug][0] {
                face = 2 * jug;
            }
            if amounts[jug] == self.ends[jug][1] {
                face = 2 * jug + 1;
            }
        });
        let face = &self.faces[face];
        let mut number = face.first;
        for_each_jug!(jug < N, {
            number += u64::from(amounts[jug]) * face.strides[jug];
        });
        number
    }
}
