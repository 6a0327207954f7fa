//! The game's own jugs, for the reader to pour, with no budget and nothing saved.

use crate::components::board::BoardState;
use crate::components::board::text::status;
use crate::features::learn::model::{usual_puzzle, usual_space};
use crate::features::learn::text::{figures, problems};
use crate::game::{AnalyzedPuzzle, Gesture, Mode, Round, Sound};
use crate::puzzle::{Position, Puzzle};
use crate::search::stepwise::{Space, StateId};
use crate::store::{Effect, Reducer, Task, TaskContext};
use crate::text::paragraph;
use std::rc::Rc;

#[derive(Clone)]
pub struct ManualPlay {
    pub board: Rc<BoardState>,
    pub space: Rc<Space>,
    /// Whether the graph is on show, so that what it draws must be spoken too.
    has_graph: bool,
}

#[derive(Clone)]
pub enum Action {
    Gesture(Gesture),
    /// A state on the graph.
    Press(StateId),
    StartAgain,
    /// The last move's water has landed.
    Landed,
    /// Sound is on, so the last move is to be heard.
    Sound,
}

pub struct AskForSound;

impl ManualPlay {
    pub fn new(has_graph: bool) -> Self {
        Self {
            board: create_board(usual_puzzle()),
            space: Rc::new(usual_space()),
            has_graph,
        }
    }

    fn state(&self, position: Position) -> StateId {
        let state = self.space.find_state(position);
        state.expect("the map has every position that the jugs can reach")
    }

    /// Every state so far, up to the last whose water has landed.
    pub fn trail(&self) -> Vec<StateId> {
        let round = self.board.round();
        let landed = round.steps().len() - usize::from(self.board.animated_move.is_some());
        let state = |moves| self.state(round.get_position_after(moves));
        (0..=landed).map(state).collect()
    }

    /// What a move has come to waits for its water.
    pub fn sentence(&self) -> String {
        match self.board.animated_move {
            Some(_) => status::event(&self.board.session),
            None => figures::describe_gesture(&self.board.session),
        }
    }

    fn say(&self) -> Effect<Self> {
        let session = &self.board.session;
        let mut sentences = vec![figures::describe_gesture(session)];
        if self.has_graph && session.held.is_none() {
            let here = self.state(session.round.position());
            sentences.push(problems::describe_moves_from(&self.space, here));
        }
        Effect::Announce(paragraph(sentences))
    }

    fn make(&mut self, gesture: Gesture) -> Vec<Effect<Self>> {
        let board = Rc::make_mut(&mut self.board);
        let Some(event) = board.session.apply(gesture) else {
            return Vec::new();
        };
        board.has_played = true;
        let wait = board.start_animation(event);
        let mut effects = vec![self.say(), Effect::RunTask(AskForSound)];
        effects.extend(wait.map(|wait| Effect::ScheduleAfterAnimation(wait, Action::Landed)));
        effects
    }

    /// A state that is a move away is poured, and any other is set up.
    fn press(&mut self, state: StateId) -> Vec<Effect<Self>> {
        let round = self.board.round();
        let here = self.state(round.position());
        match self.space.find_jug_move(here, state) {
            Some(mv) if !round.is_over() => self.make(Gesture::Make(mv)),
            _ if state == here => vec![self.say()],
            _ => self.start_at(state),
        }
    }

    fn start_at(&mut self, state: StateId) -> Vec<Effect<Self>> {
        let puzzle = usual_puzzle().with_start(self.space[state].position);
        self.board = create_board(puzzle);
        vec![self.say()]
    }
}

fn create_board(puzzle: Puzzle) -> Rc<BoardState> {
    let analyzed_puzzle = AnalyzedPuzzle::new(puzzle).expect("the lesson's puzzle has 16 states");
    Rc::new(BoardState::new(Round::new(
        analyzed_puzzle.into(),
        Mode::Practice,
    )))
}

impl Reducer for ManualPlay {
    type Action = Action;
    type Task = AskForSound;

    fn reduce(&mut self, action: Action) -> Vec<Effect<Self>> {
        match action {
            Action::Gesture(gesture) => self.make(gesture),
            Action::Press(state) => self.press(state),
            Action::StartAgain => self.start_at(StateId::START),
            Action::Landed => {
                Rc::make_mut(&mut self.board).finish_animation();
                Vec::new()
            }
            Action::Sound => {
                let sounds = Sound::from_session(&self.board.session);
                sounds.into_iter().map(Effect::PlaySound).collect()
            }
        }
    }
}

impl Task<Action> for AskForSound {
    fn run(self, TaskContext { repository, .. }: TaskContext) -> Option<Action> {
        if repository.load_preferences().sound {
            Some(Action::Sound)
        } else {
            None
        }
    }
}
