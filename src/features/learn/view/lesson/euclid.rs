use crate::components::controls::{Card, Choice, Note, Text, Toggle, Toggles};
use crate::components::replay::MovePlayer;
use crate::features::learn::model::Division;
use crate::features::learn::state::euclid::{Action, Euclid, FIRST_JUGS};
use crate::features::learn::text::figures;
use crate::store::use_store;
use stylist::yew::styled_component;
use yew::prelude::*;

#[styled_component]
pub fn EuclidCard() -> Html {
    let class = css!(
        r#"
        --card-gap: var(--space-2);
        --jug-height: clamp(3.5rem, 8vw, 7rem);
        "#
    );
    let euclid = use_store(|| Euclid::new(FIRST_JUGS));
    let puzzle = &euclid.puzzle;
    let toggle = |division| Toggle {
        label: figures::format_division(division).into(),
        is_pressed: euclid.shown == division,
        onclick: euclid.to_callback(Action::Show(division)),
    };
    let toggles: Vec<Toggle> = euclid.jugs.onwards().into_iter().map(toggle).collect();
    html! {
        <Card {class}>
            <Choice<Division>
                name="Jugs"
                has_caption=false
                options={vec![
                    (FIRST_JUGS, "10 and 14"),
                    (Division::new(3, 5), "3 and 5"),
                    (Division::new(8, 13), "8 and 13"),
                ]}
                chosen={euclid.jugs}
                onchoose={euclid.dispatch.reform(Action::ChooseJugs)}
            />
            <Toggles name="The steps of Euclid's algorithm" are_apart=true {toggles} />
            <Note text={figures::describe_gcd(euclid.jugs)} />
            <Text class="caption" text={figures::format_caption(puzzle)} />
            <MovePlayer puzzle={puzzle.clone()} walk={&euclid.walk} with_table=true />
        </Card>
    }
}
