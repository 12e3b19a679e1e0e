//! The dialogue with one engine, and its clock.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use omok::{Game, Language, Point, say, words::Sentence};
use omok_process::Stop;

use crate::{
    Log, Settings,
    fault::{Error, Fault, Trouble},
    log::ErrorLog,
    pipes::{FLOOD_MIB, Pipes},
    protocol::{self, About, Said},
};

/// An engine has this long to start, or a move's time if that is longer.
const START_TIME: Duration = Duration::from_secs(30);
/// How long an engine has for its `OK` after `RESTART`, or after an `ERROR` that seems to refuse
/// its `START`.
const SHORT_TIME: Duration = Duration::from_secs(3);
const END_TIME: Duration = Duration::from_secs(1);
const LONGEST_QUOTE: usize = 160;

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

/// Which time limit applies to the answer that is awaited.
#[derive(Clone, Copy)]
enum Clock {
    Start,
    Restart,
    Turn,
    Game,
    End,
}

/// One running engine. Dropping it stops its processes.
pub(crate) struct Engine<'a> {
    shared: &'a Shared<'a>,
    /// Which of the match's two engines it is: 0 or 1.
    index: usize,
    pipes: Pipes,
    /// The number of the game, or 0 before the first.
    game: Arc<AtomicU64>,
    /// The time that its moves have taken in this game.
    used: Duration,
    /// How many of the game's moves it knows.
    known: usize,
    /// Whether it has been in a game, so that it needs a `RESTART` for the next.
    has_played: bool,
    /// Its answer to `ABOUT`.
    pub about: About,
    /// Its last `ERROR` or `UNKNOWN` since it was last asked something.
    complaint: Option<String>,
    /// Its last line that is not part of the protocol, which may have been meant as a move.
    stray_line: Option<String>,
}

/// Quotes an engine's own words, cut short and with invisible characters escaped.
fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(LONGEST_QUOTE).collect::<String>())
}

