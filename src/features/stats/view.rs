use super::state::Stats;
use super::text;
use crate::components::controls::{
    Card, Columns, Figure, Figures, Heading, Link, LinkList, ListedLink, Medal, Page, Row, Text,
    Unseen, Variant,
};
use crate::components::loader::Loaded;
use crate::game::journey::{chapters, levels};
use crate::router::{PlayParams, Route};
use crate::storage::SavedRound;
use crate::text::{journey, number};
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[component]
pub fn StatsPage() -> Html {
    let show = |stats: Rc<Stats>| {
        html! {
            <Columns>
                <Totals stats={&stats} />
                <JourneyCard stats={&stats} />
                <Rounds stats={&stats} />
            </Columns>
        }
    };
    html! {
        <Page>
            <Heading text="Statistics" />
            <Loaded<Stats> {show} />
        </Page>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    stats: Rc<Stats>,
}

#[styled_component]
fn JourneyCard(Props { stats }: &Props) -> Html {
    let class = css!(
        r#"
        .tally {
            font-size: var(--text-xl);
            font-weight: 800;
            line-height: 1.1;
        }
        .chapters {
            display: flex;
            flex-wrap: wrap;
            font-size: clamp(22px, 7vw, 44px);
            line-height: 1;
        }
        .unfinished {
            filter: grayscale(1);
            opacity: 0.4;
        }
        "#
    );
    let scorecard = &stats.journey;
    html! {
        <Card {class} title="Journey">
            <Text text={journey::tally(scorecard, levels())} class="tally" />
            <div class="chapters" aria-hidden="true">
                for chapter in chapters() {
                    <span
                        class={(!scorecard.progress.has_finished(chapter)).then_some("unfinished")}
                    >
                        <Medal />
                    </span>
                }
            </div>
            <p><Text text={text::summary(&scorecard.progress)} /></p>
            if stats.extras_won > 0 {
                <p><Text text={text::describe_extras(stats.extras_won)} /></p>
            }
            <Row>
                if let Some(next) = scorecard.find_next_level() {
                    <Link
                        label={journey::next(next)}
                        variant={Variant::Primary}
                        to={Route::level(next)}
                    />
                }
                <Link label={journey::ALL_LEVELS} variant={Variant::Text} to={Route::Journey} />
            </Row>
        </Card>
    }
}

#[component]
fn Totals(Props { stats }: &Props) -> Html {
    let figures = [
        (stats.played, "played"),
        (stats.won(), "won"),
        (stats.won_using[0], "perfect"),
        (stats.streaks.current, "day streak"),
        (stats.streaks.best, "best streak"),
    ];
    let figures = figures
        .map(|(value, label)| Figure { value, label })
        .to_vec();
    html! {
        <Card title="Random and daily boards">
            <Figures {figures} />
        </Card>
    }
}

#[component]
fn Rounds(Props { stats }: &Props) -> Html {
    let entry = |saved: &SavedRound, note| ListedLink {
        to: Route::Play(PlayParams::for_saved_round(saved)),
        title: text::board(&saved.record),
        note,
    };
    let unfinished: Vec<ListedLink> = stats
        .unfinished
        .iter()
        .map(|saved| entry(saved, text::unfinished(&saved.record)))
        .collect();
    let recent: Vec<ListedLink> = stats
        .recent
        .iter()
        .map(|(saved, summary)| entry(saved, text::result(&saved.record, *summary)))
        .collect();
    html! {
        <>
            if !unfinished.is_empty() {
                <Card title="In progress">
                    <LinkList links={unfinished} test_id="unfinished" />
                </Card>
            }
            if recent.is_empty() && !stats.has_journey_win() {
                <Card key="none" title={text::get_empty_heading(stats.round_count)}>
                    <p>{ text::NONE_YET }</p>
                    <Row>
                        <Link label="Play a round" to={Route::PLAY} />
                        <Link
                            label="Import a backup"
                            variant={Variant::Text}
                            to={Route::Settings}
                        />
                    </Row>
                </Card>
            }
            if !recent.is_empty() {
                <Card title="Moves over the best possible">
                    <SpareMoves {stats} />
                </Card>
                <Card title="Recent rounds">
                    <LinkList links={recent} />
                </Card>
            }
        </>
    }
}

#[styled_component]
fn SpareMoves(Props { stats }: &Props) -> Html {
    let class = css!(
        r#"
        display: grid;
        gap: var(--space-1);
        font-variant-numeric: tabular-nums;
        "#
    );
    let lost = stats.played - stats.won();
    let most = stats.won_using.into_iter().fold(lost, u32::max);
    html! {
        <ul {class}>
            for (spare, rounds) in stats.won_using.into_iter().enumerate() {
                <Bar
                    name={format!("+{spare}")}
                    spoken={text::spare_moves(spare, rounds)}
                    {rounds}
                    {most}
                />
            }
            <Bar name="Lost" spoken={text::lost(lost)} rounds={lost} {most} is_grey=true />
        </ul>
    }
}

#[derive(PartialEq, Properties)]
struct BarProps {
    name: AttrValue,
    spoken: AttrValue,
    rounds: u32,
    /// The rounds of the longest bar.
    most: u32,
    #[prop_or_default]
    is_grey: bool,
}

#[styled_component]
fn Bar(props: &BarProps) -> Html {
    let class = css!(
        r#"
        position: relative;
        div {
            display: flex;
            align-items: center;
            gap: var(--space-2);
        }
        .name {
            flex: none;
            width: 2.25rem;
            color: var(--muted);
            text-align: right;
            white-space: nowrap;
        }
        i {
            width: calc(2px + var(--share) * 0.68%);
            height: 1.25rem;
            border-radius: 0.25rem;
            background: var(--water);
            forced-color-adjust: none;
        }
        .grey {
            background: var(--muted);
        }
        b {
            flex: none;
        }
        "#
    );
    html! {
        <li {class}>
            <div aria-hidden="true">
                <Text text={&props.name} class="name" />
                <i
                    class={props.is_grey.then_some("grey")}
                    style={format!("--share: {}", 100 * props.rounds / props.most)}
                />
                <b><Text text={number(props.rounds.into())} /></b>
            </div>
            <Unseen text={&props.spoken} />
        </li>
    }
}
