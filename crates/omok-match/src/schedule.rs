//! A whole match: the engines' first start, and its games on several threads.

use std::{
    collections::HashSet,
    sync::{
        Mutex, PoisonError,
        mpsc::{self, SyncSender},
    },
    thread,
};

use omok::{say, words};
use tempfile::TempDir;

use crate::{
    Error, Log, Played, Players, Settings,
    engine::{Engine, Shared},
    fault::{Trouble, and_then},
    names,
    openings::Dealer,
    protocol,
    referee::{self, Seat},
};

/// At most this many finished games wait to be reported.
const WAITING: usize = 64;

/// A match that is ready to be played.
pub struct Match<'a> {
    shared: Shared<'a>,
    /// A folder for each engine's own files, so that two versions of one engine do not share what
    /// they have learnt.
    _folders: [TempDir; 2],
}

impl<'a> Match<'a> {
    /// Prepares a match. It fails if the protocol cannot express the rule.
    pub fn new(settings: &'a Settings, log: Option<&'a Log>) -> Result<Self, Error> {
        let name = settings.empty.rule();
        let rule = omok_records::gomocup_number(name).ok_or_else(|| {
            Error::Failed(say!(
                "the Gomocup protocol cannot tell an engine the rule {name}",
                "Gomocup 프로토콜로는 {name} 규칙을 엔진에 알릴 수 없습니다"
            ))
        })?;
        let folder = || {
            let folder = tempfile::Builder::new().prefix("omok-").tempdir();
            folder.map_err(|error| Error::Failed(words::system_error(&error)))
        };
        let folders = [folder()?, folder()?];
        let info = [0, 1].map(|index| protocol::info(settings, index, rule, folders[index].path()));
        let shared = Shared { settings, info, log, habits: Default::default() };
        Ok(Self { shared, _folders: folders })
    }

    /// Starts the engines.
    pub fn start(&'a self) -> Result<(Players, Seated<'a>), Error> {
        let (shared, settings) = (&self.shared, self.shared.settings);
        let engines = [first_start(shared, 0)?, first_start(shared, 1)?];
        let names = names::tell_apart(engines.each_ref().map(|it| it.about.clone()), settings);
        Ok((Players::new(names, settings), Seated { shared, engines }))
    }
}

/// The engines of a match, started and waiting. Dropping it stops them.
pub struct Seated<'a> {
    shared: &'a Shared<'a>,
    engines: [Engine<'a>; 2],
}

impl Seated<'_> {
    /// Plays every game whose number is not among those that are `done`, and calls `ended` with each as
    /// it ends. If that returns `false`, the match is interrupted. No process outlives the call.
    pub fn play(
        self,
        done: &HashSet<u64>,
        mut ended: impl FnMut(Played) -> bool,
    ) -> Result<(), Error> {
        let Self { shared, engines } = self;
        let settings = shared.settings;
        let (dealer, (sender, results)) =
            (Mutex::new(Dealer::new(settings, done)), mpsc::sync_channel(WAITING));
        thread::scope(|scope| {
            let mut first_seats = engines.map(Some);
            for _ in 0..(settings.jobs as u64).min(settings.games) {
                let (seats, sender, dealer) =
                    (std::mem::take(&mut first_seats), sender.clone(), &dealer);
                scope.spawn(move || play_at_one_table(shared, seats, dealer, &sender));
            }
            drop(sender);
            let reported = results.into_iter().try_for_each(|result| {
                if ended(result?) { Ok(()) } else { Err(Error::Interrupted) }
            });
            reported.inspect_err(|_| omok_process::interrupt())
        })
    }
}

fn play_at_one_table<'a>(
    shared: &'a Shared<'a>,
    mut seats: [Seat<'a>; 2],
    dealer: &Mutex<Dealer<'_>>,
    results: &SyncSender<Result<Played, Error>>,
) {
    let deal = || dealer.lock().unwrap_or_else(PoisonError::into_inner).deal();
    while let Some(game) = deal() {
        let result = match omok_process::is_interrupted() {
            true => Err(Error::Interrupted),
            false => referee::play(shared, &mut seats, game),
        };
        let is_fatal = result.is_err();
        if results.send(result).is_err() || is_fatal {
            return;
        }
    }
    seats.into_iter().flatten().for_each(Engine::end);
}

/// Starts an engine for the first time. If that fails the match is not played, since a score
/// against such an engine would say nothing.
fn first_start<'a>(shared: &'a Shared<'a>, index: usize) -> Result<Engine<'a>, Error> {
    Engine::start(shared, index, 0).map_err(|trouble| match trouble {
        Trouble::Fatal(error) => error,
        Trouble::Lost(_, mut what) => {
            if !shared.settings.sends_crlf {
                let hint = say!(
                    "if it needs lines that end in CRLF, add --crlf",
                    "줄 끝이 CRLF여야 하는 엔진이면 --crlf를 붙이세요"
                );
                what = and_then(&what, &hint);
            }
            Error::unfit(index, &say!("it did not start", "시작하지 못했습니다"), &what)
        }
    })
}
