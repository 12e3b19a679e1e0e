//! What a game's record keeps so that its match can be resumed, and the check that it is of this match.

use std::{env::consts::EXE_EXTENSION, fs, path::Path};

use crc32fast::Hasher;
use omok::{Outcome, say, words::Sentence};
use omok_records::Record;
use serde::{Deserialize, Serialize};

use crate::{Settings, Start, Tally, Times, fault::Fault};

const VERSION: u32 = 1;
/// The extensions of what an interpreter runs.
const SCRIPTS: [&str; 11] =
    ["py", "pyw", "js", "mjs", "cjs", "ts", "jar", "dll", "exe", "rb", "sh"];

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
    pub(crate) fn note(&self, game: &Tally) -> String {
        let Tally { number, black, forfeit, times, .. } = *game;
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
        let note = record.match_note().and_then(|text| serde_json::from_str::<Note>(text).ok());
        let note = note.filter(|note| note.version == VERSION).ok_or_else(|| {
            say!(
                "the property XM, which a match saves for resuming, is missing or damaged",
                "이어서 두기 위해 저장하는 XM 속성이 없거나 손상되었습니다"
            )
        })?;
        let edited = || {
            say!(
                "its moves do not lead to its result; remove that game, and it is played again",
                "수순과 결과가 맞지 않습니다. 그 대국을 지우면 다시 둡니다"
            )
        };
        let replay = record.replay(None, None).map_err(|_| edited())?;
        let game = replay.game();
        let (rule, size) = (game.rule(), game.size());
        if rule != settings.empty.rule() {
            return Err(say!("its rule is {rule}", "규칙이 {rule}입니다"));
        } else if size != settings.empty.size() {
            return Err(say!("its board is {size}×{size}", "판의 크기가 {size}×{size}입니다"));
        } else if note.identity.openings != self.identity.openings {
            return Err(say!(
                "its match had other openings; see --seed, --book, --no-book and --opening",
                "오프닝이 다릅니다. --seed, --book, --no-book, --opening 옵션을 확인하세요"
            ));
        }
        let is_other =
            |&index: &usize| note.identity.engines[index] != self.identity.engines[index];
        if let Some(number) = (0..2).find(is_other).map(|index| index + 1) {
            return Err(say!(
                "its match had other engines: engine {number} has another name, command or --info, or its file has changed",
                "엔진이 다릅니다. {number}번째 엔진의 이름, 명령, --info 옵션 또는 파일 내용이 바뀌었습니다"
            ));
        }
        let winner = game.outcome().and_then(Outcome::winner);
        let has_ended = !game.is_in_opening() && game.legal_moves().next().is_none();
        if !has_ended || !replay.problems().is_empty() {
            return Err(edited());
        }
        let Note { game: number, first_has_black, forfeit, times, .. } = note;
        let black = usize::from(!first_has_black);
        Ok(Tally { number, black, winner, forfeit, times, history: game.history() })
    }
}

/// The checksum of an engine's name, command and `INFO` lines, and of the program and the scripts that
/// its command names. So an engine that has been built anew is another engine. Other files are left
/// out, since the engine may write to them.
fn of_engine(settings: &Settings, index: usize, name: &str) -> u32 {
    let (command, info) = (&settings.commands[index], &settings.info[index]);
    let words: Vec<_> = command.iter().map(|word| word.to_string_lossy()).collect();
    let mut sum = Hasher::new();
    sum.update(serde_json::json!([name, words, info]).to_string().as_bytes());
    // On Windows, `./new` runs `new.exe`.
    let as_file = |word| {
        let word = Path::new(word);
        [word.to_owned(), word.with_added_extension(EXE_EXTENSION)]
            .into_iter()
            .find(|it| it.is_file())
    };
    let files = command.iter().filter_map(as_file);
    for (place, file) in files.enumerate() {
        if place == 0 || SCRIPTS.iter().any(|&script| file.extension() == Some(script.as_ref())) {
            // A program that may be run but not read is known by the rest alone.
            sum.update(&fs::read(file).unwrap_or_default());
        }
    }
    sum.finalize()
}
