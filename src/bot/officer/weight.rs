//! The officer's judgement, as numbers. Most were found by playing many seeds of the built-in
//! missions with small random changes, and moving toward whatever won more.

// Prices

/// A day, as a share of the energy that a day docked brings.
pub const DAY: f32 = 0.97;
/// How much dearer a day is when the tank holds most of what the mission needs.
pub const DAY_WITH_PLENTY: f32 = 2.3;
/// Most is this share of the forecast.
pub const PLENTY: f32 = 0.57;
/// The share of its price that a day loses when days are ample.
pub const DAY_WITH_EASE: f32 = 0.3;
/// Days are ample when this many times those needed are to spare.
pub const AMPLE_DAYS: f32 = 1.21;
/// Suns are wanted while the days are fewer than this many times those needed.
pub const PRESSED: f32 = 1.5;
/// Losing, in days.
pub const DEFEAT: f32 = 7.0;
/// The share by which losing is dearer when days are ample.
pub const DEFEAT_WITH_EASE: f32 = 0.74;
/// For the price of losing, a day counts as at least this share of a full tank.
pub const LEAST_STAKE: f32 = 0.13;
/// Being destroyed this turn, in defeats.
pub const DEATH: f32 = 0.88;
/// The first point of hull lost, in energy.
pub const SCRATCH: f32 = 0.14;
/// How steeply that price climbs.
pub const WOUND: f32 = 0.83;
/// With fewer stops than this to go, the hull is worth less.
pub const HULL_STOPS: f32 = 1.51;
/// The share of the hull that can be lost before the ship is in peril.
pub const PERIL: f32 = 0.9;
/// Being down to no hull, in defeats.
pub const PERIL_COST: f32 = 0.34;
/// A system put offline, in days.
pub const BREAKDOWN: f32 = 0.14;

// At leisure, when only recklessness can lose the game

/// How ample the days must be before leisure begins.
pub const LEISURE: f32 = 0.36;
/// The share by which losing is dearer.
pub const DEFEAT_AT_LEISURE: f32 = 2.9;
/// Added to the reserve.
pub const RESERVE_AT_LEISURE: f32 = 1.07;
/// Added to the energy to have for the mission, in reserves.
pub const FUEL_AT_LEISURE: f32 = 3.2;
/// The share by which the hull is dearer.
pub const HULL_AT_LEISURE: f32 = 1.7;
/// The share by which breaking off a fight is cheaper.
pub const RETREAT_AT_LEISURE: f32 = 0.46;

// Forecasts

/// The fire that shields must hold in a turn, over the usual turn's.
pub const PEAK: f32 = 0.98;
/// Turns of searching for each uncharted quadrant.
pub const SEARCHES: f32 = 0.017;
/// The usual jump, in quadrants.
pub const JUMP_LENGTH: f32 = 1.93;
/// The energy to have for the rest of the mission, over the forecast.
pub const FUEL_MARGIN: f32 = 1.13;
/// And on top of that, in days' worth.
pub const FUEL_EXTRA: f32 = 0.29;

// Reserves

/// The margin over the way home, in shortest jumps plus largest shots.
pub const RESERVE: f32 = 0.38;
/// The share of that margin that the last fight can do without.
pub const LAST_RESERVE: f32 = 0.4;
/// Using up the margin, in defeats.
pub const THIN_RESERVE: f32 = 0.2;
/// Having too little to get home, in defeats.
pub const STRANDED: f32 = 1.85;
/// Keeping to a way by fuel pods, in defeats.
pub const PASSAGE: f32 = 3.0;
/// How much more energy counts on such a way.
pub const PASSAGE_ENERGY: f32 = 6.7;
/// The share of a full tank to keep while no station is known.
pub const SEARCH_RESERVE: f32 = 0.37;
/// Using all of that, in defeats.
pub const ADRIFT: f32 = 0.43;

// Battle

