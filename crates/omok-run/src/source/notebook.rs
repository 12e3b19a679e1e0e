//! The program in a Jupyter notebook.

use omok::{say, words::Sentence};
use serde_json::Value;

use super::cell::{Gap, Script};

/// The notebook's code cells in order, as plain Python, and what could not be made into that.
pub(super) fn code(json: &[u8]) -> Result<(String, Vec<Gap>), Sentence> {
    let notebook: Value = serde_json::from_slice(json)
        .map_err(|why| say!("the notebook is damaged: {why}", "노트북이 손상되었습니다: {why}"))?;
    if let Some(kernel) = other_language(&notebook["metadata"]) {
        return Err(say!(
            "the notebook is in {kernel}, and only Python 3 notebooks are read",
            "{kernel} 노트북입니다. 파이썬 3 노트북만 읽을 수 있습니다"
        ));
    }
    let Some(cells) = notebook["cells"].as_array() else {
        return Err(say!(
            "the notebook is not in nbformat 4; save it again with a current Jupyter",
            "nbformat 4 형식의 노트북이 아닙니다. 요즘의 주피터로 다시 저장하세요"
        ));
    };
    let mut script = Script::default();
    for cell in cells.iter().filter(|cell| cell["cell_type"] == "code") {
        let text = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().to_owned(),
        };
        script.add_cell(&text);
    }
    Ok((script.code, script.gaps))
}

/// The notebook's language, unless that is Python 3 or is not told.
fn other_language(metadata: &Value) -> Option<&str> {
    let (kernel, info) = (&metadata["kernelspec"], &metadata["language_info"]);
    let mut languages = [&kernel["language"], &info["name"]].into_iter().filter_map(Value::as_str);
    let other = languages.find(|language| !language.to_lowercase().starts_with("python"));
    other.or(kernel["name"].as_str().filter(|&name| name == "python2"))
}
