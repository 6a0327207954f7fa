use super::chapter::ChapterSection;
use crate::components::board_tabs::BoardTabs;
use crate::components::controls::{Heading, Link, Text, Unseen, Variant};
use crate::components::loader::Loaded;
use crate::features::journey::text;
use crate::game::journey::{Scorecard, chapters, levels};
use crate::platform::screen;
use crate::router::Route;
use crate::text::journey;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[styled_component]
pub fn JourneyPage() -> Html {
    let class = css!(
        r#"
        .tabs {
            position: sticky;
            z-index: 2;
            top: var(--header-height);
            display: flex;
            justify-content: center;
            padding: 6px;
            background: var(--surface);
            box-shadow: 0 2px 12px var(--shadow);
        }
        @media (min-width: 35rem) and (min-height: 40rem) {
            .tabs {
                padding-block: 10px;
            }
        }
        @media (max-height: 30rem) {
            .tabs {
                position: relative;
                top: 0;
            }
        }
        "#
    );
    let show = |scorecard: Rc<Scorecard>| html! { <JourneyMap {scorecard} /> };
    html! {
        <div {class}>
            <Heading text="Journey" class="unseen" />
            <div class="tabs">
                <BoardTabs current={Route::Journey} />
            </div>
            <Loaded<Scorecard> {show} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct JourneyMapProps {
    scorecard: Rc<Scorecard>,
}

#[styled_component]
fn JourneyMap(JourneyMapProps { scorecard }: &JourneyMapProps) -> Html {
    let class = css!(
        r#"
        display: grid;
        /* It is displayed last, but precedes the levels in the tab order. */
        .summary {
            position: sticky;
            z-index: 2;
            bottom: 0;
            display: flex;
            flex-wrap: wrap;
            align-items: center;
            justify-content: space-between;
            order: 1;
            gap: var(--space-2);
            padding: 8px max(var(--gutter), 50% - 24rem) 11px;
            background: var(--surface);
            box-shadow: 0 -2px 12px var(--shadow);
        }
        .total {
            color: var(--gold-ink);
            font-size: var(--text-lg);
        }
        "#
    );
    // Otherwise the next level's link scrolls into view.
    let opens_at_top = scorecard
        .find_next_level()
        .is_none_or(|level| level.index == 0);
    use_effect_with((), move |()| {
        if opens_at_top {
            screen::scroll_to_top();
        }
    });
    let last_won = levels()
        .iter()
        .rfind(|level| scorecard.progress.has_won(level));
    let water_end = last_won.map_or(0, |level| level.index + 1);
    html! {
        <div {class}>
            <div class="summary">
                <b class="total" aria-hidden="true" translate="no">
                    { format!("★ {} / {}", scorecard.total(levels()), 3 * levels().len()) }
                </b>
                <Unseen text={journey::tally(scorecard, levels())} />
                if let Some(next) = scorecard.find_next_level() {
                    <Link
                        label={journey::next(next)}
                        variant={Variant::Primary}
                        to={Route::level(next)}
                    />
                } else {
                    <Text text={text::ALL_DONE} />
                }
            </div>
            for chapter in chapters() {
                <ChapterSection {chapter} {scorecard} {water_end} />
            }
        </div>
    }
}
