use super::level_link::LevelLink;
use crate::components::controls::{Link, Medal, Text};
use crate::components::scenery::{Landscape, format_sky_style};
use crate::features::journey::path::ChapterPath;
use crate::features::journey::text;
use crate::game::journey::{Chapter, Scorecard};
use crate::router::Route;
use crate::text::journey;
use std::rc::Rc;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chapter: &'static Chapter,
    pub scorecard: Rc<Scorecard>,
    /// The index in the journey of the level that the water has reached.
    pub water_end: usize,
}

/// A chapter's scenery and its part of the path, with its levels as an ordered list of links.
#[styled_component]
pub fn ChapterSection(props: &Props) -> Html {
    let class = css!(
        r#"
        --node-size: 56px;
        position: relative;
        margin-top: -28px;
        padding: 44px max(0px, 50% - 28rem) 3rem;
        overflow: hidden;
        border-radius: 62% 38% 0 0 / 28px 20px 0 0;
        &:first-of-type {
            margin: 0;
            padding-top: var(--space-5);
            border-radius: 0;
        }
        .heading {
            position: relative;
            display: grid;
            justify-items: start;
            padding: 0 12% var(--space-5);
            line-height: 1.3;
        }
        h2 {
            display: flex;
            align-items: center;
            gap: var(--space-2);
            font-size: clamp(var(--text-lg), 6vw, var(--text-xl));
        }
        .heading > a {
            --primary-tint: var(--surface);
            margin-top: var(--space-2);
        }
        .medal {
            font-size: 1.3em;
        }
        .rows {
            position: relative;
        }
        .path {
            pointer-events: none;
            position: absolute;
            top: calc(var(--node-size) / 2);
            width: 100%;
            height: 100%;
            overflow: visible;
            fill: none;
            stroke: var(--path);
            stroke-width: min(28px, 6.5vw);
        }
        .path path {
            vector-effect: non-scaling-stroke;
        }
        .track, .flow {
            stroke: var(--path-track);
            stroke-width: min(18px, 4.2vw);
        }
        .flow {
            stroke: var(--water);
        }
        .levels {
            position: relative;
            display: grid;
            grid-auto-rows: 1fr;
            grid-template-columns: repeat(6, 1fr);
        }
        li {
            min-height: 7rem;
        }
        @media (min-width: 44rem) {
            --node-size: 64px;
            li {
                min-height: 8.5rem;
            }
        }
        "#
    );
    let &Props {
        chapter, water_end, ..
    } = props;
    let scorecard = &props.scorecard;
    let progress = &scorecard.progress;
    let next_level = scorecard.find_next_level();
    let path = ChapterPath::new(chapter);
    html! {
        <section {class} style={format_sky_style(chapter.scenery)}>
            <Landscape scenery={chapter.scenery} />
            <div class="heading">
                <h2>
                    <Text text={format!("{} · {}", chapter.index + 1, chapter.name)} />
                    if progress.has_finished(chapter) {
                        <Medal />
                    }
                </h2>
                <Text text={text::describe_chapter(chapter, scorecard)} />
                if progress.has_finished(chapter) && let Some(family) = chapter.family {
                    <Link label={journey::ANOTHER} to={Route::extra(family)} />
                }
            </div>
            <div class="rows">
                <svg
                    class="path"
                    viewBox={format!("0 0 100 {}", 100 * path.row_count)}
                    preserveAspectRatio="none"
                    aria-hidden="true"
                >
                    <path d={path.data.clone()} />
                    <path class="track" d={path.data.clone()} />
                    if let Some(index) = water_end.checked_sub(chapter.levels()[0].index) {
                        <path class="flow" d={path.get_data_until(index).to_owned()} />
                    }
                </svg>
                <ol class="levels">
                    for (level, node) in chapter.levels().iter().zip(&path.nodes) {
                        <li
                            style={format!("grid-area:{}/{}/auto/span 2", node.row + 1, node.column + 1)}
                        >
                            <LevelLink
                                {level}
                                stars={scorecard.stars(level)}
                                is_next={next_level == Some(level)}
                                is_in_progress={progress.is_in_progress(level)}
                            />
                        </li>
                    }
                </ol>
            </div>
        </section>
    }
}
