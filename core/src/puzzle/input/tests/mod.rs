mod number_formats;
mod parsing;
