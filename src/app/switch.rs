use crate::components::controls::{ErrorPage, InputMessage};
use crate::features::help::HelpPage;
use crate::features::journey::JourneyPage;
use crate::features::learn::{LessonPage, VisualizerPage, WorksheetPage};
use crate::features::play::PlayPage;
use crate::features::settings::SettingsPage;
use crate::features::solve::SolvePage;
use crate::features::stats::StatsPage;
use crate::router::{Route, RouteError, Visit};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
}

/// Renders the page for `visit`. A page that is keyed by the arrival remounts on each visit.
#[component]
pub fn Switch(Props { visit }: &Props) -> Html {
    let arrival = visit.arrival;
    let key = arrival.get_visit_count();
    match visit.route.clone() {
        Ok(Route::Play(params)) => html! { <PlayPage {params} {arrival} /> },
        Ok(Route::Lesson(params)) => html! { <LessonPage {key} {params} /> },
        Ok(Route::Visualizer(params)) => html! { <VisualizerPage {key} {params} /> },
        Ok(Route::Worksheet(params)) => html! { <WorksheetPage {key} {params} /> },
        Ok(Route::Solve(params)) => html! { <SolvePage {key} params={*params} /> },
        Ok(Route::Journey) => html! { <JourneyPage /> },
        Ok(Route::Stats) => html! { <StatsPage {key} /> },
        Ok(Route::Settings) => html! { <SettingsPage /> },
        Ok(Route::Help) => html! { <HelpPage /> },
        Err(error) => {
            let title = if error == RouteError::NoSuchPage {
                "No such page"
            } else {
                "This link does not work"
            };
            html! {
                <ErrorPage {title}>
                    <InputMessage text={error.to_string()} />
                </ErrorPage>
            }
        }
    }
}
