//! The prose around Sokoban maps, and which of it is whose title.
//!
//! Some collections put a title before its map and some after, so the file as a whole decides.

use super::plan::tidy_title;

/// Labels of `Label: value` lines that are never a title.
const LABELS: &str = "author authors collection comment comment-end comment_end copyright date \
    description difficulty e-mail email homepage level-set license moves note notes pushes set url";

/// The prose between two maps, or at either end of the file.
#[derive(Default)]
pub(super) struct Notes<'a> {
    /// The value of a `Title:` line.
    labelled: Option<&'a str>,
    prose: Prose<'a>,
    has_blank: bool,
    /// Whether the line before was text, and neither a blank, a map nor moves.
    follows_text: bool,
    in_solution: bool,
    /// `prose` as it was before the line just taken. If moves come next, that line named a saved
    /// solution.
    before_name: Option<Prose<'a>>,
}

/// The lines that could be titles. As in the SOK format, such a line follows a blank one or stands
/// alone; one after `;` or in quotes is marked as a title wherever it is.
#[derive(Clone, Copy, Default)]
struct Prose<'a> {
    first: Option<&'a str>,
    /// `None` if other prose comes after it.
    last: Option<&'a str>,
    /// Prose follows the map above with no blank line between.
    hugs_map_above: bool,
    /// Whether `last` is a paragraph below the `Title:` line, which is then not about the next map.
    is_below_label: bool,
}

impl<'a> Notes<'a> {
    pub fn take(&mut self, line: &'a str) {
        let text =
            line.trim_matches(|letter: char| letter.is_whitespace() || ";,#".contains(letter));
        if !text.contains(char::is_alphanumeric) {
            self.has_blank = true;
            self.follows_text = false;
            self.before_name = None;
            return;
        }
        let is_marked = line.trim_start().starts_with([';', '#', '\'', '"']);
        let text = text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text);
        let is_moves = text.chars().all(|letter| "lurdLURD0123456789()[]* ".contains(letter))
            && text.contains(char::is_alphabetic);
        let is_no_word = text.len() == 1 || text.chars().skip(1).any(char::is_uppercase);
        let is_named = self.before_name.is_some() && is_no_word;
        let is_solution = is_moves && (self.in_solution || text.len() > 8 || is_named);
        if let Some(before) = self.before_name.take_if(|_| is_solution) {
            self.prose = before;
        }
        self.in_solution = is_solution
            || text.get(..8).is_some_and(|start| start.eq_ignore_ascii_case("solution"));
        let is_text = !is_solution && !text.starts_with("::");
        let opens_paragraph = !std::mem::replace(&mut self.follows_text, is_text);
        match labelled(text) {
            Some((label, title)) if label.eq_ignore_ascii_case("title") => {
                self.labelled = Some(title);
                self.prose.is_below_label = false;
            }
            Some((label, _))
                if LABELS.split(' ').any(|known| label.eq_ignore_ascii_case(known)) =>
            {
                self.prose.last.take_if(|last| labelled(last).is_some());
            }
            _ if self.in_solution || text.starts_with("::") => self.before_name = None,
            _ => {
                self.before_name = Some(self.prose);
                let title = (opens_paragraph || is_marked).then_some(text);
                self.prose = Prose {
                    first: self.prose.first.or(title),
                    last: title,
                    hugs_map_above: self.prose.hugs_map_above || !self.has_blank,
                    is_below_label: opens_paragraph && self.labelled.is_some(),
                };
            }
        }
    }
}

fn labelled(line: &str) -> Option<(&str, &str)> {
    line.split_once(':').map(|(label, value)| (label.trim(), value.trim()))
}

/// If `line` opens a `Comment:` block, how many of the `following` lines belong to it.
pub(super) fn comment_length<'a>(line: &str, following: impl Iterator<Item = &'a str>) -> usize {
    let is = |line: &str, label: &str| {
        line.split(':').next().is_some_and(|start| start.trim().eq_ignore_ascii_case(label))
    };
    if is(line, "comment") {
        for (length, line) in (1..).zip(following.take_while(|line| !is(line, "comment"))) {
            if is(line, "comment-end") || is(line, "comment_end") {
                return length;
            }
        }
    }
    0
}

/// The title of each map, given the notes before the first map and after every map.
pub(super) fn titles(notes: &[Notes<'_>]) -> Vec<String> {
    let [head, .., tail] = notes else { return Vec::new() };
    let after_maps = &notes[1..];
    // A lone `Title:` at the head of a collection names the collection.
    let labels_lead = head.labelled.is_some()
        && !head.prose.is_below_label
        && tail.labelled.is_none()
        && (after_maps.len() == 1 || after_maps[0].labelled.is_some());
    let prose_trails = tail.prose.first.is_some()
        && (head.prose.first.is_none()
            || (after_maps.len() > 1
                && after_maps
                    .iter()
                    .map(|notes| notes.prose)
                    .all(|prose| prose.hugs_map_above && prose.first == prose.last)));
    let title = |(before, after): (&Notes<'_>, &Notes<'_>)| {
        let labelled = if labels_lead { before.labelled } else { after.labelled };
        let prose = if prose_trails { after.prose.first } else { before.prose.last };
        tidy_title(labelled.filter(|title| !title.is_empty()).or(prose).unwrap_or_default())
    };
    notes.iter().zip(after_maps).map(title).collect()
}