impl<'a> Engine<'a> {
    /// Starts a process, and waits for its `OK`. `ABOUT` is not waited for, since some ignore it.
    pub fn start(shared: &'a Shared<'a>, index: usize, game: u64) -> Result<Self, Trouble> {
        let (settings, game) = (shared.settings, Arc::new(AtomicU64::new(game)));
        let errors = shared.log.map(|log| ErrorLog::new(log.clone(), index, Arc::clone(&game)));
        let pipes = Pipes::start(&settings.commands[index], errors)
            .map_err(|why| Trouble::Fatal(Error::Unfit(index, why)))?;
        let mut engine = Self {
            shared,
            index,
            pipes,
            game,
            used: Duration::ZERO,
            known: 0,
            has_played: false,
            about: About::default(),
            complaint: None,
            stray_line: None,
        };
        // The `INFO` lines are sent before `START` as well as after. Some engines allocate their
        // memory when they learn their limits, and this way that does not count against their first
        // move.
        let request =
            [protocol::ABOUT, &shared.info[index], &protocol::start(settings.empty.size())];
        match engine.ask(&request.concat(), Clock::Start, |said| *said == Said::Ok) {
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
            match self.ask(protocol::RESTART, Clock::Restart, is_answer) {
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
        (self.used, self.known, self.has_played) = (Duration::ZERO, 0, true);
        self.pipes.allow(START_TIME);
        self.send(&self.shared.info[self.index]);
        self.pipes.relax();
    }

    /// Asks for the next move, and returns it with the time that it took. The move may be illegal.
    pub fn next_move(&mut self, game: &Game) -> Result<(Point, Duration), Trouble> {
        let mut request = protocol::time_left(self.time_left());
        protocol::ask_move(&mut request, game, self.known);
        self.known = game.moves().len() + 1;
        let has_moved = &self.habits().has_moved;
        match self.ask_on_the_clock(&request, |said| *said == Said::Points) {
            Ok((line, time)) => {
                has_moved.store(true, Relaxed);
                Ok((protocol::points(&line).next().ok_or_else(|| no_move(&line))?, time))
            }
            // The protocol has an engine refuse a setting only when it is first asked for a move.
            Err(Trouble::Lost(_, what)) if self.complaint.is_some() && !has_moved.load(Relaxed) => {
                Err(self.refusal(&what))
            }
            Err(trouble) => Err(trouble),
        }
    }

    /// Asks for the engine's choice under Swap2. If it fails the first time that it is ever asked,
    /// it is taken to lack Swap2.
    pub fn swap2(&mut self, game: &Game) -> Result<(Swap2, Duration), Trouble> {
        let request = protocol::time_left(self.time_left()) + &protocol::ask_swap2(game);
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
                _ => Err(no_move(&line)),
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
        match (trouble, self.pipes.last_error().as_deref().map(quote)) {
            (Trouble::Lost(fault, what), Some(line)) => {
                let what = Sentence::new(|language| {
                    let what = what.get(language);
                    say!(
                        language,
                        "{what}; its standard error ends with {line}",
                        "{what}. 표준 오류의 끝: {line}"
                    )
                });
                Trouble::Lost(fault, what)
            }
            (trouble, _) => trouble,
        }
    }

    fn unfit(&self, what: &Sentence, conclusion: Sentence) -> Trouble {
        Trouble::Fatal(Error::unfit(self.index, &conclusion, what))
    }

    fn refusal(&self, what: &Sentence) -> Trouble {
        let conclusion =
            say!("it refuses to play this match", "이 조건으로는 대국할 수 없다고 합니다");
        self.unfit(what, conclusion)
    }

    fn habits(&self) -> &'a Habits {
        &self.shared.habits[self.index]
    }

    /// Sends `END`, and gives the engine a moment to end by itself.
    pub fn end(mut self) {
        // No line counts as an answer, so this waits until the engine ends or the time is up.
        let _ = self.ask(protocol::END, Clock::End, |_| false);
    }

    fn time_left(&self) -> Option<Duration> {
        self.shared.settings.game_time.map(|all| all.saturating_sub(self.used))
    }

    /// How long the next answer may take by this clock.
    fn limit(&self, clock: Clock) -> Duration {
        let Settings { turn_time, game_time, margin, .. } = *self.shared.settings;
        match clock {
            Clock::Start => START_TIME.max(turn_time),
            Clock::Restart => SHORT_TIME,
            Clock::Turn => turn_time.saturating_add(margin),
            Clock::Game => {
                game_time.unwrap_or(Duration::MAX).saturating_add(margin).saturating_sub(self.used)
            }
            Clock::End => END_TIME,
        }
    }

    fn ask_on_the_clock(
        &mut self,
        request: &str,
        is_answer: impl Fn(&Said<'_>) -> bool,
    ) -> Result<(String, Duration), Trouble> {
        let is_game_nearer = self.limit(Clock::Game) < self.limit(Clock::Turn);
        let clock = if is_game_nearer { Clock::Game } else { Clock::Turn };
        let (line, time) = self.ask(request, clock, is_answer)?;
        self.used += time;
        Ok((line, time))
    }

    fn ask(
        &mut self,
        request: &str,
        clock: Clock,
        is_answer: impl Fn(&Said<'_>) -> bool,
    ) -> Result<(String, Duration), Trouble> {
        let (started, limit) = (Instant::now(), self.limit(clock));
        (self.complaint, self.stray_line) = (None, None);
        self.pipes.allow(limit);
        self.send(request);
        let mut has_spoken = false;
        loop {
            let line = self.pipes.read_line().map_err(|stop| self.explain(stop, clock))?;
            self.shared.log.inspect(|log| log.add(self.game.load(Relaxed), self.index, '>', &line));
            match protocol::classify(&line) {
                said if is_answer(&said) => {
                    self.pipes.relax();
                    let time = started.elapsed();
                    return if time <= limit {
                        Ok((line, time))
                    } else {
                        Err(self.explain(Stop::OutOfTime, clock))
                    };
                }
                Said::Suggestion(point) => self.send(&protocol::accept_suggestion(point)),
                Said::About(about) => self.about = about,
                // Rapfi says this and then plays freestyle, so its moves must not be scored.
                Said::Error
                    if protocol::refuses_rule(&line) && !self.habits().has_moved.load(Relaxed) =>
                {
                    let line = quote(&line);
                    return Err(self.refusal(&say!("said {line}", "{line}라고 했습니다")));
                }
                Said::Error if matches!(clock, Clock::Start) => {
                    // `ABOUT` was sent before `START`, so an `ERROR` as the engine's first line may
                    // only refuse that. A later one probably refuses `START`, and shortens the
                    // wait.
                    if has_spoken {
                        self.pipes.allow(SHORT_TIME);
                    }
                    self.complaint = Some(line);
                }
                Said::Error => self.complaint = Some(line),
                Said::Unknown if !matches!(clock, Clock::Start) => self.complaint = Some(line),
                Said::Other => self.stray_line = Some(line),
                _ => {}
            }
            has_spoken = true;
        }
    }

    fn send(&mut self, text: &str) {
        self.shared.log.inspect(|log| log.add(self.game.load(Relaxed), self.index, '<', text));
        self.pipes.write(text);
    }

    fn lateness(&self, clock: Clock, language: Language) -> String {
        let seconds = self.limit(clock).as_millis() as f64 / 1000.0;
        let what = match clock {
            Clock::Start => say!(
                language,
                "did not answer START within {seconds} s; does it flush its output?",
                "{seconds}초 안에 START에 답하지 않았습니다. 출력을 flush하는지 확인하세요."
            ),
            Clock::Game => {
                say!(language, "used up its time for the game", "대국의 제한 시간을 다 썼습니다")
            }
            Clock::Turn | Clock::Restart | Clock::End => say!(
                language,
                "gave no answer within {seconds} s",
                "{seconds}초 안에 답하지 않았습니다"
            ),
        };
        let Some(line) = self.stray_line.as_deref().map(quote) else { return what };
        say!(
            language,
            "{what} (it printed {line}, which is not of the protocol; a move is x,y)",
            "{what} (프로토콜에 없는 출력: {line}. 수는 x,y 꼴이어야 합니다)"
        )
    }

    fn explain(&self, stop: Stop, clock: Clock) -> Trouble {
        match (stop, self.complaint.as_deref().map(quote)) {
            (Stop::Interrupted, _) => Trouble::Fatal(Error::Interrupted),
            (Stop::Flooded, _) => Trouble::Lost(
                Fault::Crash,
                say!(
                    "printed over {FLOOD_MIB} MiB and no answer",
                    "답은 없이 {FLOOD_MIB} MiB 넘게 출력했습니다"
                ),
            ),
            (Stop::Ended(status), line) => {
                let said = line.map(|line| format!(": {line}")).unwrap_or_default();
                Trouble::Lost(
                    Fault::Crash,
                    say!("ended ({status}){said}", "종료되었습니다 ({status}){said}"),
                )
            }
            // An engine has no memory limit, so the only remaining cause is that its time ran out.
            (_, Some(line)) => Trouble::Lost(
                Fault::IllegalMove,
                say!("said {line}, and gave no answer", "{line}라고만 하고 답하지 않았습니다"),
            ),
            (_, None) => {
                Trouble::Lost(Fault::Time, Sentence::new(|language| self.lateness(clock, language)))
            }
        }
    }
}

fn no_move(line: &str) -> Trouble {
    let line = quote(line);
    Trouble::Lost(
        Fault::IllegalMove,
        say!("answered {line}, which is no possible move", "둘 수 없는 수로 답했습니다: {line}"),
    )
}
