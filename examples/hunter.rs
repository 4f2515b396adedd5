//! A short bot that plays through the public library: `cargo run --release --example hunter`.

use galactic_conquest::{Coord, Difficulty, Error, Game, Mission, Order, Outcome};

/// What the bot would like to do, best first. The first order that is accepted is given.
fn wishes(game: &Game) -> Vec<Order> {
    let view = game.view();
    let here = view.here();
    let mut wishes = Vec::new();
    if here.enemies() > 2 {
        wishes.push(Order::nuke());
    }
    if here.enemies() > 0 && view.shields() < 200 {
        wishes.push(Order::shields(500));
    }
    wishes.extend(here.objects().filter(|it| it.is_enemy).map(|it| Order::fire(it.at, None)));
    if view.energy() < 2000 || view.hull() < 400 {
        let mut stations: Vec<_> = view.chart().filter(|it| it.berths().count() > 0).collect();
        stations.sort_by_key(|station| station.at().distance(here.at()));
        wishes.extend(view.is_docked().then(|| Order::wait(3)));
        wishes.extend(here.berths().map(Order::thrust));
        wishes
            .extend(stations.iter().flat_map(|it| it.berths().map(|at| Order::jump(it.at(), at))));
    }
    // Known enemies first, then the unknown; the nearest of each.
    let enemies_in = |at: Coord| view.chart().find(|it| it.at() == at).map(|it| it.enemies());
    let mut targets: Vec<Coord> = Coord::all().filter(|&at| enemies_in(at) != Some(0)).collect();
    targets.sort_by_key(|&at| (enemies_in(at).is_none(), at.distance(here.at())));
    wishes.extend(targets.iter().flat_map(|&to| Coord::all().map(move |at| Order::jump(to, at))));
    wishes
}

fn main() -> Result<(), Error> {
    let mission = Mission::classic(Difficulty::Easy)?;
    let mut wins = 0;
    for seed in 1..=100 {
        let mut game = Game::new(&mission, seed);
        while game.view().outcome().is_none() {
            // Scanning is free, and a refusal does no harm.
            let _ = game.give(&Order::long_scan());
            let order = wishes(&game).into_iter().find(|order| game.quote(order).is_ok());
            game.give(&order.unwrap_or(Order::wait(1)))?;
        }
        wins += u32::from(game.view().outcome() == Some(Outcome::Won));
    }
    println!("The hunter won {wins} of 100 games on easy.");
    Ok(())
}
