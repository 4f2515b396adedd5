//! What a scenario's includes lay under it, as far as the editor shows it.

use toml_edit::{ArrayOfTables, DocumentMut, Item, Value};

use super::tables::{self, Step, get, way};
use crate::content::changed_list;

const SHOWN: [&str; 10] = [
    "summary",
    "briefing",
    "victory",
    "defeat",
    "ship",
    "galaxy",
    "place",
    "objective",
    "battle",
    "run",
];
/// The lists that the editor changes. Each hides the whole of an included one.
const LISTS: [&str; 5] = ["place", "objective", "chapters", "battle.place", "battle.weapons"];

#[derive(Debug, Default)]
pub struct Included(Item);

impl Included {
    pub fn new(mut tables: Value) -> Self {
        if let Some(tables) = tables.as_inline_table_mut() {
            tables.retain(|key, _| SHOWN.contains(&key));
        }
        Self(Item::Value(tables))
    }

    pub fn has(&self, way: &[Step]) -> bool {
        get(&self.0, way).is_some()
    }

    /// A file's tables as the game reads them.
    pub fn under(&self, own: &Item) -> Item {
        let mut root = own.clone();
        for list in LISTS.map(way) {
            if let Some(changed) = self.changed(own, &list) {
                tables::reach(&mut root, &list)
                    .into_iter()
                    .for_each(|it| *it = Item::Value(changed.clone()));
            }
        }
        tables::underlay(&mut root, &self.0);
        LISTS.into_iter().for_each(|list| make_a_list(&mut root, &way(list)));
        root
    }

    /// A list that the file adds to or removes from, as that leaves it.
    fn changed(&self, own: &Item, list: &[Step]) -> Option<Value> {
        let change = get(own, list).filter(|it| it.is_table_like())?.clone().into_value().ok()?;
        changed_list(get(&self.0, list).and_then(Item::as_value), &change)
    }

    /// Readies the list that a way leads into for a change: an included one is copied to the file.
    pub fn take_over(&self, file: &mut DocumentMut, changed: &[Step]) -> Option<()> {
        let Some(list) = LISTS.into_iter().map(way).find(|list| changed.starts_with(list)) else {
            return Some(());
        };
        let is_changed = self.changed(file.as_item(), &list).is_some();
        if is_changed || (get(file.as_item(), &list).is_none() && self.has(&list)) {
            let root = self.under(file.as_item());
            tables::remove(file, &list);
            if get(&root, &list)?.as_array()?.is_empty() {
                tables::set(file, &list, Value::Array(Default::default()))?;
            }
            for entry in get(&root, &list)?.as_array()? {
                tables::push(file, &list, entry.clone().decorated("", ""))?;
            }
        }
        make_a_list(file.as_item_mut(), &list);
        Some(())
    }

    /// A list of tables that loses its last is not written, and the included one would be back.
    pub fn keep_hidden(&self, file: &mut DocumentMut) {
        for list in LISTS.into_iter().map(way).filter(|list| self.has(list)) {
            let own = get(file.as_item(), &list).and_then(Item::as_array_of_tables);
            if own.is_some_and(ArrayOfTables::is_empty) {
                tables::remove(file, &list);
                tables::set(file, &list, Value::Array(Default::default()));
            }
        }
    }
}

/// The game takes a single value for a list of one.
fn make_a_list(root: &mut Item, list: &[Step]) {
    let Some(item) = get(root, list).map(drop).and_then(|()| tables::reach(root, list)) else {
        return;
    };
    *item = match std::mem::take(item) {
        Item::Table(mut table) => {
            table.set_dotted(false);
            Item::ArrayOfTables(ArrayOfTables::from_iter([table]))
        }
        Item::Value(one) if !one.is_array() => {
            let mut list = Value::from_iter([one.clone().decorated("", "")]);
            *list.decor_mut() = one.decor().clone();
            Item::Value(list)
        }
        list => list,
    };
}
