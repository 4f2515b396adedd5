//! Events and goals, whose fields differ by their kind.

use std::fmt;

use serde_json::Value;

use crate::model::Coord;

/// Named values, by the names of the JSON protocol. It displays as JSON.
///
/// A dot reaches into a field that has fields, as in `to.quadrant`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fields(pub(super) Value);

/// One thing that an order led to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Its `type` in the JSON protocol, such as `jumped`, `fired` or `destroyed`.
    pub kind: String,
    /// What else is known of it.
    pub fields: Fields,
}

/// Something that must be done to win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goal {
    /// Such as `destroy_all`, `collect` or `reach`; a battle's goal; or `site`.
    pub kind: &'static str,
    /// What a player would read.
    pub text: String,
    /// How much is left to do; 0 when it is met.
    pub left: i32,
    /// Its `enemy`, `item` or `quadrant`, and so on.
    pub target: Fields,
}

impl Event {
    pub(super) fn of(value: Value) -> Option<Self> {
        Some(Self { kind: value["type"].as_str()?.into(), fields: Fields(value) })
    }
}

impl Fields {
    fn get(&self, name: &str) -> &Value {
        name.split('.').fold(&self.0, |value, key| &value[key])
    }

    /// The field, if it is a whole number.
    pub fn number(&self, name: &str) -> Option<i32> {
        self.get(name).as_i64()?.try_into().ok()
    }

    /// The field, if it is an id or a text.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name).as_str()
    }

    /// The field, if it is true or false.
    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name).as_bool()
    }

    /// The field, if it is a quadrant or a sector.
    pub fn coord(&self, name: &str) -> Option<Coord> {
        let part = |index: usize| self.get(name)[index].as_u64()?.try_into().ok();
        Coord::new(part(0)?, part(1)?)
    }
}

impl fmt::Display for Fields {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
