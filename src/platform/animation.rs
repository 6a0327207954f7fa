//! The Web Animations API, which web-sys keeps behind an unstable flag.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::NodeRef;

#[wasm_bindgen]
extern "C" {
    type Animatable;
    type Animation;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &Object, milliseconds: u32) -> Animation;

    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);
}

/// An animation under way. Dropping it stops it.
pub struct Running {
    element: Element,
    animation: Animation,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.animation.cancel();
        let _ = self.element.remove_attribute("style");
    }
}

/// One property, stepped through evenly spaced values.
pub struct Track<'a> {
    /// As a script names it.
    pub property: &'static str,
    /// The element's `style` attribute meanwhile. It must have none of its own.
    pub style: &'a str,
    pub steps: u8,
    /// The value at a time from 0 to 1.
    pub at: &'a dyn Fn(f32) -> String,
}
impl<'a> Track<'a> {
    pub fn transform(steps: u8, at: &'a dyn Fn(f32) -> String) -> Self {
        Self {
            property: "transform",
            // Unless an element's own style changes, Chromium may animate it from the style that it
            // had when last animated. The variables that it inherited then, such as the water
            // level, would come back. This declaration does nothing else.
            style: "will-change: auto",
            steps,
            at,
        }
    }

    pub fn play(&self, node: &NodeRef, milliseconds: u32) -> Option<Running> {
        let values: Array = (0..=self.steps)
            .map(|step| JsValue::from((self.at)(f32::from(step) / f32::from(self.steps))))
            .collect();
        let keyframes = Object::new();
        Reflect::set(&keyframes, &self.property.into(), &values).ok()?;
        let element: Element = node.cast()?;
        element.set_attribute("style", self.style).ok()?;
        let animation = element
            .unchecked_ref::<Animatable>()
            .animate(&keyframes, milliseconds);
        Some(Running { element, animation })
    }
}
