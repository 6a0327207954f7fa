//! Dragging a jug. A finger carries it sideways to another, and leaves up and down to scrolling. A
//! mouse also takes it to its tap or to a drain.
//!
//! A drag sets `translate` directly and tells Yew only its drop target, so a frame moves one
//! element.

use super::zones::Zones;
use crate::components::stage::{JugRefs, use_jug_refs};
use crate::game::{Gesture, Round};
use crate::platform::events::swallow;
use crate::platform::keyboard;
use crate::platform::listeners::{use_captured_event, use_window_event};
use crate::puzzle::{Jug, Move};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// A press that slides further than this many pixels may get no click from the browser.
const SLIDE: i32 = 5;
/// One that slides no further than this is a tap all the same.
const SLACK: i32 = 16;
/// A jug carried less far than this has only slipped, whatever it is over.
const LEAST_CARRY: i32 = 32;

/// A pointer that is down on a jug.
#[derive(Clone, Copy)]
struct Press {
    jug: Jug,
    pointer: i32,
    is_mouse: bool,
    x: i32,
    y: i32,
    is_carrying: bool,
}

impl Press {
    fn offset(self, event: &PointerEvent) -> Offset {
        Offset {
            across: event.client_x() - self.x,
            down: event.client_y() - self.y,
        }
    }

    /// Whether it is a finger that has gone more up or down than sideways.
    fn is_swipe(self, offset: Offset) -> bool {
        !self.is_mouse && offset.down.abs() > offset.across.abs()
    }
}

#[derive(Clone, Copy)]
struct Offset {
    across: i32,
    down: i32,
}

impl Offset {
    fn length(self) -> i32 {
        self.across.abs().max(self.down.abs())
    }
}

struct Drag {
    zones: Zones,
    hands: JugRefs,
    ongesture: Callback<Gesture>,
    request_focus: Callback<()>,
    aim: UseStateSetter<Option<Move>>,
    press: Cell<Option<Press>>,
    /// Whether the last press has been dealt with here, so that its click must do nothing more.
    is_spent: Cell<bool>,
    /// Whether the key that ended a drag is still down.
    is_key_consumed: Cell<bool>,
}

impl Drag {
    fn grab(&self, jug: Jug, event: &PointerEvent) {
        if event.is_primary() && event.button() == 0 {
            self.press.set(Some(Press {
                jug,
                pointer: event.pointer_id(),
                is_mouse: event.pointer_type() == "mouse",
                x: event.client_x(),
                y: event.client_y(),
                is_carrying: false,
            }));
        }
    }

    fn press_by(&self, event: &PointerEvent) -> Option<Press> {
        self.press
            .get()
            .filter(|press| press.pointer == event.pointer_id())
    }

    fn follow(&self, event: &PointerEvent) {
        let Some(press) = self.press_by(event) else {
            return;
        };
        // A second button is down, or the release went missing.
        if event.buttons() != 1 {
            return self.end();
        }
        let offset = press.offset(event);
        if !press.is_carrying && offset.length() <= SLACK {
            return;
        }
        if !press.is_carrying && press.is_swipe(offset) {
            return self.end();
        }
        self.press.set(Some(Press {
            is_carrying: true,
            ..press
        }));
        self.aim.set(self.aim_of(press, event));
        // Yew is left out of this, so that a frame of a drag moves one element and draws nothing.
        if let Some(hand) = self.hand(press) {
            let Offset { across, down } = offset;
            let _ = hand.set_attribute("style", &format!("translate: {across}px {down}px"));
        }
    }

    fn release(&self, event: &PointerEvent) {
        let Some(press) = self.press_by(event) else {
            return;
        };
        let offset = press.offset(event);
        if !press.is_carrying && offset.length() <= SLIDE {
            // The browser's own click follows.
            return self.press.set(None);
        }
        let gesture = if press.is_carrying {
            self.aim_of(press, event).map(Gesture::Make)
        } else if offset.length() <= SLACK {
            Some(Gesture::Touch(Some(press.jug)))
        } else {
            None
        };
        self.end();
        if let Some(gesture) = gesture {
            self.ongesture.emit(gesture);
            if press.is_mouse {
                self.request_focus.emit(());
            }
        }
    }

