use crate::components::controls::{Button, Note, Text, Variant};
use crate::features::learn::text::{problems, visualizer};
use crate::platform::focus;
use crate::search::stepwise::Space;
use std::rc::Rc;
use stylist::yew::styled_component;
use web_sys::HtmlElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub space: Rc<Space>,
    /// Receives the index of a rule to try one position earlier.
    pub onpromote: Callback<usize>,
}

#[styled_component]
pub fn RuleOrder(Props { space, onpromote }: &Props) -> Html {
    let class = css!(
        r#"
        li {
            display: flex;
            align-items: center;
            justify-content: space-between;
            min-height: var(--touch-size);
            border-top: 1px solid var(--line);
        }
        .earlier {
            flex: none;
        }
        "#
    );
    let summary = use_node_ref();
    // Reordering reinserts a row in the DOM, which blurs its button, so focus is restored after it.
    let focused_element = use_mut_ref(|| None::<HtmlElement>);
    use_effect_with(space.clone(), {
        let focused_element = focused_element.clone();
        move |_| {
            if let Some(element) = focused_element.take() {
                let _ = element.focus();
            }
        }
    });
    let onpromote = onpromote.reform(move |index| {
        focused_element.replace(focus::get_focused_element());
        index
    });
    html! {
        <details onfocusin={focus::falling_back_to(&summary)}>
            <summary ref={&summary}>{ "Rule order" }</summary>
            <Note text={visualizer::ABOUT_RULES} />
            <ol {class}>
                for (rule, name) in space.iter_rules().zip(problems::list_rules(space)) {
                    <li key={space.move_order[rule.index()]}>
                        <Text text={format!("{}. {name}", rule.number())} />
                        if rule.index() > 0 {
                            <Button
                                label="Earlier"
                                name={format!("Earlier: {}", problems::describe_rule(space, rule))}
                                variant={Variant::Text}
                                class="earlier"
                                onclick={onpromote.reform(move |_| rule.index())}
                            />
                        }
                    </li>
                }
            </ol>
        </details>
    }
}
