use crate::text::{Block, unbroken};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RichTextProps {
    /// Marked up as the text of a [`Block`] is.
    pub text: AttrValue,
}

/// Keyed by its text, as [`super::Text`] is, so that it can change on a translated page.
#[component]
pub fn RichText(RichTextProps { text }: &RichTextProps) -> Html {
    html! { <span key={text.as_str()}>{ render_markup(text, &MARKUP) }</span> }
}

/// Each delimiter with the tag that it stands for. Text inside one is not searched for later ones.
/// A term is `<b>`, because Orca interrupts a sentence to announce the role of a `<dfn>`.
const MARKUP: [(char, &str); 3] = [('`', "code"), ('*', "b"), ('_', "var")];

fn render_markup(text: &str, markup: &[(char, &'static str)]) -> Html {
    let Some((&(delimiter, tag), inner_markup)) = markup.split_first() else {
        return unbroken(text).into();
    };
    let render_segment = |(index, segment): (usize, &str)| {
        if index % 2 == 0 {
            render_markup(segment, inner_markup)
        } else {
            html! { <@{tag} translate={(tag != "b").then_some("no")}>{ segment }</@> }
        }
    };
    text.split(delimiter)
        .enumerate()
        .map(render_segment)
        .collect()
}

#[derive(PartialEq, Properties)]
pub struct BlocksProps {
    pub blocks: &'static [Block],
}

#[component]
pub fn Blocks(BlocksProps { blocks }: &BlocksProps) -> Html {
    let render_block = |block: &Block| match *block {
        Block::Paragraph(text) => html! { <p><RichText {text} /></p> },
        Block::List(items) => html! {
            <ul>
                for &text in items {
                    <li><RichText {text} /></li>
                }
            </ul>
        },
    };
    blocks.iter().map(render_block).collect()
}
