//! Plots time against length for `row` and `insert`, beside the textbook algorithms.
//!
//! `cargo bench --bench scaling -- docs/images/scaling.svg`

#[path = "../tests/textbook/insert.rs"]
mod textbook_insert;
#[path = "../tests/textbook/row.rs"]
mod textbook_row;

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use matchfall::generate::{Family, seeded};
use matchfall::{Budget, Color, Goal, Rules, insert, row};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::Color as _;

const LENGTHS: [usize; 11] =
    [100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000, 3_000_000, 10_000_000];
/// A curve ends at its first point that is slower than this, in seconds.
const PATIENCE: f64 = 0.4;
const PAINTS: [RGBColor; 6] = [
    RGBColor(90, 90, 90),
    RGBColor(0, 114, 178),
    RGBColor(0, 158, 115),
    RGBColor(213, 94, 0),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
];

struct Curve {
    name: String,
    points: Vec<(f64, f64)>,
}

fn measure(who: &str, family: Family, colors: Color, solve: fn(&[Color]) -> bool) -> Curve {
    let name = format!("{who}: {}, {colors} colors", family.name());
    let mut points = Vec::new();
    for length in LENGTHS {
        // Many short rows, since one alone would teach the branch predictor its answer.
        let mut random = seeded(length as u64);
        let rows: Vec<_> =
            (0..(3000 / length).max(1)).map(|_| family.row(length, colors, &mut random)).collect();
        let run = || {
            let started = Instant::now();
            rows.iter().all(|row| solve(black_box(row))).then(|| started.elapsed().as_secs_f64())
        };
        let Some(first) = run() else { break };
        // A short run is easily disturbed, so it gets a second chance.
        let second = if first < 0.02 { run() } else { None };
        let seconds = first.min(second.unwrap_or(first)) / rows.len() as f64;
        println!("{name}\t{length}\t{seconds:.6}");
        points.push((length as f64, seconds));
        if seconds > PATIENCE {
            break;
        }
    }
    Curve { name, points }
}

fn plot(
    area: &DrawingArea<SVGBackend, Shift>,
    title: &str,
    curves: &[Curve],
) -> Result<(), Box<dyn Error>> {
    let power = |value: &f64| format!("1e{}", value.log10().round());
    let mut chart = ChartBuilder::on(area)
        .caption(title, ("sans-serif", 20))
        .margin(16)
        .x_label_area_size(40)
        .y_label_area_size(50)
        .build_cartesian_2d((1e2..1e7).log_scale(), (1e-7..1e2).log_scale())?;
    let mut mesh = chart.configure_mesh();
    mesh.x_desc("blocks").y_desc("seconds").max_light_lines(0).bold_line_style(BLACK.mix(0.1));
    mesh.x_label_formatter(&power).y_label_formatter(&power).draw()?;
    for (curve, paint) in curves.iter().zip(PAINTS) {
        let line =
            LineSeries::new(curve.points.clone(), paint.filled().stroke_width(2)).point_size(2);
        let key = move |(x, y)| PathElement::new([(x, y), (x + 20, y)], paint.stroke_width(2));
        chart.draw_series(line)?.label(&curve.name).legend(key);
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::LowerRight)
        .background_style(WHITE)
        .draw()?;
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let our_row = |blocks: &[Color]| {
        black_box(row::solve(blocks, Goal::Clear, Rules::default(), &Budget::default())).is_ok()
    };
    let our_insert =
        |blocks: &[Color]| black_box(insert::solve(blocks, &[0, 1, 2], &Budget::default())).is_ok();
    let rows = [
        measure("textbook", Family::Random, 3, |row| {
            black_box(textbook_row::is_solvable(row)) | true
        }),
        measure("matchfall", Family::Random, 3, our_row),
        measure("matchfall", Family::Random, 26, our_row),
        measure("matchfall", Family::Mirror, 4, our_row),
        measure("matchfall", Family::Grammar, 8, our_row),
        measure("matchfall", Family::DoubledThird, 3, our_row),
    ];
    let insertions = [
        measure("textbook", Family::Random, 3, |row| {
            black_box(textbook_insert::most_removed(row, &[0, 1, 2])) <= row.len() + 1
        }),
        measure("matchfall", Family::Random, 3, our_insert),
        measure("matchfall", Family::Mirror, 3, our_insert),
        measure("matchfall", Family::Fibonacci, 2, our_insert),
        measure("matchfall", Family::Defects, 3, our_insert),
    ];
    let path = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let path =
        path.unwrap_or_else(|| concat!(env!("CARGO_TARGET_TMPDIR"), "/scaling.svg").to_owned());
    let picture = SVGBackend::new(&path, (1000, 460)).into_drawing_area();
    picture.fill(&WHITE)?;
    let (left, right) = picture.split_horizontally(500);
    plot(&left, "row", &rows)?;
    plot(&right, "insert", &insertions)?;
    picture.present()?;
    println!("wrote {path}");
    Ok(())
}
