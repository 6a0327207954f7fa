mod large_jugs;
mod objectives;
mod shortest_paths;
