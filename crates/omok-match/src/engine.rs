//! The dialogue with one engine.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use omok::{Game, Point, say, words::Sentence};
use omok_process::Stop;

use crate::{
    Log, Settings,
    clock::{Clock, Limit, SHORT_TIME, START_TIME},
    exchange::{self, Exchange},
    fault::{Error, Fault, Trouble, and_then},
    log::ErrorLog,
    pipes::Pipes,
    protocol::{self, About, Said},
};

/// What all the processes of a match share.
pub(crate) struct Shared<'a> {
    pub settings: &'a Settings,
    /// Each engine's `INFO` lines.
    pub info: [String; 2],
    pub log: Option<&'a Log>,
    pub habits: [Habits; 2],
}

/// What the match has learnt about an engine so far, from any of its processes.
#[derive(Default)]
pub(crate) struct Habits {
    has_moved: AtomicBool,
    has_answered_swap2: AtomicBool,
    lacks_restart: AtomicBool,
}

/// An answer to `SWAP2BOARD`.
pub(crate) enum Swap2 {
    TakeBlack,
    Stones(Vec<Point>),
}

/// One running engine. Dropping it stops its processes.
pub(crate) struct Engine<'a> {
    shared: &'a Shared<'a>,
    /// Which of the match's two engines it is: 0 or 1.
    index: usize,
    pipes: Pipes,
    /// The number of the game, or 0 before the first.
    game: Arc<AtomicU64>,
    clock: Clock<'a>,
    /// How many of the game's moves it knows.
    known: usize,
    /// Whether it has been in a game, so that it needs a `RESTART` for the next.
    has_played: bool,
    /// Its answer to `ABOUT`.
    pub about: About,
    exchange: Exchange,
}

impl<'a> Engine<'a> {
    /// Starts a process, and waits for its `OK`. `ABOUT` is not waited for, since some ignore it.
    pub fn start(shared: &'a Shared<'a>, index: usize, game: u64) -> Result<Self, Trouble> {
        let (settings, game) = (shared.settings, Arc::new(AtomicU64::new(game)));
        let errors = shared.log.map(|log| ErrorLog::new(log.clone(), index, Arc::clone(&game)));
        let pipes = Pipes::start(&settings.commands[index], settings.sends_crlf, errors)
            .map_err(|why| Trouble::Fatal(Error::Unfit(index, why)))?;
        let mut engine = Self {
            shared,
            index,
            pipes,
            game,
            clock: Clock::new(settings),
            known: 0,
            has_played: false,
            about: About::default(),
            exchange: Exchange::default(),
        };
        // The `INFO` lines are sent before `START` as well as after. Some engines allocate their
        // memory when they learn their limits, and this way that does not count against their first
        // move.
        let request =
            [protocol::ABOUT, &shared.info[index], &protocol::start(settings.empty.size())];
        match engine.ask(&request.concat(), Limit::Start, |said| *said == Said::Ok) {
            Ok(_) => Ok(engine),
            Err(trouble) => Err(engine.stop_after(trouble)),
        }
    }

    /// Clears the engine's board if it has played before. Returns `None` if it will not do that,
    /// and a new process must play.
    pub fn restart(mut self, game: u64) -> Option<Self> {
        let lacks_restart = &self.habits().lacks_restart;
        self.game.store(game, Relaxed);
        if !self.has_played {
            return Some(self);
        } else if !lacks_restart.load(Relaxed) {
            let is_answer =
                |said: &Said<'_>| matches!(said, Said::Ok | Said::Error | Said::Unknown);
            match self.ask(protocol::RESTART, Limit::Restart, is_answer) {
                Ok((line, _)) if protocol::classify(&line) == Said::Ok => return Some(self),
                // An engine that ignores `RESTART` is not asked again, so that later games do not
                // wait for it.
                Err(Trouble::Lost(Fault::Time, _)) => lacks_restart.store(true, Relaxed),
                _ => {}
            }
        }
        self.end();
        None
    }

    pub fn begin_game(&mut self) {
        self.clock = Clock::new(self.shared.settings);
        self.known = 0;
        self.has_played = true;
        self.pipes.allow(START_TIME);
        self.send(&self.shared.info[self.index]);
        self.pipes.relax();
    }

    /// Asks for the next move, and returns it with the time that it took. The move may be illegal.
    pub fn next_move(&mut self, game: &Game) -> Result<(Point, Duration), Trouble> {
        let mut request = protocol::time_left(self.clock.time_left());
        protocol::ask_move(&mut request, game, self.known);
        self.known = game.moves().len() + 1;
        let has_moved = &self.habits().has_moved;
        match self.ask_on_the_clock(&request, |said| *said == Said::Points) {
            Ok((line, time)) => {
                has_moved.store(true, Relaxed);
                Ok((
                    protocol::points(&line).next().ok_or_else(|| self.exchange.no_move(&line))?,
                    time,
                ))
            }
            Err(Trouble::Lost(fault, what)) if !has_moved.load(Relaxed) => {
                let what = if request.contains("BOARD") { with_board_hint(&what) } else { what };
                // The protocol has an engine refuse a setting only when it is first asked for a move.
                Err(match self.exchange.has_complaint {
                    true => self.refusal(&what),
                    false => Trouble::Lost(fault, what),
                })
            }
            Err(trouble) => Err(trouble),
        }
    }

