//! The geometry of the map's winding path. `x` is a percentage of the width, and rows are 100
//! apart in `y`, starting at 0.

use crate::game::journey::{Chapter, chapters};

const MAX_LEVELS_PER_ROW: usize = 3;
/// The distance from the map's edge to a vertical part of the path.
const EDGE_MARGIN: i32 = 5;
/// The size of a bend.
const BEND_WIDTH: i32 = 12;
const BEND_HEIGHT: i32 = 50;
/// The path extends this far above and below a chapter's rows, and its section clips it.
const OVERSHOOT: i32 = 900;

/// Where a level is in its chapter's grid of six columns. It spans two of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelNode {
    pub row: usize,
    pub column: usize,
    /// The length of the prefix of [`ChapterPath::data`] that ends at this level.
    data_length: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub struct ChapterPath {
    pub row_count: usize,
    /// One for each level.
    pub nodes: Vec<LevelNode>,
    /// SVG path data.
    pub data: String,
}

impl ChapterPath {
    /// The path crosses the map once in each row, and continues from the previous chapter.
    pub fn new(chapter: &Chapter) -> Self {
        let previous_row_count: usize = chapters()[..chapter.index].iter().map(count_rows).sum();
        let row_count = count_rows(chapter);
        let level_count = chapter.levels().len();
        let mut nodes = Vec::new();
        let mut data = String::new();
        for row in 0..row_count {
            let is_rightward = (previous_row_count + row).is_multiple_of(2);
            let mirror = |x| if is_rightward { x } else { 100 - x };
            let (entry, exit) = (mirror(EDGE_MARGIN), mirror(100 - EDGE_MARGIN));
            let y = 100 * row as i32;
            if row == 0 {
                data += &format!("M{entry} {}V{}", -OVERSHOOT, -BEND_HEIGHT);
            }
            data += &format!("Q{entry} {y} {} {y}", mirror(EDGE_MARGIN + BEND_WIDTH));

            let length = (level_count - nodes.len()).div_ceil(row_count - row);
            for index in 0..length {
                let offset = MAX_LEVELS_PER_ROW - length + 2 * index;
                let column = if is_rightward { offset } else { 4 - offset };
                data += &format!("H{}", mirror((100 * (offset as i32 + 1) + 3) / 6));
                nodes.push(LevelNode {
                    row,
                    column,
                    data_length: data.len(),
                });
            }
            data += &format!(
                "H{}Q{exit} {y} {exit} {}",
                mirror(100 - EDGE_MARGIN - BEND_WIDTH),
                y + BEND_HEIGHT
            );
        }
        data += &format!("v{OVERSHOOT}");
        Self {
            row_count,
            nodes,
            data,
        }
    }

    /// Returns the path data up to the level at `index` in the chapter, or all of it if `index` is
    /// past the last level.
    pub fn get_data_until(&self, index: usize) -> &str {
        self.nodes
            .get(index)
            .map_or(&self.data, |node| &self.data[..node.data_length])
    }
}

fn count_rows(chapter: &Chapter) -> usize {
    chapter.levels().len().div_ceil(MAX_LEVELS_PER_ROW)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_chapter_enters_on_the_side_where_the_previous_one_exits() {
        let mut expected_x = EDGE_MARGIN.to_string();
        for chapter in chapters() {
            let path = ChapterPath::new(chapter);
            assert!(
                path.data.starts_with(&format!("M{expected_x} ")),
                "{}",
                chapter.name
            );
            assert_eq!(path.nodes.len(), chapter.levels().len());
            expected_x = path.data.rsplit(' ').nth(1).unwrap().to_owned();
        }
    }

    #[test]
    fn water_ends_at_the_centre_of_its_level() {
        let path = ChapterPath::new(&chapters()[0]);
        let cells: Vec<_> = path
            .nodes
            .iter()
            .map(|node| (node.row, node.column))
            .collect();
        assert_eq!(cells, [(0, 0), (0, 2), (0, 4), (1, 4), (1, 2), (1, 0)]);
        assert!(path.get_data_until(1).ends_with(" 0H17H50"));
        assert!(path.get_data_until(3).ends_with(" 100H83"));
        assert_eq!(path.get_data_until(6), path.data);
    }
}
