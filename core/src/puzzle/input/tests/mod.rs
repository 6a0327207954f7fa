mod number_formats;
mod parsing;
mod riddles;
