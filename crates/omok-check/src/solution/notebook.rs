//! The program in a Jupyter notebook.

use omok::{say, words::Sentence};
use serde_json::Value;

/// The notebook's code cells in order. Lines for Jupyter itself, such as `%time` and `!pip`, become
/// comments.
pub(super) fn code(json: &[u8]) -> Result<String, Sentence> {
    let notebook: Value = serde_json::from_slice(json)
        .map_err(|why| say!("the notebook is damaged: {why}", "노트북이 손상되었습니다: {why}"))?;
    let kernel = notebook["metadata"]["kernelspec"]["language"].as_str().unwrap_or("python");
    if !kernel.eq_ignore_ascii_case("python") {
        return Err(say!(
            "the notebook is in {kernel}, and only Python notebooks are read",
            "{kernel} 노트북입니다. 파이썬 노트북만 읽을 수 있습니다"
        ));
    }
    let mut code = String::new();
    let cells = notebook["cells"].as_array().into_iter().flatten();
    for cell in cells.filter(|cell| cell["cell_type"] == "code") {
        let text = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().to_owned(),
        };
        for line in text.lines() {
            code.extend([if line.starts_with(['%', '!']) { "# " } else { "" }, line, "\n"]);
        }
    }
    Ok(code)
}
