//! A puzzle as text, a field for each of its parts.

use super::input::{find_unit, split_location};
use super::{Goal, GoalKind, Jug, Puzzle, Query, Source, Unit};
use std::fmt::Display;
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Jugs,
    Start,
    Tap,
    Drain,
    Goal,
    Jug,
    Target,
    Unit,
    /// Prose from which the user is choosing the other fields. It is not part of the puzzle.
    Riddle,
}

impl Field {
    pub const ALL: [Self; 9] = [
        Self::Jugs,
        Self::Start,
        Self::Tap,
        Self::Drain,
        Self::Goal,
        Self::Jug,
        Self::Target,
        Self::Unit,
        Self::Riddle,
    ];

    pub(super) const AMOUNTS: [Self; 3] = [Self::Jugs, Self::Start, Self::Target];

    /// Its name in an address.
    pub fn name(self) -> &'static str {
        match self {
            Self::Jugs => "jugs",
            Self::Start => "start",
            Self::Tap => "tap",
            Self::Drain => "drain",
            Self::Goal => "goal",
            Self::Jug => "jug",
            Self::Target => "target",
            Self::Unit => "unit",
            Self::Riddle => "riddle",
        }
    }
}

/// A puzzle as unchecked text. An empty field takes its default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields([String; Field::ALL.len()]);

impl Fields {
    pub fn from_query(query: &Query) -> Self {
        let mut fields = Self(Field::ALL.map(|field| query.get(field.name()).into()));
        if fields[Field::Goal].is_empty() && !fields[Field::Jug].is_empty() {
            fields[Field::Goal] = GoalKind::Jug.name().into();
        }
        fields
    }

    /// A puzzle as its address has it.
    pub fn from_puzzle(puzzle: &Puzzle) -> Self {
        Self::written(puzzle, ",")
    }

    /// A puzzle as a person would type it. Spaced out, `3, 500` cannot be taken for one number; and
    /// the unit follows the jugs, where it can be seen and changed.
    pub fn format_for_form(puzzle: &Puzzle) -> Self {
        let mut fields = Self::written(puzzle, ", ");
        let unit = std::mem::take(&mut fields[Field::Unit]);
        if !unit.is_empty() {
            fields[Field::Jugs] += &format!(" {unit}");
        }
        // A goal that the target implies is left to it, so that the next target can be any.
        let mut implied = fields.clone();
        implied[Field::Goal].clear();
        if implied.parse(Source::Typed).as_ref() == Ok(puzzle) {
            implied
        } else {
            fields
        }
    }

    fn written(puzzle: &Puzzle, comma: &str) -> Self {
        let goal = puzzle.goal();
        let measure = puzzle.measure();
        let list = |amount: &dyn Fn(Jug) -> Option<u64>| {
            let write = |jug| amount(jug).map_or("*".into(), |amount| measure.write(amount));
            puzzle.jugs().map(write).collect::<Vec<_>>().join(comma)
        };

        let mut fields = Self::default();
        fields[Field::Jugs] = list(&|jug| Some(puzzle.full().of(jug).into()));
        if puzzle.start().total() > 0 {
            fields[Field::Start] = list(&|jug| Some(puzzle.start().of(jug).into()));
        }
        if !puzzle.has_tap() {
            fields[Field::Tap] = Self::yes_or_no(false);
        }
        if puzzle.has_drain() != puzzle.has_tap() {
            fields[Field::Drain] = Self::yes_or_no(puzzle.has_drain());
        }
        if goal.kind() != GoalKind::Any {
            fields[Field::Goal] = goal.kind().name().into();
        }
        if let Goal::Jug(jug, _) = goal {
            fields[Field::Jug] = (jug + 1).to_string();
        }
        fields[Field::Target] = match goal.target() {
            Some(target) => measure.write(target),
            None => list(&|jug| goal.get_required_amount(jug)),
        };
        if measure.unit != Unit::Litres {
            fields[Field::Unit] = measure.unit.name().into();
        }
        fields
    }

    /// Changes a field, and gives a goal that needs a jug its first.
    pub fn edit(&mut self, field: Field, text: String) {
        self[field] = text;
        if field == Field::Goal && self.goal() == Some(GoalKind::Jug) && self[Field::Jug].is_empty()
        {
            self[Field::Jug] = "1".into();
        }
        // The unit of an address that was refused has no box. It stands until one is typed.
        let is_unit_typed = Field::AMOUNTS
            .into_iter()
            .any(|field| find_unit(&self[field]).is_some());
        if is_unit_typed || Unit::from_word(&self[Field::Unit]).is_none() {
            self[Field::Unit].clear();
        }
    }

    /// Replaces the amounts in `field`, and keeps the unit and the location that it names.
    pub fn set_amounts(&mut self, field: Field, amounts: &[impl Display]) {
        let mut text = Vec::from_iter(amounts.iter().map(ToString::to_string)).join(", ");
        if let Some(unit) = self.find_unit_in(field).filter(|_| !amounts.is_empty()) {
            text = unit.append_to(&text);
        }
        if let (_, Some(location)) = self.split_field(field) {
            text += &format!(" in {location}");
        }
        self[field] = text;
    }

    /// Returns the first unit that any field names, even if the puzzle is invalid.
    pub fn get_unit(&self) -> Unit {
        let mut fields = Field::AMOUNTS.into_iter().chain([Field::Unit]);
        fields
            .find_map(|field| find_unit(&self[field]))
            .unwrap_or_default()
    }

    pub(super) fn find_unit_in(&self, field: Field) -> Option<Unit> {
        find_unit(&self.split_field(field).0)
    }

    /// Returns the amounts in `field`, and the location that follows them in a target.
    pub fn split_field(&self, field: Field) -> (String, Option<String>) {
        match field {
            Field::Target => split_location(&self[field]),
            _ => (self[field].clone(), None),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.0.iter().all(String::is_empty)
    }

    /// Whether there is a tap, or a drain; `None` if its field says neither yes nor no.
    pub fn has(&self, fitting: Field) -> Option<bool> {
        match self[fitting].to_ascii_lowercase().as_str() {
            "" if fitting == Field::Drain => self.has(Field::Tap),
            "" | "yes" | "true" | "1" => Some(true),
            "no" | "false" | "0" => Some(false),
            _ => None,
        }
    }

    /// What the tap's or the drain's field says if there is one, or is not.
    pub fn yes_or_no(has: bool) -> String {
        String::from(if has { "yes" } else { "no" })
    }

    /// `None` if the goal field names no kind of goal.
    pub fn goal(&self) -> Option<GoalKind> {
        let name = &self[Field::Goal];
        GoalKind::ALL
            .into_iter()
            .find(|kind| name.is_empty() || kind.name().eq_ignore_ascii_case(name))
    }
}

impl Index<Field> for Fields {
    type Output = String;

    fn index(&self, field: Field) -> &String {
        &self.0[field as usize]
    }
}

impl IndexMut<Field> for Fields {
    fn index_mut(&mut self, field: Field) -> &mut String {
        &mut self.0[field as usize]
    }
}
