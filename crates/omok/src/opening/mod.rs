//! The start of a game under an opening rule. `rules` has each as a table of steps, `progress` follows
//! a table for the game that holds it, and this file is what users call.

mod action;
mod error;
mod names;
pub(crate) mod progress;
mod prompt;
mod rules;

use crate::{Color, Event, Game, Language, Point, Rule};
pub use action::{Action, Player};
pub use error::OpeningError;
pub use names::RenjuOpening;
use progress::Progress;
pub use rules::{OpeningRule, ParseOpeningRuleError};
use rules::{Step, Task};

/// A game's first moves, refereed under an [`OpeningRule`]. An action that is refused changes nothing.
///
/// ```
/// use omok::{Action, Color, Opening, OpeningRule, Player, Point, Rule};
///
/// let mut opening = Opening::new(OpeningRule::Swap2, 15, Rule::Standard)?;
/// for name in ["h8", "h9", "j10"] {
///     opening.place(Point::from_notation(name, 15)?)?;
/// }
/// assert_eq!(opening.player(), Some(Player::Second));
/// assert_eq!(opening.actions(), [Action::Choose, Action::Place]);
///
/// opening.choose(Color::Black)?;
/// assert_eq!((opening.player(), opening.holder(Color::White)), (None, Player::First));
/// let game = opening.game().clone(); // to play on
/// assert_eq!(game.turn(), Color::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The game, which always has an opening rule.
    game: Game,
}

impl Opening {
    /// The start of a game under `rule`.
    ///
    /// # Errors
    /// If the size is no board's, or does not suit the opening rule.
    pub fn new(opening: OpeningRule, size: u8, rule: Rule) -> Result<Self, OpeningError> {
        let mut game = Game::new(size, rule).map_err(|_| OpeningError::Size)?;
        game.act(Event::Opening { rule: opening }).map(|()| Self { game })
    }

    /// The opening of a game, to go on with or to take back; `None` if the game has no opening rule.
    pub fn of(game: Game) -> Option<Self> {
        game.opening_rule().map(|_| Self { game })
    }

    /// The game so far, which remembers this opening. Once that is over, play goes on in a clone of it.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Who acts next; `None` once the opening is over.
    pub fn player(&self) -> Option<Player> {
        self.game.is_in_opening().then(|| self.holder(self.game.due()))
    }

    /// What that player may do: one kind of action, or either of two.
    pub fn actions(&self) -> Vec<Action> {
        self.ways().map(|steps| Action::of(steps[0].task)).collect()
    }

    /// A sentence that says who is to do what.
    pub fn prompt(&self, language: Language) -> String {
        let Some(player) = self.player() else { return OpeningError::Over.explain(language) };
        let (number, color) = (self.game.moves().len() + 1, self.game.turn());
        let describe = |steps: &[Step]| {
            let task = steps[0].task;
            let offers = (self.offers().len() + 1, self.progress().offers_due(task));
            prompt::task(task, (number, color), offers, language)
        };
        prompt::sentence(player == Player::First, self.ways().map(describe).collect(), language)
    }

    /// Who has a colour, as things stand.
    pub fn holder(&self, color: Color) -> Player {
        self.game.holder(color)
    }

    /// The fifth moves on offer, until one is picked.
    pub fn offers(&self) -> &[Point] {
        &self.progress().offers
    }

    /// The largest number that may be named, while that is due.
    pub fn largest_number(&self) -> Option<u8> {
        if let Task::Name(most) = self.ways().next()?[0].task { Some(most) } else { None }
    }

    /// The points that may be placed, offered or picked now, in reading order.
    pub fn allowed(&self) -> Vec<Point> {
        let (board, color) = (self.game.board(), self.game.turn());
        let is_allowed = |&at: &Point| {
            let events = [Event::Play { color, at }, Event::Offer { at }];
            events.into_iter().any(|event| self.progress().check(event, &board).is_ok())
        };
        board.points().filter(|_| self.game.is_in_opening()).filter(is_allowed).collect()
    }

    /// Why an action was refused. If it was of the wrong kind, this says which is due.
    pub fn explain(&self, refusal: OpeningError, language: Language) -> String {
        match refusal {
            OpeningError::NotDue => {
                format!("{}. {}", refusal.explain(language), self.prompt(language))
            }
            _ => refusal.explain(language),
        }
    }

    /// Takes back the last thing that was done, and says whether there was one. In a game that has gone
    /// on, that is its end or its last move.
    pub fn undo(&mut self) -> bool {
        if self.game.resume() || self.game.undo().is_some() {
            return true;
        }
        let [start, earlier @ .., _] = &self.progress().events.clone()[..] else { return false };
        self.game.clear();
        self.game.follow_all(&[&[*start], earlier].concat()).expect("they were allowed before");
        true
    }

    /// Places the game's next stone, which need not be of the player's own colour.
    ///
    /// # Errors
    /// If no stone is due, or it may not go there.
    pub fn place(&mut self, point: Point) -> Result<(), OpeningError> {
        self.act(Action::Place, Event::Play { color: self.game.turn(), at: point })
    }

    /// Gives the player this colour, and the other player the other.
    ///
    /// # Errors
    /// If no choice is due.
    pub fn choose(&mut self, color: Color) -> Result<(), OpeningError> {
        self.act(Action::Choose, Event::Choose { color })
    }

    /// Names how many fifth moves Black is to offer.
    ///
    /// # Errors
    /// If no number is due, or this one is out of range.
    pub fn name(&mut self, number: u8) -> Result<(), OpeningError> {
        self.act(Action::Name, Event::Name { number })
    }

    /// Offers one more fifth move.
    ///
    /// # Errors
    /// If no offer is due, the point is not empty, or it gives the same position as an earlier offer
    /// under one of the board's eight symmetries.
    pub fn offer(&mut self, point: Point) -> Result<(), OpeningError> {
        self.act(Action::Offer, Event::Offer { at: point })
    }

    /// Plays one of the fifth moves on offer.
    ///
    /// # Errors
    /// If no pick is due, or the point is not on offer.
    pub fn pick(&mut self, point: Point) -> Result<(), OpeningError> {
        self.act(Action::Pick, Event::Play { color: self.game.turn(), at: point })
    }

    fn act(&mut self, action: Action, event: Event) -> Result<(), OpeningError> {
        if self.game.is_in_opening() && !self.actions().contains(&action) {
            return Err(OpeningError::NotDue);
        }
        self.game.act(event)
    }

    fn progress(&self) -> &Progress {
        self.game.progress().expect("the game has an opening rule")
    }

    /// The lists of steps that may be followed from here. A game that has ended has none.
    fn ways(&self) -> impl Iterator<Item = &'static [Step]> {
        self.progress().ways().filter(|_| self.game.is_in_opening())
    }
}
