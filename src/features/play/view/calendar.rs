use crate::components::controls::{Button, Card, Link, Note, Row, Text};
use crate::features::play::state::calendar::{Action, Calendar};
use crate::features::play::text::boards;
use crate::game::{Day, DayResult};
use crate::router::{PlayParams, Route};
use crate::store::{use_storage_change, use_store};
use crate::text;
use stylist::yew::styled_component;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The board on screen.
    pub day: Day,
    pub today: Day,
    /// When its first move was made.
    pub began: Option<Day>,
    pub is_over: bool,
}

/// A month of daily boards, with their results.
#[styled_component]
pub fn CalendarView(
    &Props {
        day,
        today,
        began,
        is_over,
    }: &Props,
) -> Html {
    let class = css!(
        r#"
        .month {
            align-items: center;
            justify-content: space-between;
            font-weight: 700;
        }
        .days {
            display: grid;
            grid-template-columns: repeat(7, 1fr);
            gap: 2px;
            color: var(--muted);
            font-size: clamp(12px, 4.6vw, var(--text-sm));
            text-align: center;
        }
        "#
    );
    let calendar = use_store(|| Calendar::new(day));
    use_storage_change(calendar.to_callback(Action::Refresh));
    use_effect_with((is_over, calendar.dispatch.clone()), |(_, dispatch)| {
        dispatch.emit(Action::Refresh)
    });
    html! {
        <Card {class}>
            <Note text={boards::daily_note(day, today, began)} />
            <Row class="month">
                <Button
                    label="‹"
                    name="‹ Previous month"
                    repeats=true
                    onclick={calendar.to_callback(Action::Earlier)}
                />
                <span role="status"><Text text={text::month(calendar.month)} /></span>
                <Button
                    label="›"
                    name="› Next month"
                    repeats=true
                    onclick={calendar.to_callback(Action::Later)}
                />
            </Row>
            <ol class="days" translate="no">
                for weekday in text::WEEKDAYS {
                    <li aria-hidden="true">{ &weekday[..1] }</li>
                }
                for date in calendar.days() {
                    <li style={format!("grid-column:{}", date.weekday() + 1)}>
                        <DaySquare
                            {date}
                            {today}
                            result={calendar.result(date)}
                            is_current={date == day}
                        />
                    </li>
                }
            </ol>
            <Note text={boards::CALENDAR_KEY} />
            if day != today {
                <Row>
                    <Link label="Today" to={Route::DAILY} />
                </Row>
            }
        </Card>
    }
}

#[derive(PartialEq, Properties)]
struct DaySquareProps {
    date: Day,
    today: Day,
    result: Option<DayResult>,
    is_current: bool,
}

#[styled_component]
fn DaySquare(
    &DaySquareProps {
        date,
        today,
        result,
        is_current,
    }: &DaySquareProps,
) -> Html {
    let style = css!(
        r#"
        display: grid;
        align-content: center;
        min-height: 44px;
        border-radius: var(--radius-sm);
        line-height: 1.2;
        &[href] {
            background: var(--surface-muted);
            color: var(--ink);
            font-weight: 700;
            text-decoration: none;
        }
        &.won:not(.late) {
            background: var(--success-tint);
            color: var(--success);
        }
        &.lost {
            background: var(--danger-tint);
            color: var(--danger);
        }
        &[aria-current] {
            box-shadow: inset 0 0 0 2px var(--primary);
            text-decoration: underline;
        }
        "#
    );
    if date > today {
        return html! { <span class={style}>{ date.day_of_month() }</span> };
    }
    let (tone, sign) = match result {
        Some(result) if result.is_lost => (Some("lost"), "✕"),
        Some(result) if result.is_on_time(date) => (Some("won"), "✓"),
        Some(_) => (Some("won late"), "○"),
        None => (None, ""),
    };
    let to = if date == today {
        Route::DAILY
    } else {
        Route::Play(PlayParams::Daily {
            day: Some(date),
            id: None,
        })
    };
    html! {
        <a
            class={classes!(style, tone)}
            href={to.href()}
            aria-label={boards::day(date, result)}
            aria-current={is_current.then_some("date")}
        >
            <span>{ date.day_of_month() }</span>
            <span aria-hidden="true">{ sign }</span>
        </a>
    }
}
