/// The palette and the skyline behind a board. Hues are in degrees; each theme supplies the
/// saturation and the lightness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scenery {
    pub sky_hue: u16,
    pub horizon_hue: u16,
    pub land_hue: u16,
    /// Replaces all three hues in the dark theme, where a dark orange or yellow would look brown.
    pub night_hue: u16,
    /// One tile of the skyline, as relative SVG path commands. It must end at the height where it
    /// starts, be at least 200 units wide, and rise at most 120 units.
    pub silhouette: &'static str,
}

impl Scenery {
    /// Parses the four hues and the silhouette, separated by spaces.
    pub(super) fn parse(text: &'static str) -> Option<Self> {
        let mut fields = text.splitn(5, ' ');
        let mut parse_hue = || fields.next()?.parse().ok();
        Some(Self {
            sky_hue: parse_hue()?,
            horizon_hue: parse_hue()?,
            land_hue: parse_hue()?,
            night_hue: parse_hue()?,
            silhouette: fields.next()?,
        })
    }
}

/// The scenery of every board outside the journey.
impl Default for Scenery {
    fn default() -> Self {
        Self {
            sky_hue: 194,
            horizon_hue: 192,
            land_hue: 192,
            night_hue: 210,
            silhouette: "q100-70 200 0t200 0",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::journey::chapters;

    #[test]
    fn each_chapter_has_its_own_palette_and_silhouette() {
        let mut seen = vec![Scenery::default()];
        for chapter in chapters() {
            let scenery = chapter.scenery;
            for other in &seen {
                assert_ne!(scenery.silhouette, other.silhouette, "{}", chapter.name);
                assert_ne!(scenery.horizon_hue, other.horizon_hue, "{}", chapter.name);
            }
            seen.push(scenery);
        }
    }
}
