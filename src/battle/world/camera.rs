//! The camera. The panels steer `MapCamera`, and the Bevy camera follows it.

use bevy::{camera::ScalingMode, prelude::*};
use bevy_egui::{EguiContext, egui};
use ironwake_rules::{Hex, Map, Phase, Position, Ship, Status, View};

use super::zone_of;
use crate::{
    battle::session::{SeatLeft, SeatTaken},
    settings::Settings,
    ui::grid,
};

/// Points to the hex.
const ZOOM_LIMITS: (f32, f32) = (6.0, 260.0);
/// When it frames the fleets by itself.
const FRAMING_LIMITS: (f32, f32) = (9.0, 76.0);

#[derive(Clone, Copy, PartialEq)]
struct Framing {
    /// The world point at the middle of the window.
    center: Vec2,
    zoom: f32,
}

#[derive(Resource, Clone)]
pub(crate) struct MapCamera {
    now: Framing,
    wanted: Framing,
    window: egui::Rect,
    /// The part of the window that no panel covers.
    pub(crate) clear: egui::Rect,
    /// It frames the fleets by itself until the player moves it.
    automatic: bool,
    /// Around the hexes that were last lit.
    lit: Rect,
    snap: bool,
    shake: f32,
}

impl Default for MapCamera {
    fn default() -> Self {
        let framing = Framing { center: Vec2::ZERO, zoom: 50.0 };
        let window = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0));
        Self {
            now: framing,
            wanted: framing,
            window,
            clear: window,
            automatic: true,
            lit: Rect::EMPTY,
            snap: true,
            shake: 0.0,
        }
    }
}

/// The screen's `y` runs the other way.
fn flip(offset: egui::Vec2) -> Vec2 {
    Vec2::new(offset.x, -offset.y)
}

impl MapCamera {
    pub(crate) fn zoom(&self) -> f32 {
        self.now.zoom
    }

    /// What may cover the map.
    pub(crate) fn panels(&self) -> impl Iterator<Item = egui::Rect> {
        let egui::Rect { min, max } = self.clear;
        [
            egui::Rect::everything_left_of(min.x),
            egui::Rect::everything_right_of(max.x),
            egui::Rect::everything_above(min.y),
            egui::Rect::everything_below(max.y),
        ]
        .into_iter()
    }

    pub(super) fn window_height(&self) -> f32 {
        self.window.height().max(1.0)
    }

    pub(crate) fn project(&self, point: Vec2) -> egui::Pos2 {
        let offset = (point - self.now.center) * self.now.zoom;
        self.window.center() + egui::vec2(offset.x, -offset.y)
    }

    pub(crate) fn project_hex(&self, hex: Hex) -> egui::Pos2 {
        self.project(grid::center(hex))
    }

    pub(crate) fn unproject(&self, point: egui::Pos2) -> Vec2 {
        self.now.center + flip(point - self.window.center()) / self.now.zoom
    }

    pub(crate) fn drag(&mut self, by: egui::Vec2) {
        self.wanted.center -= flip(by) / self.now.zoom;
        (self.automatic, self.snap) = (false, true);
    }

    /// Keeps what is at `about` where it is.
    pub(crate) fn magnify(&mut self, factor: f32, about: egui::Pos2) {
        let offset = flip(about - self.window.center());
        let fixed = self.wanted.center + offset / self.wanted.zoom;
        let zoom = (self.wanted.zoom * factor).clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1);
        self.wanted = Framing { center: fixed - offset / zoom, zoom };
        self.automatic = false;
    }

    /// The wheel zooms. Two fingers do too, and carry the map along.
    pub(crate) fn follow_wheel(&mut self, over_the_map: &egui::Response) {
        let is_held = over_the_map.is_pointer_button_down_on() || over_the_map.hovered();
        if let Some(pinch) = over_the_map.ctx.multi_touch().filter(|_| is_held) {
            self.drag(pinch.translation_delta);
            return self.magnify(pinch.zoom_delta, pinch.center_pos);
        }
        let factor = (over_the_map.ctx)
            .input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 260.0).exp());
        if let Some(at) = over_the_map.hover_pos().filter(|_| factor != 1.0) {
            self.magnify(factor, at);
        }
    }

    /// Pans just far enough to bring a hex well clear of the panels.
    pub(crate) fn reveal(&mut self, hex: Hex) {
        let room =
            self.clear.shrink((2.0 * self.wanted.zoom).min(0.4 * self.clear.size().min_elem()));
        let offset = (grid::center(hex) - self.wanted.center) * self.wanted.zoom;
        let at = self.window.center() + egui::vec2(offset.x, -offset.y);
        self.wanted.center += flip(at - room.clamp(at)) / self.wanted.zoom;
    }

    /// Shows the whole map, or goes back to following the fleets if it already does.
    pub(crate) fn toggle_overview(&mut self, view: &View) {
        let before = self.wanted;
        self.fit(Rect::from_center_size(Vec2::ZERO, grid::extent(view.map())), ZOOM_LIMITS);
        self.automatic = self.wanted == before;
        self.frame_fleets(view);
    }

    pub(crate) fn frame_map(&mut self, map: &Map) {
        if self.automatic {
            self.fit(Rect::from_center_size(Vec2::ZERO, grid::extent(map)), ZOOM_LIMITS);
        }
    }

    /// Takes in the goals as well, and where each ship could get to if it has a move to make.
    pub(crate) fn frame_fleets(&mut self, view: &View) {
        let bound_for = |ship: &Ship| match ship.position {
            Position { hex, .. }
                if view.turn().phase != Phase::Move || view.class(ship.id).kind.is_ashore() =>
            {
                hex
            }
            Position { hex, velocity, .. } if view.map().is_orbit() => hex + velocity,
            Position { hex, facing, .. } => {
                hex + facing.ahead() * (ship.condition.speed.min(7).cast_signed() - 3).max(0)
            }
        };
        let ships = of_note(view).flat_map(|ship| [ship.position.hex, bound_for(ship)]);
        let planets = view.map().bodies().iter().take(1).map(|body| body.center);
        let fleets = bounds(ships.chain(planets), Vec2::new(2.2, 1.8));
        self.lit = Rect::EMPTY;
        if self.automatic && !fleets.is_empty() {
            self.fit(fleets.union(goals(view)), FRAMING_LIMITS);
        }
    }

    /// When other hexes are lit, it draws back if they or any ship would be under a panel.
    pub(crate) fn take_in(&mut self, view: &View, lit: &[Hex]) {
        let lit = bounds(lit.iter().copied(), Vec2::splat(0.6));
        if lit.is_empty() || std::mem::replace(&mut self.lit, lit) == lit || !self.automatic {
            return;
        }
        let ships = bounds(of_note(view).map(|ship| ship.position.hex), Vec2::splat(0.9));
        let all = lit.union(ships).union(goals(view));
        let Framing { center, zoom } = self.wanted;
        let corner = |at: egui::Pos2| center + flip(at - self.window.center()) / zoom;
        let shown =
            Rect::from_corners(corner(self.clear.min), corner(self.clear.max)).inflate(0.01);
        if shown.union(all) != shown {
            self.fit(all, (FRAMING_LIMITS.0.min(zoom), zoom));
        }
    }

    fn fit(&mut self, bounds: Rect, (least, most): (f32, f32)) {
        let zoom = (Vec2::new(self.clear.width(), self.clear.height()) / bounds.size())
            .min_element()
            .clamp(least, most);
        self.wanted = Framing {
            center: bounds.center() - flip(self.clear.center() - self.window.center()) / zoom,
            zoom,
        };
    }

    pub(crate) fn reset(&mut self) {
        (self.automatic, self.snap) = (true, true);
    }

    pub(crate) fn jolt(&mut self, strength: f32) {
        self.shake = self.shake.max(strength);
    }
}

