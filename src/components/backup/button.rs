use super::state::{ExportAction, ExportDestination, Exporter};
use crate::components::controls::Button;
use crate::store::Store;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub exporter: Store<Exporter>,
    pub destination: ExportDestination,
    /// Replaces the default label for `destination`.
    #[prop_or_default]
    pub label: Option<&'static str>,
}

#[component]
pub fn ExportButton(props: &Props) -> Html {
    let destination = props.destination;
    let label = props.label.unwrap_or(match destination {
        ExportDestination::File => "Export",
        ExportDestination::Clipboard => "Copy as text",
    });
    let dispatch = &props.exporter.dispatch;
    let onclick = dispatch.reform(move |_| ExportAction::Export(destination));
    html! { <Button {label} sends_out=true {onclick} /> }
}
