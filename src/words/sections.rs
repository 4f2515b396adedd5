//! The layout that Help.txt and the files of lines under `text/` share.

/// Each `## heading`, and the text up to the next one.
pub(super) fn sections(text: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let parts = text.split("## ").skip(1).filter_map(|part| part.split_once('\n'));
    parts.map(|(heading, body)| (heading.trim(), body.trim_matches(['\r', '\n'])))
}

pub(super) fn section(text: &'static str, name: &str) -> Option<&'static str> {
    sections(text).find(|&(heading, _)| heading == name).map(|(_, body)| body)
}
