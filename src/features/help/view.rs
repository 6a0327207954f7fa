use super::text;
use crate::components::board::KeyList;
use crate::components::controls::{Card, Columns, Heading, Link, Page, Prose, Row, Text};
use crate::components::stage::{Scene, Shelf};
use crate::puzzle::{Goal, Move, Puzzle};
use crate::router::{ProblemParams, Route, SearchParams, VisualizerParams, WorksheetParams};
use crate::search::stepwise::{Algorithm, SearchConfig};
use crate::store::use_preferences;
use stylist::yew::styled_component;
use yew::prelude::*;

#[component]
pub fn HelpPage() -> Html {
    let has_letters = use_preferences().shortcuts;
    let problem = ProblemParams::from_puzzle(&Puzzle::from_empty(&[4, 3], Goal::Jug(0, 2)));
    let search = SearchParams::new(problem, SearchConfig::new(Algorithm::BreadthFirst));
    let visualizer = Route::Visualizer(VisualizerParams::new(search.clone()));
    let worksheet = Route::Worksheet(WorksheetParams::new(search));
    html! {
        <Page>
            <Heading text="Help" />
            <Columns>
                <Card>
                    <MoveExamples />
                    <Prose sections={text::RULES} />
                </Card>
                <Card>
                    <Prose sections={text::STRATEGY} />
                </Card>
                <Card title="Keys">
                    <KeyList {has_letters} />
                </Card>
                <Card>
                    <Prose sections={text::MODES} />
                </Card>
                <Card title="For teachers">
                    <p>{ text::FOR_TEACHERS }</p>
                    <p><Text text={text::describe_visualizer_keys(has_letters)} /></p>
                    <Row>
                        <Link label="Search visualizer" to={visualizer} />
                        <Link label="Worksheets" to={worksheet} />
                    </Row>
                </Card>
                <Card>
                    <Prose sections={text::QUESTIONS} />
                </Card>
            </Columns>
        </Page>
    }
}

/// The jugs after each kind of move, in sequence.
#[styled_component]
fn MoveExamples() -> Html {
    let class = css!(
        r#"
        --jug-height: clamp(48px, 7vw, 80px);
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(4.6rem, 1fr));
        gap: var(--space-1);
        font-weight: 700;
        text-align: center;
        "#
    );
    let puzzle: Puzzle = "jugs=3,5&target=4"
        .parse()
        .expect("the example is a valid puzzle");
    let moves = [
        ("Fill", Move::Fill(1)),
        ("Pour", Move::Pour(1, 0)),
        ("Empty", Move::Empty(0)),
    ];
    let examples = moves
        .into_iter()
        .scan(puzzle.start(), |state, (label, mv)| {
            *state = puzzle.apply_move(*state, mv).ok()?;
            Some((label, Scene::new(&puzzle, *state, None, *state)))
        });
    html! {
        <div {class} aria-hidden="true">
            for (label, scene) in examples {
                <div>
                    <Shelf {scene} />
                    <p>{ label }</p>
                </div>
            }
        </div>
    }
}
