//! A game's orders in about two characters each.
//!
//! An order is its typed words without their last coordinates, as a place in a list of such
//! beginnings, and then a character for each coordinate.

use crate::model::{Coord, Order};
use crate::words::{Line, parse};

/// Stands for the first coordinate. The beginnings follow the last.
const FIRST: u32 = b'#' as u32;
const COORDS: u32 = Coord::COUNT as u32;

/// The beginnings, and the characters.
pub fn pack(orders: &[Order]) -> Option<(Vec<String>, String)> {
    let mut beginnings: Vec<String> = Vec::new();
    let mut packed = String::new();
    for order in orders {
        let typed = order.to_string();
        let mut beginning = typed.as_str();
        let mut places = Vec::new();
        while let [.., b' ', x @ b'0'..=b'5', b' ', y @ b'0'..=b'5'] = *beginning.as_bytes() {
            places.insert(0, Coord::new(x - b'0', y - b'0')?.index() as u32);
            beginning = &beginning[..beginning.len() - " X Y".len()];
        }
        let index = beginnings.iter().position(|known| known == beginning).unwrap_or_else(|| {
            beginnings.push(beginning.into());
            beginnings.len() - 1
        });
        for number in [COORDS + index as u32].into_iter().chain(places) {
            packed.push(char::from_u32(FIRST + number)?);
        }
    }
    Some((beginnings, packed))
}

pub fn unpack(beginnings: &[String], packed: &str) -> Option<Vec<Order>> {
    let mut lines: Vec<String> = Vec::new();
    for letter in packed.chars() {
        let number = u32::from(letter).checked_sub(FIRST)?;
        match number.checked_sub(COORDS) {
            Some(index) => lines.push(beginnings.get(index as usize)?.clone()),
            None => {
                let at = Coord::all().nth(number as usize)?;
                *lines.last_mut()? += &format!(" {} {}", at.x(), at.y());
            }
        }
    }
    let order =
        |line: &String| if let Ok(Line::Order(order)) = parse(line) { Some(order) } else { None };
    lines.iter().map(order).collect()
}
