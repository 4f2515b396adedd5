//! Units and weapons that are made from others, by laying some keys over theirs: a unit that is
//! `like` another, an enemy with a trait, and a weapon with its refits.

use super::{Arsenal, Names, Role, UnitType, Weapon};
use crate::content::fields::Fields;
use crate::content::tree::Node;
use crate::model::{Count, UnitId, WeaponId};
use crate::text::normal_id;

/// Every set of a weapon's refits is a weapon of its own.
const MOST_REFITS: usize = 3;
const LONGEST_LINEAGE: usize = 8;

/// A lasting change to one weapon of a run's ship.
#[derive(Clone, Debug)]
pub struct Refit {
    pub id: String,
    pub name: String,
    pub text: String,
    pub weapon: WeaponId,
    /// Its price.
    pub parts: Count,
}

/// What makes an enemy of a later galaxy another problem.
#[derive(Clone, Debug)]
pub struct Trait {
    pub name: String,
    pub text: String,
    /// Worn on the board.
    pub sign: char,
}

fn laid_over<'a>(lower: &Node, uppers: impl IntoIterator<Item = &'a Node>) -> Node {
    let mut node = lower.clone();
    uppers.into_iter().for_each(|upper| drop(node.overlay(upper)));
    node
}

/// The ids and keys of a unit, of the one that it is like, and so on.
fn lineage<'a>(id: &'a str, root: &Fields<'a>) -> Vec<(&'a str, &'a Node)> {
    let units = root.node.get("unit").map(Node::entries).unwrap_or_default();
    let named = |id: &str| units.iter().find(|it| it.0 == id).map(|(id, keys)| (id.as_str(), keys));
    let model = |(_, keys): &(&str, &Node)| {
        named(&normal_id(root.reader.aside().text("like", keys.get("like")?)?))
    };
    std::iter::successors(named(id), model).take(LONGEST_LINEAGE + 1).collect()
}

/// A unit's own keys over those that it has from the units that it is like.
fn all_keys(lineage: &[(&str, &Node)]) -> Option<Node> {
    let ((_, first), later) = lineage.split_last()?;
    Some(laid_over(first, later.iter().rev().map(|&(_, keys)| keys)))
}

fn read_whole(id: &str, keys: &Node, root: &Fields, names: &Names) -> UnitType {
    let fields = root.reader.fields(keys);
    fields.allow(&["like"]);
    UnitType::read(id, &fields, names)
}

pub(super) fn read_unit(id: &str, entry: &Fields, root: &Fields, names: &Names) -> UnitType {
    let lineage = names.unit(entry, "like").map(|_| lineage(id, root)).unwrap_or_default();
    let Some((keys, (first, _))) = all_keys(&lineage).zip(lineage.last()) else {
        return UnitType::read(id, entry, names);
    };
    if lineage.len() > LONGEST_LINEAGE {
        let advice = format!("Within {LONGEST_LINEAGE} steps, name a unit that is like no other.");
        entry.report("like", format!("what \"{id}\" is like never ends"), advice);
    }
    entry.allow_all();
    let mut unit = read_whole(id, &keys, root, names);
    // The last form of a flagship is like its first, and must not become the second again.
    unit.next_form.take_if(|_| entry.node.get("becomes").is_none());
    if keys.get("sprite").is_none() {
        unit.sprite = first.to_string();
    }
    unit
}

