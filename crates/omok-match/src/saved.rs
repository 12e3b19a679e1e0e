//! What a game's record keeps so that its match can be resumed, and the check that it is of this match.

use std::{fs, path::Path};

use crc32fast::Hasher;
use omok::{say, words::Sentence};
use omok_records::{Record, Recorded};
use serde::{Deserialize, Serialize};

use crate::{Settings, Start, Tally, Times, fault::Fault};

const VERSION: u32 = 1;

/// Checksums of what a match must share with the games that it goes on from. The commands themselves
/// are not kept, since records are passed on and a command may hold private paths.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Identity {
    engines: [u32; 2],
    openings: u32,
}

/// All that the score needs of a game, besides its moves and its winner.
#[derive(Serialize, Deserialize)]
struct Note {
    version: u32,
    game: u64,
    first_has_black: bool,
    forfeit: Option<Fault>,
    times: [Times; 2],
    #[serde(flatten)]
    identity: Identity,
}

/// Who plays a match, and from which openings.
pub struct Players {
    /// What the two engines are called.
    pub names: [String; 2],
    identity: Identity,
}

impl Players {
    pub(crate) fn new(names: [String; 2], settings: &Settings) -> Self {
        let engines = [0, 1].map(|index| of_engine(settings, index, &names[index]));
        let openings = match &settings.start {
            Start::Book(book) => {
                let moves: Vec<_> = book.iter().map(omok::Game::moves).collect();
                serde_json::json!(moves).to_string()
            }
            Start::Seeded(seed) => format!("seed {seed}"),
            Start::Swap2 => "swap2".into(),
        };
        let openings = crc32fast::hash(openings.as_bytes());
        Self { names, identity: Identity { engines, openings } }
    }

    /// The text that goes into a game's record.
    pub(crate) fn note(&self, game: Tally) -> String {
        let Tally { number, black, forfeit, times, .. } = game;
        let (version, first_has_black) = (VERSION, black == 0);
        let note = Note {
            version,
            game: number,
            first_has_black,
            forfeit,
            times,
            identity: self.identity,
        };
        serde_json::to_string(&note).expect("plain data can be written to memory")
    }

    /// What a saved game counts for, or else why it is no game of this match.
    pub fn recall(&self, record: &Record, settings: &Settings) -> Result<Tally, Sentence> {
        let unknown = || {
            say!(
                "it was not saved by a match that can be resumed",
                "이어서 둘 수 있는 대국으로 저장된 기보가 아닙니다"
            )
        };
        let note = record.match_note().and_then(|text| serde_json::from_str::<Note>(text).ok());
        let note = note.filter(|note| note.version == VERSION).ok_or_else(unknown)?;
        let (rule, result) = record.rule().zip(record.result()).ok_or_else(unknown)?;
        let history = record.history(None).map_err(|_| unknown())?;
        let size = history.size;
        if rule != settings.empty.rule() {
            return Err(say!("its rule is {rule}", "규칙이 {rule}입니다"));
        } else if size != settings.empty.size() {
            return Err(say!("its board is {size}×{size}", "판의 크기가 {size}×{size}입니다"));
        } else if note.identity.openings != self.identity.openings {
            return Err(say!(
                "its match had other openings; see --seed, --book, --no-book and --opening",
                "오프닝이 다릅니다. --seed, --book, --no-book, --opening 옵션을 확인하세요"
            ));
        } else if note.identity.engines != self.identity.engines {
            return Err(say!(
                "its match had other engines; their order, names, commands, programs or --info differ",
                "엔진이 다릅니다. 엔진의 순서, 이름, 명령, 프로그램 파일, --info 옵션을 확인하세요"
            ));
        }
        let winner = if let Recorded::Win(color) = result { Some(color) } else { None };
        let (black, Note { game, forfeit, times, .. }) = (usize::from(!note.first_has_black), note);
        Ok(Tally { number: game, black, winner, forfeit, times, history })
    }
}

/// The checksum of an engine's name, command and `INFO` lines, and of the first file in its command.
/// That file is its program or its script, so an engine that has been built anew is another engine.
/// Later files are left out, since the engine may write to them.
fn of_engine(settings: &Settings, index: usize, name: &str) -> u32 {
    let (command, info) = (&settings.commands[index], &settings.info[index]);
    let words: Vec<_> = command.iter().map(|word| word.to_string_lossy()).collect();
    let mut sum = Hasher::new();
    sum.update(serde_json::json!([name, words, info]).to_string().as_bytes());
    // A program that may be run but not read is known by the rest alone.
    let program = command.iter().find(|word| Path::new(word).is_file());
    sum.update(&program.and_then(|file| fs::read(file).ok()).unwrap_or_default());
    sum.finalize()
}
