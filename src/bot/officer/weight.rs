//! The officer's judgement, as numbers. Most were found by playing many seeds of the classic game
//! with small random changes, and moving toward whatever won more.

// Prices

/// A day, as a share of the energy that a day docked brings.
pub const DAY: f32 = 0.87;
/// How much dearer a day is when there is energy enough to finish.
pub const DAY_WITH_PLENTY: f32 = 2.2;
/// Enough is this many times the forecast.
pub const PLENTY: f32 = 0.73;
/// The share of its price that a day loses when days are ample.
pub const DAY_WITH_EASE: f32 = 0.35;
/// Days are ample when this share of those needed is to spare.
pub const AMPLE_DAYS: f32 = 0.9;
/// Suns are wanted while the days are fewer than this many times those needed.
pub const PRESSED: f32 = 2.3;
/// Losing, in days.
pub const DEFEAT: f32 = 6.6;
/// The share by which losing is dearer when days are ample.
pub const DEFEAT_WITH_EASE: f32 = 0.67;
/// Being destroyed this turn, in defeats.
pub const DEATH: f32 = 1.06;
/// The first point of hull lost, in energy.
pub const SCRATCH: f32 = 0.15;
/// How steeply that price climbs.
pub const WOUND: f32 = 0.69;
/// With fewer stops than this to go, the hull is worth less.
pub const HULL_STOPS: f32 = 3.5;
/// The share of the hull that can be lost before the ship is in peril.
pub const PERIL: f32 = 0.84;
/// Being down to no hull, in defeats.
pub const PERIL_COST: f32 = 0.33;
/// A system put offline, in days.
pub const BREAKDOWN: f32 = 0.14;

// Forecasts

/// How much longer an enemy that cloaks takes to kill.
pub const CLOAK_DELAY: f32 = 1.5;
/// A bad turn's fire, over the usual turn's.
pub const PEAK: f32 = 1.93;
/// Turns of searching for each uncharted quadrant.
pub const SEARCHES: f32 = 0.028;
/// The usual jump, in quadrants.
pub const JUMP_LENGTH: f32 = 3.1;
/// The energy to have for the rest of the mission, over the forecast.
pub const FUEL_MARGIN: f32 = 0.98;
/// And on top of that, in days' worth.
pub const FUEL_EXTRA: f32 = 0.62;

// Reserves

/// The margin over the way home, in shortest jumps plus largest shots.
pub const RESERVE: f32 = 0.44;
/// The share of that margin that the last fight can do without.
pub const LAST_RESERVE: f32 = 0.23;
/// Using up the margin, in defeats.
pub const THIN_RESERVE: f32 = 0.11;
/// Having too little to get home, in defeats.
pub const STRANDED: f32 = 0.72;
/// The share of a full tank to keep while no station is known.
pub const SEARCH_RESERVE: f32 = 0.3;
/// Using all of that, in defeats.
pub const ADRIFT: f32 = 0.81;

// Battle

/// Not having to come back to a fight, in days.
pub const STAY: f32 = 1.86;
/// Leaving a fight half done, in days.
pub const BREAK_OFF: f32 = 9.0;
/// Starting a fight that cannot be finished, in days.
pub const TURN_BACK: f32 = 6.5;
/// The breakdowns of a fight without shields, for each point of damage.
pub const BARE_FIGHT: f32 = 0.83;
/// How much it counts that a nuke makes the later ones dearer.
pub const LATER_NUKES: f32 = 0.76;
/// Added to the price of a nuke, in days.
pub const NUKE_BIAS: f32 = 0.016;
/// A shot that just fails to kill, in days.
pub const OVERKILL: f32 = 1.69;
/// How much more a target counts when it is about to fire.
pub const ABOUT_TO_FIRE: f32 = 0.66;
/// How much a target counts for each point of shield that it is about to regain.
pub const RECHARGE: f32 = 0.57;
/// How many of its fighters a carrier counts as.
pub const LAUNCHER: f32 = 4.0;
/// For how many turns a landing sector's fire is counted.
pub const EXPOSURE: f32 = 0.98;
/// The fair price of a group's first volley, for each point of damage.
pub const ARRIVAL: f32 = 0.82;

