//! Hands a canvas to macroquad: one texture, one shader, and a draw call for each scissor.

use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::texture::{Image, Texture2D};
use miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};

use super::atlas::{SIDE, Upload};
use super::{Canvas, Rect, Screen, theme};
use crate::platform::{MAX_QUADS_PER_DRAW, draw_triangles};

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position; attribute vec2 texcoord; attribute vec4 color0; attribute vec4 normal;
varying vec2 uv; varying vec2 edge; varying vec4 tint;
void main() {
    gl_Position = vec4(position.xy * normal.zw + vec2(-1.0, 1.0), 0.0, 1.0);
    uv = texcoord; edge = normal.xy; tint = color0 / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
varying vec2 uv; varying vec2 edge; varying vec4 tint;
uniform mediump sampler2D Texture;
void main() { gl_FragColor = clamp(texture2D(Texture, uv) * edge.x + edge.y, 0.0, 1.0) * tint; }";

pub struct Gpu {
    texture: Texture2D,
    material: Material,
    indices: Vec<u16>,
}

impl Gpu {
    pub fn new() -> Result<Self, macroquad::Error> {
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let pipeline_params = PipelineParams { color_blend: Some(over), ..Default::default() };
        let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let quads = (0..MAX_QUADS_PER_DRAW as u16)
            .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner));
        Ok(Self {
            texture: Texture2D::from_rgba8(SIDE as u16, SIDE as u16, &vec![0; 4 * SIDE * SIDE]),
            material: load_material(source, MaterialParams { pipeline_params, ..Default::default() })?,
            indices: quads.collect(),
        })
    }

    pub fn screen() -> Screen {
        Screen::new(miniquad::window::screen_size().into(), miniquad::window::dpi_scale())
    }

    pub fn present(&self, canvas: &mut Canvas) {
        for Upload { area, pixels } in canvas.uploads() {
            let image = Image { bytes: pixels.into_flattened(), width: area.w as u16, height: area.h as u16 };
            self.texture.update_part(&image, area.x as i32, area.y as i32, area.w as i32, area.h as i32);
        }
        // Clearing is far cheaper than a quad where the GPU is software.
        macroquad::window::clear_background(theme::NIGHT.0.into());
        gl_use_material(&self.material);
        let pixels = |points: f32| (points * canvas.screen.density).round() as i32;
        let scissor =
            |area: Rect| (pixels(area.x), pixels(area.y), pixels(area.w).max(0), pixels(area.h).max(0));
        for (run, clip) in canvas.runs() {
            for vertices in run.chunks(4 * MAX_QUADS_PER_DRAW) {
                draw_triangles(
                    vertices,
                    &self.indices[..vertices.len() / 4 * 6],
                    &self.texture,
                    clip.map(scissor),
                );
            }
        }
    }
}
