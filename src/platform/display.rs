//! Says plainly what is missing when no window can be opened.

use std::{panic, process};

use bevy::prelude::*;

const HEADLESS: &str = "These commands work without one: list, show, check, drill, sim, sweep, \
                        sheet, campaign and replay --verify. See `ironwake --help`.";

const NO_DISPLAY: &str = "Ironwake cannot open a window, because there is no display to open it on. \
    Run it from a desktop. On Linux that takes X11 or Wayland; on Debian or Ubuntu, install \
    libxkbcommon-x11-0, libxcursor1 and libxi6.";

const NO_DRIVER: &str = "Ironwake cannot draw, because there is no usable graphics driver. \
    Install your graphics card's Vulkan, Metal or DirectX 12 driver. On Debian or Ubuntu that is \
    mesa-vulkan-drivers and libvulkan1, which also work with no card.";

fn give_up(reason: &str) -> ! {
    eprintln!("{reason}\n{HEADLESS}");
    process::exit(2)
}

/// Adds the plugins that open the window and start the renderer.
///
/// Bevy panics if either fails, and a process can make only one event loop, so the display cannot
/// be tried beforehand. The panic is put into words instead.
pub(crate) fn open(app: &mut App, plugins: impl PluginGroup) {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        let in_renderer = panic
            .location()
            .is_some_and(|at| ["bevy_render", "wgpu"].iter().any(|name| at.file().contains(name)));
        give_up(if in_renderer { NO_DRIVER } else { NO_DISPLAY })
    }));
    app.add_plugins(plugins);
    panic::set_hook(usual_hook);
}