    /// Puts the jug back, with no move made.
    fn end(&self) {
        let Some(press) = self.press.take() else {
            return;
        };
        self.is_spent.set(true);
        self.aim.set(None);
        if let Some(hand) = self.hand(press) {
            let _ = hand.remove_attribute("style");
        }
    }

    fn aim_of(&self, press: Press, event: &PointerEvent) -> Option<Move> {
        // The browser cannot scroll a swipe that set off sideways, but it need not pour.
        let offset = press.offset(event);
        if offset.length() < LEAST_CARRY || press.is_swipe(offset) {
            return None;
        }
        self.zones
            .aim(press.jug, event)
            .filter(|mv| press.is_mouse || matches!(mv, Move::Pour(..)))
    }

    fn hand(&self, press: Press) -> Option<Element> {
        self.hands[usize::from(press.jug)].cast()
    }

    /// Whatever was pressed before is over, even if its release was never heard.
    fn on_pointer_down(&self, _: &Event) {
        self.end();
        self.is_spent.set(false);
    }

    /// A click by the keyboard has no count, and belongs to no press.
    fn on_click(&self, click: &MouseEvent) {
        if self.is_spent.take() && click.detail() > 0 {
            swallow(click);
        }
    }

    /// Any key ends a drag and has no other effect, unless it is a browser shortcut.
    fn on_key(&self, event: &KeyboardEvent) {
        if self.press.get().is_some_and(|press| press.is_carrying) {
            self.end();
            if !keyboard::has_modifier(event) {
                self.is_key_consumed.set(true);
                swallow(event);
            }
        }
    }

    /// Chromium clicks a button that the mouse is holding down when Space is released.
    fn on_key_up(&self, event: &Event) {
        if self.is_key_consumed.take() {
            swallow(event);
        }
    }

    /// A finger's long press asks for the menu too, and may yet go on to carry the jug.
    fn on_menu(&self, _: &Event) {
        if self.press.get().is_some_and(|press| press.is_mouse) {
            self.end();
        }
    }

    fn handler<E: JsCast + 'static>(self: &Rc<Self>, handle: fn(&Self, &E)) -> Callback<Event> {
        let drag = self.clone();
        Callback::from(move |event: Event| {
            if let Some(event) = event.dyn_ref() {
                handle(&drag, event);
            }
        })
    }
}

#[derive(Clone, PartialEq)]
pub struct Dragging {
    /// The move that letting go now would make.
    pub aim: Option<Move>,
    /// The part of each jug that is carried.
    pub hands: JugRefs,
    pub ongrab: Callback<(Jug, PointerEvent)>,
}

#[hook]
pub fn use_drag(
    round: &Round,
    zones: &Zones,
    ongesture: &Callback<Gesture>,
    request_focus: &Callback<()>,
) -> Dragging {
    let aim = use_state_eq(|| None);
    let hands = use_jug_refs();
    let drag = use_memo((), |()| Drag {
        zones: zones.clone(),
        hands: hands.clone(),
        ongesture: ongesture.clone(),
        request_focus: request_focus.clone(),
        aim: aim.setter(),
        press: Cell::default(),
        is_spent: Cell::default(),
        is_key_consumed: Cell::default(),
    });
    use_captured_event("pointerdown", drag.handler(Drag::on_pointer_down));
    use_captured_event("click", drag.handler(Drag::on_click));
    use_captured_event("keydown", drag.handler(Drag::on_key));
    use_captured_event("keyup", drag.handler(Drag::on_key_up));
    use_window_event("pointermove", drag.handler(Drag::follow));
    use_window_event("pointerup", drag.handler(Drag::release));
    use_window_event("pointercancel", drag.handler(|drag, _: &Event| drag.end()));
    use_window_event("blur", drag.handler(|drag, _: &Event| drag.end()));
    use_window_event("contextmenu", drag.handler(Drag::on_menu));

    // A drag is meant for the position that it began in.
    use_effect_with(round.clone(), {
        let drag = drag.clone();
        move |_| drag.end()
    });
    let ongrab = use_callback(
        round.is_over(),
        move |(jug, event): (Jug, PointerEvent), &is_over| {
            if !is_over {
                drag.grab(jug, &event);
            }
        },
    );
    Dragging {
        aim: *aim,
        hands,
        ongrab,
    }
}
