//! Turns a sum of whole jugs into moves.

use super::equation::{Equation, Plan};
use crate::puzzle::{Jug, MAX_JUGS, Move, Position, Puzzle};
use crate::search::MoveList;
use std::cmp::Reverse;
use std::collections::VecDeque;
use std::task::Poll;

/// A route being written out. For a jug it is as short as the plan says. For a total it may be
/// longer, or miss the goal.
pub struct Pouring {
    pub plan: Plan,
    full: Position,
    amounts: Position,
    chores: VecDeque<Chore>,
    codes: Vec<u8>,
    /// How often each jug is still to be taken away.
    to_take_away: [i64; MAX_JUGS],
    /// No jug before this one is still to be taken away.
    sink: usize,
}

#[derive(Clone, Copy)]
enum Chore {
    /// It is left out if it would move no water.
    Play(Move),
    /// Pours a jug into those still to be taken away, then any rest into `keeper`. It is then
    /// filled and spent so many times more.
    Spend {
        source: Jug,
        keeper: Option<Jug>,
        refills: i64,
    },
    /// Pours a jug only into those that will leave some of its water behind.
    Skim(Jug),
}

impl Pouring {
    /// How many pours a slice makes.
    const SLICE: usize = 65_536;

    /// The ways to pour a plan out. The last of them always meets the goal.
    pub fn all(puzzle: &Puzzle, plan: Plan) -> Vec<Self> {
        let mut pourings = vec![Self::new(puzzle, plan, false)];
        if let (None, Some(total)) = (plan.holder, puzzle.goal().total()) {
            pourings.push(Self::new(puzzle, plan, true));
            pourings.push(Self::gathering(puzzle, plan, total));
        }
        pourings
    }

    fn new(puzzle: &Puzzle, plan: Plan, is_thrifty: bool) -> Self {
        Self {
            plan,
            full: puzzle.full(),
            amounts: puzzle.start(),
            chores: chores(puzzle, &plan, is_thrifty).into(),
            codes: Vec::new(),
            to_take_away: plan.terms.map(|term| -term.times),
            sink: 0,
        }
    }

    /// Makes a total from some jugs filled at the end, and the rest of it measured in the largest.
    fn gathering(puzzle: &Puzzle, plan: Plan, total: u64) -> Self {
        let mut others = largest_first(puzzle);
        let holder = others.remove(0);
        let mut terms = plan.terms;
        let mut rest = total;
        let mut ending = Vec::new();
        for jug in others {
            if rest > puzzle.get_largest_capacity().into() {
                rest -= u64::from(puzzle.full().of(jug));
                terms[usize::from(jug)].times -= 1;
                ending.push(Chore::Play(Move::Fill(jug)));
            } else {
                ending.push(Chore::Play(Move::Empty(jug)));
            }
        }
        let plan = Equation::new(puzzle, rest, vec![holder]).plan(terms);
        let mut pouring = Self::new(puzzle, plan, false);
        pouring.chores.extend(ending);
        pouring
    }

    /// Runs one slice. The last gives the route, if it meets the goal.
    pub fn advance(&mut self, puzzle: &Puzzle) -> Poll<Option<MoveList>> {
        if self.codes.is_empty() {
            self.codes.reserve(self.plan.moves as usize);
        }
        let Some(mut chore) = self.chores.pop_front() else {
            let route = MoveList::from_codes(std::mem::take(&mut self.codes));
            return Poll::Ready(puzzle.goal().is_met(&self.amounts).then_some(route));
        };
        for _ in 0..Self::SLICE {
            if !self.carry_on(&mut chore) {
                return Poll::Pending;
            }
        }
        self.chores.push_front(chore);
        Poll::Pending
    }

    /// Does a little of a chore, and gives whether any is left.
    #[inline(always)]
    fn carry_on(&mut self, chore: &mut Chore) -> bool {
        match *chore {
            Chore::Play(mv) => {
                self.play(mv);
                false
            }
            Chore::Spend {
                source,
                keeper,
                ref mut refills,
            } => {
                if self.amounts.of(source) > 0 {
                    return self.spend(source, keeper);
                }
                if *refills == 0 {
                    return false;
                }
                *refills -= 1;
                self.play(Move::Fill(source));
                true
            }
            Chore::Skim(source) => self.skim(source),
        }
    }

