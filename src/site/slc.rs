//! Reads `.slc`, the XML format of Sokoban collections: `<Level>` elements with an `<L>` to a row.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::Site;
use super::plan::tidy_title;
use super::xsb::{Level, Levels};
use crate::text::{Problem, excerpt};

pub(super) fn is_slc(text: &str) -> bool {
    text.trim_start().starts_with('<')
        && ["<SokobanLevels", "<LevelCollection", "<L>"].iter().any(|tag| text.contains(tag))
}

pub(super) fn read(text: &str, warnings: &mut Vec<Problem>) -> Result<Vec<Level>, Problem> {
    let mut reader = Reader::from_str(text);
    // Descriptions are often typed straight in.
    reader.config_mut().allow_dangling_amp = true;
    let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
    let line_at = |at: u64| {
        let at = (at as usize).min(text.len().saturating_sub(1));
        1 + line_starts.partition_point(|&start| start <= at)
    };
    let spoiled = |line, fault: &dyn std::fmt::Display| {
        Problem::at(line, format!("the XML is spoiled: {}", excerpt(&fault.to_string())))
    };
    let mut levels = Levels::default();
    let mut open: Option<(usize, String)> = None;
    let mut rows: Vec<(usize, String)> = Vec::new();
    loop {
        let line = line_at(reader.buffer_position());
        match reader.read_event().map_err(|fault| spoiled(line, &fault))? {
            Event::Start(tag) if tag.local_name().as_ref() == "Level" => {
                open = Some((line, title_of(&tag)));
                rows.clear();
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
                rows.push((line, unescape(row).map_err(|fault| spoiled(line, &fault))?.into()));
            }
            Event::Empty(tag) if tag.local_name().as_ref() == "L" => {
                rows.push((line, String::new()))
            }
            Event::End(tag) if tag.local_name().as_ref() == "Level" => {
                let (line, title) = open.take().unwrap_or((line, String::new()));
                levels.add_rows(line, &rows, warnings)?;
                if let Some(Ok(Site { title: untitled, .. })) = levels.read.last_mut() {
                    *untitled = title;
                }
            }
            Event::Eof => {
                let cut_short = |(line, _)| Problem::at(line, "the file ends within this level");
                levels.read.extend(open.map(cut_short).map(Err));
                return Ok(levels.read);
            }
            _ => {}
        }
    }
}

fn title_of(level: &BytesStart<'_>) -> String {
    let id = level.try_get_attribute("Id").ok().flatten();
    let id = id.map(|id| id.value.into_owned()).unwrap_or_default();
    tidy_title(&unescape(&id).unwrap_or(id.as_str().into()))
}
