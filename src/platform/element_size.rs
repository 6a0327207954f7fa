//! The size of an element, kept up to date.

use gloo::utils::{document_element, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// Returns the width and height of `node` in `rem`, or `None` until it has been laid out.
#[hook]
pub fn use_size_in_rem(node: &NodeRef) -> Option<(f32, f32)> {
    let size = use_state_eq(|| None);
    let setter = size.setter();
    use_effect_with(node.clone(), move |node| {
        let element = node
            .cast::<Element>()
            .expect("node is mounted with the calling component");
        let onresize = Closure::<dyn Fn()>::new({
            let element = element.clone();
            move || setter.set(measure_in_rem(&element))
        });
        let observer =
            ResizeObserver::new(onresize.as_ref().unchecked_ref()).expect("onresize is a function");
        observer.observe(&element);
        move || {
            observer.disconnect();
            drop(onresize);
        }
    });
    *size
}

fn measure_in_rem(element: &Element) -> Option<(f32, f32)> {
    let root_style = window().get_computed_style(&document_element()).ok()??;
    let rem = js_sys::parse_float(&root_style.get_property_value("font-size").ok()?) as f32;
    Some((
        element.client_width() as f32 / rem,
        element.client_height() as f32 / rem,
    ))
}
