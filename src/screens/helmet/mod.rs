//! The helmet view: a site in the first person.
//!
//! [`look`] draws any site from any pose. [`Helmet`] adds what play needs: a facing, keys that are
//! relative to it, and a short glide to wherever the rules have already put the captain.

mod camera;
mod develop;
mod film;
mod gear;
mod light;
mod lighting;
mod scene;
mod shape;
mod sky;
mod tags;
mod texture;
mod things;
mod visor;
mod walls;

use std::sync::Arc;
use std::time::Duration;

use camera::Camera;
pub use camera::Pose;
use film::Film;
use lighting::Lighting;
use ratatui_core::layout::{Position, Rect};
use scene::Scene;
use visor::Ticker;
use walls::Shot;

use super::app::Context;
use super::input::Key;
use super::paint::Surface;
use crate::host::Time;
use crate::profile::Switch;
use crate::site::{Direction, Site, Tile, Walk};
use crate::words::Message;

const FRAME: Duration = Duration::from_millis(20);
const GLIDE: Duration = Duration::from_millis(180);
/// Up to this many cells, a picture is cast at twice the size and then halved.
const MOST_CELLS_SMOOTHED: u32 = 4200;

/// Draws what is seen of a walk from a pose, which need not be the captain's.
pub fn look(surface: &mut Surface, area: Rect, walk: &Walk, pose: Pose) {
    let scene = Scene::around(walk, Tile::new(pose.at.x as u16, pose.at.y as u16));
    draw_scene(surface, area, &scene, pose);
}

fn draw_scene(surface: &mut Surface, area: Rect, scene: &Scene, pose: Pose) {
    if area.is_empty() {
        return;
    }
    let is_rich = develop::is_rich(surface.theme);
    let width = usize::from(area.width);
    let height = 2 * usize::from(area.height);
    let mut film = match is_rich && area.area() <= MOST_CELLS_SMOOTHED {
        true => cast(scene, pose, 2 * width, 2 * height).halved(),
        false => cast(scene, pose, width, height),
    };
    if is_rich {
        film.bloom();
    }
    develop::develop(&film, surface, area);
}

fn cast(scene: &Scene, pose: Pose, width: usize, height: usize) -> Film {
    let camera = Camera::new(pose, width, height);
    let shot = Shot { scene, lighting: &Lighting::of(scene), camera: &camera };
    let mut film = Film::new(width, height);
    shot.draw_walls(&mut film);
    shot.draw_things(&mut film);
    shot.draw_gear(&mut film);
    film
}

/// The ways as one who wears the helmet names them, each a right turn from the last.
const WAYS: [[&str; 2]; 4] =
    [["ahead", "up"], ["right", "right"], ["back", "down"], ["left", "left"]];

fn ways_from(facing: Direction) -> impl Iterator<Item = (Direction, [&'static str; 2])> {
    std::iter::successors(Some(facing), |way| Some(way.to_the_right())).zip(WAYS)
}

pub fn word_for(way: Direction, facing: Direction) -> &'static str {
    ways_from(facing).find(|&(its, _)| its == way).map_or(way.name(), |(_, [word, _])| word)
}

pub fn way_called(word: &str, facing: Direction) -> Option<Direction> {
    ways_from(facing)
        .find(|(_, words)| words.contains(&word.to_lowercase().as_str()))
        .map(|(way, _)| way)
}

/// The way from what was last shown to how things stand.
struct Glide {
    began: Time,
    from: Pose,
    earlier: Scene,
}

/// The captain as the helmet last knew them.
struct Wearer {
    site: Arc<Site>,
    tile: Tile,
    moves: u32,
    facing: Direction,
}

/// Where the player has switched from what is usual: the map on a lit site, the view in the dark.
#[derive(Clone, Copy, Default)]
struct Liking {
    is_on_in_light: bool,
    is_off_in_dark: bool,
}

/// What the view remembers from frame to frame. None of it is part of the game.
#[derive(Default)]
pub struct Helmet {
    liking: Liking,
    wearer: Option<Wearer>,
    /// Whether the steps since the last frame came from keys that keep the facing.
    keeps_facing: bool,
    has_changed: bool,
    shown: Option<(Pose, Scene)>,
    glide: Option<Glide>,
    next_frame: Option<Time>,
    ticker: Ticker,
    /// Where the picture was last drawn.
    view: Rect,
}

/// What comes of a key that is pressed on a site.
pub enum Steering {
    /// The helmet has dealt with it.
    Done,
    /// The key that means the same on the map.
    Pass(Key),
}

impl Helmet {
    pub fn is_on(&self) -> bool {
        self.wearer.as_ref().is_some_and(|wearer| match wearer.site.is_dark() {
            true => !self.liking.is_off_in_dark,
            false => self.liking.is_on_in_light,
        })
    }

    /// `None` unless the view is on.
    pub fn facing(&self) -> Option<Direction> {
        self.wearer.as_ref().map(|wearer| wearer.facing).filter(|_| self.is_on())
    }

    /// Between the map and the view.
    pub fn switch(&mut self) {
        match &self.wearer {
            Some(wearer) if wearer.site.is_dark() => self.liking.is_off_in_dark ^= true,
            Some(_) | None => self.liking.is_on_in_light ^= true,
        }
        *self = Self { liking: self.liking, wearer: self.wearer.take(), ..Self::default() };
    }

