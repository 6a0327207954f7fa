//! Finds the interpretations of a refused field.

use super::ambiguity::find_readings;
use super::decimal::Decimal;
use super::interpretation::{to_numbers, to_quantities};
use super::list::Reading;
use super::mention::Destination;
use super::riddle::{HALVING_WORDS, RiddleAmounts, SPLITTING_WORDS};
use super::split::{fill_largest_jugs, split_water};
use super::token::contains_word;
use super::{InputError, Interpretation, ParseError, Source};
use crate::puzzle::{Field, Fields, MAX_JUGS};

impl Fields {
    /// The likely meanings of the text that caused `error`, most likely first.
    pub fn find_interpretations(&self, error: &InputError, source: Source) -> Vec<Interpretation> {
        let field = error.field;
        let jugs = self.parse_amounts(Field::Jugs, source, None).ok();
        let jugs = jugs.filter(|jugs| field != Field::Jugs && !jugs.quantities.is_empty());
        let mut interpretations = match (field, &error.cause) {
            (_, ParseError::MixedUnits(..)) => Vec::new(),
            (Field::Jugs | Field::Target | Field::Start, _) => {
                let context = self.get_context(field, jugs.as_ref());
                let (_, mut readings) = find_readings(&self[field], Source::Typed, context);
                readings.retain(|reading| reading.units.windows(2).all(|pair| pair[0] == pair[1]));
                let interpret = |reading| Interpretation::from_reading(field, reading);
                readings.into_iter().map(interpret).collect()
            }
            _ => Vec::new(),
        };
        if interpretations.is_empty() && error.may_be_prose() {
            interpretations = self.interpret_prose(field, jugs.as_ref());
        }
        interpretations.retain(|interpretation| self.is_fixed_by(interpretation, field));
        interpretations
    }

    /// Whether `interpretation` replaces `field`, and none of its replacements is refused.
    fn is_fixed_by(&self, interpretation: &Interpretation, field: Field) -> bool {
        let edits = interpretation.to_edits();
        let is_edited = |field| edits.iter().any(|&(edited, _)| edited == field);
        let mut fields = self.clone();
        if interpretation.is_whole_puzzle() {
            fields = Self::default();
        }
        for (edited, text) in &edits {
            fields.edit(*edited, text.clone());
        }
        let error = fields.parse(Source::Typed).err();
        is_edited(field) && !error.is_some_and(|error| is_edited(error.field))
    }

    /// `form_jugs` is the reading of the jugs field, unless that is `field`.
    fn interpret_prose(&self, field: Field, form_jugs: Option<&Reading>) -> Vec<Interpretation> {
        let text = &self[field];
        let mut splits = Vec::new();
        let mut others = Vec::new();
        for riddle in RiddleAmounts::extract(text, field) {
            let form_jugs = form_jugs.filter(|_| riddle.jugs.is_empty());
            let sizes = form_jugs.map_or(riddle.jugs.clone(), |jugs| to_numbers(&jugs.quantities));
            let base = Interpretation {
                jugs: to_quantities(&riddle.jugs),
                target: to_quantities(&riddle.target),
                unit: riddle.unit,
                ..Interpretation::default()
            };
            // A split divides the form's starting water, or else the contents of the largest jug.
            let mut split_base = base.clone();
            let mut water = self.parse_starting_amounts(form_jugs);
            if water.iter().all(|&amount| amount == Decimal::default()) {
                water = fill_largest_jugs(&sizes, 1, find_largest(&sizes));
                split_base = base.with_start(&water);
            }
            for share_count in 2..=self.find_max_share_count(field, &riddle, sizes.len()) {
                if let Some(target) = split_water(&water, &sizes, share_count)
                    && riddle.target.iter().all(|amount| target.contains(amount))
                {
                    let target = to_quantities(&target);
                    splits.push(Interpretation {
                        target,
                        ..split_base.clone()
                    });
                }
            }
            others.extend(interpret_literally(&riddle, text, &sizes, base));
        }
        if splits.is_empty() { others } else { splits }
    }

    fn parse_starting_amounts(&self, jugs: Option<&Reading>) -> Vec<Decimal> {
        match self.parse_amounts(Field::Start, Source::Typed, jugs) {
            Ok(start) if jugs.is_some() => to_numbers(&start.quantities),
            _ => Vec::new(),
        }
    }

    /// The most shares that `field` or the target may ask for; 0 if neither mentions a split.
    fn find_max_share_count(
        &self,
        field: Field,
        riddle: &RiddleAmounts,
        jug_count: usize,
    ) -> usize {
        let has_word = |words| {
            contains_word(&self[field], words) || contains_word(&self[Field::Target], words)
        };
        if has_word(SPLITTING_WORDS) {
            jug_count.saturating_sub(1).clamp(2, MAX_JUGS)
        } else if has_word(HALVING_WORDS) || !riddle.target.is_empty() && has_word("each") {
            2
        } else {
            0
        }
    }
}

/// `base` with each goal and start that `text` may mean. There are none if `text` has a condition
/// that its amounts do not settle.
fn interpret_literally(
    riddle: &RiddleAmounts,
    text: &str,
    sizes: &[Decimal],
    base: Interpretation,
) -> Vec<Interpretation> {
    let largest = find_largest(sizes);
    // With two jugs, "full" only describes a move: a puzzle with no tap needs a third.
    let starts_full = sizes.len() > 2 && contains_word(text, "full filled");
    // A starting amount would be mistaken for a third jug.
    let has_other_start = riddle.has_starting_amount && sizes.len() > 2
        || riddle.full_sizes.iter().any(|&size| size != largest);
    let has_several_targets = riddle.destination == Destination::SeveralJugs
        || sizes.len() > 2 && !riddle.target.is_empty() && contains_word(text, "each");
    if has_other_start || has_several_targets {
        return Vec::new();
    }

    let mut interpretations = list_goals(riddle, text, sizes, base);
    if starts_full {
        let largest_count = sizes.iter().filter(|&&size| size == largest).count();
        let start = fill_largest_jugs(sizes, largest_count, largest);
        let with_start = interpretations.iter().map(|goal| goal.with_start(&start));
        interpretations = with_start.chain(interpretations.clone()).collect();
    }
    interpretations
}

fn list_goals(
    riddle: &RiddleAmounts,
    text: &str,
    sizes: &[Decimal],
    base: Interpretation,
) -> Vec<Interpretation> {
    let [target] = riddle.target[..] else {
        return vec![base];
    };
    // A jug that is named by anything but its size could be any that is large enough.
    let is_goal_jug = |&(_, size): &(usize, Decimal)| match riddle.goal_jug_size {
        Some(named_size) => size == named_size,
        None => riddle.destination == Destination::NamedJug && size >= target,
    };
    let jugs = sizes.iter().copied().enumerate().filter(is_goal_jug);
    let mut goals: Vec<Interpretation> = jugs
        .map(|jug| Interpretation {
            goal_jug: Some(jug),
            ..base.clone()
        })
        .collect();
    if contains_word(text, "total altogether together combined") {
        goals.push(Interpretation {
            is_total: true,
            ..base.clone()
        });
    }
    if goals.is_empty() { vec![base] } else { goals }
}

fn find_largest(sizes: &[Decimal]) -> Decimal {
    sizes.iter().copied().max().unwrap_or_default()
}
