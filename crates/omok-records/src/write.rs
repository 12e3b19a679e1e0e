//! Writes a record in any format.

use crate::{Notes, Record, RecordError, Recorded, Written, json, list, psq, sgf};

/// The formats that are written. All of them are read too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// SGF, in UTF-8.
    Sgf,
    /// Gomocup's `.psq`.
    Psq,
    /// A line such as `black h8 i9 j10`.
    List,
    /// A line of JSON, which holds all that a record does.
    Json,
}

impl Format {
    /// The format of this name (`sgf`, `psq`, `list` or `json`) or usual extension, in any case.
    pub fn named(name: &str) -> Option<Self> {
        match &name.to_ascii_lowercase()[..] {
            "sgf" => Some(Self::Sgf),
            "psq" => Some(Self::Psq),
            "list" | "txt" => Some(Self::List),
            "json" | "jsonl" => Some(Self::Json),
            _ => None,
        }
    }
}

impl Record {
    /// The record as text. `size` is as for [`history`](Self::history).
    ///
    /// # Errors
    /// If the format cannot hold one of the moves or stones, such as a pass in a `.psq`.
    pub fn write(&self, format: Format, size: Option<u8>) -> Result<Written, RecordError> {
        let history = self.history(size)?;
        match format {
            Format::Sgf => sgf::write(self, &history, None),
            Format::Psq => psq::write(self, &history),
            Format::List => list::write(self, &history),
            Format::Json => Ok(json::write(self, history)),
        }
    }

    /// As a move list under the tags `Rule` and `Size`, which [`Format::List`] leaves out.
    ///
    /// # Errors
    /// As for [`write`](Self::write).
    pub fn tagged_list(&self, size: Option<u8>) -> Result<Written, RecordError> {
        list::write_tagged(self, &self.history(size)?)
    }

    /// As SGF, with a result and notes. It is for `omok match`, and is no stable interface.
    #[doc(hidden)]
    pub fn sgf_with_notes(
        mut self,
        result: Recorded,
        notes: &Notes,
    ) -> Result<String, RecordError> {
        self.result = Some(result);
        Ok(sgf::write(&self, &self.history(None)?, Some(notes))?.text)
    }
}
