//! Reading and changing one value of a TOML file, and leaving the rest as its author wrote it.

use std::collections::BTreeMap;

use toml_edit::{
    Array, ArrayOfTables, DocumentMut, InlineTable, Item, Key, Table, TableLike, Value,
};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::model::Coord;
use crate::text::normal_id;

/// One part of the way to a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Key(&'static str),
    Index(usize),
}

/// The way that `a.b` writes.
pub fn way(dotted: &'static str) -> Vec<Step> {
    dotted.split('.').map(Step::Key).collect()
}

/// The way to an entry of a list, or to one of its keys.
pub fn way_in(list: &'static str, index: usize, key: Option<&'static str>) -> Vec<Step> {
    way(list).into_iter().chain([Step::Index(index)]).chain(key.map(Step::Key)).collect()
}

/// The key as the file spells it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(its, _)| its).find(|its| normal_id(its) == key).unwrap_or(key).into()
}

pub fn get<'a>(root: &'a Item, way: &[Step]) -> Option<&'a Item> {
    way.iter().try_fold(root, |item, step| match *step {
        Step::Key(key) => item.as_table_like().and_then(|table| table.get(&spelling(table, key))),
        Step::Index(index) => item.get(index),
    })
}

pub fn length(root: &Item, list: &'static str) -> usize {
    (0..).take_while(|&index| get(root, &way_in(list, index, None)).is_some()).count()
}

pub fn coord(item: &Item) -> Option<Coord> {
    let part = |index: usize| u8::try_from(item.get(index)?.as_integer()?).ok();
    Coord::new(part(0)?, part(1)?)
}

pub fn pair(at: Coord) -> Value {
    [at.x(), at.y()].into_iter().map(i64::from).collect()
}

/// As it is shown and typed: without quotes or brackets.
pub fn shown(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().trim().replace('\n', "\\n"),
        Value::Array(list) => list.iter().map(shown).collect::<Vec<_>>().join(", "),
        other => other.clone().decorated("", "").to_string(),
    }
}

/// Makes the tables on the way that are missing.
pub fn reach<'a>(root: &'a mut Item, way: &[Step]) -> Option<&'a mut Item> {
    way.iter().try_fold(root, |item, step| match *step {
        Step::Key(key) => {
            let table = item.as_table_like_mut()?;
            Some(table.entry(&spelling(table, key)).or_insert(Item::Table(Table::new())))
        }
        Step::Index(index) => item.get_mut(index),
    })
}

/// A value that takes another's place keeps its comment. `None` if the way leads nowhere.
pub fn set(file: &mut DocumentMut, way: &[Step], mut value: Value) -> Option<()> {
    let (last, parent) = way.split_last()?;
    match (get(file.as_item(), way).map(Item::as_value), *last) {
        (Some(old), _) => {
            *value.decor_mut() = old?.decor().clone();
            *reach(file.as_item_mut(), way)? = Item::Value(value);
        }
        (None, Step::Key(key)) => {
            let parent = reach(file.as_item_mut(), parent)?;
            match parent.as_inline_table_mut().filter(|table| !table.is_dotted()) {
                Some(table) => insert(table, key, value),
                None => _ = parent.as_table_like_mut()?.insert(key, Item::Value(value)),
            }
        }
        (None, Step::Index(_)) => push(file, parent, value)?,
    }
    Some(())
}

fn is_on_one_line(table: &InlineTable) -> bool {
    !Value::from(table.clone()).decorated("", "").to_string().contains('\n')
}

/// In a table of several lines, the key gets a line of its own.
fn insert(table: &mut InlineTable, key: &str, value: Value) {
    if is_on_one_line(table) {
        table.insert(key, value);
        return table.fmt();
    }
    // Without a comma after the last value, the rest of its line belongs to it.
    let mut rest = String::new();
    if !table.trailing_comma()
        && let Some((_, last)) = table.iter_mut().last()
    {
        rest += last.decor().suffix().and_then(|it| it.as_str()).unwrap_or_default();
        last.decor_mut().set_suffix("");
    }
    rest += table.trailing().as_str().unwrap_or_default();
    let mut key = Key::new(key);
    key.leaf_decor_mut().set_prefix(format!("{}\n  ", rest.trim_end()));
    table.insert_formatted(&key, value.decorated(" ", ""));
    table.set_trailing("\n");
    table.set_trailing_comma(true);
}

/// Gives a table the keys that it lacks of one below it.
pub fn underlay(upper: &mut Item, lower: &Item) {
    let (Some(upper), Some(lower)) = (upper.as_table_like_mut(), lower.as_table_like()) else {
        return;
    };
    for (key, item) in lower.iter() {
        match upper.get_mut(&spelling(upper, key)) {
            Some(own) => underlay(own, item),
            None => _ = upper.insert(key, item.clone()),
        }
    }
}

