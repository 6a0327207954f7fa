//! The one set of text, buttons, fields and boxes that every page is made from.
//!
//! A part is restyled only through its props, a class that it is given, or a CSS variable that its
//! description names.

mod banner;
mod button;
mod card;
mod choice;
mod copy_button;
mod error_page;
mod file_button;
mod icon;
mod input_message;
mod link_list;
mod page;
mod page_heading;
mod prose;
mod row;
mod stalled;
mod stars;
mod table;
mod tabs;
mod tile;
mod toggles;
mod typography;

pub use banner::Banner;
pub use button::{Button, Link, Look, NewBoardButton};
pub use card::Card;
pub use choice::{Choice, OnOff};
pub use copy_button::CopyButton;
pub use error_page::ErrorPage;
pub use file_button::FileButton;
pub use icon::{Icon, Symbol};
pub use input_message::InputMessage;
pub use link_list::{LinkList, ListedLink};
pub use page::{Heading, Page, Width};
pub use page_heading::{PageHeading, use_page_heading};
pub use prose::Prose;
pub use row::Row;
pub use stalled::Stalled;
pub use stars::Stars;
pub use table::{Column, Table};
pub use tabs::{Tab, Tabs};
pub use tile::Tile;
pub use toggles::{Toggle, Toggles};
pub use typography::{Note, Point, SvgText, Text, Unseen};