/// The ships that are in play, or still going down.
fn of_note(view: &View) -> impl Iterator<Item = &Ship> {
    let is_going_down = |ship: &Ship| ship.status() == Status::Destroyed && !ship.fate.gone;
    view.ships().iter().filter(move |ship| ship.is_in_play() || is_going_down(ship))
}

/// With the deployment zones, while those are in use.
fn goals(view: &View) -> Rect {
    let is_deploying = view.turn().phase == Phase::Deploy;
    let zones = view.setup().sides.values().flat_map(|command| {
        command.goals.iter().filter_map(zone_of).chain(command.deploy.filter(|_| is_deploying))
    });
    let hexes = zones.flat_map(|zone| zone.center.range(zone.radius));
    bounds(hexes.filter(|&hex| view.map().contains(hex)), Vec2::splat(0.7))
}

fn bounds(hexes: impl Iterator<Item = Hex>, margin: Vec2) -> Rect {
    let around = hexes.map(|hex| Rect::from_center_half_size(grid::center(hex), margin));
    around.fold(Rect::EMPTY, |bounds, more| bounds.union(more))
}

/// The camera that both hot-seat players see, while one of them has the screen.
#[derive(Resource, Default)]
pub(super) struct SharedCamera(MapCamera);

pub(super) fn set_aside(
    _: On<SeatTaken>,
    camera: Res<MapCamera>,
    mut shared: ResMut<SharedCamera>,
) {
    shared.0 = camera.clone();
}

pub(super) fn put_back(_: On<SeatLeft>, mut camera: ResMut<MapCamera>, shared: Res<SharedCamera>) {
    *camera = shared.0.clone();
}

pub(super) fn spawn_camera(mut commands: Commands) {
    // Sprites, shaders and egui all smooth their own edges.
    commands.spawn((Camera2d, Msaa::Off));
}

pub(super) fn follow_map_camera(
    mut camera: ResMut<MapCamera>,
    target: Single<(&mut Transform, &mut Projection, &mut EguiContext)>,
    playback: Option<Res<crate::battle::session::Playback>>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let (mut transform, mut projection, mut context) = target.into_inner();
    let camera = &mut *camera;
    camera.window = context.get_mut().viewport_rect();
    if let Some(playback) = playback {
        let limit = grid::extent(playback.view().map()) / 2.0 + 4.0;
        camera.wanted.center = camera.wanted.center.clamp(-limit, limit);
    }
    let ease = if std::mem::take(&mut camera.snap) || settings.reduced_motion {
        1.0
    } else {
        1.0 - (-6.0 * time.delta_secs()).exp()
    };
    camera.now.center = camera.now.center.lerp(camera.wanted.center, ease);
    camera.now.zoom = camera.now.zoom.lerp(camera.wanted.zoom, ease);

    camera.shake = if settings.reduced_motion {
        0.0
    } else {
        (camera.shake - 2.0 * time.delta_secs()).max(0.0)
    };
    let tremor =
        Vec2::from_angle(97.0 * time.elapsed_secs_wrapped()) * camera.shake * 5.0 / camera.now.zoom;
    transform.translation = (camera.now.center + tremor).extend(0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        let size = camera.window.size().max(egui::Vec2::splat(1.0)) / camera.now.zoom;
        projection.scaling_mode = ScalingMode::Fixed { width: size.x, height: size.y };
    }
}
