//! Steps as a file should show them: `0.666667`, and never `4.000000000000001`.

/// Every grid that the editor offers lies on these parts of a step.
pub const TICKS_PER_STEP: f64 = 24.0;
/// Steps that are closer than this are meant as one, such as `0.667` and two thirds.
pub const SAME_STEP: f64 = 6e-4;

pub fn rounded(step: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (step * 1e6).round() / 1e6 + 0.0
}

/// Keeps a sum of rounded thirds on the grid.
pub fn tidy(step: f64) -> f64 {
    let tick = (step * TICKS_PER_STEP).round() / TICKS_PER_STEP;
    rounded(if (tick - step).abs() < SAME_STEP { tick } else { step })
}