// Errands, in days unless stated

/// Reaching enemies that must be destroyed.
pub const HUNT: f32 = 1.07;
/// Reaching an item or place that the mission asks for.
pub const FETCH: f32 = 1.5;
/// Stopping marchers, divided by the days that their station has left.
pub const SIEGE: f32 = 12.0;
/// Taking in a sun.
pub const SUN: f32 = 1.13;
/// And on top of that, divided by the days left.
pub const LATE_SUN: f32 = 1.87;
/// Docking, besides what it brings.
pub const DOCK: f32 = -0.46;
/// Staying docked, besides what it brings.
pub const STAY_DOCKED: f32 = -0.23;
/// A turn docked must bring at least this.
pub const LEAST_DOCKING: f32 = 0.1;
/// Docking, for each unit of energy that the ship has room and use for.
pub const EMPTY_TANK: f32 = 0.26;
/// How much the hull mended at a station counts.
pub const DOCK_HULL: f32 = 0.61;
/// A turn less of an outage that matters.
pub const MENDING: f32 = 0.24;
/// Going through a portal and back to refuel.
pub const PORTAL_DETOUR: f32 = 2.0;
/// What a jump to a planet costs besides its energy.
pub const PLANET_TRIP: f32 = 0.73;
/// How much salvaged energy counts, since it needs no journey.
pub const SALVAGED_ENERGY: f32 = 0.33;
/// Salvaging, besides what it may find.
pub const SALVAGE: f32 = -0.51;
/// Finding repairs, for each turn of an outage that matters.
pub const SALVAGED_REPAIR: f32 = 0.79;
/// Finding a probe while searching.
pub const SALVAGED_PROBE: f32 = 0.38;
/// Finding charts while searching.
pub const SALVAGED_CHART: f32 = 0.52;

// Routes, in quadrants of jumping

/// For each quadrant from a stop to the next.
pub const NEXT_STOP: f32 = -0.063;
/// For each quadrant from a station or lookout to the next stop.
pub const NEXT_STOP_AFTER_DETOUR: f32 = 0.83;
/// For each quadrant that a stop lies from the others, on average.
pub const OUTLYING: f32 = 0.26;
/// For each quadrant from a station, times how full the ship is past the turning point.
pub const OUTWARD: f32 = 1.43;
/// The share of a full tank at which the route bends homeward.
pub const TURNING_POINT: f32 = 0.44;
/// How much farther from the next stop a wormhole may be expected to leave the ship.
pub const WORMHOLE_DETOUR: f32 = 1.83;

// Searching, in days

/// Charting a quadrant that no stop would have charted.
pub const DARK: f32 = 0.023;
/// Leaving nothing dark in a quarter of the galaxy.
pub const CORNER: f32 = 0.12;
/// Charting all that is left.
pub const CHART_SHARE: f32 = 0.2;
/// More while no station is known.
pub const STATION_SEARCH: f32 = 0.27;
/// And more again with an empty tank.
pub const THIRSTY_SEARCH: f32 = 2.5;
/// A jump only to look, while there are stops to make.
pub const SEARCH: f32 = -0.19;
/// The same when there are none.
pub const SEARCH_ALONE: f32 = 0.14;
/// Landing among enemies by luck.
pub const LUCKY_LEAP: f32 = 0.47;
/// A probe, while there are stops to make.
pub const PROBE: f32 = -0.27;
/// The same when there are none.
pub const PROBE_ALONE: f32 = 0.27;
/// The share of the jump to its target that a probe is credited with.
pub const FAR_PROBE: f32 = -0.14;
/// How much more a scan counts from the far side of a wormhole, where it takes no turn.
pub const WORMHOLE_VIEW: f32 = 5.3;
