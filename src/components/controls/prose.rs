use crate::text::Section;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sections: &'static [Section],
}

#[styled_component]
pub fn Prose(Props { sections }: &Props) -> Html {
    let class = css!(
        r#"
        display: grid;
        gap: var(--space-5);
        line-height: 1.6;
        section {
            display: grid;
            gap: var(--space-3);
        }
        "#
    );
    html! {
        <div {class}>
            for section in *sections {
                <section key={section.heading}>
                    <h2>{ section.heading }</h2>
                    for &paragraph in section.paragraphs {
                        <p>{ paragraph }</p>
                    }
                </section>
            }
        </div>
    }
}
