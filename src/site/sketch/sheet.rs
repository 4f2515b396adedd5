//! A site file of any format, open at one of its levels.

use std::sync::Arc;

use super::lines::Lines;
use super::sokoban::{self, Place};
use super::{Patch, Sketch};
use crate::site::reader::{Format, read};
use crate::site::{Piece, Tile};
use crate::text::{Problem, Splice};

/// A file's text, and the sketch that is to take the place of one of its levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteSheet {
    pub(super) source: Arc<str>,
    format: Format,
    /// Where a Sokoban collection has this level.
    place: Option<Arc<Place>>,
    pub(super) as_read: Sketch,
    pub sketch: Sketch,
    /// Counted from 1.
    pub level: usize,
    pub level_count: usize,
}

/// What turns one sheet into another.
pub struct SheetChange {
    source: Splice,
    level: usize,
    sketch: Patch,
}

impl SheetChange {
    /// About how many bytes it takes.
    pub fn weight(&self) -> usize {
        self.source.text.len() + self.sketch.weight()
    }
}

impl SiteSheet {
    /// Opens even a level that cannot be played, so long as all of it can be shown.
    pub fn open(text: &str, level: usize) -> Result<Self, Problem> {
        let file = read("", text)?;
        let level_count = file.levels.len();
        let level = level.clamp(1, level_count);
        let place = match file.format {
            Format::Lvl | Format::Letters => None,
            Format::Sokoban => Place::in_text(text, level - 1, level_count),
            Format::Slc => Place::in_xml(text, level - 1),
        };
        let sketch = match file.format {
            Format::Lvl | Format::Letters => {
                Lines::read(text, file.format == Format::Letters).map(|lines| lines.sketch)
            }
            Format::Sokoban | Format::Slc => place.as_ref().and_then(Place::sketch),
        };
        let sketch = sketch.ok_or_else(|| {
            file.levels.into_iter().find_map(Result::err).unwrap_or_else(|| {
                Problem::new("the editor cannot tell where its maps begin and end")
                    .suggest("Put a blank line before and after each.")
            })
        })?;
        Ok(Self {
            source: text.into(),
            format: file.format,
            place: place.map(Arc::new),
            as_read: sketch.clone(),
            sketch,
            level,
            level_count,
        })
    }

    pub fn is_sokoban(&self) -> bool {
        self.place.is_some()
    }

    /// All that this format can hold.
    pub fn palette(&self) -> &'static [Piece] {
        if self.is_sokoban() { &sokoban::PIECES } else { &Piece::PLACEABLE }
    }

    /// The whole file. Refuses a map that would not be read back as it is drawn, such as one that
    /// would vanish from its collection or run into its neighbours.
    pub fn text(&self) -> Result<String, Problem> {
        self.text_and_sketch().map(|(text, _)| text)
    }

    /// The whole file, and the sketch that it gives, which may lack this one's empty margins.
    fn text_and_sketch(&self) -> Result<(String, Sketch), Problem> {
        let source = &*self.source;
        if self.sketch == self.as_read {
            return Ok((source.into(), self.sketch.clone()));
        }
        let text = match &self.place {
            Some(place) => Some(place.written(source, &self.sketch)),
            None => {
                Lines::read(source, self.format == Format::Letters).map(|it| it.with(&self.sketch))
            }
        };
        let read = text.as_ref().and_then(|text| Self::open(text, self.level).ok());
        let read = read.filter(|read| {
            (read.level_count, read.is_sokoban()) == (self.level_count, self.is_sokoban())
                && (read.sketch == self.sketch
                    || self.is_sokoban() && read.sketch.cropped() == self.sketch.cropped())
        });
        text.zip(read.map(|read| read.sketch)).ok_or_else(|| {
            Problem::new("this map would not be read as one level")
                .suggest("Give it walls and a player first.")
        })
    }

    /// Any state at all: the file with as much as it can hold, the sketch as a `.lvl` text if that
    /// is not all, and whether more than margins would be lost without it.
    pub fn draft(&self) -> (String, Option<String>, bool) {
        let map = || Lines::read("1,1\n", false).map(|blank| blank.with(&self.sketch));
        match self.text_and_sketch() {
            Ok((text, sketch)) if sketch == self.sketch => (text, None, false),
            Ok((text, _)) => (text, map(), false),
            Err(_) => (self.source.to_string(), map(), true),
        }
    }

    /// With the sketch that [`Self::draft`] wrote down.
    pub fn with_map(self, map: &str) -> Result<Self, Problem> {
        let lines = Lines::read(map, false).ok_or_else(|| Problem::new("its map is damaged"))?;
        Ok(Self { sketch: lines.sketch, ..self })
    }

    pub fn changed(&self, change: impl FnOnce(&mut Sketch)) -> Self {
        let mut sheet = self.clone();
        change(&mut sheet.sketch);
        sheet.settled(self.sketch.tiles_of(Piece::Recorder).map(Some))
    }

    /// With a new size and all moved along, and how many things fell off the map.
    pub fn reframed(&self, width: u16, height: u16, across: i16, down: i16) -> (Self, usize) {
        let mut sheet = self.clone();
        sheet.sketch.reframe(width, height, across, down);
        let lost = self.sketch.thing_count() - sheet.sketch.thing_count();
        let moved = |Tile { column, row }| {
            Some(Tile::new(column.checked_add_signed(across)?, row.checked_add_signed(down)?))
        };
        (sheet.settled(self.sketch.tiles_of(Piece::Recorder).map(moved)), lost)
    }

    /// `recorders` are where those from before the change would now be, in their old order.
    fn settled(mut self, recorders: impl Iterator<Item = Option<Tile>>) -> Self {
        if self.is_sokoban() {
            sokoban::settle_floor(&mut self.sketch);
            return self;
        }
        self.with_recordings_following(&recorders.collect::<Vec<_>>()).unwrap_or(self)
    }

    pub fn change_to(&self, other: &Self) -> SheetChange {
        SheetChange {
            source: Splice::between(&self.source, &other.source),
            level: other.level,
            sketch: Patch::between(&self.sketch, &other.sketch),
        }
    }

    pub fn after(&self, change: &SheetChange) -> Result<Self, Problem> {
        let mut sheet = self.clone();
        if !change.source.is_empty() || change.level != self.level {
            let mut source = self.source.to_string();
            change.source.apply(&mut source);
            sheet = Self::open(&source, change.level)?;
        }
        Ok(Self { sketch: change.sketch.applied(&self.sketch), ..sheet })
    }
}
