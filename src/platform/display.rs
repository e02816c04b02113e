//! Opens the window, or says plainly what is missing.

use std::{
    panic::{self, AssertUnwindSafe},
    process,
};

use bevy::{
    app::PluginGroupBuilder,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{Monitor, PrimaryMonitor, WindowMode},
    winit::WinitPlugin,
};

const HEADLESS: &str = "These commands work without one: list, show, check, drill, sim, sweep, \
                        sheet, campaign, serve and replay --verify. See `ironwake --help`.";

const NO_DISPLAY: &str = "Ironwake cannot open a window, because there is no display to open it on. \
    Run it from a desktop. On Linux that takes X11 or Wayland; on Debian or Ubuntu, install \
    libxkbcommon-x11-0, libxcursor1 and libxi6.";

const NO_DRIVER: &str = "Ironwake cannot draw, because there is no usable graphics driver. \
    Install your graphics card's Vulkan, Metal or DirectX 12 driver. On Debian or Ubuntu that is \
    mesa-vulkan-drivers and libvulkan1, which also work with no card.";

/// What a title bar, borders and a taskbar or dock may take of a screen, in points.
const DESKTOP_MARGIN: Vec2 = Vec2::new(16.0, 120.0);

/// Adds Bevy's plugins, which open the window and start the renderer.
pub(crate) fn open(app: &mut App, plugins: PluginGroupBuilder) {
    let window = Window { title: "Ironwake".into(), name: Some("ironwake".into()), ..default() };
    let plugins = plugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        // The update is too short to be worth overlapping, and a click shows a frame sooner.
        .disable::<PipelinedRenderingPlugin>();
    let display = Needs::<WinitPlugin> { make: default, or_else: NO_DISPLAY };
    let driver = Needs::<RenderPlugin> { make: default, or_else: NO_DRIVER };
    let plugins = plugins.add_after::<WinitPlugin>(display).disable::<WinitPlugin>();
    let plugins = plugins.add_after::<RenderPlugin>(driver).disable::<RenderPlugin>();
    let has_monitor = any_with_component::<Monitor>;
    app.add_plugins(plugins)
        .add_systems(Update, fit_monitor.run_if(has_monitor.and_then(run_once)));
}

/// Stands in for a plugin that can only panic when the machine lacks what it needs. A process can
/// make just one event loop, so the display cannot be tried beforehand.
struct Needs<P> {
    make: fn() -> P,
    or_else: &'static str,
}

impl<P: Plugin> Plugin for Needs<P> {
    fn build(&self, app: &mut App) {
        let usual_report = panic::take_hook();
        panic::set_hook(Box::new(|_| {}));
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins((self.make)())));
        panic::set_hook(usual_report);
        if outcome.is_err() {
            eprintln!("{}\n{HEADLESS}", self.or_else);
            process::exit(2)
        }
    }
}

/// Only the desktop knows how much room it has, so a window that may not fit is maximized.
fn fit_monitor(mut window: Single<&mut Window>, monitors: Query<(&Monitor, Has<PrimaryMonitor>)>) {
    // Wayland calls no monitor primary.
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else {
        return;
    };
    let room = monitor.physical_size().as_vec2() / monitor.scale_factor as f32 - DESKTOP_MARGIN;
    if window.mode == WindowMode::Windowed && window.size().cmpgt(room).any() {
        window.set_maximized(true);
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::*;

    fn is_maximized_on(physical_width: u32, physical_height: u32, scale_factor: f64) -> bool {
        let mut world = World::new();
        let window = world.spawn(Window::default()).id();
        world.spawn(Monitor {
            name: None,
            physical_width,
            physical_height,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: None,
            scale_factor,
            video_modes: Vec::new(),
        });
        world.run_system_once(fit_monitor).unwrap();
        world.get_mut::<Window>(window).unwrap().internal.take_maximize_request() == Some(true)
    }

    #[test]
    fn the_first_window_is_maximized_only_where_it_would_not_fit() {
        assert!(is_maximized_on(1920, 1080, 1.5) && is_maximized_on(1366, 768, 1.0));
        assert!(!is_maximized_on(1920, 1080, 1.25) && !is_maximized_on(3840, 2160, 2.0));
    }
}
