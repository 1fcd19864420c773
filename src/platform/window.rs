//! Opens macroquad's window, and hands it triangles.

use macroquad::models::Vertex;
use macroquad::texture::Texture2D;

pub const MAX_QUADS_PER_DRAW: usize = 2048;

pub fn open_window(title: String, game: impl Future<Output = ()> + 'static) {
    let platform = miniquad::conf::Platform { linux_wm_class: "toebeats", ..Default::default() };
    let window = miniquad::conf::Conf {
        window_title: title,
        window_width: 1024,
        window_height: 720,
        high_dpi: true,
        icon: super::host::icon(),
        platform,
        ..Default::default()
    };
    let conf = macroquad::conf::Conf {
        miniquad_conf: window,
        // One more than is ever used, since macroquad warns at the limit.
        draw_call_vertex_capacity: 4 * MAX_QUADS_PER_DRAW + 1,
        draw_call_index_capacity: 6 * MAX_QUADS_PER_DRAW + 1,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, game);
}

/// `scissor` is in physical pixels from the top left.
pub fn draw_triangles(
    vertices: &[Vertex],
    indices: &[u16],
    texture: &Texture2D,
    scissor: Option<(i32, i32, i32, i32)>,
) {
    // SAFETY: macroquad offers the scissor no other way. The reference ends with this function, which makes no
    // other call into macroquad.
    let gl = unsafe { macroquad::window::get_internal_gl() }.quad_gl;
    gl.scissor(scissor);
    gl.texture(Some(texture));
    gl.geometry(vertices, indices);
}
