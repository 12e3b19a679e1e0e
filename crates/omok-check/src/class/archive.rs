//! Unpacks a zip into a folder, and nowhere else.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};

use omok::{say, words::Sentence};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::names;

/// Each entry counts as at least this many bytes, since an empty file takes room too.
const LEAST_SIZE: u64 = 1 << 10;

/// How much may still be unpacked.
pub(super) struct Allowance {
    megabytes: u64,
    bytes_left: u64,
}

impl Allowance {
    pub fn megabytes(megabytes: u64) -> Self {
        Self { megabytes, bytes_left: megabytes << 20 }
    }

    fn spend(&mut self, bytes: u64) -> Result<(), Sentence> {
        let limit = self.megabytes;
        self.bytes_left = self.bytes_left.checked_sub(bytes.max(LEAST_SIZE)).ok_or_else(|| {
            say!(
                "the zip unpacks to over {limit} MB of sources and zips",
                "압축을 풀면 소스와 zip 파일이 {limit} MB를 넘습니다"
            )
        })?;
        Ok(())
    }
}

/// Unpacks a zip. A file that cannot be part of a solution is left empty, since only its name is
/// needed.
pub(super) fn unpack(zip: &Path, into: &Path, allowance: &mut Allowance) -> Result<(), Sentence> {
    let file = File::open(zip).map_err(unreadable)?;
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(unreadable)?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(unreadable)?;
        let name = inner_path(entry.name_raw());
        let wanted = if names::may_be_needed(&name) { allowance.bytes_left + 1 } else { 0 };
        let path = into.join(&name);
        let written = match entry.is_dir() {
            true => fs::create_dir_all(path).map(|()| 0),
            false => write(&path, entry.take(wanted)),
        };
        let written = written.map_err(|why| unreadable(format!("{}: {why}", name.display())))?;
        allowance.spend(written)?;
    }
    Ok(())
}

/// Writes a plain file, even for an entry that is a link, and never over another.
fn write(path: &Path, mut contents: impl Read) -> io::Result<u64> {
    fs::create_dir_all(path.with_file_name(""))?;
    io::copy(&mut contents, &mut File::create_new(path)?)
}

fn unreadable(why: impl ToString) -> Sentence {
    let why = why.to_string();
    say!("the zip cannot be unpacked: {why}", "압축을 풀 수 없습니다: {why}")
}

/// An entry's name as a path that leads only downwards, on any system.
fn inner_path(name: &[u8]) -> PathBuf {
    // A zip need not say how its names are encoded. Korean Windows writes CP949, and macOS writes
    // UTF-8 with each syllable taken apart.
    let name: String = match str::from_utf8(name) {
        Ok(name) => name.nfc().collect(),
        Err(_) => encoding_rs::EUC_KR.decode_without_bom_handling(name).0.into(),
    };
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    let harmless = |part: &str| match part.trim_end_matches(['.', ' ']) {
        "" => "_".into(),
        _ => part.replace([':', '\0'], "_"),
    };
    parts.map(harmless).collect()
}
