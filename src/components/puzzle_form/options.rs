//! "More options", and the buttons that show the active options while it is closed.

use super::binding::FormBinding;
use super::error::FormError;
use super::field::PuzzleField;
use super::state::{FormState, WaterSource};
use super::text;
use crate::components::controls::{Choice, Note, Text};
use crate::platform::screen;
use crate::puzzle::{Field, Fields, GoalKind};
use crate::text::input;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

const OPTION_FIELDS: [Field; 5] = [
    Field::Start,
    Field::Tap,
    Field::Drain,
    Field::Goal,
    Field::Jug,
];

#[derive(Clone, PartialEq)]
pub struct OptionInUse {
    pub label: String,
    pub onremove: Callback<()>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub binding: Rc<FormBinding>,
    pub summary: NodeRef,
    /// The page's own options.
    pub children: Html,
    /// Those of the page's options that are not at their defaults.
    pub in_use: Vec<OptionInUse>,
}

#[styled_component]
pub fn MoreOptions(props: &Props) -> Html {
    let class = css!(
        r#"
        & > :not(summary) {
            margin-bottom: var(--space-3);
        }
        .switches {
            display: grid;
            grid-template-columns: repeat(auto-fit, minmax(min(6.5rem, 100%), 1fr));
            gap: var(--space-1) var(--space-3);
        }
        &[open] ~ .in-use {
            display: none;
        }
        "#
    );
    let binding = &props.binding;
    let form = &binding.form;
    let fields = &form.fields;
    let goal = fields.goal().unwrap_or(GoalKind::Any);
    let implied_goal = find_implied_goal(form);
    let ongoal = binding
        .bind_text(Field::Goal)
        .reform(|goal: GoalKind| goal.name().into());
    let default_goal = form.default_goal;
    let goal_in_use = (implied_goal.is_none() && goal != default_goal).then(|| OptionInUse {
        label: text::describe_goal_in_use(goal, fields),
        onremove: ongoal.reform(move |()| default_goal),
    });
    let water_source = form.get_water_source();
    let is_in_use = goal_in_use.is_some() || water_source == Some(WaterSource::Custom);
    let is_open = use_is_open(is_in_use, binding.find_error(&OPTION_FIELDS).is_some());
    let is_set = |field| water_source.is_some() || !fields[field].is_empty();
    html! {
        <>
            <details {class} open={is_open}>
                <summary ref={&props.summary}><Text text="More options" /></summary>
                <Choice<GoalKind>
                    name={input::label(Field::Goal)}
                    options={GoalKind::ALL.map(|goal| (goal, text::goal(goal))).to_vec()}
                    chosen={implied_goal.unwrap_or(goal)}
                    onchoose={ongoal}
                />
                if implied_goal.is_some() {
                    <Note text={text::IMPLIED_NOTE} />
                } else if goal == GoalKind::Jug {
                    <PuzzleField {binding} field={Field::Jug} note={text::JUG_NOTE} />
                }
                <FormError {binding} fields={&[Field::Goal, Field::Jug][..]} />
                <div class="switches">
                    for field in [Field::Tap, Field::Drain] {
                        <Choice<Option<bool>>
                            name={input::label(field)}
                            options={vec![(Some(true), "Yes"), (Some(false), "No")]}
                            chosen={fields.has(field).filter(|_| is_set(field))}
                            onchoose={binding.bind_text(field).reform(|has| Fields::yes_or_no(has == Some(true)))}
                        />
                    }
                </div>
                <FormError {binding} fields={&[Field::Tap, Field::Drain][..]} />
                <PuzzleField {binding} field={Field::Start} note={text::START_NOTE} />
                <FormError {binding} fields={&[Field::Start][..]} />
                { props.children.clone() }
            </details>
            for option in goal_in_use.into_iter().chain(props.in_use.clone()) {
                <InUse {option} />
            }
        </>
    }
}

/// Returns the goal that the target's text sets, if that overrides the goal field.
fn find_implied_goal(form: &FormState) -> Option<GoalKind> {
    let goal = form.fields.parse(form.source).ok()?.goal().kind();
    let (_, location) = form.fields.split_field(Field::Target);
    (location.is_some() || Some(goal) != form.fields.goal()).then_some(goal)
}

/// It starts open if an option is in use, except in one column, where that would push the answer
/// off the first screen. Once an option has an error, it stays open.
#[hook]
fn use_is_open(is_in_use: bool, has_error: bool) -> bool {
    let is_open = use_mut_ref(|| is_in_use && !screen::has_one_column());
    if has_error {
        is_open.replace(true);
    }
    *is_open.borrow()
}

#[derive(PartialEq, Properties)]
struct InUseProps {
    option: OptionInUse,
}

/// Shows an active option while "More options" is closed, so that no hidden option affects the answer.
#[styled_component]
fn InUse(InUseProps { option }: &InUseProps) -> Html {
    let style = css!(
        r#"
        min-height: var(--touch-size);
        border-radius: var(--radius-lg);
        font-size: var(--text-sm);
        font-weight: 700;
        text-align: left;
        & > span {
            display: flex;
            align-items: center;
            gap: var(--space-2);
            padding: var(--space-1) var(--space-3);
            border: 1px solid var(--gold-ink);
            border-radius: var(--radius-lg);
            background: var(--gold-tint);
        }
        & > span::after {
            content: "✕";
        }
        "#
    );
    html! {
        <button
            type="button"
            class={classes!("in-use", style)}
            aria-label={text::format_remove_label(&option.label)}
            onclick={option.onremove.reform(|_| ())}
        >
            <span><Text text={option.label.clone()} /></span>
        </button>
    }
}
