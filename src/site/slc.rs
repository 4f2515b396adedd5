//! Reads `.slc`, the XML format of Sokoban collections: `<Level>` elements with an `<L>` to a row.

use std::ops::Range;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::Site;
use super::plan::tidy_title;
use super::xsb::{Level, Levels};
use crate::text::{Problem, excerpt};

/// The bytes of the attributes that state a width and a height, where a tag has them.
pub(super) type StatedSize = [Option<Range<usize>>; 2];

/// One `<Level>`, and where its parts are in the file.
#[derive(Default)]
pub(super) struct Element {
    line: usize,
    title: String,
    is_closed: bool,
    /// With their line numbers.
    pub rows: Vec<(usize, String)>,
    /// The bytes of each row's element.
    pub spans: Vec<Range<usize>>,
    pub size: StatedSize,
    /// That of the largest level, as its collection states it.
    pub largest: StatedSize,
}

pub(super) fn is_slc(text: &str) -> bool {
    text.trim_start().starts_with('<')
        && ["<SokobanLevels", "<LevelCollection", "<L>"].iter().any(|tag| text.contains(tag))
}

pub(super) fn read(text: &str, warnings: &mut Vec<Problem>) -> Result<Vec<Level>, Problem> {
    let mut levels = Levels::default();
    for Element { line, title, is_closed, rows, .. } in elements(text)? {
        if !is_closed {
            levels.read.push(Err(Problem::at(line, "the file ends within this level")));
            break;
        }
        levels.add_rows(line, &rows, warnings)?;
        if let Some(Ok(Site { title: untitled, .. })) = levels.read.last_mut() {
            *untitled = title;
        }
    }
    Ok(levels.read)
}

pub(super) fn elements(text: &str) -> Result<Vec<Element>, Problem> {
    let mut reader = Reader::from_str(text);
    // Descriptions are often typed straight in.
    reader.config_mut().allow_dangling_amp = true;
    let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
    let line_at = |at: usize| {
        let at = at.min(text.len().saturating_sub(1));
        1 + line_starts.partition_point(|&start| start <= at)
    };
    let spoiled = |line, fault: &dyn std::fmt::Display| {
        Problem::at(line, format!("the XML is spoiled: {}", excerpt(&fault.to_string())))
    };
    let mut levels = Vec::new();
    let mut open: Option<Element> = None;
    let mut largest = StatedSize::default();
    loop {
        let start = reader.buffer_position() as usize;
        let line = line_at(start);
        let row = match reader.read_event().map_err(|fault| spoiled(line, &fault))? {
            Event::Start(tag) if tag.local_name().as_ref() == "LevelCollection" => {
                largest = ["MaxWidth", "MaxHeight"].map(|name| span_of(text, &tag, name));
                continue;
            }
            Event::Start(tag) if tag.local_name().as_ref() == "Level" => {
                let size = ["Width", "Height"].map(|name| span_of(text, &tag, name));
                let (title, largest) = (title_of(&tag), largest.clone());
                open = Some(Element { line, title, size, largest, ..Element::default() });
                continue;
            }
            Event::Start(tag) if tag.local_name().as_ref() == "L" => {
                let from = reader.buffer_position() as usize;
                reader.read_to_end(tag.name()).map_err(|fault| spoiled(line, &fault))?;
                let row = text.get(from..reader.buffer_position() as usize).unwrap_or_default();
                let row = row.rsplit_once("</").map_or(row, |(row, _)| row);
                let row = row
                    .strip_prefix("<![CDATA[")
                    .and_then(|row| row.strip_suffix("]]>"))
                    .unwrap_or(row);
                unescape(row).map_err(|fault| spoiled(line, &fault))?.into()
            }
            Event::Empty(tag) if tag.local_name().as_ref() == "L" => String::new(),
            Event::End(tag) if tag.local_name().as_ref() == "Level" => {
                let level = open.take().unwrap_or(Element { line, ..Element::default() });
                levels.push(Element { is_closed: true, ..level });
                continue;
            }
            Event::Eof => return Ok(levels.into_iter().chain(open).collect()),
            _ => continue,
        };
        if let Some(level) = &mut open {
            level.rows.push((line, row));
            level.spans.push(start..reader.buffer_position() as usize);
        }
    }
}

/// The reader lends an attribute's value out of the text, so its address tells where it is.
fn span_of(text: &str, tag: &BytesStart<'_>, name: &str) -> Option<Range<usize>> {
    let value = tag.try_get_attribute(name).ok()??.value;
    let start = value.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
    Some(start..start + value.len()).filter(|span| span.end <= text.len())
}

fn title_of(level: &BytesStart<'_>) -> String {
    let id = level.try_get_attribute("Id").ok().flatten();
    let id = id.map(|id| id.value.into_owned()).unwrap_or_default();
    tidy_title(&unescape(&id).unwrap_or(id.as_str().into()))
}
