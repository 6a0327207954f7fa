use super::button::{NewBoardButton, Variant};
use super::card::Card;
use super::page::{Heading, Page};
use super::page_heading::use_page_heading;
use super::row::Row;
use crate::platform::{focus, history};
use crate::router::Route;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// Why.
    pub children: Html,
    /// Another way on, beside a new board.
    #[prop_or_default]
    pub other_way: Html,
    #[prop_or_else(|| Callback::from(|_| history::navigate(&Route::NEW_BOARD)))]
    pub onnewboard: Callback<MouseEvent>,
}

/// Stands in for a page that cannot be shown.
#[component]
pub fn ErrorPage(props: &Props) -> Html {
    let heading = use_page_heading().node;
    use_effect_with(heading, focus::move_to);
    html! {
        <Page>
            <Card>
                <Heading text={&props.title} />
                { props.children.clone() }
                <Row>
                    <NewBoardButton variant={Variant::Primary} onclick={&props.onnewboard} />
                    { props.other_way.clone() }
                </Row>
            </Card>
        </Page>
    }
}
