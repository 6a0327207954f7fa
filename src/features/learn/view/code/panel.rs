use super::block::CodeBlock;
use crate::components::controls::{Button, Card, Choice, CopyButton, Note, RichText, Row, Variant};
use crate::features::learn::model::Listing;
use crate::features::learn::state::stepping::Action;
use crate::features::learn::text::code;
use crate::search::stepwise::Machine;

use crate::router::Language;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub machine: Rc<Machine>,
    pub language: Language,
    pub dispatch: Callback<Action>,
    pub class: Classes,
    /// The result of the last step, shown directly below the code.
    #[prop_or_default]
    pub status: Html,
    #[prop_or_default]
    pub children: Html,
}

/// The program for `machine`, with the line that has just run and its note. The code's height is
/// `--figure`.
#[styled_component]
pub fn CodePanel(props: &Props) -> Html {
    let style = css!(
        r#"
        grid-template-rows: auto minmax(0, 1fr);
        align-content: stretch;
        .toolbar {
            gap: var(--space-1);
        }
        .toolbar > :first-child {
            flex: auto;
        }
        .scale-notice {
            width: 100%;
            font-size: var(--text-xs);
        }
        pre {
            height: var(--figure);
            min-height: 11rem;
            contain: size;
        }
        /* The buttons below it must not move when a note is shorter. */
        .line-note {
            min-height: 3.9em;
            line-height: 1.3;
        }
        .line-buttons {
            --button-padding: var(--space-1);
            gap: var(--space-1);
        }
        "#
    );
    let Props {
        machine, dispatch, ..
    } = props;
    let language = props.language;
    let listing = use_memo(
        (language, machine.space.clone(), machine.search),
        |(language, space, search)| Listing::for_search(*language, space, *search),
    );
    let highlighted: Vec<usize> = (0..listing.lines.len())
        .filter(|&index| listing.lines[index].machine_lines.contains(&machine.line))
        .collect();
    let options = Language::ALL.map(|language| (language, code::get_language_name(language)));
    let note = code::explain_line(machine.line, language, &machine.space, machine.search);
    let get_source = {
        let listing = listing.clone();
        move |()| listing.to_source()
    };
    html! {
        <Card class={classes!(style, props.class.clone())}>
            <Row class="toolbar">
                <Choice<Language>
                    name="Language"
                    has_caption=false
                    options={options.to_vec()}
                    chosen={language}
                    onchoose={dispatch.reform(Action::SetLanguage)}
                />
                <CopyButton
                    label="Copy"
                    name="Copy the code"
                    variant={Variant::Text}
                    text={get_source}
                />
                if let Some(text) = code::describe_scale(language, &machine.space) {
                    <Note {text} class="scale-notice" />
                }
            </Row>
            <CodeBlock {listing} name="Code" {highlighted} />
            { props.status.clone() }
            <p class="note line-note"><RichText text={note} /></p>
            <Row class="line-buttons" is_filled=true>
                <Button
                    label="Previous line"
                    repeats=true
                    onclick={dispatch.reform(|_| Action::PreviousLine)}
                />
                <Button
                    label="Next line"
                    repeats=true
                    onclick={dispatch.reform(|_| Action::NextLine)}
                />
            </Row>
            { props.children.clone() }
        </Card>
    }
}