    pub fn wake_at(&self) -> Option<Time> {
        self.next_frame
    }

    /// Keeps up with the game. A step that was given by its name turns the captain that way.
    pub fn follow(&mut self, walk: Option<&Walk>) {
        let Some(walk) = walk else {
            *self = Self { liking: self.liking, ..Self::default() };
            return;
        };
        let Some(wearer) = self.wearer.as_mut().filter(|it| Arc::ptr_eq(&it.site, walk.site()))
        else {
            let site = Arc::clone(walk.site());
            let facing = longest_view(walk);
            let wearer = Wearer { site, tile: walk.player(), moves: walk.moves(), facing };
            *self = Self { liking: self.liking, wearer: Some(wearer), ..Self::default() };
            return;
        };
        if (wearer.tile, wearer.moves) == (walk.player(), walk.moves()) {
            return;
        }
        let way = Direction::ALL.into_iter().find(|&way| wearer.tile.towards(way) == walk.player());
        if let Some(way) = way.filter(|_| walk.moves() > wearer.moves && !self.keeps_facing) {
            wearer.facing = way;
        }
        (wearer.tile, wearer.moves) = (walk.player(), walk.moves());
        self.has_changed = true;
    }

    pub fn steer(&mut self, key: Key, walk: &Walk) -> Steering {
        self.follow(Some(walk));
        self.keeps_facing = false;
        if key.as_command() == Key::Char('v') {
            self.switch();
            return Steering::Done;
        }
        let is_on = self.is_on();
        let Some(wearer) = self.wearer.as_mut().filter(|_| is_on) else {
            return Steering::Pass(key);
        };
        let (right_turns, is_step) = match key.as_command() {
            Key::Up | Key::Char('w' | 'k' | '8') => (0, true),
            Key::Char('d') => (1, true),
            Key::Down | Key::Char('s' | 'j' | '2') => (2, true),
            Key::Char('a') => (3, true),
            Key::Right | Key::Char('l' | '6') => (1, false),
            Key::Left | Key::Char('h' | '4') => (3, false),
            _ => return Steering::Pass(key),
        };
        let way = (0..right_turns).fold(wearer.facing, |way, _| way.to_the_right());
        if !is_step {
            wearer.facing = way;
            self.has_changed = true;
            return Steering::Done;
        }
        self.keeps_facing = true;
        Steering::Pass(Key::arrow(way))
    }

    /// The arrow that a click on the view stands for: its sides turn, and its foot steps back.
    pub fn way_at(&self, at: Position) -> Option<Direction> {
        let view = Some(self.view).filter(|view| self.is_on() && view.contains(at))?;
        Some(match (4 * (at.x - view.x) / view.width, 5 * (at.y - view.y) / view.height) {
            (0, _) => Direction::Left,
            (3, _) => Direction::Right,
            (_, 4) => Direction::Down,
            _ => Direction::Up,
        })
    }

    /// A frame shows the moment at which it is drawn, so a slow terminal sees fewer and is not late.
    pub fn draw(
        &mut self,
        surface: &mut Surface,
        area: Rect,
        walk: &Walk,
        news: &[&Message],
        context: &Context,
    ) {
        let Some(wearer) = &self.wearer else { return };
        let now = context.now;
        let (area, map) = visor::share_out(surface, area);
        self.view = area;
        let goal = Pose::new(wearer.tile, wearer.facing);
        let settled = Scene::around(walk, wearer.tile);
        let may_glide =
            std::mem::take(&mut self.has_changed) && context.options.is_on(Switch::Animation);
        if let Some((from, earlier)) = self.shown.take().filter(|_| may_glide) {
            // A restart is a cut, and not a flight through the walls.
            let is_near = from.at.distance(goal.at) < 2.5 || wearer.moves > 0;
            self.glide = is_near.then_some(Glide { began: now, from, earlier });
        }
        self.glide.take_if(|glide| now >= glide.began + GLIDE);
        self.next_frame = self.glide.as_ref().map(|_| now + FRAME);
        let mut pose = goal;
        match &self.glide {
            Some(glide) => {
                // The first frame already moves, so that the key is seen to act.
                let elapsed = now.since(glide.began) + FRAME;
                let time = elapsed.div_duration_f32(GLIDE + FRAME);
                let share = time + 0.6 * time * (1.0 - time);
                let mut scene = settled.clone();
                scene.ease_from(&glide.earlier, share);
                pose = glide.from.toward(goal, share);
                draw_scene(surface, area, &scene, pose);
            }
            None => {
                draw_scene(surface, area, &settled, goal);
                if map.is_some() {
                    tags::draw(surface, area, walk, goal);
                }
            }
        }
        self.shown = Some((pose, settled));
        visor::draw(surface, area, map, walk, wearer.facing, self.ticker.fresh(news, walk.moves()));
    }
}

/// The way in which the captain sees furthest, so that no visit begins facing a wall.
fn longest_view(walk: &Walk) -> Direction {
    let is_clear = |tile: &Tile| {
        let pieces = walk.pieces_at(*tile);
        !pieces.is_empty() && !pieces.iter().any(|piece| piece.blocks())
    };
    let length = |&way: &Direction| {
        let line = std::iter::successors(Some(walk.player()), |tile| Some(tile.towards(way)));
        line.take_while(is_clear).count()
    };
    Direction::ALL.into_iter().max_by_key(length).unwrap_or(Direction::Up)
}
