use super::{Jug, Litres, Position, position::total};

/// What the jugs must hold. A target may be larger than any jug: that is impossible, not invalid.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    /// In any one jug: the game's goal.
    Any(u64),
    /// In all the jugs together.
    Total(u64),
    /// In one jug or in all together: the interview's goal.
    AnyOrTotal(u64),
    /// In the jug named.
    Jug(Jug, u64),
    /// An amount for each jug; `None` accepts anything.
    Exact(Vec<Option<u64>>),
}

impl Goal {
    pub fn kind(&self) -> GoalKind {
        match self {
            Self::Any(_) => GoalKind::Any,
            Self::Total(_) => GoalKind::Total,
            Self::AnyOrTotal(_) => GoalKind::AnyOrTotal,
            Self::Jug(..) => GoalKind::Jug,
            Self::Exact(_) => GoalKind::Exact,
        }
    }

    pub fn is_met(&self, amounts: &[Litres]) -> bool {
        let holds = |jug, litres| self.get_required_amount(jug) == Some(u64::from(litres));
        let mut jugs = (0..).zip(amounts);
        if let Self::Exact(_) = self {
            return jugs.all(|(jug, &litres)| {
                self.get_required_amount(jug).is_none() || holds(jug, litres)
            });
        }
        jugs.any(|(jug, &litres)| holds(jug, litres)) || self.total() == Some(total(amounts))
    }

    /// The amount that the goal looks for in this jug.
    pub fn get_required_amount(&self, jug: Jug) -> Option<u64> {
        match *self {
            Self::Any(litres) | Self::AnyOrTotal(litres) => Some(litres),
            Self::Jug(named, litres) => (named == jug).then_some(litres),
            Self::Total(_) => None,
            Self::Exact(ref amounts) => *amounts.get(usize::from(jug))?,
        }
    }

    /// The amounts in a position that a goal of this kind would count: in its jugs, and in total.
    pub(crate) fn list_measured_amounts<'a>(
        &'a self,
        amounts: &'a [Litres],
    ) -> impl Iterator<Item = u64> + 'a {
        let counts = |&(jug, _): &(Jug, &Litres)| {
            self.target().is_none() || self.get_required_amount(jug).is_some()
        };
        (0..)
            .zip(amounts)
            .filter(counts)
            .map(|(_, &litres)| litres.into())
            .chain(self.total().map(|_| total(amounts)))
    }

    /// The same kind of goal for another amount. An exact goal stays as it is.
    pub fn with_target(&self, target: u64) -> Self {
        let mut goal = self.clone();
        if let Self::Any(litres)
        | Self::Total(litres)
        | Self::AnyOrTotal(litres)
        | Self::Jug(_, litres) = &mut goal
        {
            *litres = target;
        }
        goal
    }

    /// The amount that the goal asks of this jug in particular.
    pub fn get_marked_amount(&self, jug: Jug) -> Option<u64> {
        match self {
            Self::Jug(..) | Self::Exact(_) => self.get_required_amount(jug),
            Self::Any(_) | Self::Total(_) | Self::AnyOrTotal(_) => None,
        }
    }

    /// The amount that the goal looks for in all the jugs together.
    pub fn total(&self) -> Option<u64> {
        match *self {
            Self::Total(litres) | Self::AnyOrTotal(litres) => Some(litres),
            _ => None,
        }
    }

    /// The one amount asked for, unless the goal gives one for each jug.
    pub fn target(&self) -> Option<u64> {
        match *self {
            Self::Any(litres) | Self::Jug(_, litres) => Some(litres),
            _ => self.total(),
        }
    }

    pub(super) fn divided(&self, by: u64) -> Self {
        match self {
            Self::Exact(amounts) => Self::Exact(
                amounts
                    .iter()
                    .map(|wanted| wanted.map(|litres| litres / by))
                    .collect(),
            ),
            _ => self.with_target(self.target().unwrap_or(0) / by),
        }
    }
}

/// A goal without its amounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    Any,
    Total,
    AnyOrTotal,
    Jug,
    Exact,
}

impl GoalKind {
    pub const ALL: [Self; 5] = [
        Self::Any,
        Self::Total,
        Self::AnyOrTotal,
        Self::Jug,
        Self::Exact,
    ];

    /// Its name in an address.
    pub fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Total => "total",
            Self::AnyOrTotal => "any-or-total",
            Self::Jug => "jug",
            Self::Exact => "exact",
        }
    }
}

impl From<Position> for Goal {
    fn from(position: Position) -> Self {
        Self::Exact(position.iter().map(|&litres| Some(litres.into())).collect())
    }
}
