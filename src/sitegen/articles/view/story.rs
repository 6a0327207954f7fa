use super::topic::{ArticleTopic, owned};
use super::worked::{Posed, Worked};
use crate::components::controls::Variant;
use crate::sitegen::articles::text::stories::Story;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub story: &'static Story,
}

/// Several puzzles are all posed before any is given away.
#[component]
pub fn StoryText(&Props { story }: &Props) -> Html {
    let history = html! {
        <ArticleTopic heading="The background" paragraphs={owned(story.history)} />
    };
    html! {
        <>
            <p>{ story.riddle }</p>
            for (index, classic) in story.classics.iter().enumerate() {
                <Posed
                    puzzle={classic.puzzle()}
                    variant={if index == 0 { Variant::Primary } else { Variant::Tinted }}
                />
            }
            if let [classic] = story.classics {
                <Worked puzzle={classic.puzzle()} />
                { history }
            } else {
                { history }
                for (place, classic) in story.classics.iter().enumerate() {
                    <ArticleTopic heading={classic.title} paragraphs={owned(&[classic.note])}>
                        <Worked puzzle={classic.puzzle()} is_brief={place > 0} />
                    </ArticleTopic>
                }
            }
        </>
    }
}
