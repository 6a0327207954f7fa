use super::erase_button::EraseButton;
use super::paste_form::PasteForm;
use crate::components::backup::{ExportButton, ExportDestination, Exporter};
use crate::components::controls::{Card, FileButton, Row, Text};
use crate::features::settings::state::{ImportAction, Importer};
use crate::features::settings::text;
use crate::platform::files;
use crate::storage::SkippedCounts;
use crate::store::{Store, use_store};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onerase: Callback<()>,
}

/// Export, import and erase.
#[component]
pub fn DataCard(Props { onerase }: &Props) -> Html {
    let exporter = use_store(Exporter::default);
    let onimport = use_context::<Store<Importer>>()
        .expect("the root component provides the importer")
        .dispatch
        .reform(ImportAction::Start);
    let ontext = onimport.reform(Ok);
    let onfile = move |file| {
        let onimport = onimport.clone();
        spawn_local(async move { onimport.emit(files::read_export(file).await) });
    };
    html! {
        <Card title="Your data">
            <p>{ text::ABOUT }</p>
            <Row>
                <ExportButton exporter={&exporter} destination={ExportDestination::File} />
                <FileButton label="Import" accept=".json,.txt,application/json" {onfile} />
            </Row>
            <p>{ text::ABOUT_TEXT_BACKUP }</p>
            <Row>
                <ExportButton exporter={&exporter} destination={ExportDestination::Clipboard} />
            </Row>
            <PasteForm {ontext} />
            if !exporter.warning.is_empty() {
                <p class="error"><Text text={exporter.warning.clone()} /></p>
            }
            <ImportStatus />
            <Row>
                <EraseButton {onerase} />
            </Row>
        </Card>
    }
}

#[component]
fn ImportStatus() -> Html {
    let importer =
        use_context::<Store<Importer>>().expect("the root component provides the importer");
    let tone = match *importer {
        Importer::Done(summary, _) if summary.skipped == SkippedCounts::default() => "success",
        Importer::Done(..) | Importer::Failed(_) => "error",
        _ => "note",
    };
    let progress = match *importer {
        Importer::Checking {
            done_count,
            round_count,
        }
        | Importer::Merging {
            done_count,
            round_count,
        } => Some((done_count, round_count)),
        _ => None,
    };
    html! {
        <>
            if *importer != Importer::Idle {
                <p class={tone}><Text text={importer.sentence()} /></p>
            }
            if let Some((done_count, round_count)) = progress {
                <progress
                    aria-label="Import progress"
                    max={round_count.to_string()}
                    value={done_count.to_string()}
                />
            }
        </>
    }
}
