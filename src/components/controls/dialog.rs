use stylist::Style;
use stylist::yew::use_style;
use yew::prelude::*;

/// Returns the style of a modal `<dialog>`.
#[hook]
pub fn use_dialog_style() -> Style {
    use_style!(
        r#"
        width: min(26rem, 100% - 2 * var(--space-4));
        margin: auto;
        padding: var(--space-5);
        border: 1px solid var(--outline);
        border-radius: var(--radius-lg);
        background: var(--surface);
        color: inherit;
        &[open] {
            display: grid;
            gap: var(--space-3);
        }
        &::backdrop {
            background: #0009;
        }
        "#
    )
}