    /// Gives `false` if the water has nowhere to go.
    #[inline(always)]
    fn spend(&mut self, source: Jug, keeper: Option<Jug>) -> bool {
        match self.to_take_away.get(self.sink) {
            Some(1..) => self.take_away(source, self.sink as Jug),
            Some(_) => self.sink += 1,
            None => {
                if let Some(keeper) = keeper {
                    self.play(Move::Pour(source, keeper));
                }
                return self.amounts.of(source) == 0;
            }
        }
        true
    }

    fn skim(&mut self, source: Jug) -> bool {
        let sink = (0..self.full.len()).find(|&sink| {
            let room = self.full[sink] - self.amounts[sink];
            self.to_take_away[sink] > 0 && self.amounts.of(source) > room
        });
        if let Some(sink) = sink {
            self.take_away(source, sink as Jug);
        }
        sink.is_some()
    }

    #[inline(always)]
    fn take_away(&mut self, source: Jug, sink: Jug) {
        self.play(Move::Pour(source, sink));
        if self.amounts.of(sink) == self.full.of(sink) {
            let left = &mut self.to_take_away[usize::from(sink)];
            *left -= 1;
            if *left > 0 || self.plan.holder.is_none_or(|holder| holder == sink) {
                self.play(Move::Empty(sink));
            }
        }
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) {
        if mv.apply(&self.full, &mut self.amounts).is_ok() {
            self.codes.push(mv.code());
        }
    }
}

fn largest_first(puzzle: &Puzzle) -> Vec<Jug> {
    let mut jugs: Vec<Jug> = puzzle.jugs().collect();
    jugs.sort_by_key(|&jug| Reverse(puzzle.full().of(jug)));
    jugs
}

/// If `is_thrifty`, a jug's last water is first poured only where some of it will stay behind.
fn chores(puzzle: &Puzzle, plan: &Plan, is_thrifty: bool) -> Vec<Chore> {
    let holder = plan.holder;
    let times = |jug: Jug| plan.terms[usize::from(jug)].times;
    let uses_start = |jug: Jug| plan.terms[usize::from(jug)].uses_start;
    // Large jugs go before small ones, so that as many as can be are left as they are. The holder's
    // last water comes last of all, so that it can stay there.
    let mut jugs = largest_first(puzzle);
    jugs.retain(|&jug| Some(jug) != holder);
    jugs.extend(holder);
    let keeper = holder.or_else(|| jugs.iter().copied().find(|&jug| times(jug) <= 0));

    let mut chores = Vec::new();
    for &jug in &jugs {
        let is_in_the_way =
            times(jug) < 0 || times(jug) == 0 && holder.is_none_or(|holder| holder == jug);
        if !uses_start(jug) && is_in_the_way {
            chores.push(Chore::Play(Move::Empty(jug)));
        }
    }
    jugs.retain(|&jug| times(jug) > 0 || times(jug) == 0 && uses_start(jug));
    let added = || jugs.iter().copied().filter(|&jug| times(jug) > 0);
    for source in added() {
        let mut refills = times(source) - 1;
        if !uses_start(source) {
            if refills == 0 {
                continue;
            }
            chores.push(Chore::Play(Move::Fill(source)));
            refills -= 1;
        }
        chores.push(Chore::Spend {
            source,
            keeper,
            refills,
        });
    }
    chores.extend(added().map(|jug| Chore::Play(Move::Fill(jug))));
    if is_thrifty {
        chores.extend(jugs.iter().map(|&jug| Chore::Skim(jug)));
    }
    chores.extend(jugs.iter().map(|&source| Chore::Spend {
        source,
        keeper: holder.filter(|&holder| holder != source),
        refills: 0,
    }));
    chores
}
