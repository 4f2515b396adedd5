//! The view as JSON. `docs/protocol.md` lists the fields, which may be added to but never changed.

use serde_json::{Value, json};

use super::rounds;
use crate::model::{Coord, Kind};
use crate::record::Voyage;
use crate::rules::{ClassicView, Play, Stage, Survey, View};
use crate::site::{Block, Guard, Piece, Tile, Walk, Walker};

/// Each kind of game fills in what has a meaning in it, and the rest stays `null` or empty.
pub fn view_json(voyage: &Voyage) -> Value {
    let view = voyage.view();
    let mut fields = json!({
        "seed": voyage.header.seed.to_string(),
        "difficulty": view.content.difficulty,
        "turn": view.turn(),
        "days": null,
        "score": view.score(),
        "energy": null,
        "shields": null,
        "hull": null,
        "probes": null,
        "nuke_cost": null,
        "enemies_left": null,
        "docked": null,
        "outcome": view.outcome(),
        "quadrant": null,
        "sector": null,
        "offline": {},
        "objects": [],
        "chart": [],
    });
    if !view.content.is_classic() {
        add_mission(view, &mut fields);
    }
    match view.play() {
        Play::Classic(classic) => add_galaxy(classic, &mut fields),
        Play::Battle(battle) => rounds::add_battle(battle, &mut fields),
        Play::Run(run) => rounds::add_run(run, &mut fields),
        Play::Site(_) => {}
    }
    fields
}

fn add_galaxy(view: ClassicView, fields: &mut Value) {
    let ship = view.ship;
    let offline = view.offline().map(|(system, turns)| (system.id(), turns));
    fields["days"] = json!(view.days());
    fields["energy"] = json!(ship.energy);
    fields["shields"] = json!(ship.shields);
    fields["hull"] = json!(ship.hull);
    fields["probes"] = json!(ship.probes);
    fields["nuke_cost"] = json!(ship.nuke_cost());
    fields["enemies_left"] = json!(view.enemies_left());
    fields["docked"] = json!(view.is_docked());
    fields["quadrant"] = json!(ship.place.quadrant);
    fields["sector"] = json!(ship.place.sector);
    fields["offline"] = offline.collect();
    fields["objects"] = objects(view, view.here());
    fields["chart"] = view.chart().map(|survey| chart_entry(view, survey)).collect();
    if !view.content.is_classic() {
        add_stores(view, fields);
    }
}

fn chart_entry(view: ClassicView, survey: Survey) -> Value {
    let layout = survey.layout();
    let mut entry = json!({
        "at": survey.at,
        "enemies": survey.enemy_count(),
        "stations": layout.stations.size(),
        "planets": layout.planets.size(),
        "suns": layout.suns.size(),
    });
    entry["objects"] = objects(view, survey);
    entry
}

fn objects(view: ClassicView, survey: Survey) -> Value {
    let object = |(at, kind): (Coord, Kind)| {
        let mut object = json!({"kind": view.rules.id_of(kind), "at": at});
        if let Some(spent) = kind.spent() {
            object["spent"] = spent.into();
        }
        match kind {
            Kind::Planet { class, .. } => object["planet"] = json!(view.rules[class].id),
            Kind::Pickup(item) => object["item"] = json!(view.rules[item].id),
            _ => {}
        }
        let Some(foe) = survey.foe_at(at) else { return object };
        if let Some(reading) = foe.reading {
            object["hull"] = reading.hull.0.into();
            object["shield"] = reading.shield.0.into();
            object["intent"] = reading.intent.id().into();
        }
        if !foe.marks.is_empty() {
            object["strikes"] = json!(foe.marks.collect::<Vec<_>>());
        }
        object
    };
    survey.things().map(object).collect()
}

/// What every game but the classic one has.
fn add_mission(view: View, fields: &mut Value) {
    fields["stage"] = json!(match view.stage() {
        Stage::Space | Stage::Chart => "space",
        Stage::Battle => "battle",
        Stage::Encounter | Stage::Choice => "encounter",
        Stage::Site => "site",
        Stage::ChapterWon => "chapter_won",
        Stage::ChapterLost => "chapter_lost",
        Stage::Over => "over",
    });
    fields["chapter"] = json!(view.chapter() + 1);
    for key in ["realm", "credits", "experience"] {
        fields[key] = Value::Null;
    }
    fields["cargo"] = json!({});
    fields["objectives"] = super::goals::goals_json(view);
    if let Some(walk) = view.walk() {
        fields["site"] = site_json(walk);
    }
}

/// What a scenario adds to a classic galaxy.
fn add_stores(view: ClassicView, fields: &mut Value) {
    let ship = view.ship;
    let rules = view.rules;
    fields["realm"] = json!(ship.realm);
    fields["credits"] = ship.credits.into();
    fields["experience"] = ship.experience.into();
    fields["cargo"] = json!(ship.cargo);
    if let Some(days) = view.siege_countdown() {
        fields["siege_days"] = days.0.into();
    }
    if view.is_at_shop() {
        let stock = view.stock().iter().map(|&item| &rules[item]);
        fields["shop"] = stock.map(|item| json!({"item": item.id, "price": item.price})).collect();
    }
    if let Some(situation) = view.situation() {
        let choices = situation.offers.iter().map(
            |offer| json!({"text": offer.text, "chance": offer.chance, "open": offer.lacks.is_none()}),
        );
        let choices: Value = choices.collect();
        fields["encounter"] =
            json!({"title": situation.title, "text": situation.text, "choices": choices});
    }
}

pub fn site_json(walk: &Walk) -> Value {
    let site = walk.site();
    let pair = |tile: &Tile| json!([tile.column, tile.row]);
    let row = |row: u16| -> String {
        (0..site.width).map(|column| walk.letter_at(Tile::new(column, row))).collect()
    };
    let walker = |walker: &Walker| json!({"kind": Piece::Walker(walker.gait).sprite(), "at": pair(&walker.tile), "heading": walker.heading.name()});
    let rising = site.tiles().filter(|&tile| walk.rising_at(tile).is_some());
    let seen =
        |tiles: &[Tile]| tiles.iter().filter(|&&it| walk.has_seen(it)).map(pair).collect::<Value>();
    let guard = |guard: &Guard| json!({"kind": guard.duty, "at": pair(&guard.tile), "stunned": guard.stunned});
    json!({
        "width": site.width,
        "height": site.height,
        "player": pair(&walk.player()),
        "stones": seen(walk.stones()),
        "targets": seen(site.targets()),
        "moves": walk.moves(),
        "sentries": walk.sentries().iter().map(|sentry| pair(&sentry.tile)).collect::<Value>(),
        "keys": walk.keys().into_iter().map(|colour| colour.name()).collect::<Value>(),
        "rows": (0..site.height).map(row).collect::<Value>(),
        "ice": seen(walk.blocks(Block::Ice)),
        "charges": seen(walk.blocks(Block::Charge)),
        "walkers": walk.walkers().iter().filter(|it| walk.sees(it.tile)).map(walker).collect::<Value>(),
        "rising": rising.map(|tile| pair(&tile)).collect::<Value>(),
        "breath": walk.breath().map(|(left, _)| left),
        "lamp": site.lamp(),
        "suit": walk.gear().map(|gear| gear.suit),
        "cells": walk.gear().map(|gear| gear.cells),
        "guards": walk.guards().iter().map(guard).collect::<Value>(),
        "threats": seen(&walk.threats()),
    })
}
