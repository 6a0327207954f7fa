use super::data_card::DataCard;
use crate::components::controls::{Card, Choice, Columns, Heading, OnOff, Page};
use crate::features::settings::state::page::{Action, Settings};
use crate::storage::{Preference, Theme};
use crate::store::{use_storage_change, use_store_with_action};
use stylist::yew::styled_component;
use yew::prelude::*;

#[styled_component]
pub fn SettingsPage() -> Html {
    // Each setting is one row, with its name before its options.
    let class = css!(
        r#"
        --toggle-padding: var(--space-3);
        & > div {
            display: flex;
            flex-wrap: wrap;
            align-items: center;
            justify-content: space-between;
            gap: var(--space-1) var(--space-3);
            padding-top: var(--space-3);
            border-top: 1px solid var(--line);
        }
        & > div > .caption {
            flex: 1 1 6rem;
            color: var(--ink);
            font-size: var(--text-md);
            font-weight: 500;
        }
        "#
    );
    let page = use_store_with_action(Settings::default, Some(Action::Refresh));
    use_storage_change(page.to_callback(Action::Refresh));
    let chosen = page.preferences;
    let onprefer = page.dispatch.reform(Action::Prefer);
    html! {
        <Page>
            <Heading text="Settings" />
            <Columns>
                <Card title="Preferences" {class}>
                    <Choice<Theme>
                        name="Theme"
                        options={vec![
                            (Theme::System, "System"),
                            (Theme::Light, "Light"),
                            (Theme::Dark, "Dark"),
                        ]}
                        chosen={chosen.theme}
                        onchoose={onprefer.reform(Preference::Theme)}
                    />
                    <OnOff
                        name="Sound"
                        is_on={chosen.sound}
                        onswitch={onprefer.reform(Preference::Sound)}
                    />
                    <OnOff
                        name="Animation"
                        is_on={chosen.motion}
                        onswitch={onprefer.reform(Preference::Motion)}
                    />
                    <OnOff
                        name="Show “Shortest from here” outside the journey"
                        is_on={chosen.counter}
                        onswitch={onprefer.reform(Preference::Counter)}
                    />
                    <OnOff
                        name="Single-letter shortcuts"
                        is_on={chosen.shortcuts}
                        onswitch={onprefer.reform(Preference::Shortcuts)}
                    />
                    <OnOff
                        name="Show tips on the next board"
                        is_on={chosen.coach}
                        onswitch={onprefer.reform(Preference::Coach)}
                    />
                </Card>
                <DataCard onerase={page.to_callback(Action::Erase)} />
            </Columns>
        </Page>
    }
}