/// Not having to come back to a fight, in days.
pub const STAY: f32 = 1.98;
/// Leaving a fight half done, in days.
pub const BREAK_OFF: f32 = 5.6;
/// Starting a fight that cannot be finished, in days.
pub const TURN_BACK: f32 = 12.8;
/// A fight that would take this share of a full tank even after a nuke may need two visits.
pub const LONG_FIGHT: f32 = 0.17;
/// Breaking off such a fight, in days.
pub const SECOND_VISIT: f32 = 2.3;
/// The breakdowns of a fight without shields, for each point of damage.
pub const BARE_FIGHT: f32 = 0.55;
/// How much it counts that a nuke makes the later ones dearer.
pub const LATER_NUKES: f32 = 0.85;
/// Added to the price of a nuke, in days.
pub const NUKE_BIAS: f32 = 0.079;
/// A shot that just fails to kill, in days.
pub const OVERKILL: f32 = 1.15;
/// How much more a target counts when it is about to fire.
pub const ABOUT_TO_FIRE: f32 = 0.83;
/// How much a target counts for each point of shield that it is about to regain.
pub const RECHARGE: f32 = 0.35;
/// How many of its fighters a carrier counts as.
pub const LAUNCHER: f32 = 6.2;
/// For how many turns a landing sector's fire is counted.
pub const EXPOSURE: f32 = 0.73;
/// The fair price of a group's first volley, for each point of damage.
pub const ARRIVAL: f32 = 0.71;

// Errands, in days unless stated

/// Reaching enemies that must be destroyed.
pub const HUNT: f32 = 1.14;
/// Reaching an item or place that the mission asks for.
pub const FETCH: f32 = 0.87;
/// A credit, when there are days to spare for fetching it.
pub const CREDIT: f32 = 0.015;
/// Stopping marchers, divided by the days that their station has left.
pub const SIEGE: f32 = 6.4;
/// Taking in a sun.
pub const SUN: f32 = 1.16;
/// And on top of that, divided by the days left.
pub const LATE_SUN: f32 = 2.4;
/// Docking, besides what it brings.
pub const DOCK: f32 = -0.34;
/// Staying docked, besides what it brings.
pub const STAY_DOCKED: f32 = -0.17;
/// A turn docked must bring at least this.
pub const LEAST_DOCKING: f32 = 0.062;
/// Docking, for each unit of energy that the ship has room and use for.
pub const EMPTY_TANK: f32 = 0.3;
/// How much the hull mended at a station counts.
pub const DOCK_HULL: f32 = 0.42;
/// A turn less of an outage that matters.
pub const MENDING: f32 = 0.16;
/// Going through a portal and back to refuel.
pub const PORTAL_DETOUR: f32 = 0.54;
/// What a jump to a planet costs besides its energy.
pub const PLANET_TRIP: f32 = 0.92;
/// How much salvaged energy counts.
pub const SALVAGED_ENERGY: f32 = 0.43;
/// Salvaging, besides what it may find.
pub const SALVAGE: f32 = -0.29;
/// Finding repairs, for each turn of an outage that matters.
pub const SALVAGED_REPAIR: f32 = 0.67;
/// Finding a probe while searching.
pub const SALVAGED_PROBE: f32 = 0.63;
/// Finding charts while searching.
pub const SALVAGED_CHART: f32 = 0.31;

// Routes, in quadrants of jumping

/// For each quadrant from a stop to the next.
pub const NEXT_STOP: f32 = 0.17;
/// For each quadrant from a station or lookout to the next stop.
pub const NEXT_STOP_AFTER_DETOUR: f32 = 0.72;
/// For each quadrant that a stop lies from the others, on average.
pub const OUTLYING: f32 = 0.46;
/// For each quadrant from a station, times how full the ship is past the turning point.
pub const OUTWARD: f32 = 1.4;
/// The share of a full tank at which the route bends homeward.
pub const TURNING_POINT: f32 = 0.32;
/// How much farther from the next stop a wormhole may be expected to leave the ship.
pub const WORMHOLE_DETOUR: f32 = 1.8;

// Searching, in days

/// Charting what no stop would have charted in a quarter of the galaxy.
pub const CORNER: f32 = 0.18;
/// Charting all that is left.
pub const CHART_SHARE: f32 = 0.25;
/// More while no station is known.
pub const STATION_SEARCH: f32 = 0.31;
/// And more again with an empty tank.
pub const THIRSTY_SEARCH: f32 = 2.8;
/// A jump only to look, while there are stops to make.
pub const SEARCH: f32 = -0.52;
/// The same when there are none.
pub const SEARCH_ALONE: f32 = -0.32;
/// Landing among enemies by luck.
pub const LUCKY_LEAP: f32 = 0.55;
/// A probe, while there are stops to make.
pub const PROBE: f32 = -0.26;
/// The same when there are none.
pub const PROBE_ALONE: f32 = 0.41;
/// Added to a probe for each unit of energy that a jump to its target would cost.
pub const FAR_PROBE: f32 = -0.33;
/// How much more a scan counts from the far side of a wormhole, where it takes no turn.
pub const WORMHOLE_VIEW: f32 = 4.6;
