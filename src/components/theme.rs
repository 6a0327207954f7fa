//! The colours of every theme. `sitegen` writes them into each page as CSS variables.

pub struct ColourToken {
    pub name: &'static str,
    pub light: &'static str,
    pub dark: &'static str,
    /// A system colour.
    pub forced: &'static str,
}

const fn token(
    name: &'static str,
    light: &'static str,
    dark: &'static str,
    forced: &'static str,
) -> ColourToken {
    ColourToken {
        name,
        light,
        dark,
        forced,
    }
}

pub const PAGE: ColourToken = token("page", "#f4f8fb", "#0a1725", "Canvas");

pub const TOKENS: &[ColourToken] = &[
    PAGE,
    token("surface", "#ffffff", "#13253a", "Canvas"),
    token("surface-muted", "#eaf1f6", "#1d344d", "Canvas"),
    token("ink", "#0f2a3d", "#eaf3fb", "CanvasText"),
    token("muted", "#3d576a", "#adc3d5", "CanvasText"),
    token("line", "#d6e2ea", "#29435e", "CanvasText"),
    token("outline", "#6f8c9e", "#6a8aa5", "ButtonText"),
    token("primary", "#0b63ce", "#74bdff", "LinkText"),
    token("primary-edge", "#084a9b", "#3f86c9", "transparent"),
    token("primary-tint", "#e3efff", "#1b3d63", "Canvas"),
    token("on-primary", "#ffffff", "#06192a", "Canvas"),
    token("gold", "#ffc531", "#ffc531", "Canvas"),
    token("gold-edge", "#d99a00", "#c48a00", "CanvasText"),
    token("gold-ink", "#7a4d00", "#ffcf5c", "CanvasText"),
    token("gold-tint", "#fff2cf", "#382e14", "Canvas"),
    token("on-gold", "#0f2a3d", "#0f2a3d", "CanvasText"),
    token("success", "#0a6b43", "#6fe0a8", "CanvasText"),
    token("success-tint", "#d9f5e6", "#10382b", "Canvas"),
    token("danger", "#ad2a1c", "#ffa193", "CanvasText"),
    token("danger-tint", "#fde6e1", "#43201f", "Canvas"),
    token("shadow", "#0f2a3d2e", "#00000066", "transparent"),
    token("overlay", "#0f2a3d14", "#ffffff1a", "transparent"),
    token("overlay-strong", "#ffffffe0", "#ffffff38", "Canvas"),
    token("overlay-weak", "#ffffff47", "#ffffff0f", "Canvas"),
    token("surface-raised", "#ffffff", "#3a5a7c", "Canvas"),
    token("tap", "#0b63ce", "#1a6fd8", "ButtonText"),
    token("tap-edge", "#084a9b", "#0c4690", "transparent"),
    token("on-tap", "#ffffff", "#ffffff", "ButtonFace"),
    token("glow", "#fff8d6a6", "#e8f4ff30", "transparent"),
    token("cream", "#fffaf0", "#f0e2c8", "Canvas"),
    token("starlight", "#ffffff00", "#fff6d8", "transparent"),
    // 1 selects the night hue of a `Scenery`.
    token("night", "0", "1", "0"),
    token("path", "#ffffff", "#8fa9c4", "GrayText"),
    token("path-track", "#d9e8f2", "#35496a", "Canvas"),
    token("cloud", "#ffffff8c", "#ffffff00", "transparent"),
    token("counter-top", "#f3d9a8", "#6b523a", "Canvas"),
    token("counter-edge", "#c9964f", "#2c1f14", "CanvasText"),
    token("counter-front", "#e2b878", "#45332a", "Canvas"),
    token("brass", "#d9a03c", "#b5842f", "GrayText"),
    token("brass-light", "#ffe2a0", "#e8c375", "GrayText"),
    token("brass-dark", "#a8731c", "#77521a", "GrayText"),
    token("glass", "#ffffffb3", "#b5e0ff52", "Canvas"),
    token("glass-solid", "#e4f6fc", "#586f8c", "Canvas"),
    token("glass-edge", "#2f6f8f", "#a9d2ea", "CanvasText"),
    token("glass-highlight", "#ffffffb3", "#ffffff59", "transparent"),
    token("water", "#3fb8ff", "#36aefa", "Highlight"),
    token("water-deep", "#0b6fe0", "#0d63cf", "Highlight"),
    token("foam", "#a6e2ff", "#a6e2ff", "Highlight"),
    token("code-keyword", "#8420a8", "#e0b0ff", "CanvasText"),
    token("diagram-line", "#93b1c3", "#4d708a", "GrayText"),
    // The saturation and lightness that a `Scenery` adds to its hues.
    token("sky-tone", "88% 93%", "58% 12%", "0% 0% / 0"),
    token("horizon-tone", "72% 80%", "50% 36%", "0% 0% / 0"),
    token("far-tone", "52% 71%", "48% 22%", "0% 0% / 0"),
    token("near-tone", "48% 64%", "50% 16%", "0% 0% / 0"),
];

/// Replaces each colour variable in `markup` with its light value, for a file that has no theme.
pub fn inline_light_colours(markup: String) -> String {
    TOKENS.iter().fold(markup, |markup, token| {
        markup.replace(&format!("var(--{})", token.name), token.light)
    })
}
