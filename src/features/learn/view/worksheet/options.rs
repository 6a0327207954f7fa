use crate::components::controls::{Button, Card, Choice, CopyButton, Note, Row, Text, Variant};
use crate::features::learn::state::worksheet::{Action, Worksheet};
use crate::features::learn::text::export;
use crate::features::learn::text::worksheet::{PageKind, PageText, describe_print_job};
use crate::platform::files;
use crate::router::WorksheetPages;
use crate::search::stepwise::MAX_VARIANT_COUNT;
use crate::store::Store;
use std::iter;
use std::rc::Rc;
use stylist::yew::styled_component;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub worksheet: Store<Worksheet>,
    pub pages: Rc<Vec<Rc<PageText>>>,
}

/// The number of variants, the pages to include, and the ways to print or export them.
#[styled_component]
pub fn WorksheetOptions(Props { worksheet, pages }: &Props) -> Html {
    let class = css!(
        r#"
        label {
            display: grid;
            gap: var(--space-1);
        }
        select {
            min-width: 5rem;
            min-height: var(--touch-size);
            padding-inline: var(--space-3);
            border: 1px solid var(--outline);
            border-radius: var(--radius-md);
            background: var(--surface);
            color: inherit;
            font: inherit;
            font-weight: 700;
        }
        .settings {
            gap: var(--space-2) var(--space-4);
        }
        "#
    );
    let onchange = worksheet.dispatch.reform(|event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        Action::SetVariantCount(select.selected_index() as usize + 1)
    });
    let runs = worksheet.runs.clone();
    let format_tsv = move |()| export::format_tsv(&runs);
    let runs = worksheet.runs.clone();
    let download_csv = move |_| {
        files::download(
            "answer-keys.csv",
            "text/csv",
            iter::once(export::format_csv(&runs)),
        )
    };
    let pages = pages.clone();
    let format_markdown =
        move |()| Vec::from_iter(pages.iter().map(|page| export::format_markdown(page))).join("\n");
    html! {
        <Card {class}>
            <Row class="settings">
                <label>
                    <span class="caption">{ "Variants" }</span>
                    <select {onchange} translate="no">
                        for count in 1..=MAX_VARIANT_COUNT {
                            <option selected={count == worksheet.variant_count}>{ count }</option>
                        }
                    </select>
                </label>
                <Choice<WorksheetPages>
                    name="Pages"
                    options={vec![
                        (WorksheetPages::All, "Sheets and keys"),
                        (WorksheetPages::Sheets, "Sheets only"),
                        (WorksheetPages::Keys, "Keys only"),
                    ]}
                    chosen={worksheet.pages}
                    onchoose={worksheet.dispatch.reform(Action::SetPages)}
                />
            </Row>
            if !worksheet.has_timed_out {
                <p class="summary"><Text text={worksheet.format_summary()} /></p>
            }
            if !worksheet.runs.is_empty() {
                <Row>
                    <Button
                        label="Print the sheets"
                        variant={Variant::Primary}
                        sends_out=true
                        onclick={worksheet.dispatch.reform(|_| Action::Print(PageKind::Sheet))}
                    />
                    <Button
                        label="Print the keys"
                        sends_out=true
                        onclick={worksheet.dispatch.reform(|_| Action::Print(PageKind::Key))}
                    />
                    <CopyButton label="Copy the keys for a spreadsheet" text={format_tsv} />
                    <Button label="Download the keys as CSV" sends_out=true onclick={download_csv} />
                    <CopyButton label="Copy the pages as Markdown" text={format_markdown} />
                </Row>
                <Note text={describe_print_job(worksheet.get_printed_kind())} />
            }
        </Card>
    }
}
