//! Users' text, made safe to stand in a picture.

/// As a string of Graphviz's language.
pub fn quoted(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;").replace('\n', "\\n")
    )
}

/// As text inside an element of SVG.
pub fn escaped(text: &str) -> String {
    crate::words::plain(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
