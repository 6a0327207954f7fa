use super::error::{ERROR_ID, FormError};
use super::field::PuzzleField;
use super::state::FormState;
use super::suggestion::Suggestion;
use super::text;
use crate::components::controls::{Choice, Note, Text};
use crate::platform::{focus, screen};
use crate::puzzle::{Field, Fields, GoalKind, InputError, Source};
use crate::text::input;
use stylist::yew::styled_component;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The fields among "More options".
const FOLDED_AWAY: [Field; 3] = [Field::Start, Field::Goal, Field::Jug];
/// The fields with no text box of their own to show an error under.
const WITHOUT_BOX: [Field; 4] = [Field::Tap, Field::Drain, Field::Goal, Field::Unit];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: FormState,
    pub error: Option<InputError>,
    pub onedit: Callback<(Field, String)>,
    pub onaccept: Callback<Suggestion>,
    /// Enter was pressed in one of its text boxes.
    #[prop_or_default]
    pub onenter: Callback<()>,
    /// Whether, where there are two columns, it is a narrow column beside something else.
    #[prop_or_default]
    pub is_sidebar: bool,
    /// More options, of the page's own.
    #[prop_or_default]
    pub children: Html,
    /// Shown below the options.
    #[prop_or_default]
    pub footer: Html,
    /// Those of the page's options that are not as they usually are.
    #[prop_or_default]
    pub in_use: Vec<OptionInUse>,
}

#[derive(Clone, PartialEq)]
pub struct OptionInUse {
    pub label: String,
    pub onremove: Callback<()>,
}

/// Any puzzle, in Solve and in the visualizer.
#[styled_component]
pub fn PuzzleForm(props: &Props) -> Html {
    let style = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        gap: var(--space-1) var(--space-3);
        & > * {
            flex: 1 1 100%;
        }
        /* An error follows its field in the DOM, and spans the row under both fields. */
        & > .half {
            flex-basis: 8rem;
            order: -1;
        }
        .fittings {
            display: grid;
            grid-template-columns: repeat(auto-fit, minmax(min(6.5rem, 100%), 1fr));
            gap: var(--space-1) var(--space-3);
        }
        & > details:not([open]),
        & > .in-use {
            flex: 0 1 auto;
        }
        details[open] ~ .in-use {
            display: none;
        }
        details > :not(summary) {
            margin-bottom: var(--space-3);
        }
        @media (min-width: 44rem) {
            &.sidebar > .half {
                flex-basis: 100%;
                order: 0;
            }
        }
        "#
    );
    let Props {
        form,
        error,
        onedit,
        onaccept,
        ..
    } = props;
    let fields = &form.fields;
    let find_error =
        |owners: &[Field]| error.as_ref().filter(|error| owners.contains(&error.field));
    let get_error_id = |field| find_error(&[field]).map(|_| ERROR_ID);
    let render_error = |owners: &[Field]| {
        html! {
            if let Some(error) = find_error(owners) {
                <FormError form={form.clone()} error={error.clone()} {onaccept} />
            }
        }
    };
    let is_open = use_more_options(fields, error);
    let summary = use_node_ref();
    let goal = fields.goal().unwrap_or(GoalKind::Any);
    let is_implied = goal != GoalKind::Exact && asks_for_exact_amounts(fields);
    let onenter = props.onenter.clone();
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Enter" && key.target_dyn_into::<HtmlInputElement>().is_some() {
            onenter.emit(());
        }
    };
    let target_note = match goal {
        GoalKind::Exact => text::EXACT_NOTE,
        _ => text::TARGET_NOTE,
    };
    html! {
        <div
            class={classes!(style, props.is_sidebar.then_some("sidebar"))}
            onfocusin={focus::falling_back_to(&summary)}
            {onkeydown}
        >
            <PuzzleField
                field={Field::Jugs}
                class="half"
                value={fields[Field::Jugs].clone()}
                note={text::JUGS_NOTE}
                error_id={get_error_id(Field::Jugs)}
                {onedit}
            />
            { render_error(&[Field::Jugs]) }
            <PuzzleField
                field={Field::Target}
                class="half"
                value={fields[Field::Target].clone()}
                note={target_note}
                error_id={get_error_id(Field::Target)}
                {onedit}
            />
            { render_error(&[Field::Target]) }
            <div class="fittings">
                for field in [Field::Tap, Field::Drain] {
                    <Choice<bool>
                        name={input::label(field)}
                        options={vec![(true, "Yes"), (false, "No")]}
                        chosen={fields.has(field).unwrap_or(true)}
                        onchoose={onedit.reform(move |has| (field, Fields::yes_or_no(has)))}
                    />
                }
            </div>
            { render_error(&WITHOUT_BOX) }
            <details open={is_open}>
                <summary ref={&summary}><Text text="More options" /></summary>
                <PuzzleField
                    field={Field::Start}
                    value={fields[Field::Start].clone()}
                    note={text::START_NOTE}
                    error_id={get_error_id(Field::Start)}
                    {onedit}
                />
                { render_error(&[Field::Start]) }
                <Choice<GoalKind>
                    name={input::label(Field::Goal)}
                    options={GoalKind::ALL.map(|goal| (goal, text::goal(goal))).to_vec()}
                    chosen={if is_implied { GoalKind::Exact } else { goal }}
                    onchoose={onedit.reform(|goal: GoalKind| (Field::Goal, goal.name().into()))}
                />
                if is_implied {
                    <Note text={text::IMPLIED_NOTE} />
                }
                if goal == GoalKind::Jug {
                    <PuzzleField
                        field={Field::Jug}
                        value={fields[Field::Jug].clone()}
                        note={text::JUG_NOTE}
                        error_id={get_error_id(Field::Jug)}
                        {onedit}
                    />
                    { render_error(&[Field::Jug]) }
                }
                { props.children.clone() }
            </details>
            for option in options_in_use(props) {
                <InUse {option} />
            }
            { props.footer.clone() }
        </div>
    }
}

