//! What follows a round's result.

use super::game::Game;
use crate::features::play::text::prompt::{self, ChapterEnding};
use crate::game::journey::{PostRoundPrompt, Scorecard};
use crate::text::{paragraph, sentence};

impl Game {
    pub fn prompt(&self) -> Option<PostRoundPrompt> {
        PostRoundPrompt::for_round(self.round(), &self.journey_status)
    }

    /// Returns `None` unless the round ended a chapter or the journey.
    pub fn get_chapter_ending(&self) -> Option<ChapterEnding> {
        let progress = &self.journey_status.progress;
        let scorecard = self
            .pars
            .as_ref()
            .map(|pars| Scorecard::new(progress.clone(), pars));
        ChapterEnding::new(self.prompt()?, progress, scorecard.as_ref())
    }

    /// Returns the sentence about what to play next, if there is one.
    pub fn get_result_note(&self) -> Option<String> {
        prompt::get_note(self.prompt()?, self.touched?.day)
    }

    /// Returns the result panel's text other than the result, for a screen reader.
    pub(super) fn describe_result_notes(&self) -> String {
        let mut sentences = Vec::new();
        if let Some(punchline) = prompt::punchline(self.round()) {
            sentences.extend([sentence(punchline.heading.into()), punchline.text]);
        }
        sentences.extend(self.get_result_note());
        paragraph(sentences)
    }
}
