//! One table of keys, which `KeyList` also prints.

use super::context::BoardContext;
use crate::game::Gesture;
use crate::platform::keyboard;
use crate::platform::listeners::use_shortcuts;
use yew::prelude::*;

/// Where focus must be for a key to count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Elsewhere these keys scroll the page.
    Board,
    /// Any other button is left to be pressed.
    Jug,
    Page,
}

pub struct Key {
    /// As the browser names it.
    pub name: &'static str,
    /// As it is printed.
    pub cap: &'static str,
    scope: Scope,
    pub command: Command,
}

impl Key {
    pub fn is_letter(&self) -> bool {
        self.scope == Scope::Page
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Gesture(Gesture),
    NewBoard,
}

const fn key(name: &'static str, cap: &'static str, scope: Scope, gesture: Gesture) -> Key {
    Key {
        name,
        cap,
        scope,
        command: Command::Gesture(gesture),
    }
}

/// Keys act on the selected jug, which focus may trail by a moment.
pub const KEYS: [Key; 12] = [
    key("ArrowLeft", "←", Scope::Board, Gesture::Left),
    key("ArrowRight", "→", Scope::Board, Gesture::Right),
    key("ArrowUp", "↑", Scope::Board, Gesture::Fill),
    key("ArrowDown", "↓", Scope::Board, Gesture::Empty),
    key("Enter", "Enter", Scope::Jug, Gesture::Touch(None)),
    key(" ", "Space", Scope::Jug, Gesture::Touch(None)),
    key("Escape", "Esc", Scope::Board, Gesture::PutBack),
    key("r", "R", Scope::Page, Gesture::Read),
    Key {
        name: "n",
        cap: "N",
        scope: Scope::Page,
        command: Command::NewBoard,
    },
    key("u", "U", Scope::Page, Gesture::Undo),
    key("y", "Y", Scope::Page, Gesture::Redo),
    key("h", "H", Scope::Page, Gesture::Hint),
];

/// Returns the command for the key `name` in `scope`, and prevents the browser's default for it.
/// An auto-repeat has no command.
fn take_command(scope: Scope, name: &str, event: &KeyboardEvent) -> Option<Command> {
    let key = KEYS
        .iter()
        .find(|key| key.scope == scope && key.name == name)?;
    event.prevent_default();
    (!event.repeat()).then_some(key.command)
}

/// Emits the gesture for a `keydown` on the board or on a jug. Returns whether there was one.
pub fn handle_keydown(scope: Scope, event: &KeyboardEvent, context: &BoardContext) -> bool {
    let command = keyboard::shortcut(event).and_then(|name| take_command(scope, &name, event));
    let Some(Command::Gesture(gesture)) = command else {
        return false;
    };
    context.ongesture.emit(gesture);
    context.onkeygesture.emit(());
    true
}

/// Calls `oncommand` for each letter shortcut, wherever focus is.
#[hook]
pub fn use_letter_shortcuts(oncommand: Callback<Command>) {
    use_shortcuts(Callback::from(move |(name, event): (String, _)| {
        if let Some(command) = take_command(Scope::Page, &name, &event) {
            oncommand.emit(command);
        }
    }));
}
