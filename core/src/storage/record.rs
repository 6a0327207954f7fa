//! A round as it is stored: one line of text. `docs/addresses-and-data.md` specifies the format.

use super::Timestamp;
use crate::game::{AnalyzedPuzzle, Board, Catalogue, Claim, Mode, Round, Rules};
use crate::puzzle::{Move, Puzzle, Query, Step};
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

/// The version of every record written. Each earlier version is still read.
const FORMAT_VERSION: u64 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundRecord {
    pub puzzle: Puzzle,
    pub mode: Mode,
    /// The time of the first move. With the board, it identifies the round.
    pub began: Timestamp,
    /// When the round last changed, in milliseconds since 1970. Before version 4 this was stored
    /// only for a finished counted round.
    pub modified: Option<u64>,
    pub moves: Vec<Move>,
    /// Whether a hint was taken on a level, or a wrong claim made.
    pub was_helped: bool,
    /// The player's correct claim that the level is impossible.
    pub claim: Option<Claim>,
    /// Won, lost or given up.
    pub over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("the record is damaged")]
    Damaged,
    #[error("the record's version is greater than {FORMAT_VERSION}")]
    Newer,
}

/// The result of replaying a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundSummary {
    pub is_won: bool,
    /// `None` for a round that is not counted.
    pub fewest_moves: Option<u32>,
    /// The move limit, if there is one.
    pub move_limit: Option<u32>,
}

impl RoundRecord {
    pub fn from_round(round: &Round, began: Timestamp) -> Self {
        let moves = round.steps().iter().map(|step| step.mv).collect();
        Self {
            puzzle: round.puzzle().clone(),
            mode: round.mode(),
            began,
            modified: None,
            moves,
            was_helped: round.was_helped(),
            claim: round.claim(),
            over: round.is_over(),
        }
    }

    fn from_query(query: &Query) -> Option<Self> {
        let mode = match query.get("mode") {
            "standard" => Mode::Standard,
            "practice" => Mode::Practice,
            "journey" if query.has("like") => Mode::Extra(query.get("like").parse().ok()?),
            "journey" => Mode::Journey,
            "daily" => Mode::Daily(query.get("date").parse().ok()?),
            _ => return None,
        };
        let began = Timestamp {
            milliseconds: query.get("began").parse().ok()?,
            day: query.get("day").parse().ok()?,
        };
        let mut moves = Vec::new();
        for text in query.get("moves").split_terminator(',') {
            moves.push(text.parse().ok()?);
        }
        // This comes last in the text, so a record that was cut short is noticed.
        let over = match query.get("over") {
            "yes" => true,
            "no" => false,
            _ => return None,
        };
        let puzzle = Puzzle::from_query(query).ok()?;
        let has_par = matches!(mode, Mode::Journey | Mode::Extra(_));
        let claim = Claim::ALL
            .into_iter()
            .find(|claim| claim.name() == query.get("claim"));
        if let Some(claim) = claim
            && !(has_par && over && claim.is_true_of(&puzzle))
        {
            return None;
        }
        let parse_time = |name| query.get(name).parse().ok();
        Some(Self {
            puzzle,
            mode,
            began,
            // Versions 1 to 3 name it `ended`.
            modified: parse_time("modified").or_else(|| parse_time("ended")),
            moves,
            was_helped: has_par && query.get("helped") == "yes",
            claim,
            over,
        })
    }

    pub fn rules(&self) -> Rules {
        Rules::new(self.mode, &self.puzzle)
    }

    /// The latest time at which the round is known to have been played, in milliseconds since 1970.
    pub fn get_last_played_time(&self) -> u64 {
        self.modified.unwrap_or(self.began.milliseconds)
    }

    /// Whether every move is legal, and there are no more than `move_limit`.
    pub(super) fn is_replayable(&self, move_limit: Option<u32>) -> bool {
        self.replay(move_limit).is_some()
    }

    pub fn is_won(&self) -> bool {
        self.replay(None).is_some_and(|steps| self.wins_by(&steps))
    }

