//! An order that is stored or sent is the line that gives it.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Line, parse};
use crate::model::Order;

impl Serialize for Order {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Order {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let line = String::deserialize(deserializer)?;
        match parse(&line) {
            Ok(Line::Order(order)) => Ok(order),
            _ => Err(D::Error::custom(format!("\"{line}\" is no order"))),
        }
    }
}