    /// Asks for the engine's choice under Swap2. If it fails the first time that it is ever asked,
    /// it is taken to lack Swap2.
    pub fn swap2(&mut self, game: &Game) -> Result<(Swap2, Duration), Trouble> {
        let request = protocol::time_left(self.clock.time_left()) + &protocol::ask_swap2(game);
        let is_answer = |said: &Said<'_>| matches!(said, Said::Points | Said::Swap | Said::Unknown);
        let (knows, stones) = (&self.habits().has_answered_swap2, game.moves().len());
        let answer = self.ask_on_the_clock(&request, is_answer).and_then(|(line, time)| {
            let (said, points) =
                (protocol::classify(&line), Vec::from_iter(protocol::points(&line)));
            // An engine that takes the request for a `BOARD` answers with one move.
            let is_plain_move = stones == 0 && points.len() == 1;
            knows.fetch_or(said != Said::Unknown && !is_plain_move, Relaxed);
            match (said, stones, points.len()) {
                (Said::Swap, 3 | 5, _) => Ok((Swap2::TakeBlack, time)),
                (_, 0, 3) | (_, 3, 1 | 2) | (_, 5, 1) => Ok((Swap2::Stones(points), time)),
                _ => Err(self.exchange.no_move(&line)),
            }
        });
        match answer {
            Err(Trouble::Lost(_, what)) if !knows.load(Relaxed) => Err(self
                .unfit(&what, say!("it seems to lack Swap2", "Swap2를 지원하지 않는 것 같습니다"))),
            answer => answer,
        }
    }

    /// Stops the process, and adds the end of its standard error to the reason for a loss.
    pub fn stop_after(mut self, trouble: Trouble) -> Trouble {
        let errors = self.pipes.last_errors();
        match trouble {
            Trouble::Lost(fault, what) => {
                Trouble::Lost(fault, exchange::with_errors(what, &errors))
            }
            Trouble::Fatal(Error::Unfit(index, why)) => {
                Trouble::Fatal(Error::Unfit(index, exchange::with_errors(why, &errors)))
            }
            fatal => fatal,
        }
    }

    fn unfit(&self, what: &Sentence, conclusion: Sentence) -> Trouble {
        Trouble::Fatal(Error::unfit(self.index, &conclusion, what))
    }

    fn refusal(&self, what: &Sentence) -> Trouble {
        let conclusion = say!("it cannot play this match", "이 조건으로는 대국할 수 없습니다");
        self.unfit(what, conclusion)
    }

    fn habits(&self) -> &'a Habits {
        &self.shared.habits[self.index]
    }

    /// Sends `END`, and gives the engine a moment to end by itself.
    pub fn end(mut self) {
        // No line counts as an answer, so this waits until the engine ends or the time is up.
        let _ = self.ask(protocol::END, Limit::End, |_| false);
    }

    fn ask_on_the_clock(
        &mut self,
        request: &str,
        is_answer: impl Fn(&Said<'_>) -> bool,
    ) -> Result<(String, Duration), Trouble> {
        let (line, time) = self.ask(request, self.clock.nearer_limit(), is_answer)?;
        self.clock.add_move(time);
        Ok((line, time))
    }

    fn ask(
        &mut self,
        request: &str,
        limit: Limit,
        is_answer: impl Fn(&Said<'_>) -> bool,
    ) -> Result<(String, Duration), Trouble> {
        let (started, allowed) = (Instant::now(), self.clock.allowed(limit));
        self.exchange = Exchange::new(request);
        self.pipes.allow(allowed);
        self.send(request);
        loop {
            let line = self.read_line(limit)?;
            self.shared.log.inspect(|log| log.add(self.game.load(Relaxed), self.index, '>', &line));
            let said = protocol::classify(&line);
            if is_answer(&said) {
                self.pipes.relax();
                let time = started.elapsed();
                return if time <= allowed {
                    Ok((line, time))
                } else {
                    Err(self.exchange.explain(Stop::OutOfTime, limit, &self.clock))
                };
            }
            let is_first_line = !self.exchange.has_spoken();
            self.exchange.hear(&line);
            match said {
                Said::Suggestion(point) => self.send(&protocol::accept_suggestion(point)),
                Said::About(about) => self.about = about,
                // Rapfi says this and then plays freestyle, so its moves must not be scored.
                Said::Error
                    if protocol::refuses_rule(&line) && !self.habits().has_moved.load(Relaxed) =>
                {
                    let what = say!("objected to the rule", "규칙을 받아들이지 않았습니다");
                    return Err(self.refusal(&self.exchange.tell(&what)));
                }
                Said::Error if matches!(limit, Limit::Start) => {
                    // `ABOUT` was sent before `START`, so an `ERROR` as the engine's first line may
                    // only refuse that. A later one probably refuses `START`, and shortens the
                    // wait.
                    if !is_first_line {
                        self.pipes.allow(SHORT_TIME);
                    }
                    self.exchange.has_complaint = true;
                }
                Said::Error => self.exchange.has_complaint = true,
                Said::Unknown if !matches!(limit, Limit::Start) => {
                    self.exchange.has_complaint = true
                }
                Said::Other => self.exchange.has_stray_line = true,
                _ => {}
            }
        }
    }

    fn read_line(&mut self, limit: Limit) -> Result<String, Trouble> {
        self.pipes.read_line().map_err(|stop| {
            let rest = self.pipes.unfinished_line();
            if !rest.is_empty() {
                self.exchange.hear(&rest);
                self.exchange.has_stray_line = true;
            }
            self.exchange.explain(stop, limit, &self.clock)
        })
    }

    fn send(&mut self, text: &str) {
        self.shared.log.inspect(|log| log.add(self.game.load(Relaxed), self.index, '<', text));
        self.pipes.write(text);
    }
}

/// Many first engines know only `BEGIN` and `TURN`, and so cannot start from an opening.
fn with_board_hint(what: &Sentence) -> Sentence {
    let hint = say!(
        "an engine that lacks BOARD needs --no-book",
        "BOARD를 모르는 엔진이면 --no-book을 붙이세요"
    );
    and_then(what, &hint)
}
