//! Any bytes as a game record. `FORMAT=sgf` (or psq, rec, txt) gives the file's extension.
#![no_main]

use omok_records::Reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let name = format!("0_0_0_1.{}", std::env::var("FORMAT").unwrap_or_default());
    for record in Reader::new(bytes, name).unwrap().records().flatten() {
        if let Ok(replay) = record.replay(None, None) {
            assert!(replay.played() <= record.moves());
            let (game, _) = record.position(None, None, record.moves()).unwrap();
            assert_eq!(&game, replay.game());
        }
    }
});
