use crate::components::theme::inline_light_colours;
use crate::features::learn::view::diagram::{Diagram, NodeLinkDiagram};
use crate::platform::files;
use std::iter;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub file_name: &'static str,
    pub diagram: Rc<Diagram>,
    pub ondone: Callback<()>,
}

/// Renders `diagram` in a hidden element, and downloads its markup.
#[component]
pub fn SvgDownload(props: &Props) -> Html {
    let container = use_node_ref();
    use_effect_with(props.file_name, {
        let container = container.clone();
        let ondone = props.ondone.clone();
        move |file_name| {
            if let Some(container) = container.cast::<Element>() {
                let markup = inline_light_colours(container.inner_html());
                files::download(file_name, "image/svg+xml", iter::once(markup));
            }
            ondone.emit(());
        }
    });
    html! {
        <div ref={container} hidden=true translate="no">
            <NodeLinkDiagram diagram={&props.diagram} is_file=true />
        </div>
    }
}
