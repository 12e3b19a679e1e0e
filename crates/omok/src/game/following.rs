//! From a game to its history, and back.

use super::{Event, Game, History, IllegalMove, Move, Outcome};
use crate::{BoardError, Color, OpeningError, Point, opening::progress::Progress};

impl Game {
    /// The stones that it started from, what was done in its opening, the moves, and the end if it
    /// has come.
    pub fn history(&self) -> History {
        let mut start = self.clone();
        let opening = start.opening.take();
        while start.take_back().is_some() {}
        let (board, first) = (start.board(), start.turn);
        let set_up = |color| board.stones(color).map(move |at| Event::SetUp { color, at });
        let mut events: Vec<_> = Color::ALL.into_iter().flat_map(set_up).collect();
        if !events.is_empty() || first != Color::Black {
            events.push(Event::Turn { color: first });
        }
        let colors = [first, !first].into_iter().cycle();
        let moves = self.moves.iter().zip(colors).map(|(made, color)| match *made {
            Move::Play(at) => Event::Play { color, at },
            Move::Pass => Event::Pass { color },
        });
        let (opening, stones) = opening.map_or((Vec::new(), 0), |it| (it.events, it.stones));
        events.extend(opening.into_iter().chain(moves.skip(stones)));
        events.extend(self.outcome.map(Outcome::event));
        History { size: self.size(), events }
    }

    /// Does what these events say, on an empty board. An error says which event was refused, and why.
    pub(crate) fn follow_all(&mut self, events: &[Event]) -> Result<(), (usize, IllegalMove)> {
        let mut index = 0;
        for group in events.chunk_by(|one, next| one.is_set_up() && next.is_set_up()) {
            let done = match group {
                [event] if !event.is_set_up() => self.follow(*event),
                _ => self.set_up(group.iter().copied(), events.get(index + group.len()).copied()),
            };
            done.map_err(|why| (index, why))?;
            index += group.len();
        }
        Ok(())
    }

    /// Does what an event says. It is for `omok-records` and `omok-match`, and is no stable interface.
    #[doc(hidden)]
    #[inline(always)]
    pub fn follow(&mut self, event: Event) -> Result<(), IllegalMove> {
        match event {
            Event::Play { color, .. } | Event::Pass { color }
                if color != self.turn && self.outcome.is_none() =>
            {
                Err(IllegalMove::OutOfTurn)
            }
            Event::Play { at, .. } if !self.is_in_opening() => self.play(at).map(drop),
            Event::Pass { .. } => self.pass(),
            Event::Play { .. }
            | Event::Opening { .. }
            | Event::Choose { .. }
            | Event::Name { .. }
            | Event::Offer { .. } => self.act(event).map_err(IllegalMove::Opening),
            Event::SetUp { .. } | Event::Clear { .. } | Event::Turn { .. } => {
                self.set_up([event].into_iter(), None)
            }
            // The game has already ended on the board. A record may repeat that or give another
            // reason, and either is ignored.
            _ if self.outcome.is_some() => Ok(()),
            Event::Five { .. } | Event::Foul { .. } | Event::FullBoard => Ok(()),
            Event::Resignation { color } => self.resign(color).map(drop),
            Event::Time { color } => self.lose_on_time(color).map(drop),
            Event::Forfeit { color } => self.end(Outcome::Forfeit(color)).map(drop),
            Event::Agreement => self.agree_draw().map(drop),
        }
    }

    /// Begins an opening, or takes an action in it. Nothing changes if that is refused.
    #[cold]
    pub(crate) fn act(&mut self, event: Event) -> Result<(), OpeningError> {
        if let Event::Opening { rule } = event {
            let is_untouched = self.moves.is_empty() && self.began_as_usual();
            if !is_untouched || self.opening.is_some() {
                return Err(OpeningError::NotDue);
            }
            self.opening = Some(Box::new(Progress::new(rule, self.size())?));
            return Ok(());
        }
        let (board, goes_on) = (self.board(), self.outcome.is_none());
        self.opening.as_mut().filter(|_| goes_on).ok_or(OpeningError::Over)?.act(event, &board)?;
        if let Event::Play { at, .. } = event {
            self.put_stone(at).expect("five stones are too few to make an empty point illegal");
        }
        Ok(())
    }

    /// Applies a whole group of set-up events at once, since five such stones may be part of six. The
    /// game starts anew from there. Unless the group gives the turn, it goes to whoever moves `next`.
    ///
    /// It is for `omok-records`, and is no stable interface.
    #[doc(hidden)]
    #[cold]
    pub fn set_up(
        &mut self,
        group: impl Iterator<Item = Event>,
        next: Option<Event>,
    ) -> Result<(), IllegalMove> {
        let mover = next.filter(|next| next.is_move()).and_then(Event::color);
        let (mut board, mut turn) = (self.board(), mover.unwrap_or(self.turn));
        for event in group {
            let off_board = |at: Point| move |_: BoardError| IllegalMove::OffBoard(at);
            match event.point() {
                Some(at) => board.set(at, event.color()).map_err(off_board(at))?,
                None => turn = event.color().unwrap_or(turn),
            }
        }
        if board != self.board() || turn != self.turn {
            *self = Self::from_board(&board, self.rule, turn);
        }
        Ok(())
    }

    /// Keeps the stones, and goes on as if there had been no opening rule. It is for `omok-records`
    /// and `omok-match`, and is no stable interface.
    #[doc(hidden)]
    pub fn forget_opening(&mut self) {
        self.opening = None;
    }
}