    /// Returns whether the round was won, or `None` if it is unfinished or invalid.
    pub fn get_result(&self) -> Option<bool> {
        if !self.over {
            return None;
        }
        Some(self.wins_by(&self.replay(None)?))
    }

    fn wins_by(&self, steps: &[Step]) -> bool {
        let end = steps
            .last()
            .map_or(self.puzzle.start(), |step| step.position);
        self.claim.is_some() || self.puzzle.goal().is_met(&end)
    }

    /// Whether it has moves, and has not ended.
    pub fn is_in_progress(&self) -> bool {
        !self.over && !self.moves.is_empty()
    }

    /// Returns `None` if a move is illegal, follows the win, or exceeds `move_limit`.
    fn replay(&self, move_limit: Option<u32>) -> Option<Vec<Step>> {
        if move_limit.is_some_and(|move_limit| self.moves.len() > move_limit as usize) {
            return None;
        }
        let mut position = self.puzzle.start();
        let mut steps = Vec::new();
        for &mv in &self.moves {
            if self.puzzle.goal().is_met(&position) {
                return None;
            }
            position = self.puzzle.apply_move(position, mv).ok()?;
            steps.push(Step { mv, position });
        }
        Some(steps)
    }

    /// Returns `None` if the record is not a valid round on `analyzed_puzzle`.
    pub fn to_round(&self, analyzed_puzzle: Rc<AnalyzedPuzzle>) -> Option<Round> {
        let fresh = Round::new(analyzed_puzzle, self.mode);
        if *fresh.puzzle() != self.puzzle || fresh.mode() != self.mode {
            return None;
        }
        let steps = self.replay(fresh.get_move_limit())?;
        let mut round = fresh.with_steps(steps);
        if self.was_helped {
            round.mark_helped();
        }
        if let Some(claim) = self.claim {
            round.declare(claim);
        }
        if self.over {
            round.give_up();
        }
        Some(round)
    }

    /// Uses `catalogue` in place of a distance table, so it is fast enough for thousands of rounds.
    pub fn summarize(&self, catalogue: &Catalogue) -> Option<RoundSummary> {
        let spare_move_count = self.rules().spare_move_count;
        let fewest_moves = if spare_move_count.is_some() {
            Some(catalogue.fewest(Board::of(&self.puzzle)?)?.into())
        } else {
            None
        };
        let move_limit = fewest_moves
            .zip(spare_move_count)
            .map(|(fewest_moves, spare)| fewest_moves + spare);
        let steps = self.replay(move_limit)?;
        let is_won = self.wins_by(&steps);
        Some(RoundSummary {
            is_won,
            fewest_moves,
            move_limit,
        })
    }
}

impl FromStr for RoundRecord {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let query = Query::new(text);
        match query.get("v").parse::<u64>() {
            Ok(1..=FORMAT_VERSION) => Self::from_query(&query).ok_or(RecordError::Damaged),
            Ok(version) if version > FORMAT_VERSION => Err(RecordError::Newer),
            _ => Err(RecordError::Damaged),
        }
    }
}

impl fmt::Display for RoundRecord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "v={FORMAT_VERSION}&{}&mode=", self.puzzle)?;
        match self.mode {
            Mode::Standard => f.write_str("standard"),
            Mode::Practice => f.write_str("practice"),
            Mode::Journey => f.write_str("journey"),
            Mode::Extra(family) => write!(f, "journey&like={}", family.name()),
            Mode::Daily(day) => write!(f, "daily&date={day}"),
        }?;
        write!(
            f,
            "&began={}&day={}",
            self.began.milliseconds, self.began.day
        )?;
        if let Some(modified) = self.modified {
            write!(f, "&modified={modified}")?;
        }
        let moves: Vec<String> = self.moves.iter().map(Move::to_string).collect();
        write!(f, "&moves={}", moves.join(","))?;
        if self.was_helped {
            f.write_str("&helped=yes")?;
        }
        if let Some(claim) = self.claim {
            write!(f, "&claim={}", claim.name())?;
        }
        write!(f, "&over={}", if self.over { "yes" } else { "no" })
    }
}
