mod extras;
mod random_boards;
