mod reference;
mod searches;
mod variants;
