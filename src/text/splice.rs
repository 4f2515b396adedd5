//! The difference between two texts.

use std::ops::Range;

/// What takes the place of one stretch of a text.
#[derive(Clone, Debug)]
pub struct Splice {
    pub at: Range<usize>,
    pub text: String,
}

impl Splice {
    /// From the first difference to the last.
    pub fn between(old: &str, new: &str) -> Self {
        let is_same = |(a, b): &(u8, u8)| a == b;
        let head =
            old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(is_same).count());
        let (old_rest, new_rest) = (old[head..].bytes().rev(), new[head..].bytes().rev());
        let end =
            old.ceil_char_boundary(old.len() - old_rest.zip(new_rest).take_while(is_same).count());
        Self { at: head..end, text: new[head..new.len() - (old.len() - end)].into() }
    }

    pub fn is_empty(&self) -> bool {
        self.at.is_empty() && self.text.is_empty()
    }

    pub fn apply(&self, text: &mut String) {
        text.replace_range(self.at.clone(), &self.text);
    }
}

#[test]
fn a_splice_holds_only_the_difference_in_whole_letters() {
    for (old, new, difference) in [("aéb", "aèb", "è"), ("aa", "aaa", "a"), ("Āx", "ŀx", "ŀ")]
    {
        let (splice, mut text) = (Splice::between(old, new), old.to_owned());
        splice.apply(&mut text);
        assert_eq!((text.as_str(), splice.text.as_str()), (new, difference));
    }
}