/// `new`, and at its foot each comment of `old` that went with something that was taken out.
pub fn with_comments_of(old: &str, mut new: String) -> String {
    fn comments_in(text: &str) -> impl Iterator<Item = &str> {
        let tokens = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
        tokens.map(|token| &text[token.span().start()..token.span().end()])
    }
    let mut kept: BTreeMap<&str, usize> = BTreeMap::new();
    comments_in(&new).for_each(|comment| *kept.entry(comment).or_default() += 1);
    let mut lost = String::new();
    for comment in comments_in(old) {
        match kept.get_mut(comment) {
            Some(count @ 1..) => *count -= 1,
            _ => lost.extend([comment, "\n"]),
        }
    }
    if !lost.is_empty() && !new.ends_with('\n') {
        new.push('\n');
    }
    new + &lost
}

/// Adds to a list, in the manner that it is written in.
pub fn push(file: &mut DocumentMut, list: &[Step], mut value: Value) -> Option<()> {
    let is_new = get(file.as_item(), list).is_none();
    let item = reach(file.as_item_mut(), list)?;
    if is_new {
        *item = match value.is_inline_table() && list.len() == 1 {
            true => Item::ArrayOfTables(ArrayOfTables::new()),
            false => Item::Value(Array::new().into()),
        };
    }
    if let Some(tables) = item.as_array_of_tables_mut() {
        tables.push(value.as_inline_table()?.clone().into_table());
        return Some(());
    }
    let array = item.as_array_mut()?;
    let trailing = array.trailing().as_str().unwrap_or_default().to_owned();
    if trailing.contains('\n') || (array.is_empty() && value.is_inline_table()) {
        // A comment after the last entry stays on that entry's line.
        let before = array.iter().last().and_then(|last| last.decor().prefix()?.as_str());
        let indent = before.and_then(|it| it.rsplit_once('\n')).map_or("  ", |it| it.1);
        value.decor_mut().set_prefix(format!("{}\n{indent}", trailing.trim_end()));
        array.push_formatted(value);
        array.set_trailing("\n");
        array.set_trailing_comma(true);
    } else {
        array.push(value);
    }
    Some(())
}

/// The comments among some spaces, if there are any.
fn comments(raw: Option<&toml_edit::RawString>) -> String {
    raw.and_then(|raw| raw.as_str()).filter(|it| it.contains('#')).unwrap_or_default().into()
}

/// The comments above what is removed stay in the file.
pub fn remove(file: &mut DocumentMut, way: &[Step]) -> Option<()> {
    get(file.as_item(), way)?;
    let (last, parent) = way.split_last()?;
    let orphans = match (reach(file.as_item_mut(), parent)?, *last) {
        (Item::ArrayOfTables(tables), Step::Index(index)) => {
            let above = comments(tables.get(index)?.decor().prefix());
            tables.remove(index);
            match tables.get_mut(index).filter(|_| !above.is_empty()) {
                Some(next) => {
                    let own = comments(next.decor().prefix());
                    next.decor_mut().set_prefix(above + &own);
                    String::new()
                }
                None => above,
            }
        }
        (item, Step::Index(index)) => {
            remove_from(item.as_array_mut()?, index);
            String::new()
        }
        (item, Step::Key(key)) => {
            let table = item.as_table_like_mut()?;
            let key = spelling(table, key);
            let above = comments(table.key(&key)?.leaf_decor().prefix());
            table.remove(&key);
            item.as_inline_table_mut()
                .filter(|it| is_on_one_line(it))
                .into_iter()
                .for_each(InlineTable::fmt);
            above
        }
    };
    // What stood before a key in braces does not end its line.
    let orphans = if orphans.is_empty() { orphans } else { format!("{}\n", orphans.trim_end()) };
    let trailing = orphans + file.trailing().as_str().unwrap_or_default();
    file.set_trailing(trailing);
    Some(())
}

fn remove_from(array: &mut Array, index: usize) {
    let removed = array.remove(index);
    let above = comments(removed.decor().prefix());
    let above = above.trim_end();
    let joined = |own: &str| match above.is_empty() || own.trim_start_matches(' ').starts_with('\n')
    {
        true => format!("{above}{own}"),
        false => format!("{above}\n{own}"),
    };
    match array.get_mut(index) {
        Some(next) => {
            let own = next.decor().prefix().and_then(|it| it.as_str()).unwrap_or(" ");
            let prefix = joined(if index == 0 && own == " " { "" } else { own });
            next.decor_mut().set_prefix(prefix);
        }
        None => array.set_trailing(joined(array.trailing().as_str().unwrap_or_default())),
    }
}

/// Exchanges two entries of a list.
pub fn swap(file: &mut DocumentMut, list: &[Step], one: usize, other: usize) -> Option<()> {
    get(file.as_item(), list)?;
    let list = reach(file.as_item_mut(), list)?;
    let entries = [list.get(one)?.clone(), list.get(other)?.clone()];
    for (index, mut entry) in [other, one].into_iter().zip(entries) {
        let old = list.get_mut(index)?;
        match (&mut entry, &*old) {
            (Item::Value(new), Item::Value(old)) => *new.decor_mut() = old.decor().clone(),
            (Item::Table(new), Item::Table(old)) => new.set_position(old.position()),
            _ => {}
        }
        *old = entry;
    }
    Some(())
}
