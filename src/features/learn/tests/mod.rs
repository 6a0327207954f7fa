mod algorithms;
mod exercises;
mod guided_lesson;
mod predictions;
mod programs;
mod toolbar;
mod visualizer;
mod worksheets;