impl Arsenal {
    pub(super) fn read_refits(&mut self, root: &Fields, names: &Names) {
        let entries = root.catalogue("refit", 300);
        let mut changes: Vec<&Node> = Vec::new();
        for (id, entry) in &entries {
            let weapon = names.weapon(entry.require("weapon"), "weapon");
            let table = entry.require("changes").table("changes");
            Weapon::read_unchecked(id, &table, names);
            changes.push(table.node);
            self.refits.push(Refit {
                id: id.to_string(),
                name: entry.name(id),
                text: entry.require("text").prose("text"),
                weapon: weapon.unwrap_or(WeaponId(0)),
                parts: entry.number("parts", 0..=20).unwrap_or(2),
            });
        }
        let bases = root.node.get("weapon").map(Node::entries).unwrap_or_default();
        for (base, (id, node)) in (0..).map(WeaponId).zip(bases).filter(|_| root.reader.is_clean())
        {
            let own: Vec<usize> = self.refits_of(base).collect();
            if own.len() > MOST_REFITS {
                let cause = format!("weapon \"{id}\" has too many refits");
                return root.report("refit", cause, format!("Keep to {MOST_REFITS}."));
            }
            for set in 1..1_usize << own.len() {
                let fitted = (0..own.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| own[bit]);
                let refits: Vec<usize> = fitted.collect();
                let whole = laid_over(node, refits.iter().map(|&refit| changes[refit]));
                let weapon = Weapon::read_unchecked(id, &root.reader.aside().fields(&whole), names);
                let name = format!("{}{}", self[base].name, "+".repeat(refits.len()));
                self.weapons.push(Weapon { name, refits, ..weapon });
            }
        }
    }

    pub fn refits_of(&self, weapon: WeaponId) -> impl Iterator<Item = usize> {
        (0..self.refits.len()).filter(move |&refit| self.refits[refit].weapon == weapon)
    }

    /// A weapon as it is with those of `fitted` that are its own.
    pub fn refitted(&self, weapon: WeaponId, fitted: &[usize]) -> WeaponId {
        let refits: Vec<usize> = self.refits_of(weapon).filter(|it| fitted.contains(it)).collect();
        let made = self.weapons.iter().position(|it| !refits.is_empty() && it.refits == refits);
        made.map_or(weapon, |index| WeaponId(index as u16))
    }

    pub(super) fn read_traits(&mut self, root: &Fields, names: &Names) {
        for (id, entry) in root.catalogue("trait", 20) {
            let changes = entry.require("changes").table("changes");
            changes.allow_all();
            let sign = entry.line("sign").and_then(|sign| sign.chars().next()).unwrap_or('!');
            let mark =
                Trait { name: entry.name(id), text: entry.require("text").prose("text"), sign };
            for (base, unit) in (0..).map(UnitId).zip(&names.units) {
                let whole = all_keys(&lineage(unit, root)).filter(|_| root.reader.is_clean());
                let Some(whole) = whole.filter(|it| self.can_have(base, it, changes.node)) else {
                    continue;
                };
                let whole = laid_over(&whole, [changes.node]);
                let plain = &self[base];
                self.units.push(UnitType {
                    name: format!("{} {}", mark.name, plain.name.to_lowercase()),
                    text: format!("{} {}", mark.text, plain.text),
                    sprite: plain.sprite.clone(),
                    origin: Some((base, self.traits.len())),
                    ..read_whole(&format!("{id}_{}", plain.id), &whole, root, names)
                });
            }
            self.traits.push(mark);
        }
    }

    /// A trait is for an ordinary fighting ship that has none of its keys already.
    fn can_have(&self, unit: UnitId, keys: &Node, changes: &Node) -> bool {
        let kind = &self[unit];
        let is_ordinary = kind.role == Role::Enemy && !kind.is_steady && kind.bursts.is_none();
        let is_new = changes.entries().iter().all(|(key, _)| keys.get(key).is_none());
        is_ordinary && is_new && self.is_armed(unit)
    }

    /// The unit with each trait that it can have.
    pub fn with_traits(&self, plain: UnitId) -> impl Iterator<Item = UnitId> {
        let units = (0..).map(UnitId).zip(&self.units);
        units.filter(move |(_, it)| it.origin.is_some_and(|it| it.0 == plain)).map(|(id, _)| id)
    }

    /// Without any trait.
    pub fn plain(&self, unit: UnitId) -> UnitId {
        self[unit].origin.map_or(unit, |(plain, _)| plain)
    }
}
