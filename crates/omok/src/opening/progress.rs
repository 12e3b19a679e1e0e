//! How far a game has come through the steps of its opening rule.

use super::{
    action::{Action, Player},
    error::OpeningError,
    rules::{OpeningRule, Step, Task, Zone},
};
use crate::{Board, Color, Event, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub rule: OpeningRule,
    /// All that has been done, from the `Event::Opening` on.
    pub events: Vec<Event>,
    /// How many of those put a stone on the board.
    pub stones: usize,
    /// Who has Black, as things stand.
    pub black: Player,
    /// The fifth moves on offer, until one is picked.
    pub offers: Vec<Point>,
    /// What is still to be done.
    steps: &'static [Step],
    /// How many fifth moves were asked for.
    named: u8,
}

impl Progress {
    pub fn new(rule: OpeningRule, size: u8) -> Result<Self, OpeningError> {
        if !rule.suits(size) {
            return Err(OpeningError::NoCentre);
        }
        Ok(Self {
            rule,
            events: vec![Event::Opening { rule }],
            stones: 0,
            black: Player::First,
            offers: Vec::new(),
            steps: rule.steps(),
            named: 0,
        })
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.steps.is_empty()
    }

    /// The colour of the player who takes the next step; `None` after the last.
    pub fn due(&self) -> Option<Color> {
        self.steps.first().map(|step| step.by)
    }

    /// The one or two lists of steps that may be followed from here.
    pub(super) fn ways(&self) -> impl Iterator<Item = &'static [Step]> + use<> {
        let other = self.steps.first().map_or(&[][..], |step| step.or_else);
        [self.steps, other].into_iter().filter(|steps| !steps.is_empty())
    }

    pub(super) fn offers_due(&self, task: Task) -> u8 {
        if let Task::Offer(Some(fixed)) = task { fixed } else { self.named }
    }

    /// Takes an action on this board, if it is due and allowed.
    pub fn act(&mut self, event: Event, board: &Board) -> Result<(), OpeningError> {
        let steps = self.check(event, board)?;
        self.steps = &steps[1..];
        match event {
            Event::Choose { color } if color != steps[0].by => self.black = !self.black,
            Event::Name { number } => self.named = number,
            Event::Offer { at } => {
                self.offers.push(at);
                if self.offers.len() < self.offers_due(steps[0].task).into() {
                    self.steps = steps;
                }
            }
            Event::Play { .. } => (self.stones, self.offers) = (self.stones + 1, Vec::new()),
            _ => {}
        }
        self.events.push(event);
        Ok(())
    }

    /// The list of steps that starts with this action, or else why it is refused.
    pub(super) fn check(
        &self,
        event: Event,
        board: &Board,
    ) -> Result<&'static [Step], OpeningError> {
        let fits = |steps: &&[Step]| match Action::of(steps[0].task) {
            Action::Place | Action::Pick => matches!(event, Event::Play { .. }),
            Action::Choose => matches!(event, Event::Choose { .. }),
            Action::Name => matches!(event, Event::Name { .. }),
            Action::Offer => matches!(event, Event::Offer { .. }),
        };
        let not_due = if self.is_over() { OpeningError::Over } else { OpeningError::NotDue };
        let steps = self.ways().find(fits).ok_or(not_due)?;
        let refusal = match (steps[0].task, event.point(), event.number()) {
            (Task::Name(most), _, Some(number)) => {
                (!(1..=most).contains(&number)).then_some(OpeningError::Number(most))
            }
            (Task::Pick, Some(at), _) => {
                (!self.offers.contains(&at)).then_some(OpeningError::NotOffered)
            }
            (_, Some(at), _) if !at.is_on(board.size) => Some(OpeningError::OffBoard),
            (_, Some(at), _) if board.get(at).is_some() => Some(OpeningError::Occupied),
            (Task::Place(zone), Some(at), _) => match zone {
                _ if zone.has(at, board.size) => None,
                Zone::Outside(side) => Some(OpeningError::TooNear(side)),
                Zone::Within(side) => Some(OpeningError::TooFar(side)),
                Zone::Anywhere => None,
            },
            (Task::Offer(_), Some(at), _) => {
                self.repeats_an_offer(at, board).then_some(OpeningError::SameOffer)
            }
            _ => None,
        };
        refusal.map_or(Ok(steps), Err)
    }

    /// Whether it gives the position of an earlier offer, under one of the board's symmetries.
    fn repeats_an_offer(&self, point: Point, board: &Board) -> bool {
        let position = |at: Point| {
            let mut board = board.clone();
            board.put(at, Some(Color::Black));
            board.canonical()
        };
        let offered = position(point);
        self.offers.iter().any(|&earlier| position(earlier) == offered)
    }
}
