use super::feedback::Feedback;
use crate::components::controls::{Button, Card, Link, Row, Text, Toggle, Toggles, Variant};
use crate::features::learn::model::Guess;
use crate::features::learn::state::riddle::{Action, Riddle};
use crate::features::learn::text::exercises;
use crate::router::Route;
use crate::store::use_store;
use yew::prelude::*;

#[component]
pub fn RiddleCard() -> Html {
    let riddle = use_store(Riddle::default);
    use_effect_with(riddle.dispatch.clone(), |dispatch| {
        dispatch.emit(Action::Arrive)
    });
    let Some(puzzle) = riddle.puzzle() else {
        return Html::default();
    };
    let toggles = Guess::ALL.map(|guess| Toggle {
        label: exercises::format_guess(guess).into(),
        is_pressed: riddle.guess == Some(guess),
        onclick: riddle.to_callback(Action::Guess(guess)),
    });
    let question = AttrValue::from(exercises::format_riddle(&puzzle));
    html! {
        <Card title="Practice: predict the result">
            <b class="riddle"><Text text={&question} /></b>
            <Toggles name={question} are_apart=true toggles={toggles.to_vec()} />
            if let Some(text) = riddle.feedback.clone() {
                <Feedback {text} is_right={riddle.is_guess_right()} />
            }
            <Row is_filled=true>
                <Link
                    label="Try it on the jugs"
                    variant={Variant::Primary}
                    to={Route::practice(&puzzle)}
                />
                <Button label="Another question" onclick={riddle.to_callback(Action::Another)} />
            </Row>
        </Card>
    }
}
