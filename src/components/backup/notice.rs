use super::button::ExportButton;
use super::state::{ExportDestination, Exporter};
use crate::components::controls::{NoticeBar, Tone};
use crate::store::use_store;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    /// Replaces the default label of the button that downloads the backup.
    #[prop_or_default]
    pub download_label: Option<&'static str>,
    pub ondismiss: Callback<MouseEvent>,
}

/// A warning that rounds may be lost. A download can fail silently, so after one its button copies
/// the backup as text, and only Dismiss removes the warning.
#[component]
pub fn BackupNotice(props: &Props) -> Html {
    let exporter = use_store(Exporter::default);
    let (label, destination) = if exporter.has_started_download {
        (None, ExportDestination::Clipboard)
    } else {
        (props.download_label, ExportDestination::File)
    };
    html! {
        <NoticeBar text={&props.text} tone={Tone::Warning} ondismiss={&props.ondismiss}>
            <ExportButton {exporter} {label} {destination} />
        </NoticeBar>
    }
}