fn asks_for_exact_amounts(fields: &Fields) -> bool {
    let puzzle = fields.parse(Source::Typed);
    puzzle.is_ok_and(|puzzle| puzzle.goal().kind() == GoalKind::Exact)
}

fn options_in_use(props: &Props) -> Vec<OptionInUse> {
    let fields = &props.form.fields;
    let clearing = |field| props.onedit.reform(move |()| (field, String::new()));
    let mut options = Vec::new();
    if !fields[Field::Start].trim().is_empty() {
        options.push(OptionInUse {
            label: text::start_in_use(fields),
            onremove: clearing(Field::Start),
        });
    }
    if let Some(goal) = fields.goal().filter(|&goal| goal != GoalKind::Any) {
        options.push(OptionInUse {
            label: text::goal_in_use(goal, fields),
            onremove: clearing(Field::Goal),
        });
    }
    options.extend(props.in_use.iter().cloned());
    options
}

#[derive(PartialEq, Properties)]
struct InUseProps {
    option: OptionInUse,
}

/// Stands for an option while it is folded away, so that nothing unseen shapes the answer.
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
            aria-label={text::removal(&option.label)}
            onclick={option.onremove.reform(|_| ())}
        >
            <span><Text text={option.label.clone()} /></span>
        </button>
    }
}

/// Whether "More options" is to be open. It starts so if they are in use, but not in one column,
/// where that would push the answer off the first screen. It opens for good once a message names
/// one.
#[hook]
fn use_more_options(fields: &Fields, error: &Option<InputError>) -> bool {
    let is_open = use_mut_ref(|| {
        let is_used = !fields[Field::Start].is_empty() || !fields[Field::Goal].is_empty();
        is_used && !screen::has_one_column()
    });
    if error
        .as_ref()
        .is_some_and(|error| FOLDED_AWAY.contains(&error.field))
    {
        is_open.replace(true);
    }
    *is_open.borrow()
}
