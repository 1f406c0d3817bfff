//! Draws the total score against the time a board.

use std::path::Path;

use anyhow::{Context, Result};
use plotters::prelude::*;

const INK: RGBColor = RGBColor(0, 90, 181);
const GREY: RGBColor = RGBColor(110, 110, 110);
const FONT: (&str, u32) = ("sans-serif", 16);

/// `totals` are seconds and points, in rising time. Each of `marks` is `NAME=TOTAL`.
pub fn draw(path: &Path, totals: &[(f64, f64)], marks: &[String]) -> Result<()> {
    let mut levels = Vec::new();
    for mark in marks {
        let (name, total) = mark.rsplit_once('=').context("a mark is NAME=TOTAL")?;
        levels.push((name, total.parse::<f64>()?));
    }
    let scores = totals.iter().map(|total| total.1).chain(levels.iter().map(|level| level.1));
    let (low, high) =
        scores.fold((f64::MAX, 0.0), |(low, high), score| (score.min(low), score.max(high)));
    let (early, late) = (totals[0].0 / 1.5, totals[totals.len() - 1].0 * 1.5);
    let canvas = SVGBackend::new(path, (720, 440)).into_drawing_area();
    canvas.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&canvas)
        .margin(16)
        .x_label_area_size(48)
        .y_label_area_size(72)
        .build_cartesian_2d((early..late).log_scale(), low * 0.98..high * 1.02)?;
    chart
        .configure_mesh()
        .disable_mesh()
        .label_style(FONT)
        .x_label_formatter(&|seconds| format!("{}", *seconds as f32))
        .y_label_formatter(&|points| format!("{points:.0}"))
        .x_desc("seconds a board")
        .y_desc("total score")
        .draw()?;
    for (name, total) in levels {
        chart.draw_series(DashedLineSeries::new(
            [(early, total), (late, total)],
            4,
            4,
            GREY.into(),
        ))?;
        let label = Text::new(format!("{name}: {total}"), (8, -16), FONT.into_font().color(&GREY));
        chart.draw_series([EmptyElement::at((early, total)) + label])?;
    }
    chart.draw_series(LineSeries::new(totals.iter().copied(), INK.stroke_width(2)))?;
    chart.draw_series(totals.iter().map(|&total| Circle::new(total, 4, INK.filled())))?;
    Ok(canvas.present()?)
}
