mod answers;
mod options;
mod riddles;
