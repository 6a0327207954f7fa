use super::controls::Text;
use crate::search::{Objective, Verdict};
use crate::text::{number, verdict};
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub verdict: Verdict,
    pub reason: AttrValue,
    /// In place of the verdict's usual one.
    #[prop_or_default]
    pub headline: Option<&'static str>,
    /// The water that the route is proven to have least of, and how much that is.
    #[prop_or_default]
    pub water: Option<(Objective, String)>,
}

/// How a search ended, in the solver and in the lesson.
#[styled_component]
pub fn VerdictBox(props: &Props) -> Html {
    let class = css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        align-content: start;
        justify-content: space-between;
        gap: var(--space-1) var(--space-4);
        padding: var(--space-3);
        border: 1px solid var(--tone);
        border-radius: var(--radius-md);
        background: var(--gold-tint);
        --tone: var(--gold-ink);
        &[data-verdict="solvable"] {
            background: var(--success-tint);
            --tone: var(--success);
        }
        &[data-verdict="impossible"] {
            background: var(--danger-tint);
            --tone: var(--danger);
        }
        h2 {
            color: var(--tone);
        }
        i::before {
            content: attr(data-mark);
            font-style: normal;
        }
        b {
            font-size: var(--text-xl);
            line-height: 1;
        }
        .reason {
            width: 100%;
        }
        "#
    );
    let Props {
        verdict, reason, ..
    } = props;
    let headline = props.headline.unwrap_or(verdict::headline(*verdict));
    let (kind, mark) = match verdict {
        Verdict::Found { .. } | Verdict::Solvable => ("solvable", "✓ "),
        Verdict::Impossible => ("impossible", "✕ "),
        Verdict::TooLarge => ("too-large", "? "),
    };
    html! {
        <div {class} data-testid="verdict" data-verdict={kind}>
            <h2>
                <i aria-hidden="true" data-mark={mark} />
                <Text text={headline} />
            </h2>
            if let Verdict::Found { moves, is_shortest } = *verdict {
                <p>
                    <Text text={if is_shortest { "Fewest moves: " } else { "Moves: " }} />
                    <b data-testid="route-length" translate="no">
                        <span data-testid={is_shortest.then_some("fewest-moves")}>
                            { number(moves as u64) }
                        </span>
                    </b>
                </p>
            }
            if let Some((objective, amount)) = &props.water {
                <p>
                    <Text text={format!("{}: ", verdict::choice(*objective))} />
                    <b data-testid="water" translate="no">{ amount }</b>
                </p>
            }
            <p class="reason"><Text text={reason} /></p>
        </div>
    }
}
